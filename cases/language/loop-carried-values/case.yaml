about: >-
  Values carried from trip to trip are right when each work-item makes a different number of trips.
reference: C99, Iteration Statements
tags: [language, control-flow]
global: 16
args:
  x_in: {buffer: int, values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
  carried: {buffer: int}
