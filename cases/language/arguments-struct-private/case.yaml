about: >-
  Each work-item of a group gets its own copy of a nested by-value struct, and may change it through
  a pointer.
reference: OpenCL C 3.0, Address Space Qualifiers; Inference
tags: [language, argument, struct]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
global: 16
local: 8
structs:
  span: {fields: {low: int, high: int}}
  plan: {fields: {spans: {type: span, count: 2}, total: long}}
args:
  p: {scalar: plan, value: {spans: [{low: 1, high: 20}, {low: 3, high: 400}], total: 5000}}
  out: {buffer: int, count: 16, expect: {range: {start: 5420, step: 1}}}
