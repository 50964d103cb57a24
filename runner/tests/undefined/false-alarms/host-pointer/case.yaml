about: The data of a CL_MEM_USE_HOST_PTR buffer counts as uninitialised.
args:
  in: {buffer: int, values: [7], host: use}
  out: {buffer: int, expect: [7]}
