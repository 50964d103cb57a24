about: >-
  Components are selected by letter, by number and by .lo, .hi, .even and .odd, in any order and in
  chains.
reference: OpenCL C 3.0, Vector Components
tags: [language, vector]
variants:
  T: [uchar, short, float, long]
options: -D T=$T
args:
  in: {buffer: "${T}16", count: 1, range: {start: 0, step: 1}}
  out: {buffer: "${T}4"}
