about: One conversion may give more than a thousand characters. C99 asks for at least 4,095.
reference: OpenCL C 3.0, printf Format String; C99, The fprintf Function
tags: [printf]
requires: {profile: full}
