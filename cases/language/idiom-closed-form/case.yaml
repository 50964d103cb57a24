about: Sums that optimisers replace with a polynomial in the trip count wrap as the loop would.
reference: C99, Iteration Statements
tags: [language, idiom]
global: 8
args:
  n_in: {buffer: uint, values: [0, 1, 2, 3, 10, 361, 362, 1000]}
  squares: {buffer: ulong}
  cubes: {buffer: uint}
