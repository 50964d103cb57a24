about: Fields of a packed struct are read and written at odd addresses.
reference: OpenCL C 3.0, Alignment of Types
tags: [language, struct]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
global: 2
structs:
  record: {fields: {c: char, l: long, s: short, v: float4}, packed: true}
args:
  in:
    buffer: record
    values:
      - {c: 1, l: 0x0102030405060708, s: -300, v: [1, 2, 3, 4]}
      - {c: 2, l: -1, s: 7, v: [5, 6, 7, 8]}
  out:
    buffer: record
    expect:
      - {c: 1, l: 0x0102030405060709, s: -600, v: [8, 7, 6, 5]}
      - {c: 2, l: 1, s: 14, v: [4, 3, 2, 1]}
