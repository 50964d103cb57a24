about: ilogb returns FP_ILOGB0 for a zero and FP_ILOGBNAN for a NaN, whichever values those macros have.
reference: OpenCL C 3.0, Floating-point Macros and Pragmas; Edge Case Behavior
tags: [math]
requires: {profile: full}
variants:
  T: [float, {value: double, requires: {extensions: [cl_khr_fp64]}}]
options: -DT=$T -DT4=${T}4
args:
  zeros: {buffer: "${T}4", values: [0, -0.0, 0, -0.0]}
  nans: {buffer: "${T}4", values: [nan, nan, nan, nan]}
  zero_gives_fp_ilogb0: {buffer: int, expect: [1, 1, 1]}     # scalar, vector, literal
  nan_gives_fp_ilogbnan: {buffer: int, expect: [1, 1, 1]}
