about: nan returns a quiet NaN, whatever its code.
reference: OpenCL C 3.0, Math Functions
tags: [math]
requires: {profile: full}
variants:
  T:     # QUIET_NAN has the exponent's bits and the significand's first
    - {value: float, with: {BITS: uint, QUIET_NAN: "0x7FC00000"}}
    - {value: double, with: {BITS: ulong, QUIET_NAN: "0x7FF8000000000000"}, requires: {extensions: [cl_khr_fp64]}}
options: -DBITS=$BITS -DBITS4=${BITS}4 -DAS_BITS=as_$BITS -DAS_BITS4=as_${BITS}4 -DQUIET_NAN=$QUIET_NAN
args:
  codes: {buffer: "${BITS}4", values: [0, 1, 0x1234, 0xFFFFFFFF]}
  scalar: {buffer: $BITS, count: 4, expect: {fill: $QUIET_NAN}}
  vector: {buffer: "${BITS}4", count: 1, expect: {fill: $QUIET_NAN}}
