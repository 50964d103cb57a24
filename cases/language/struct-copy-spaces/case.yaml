about: A struct is copied whole between the constant, global, local and private address spaces.
reference: OpenCL C 3.0, Address Space Qualifiers
tags: [language, struct]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
structs:
  record: {fields: {c: char, list: {type: int, count: 5}, s: short}}
args:
  in: {buffer: record, values: [{c: -1, list: [-2, -3, -4, -5, -6], s: -7}]}
  out: {buffer: record}
  scratch: {local: record, count: 2}
  one: {scalar: int, value: 1}
