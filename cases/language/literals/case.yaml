about: >-
  Integer, character, string and floating literals have the values and types that C99 gives them.
reference: C99, Constants
tags: [language, literal]
args:
  integers: {buffer: long}
  characters: {buffer: int}
  floats: {buffer: float}
  one: {scalar: int, value: 1}
