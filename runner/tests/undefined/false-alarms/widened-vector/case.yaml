about: A vector literal made of narrower vectors crashes the checker.
args:
  in: {buffer: int3, values: [1, 2, 3]}
  out: {buffer: int8, expect: [[1, 2, 3, 0, 1, 2, 3, 0]]}
