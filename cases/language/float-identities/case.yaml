about: >-
  Identities of real numbers are not applied to floats, where signed zeros, infinities and NaN break
  them.
reference: OpenCL C 3.0, Arithmetic Operators
tags: [language, operators]
requires: {single_fp: [inf_nan, round_to_nearest]}
global: 5
args:
  a_in: {buffer: float, values: [0.0, -0.0, -2.0, inf, nan]}
  plus_zero: {buffer: float}
  zero_minus: {buffer: float}
  times_zero: {buffer: float}
  minus_itself: {buffer: float}
  equals_itself: {buffer: int}
  not_less: {buffer: int}
