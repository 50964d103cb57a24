about: A built-in that stores a second result stops the checker, unless that goes to global memory.
args:
  in: {buffer: float, values: [1.5]}
  out: {buffer: float, expect: [0.5]}
