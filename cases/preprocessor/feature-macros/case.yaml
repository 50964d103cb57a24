about: An OpenCL C 3.0 feature that the device lists has a macro of the same name.
reference: OpenCL C 3.0, Features
tags: [preprocessor]
variants:
  NAME:
    - __opencl_c_int64
    - __opencl_c_fp64
    - __opencl_c_images
    - __opencl_c_3d_image_writes
    - __opencl_c_subgroups
requires: {features: [$NAME]}
source: language/macro-is-defined.cl
options: -cl-std=CL3.0 -D NAME=$NAME
args:
  is_defined: {buffer: int, expect: [1]}
