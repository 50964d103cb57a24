"""What the end-to-end tests share: a scratch suite, and the built program to run on it."""

import json
import os
import subprocess
import tempfile
import textwrap
import time
import unittest
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Dict, List, Optional, Union

REPOSITORY = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("CLCONFORM_BUILD", REPOSITORY / "build"))
PROGRAM = BUILD / "clconform"
POCL = os.environ.get("CLCONFORM_TEST_DRIVER", "/etc/OpenCL/vendors/pocl.icd")
OCLGRIND = "/usr/lib/oclgrind/liboclgrind-rt-icd.so"

# Tests that share this source share its compiled form, which keeps them quick.
ADD_KERNEL = """\
kernel void add(global const int *in, global int *out, int n)
{
    out[get_global_id(0)] = in[get_global_id(0)] + n;
}
"""
ADD_MANIFEST = """\
global: 4
args:
  in: {buffer: int, values: [1, 2, 3, 4]}
  out: {buffer: int, count: 4, expect: [11, 12, 13, 14]}
  n: {scalar: int, value: 10}
"""

# For a CLCONFORM_SANITIZE build. The sanitizers' usual exit code, 1, would pass for a verdict.
SANITIZER_CODE = 99
SANITIZER_SETTINGS = {
    # Oclgrind deletes images as the wrong type. A worker's exit code, and so a leak in a driver,
    # never counts.
    "ASAN_OPTIONS": f"exitcode={SANITIZER_CODE}:new_delete_type_mismatch=0",
    "UBSAN_OPTIONS": f"exitcode={SANITIZER_CODE}",
    "G_SLICE": "always-malloc",
}

Environment = Optional[Dict[str, str]]
Word = Union[str, Path]


def processes_using(path: Path) -> List[str]:
    found = []
    for environ in Path("/proc").glob("[0-9]*/environ"):
        try:
            if f"TMPDIR={path}\0".encode() in environ.read_bytes():
                found.append(environ.parent.name)
        except OSError:
            pass
    return found


@dataclass
class Outcome:
    code: int
    stdout: str
    stderr: str
    report: Any = None

    @property
    def text(self) -> str:
        return self.stdout + self.stderr

    @property
    def results(self) -> List[Any]:
        return list(self.report["results"])

    @property
    def statuses(self) -> Dict[str, str]:
        """By case, or by "case[variant]"."""
        return {r["case"] + (f"[{r['variant']}]" if r["variant"] else ""): r["status"]
                for r in self.results}

    def result(self, case: str) -> Any:
        [found] = [r for r in self.results if r["case"] == case]
        return found


class SuiteTest(unittest.TestCase):
    """Each test works in an empty directory of its own, where `driver` is the only driver."""

    driver = POCL

    def setUp(self) -> None:
        directory = tempfile.TemporaryDirectory(prefix="clconform-test-")
        self.addCleanup(directory.cleanup)
        self.root = Path(directory.name).resolve()
        self.scratch = self.root / ".tmp"
        self.scratch.mkdir()

    def write(self, path: Word, content: Union[str, bytes]) -> Path:
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        file.write_bytes(textwrap.dedent(content).encode() if is_text else content)
        return file

    def case(self, name: str, manifest: str = ADD_MANIFEST, kernel: str = ADD_KERNEL) -> Path:
        self.write(f"cases/{name}/kernel.cl", kernel)
        return self.write(f"cases/{name}/case.yaml", manifest).parent

    def environment(self, env: Environment = None) -> Dict[str, str]:
        unwanted = ("OCL_ICD_", "POCL_", "OCLGRIND_", "OPENCL_LAYERS", "NO_COLOR")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(unwanted)}
        return {**inherited, **SANITIZER_SETTINGS, "OCL_ICD_VENDORS": self.driver,
                "TMPDIR": str(self.scratch), "XDG_CACHE_HOME": str(BUILD / "test-cache"),
                **(env or {})}

    def execute(self, *command: Word, env: Environment = None) -> Outcome:
        done = subprocess.run([str(word) for word in command], cwd=self.root,
                              env=self.environment(env), stdin=subprocess.DEVNULL,
                              capture_output=True, timeout=600, check=False)
        self.assertNotEqual(done.returncode, SANITIZER_CODE, done.stderr.decode(errors="replace"))
        return Outcome(done.returncode, done.stdout.decode(errors="replace"),
                       done.stderr.decode(errors="replace"))

    def clconform(self, *arguments: Word, env: Environment = None) -> Outcome:
        return self.execute(PROGRAM, *arguments, env=env)

    def run_cases(self, *arguments: Word, env: Environment = None) -> Outcome:
        """`clconform run`, with its JSON report read back."""
        file = self.root / ".report.json"
        file.unlink(missing_ok=True)
        outcome = self.clconform("run", "--json", file, *arguments, env=env)
        outcome.report = json.loads(file.read_text()) if file.exists() else None
        return outcome

    def assert_exit(self, outcome: Outcome, code: int, *fragments: str) -> None:
        self.assertEqual(outcome.code, code, outcome.text)
        for fragment in fragments:
            self.assertIn(fragment, outcome.text)

    def assert_result(self, outcome: Outcome, case: str, status: str, *fragments: str) -> None:
        result = outcome.result(case)
        self.assertEqual(result["status"], status, f"{case}: {result['message']}")
        for fragment in fragments:
            self.assertIn(fragment, result["message"])

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            time.sleep(0.05)

    def assert_everything_ends(self) -> None:
        self.wait_until(lambda: not processes_using(self.scratch), "every process to end")
        self.assertEqual(os.listdir(self.scratch), [])


class QuickTest(SuiteTest):
    """On Oclgrind, which builds in milliseconds. Every test must leave nothing behind."""

    driver = OCLGRIND

    def tearDown(self) -> None:
        self.assert_everything_ends()

    def marked_case(self, name: str, manifest: str = ADD_MANIFEST) -> str:
        """Writes a sound case, and returns the `source` that limits a fault to it."""
        self.case(name, manifest, f"/* <{name}> */\n{ADD_KERNEL}")
        return f"<{name}>"
