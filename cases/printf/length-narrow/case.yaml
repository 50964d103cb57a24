about: hh and h convert the promoted argument back to char or short before printing.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
