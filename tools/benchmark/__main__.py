"""Times clconform, and prints Markdown tables. docs/performance.md gives the method."""

import argparse
import os
import platform
import re
import sys
import tempfile
from pathlib import Path
from typing import List

import against_piglit
import bundled_suite
import own_cost
from bench import REPOSITORY, Bench, BenchmarkError

GROUPS = {
    "piglit": list(against_piglit.SECTIONS),
    "cost": list(own_cost.SECTIONS),
    "suite": list(bundled_suite.SECTIONS),
}
SECTIONS = [section for group in GROUPS.values() for section in group]


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def absolute(text: str) -> Path:
    return Path(text).resolve()


def parse_options() -> argparse.Namespace:
    groups = "\n".join(f"  {name}: {' '.join(members)}" for name, members in GROUPS.items())
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__,
                                     epilog=f"groups and their sections:\n{groups}",
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--only", action="append", choices=[*GROUPS, *SECTIONS], metavar="NAME",
        help="run only this section or group; repeatable")
    add("--skip", action="append", choices=[*GROUPS, *SECTIONS], metavar="NAME", default=[],
        help="leave out this section or group; repeatable")
    add("--sample", type=positive, metavar="N",
        help="take N evenly spaced files or cases, and shrink the cost sections' work")
    add("-j", "--jobs", type=positive, default=len(os.sched_getaffinity(0)), metavar="N",
        help="for both sides of each comparison (default: the cores)")
    add("--drivers", type=absolute, metavar="DIR",
        help="the directory of scripts/install-drivers; without it there is no Intel row")
    add("--driver", metavar="FILE",
        help="the .icd file or library for the suite sections (default: PoCL)")
    add("--program", type=absolute, default=REPOSITORY / "build/clconform", metavar="FILE",
        help="the clconform to time; for ctest, one in a build directory")
    add("--piglit-dir", type=absolute, metavar="DIR",
        default=next(Path("/usr/lib").glob("*/piglit"), Path("/usr/lib/piglit")),
        help="piglit's installation")
    add("--out", type=absolute, default=REPOSITORY / "build/benchmark", metavar="DIR",
        help="where the tables, the verdicts and the logs go (default: build/benchmark)")
    return parser.parse_args()


def expand(names: List[str]) -> List[str]:
    return [section for name in names for section in GROUPS.get(name, [name])]


def describe_machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, "
            f"load average {os.getloadavg()[0]:.1f} at the start")


def main() -> int:
    options = parse_options()
    chosen = set(expand(options.only or SECTIONS)) - set(expand(options.skip))
    with tempfile.TemporaryDirectory(prefix="clconform-benchmark-") as scratch:
        bench = Bench(options, Path(scratch))
        bench.say(f"{describe_machine()}; {bench.jobs} jobs"
                  + (f"; a sample of {bench.sample}." if bench.sample else "."))
        for module in (against_piglit, own_cost, bundled_suite):
            try:
                module.run(bench, [section for section in module.SECTIONS if section in chosen])
            except (BenchmarkError, OSError) as error:
                bench.problems.append(str(error))
    for problem in bench.problems:
        bench.say(f"\nProblem: {problem}")
    return 1 if bench.problems else 0


if __name__ == "__main__":
    sys.exit(main())
