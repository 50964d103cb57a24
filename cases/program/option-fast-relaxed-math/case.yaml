about: >-
  -cl-fast-relaxed-math defines its macro, and built-in functions stay within their relaxed bounds.
reference: OpenCL C 3.0, Relative Error as ULPs
tags: [program, options]
requires: {profile: full}
options: -cl-fast-relaxed-math
args:
  in: {buffer: float, values: [1, 3]}
  macro: {buffer: int, expect: [1]}
  # 2^-11 for sin in [-pi, pi].
  sine: {buffer: float, expect: [0.8414709848078965, 0.1411200080598672], abs: 0x1p-11}
  # 2.5 ULP is at most 2.5 * 2^-23 of the result.
  quotient: {buffer: float, expect: [0.3333333333333333], rel: 0x1.4p-22}
