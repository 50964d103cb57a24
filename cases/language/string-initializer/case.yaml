about: A private char array initialised from a shorter string is padded with zeros.
reference: C99, Initialization
tags: [language, literal]
args:
  out: {buffer: int}
  one: {scalar: int, value: 1}
