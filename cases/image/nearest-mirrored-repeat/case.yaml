about: CLK_ADDRESS_MIRRORED_REPEAT flips the image at every integer.
reference: OpenCL C 3.0, Addressing and Filter Modes
tags: [image]
variants:
  KIND:
    - value: 1d
      with:
        COUNT: 11
        PICTURE: {<<: &ramp {order: RGBA, channel: FLOAT, range: {start: 1}},
                  image1d: float, size: [8]}
    - value: 1d_array
      with:
        COUNT: 11
        PICTURE: {<<: *ramp, image1d_array: float, size: [8, 3]}
    - value: 2d
      with:
        COUNT: 33
        PICTURE: {<<: *ramp, image2d: float, size: [8, 4]}
    - value: 2d_array
      with:
        COUNT: 33
        PICTURE: {<<: *ramp, image2d_array: float, size: [8, 4, 3]}
    - value: 3d
      with:
        COUNT: 44
        PICTURE: {<<: *ramp, image3d: float, size: [8, 4, 2]}
requires: {images: true}
source: image/sample.cl
options: -DKIND_$KIND
global: $COUNT
local: 1
goldens: $KIND
args:
  picture: $PICTURE
  how: {sampler: {normalized: true, addressing: MIRRORED_REPEAT, filter: NEAREST}}
  coordinates: {buffer: float4, file: image/normalised/$KIND.txt}
  texels: {buffer: float4, count: $COUNT}
