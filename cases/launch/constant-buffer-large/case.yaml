about: A constant buffer of 63 KiB is readable to its end.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [launch]
requires: {profile: full}
global: 64
args:
  table: {buffer: int, count: 16128, range: {start: 0, step: 1}, access: read_only}
  out: {buffer: int, count: 64, expect: {range: {start: 251, step: 252}}}
