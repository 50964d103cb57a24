about: Every finite half, subnormals included, survives vload_half and vstore_half in each rounding mode.
reference: OpenCL C 3.0, The half Data Type; Vector Data Load and Store Functions
tags: [vload-vstore]
requires: {profile: full}
variants:
  SIGN: [{value: 0, name: positive}, {value: 32768, name: negative}]
global: 7936     # four halves each, up to the bits of infinity
args:
  bits: {buffer: ushort, count: 31744, range: {start: $SIGN}}
  nearest: &same {buffer: ushort, count: 31744, expect: {range: {start: $SIGN}}}
  toward_zero: *same
  upward: *same
  downward: *same
