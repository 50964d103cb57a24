about: >-
  A struct passed ByVal is copied by OpCopyMemory, and loaded, changed and stored as one value.
reference: OpenCL SPIR-V Environment 3.0, Kernel Arguments
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
structs:
  record: {fields: {c: char, l: long, i: int, j: int}}
args:
  passed: {scalar: record, value: {c: 5, l: -5000000000, i: 7, j: 8}}
  out:
    buffer: record
    expect: [{c: 5, l: -5000000000, i: 7, j: 8}, {c: 5, l: 1, i: 7, j: 8}]
