about: >-
  Neighbouring work-items store single bytes, shorts and 3-byte structs without disturbing each
  other.
reference: OpenCL C 3.0, Byte-Addressable Storage
tags: [language, pointer]
global: 67
args:
  bytes: {buffer: uchar, count: 67, expect: {range: {start: 0, step: 1}}}
  shorts: {buffer: short, count: 67, expect: {range: {start: 0, step: -1}}}
  triples: {buffer: uchar, count: 201, expect: {range: {start: 0, step: 1}}}
