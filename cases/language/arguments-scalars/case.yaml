about: >-
  Scalars of mixed sizes arrive at the limits of their types, extend by their own sign, and are
  private to each work-item.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [language, argument, smoke]
global: 4
local: 4
args:
  c: {scalar: char, value: -128}
  l: {scalar: long, value: -9223372036854775808}
  uc: {scalar: uchar, value: 255}
  s: {scalar: short, value: -32768}
  f: {scalar: float, value: -1.5}
  us: {scalar: ushort, value: 65535}
  ul: {scalar: ulong, value: 18446744073709551614}
  i: {scalar: int, value: -2147483648}
  ui: {scalar: uint, value: 4294967295}
  out: {buffer: long}
