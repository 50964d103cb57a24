about: An atomic on a struct member or an array element leaves its neighbours alone.
reference: OpenCL C 1.x Legacy Atomics
tags: [atomic]
structs:
  tally: {fields: {before: char, hits: {type: int, count: 2}, after: short}}
global: 24
local: 24
args:
  far:
    buffer: tally
    count: 3
    fill: {before: 1, hits: [0, 0], after: 2}
    expect: &counted {fill: {before: 1, hits: [4, -4], after: 2}}
  copy_of_near: {buffer: tally, count: 3, expect: *counted}
