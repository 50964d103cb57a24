about: With optimisation, a vector built from scalars is stored as undef and then lane by lane.
args:
  out: {buffer: int2, expect: [[7, 8]]}
  seven: {scalar: int, value: 7}
