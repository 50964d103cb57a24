about: Shuffles and dynamic lane accesses pick the right lanes.
reference: SPIR-V 1.0, Composite Instructions
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
global: 2
args:
  v: {buffer: int4, values: [[1, 2, 3, 4], [5, 6, 7, 8]]}
  lane: {buffer: int, values: [3, 1]}
  shuffled: {buffer: int4, expect: [[40, 1, 20, 3], [40, 5, 20, 7]]}
  extracted: {buffer: int, expect: [4, 6]}
  inserted: {buffer: int4, expect: [[1, 2, 3, 10], [5, 10, 7, 8]]}
