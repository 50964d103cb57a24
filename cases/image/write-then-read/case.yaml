about: Texels that one launch writes are read by the next, and those it skips keep their contents.
reference: OpenCL C 3.0, Built-in Image Write Functions
tags: [image]
requires: {images: true}
buffers:
  picture:
    image2d: uchar
    order: RGBA
    channel: UNSIGNED_INT8
    size: [19, 2]
    fill: 200
    access: read_write
    expect: ignore
steps:
  - build: {source: kernel.cl}
  - launch: {kernel: paint, global: [19, 2], local: [19, 1], args: {picture: {use: picture}}}
  - launch:
      kernel: look
      global: [19, 2]
      local: [19, 1]
      args: {picture: {use: picture}, texels: {buffer: uint4, count: 38}}
