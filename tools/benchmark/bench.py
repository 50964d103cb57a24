"""What the sections share: the options, a driver's environment, a stopwatch and the tables."""

import argparse
import json
import os
import resource
import shlex
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Dict, Iterator, List, Optional, Sequence, TypeVar, Union

REPOSITORY = Path(__file__).resolve().parents[2]
SYSTEM_DRIVERS = {"pocl-3.1": "/etc/OpenCL/vendors/pocl.icd",
                  "oclgrind": "/usr/lib/oclgrind/liboclgrind-rt-icd.so"}

Item = TypeVar("Item")
Value = TypeVar("Value")
Command = Sequence[Union[str, Path]]
Environment = Dict[str, str]


class BenchmarkError(Exception):
    """A figure would not mean what its row says."""


@dataclass
class Time:
    wall: float = 0
    cpu: float = 0  # of all child processes that have been waited for


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@contextmanager
def stopwatch() -> Iterator[Time]:
    taken = Time()
    cpu, wall = children_cpu(), time.perf_counter()
    yield taken
    taken.wall, taken.cpu = time.perf_counter() - wall, children_cpu() - cpu


def evenly_spaced(items: List[Item], count: Optional[int]) -> List[Item]:
    if not count or count >= len(items):
        return items
    return [items[(2 * i + 1) * len(items) // (2 * count)] for i in range(count)]


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.program: Path = options.program
        self.jobs: int = options.jobs
        self.sample: Optional[int] = options.sample
        self.drivers: Optional[Path] = options.drivers
        self.suite_driver: Optional[str] = options.driver
        self.piglit: Path = options.piglit_dir
        self.out: Path = options.out
        self.scratch = scratch
        self.problems: List[str] = []
        self.driver_builds: Dict[str, List[str]] = {}
        self.out.mkdir(parents=True, exist_ok=True)
        (self.out / "tables.md").write_text("")

    def say(self, line: str) -> None:
        print(line, flush=True)
        with open(self.out / "tables.md", "a") as tables:
            print(line, file=tables)

    def row(self, *cells: str) -> None:
        self.say("| " + " | ".join(cells) + " |")

    def table(self, title: str, *headings: str) -> None:
        self.say(f"\n### {title}\n")
        self.row(*headings)
        self.say("|---" * len(headings) + "|")

    @contextmanager
    def section(self, name: str) -> Iterator[None]:
        """One that goes wrong must not cost the others."""
        try:
            yield
        except (BenchmarkError, OSError) as error:
            self.problems.append(f"{name}: {error}")

    def find_driver(self, name: str) -> str:
        driver = str(self.drivers / f"{name}.icd") if self.drivers else SYSTEM_DRIVERS.get(name)
        if not driver:
            raise BenchmarkError("run scripts/install-drivers, and give --drivers its directory")
        return driver

    def cold_environment(self, driver: str) -> Environment:
        """Only this driver, with an empty cache that stays for whoever uses the environment."""
        home = Path(tempfile.mkdtemp(dir=self.scratch))
        library = os.path.abspath(driver) if "/" in driver else driver
        (home / "vendors").mkdir()
        (home / "vendors/driver.icd").write_text(
            Path(driver).read_text() if driver.endswith(".icd") else library + "\n")
        unwanted = ("OCL_ICD_FILENAMES", "POCL_CACHE_DIR")
        return {**{name: value for name, value in os.environ.items() if name not in unwanted},
                "OCL_ICD_VENDORS": f"{home}/vendors/", "XDG_CACHE_HOME": f"{home}/cache"}

    def execute(self, log: str, command: Command, environment: Optional[Environment] = None,
                cwd: Optional[Path] = None, allowed: Sequence[int] = (0,)) -> Time:
        with open(self.out / f"{log}.log", "w") as output, stopwatch() as taken:
            code = subprocess.call(command, env=environment, cwd=cwd, stdin=subprocess.DEVNULL,
                                   stdout=output, stderr=subprocess.STDOUT)
        if code not in allowed:
            words = shlex.join(str(word) for word in command[:3])
            raise BenchmarkError(f"{words} exited with {code}; see {output.name}")
        return taken

    def expect_same_cache(self, report: Path, environment: Environment) -> None:
        """clconform starts a new cache when a library changes, even by gaining a hard link."""
        builds = [device["fingerprint"] for device in json.loads(report.read_text())["devices"]]
        if self.driver_builds.setdefault(environment["XDG_CACHE_HOME"], builds) != builds:
            self.problems.append(f"{report.stem}: a library changed, so the cache was not warm")

    def in_parallel(self, work: Callable[[Item], Value], items: List[Item]) -> List[Value]:
        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(work, items))
