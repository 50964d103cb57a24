"""What the runner itself costs, on cases made for the purpose."""

import os
import re
import statistics
import struct
import subprocess
import time
from array import array
from pathlib import Path
from typing import Callable, Dict, List, Tuple, Union

from bench import REPOSITORY, Bench, BenchmarkError, Command

MIB = 1 << 20
SAMPLE_DIVISOR = 20
PERIOD = 1000  # of the large goldens, so that they are quick to write

ADD_KERNEL = """kernel void add(global const int *in, global int *out, int n)
{
    out[get_global_id(0)] = in[get_global_id(0)] + n;
}
"""
ADD_MANIFEST = """global: 4
args:
  in: {buffer: int, values: [1, 2, 3, 4]}
  out: {buffer: int, count: 4}
  n: {scalar: int, value: 10}
"""

Row = Tuple[str, str, str]  # the work, its figure and the goal


def write_case(directory: Path, manifest: str, kernel: str, golden: str,
               content: Union[str, bytes], repeats: int = 1) -> Path:
    """In pieces, since our own peak memory would count as that of the processes we start."""
    (directory / "expected").mkdir(parents=True, exist_ok=True)
    (directory / "case.yaml").write_text(manifest)
    (directory / "kernel.cl").write_text(kernel)
    with open(directory / "expected" / golden, "wb") as file:
        file.writelines([content.encode() if isinstance(content, str) else content] * repeats)
    return directory


