about: Arguments may fill the 1,024 bytes that every full-profile device accepts.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [language, argument, struct]
requires: {limits: {max_parameter_size: 1024}}
global: 127
structs:
  block: {fields: {cells: {type: long, count: 127}}}
args:
  b:
    scalar: block
    value:
      cells: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
              24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44,
              45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65,
              66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86,
              87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106,
              107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123,
              124, 125, 126]
  out: {buffer: long, count: 127, expect: {range: {start: 126, step: -1}}}
