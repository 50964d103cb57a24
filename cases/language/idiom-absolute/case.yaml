about: Selections that optimisers turn into an absolute value keep their meaning.
reference: OpenCL C 3.0, Ternary Selection Operator
tags: [language, idiom]
global: 9
args:
  a_in: {buffer: int, values: [0, 1, -1, 127, -128, 128, -32768, 0x7fffffff, -2147483647]}
  by_selection: {buffer: int}
  by_mask: {buffer: int}
  negative: {buffer: int}
  of_char: {buffer: uchar}
