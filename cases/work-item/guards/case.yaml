about: A condition on the id around a whole kernel selects exactly the items that meet it.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  GUARD: [below_argument, below_negative, above_negative, negated_id, window, outside_window,
          unsigned_wrap, equal, scaled, narrowed, up_to_the_largest, local_and_group]
kernel: $GUARD
global: 40
local: 20
offset: 3
goldens: $GUARD
args:
  ran: {buffer: int, count: 40, fill: 0}
  limit: {scalar: int, value: 21}
