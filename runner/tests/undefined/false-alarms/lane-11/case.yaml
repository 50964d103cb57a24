about: Lane 11 of a swizzle counts as uninitialised.
args:
  in: {buffer: int16, count: 1, range: {start: 0}}
  out: {buffer: int2, expect: [[10, 11]]}
