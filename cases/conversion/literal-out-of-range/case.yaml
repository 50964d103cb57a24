about: Converting a value out of range gives an implementation-defined integer, and the code around it still runs.
reference: OpenCL C 3.0, Out-of-Range Behavior and Saturated Conversions
tags: [conversion]
args:
  before: {buffer: int, expect: [1]}
  converted: {buffer: int, count: 4, expect: ignore}
  after: {buffer: int, expect: [2]}
