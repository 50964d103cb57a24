about: An index that follows the id only for a while is not treated as consecutive.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item, smoke]
global: 40
local: 40
args:
  table: {buffer: int, count: 256, range: {start: 0}}
  uchar_index: {buffer: int, count: 40}
  char_index: {buffer: int, count: 40}
  masked_index: {buffer: int, count: 40}
  uint_wrap: {buffer: int, count: 40}
  reversed: {buffer: int, count: 40}
  halved: {buffer: int, count: 40}
  swapped_pairs: {buffer: int, count: 40}
  or_index: {buffer: int, count: 40}
  shifted_back: {buffer: int, count: 40}
  near_max: {scalar: uint, value: 4294967290}
