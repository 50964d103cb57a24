about: A cast to float rounds once, to nearest even, from integers of every width.
reference: OpenCL C 3.0, Explicit Casts
tags: [language, cast]
requires: {profile: full}
args:
  folded: {buffer: float, expect: {file: results.txt}}
  loaded: {buffer: float, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
