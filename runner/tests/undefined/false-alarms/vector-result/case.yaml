about: Of a built-in with two results, only the first lane counts as initialised.
args:
  in: {buffer: float2, values: [1.5, 2.25]}
  fraction: {buffer: float2, expect: [[0.5, 0.25]]}
  whole: {buffer: float2, expect: [[1, 2]]}
