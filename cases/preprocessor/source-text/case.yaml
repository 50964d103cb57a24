about: Source may have CR LF line ends, UTF-8 in comments and a keyword split across lines.
reference: C99, Translation Phases
tags: [preprocessor]
args:
  out: {buffer: int, expect: [1, 2]}
