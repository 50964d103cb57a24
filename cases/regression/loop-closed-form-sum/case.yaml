about: A sum that optimisers rewrite in closed form, with 33-bit integers, builds and is right.
reference: C99, Iteration Statements
tags: [regression, idiom]
global: 4
local: 4
args:
  out: {buffer: int, expect: [135, 145, 155, 165]}  # 10 * id + 3 * 45
  count: {scalar: int, value: 10}
  stride: {scalar: int, value: 3}
