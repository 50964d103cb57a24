about: Digraphs and trigraphs stand for their punctuators.
reference: C99, Trigraph Sequences
tags: [preprocessor]
args:
  digraphs: {buffer: int, expect: [12]}
  trigraphs: {buffer: int, expect: [2]}
