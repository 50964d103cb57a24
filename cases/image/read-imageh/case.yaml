about: read_imageh returns HALF_FLOAT channels unchanged.
reference: OpenCL C 3.0, Built-in Image Sampler-less Read Functions
tags: [image]
requires: {images: true, extensions: [cl_khr_fp16]}
source: image/row.cl
options: -DREAD=read_imageh -DTEXEL=half4
global: 3
local: 1
args:
  picture: {image2d: half, order: RGBA, channel: HALF_FLOAT, size: [3, 1], file: in.txt}
  texels: {buffer: half4, count: 3}
