"""piglit's program tests under both runners: their times, and where their verdicts differ."""

import json
import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Dict, List, Optional, Tuple

from bench import Bench, BenchmarkError, Environment, Time, evenly_spaced, stopwatch

# Title, driver, and the ratio to reach.
SECTIONS = {
    "pocl-cold": ("PoCL 3.1, cold cache", "pocl-3.1", "2.3×"),
    "pocl-warm": ("PoCL 3.1, warm cache", "pocl-3.1", "4×"),
    "intel": ("Intel CPU", "intel", "3×"),
    "oclgrind": ("Oclgrind", "oclgrind", "8×"),
}
WORST_FIRST = ("error", "timeout", "crash", "fail", "pass", "skip")
PEER_SECONDS = 300

Verdicts = Dict[str, str]


@dataclass
class Side:
    time: Time
    verdicts: Verdicts


def find_files(bench: Bench) -> List[str]:
    files = sorted(str(path.relative_to(bench.piglit))
                   for directory in ("tests/cl/program", "generated_tests/cl")
                   for path in (bench.piglit / directory).rglob("*")
                   if path.suffix in (".cl", ".program_test"))
    if not files:
        raise BenchmarkError(f"piglit's program tests are not under {bench.piglit}")
    return evenly_spaced(files, bench.sample)


def run_peer(bench: Bench, files: List[str], environment: Environment) -> Side:
    def verdict(file: str) -> str:
        try:
            done = subprocess.run([bench.piglit / "bin/cl-program-tester", file], env=environment,
                                  cwd=bench.piglit, stdin=subprocess.DEVNULL, capture_output=True,
                                  timeout=PEER_SECONDS, check=False)
        except subprocess.TimeoutExpired:
            return "timeout"
        said = re.search(rb'PIGLIT: {"result": "(\w+)"', done.stdout)
        return said[1].decode() if said and done.returncode >= 0 else "crash"

    with stopwatch() as taken:
        verdicts = bench.in_parallel(verdict, files)
    return Side(taken, dict(zip(files, verdicts)))


def run_ours(bench: Bench, name: str, files: List[str], environment: Environment) -> Side:
    report = bench.out / f"{name}.json"
    taken = bench.execute(name, [bench.program, "run", "--piglit", "-j", str(bench.jobs), "--json",
                                 report, *files], environment, bench.piglit, allowed=(0, 1))
    bench.expect_same_cache(report, environment)
    verdicts = dict.fromkeys(files, WORST_FIRST[-1])
    for result in json.loads(report.read_text())["results"]:
        file = result["case"]
        verdicts[file] = min(verdicts[file], result["status"], key=WORST_FIRST.index)
    return Side(taken, verdicts)


def explain(driver: str, file: str, peer: str, ours: str) -> Optional[str]:
    for line in Path(__file__).with_name("differences.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            *patterns, reason = line.split(maxsplit=4)
            if all(map(fnmatch, (driver, Path(file).name, peer, ours), patterns)):
                return reason
    return None


def tally(verdicts: Verdicts) -> str:
    return ", ".join(f"{count} {verdict}"
                     for verdict, count in Counter(verdicts.values()).most_common())


def report_verdicts(bench: Bench, outcomes: Dict[str, Tuple[Side, Side]]) -> None:
    bench.table("Verdicts by file", "Driver", "cl-program-tester", "clconform")
    for name, (peer, ours) in outcomes.items():
        bench.row(SECTIONS[name][0], tally(peer.verdicts), tally(ours.verdicts))
    bench.table("Where they differ", "Driver", "File", "cl-program-tester", "clconform", "Why")
    for name, (peer, ours) in outcomes.items():
        title, driver, _ = SECTIONS[name]
        for file, theirs in peer.verdicts.items():
            if theirs != ours.verdicts[file]:
                reason = explain(driver, file, theirs, ours.verdicts[file])
                bench.row(title, Path(file).name, theirs, ours.verdicts[file], reason or "?")
                if not reason:
                    bench.problems.append(f"{name}: differences.txt does not explain {file}")


def save_verdicts(bench: Bench, name: str, peer: Side, ours: Side) -> None:
    lines = [f"{file}\t{verdict}\t{ours.verdicts[file]}\n"
             for file, verdict in peer.verdicts.items()]
    (bench.out / f"{name}.tsv").write_text("file\tcl-program-tester\tclconform\n" + "".join(lines))


def run(bench: Bench, sections: List[str]) -> None:
    if not sections:
        return
    files = find_files(bench)
    caches: Dict[str, Tuple[Environment, Environment]] = {}
    outcomes: Dict[str, Tuple[Side, Side]] = {}

    def run_both(name: str, driver: str) -> Tuple[Side, Side]:
        if driver not in caches:
            library = bench.find_driver(driver)
            caches[driver] = bench.cold_environment(library), bench.cold_environment(library)
        ours = run_ours(bench, name, files, caches[driver][1])
        return run_peer(bench, files, caches[driver][0]), ours

    bench.table(f"Against piglit, on {len(files)} files", "Driver", "cl-program-tester, s",
                "clconform, s", "Ratio", "Goal", "CPU s, each", "CPU ratio")
    for name in sections:
        title, driver, goal = SECTIONS[name]
        with bench.section(name):
            if name == "pocl-warm" and driver not in caches:
                run_both(name, driver)
            peer, ours = outcomes[name] = run_both(name, driver)
            save_verdicts(bench, name, peer, ours)
            bench.row(title, f"{peer.time.wall:.1f}", f"{ours.time.wall:.1f}",
                      f"{peer.time.wall / ours.time.wall:.1f}×", goal,
                      f"{peer.time.cpu:.1f}, {ours.time.cpu:.1f}",
                      f"{peer.time.cpu / ours.time.cpu:.1f}×")
    report_verdicts(bench, outcomes)
