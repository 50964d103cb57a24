about: vstore_half of doubles is followed for twice as many lanes, the rest being stale heap bytes.
env: {MALLOC_PERTURB_: "1", GLIBC_TUNABLES: glibc.malloc.tcache_count=0}
args:
  in: {buffer: double16, count: 1, fill: 1.5}
  out: {buffer: half, count: 16, expect: {fill: 1.5}}
