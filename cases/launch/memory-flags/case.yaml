about: Buffers work under each host-pointer flag, combined with each access flag.
reference: OpenCL API 3.0, Creating Buffer Objects
tags: [launch]
variants:
  HOST: [copy, use, alloc]
global: 33
args:
  in: {buffer: int, count: 33, range: {start: 0, step: 1}, access: read_only, host: $HOST}
  both:
    buffer: int
    count: 33
    fill: 100
    access: read_write
    host: $HOST
    expect: {range: {start: 100, step: 1}}
  out: {buffer: int, count: 33, access: write_only, host: $HOST, expect: {range: {step: -1}}}
