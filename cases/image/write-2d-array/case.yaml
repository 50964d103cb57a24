about: write_imagef, write_imagei and write_imageui reach every texel of an image2d_array_t.
reference: OpenCL C 3.0, Built-in Image Write Functions
tags: [image]
requires: {images: true}
source: image/write.cl
options: -DKIND_2d_array
global: [5, 3, 2]
args:
  floats: {buffer: float4, count: 30, range: &floats {start: -2.5}}
  ints: {buffer: int4, count: 30, range: &ints {start: -100000001, step: 1000003}}
  uints: {buffer: uint4, count: 30, range: &uints {start: 2147483600}}
  imagef:
    image2d_array: float
    order: RGBA
    channel: FLOAT
    size: [5, 3, 2]
    expect: {range: *floats}
  imagei:
    image2d_array: int
    order: RGBA
    channel: SIGNED_INT32
    size: [5, 3, 2]
    expect: {range: *ints}
  imageui:
    image2d_array: uint
    order: RGBA
    channel: UNSIGNED_INT32
    size: [5, 3, 2]
    expect: {range: *uints}
