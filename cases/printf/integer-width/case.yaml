about: A field width pads an integer on either side or with zeros, and never cuts it.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
