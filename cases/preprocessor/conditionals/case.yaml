about: >-
  #if computes with the widest integers, treats unknown names as 0, and does not evaluate what it
  skips.
reference: C99, Conditional Inclusion
tags: [preprocessor]
args:
  out: {buffer: int}
