about: Where the driver chooses the local size, the work-item functions agree with one another.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  GLOBAL:
    - {value: 1031, with: {COUNT: 1031}}
    - {value: [34, 15], with: {COUNT: 510}}
    - {value: [7, 12, 5], with: {COUNT: 420}}
global: $GLOBAL
args:
  visits: {buffer: int, count: $COUNT, fill: 0, expect: {fill: 1}}
  sizes_agree: {buffer: int3, count: $COUNT, expect: {fill: 1}}
  ids_agree: {buffer: int3, count: $COUNT, expect: {fill: 1}}
