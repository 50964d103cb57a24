about: >-
  Copy loops over overlapping ranges, which optimisers may turn into memmove, keep their direction.
reference: C99, Iteration Statements
tags: [language, idiom]
args:
  down: &seven {buffer: int, values: [1, 2, 3, 4, 5, 6, 7], expect: [2, 3, 4, 5, 6, 6, 7]}
  up: {<<: *seven, expect: [1, 1, 2, 3, 4, 5, 7]}
  smeared: {<<: *seven, expect: [1, 2, 1, 2, 1, 2, 1]}
  count: {scalar: int, value: 5}
