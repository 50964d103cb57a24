about: write_imagef, write_imagei and write_imageui reach every texel of an image1d_t.
reference: OpenCL C 3.0, Built-in Image Write Functions
tags: [image]
requires: {images: true}
source: image/write.cl
options: -DKIND_1d
global: 5
args:
  floats: {buffer: float4, count: 5, range: &floats {start: -2.5}}
  ints: {buffer: int4, count: 5, range: &ints {start: -100000001, step: 1000003}}
  uints: {buffer: uint4, count: 5, range: &uints {start: 2147483600}}
  imagef:
    image1d: float
    order: RGBA
    channel: FLOAT
    size: [5]
    expect: {range: *floats}
  imagei:
    image1d: int
    order: RGBA
    channel: SIGNED_INT32
    size: [5]
    expect: {range: *ints}
  imageui:
    image1d: uint
    order: RGBA
    channel: UNSIGNED_INT32
    size: [5]
    expect: {range: *uints}
