about: >-
  Every built-in type has its stated size and is aligned to it. A 3-vector takes the room of a
  4-vector.
reference: OpenCL C 3.0, Alignment of Types
tags: [language, layout]
args:
  sizes: {buffer: uint8}
  alignments: {buffer: uint8}
  relations: {buffer: int}
