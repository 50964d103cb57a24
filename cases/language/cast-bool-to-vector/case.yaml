about: Casting true to an integer vector sets every bit of every lane.
reference: OpenCL C 3.0, Explicit Casts
tags: [language, cast, vector]
args:
  folded: {buffer: long, expect: {file: results.txt}}
  loaded: {buffer: long, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
