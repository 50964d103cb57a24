"""kill -9 at random moments, then --resume. runner/tests/heavy/kills asks for 100 kills."""

import os
import random
import re
import subprocess
import time
from typing import Any, List

from harness import ADD_MANIFEST, PROGRAM, processes_using
from stored import WRONG, StoredTest, verdicts

KILLS = int(os.environ.get("CLCONFORM_KILLS", 4))
VARIANTS = "variants: {V: [1, 2, 3, 4]}\noptions: -DV=$V\n"


class Kills(StoredTest):
    def tearDown(self) -> None:
        """A killed run cannot remove its scratch directory."""
        self.wait_until(lambda: not processes_using(self.scratch), "every process to end")

    def results_so_far(self, out: str) -> List[Any]:
        return self.stored_results(out) if (self.root / out / "journal.jsonl").exists() else []

    def attempt(self, out: str, seconds: float) -> int:
        """Returns the exit code, after checking that what was stored or shown is still there."""
        before = self.results_so_far(out)
        with open(self.root / "log", "w") as log:
            process = subprocess.Popen([PROGRAM, "run", "-j2", "--out", out, "--resume"],
                                       cwd=self.root, env=self.environment(), stdout=log,
                                       stderr=log)
        try:
            process.wait(seconds)
        except subprocess.TimeoutExpired:
            process.kill()
        code = process.wait()
        after = self.results_so_far(out)
        self.assertEqual(after[:len(before)], before)
        shown = re.findall(r"^(?:PASS|FAIL)  (\S+)  on", self.read("log"), re.MULTILINE)
        self.assertLessEqual(set(shown), {f"{r['case']}[{r['variant']}]" for r in after})
        return code

    def test_nothing_is_lost_or_doubled(self) -> None:
        for number in range(10):
            self.case(f"case-{number}", (ADD_MANIFEST if number else WRONG) + VARIANTS)
        started = time.monotonic()
        whole = verdicts(self.run_cases("-j2").results)
        longest = time.monotonic() - started

        kills = runs = 0
        held = set()
        while kills < KILLS:
            runs += 1
            out = f"run-{runs}"
            while kills < KILLS and self.attempt(out, random.uniform(0, longest)) < 0:
                kills += 1
                held.add(len(self.results_so_far(out)))
            self.assertEqual(self.attempt(out, 600), 1, self.read("log"))
            self.assertEqual(verdicts(self.stored_results(out)), whole)
            for result in self.stored_results(out):
                if result["status"] == "fail":
                    self.assertEqual(self.read(f"{out}/{result['outputs']}/out.txt").split(),
                                     ["11", "12", "13", "14"])
        print(f"{kills} kills in {runs} runs of {len(whole)} results, at {len(held)} lengths")
