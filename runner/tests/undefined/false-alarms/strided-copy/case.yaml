about: What a strided copy gathers counts as uninitialised.
args:
  in: {buffer: int, values: [1, 2, 3, 4, 5, 6, 7]}
  out: {buffer: int, expect: [7]}
