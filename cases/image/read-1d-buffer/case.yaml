about: read_imagef, read_imagei and read_imageui find every texel of an image1d_buffer_t.
reference: OpenCL C 3.0, Built-in Image Read Functions; Built-in Image Sampler-less Read Functions
tags: [image]
requires: {images: true}
source: image/read.cl
options: -DKIND_1d_buffer
global: 5
args:
  floats:
    image1d_buffer: float
    order: RGBA
    channel: FLOAT
    size: [5]
    range: &floats {start: -2.5}
  ints:
    image1d_buffer: int
    order: RGBA
    channel: SIGNED_INT32
    size: [5]
    range: &ints {start: -100000001, step: 1000003}
  uints:
    image1d_buffer: uint
    order: RGBA
    channel: UNSIGNED_INT32
    size: [5]
    range: &uints {start: 2147483600}
  imagef_no_sampler: {buffer: float4, count: 5, expect: {range: *floats}}
  imagei_no_sampler: {buffer: int4, count: 5, expect: {range: *ints}}
  imageui_no_sampler: {buffer: uint4, count: 5, expect: {range: *uints}}
