about: Variables in every address space, and buffers, sit at addresses aligned for their types.
reference: OpenCL C 3.0, Alignment of Types
tags: [language, layout]
args:
  in_private: {buffer: uint}
  in_local: {buffer: uint}
  in_constant: {buffer: uint}
  arguments: {buffer: uint}
  odd_bytes: {local: char, count: 5}
  wide_argument: {local: long16, count: 1}
  wide_buffer: {buffer: long16, count: 1, fill: 0}
