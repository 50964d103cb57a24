about: Kernels, functions and constants may have names that the host's libraries also use.
reference: C99, Linkages of Identifiers
tags: [language, function]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
steps:
  - build: {source: kernel.cl, options: $OPT}
  - launch: {kernel: write, args: {out: {buffer: int, expect: [10, 20, 30]}}}
