about: Whether a texel counts as initialised depends on stale bytes of the host's heap.
env: {MALLOC_PERTURB_: "1", GLIBC_TUNABLES: glibc.malloc.tcache_count=0}
args:
  picture: {image2d: int, order: RGBA, channel: SIGNED_INT32, size: [1, 1], values: [1, 2, 3, 4]}
  out: {buffer: int4, expect: [[1, 2, 3, 4]]}
