about: A 2D launch transposes a 3 x 4 matrix that holds 0 to 11. Data and golden are NumPy files.
reference: OpenCL C 3.0, Work-Item Functions
tags: [basic]
global: [4, 3]
args:
  matrix: {buffer: float, file: matrix.npy}
  transposed: {buffer: float}
