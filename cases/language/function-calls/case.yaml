about: >-
  Arguments and results of every shape are converted to their declared types and passed by value.
reference: C99, Function Calls
tags: [language, function]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
args:
  folded: {buffer: long, expect: {file: results.txt}}
  loaded: {buffer: long, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
