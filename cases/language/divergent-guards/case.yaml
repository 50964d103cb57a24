about: >-
  A load, store or division under a false condition does not happen, even when neighbouring
  work-items do take the branch.
reference: C99, Selection Statements
tags: [language, control-flow]
global: 16
local: 16
args:
  table: {buffer: int, values: [0, 3, -4, 0]}
  loaded: {buffer: int, expect: [0, 3, -4, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]}
  stored:
    buffer: int
    fill: 0
    expect: [0, 1, 0, 0, 0, 5, 0, 0, 0, 9, 0, 0, 0, 13, 0, 0]
  divided: {buffer: int, expect: [99, 4, -3, 99, 99, 4, -3, 99, 99, 4, -3, 99, 99, 4, -3, 99]}
