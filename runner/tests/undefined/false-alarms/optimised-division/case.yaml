about: With optimisation, a quotient and its remainder need an instruction that the checker lacks.
args:
  in: {buffer: int, values: [7, 2]}
  out: {buffer: int, expect: [3, 1]}
