about: >-
  Quotient and remainder recombine, and a sum equals its half-adder form, for 1,024 random pairs.
reference: OpenCL C 3.0, Arithmetic Operators
tags: [basic]
global: 1024
args:
  a: {buffer: ulong, count: 1024, random: {seed: 1, min: 0, max: 18446744073709551615}}
  b: {buffer: ulong, count: 1024, random: {seed: 2, min: 1, max: 1099511627775}}
  # The same divisors again, so that the compiler cannot prove the identities.
  same_b: {buffer: ulong, count: 1024, random: {seed: 2, min: 1, max: 1099511627775}}
  division_holds: {buffer: int, count: 1024, expect: {fill: 1}}
  sum_holds: {buffer: int, count: 1024, expect: {fill: 1}}
