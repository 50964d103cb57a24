about: >-
  -Werror and -w are accepted, and a clean program builds under each.
reference: OpenCL API 3.0, Options to Request or Suppress Warnings
tags: [program, options]
variants:
  OPTION: [-Werror, -w]
source: language/store-value.cl
options: -D VALUE=3 $OPTION
args:
  out: {buffer: int, expect: [3]}
