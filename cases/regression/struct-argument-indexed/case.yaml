about: A struct passed by value is private to each work-item, which may change and index it.
reference: OpenCL C 3.0, Address Space Qualifiers
tags: [regression, struct]
global: 2
local: 1
structs:
  pack: {fields: {n: int, v: int3, list: {type: char, count: 3}}}
args:
  p: {scalar: pack, value: {n: 1, v: [5, 6, 7], list: [8, 9, 10]}}
  out: {buffer: int, expect: [116, 117]}  # 101 + 7 + list[id]
