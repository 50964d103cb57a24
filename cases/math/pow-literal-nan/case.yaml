about: pow(1, y) is 1 even for a NaN, and pow(NaN, NaN) is a NaN, when the optimiser sees the operands.
reference: OpenCL C 3.0, Edge Case Behavior
tags: [math]
requires: {profile: full}
args:
  one_to_nan: {buffer: float, expect: [1]}
  nan_to_nan: {buffer: float, expect: [nan]}
