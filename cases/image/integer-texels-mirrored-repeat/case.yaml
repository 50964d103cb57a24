about: read_imageui mirrors normalised coordinates as read_imagef does.
reference: OpenCL C 3.0, Addressing and Filter Modes
tags: [image]
variants:
  KIND:
    - value: 2d
      with:
        COUNT: 33
        PICTURE: {<<: &ramp {order: RGBA, channel: UNSIGNED_INT8, range: {start: 1}},
                  image2d: uchar, size: [8, 4]}
requires: {images: true}
source: image/sample.cl
options: -DKIND_$KIND -DREAD=read_imageui -DTEXEL=uint4
global: $COUNT
local: 1
goldens: $KIND
args:
  picture: $PICTURE
  how: {sampler: {normalized: true, addressing: MIRRORED_REPEAT, filter: NEAREST}}
  coordinates: {buffer: float4, file: image/normalised/$KIND.txt}
  texels: {buffer: uint4, count: $COUNT}
