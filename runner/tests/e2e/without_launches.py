"""No bundled case passes by doing nothing. Run by runner/tests/heavy/suite."""

from faults import fault, faults
from harness import OCLGRIND, POCL, REPOSITORY, SuiteTest


class WithoutLaunches(SuiteTest):
    def test_only_build_tests_pass(self) -> None:
        cases = REPOSITORY / "cases"
        build_tests = self.clconform("list", cases, "--tag", "build-only").stdout.splitlines()
        self.assertTrue(build_tests)
        # Oclgrind builds fastest; PoCL takes what it skips or cannot build.
        first = self.without_launches(OCLGRIND, cases)
        launched = {r["case"] for r in first
                    if r["status"] == "fail" and "build" not in r["checks"]}
        rest = {r["path"] for r in first if r["case"] not in launched}
        results = first + self.without_launches(POCL, *sorted(rest))
        passed = {r["case"] for r in results if r["status"] == "pass"}
        self.assertEqual(sorted(passed - set(build_tests)), [])
        print(f"{len(passed)} build tests passed, of {len({r['case'] for r in results})} cases")

    def without_launches(self, driver: str, *paths: object) -> list:
        return self.run_cases("--driver", driver, "--no-expected", *map(str, paths),
                              env=faults(fault("no-launch"))).results
