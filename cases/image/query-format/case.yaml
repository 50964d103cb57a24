about: The format queries return the CLK_ constant of the order and type that the host chose.
reference: OpenCL C 3.0, Built-in Image Query Functions
tags: [image]
variants:
  FORMAT:
    - name: RGBA-UNORM_INT16
      value: UNORM_INT16
      with: {ORDER: RGBA, T: ushort, PLACES: [4, 1]}
    - name: RGBA-SNORM_INT8
      value: SNORM_INT8
      with: {ORDER: RGBA, T: char, PLACES: [4, 2]}
    - name: RGBA-SNORM_INT16
      value: SNORM_INT16
      with: {ORDER: RGBA, T: short, PLACES: [4, 3]}
    - name: RGBA-SIGNED_INT8
      value: SIGNED_INT8
      with: {ORDER: RGBA, T: char, PLACES: [4, 4]}
    - name: RGBA-SIGNED_INT16
      value: SIGNED_INT16
      with: {ORDER: RGBA, T: short, PLACES: [4, 5]}
    - name: RGBA-SIGNED_INT32
      value: SIGNED_INT32
      with: {ORDER: RGBA, T: int, PLACES: [4, 6]}
    - name: RGBA-UNSIGNED_INT8
      value: UNSIGNED_INT8
      with: {ORDER: RGBA, T: uchar, PLACES: [4, 7]}
    - name: RGBA-UNSIGNED_INT16
      value: UNSIGNED_INT16
      with: {ORDER: RGBA, T: ushort, PLACES: [4, 8]}
    - name: RGBA-UNSIGNED_INT32
      value: UNSIGNED_INT32
      with: {ORDER: RGBA, T: uint, PLACES: [4, 9]}
    - name: RGBA-HALF_FLOAT
      value: HALF_FLOAT
      with: {ORDER: RGBA, T: half, PLACES: [4, 10]}
    - name: RGBA-FLOAT
      value: FLOAT
      with: {ORDER: RGBA, T: float, PLACES: [4, 11]}
    - name: R-UNORM_INT8
      value: UNORM_INT8
      with: {ORDER: R, T: uchar, PLACES: [0, 0]}
    - name: A-UNORM_INT8
      value: UNORM_INT8
      with: {ORDER: A, T: uchar, PLACES: [1, 0]}
    - name: RG-UNORM_INT8
      value: UNORM_INT8
      with: {ORDER: RG, T: uchar, PLACES: [2, 0]}
    - name: RA-UNORM_INT8
      value: UNORM_INT8
      with: {ORDER: RA, T: uchar, PLACES: [3, 0]}
    - name: RGBA-UNORM_INT8
      value: UNORM_INT8
      with: {ORDER: RGBA, T: uchar, PLACES: [4, 0]}
    - name: BGRA-UNORM_INT8
      value: UNORM_INT8
      with: {ORDER: BGRA, T: uchar, PLACES: [5, 0]}
    - name: ARGB-UNORM_INT8
      value: UNORM_INT8
      with: {ORDER: ARGB, T: uchar, PLACES: [6, 0]}
    - name: INTENSITY-UNORM_INT8
      value: UNORM_INT8
      with: {ORDER: INTENSITY, T: uchar, PLACES: [7, 0]}
    - name: LUMINANCE-UNORM_INT8
      value: UNORM_INT8
      with: {ORDER: LUMINANCE, T: uchar, PLACES: [8, 0]}
requires: {images: true}
args:
  picture: {image2d: $T, order: $ORDER, channel: $FORMAT, size: [1, 1], fill: 0}
  order_and_type: {buffer: int, count: 2, expect: $PLACES}
