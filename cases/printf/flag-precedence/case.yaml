about: >-
  + overrides space and - overrides 0, in any order.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
