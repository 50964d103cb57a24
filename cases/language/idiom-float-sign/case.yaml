about: >-
  Bit operations that optimisers turn into fabs, negation and copysign, and selections that resemble
  fmin, keep the sign of zero.
reference: OpenCL C 3.0, Operators
tags: [language, idiom]
global: 6
args:
  a_in: {buffer: float, values: [1.5, -1.5, 0.0, -0.0, 2.0, -inf]}
  b_in: {buffer: float, values: [-2.0, 2.0, -0.0, 0.0, 2.0, 1.0]}
  cleared: {buffer: float}
  flipped: {buffer: float}
  copied: {buffer: float}
  selected: {buffer: float}
  lesser: {buffer: float}
