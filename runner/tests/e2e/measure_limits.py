"""The time and memory that oversized and growing cases take. Run by heavy/limits."""

from typing import Tuple

from harness import OCLGRIND, PROGRAM, Outcome, SuiteTest, Word
from oversized import GIB, GROWING, PAST, each, write_case


class Cost(SuiteTest):
    def measure(self, *arguments: Word) -> Tuple[Outcome, float, float]:
        """With its CPU seconds and peak MiB, under a cap on address space."""
        outcome = self.execute("prlimit", f"--as={GIB}", "time", "-f", "%U %S %M", PROGRAM,
                               *arguments)
        user, system, peak = map(float, outcome.stderr.split()[-3:])
        return outcome, user + system, peak / 1024

    def test_refusals_are_quick(self) -> None:
        for name, (message, files) in PAST.items():
            write_case(self.root / name, files())
            for command in (["check"], ["run", "--driver", OCLGRIND]):
                outcome, seconds, peak = self.measure(*command, name)
                print(f"{name:24}{command[0]:6}{seconds:6.2f} s {peak:6.0f} MiB")
                with self.subTest(name, command=command[0]):
                    self.assert_exit(outcome, 2, message)
                    self.assertLess(seconds, 1)

    def test_growth_is_linear(self) -> None:
        for name, files in GROWING.items():
            costs = []
            for size in (8192, 32768):
                write_case(self.root / name / "cases/a", files(size))
                outcome, seconds, peak = self.measure("check", name)
                self.assert_exit(outcome, 0)
                costs.append((seconds, peak))
            print(f"{name:24}" + " ->".join(f"{s:6.2f} s {m:4.0f} MiB" for s, m in costs))
            with self.subTest(name):  # four times the input; quadratic would be sixteen
                self.assertLess(costs[1][0], 8 * max(costs[0][0], 0.03))
                self.assertLess(costs[1][1], 8 * costs[0][1])

    def test_long_known_failures_are_rewritten_in_linear_time(self) -> None:
        self.case("a")
        entry = "# Why.\r\n- {case: gone@, status: fail, checks: [x], reason: Wrong.}"
        for name, command in (("run", ["run", "--out", "run", "--driver", OCLGRIND]),
                              ("expect", ["expect", "run", "--dry-run"])):
            costs = []
            for size in (16384, 65536):
                self.write("expected/driver.yaml",
                           "match: {platform: Oclgrind}\nfailures:\n" + each(entry, size, "\n"))
                outcome, seconds, _ = self.measure(*command)
                self.assert_exit(outcome, 0)
                costs.append(seconds)
            print(f"known failures, {name:8}" + " ->".join(f"{s:6.2f} s" for s in costs))
            with self.subTest(name):  # page faults take it to seven; quadratic is sixteen
                self.assertLess(costs[1], 11 * costs[0])
