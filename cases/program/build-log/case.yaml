about: A program that uses an undeclared name is refused, and the log names it.
reference: OpenCL API 3.0, Program Object Queries
tags: [program, negative, build-only]
fails: 'no_such_name(\W|$$)'
