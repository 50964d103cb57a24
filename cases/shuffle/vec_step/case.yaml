about: vec_step counts the components of a type or an operand, gives 4 for a 3-vector, and does not evaluate its operand.
reference: OpenCL C 3.0, Miscellaneous Vector Functions
tags: [shuffle, smoke]
requires: {profile: full}
args:
  # char to ulong, then float; for each, the widths 1, 2, 3, 4, 8 and 16.
  of_type: &steps {buffer: int8, count: 9, expect: {fill: [1, 2, 4, 4, 8, 16, 0, 0]}}
  of_operand: *steps
  evaluations: {buffer: int, expect: [0]}
