about: Switches that optimisers turn into tables, bit masks and narrow integers keep their meaning.
reference: C99, The switch Statement
tags: [language, idiom]
global: 16
args:
  x_in: {buffer: int, values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
  table: {buffer: int}
  two_bit_selector: {buffer: char}
  bit_mask: {buffer: int}
