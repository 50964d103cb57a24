"""The bundled suite: in one run, under CTest, and with a process for each case."""

import re
import subprocess
from typing import Dict, List, Optional

from bench import REPOSITORY, Bench, BenchmarkError, Environment, Time, evenly_spaced, stopwatch

# Title, and the section that it is measured against.
SECTIONS = {
    "smoke": ("`clconform run --tag smoke`, cold cache", None),
    "suite-cold": ("`clconform run`, cold cache", None),
    "suite-warm": ("`clconform run`, warm cache", None),
    "ctest": ("`ctest -LE runner`, warm cache", "suite-warm"),
    "processes-warm": ("One process a case, warm cache", "suite-warm"),
    "processes-cold": ("One process a case, cold cache", "suite-cold"),
}
CASES = REPOSITORY / "cases"
# A driver's faults take time like any other result.
VERDICT_CODES = (0, 1)
SKIP_CODE, CTEST_FAILED_CODE = 77, 8


class Suite:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.driver = bench.suite_driver or bench.find_driver("pocl-3.1")
        bench.execute("list", [bench.program, "list", CASES])
        self.names = evenly_spaced((bench.out / "list.log").read_text().splitlines(), bench.sample)
        self.paths = [str(CASES / name) for name in self.names]
        self.filled: Optional[Environment] = None
        self.times: Dict[str, Time] = {}

    def warm_environment(self) -> Environment:
        self.time("suite-cold")
        assert self.filled
        return self.filled

    def one_run(self, name: str, environment: Environment, *selection: str) -> Time:
        bench = self.bench
        report = bench.out / f"{name}.json"
        taken = bench.execute(name, [bench.program, "run", "-j", str(bench.jobs), "--json", report,
                                     *selection], environment, allowed=VERDICT_CODES)
        bench.expect_same_cache(report, environment)
        return taken

    def ctest(self, environment: Environment) -> Time:
        bench = self.bench
        chosen = ["-R", f"^({'|'.join(map(re.escape, self.names))})$"] if bench.sample else []
        if not (bench.program.parent / "CTestTestfile.cmake").exists():
            raise BenchmarkError(f"{bench.program} is not in a build directory")
        return bench.execute("ctest", ["ctest", "-j", str(bench.jobs), "-LE", "runner", *chosen],
                             environment, bench.program.parent, allowed=(0, CTEST_FAILED_CODE))

    def processes(self, environment: Environment) -> Time:
        def run_one(path: str) -> int:
            return subprocess.call(
                [self.bench.program, "run", "-j", "1", "--skip-code", str(SKIP_CODE), path],
                env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

        with stopwatch() as taken:
            codes = self.bench.in_parallel(run_one, self.paths)
        for path, code in zip(self.paths, codes):
            if code not in (*VERDICT_CODES, SKIP_CODE):
                self.bench.problems.append(f"in a process of its own, {path} exited with {code}")
        return taken

    def measure(self, name: str) -> Time:
        is_cold = name == "smoke" or name.endswith("-cold")
        environment = (self.bench.cold_environment(self.driver) if is_cold
                       else self.warm_environment())
        if name == "smoke":
            return self.one_run(name, environment, "--tag", "smoke", str(CASES))
        if name == "ctest":
            return self.ctest(environment)
        if name.startswith("processes"):
            return self.processes(environment)
        self.filled = environment
        return self.one_run(name, environment, *self.paths)

    def time(self, name: str) -> Time:
        if name not in self.times:
            self.times[name] = self.measure(name)
        return self.times[name]


def run(bench: Bench, sections: List[str]) -> None:
    if not sections:
        return
    suite = Suite(bench)
    bench.table(f"The bundled suite, {len(suite.names)} cases", "Run", "Seconds",
                "Against one `clconform run`")
    baselines = [SECTIONS[name][1] for name in sections]
    for name, (title, baseline) in SECTIONS.items():
        if name in sections or name in baselines:
            with bench.section(name):
                seconds = suite.time(name).wall
                bench.row(title, f"{seconds:.1f}",
                          f"{seconds / suite.time(baseline).wall:.2f}×" if baseline else "")
