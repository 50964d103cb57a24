about: read_imagef, read_imagei and read_imageui find every texel of an image2d_t.
reference: OpenCL C 3.0, Built-in Image Read Functions; Built-in Image Sampler-less Read Functions
tags: [image, smoke]
requires: {images: true}
source: image/read.cl
options: -DKIND_2d
global: [5, 3]
args:
  floats:
    image2d: float
    order: RGBA
    channel: FLOAT
    size: [5, 3]
    range: &floats {start: -2.5}
  ints:
    image2d: int
    order: RGBA
    channel: SIGNED_INT32
    size: [5, 3]
    range: &ints {start: -100000001, step: 1000003}
  uints:
    image2d: uint
    order: RGBA
    channel: UNSIGNED_INT32
    size: [5, 3]
    range: &uints {start: 2147483600}
  imagef_no_sampler: {buffer: float4, count: 15, expect: {range: *floats}}
  imagef_int_coord: {buffer: float4, count: 15, expect: {range: *floats}}
  imagef_float_coord: {buffer: float4, count: 15, expect: {range: *floats}}
  imagei_no_sampler: {buffer: int4, count: 15, expect: {range: *ints}}
  imagei_int_coord: {buffer: int4, count: 15, expect: {range: *ints}}
  imagei_float_coord: {buffer: int4, count: 15, expect: {range: *ints}}
  imageui_no_sampler: {buffer: uint4, count: 15, expect: {range: *uints}}
  imageui_int_coord: {buffer: uint4, count: 15, expect: {range: *uints}}
  imageui_float_coord: {buffer: uint4, count: 15, expect: {range: *uints}}
