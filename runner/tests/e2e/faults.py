"""Makes a sound driver misbehave, through the OpenCL layer in runner/tests/layer.

    self.run_cases(env=faults(fault("crash", at="launch", source="BAD"), driver_version("9.9")))

Any fault can be limited with `source` (text in the program or its options), `kernel` (its name),
`driver` (text in its library's path), `used=1` (a worker that has finished a case) or
`counter=FILE, turn=N` (only its Nth chance, counted across processes; the first by default).
"""

import shlex
from typing import Dict

from harness import BUILD

LAYER = BUILD / "libfault-layer.so"

# `at` takes a phase, or the name of any call that layer.c hooks.
PHASE_CALLS = {"load": "clGetPlatformIDs", "build": "clBuildProgram",
               "launch": "clEnqueueNDRangeKernel", "release": "clReleaseProgram"}

# Each fault, with its own keys and the defaults that the layer cannot do without.
FAULTS: Dict[str, Dict[str, object]] = {
    "crash": {"at": "launch"},             # signal=SIGSEGV; SIGSTOP and SIGKILL work too
    "exit": {"at": "launch"},              # status=0
    "hang": {"at": "launch"},
    "error": {"at": "launch"},             # code=-5
    "null-object": {},                     # at: a clCreate call, which succeeds with NULL
    "say": {"at": "launch"},               # text, with C escapes; fd=2; times=1
    "endless-printing": {"at": "launch"},  # text; fd=2, or 3 for the protocol
    "garbage": {"at": "launch"},           # text, written into the protocol
    "close-channel": {"at": "launch"},
    "child": {"at": "launch"},             # setsid=1
    "leak": {"at": "launch"},              # mib=64
    "mark": {"at": "launch"},              # file, which gets the worker's process id
    "flip-bit": {"buffer": 0},             # the Nth buffer read back after a launch; byte=0
    "no-launch": {},
    "no-read": {},
    "lose-printf": {},
    "struct-layout": {},                   # packs every struct
    "stale-include": {},                   # disk=1: across processes, through the cache directory
    "accept-build": {},                    # calls a refused build a success
    "event-status": {},                    # code=-5
    "build-log": {},                       # text
    "twin-device": {},
    "platform-name": {},                   # text
    "device-info": {},                     # query; then text, number or code; size
}


def fault(name: str, **keys: object) -> str:
    """One rule for `faults`."""
    keys = {**FAULTS[name], **keys}
    if "at" in keys:
        keys["at"] = PHASE_CALLS.get(str(keys["at"]), keys["at"])
    return shlex.join([name, *(f"{key}={value}".replace("\n", "\\n")
                               for key, value in keys.items())])


def device_name(text: str) -> str:
    return fault("device-info", query=0x102B, text=text)


def driver_version(text: str) -> str:
    return fault("device-info", query=0x102D, text=text)


def faults(*rules: str) -> Dict[str, str]:
    """The environment that turns the rules on."""
    if not LAYER.exists():  # the loader would pass over it in silence
        raise FileNotFoundError(f"{LAYER} is not built")
    return {"OPENCL_LAYERS": str(LAYER), "CLCONFORM_FAULTS": "\n".join(rules)}
