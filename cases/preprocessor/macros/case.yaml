about: Macros expand, paste, stringify and rescan as in C99.
reference: C99, Macro Replacement
tags: [preprocessor, smoke]
args:
  out: {buffer: int}
