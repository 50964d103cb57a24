about: >-
  A 12-byte struct with tail padding, built from a constant aggregate and returned by value from an
  inline function, is stored whole and at the right stride.
reference: OpenCL C 3.0, Specifying Attributes of Types
tags: [regression, smoke, struct]
global: 1024
local: 512
structs:
  item: {fields: {val1: int, val2: int, pad: char}, aligned: 4}
args:
  out: {buffer: item, count: 1000, expect: {fill: {val1: 83, val2: 31, pad: 96}}}
