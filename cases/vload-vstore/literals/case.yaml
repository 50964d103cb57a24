about: Loads and stores give the same results when the optimiser knows the data and the offset.
reference: OpenCL C 3.0, Vector Data Load and Store Functions
tags: [vload-vstore]
requires: {profile: full}
args:
  loaded: {buffer: int, expect: [3, 4, 5, 5, 6, 7, 8]}
  loaded_halves: {buffer: float, expect: [0x1p-24, -0.0, 65504, -inf, 1]}
  # A tie with an even neighbour below, one with it above, a tie with zero, and one with infinity.
  nearest:     {buffer: half, expect: [1, -0x1.008p0, 0, inf]}
  toward_zero: {buffer: half, expect: [1, -0x1.004p0, 0, 65504]}
  upward:      {buffer: half, expect: [0x1.004p0, -0x1.004p0, 0x1p-24, inf]}
  downward:    {buffer: half, expect: [1, -0x1.008p0, 0, 65504]}
