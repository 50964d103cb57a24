about: >-
  Reduction loops, which optimisers vectorise, are right when the trip count leaves a remainder.
reference: C99, Iteration Statements
tags: [language, idiom]
args:
  in: {buffer: char, count: 101, range: {start: -50, step: 1}}
  out: {buffer: int}
  count: {scalar: int, value: 101}
