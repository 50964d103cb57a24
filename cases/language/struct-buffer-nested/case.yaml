about: >-
  Nested structs, arrays, 3-vectors and aligned fields have the same layout on the host and the
  device.
reference: OpenCL C 3.0, Alignment of Types
tags: [language, struct]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
global: 2
structs:
  part: {fields: {id: short, colour: uchar3}}
  record:
    fields:
      tag: char
      parts: {type: part, count: 2}
      weight: {type: int, aligned: 16}
      place: float3
args:
  in:
    buffer: record
    values:
      - {tag: 1, parts: [{id: 2, colour: [3, 4, 5]}, {id: 6, colour: [7, 8, 9]}],
         weight: 10, place: [1, 2, 3]}
      - {tag: -1, parts: [{id: 20, colour: [30, 40, 50]}, {id: 60, colour: [70, 80, 90]}],
         weight: 100, place: [4, 5, 6]}
  out:
    buffer: record
    expect:
      - {tag: 1, parts: [{id: 6, colour: [7, 8, 9]}, {id: 6, colour: [7, 8, 9]}],
         weight: 11, place: [1, 2, 9]}
      - {tag: -1, parts: [{id: 20, colour: [30, 40, 50]}, {id: 20, colour: [30, 40, 50]}],
         weight: 99, place: [4, 5, 50]}
