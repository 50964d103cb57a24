about: The query functions give the sizes and format of 1D, 2D and 3D images and of arrays.
reference: OpenCL C 3.0, Built-in Image Query Functions
tags: [image]
variants:
  ACCESS:
    - read_only
    - {value: write_only, requires: {extensions: [cl_khr_3d_image_writes]}}
requires: {images: true}
options: -DACCESS=$ACCESS
args:
  line:
    <<: &format {order: RGBA, channel: UNORM_INT8, fill: 0, access: $ACCESS}
    image1d: uchar
    size: [5]
  lines:
    <<: *format
    image1d_array: uchar
    size: [7, 2]
  plane:
    <<: *format
    image2d: uchar
    size: [8, 3]
  planes:
    <<: *format
    image2d_array: uchar
    size: [9, 4, 3]
  volume:
    <<: *format
    image3d: uchar
    size: [10, 5, 2]
  sizes: {buffer: int}
  plane_dim: {buffer: int2, expect: [[8, 3]]}
  planes_dim: {buffer: int2, expect: [[9, 4]]}
  volume_dim: {buffer: int4, expect: [[10, 5, 2, 0]]}
  format_matches: {buffer: int, count: 5, expect: {fill: 1}}
