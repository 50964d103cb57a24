about: A literal may be reinterpreted as a vector, and a vector literal as a scalar.
reference: OpenCL C 3.0, Reinterpreting Types Using as_type() and as_typen()
tags: [language, cast, vector]
args:
  out: {buffer: int}
