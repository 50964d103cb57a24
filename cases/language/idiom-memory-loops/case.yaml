about: >-
  Loops that optimisers turn into memset and memcpy touch exactly their range, in every address
  space.
reference: C99, Iteration Statements
tags: [language, idiom]
args:
  filled: {buffer: uchar, count: 7, fill: 0, expect: [0, 0xab, 0xab, 0xab, 0xab, 0xab, 0]}
  copied: {buffer: int, count: 7, fill: 0, expect: [0, 1, 2, 3, 4, 5, 0]}
  source: {buffer: int, values: [1, 2, 3, 4, 5, 6]}
  by_way_of_local: {buffer: int, expect: [-1, 5, 4, 3, 2, 1]}
  count: {scalar: int, value: 5}
