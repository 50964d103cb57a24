about: >-
  -D may define everyday names. The driver's own declarations must not be broken by them.
reference: OpenCL API 3.0, Preprocessor Options; C99, Reserved Identifiers
tags: [program, options]
options: -D x=1 -D n=2 -D p=3 -D offset=4 -D image=5 -D value=6 -D width=7 -D T=8
args:
  out: {buffer: int, expect: [36]}
