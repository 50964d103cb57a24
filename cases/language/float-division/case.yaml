about: Float division is within 2.5 ULP, and division by zero gives an infinity or NaN.
reference: OpenCL C 3.0, Relative Error as ULPs
tags: [language, operators]
requires: {profile: full}
args:
  in: {buffer: float, values: [1, 0]}
  out: {buffer: float, ulp: 2.5}
