about: A language extension that the device lists has a macro of the same name.
reference: OpenCL C 3.0, Preprocessor Directives for Optional Extensions
tags: [preprocessor]
variants:
  NAME:
    - cl_khr_byte_addressable_store
    - cl_khr_global_int32_base_atomics
    - cl_khr_int64_base_atomics
    - cl_khr_3d_image_writes
    - cl_khr_fp16
    - cl_khr_fp64
requires: {extensions: [$NAME]}
source: language/macro-is-defined.cl
options: -D NAME=$NAME
args:
  is_defined: {buffer: int, expect: [1]}
