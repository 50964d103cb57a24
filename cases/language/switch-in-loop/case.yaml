about: In a switch inside a loop, break leaves the switch and continue starts the next trip.
reference: C99, The switch Statement
tags: [language, control-flow]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
global: 16
args:
  x_in: {buffer: int, values: [0, 1, 2, 3, 5, 7, 15, 85, 128, 192, 224, 240, 245, 253, 254, 255]}
  score: {buffer: int}
