about: The output of each launch is flushed once, when it completes.
reference: OpenCL C 3.0, printf Output Synchronization
tags: [printf]
steps:
  - build: {source: kernel.cl}
  - launch: {args: {round: {scalar: int, value: 3}}}
  - launch: {args: {round: {scalar: int, value: 0}}}
  - launch: {args: {round: {scalar: int, value: 1}}}
  - launch: {args: {round: {scalar: int, value: 2}}}
