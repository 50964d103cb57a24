about: write_imageh stores HALF_FLOAT channels unchanged.
reference: OpenCL C 3.0, Built-in Image Write Functions
tags: [image]
requires: {images: true, extensions: [cl_khr_fp16]}
source: image/row.cl
options: -DWRITE=write_imageh -DTEXEL=half4
global: 3
local: 1
args:
  texels: {buffer: half4, file: in.txt}
  picture: {image2d: half, order: RGBA, channel: HALF_FLOAT, size: [3, 1]}
