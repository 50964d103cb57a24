about: Constant unions and packed structs hold their initialisers, whichever member is named.
reference: OpenCL C 3.0, Initialization
tags: [language, address-space, struct]
args:
  unions: {buffer: long}
  packed: {buffer: long}
  one: {scalar: int, value: 1}
