about: A format and a string of more than a thousand characters are printed whole.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
requires: {profile: full}
