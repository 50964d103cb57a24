about: >-
  Names in different kernels, scopes and name spaces stay apart, for local and constant variables
  too.
reference: C99, Scopes of Identifiers
tags: [language, address-space]
steps:
  - build: {source: kernel.cl}
  - launch: {kernel: first, args: {out: {buffer: int, expect: [1, 20, 300, 4]}}}
  - launch: {kernel: second, args: {out: {buffer: int, expect: [5, 60]}}}
