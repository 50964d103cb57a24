about: read_imagei wraps normalised coordinates as read_imagef does.
reference: OpenCL C 3.0, Addressing and Filter Modes
tags: [image]
variants:
  KIND:
    - value: 2d
      with:
        COUNT: 33
        PICTURE: {<<: &ramp {order: RGBA, channel: SIGNED_INT16, range: {start: 1}},
                  image2d: short, size: [8, 4]}
requires: {images: true}
source: image/sample.cl
options: -DKIND_$KIND -DREAD=read_imagei -DTEXEL=int4
global: $COUNT
local: 1
goldens: $KIND
args:
  picture: $PICTURE
  how: {sampler: {normalized: true, addressing: REPEAT, filter: NEAREST}}
  coordinates: {buffer: float4, file: image/normalised/$KIND.txt}
  texels: {buffer: int4, count: $COUNT}
