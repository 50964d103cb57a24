"""What the end-to-end tests share: a scratch suite, and the built program to run on it."""

import json
import os
import subprocess
import tempfile
import textwrap
import unittest
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Dict, List, Optional, Union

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

Environment = Optional[Dict[str, str]]
Word = Union[str, Path]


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


class SuiteTest(unittest.TestCase):
    """Each test works in an empty directory of its own, where PoCL is the only driver."""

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
        return {**inherited, "OCL_ICD_VENDORS": POCL, "TMPDIR": str(self.scratch),
                "XDG_CACHE_HOME": str(BUILD / "test-cache"), **(env or {})}

    def execute(self, *command: Word, env: Environment = None) -> Outcome:
        done = subprocess.run([str(word) for word in command], cwd=self.root,
                              env=self.environment(env), stdin=subprocess.DEVNULL,
                              capture_output=True, timeout=600, check=False)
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
