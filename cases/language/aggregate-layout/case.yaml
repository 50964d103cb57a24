about: >-
  Structs, unions, arrays and enums have the sizes and offsets that alignment and the aligned and
  packed attributes give.
reference: OpenCL C 3.0, Specifying Attributes of Types
tags: [language, layout, struct]
args:
  plain: {buffer: int}
  attributes: {buffer: int}
  enums: {buffer: int}
