about: >-
  A kernel takes 8 constant buffers among 34 arguments, one unused, and each arrives in its place.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [launch]
requires: {profile: full}
args:
  c0: {buffer: int, values: [0]}
  b0: {scalar: char, value: 1}
  g0: {buffer: int, values: [2]}
  l0: {scalar: long, value: 3}
  c1: {buffer: int, values: [4]}
  b1: {scalar: char, value: 5}
  g1: {buffer: int, values: [6]}
  l1: {scalar: long, value: 7}
  c2: {buffer: int, values: [8]}
  b2: {scalar: char, value: 9}
  g2: {buffer: int, values: [10]}
  l2: {scalar: long, value: 11}
  c3: {buffer: int, values: [12]}
  b3: {scalar: char, value: 13}
  g3: {buffer: int, values: [14]}
  l3: {scalar: long, value: 15}
  c4: {buffer: int, values: [16]}
  b4: {scalar: char, value: 17}
  g4: {buffer: int, values: [18]}
  l4: {scalar: long, value: 19}
  c5: {buffer: int, values: [20]}
  b5: {scalar: char, value: 21}
  g5: {buffer: int, values: [22]}
  l5: {scalar: long, value: 23}
  c6: {buffer: int, values: [24]}
  b6: {scalar: char, value: 25}
  g6: {buffer: int, values: [26]}
  l6: {scalar: long, value: 27}
  c7: {buffer: int, values: [28]}
  b7: {scalar: char, value: 29}
  g7: {buffer: int, values: [30]}
  l7: {scalar: long, value: 31}
  unused: {buffer: int, values: [-1]}
  out: {buffer: int4, count: 8, expect: {range: {start: 0, step: 1}}}
