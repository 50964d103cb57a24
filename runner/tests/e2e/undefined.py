"""The bundled cases under Oclgrind's checkers. Run by runner/tests/heavy/undefined."""

import re
from fnmatch import fnmatchcase

from harness import OCLGRIND, REPOSITORY, SuiteTest

SAMPLES = REPOSITORY / "runner/tests/undefined"
RACES = {"OCLGRIND_DATA_RACES": "1", "OCLGRIND_UNIFORM_WRITES": "1"}
UNINITIALISED = {"OCLGRIND_UNINITIALIZED": "1"}
# The optimiser removes real mistakes, and causes the false alarms named optimised-*.
UNOPTIMISED = ("--options", "-cl-opt-disable")

# The results that the uninitialised check cannot judge. Each key is a valid kernel of a few lines
# in SAMPLES/false-alarms, which draws the same alarm and says why.
EXCEPTIONS = {
    "double-to-half": ["vload-vstore/vstore*_half T=double,*"],
    "host-pointer": ["launch/memory-flags HOST=use"],
    "image-read": ["image/*", "regression/image-*"],
    "lane-11": ["language/comparisons *", "language/float-operators *", "language/swizzle-read *",
                "language/integer-division *", "language/integer-operators *"],
    "private-result": ["math/* *SPACE=private", "math/* *SPACE=local"],
    "strided-copy": ["async-copy/strided-types *"],
    "vector-result": ["math/* *SPACE=global"],
    "widened-vector": ["basic/sha-256", "language/swizzle-read *", "language/vector-literals"],
}


def title(result: dict) -> str:
    return f"{result['case']} {result['variant'] or ''}".strip()


def alarms(result: dict) -> set:
    """The headings of Oclgrind's reports, without addresses, and any failure to finish."""
    headings = re.findall(r"^(.+)\n\tKernel:", result.get("log", ""), re.MULTILINE)
    unfinished = {result["status"]} & {"crash", "timeout", "error"}
    return {re.sub(r" address 0x\w+", "", heading) for heading in headings} | unfinished


class Undefined(SuiteTest):
    driver = OCLGRIND
    maxDiff = None

    def new_alarms(self, check: dict, path: object, options: tuple = UNOPTIMISED) -> dict:
        """By result, the alarms that appear only with the check."""
        results = self.run_cases(path, "--no-expected", *options, env=check).results
        self.assertTrue(results)
        alarmed = [r for r in results if alarms(r)]
        if not alarmed:
            return {}
        paths = sorted({r["path"] for r in alarmed})
        anyway = {title(r): alarms(r)
                  for r in self.run_cases(*paths, "--no-expected", *options).results}
        return {title(r): new for r in alarmed if (new := alarms(r) - anyway[title(r)])}

    def test_a_planted_race_is_found(self) -> None:
        found = self.new_alarms(RACES, SAMPLES / "planted/race")
        self.assertEqual(list(found.values()), [{"Read-write data race at local memory"}])

    def test_a_planted_uninitialised_value_is_found(self) -> None:
        found = self.new_alarms(UNINITIALISED, SAMPLES / "planted/uninitialised")
        self.assertEqual(list(found.values()), [{"Controlflow depends on uninitialized value"}])

    def test_each_exception_is_a_false_alarm(self) -> None:
        samples = SAMPLES / "false-alarms"
        self.assertEqual(set(self.run_cases(samples).statuses.values()), {"pass"})
        for name in [*EXCEPTIONS, "optimised-division", "optimised-vector"]:
            with self.subTest(name):
                options = UNOPTIMISED if name in EXCEPTIONS else ()
                self.assertTrue(self.new_alarms(UNINITIALISED, samples / name, options))

    def test_the_suite_has_no_race(self) -> None:
        self.assertEqual(self.new_alarms(RACES, REPOSITORY / "cases"), {})

    def test_the_suite_uses_no_uninitialised_value(self) -> None:
        found = self.new_alarms(UNINITIALISED, REPOSITORY / "cases")
        excepted = [pattern for patterns in EXCEPTIONS.values() for pattern in patterns]
        self.assertEqual({name: new for name, new in found.items()
                          if not any(fnmatchcase(name, pattern) for pattern in excepted)}, {})
