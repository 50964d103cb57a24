about: Floating-point sums are not reassociated, in an expression or in a loop.
reference: C99, Expressions
tags: [language, operators]
requires: {single_fp: [round_to_nearest]}
args:
  in:
    buffer: float
    values: [0x1p24,
             1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
             1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  out: {buffer: float}
  count: {scalar: int, value: 33}
