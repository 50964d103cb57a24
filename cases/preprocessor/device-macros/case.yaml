about: >-
  __ENDIAN_LITTLE__ agrees with the byte order, and __IMAGE_SUPPORT__ is 1 on a device with images.
reference: OpenCL C 3.0, Preprocessor Directives and Macros
tags: [preprocessor]
requires: {images: true}
args:
  endian: {buffer: int, expect: [1]}
  images: {buffer: int, count: 1, fill: 0, expect: [1]}
