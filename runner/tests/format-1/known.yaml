# Known failures of one driver. 'clconform expect' updates this file,
# and keeps reasons, patterns and comments.
format: 1
match:
  platform: Oclgrind
  driver_version: Oclgrind 21.10

failures:
  - case: wrong
    status: fail
    checks: ["out[1]"]
    reason: "out: 1 of 4 elements differ; out[1] expected 0 got 12"

ran:
  sizes:
    except: [N=3]
  wrong: all
