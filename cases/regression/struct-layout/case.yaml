about: An aligned(4) struct {int, int, char} has 12 bytes, with fields at 0, 4 and 8, on the device.
reference: OpenCL C 3.0, Specifying Attributes of Types
tags: [regression, smoke, struct]
args:
  size: {buffer: uint, expect: [12]}
  size_of_three: {buffer: uint, expect: [36]}
  field_offsets: {buffer: uint, expect: [0, 4, 8]}
  offset_after_char: {buffer: uint, expect: [4]}
  stride: {buffer: uint, expect: [12]}
