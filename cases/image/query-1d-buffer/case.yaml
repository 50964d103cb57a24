about: The query functions give the width and format of an image1d_buffer_t.
reference: OpenCL C 3.0, Built-in Image Query Functions
tags: [image]
variants:
  ACCESS: [read_only, write_only]
requires: {images: true}
options: -DACCESS=$ACCESS
args:
  line: {image1d_buffer: uchar, order: RGBA, channel: UNORM_INT8, size: [6],
         fill: 0, access: $ACCESS}
  width: {buffer: int, expect: [6]}
  order_and_type_match: {buffer: int, expect: [1, 1]}