class Costs:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.pocl = bench.cold_environment(bench.find_driver("pocl-3.1"))
        self.host = self.compile("minimal_host", "-lOpenCL")
        self.read_and_compare = self.compile("read_and_compare")
        self.driver_clock = self.compile("driver_clock", "-shared", "-fPIC", "-ldl")

    def compile(self, name: str, *options: str) -> Path:
        program = self.bench.scratch / name
        self.bench.execute("cc", ["cc", "-O2", "-D_GNU_SOURCE", "-o", program,
                                  Path(__file__).with_name(f"{name}.c"), *options])
        return program

    def scaled(self, count: int) -> int:
        return count // SAMPLE_DIVISOR if self.bench.sample else count

    def small_cases(self, count: int) -> List[Path]:
        """In directories of 100, so that any multiple of that is a short command line."""
        groups = [self.bench.scratch / f"many/cases/{i:03}" for i in range(count // 100)]
        for group in groups:
            for i in range(0 if group.exists() else 100):
                write_case(group / str(i), ADD_MANIFEST, ADD_KERNEL, "out.txt", "11\n12\n13\n14\n")
        return groups

    def runner_seconds(self, *paths: Path) -> float:
        """Start to exit, less the time inside OpenCL calls. The first run warms the cache."""
        counter = self.bench.scratch / "driver-nanoseconds"
        environment = {**self.pocl, "LD_PRELOAD": str(self.driver_clock),
                       "DRIVER_CLOCK_FILE": str(counter)}
        seconds = []
        for _ in range(4):
            counter.write_bytes(bytes(8))
            taken = self.bench.execute("cost", [self.bench.program, "run", "-j1", *paths],
                                       environment)
            seconds.append(taken.wall - struct.unpack("q", counter.read_bytes())[0] / 1e9)
        return float(statistics.median(seconds[1:]))

    def peak_memory(self, command: Command, environment: Dict[str, str]) -> Tuple[float, float]:
        """In MiB: of the supervisor, and of the largest of all the processes."""
        process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        supervisor = 0
        while True:
            own = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            supervisor = int(own[1]) if own else supervisor
            ended, status, usage = os.wait4(process.pid, os.WNOHANG)
            if ended:
                process.returncode = status
                if status:
                    raise BenchmarkError("the run did not pass")
                return supervisor / 1024, usage.ru_maxrss / 1024
            time.sleep(0.02)

    def median_seconds(self, repeats: int, *commands: Command) -> List[float]:
        """They take turns, so that a slow moment hits all of them. The first turn warms up."""
        turns = [[self.bench.execute("cost", command, self.pocl).wall for command in commands]
                 for _ in range(1 + repeats)]
        return [statistics.median(times) for times in zip(*turns[1:])]


def one_case(costs: Costs) -> List[Row]:
    case = REPOSITORY / "cases/basic/vector-add-10"
    ours, host = costs.median_seconds(costs.scaled(40), [costs.bench.program, "run", case],
                                      [costs.host])
    return [("One warm case, start to exit",
             f"{ours * 1e3:.0f} ms, {ours / host:.2f}× a minimal host's {host * 1e3:.0f} ms",
             "1.5×")]


def per_case(costs: Costs) -> List[Row]:
    group, = costs.small_cases(100)
    seconds = (costs.runner_seconds(group) - costs.runner_seconds(group / "0")) / 99
    return [("Runner time for each further case", f"{seconds * 1e3:.2f} ms", "1 ms")]


def check(costs: Costs) -> List[Row]:
    count = costs.scaled(20000)
    whole, half = costs.median_seconds(
        3, [costs.bench.program, "check", *costs.small_cases(count)],
        [costs.bench.program, "check", *costs.small_cases(count // 2)])
    return [(f"`check` of {count:,} cases", f"{whole:.2f} s; half as many, {half:.2f} s",
             "2 s, linear")]


def large_buffer(costs: Costs) -> List[Row]:
    size = costs.scaled(256)
    count = size * MIB // 4
    case = write_case(
        costs.bench.scratch / "large", f"global: {count}\nargs: {{out: {{buffer: uint}}}}\n",
        "kernel void k(global uint *out) { out[get_global_id(0)] = get_global_id(0) % 1024; }",
        "out.bin", array("I", range(1024)).tobytes(), count // 1024)
    ours = costs.runner_seconds(case)
    floor = statistics.median(
        float(subprocess.check_output([costs.read_and_compare, case / "expected/out.bin"]))
        for _ in range(3))
    _, peak = costs.peak_memory([costs.bench.program, "run", case], costs.pocl)
    return [(f"A {size} MiB buffer against a `.bin` golden",
             f"{ours:.2f} s, {ours / floor:.1f}× the {floor:.2f} s of reading and `memcmp`", "2×"),
            ("Its peak memory, the driver's included",
             f"{peak:,.0f} MiB, {peak / size:.1f}× the buffer", "4×")]


def floats_one_ulp_off(costs: Costs, count: int, golden: str, period: Union[str, bytes]) -> str:
    """No value equals its golden, so each has its error measured."""
    case = write_case(
        costs.bench.scratch / golden,
        f"global: {count}\nargs: {{out: {{buffer: float, ulp: 2}}}}\n",
        "kernel void k(global float *out) { size_t i = get_global_id(0);\n"
        f"    out[i] = as_float(as_int(1.0f + (i % {PERIOD} + 1) / 1024.0f) + 1); }}",
        golden, period, count // PERIOD)
    return f"{costs.runner_seconds(case):.2f} s"


def tolerances(costs: Costs) -> List[Row]:
    values = [1 + (i + 1) / 1024 for i in range(PERIOD)]
    floats, lines = costs.scaled(10_000_000), costs.scaled(1_000_000)
    return [(f"{floats:,} floats with a ULP bound",
             floats_one_ulp_off(costs, floats, "out.bin", array("f", values).tobytes()), "1 s"),
            (f"A text golden of {lines:,} lines, with a ULP bound",
             floats_one_ulp_off(costs, lines, "out.txt", "".join(f"{v}\n" for v in values)), "1 s")]


def printed(costs: Costs) -> List[Row]:
    count = costs.scaled(100_000)
    case = write_case(costs.bench.scratch / "printed", f"global: {count}\n",
                      'kernel void k(void) { printf("item %d\\n", (int)get_global_id(0)); }',
                      "stdout.txt", "".join(f"item {i}\n" for i in reversed(range(count))))
    return [(f"{count:,} unordered printf lines", f"{costs.runner_seconds(case):.2f} s", "1 s")]


def many_cases(costs: Costs) -> List[Row]:
    bench, count = costs.bench, costs.scaled(10000)
    supervisor, worker = costs.peak_memory(
        [bench.program, "run", "-j", str(bench.jobs), *costs.small_cases(count)],
        bench.cold_environment(bench.find_driver("oclgrind")))
    return [(f"{count:,} cases in one run, on Oclgrind",
             f"supervisor {supervisor:.0f} MiB; largest worker {worker:.0f} MiB",
             "supervisor 100 MB")]


SECTIONS: Dict[str, Callable[[Costs], List[Row]]] = {
    "one-case": one_case, "per-case": per_case, "check": check, "large-buffer": large_buffer,
    "tolerances": tolerances, "printf": printed, "many-cases": many_cases,
}


def run(bench: Bench, sections: List[str]) -> None:
    if not sections:
        return
    costs = Costs(bench)
    bench.table("The runner's own cost", "Work", "Measured", "Goal: at most")
    for name in sections:
        with bench.section(name):
            for row in SECTIONS[name](costs):
                bench.row(*row)
