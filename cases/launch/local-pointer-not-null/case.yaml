about: A pointer to the first byte of local or private memory is not a null pointer.
reference: C99, Pointers
tags: [launch]
args:
  argument: {local: int, count: 1}
  out: {buffer: int}
  one: {scalar: int, value: 1}
