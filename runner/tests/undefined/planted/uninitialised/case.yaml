about: A branch depends on a variable that was never set, though both ways give the same value.
args:
  out: {buffer: int, expect: [7]}
