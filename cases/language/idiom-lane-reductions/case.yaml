about: >-
  Combining the lanes of a vector, which optimisers turn into horizontal operations and mask tests,
  keeps its meaning.
reference: OpenCL C 3.0, Vector Components
tags: [language, idiom, vector]
args:
  in: {buffer: int8, values: [1, -2, 3, 4, 5, -2, 4, 8]}
  out: {buffer: int}
