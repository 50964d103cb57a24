about: Each read uses the image and sampler arguments that it names, as set for this launch.
reference: OpenCL C 3.0, Samplers
tags: [image]
requires: {images: true}
buffers:
  first: {image2d: float, order: RGBA, channel: FLOAT, size: [4, 1], range: {start: 1}}
  second: {image2d: float, order: RGBA, channel: FLOAT, size: [4, 1], range: {start: 101}}
steps:
  - build: {source: kernel.cl}
  - launch:
      global: 4
      local: 4
      args:
        first: {use: first}
        for_first: {sampler: {normalized: true, addressing: REPEAT, filter: NEAREST}}
        second: {use: second}
        for_second: {sampler: {normalized: true, addressing: MIRRORED_REPEAT, filter: NEAREST}}
        reds: {buffer: float, expect: [5, 9, 105, 109]}
  - launch:
      global: 4
      local: 4
      args:
        first: {use: second}
        for_first: {sampler: {normalized: true, addressing: CLAMP_TO_EDGE, filter: NEAREST}}
        second: {use: first}
        for_second: {sampler: {normalized: true, addressing: REPEAT, filter: NEAREST}}
        reds: {buffer: float, expect: [113, 105, 13, 5]}
