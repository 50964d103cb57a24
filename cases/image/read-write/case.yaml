about: >-
  A read_write image shows an item its own write after a fence, and the writes of its group after
  a barrier.
reference: OpenCL C 3.0, Reading and Writing to the Same Image in a Kernel
tags: [image]
variants:
  KIND:
    - value: 1d
      with:
        SIZE: 12
        PICTURE:
          <<: &ramp
            order: RGBA
            channel: SIGNED_INT32
            access: read_write
            range: {start: 0}
            expect: {range: {start: 100}}
          image1d: int
          size: [12]
    - value: 2d
      with:
        SIZE: [4, 3]
        PICTURE:
          <<: *ramp
          image2d: int
          size: [4, 3]
    - value: 2d_array
      with:
        SIZE: [2, 3, 2]
        PICTURE:
          <<: *ramp
          image2d_array: int
          size: [2, 3, 2]
requires: {features: [__opencl_c_read_write_images]}
options: -cl-std=CL3.0 -DKIND_$KIND
global: $SIZE
local: $SIZE
args:
  picture: $PICTURE
  own: {buffer: int4, count: 12, expect: {range: {start: 100}}}
  mirrored: {buffer: int, count: 12, expect: {range: {start: 144, step: -4}}}
