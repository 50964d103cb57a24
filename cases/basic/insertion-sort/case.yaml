about: Each work-item sorts its own array of structs, with loops whose trips depend on the data.
reference: C99, Iteration Statements
tags: [basic]
global: 4
args:
  keys: {buffer: char, file: keys.txt}
  order: {buffer: uchar}
