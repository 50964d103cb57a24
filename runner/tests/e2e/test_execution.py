"""What a worker checks and carries out, with kernels that are wrong on purpose."""

from faults import fault, faults
from harness import ADD_KERNEL, ADD_MANIFEST, POCL, QuickTest

# Stores `value` at out[to] and in[into]; an index of 99 stores nothing.
STORE_KERNEL = """\
kernel void store(global int *in, global int *out, int to, int into, int value)
{
    if (to != 99)
        out[to] = value;
    if (into != 99)
        in[into] = value;
}
"""
BUILD = "{build: {source: kernel.cl}}"
PRINT_KERNEL = 'kernel void say(void) { printf("%d\\n", N); }'


class StoreTest(QuickTest):
    def store(self, name: str, to: int = 0, into: int = 99, value: int = 7, out: str = "") -> None:
        self.case(name, f"""\
            args:
              in: {{buffer: int, values: [1, 2]}}
              out: {{buffer: int, count: 1, {out or f'expect: [{value}]'}}}
              to: {{scalar: int, value: {to}}}
              into: {{scalar: int, value: {into}}}
              value: {{scalar: int, value: {value}}}
            """, STORE_KERNEL)


class Buffers(StoreTest):
    def test_no_golden_is_met_by_poison(self) -> None:
        values = [0, -1, 0xCDCDCDCD - 2**32, 0x5A5A5A5A]
        for value in values:
            self.store(f"written{value}", value=value)
            self.store(f"unwritten{value}", to=99, value=value)
        outcome = self.run_cases()
        for value in values:
            self.assert_result(outcome, f"written{value}", "pass")
            self.assert_result(outcome, f"unwritten{value}", "fail", "never written")

    def test_inputs_must_not_change(self) -> None:
        self.store("changes", into=1)
        self.assert_result(self.run_cases(), "changes", "fail", "in[1]", "expected 2   got 7")

    def test_oclgrind_reports_fail_the_case(self) -> None:
        self.store("a-write", to=1, out="expect: ignore")
        self.case("b-read", "args: {x: {buffer: int, values: [1], expect: ignore}}",
                  "kernel void k(global int *x) { x[0] = x[5]; }")
        self.case("c-race", "global: 2\nenv: {OCLGRIND_DATA_RACES: 1}\n"
                  "args: {x: {buffer: int, values: [1], expect: ignore}}",
                  "kernel void k(global int *x) { x[0] = get_global_id(0); }")
        self.store("d-sound")
        silencing = {"OCLGRIND_LOG": str(self.root / "elsewhere"), "OCLGRIND_MAX_ERRORS": "0"}
        outcome = self.run_cases("-j", "1", env=silencing)
        self.assert_result(outcome, "a-write", "fail", "Oclgrind reports: Invalid write of size 4")
        self.assert_result(outcome, "b-read", "fail", "Invalid read")
        self.assert_result(outcome, "c-race", "fail", "data race")
        self.assert_result(outcome, "d-sound", "pass")


class GuardZones(StoreTest):
    driver = POCL

    def test_writes_around_a_buffer_fail(self) -> None:
        places = {"just-after": 1, "just-before": -1, "far-after": 1024, "far-before": -1024}
        for name, index in places.items():
            self.store(name, to=index, value=0, out="expect: ignore")
        self.store("inside")
        outcome = self.run_cases("-j", "1")
        self.assert_result(outcome, "inside", "pass")
        for name, index in places.items():
            self.assert_result(outcome, name, "fail", "out of bounds", f"4 bytes at out[{index}]")


class Signatures(QuickTest):
    def test_a_manifest_that_contradicts_the_kernel_is_an_error(self) -> None:
        first = "  in: {buffer: int, values: [1, 2, 3, 4]}\n"
        second = "  n: {scalar: int, value: 10}\n"
        wrong = {"type": ADD_MANIFEST.replace("scalar: int", "scalar: float"),
                 "element": ADD_MANIFEST.replace("in: {buffer: int", "in: {buffer: uint"),
                 "kind": ADD_MANIFEST.replace(second, "  n: {buffer: int, values: [1]}\n"),
                 "space": ADD_MANIFEST.replace(first, "  in: {local: int, count: 4}\n"),
                 "too-few": ADD_MANIFEST.replace(second, ""),
                 "too-many": ADD_MANIFEST + second.replace("n:", "m:"),
                 "order": ADD_MANIFEST.replace(first, "").replace(second, first + second)}
        for name, manifest in wrong.items():
            self.case(name, manifest)
        self.case("other-names", ADD_MANIFEST.replace("  n:", "  step:"))
        outcome = self.run_cases()
        self.assert_exit(outcome, 2)
        self.assert_result(outcome, "other-names", "pass")
        for name in wrong:
            self.assert_result(outcome, name, "error", f"cases/{name}/case.yaml:",
                               "kernel void add(global int* in, global int* out, int n)")

    def test_the_kernel_must_be_named_well(self) -> None:
        self.case("misspelt", ADD_MANIFEST + "kernel: sum\n")
        self.case("two", ADD_MANIFEST, ADD_KERNEL + "kernel void more(void) {}")
        outcome = self.run_cases()
        self.assert_result(outcome, "misspelt", "error", "no kernel 'sum'", "add")
        self.assert_result(outcome, "two", "error", "must name the one")


class NegativeTests(QuickTest):
    def test_they_pass_only_on_the_refusal_that_they_name(self) -> None:
        broken = "kernel void k(void) { undeclared = 1; }"
        self.case("refused", "fails: true", broken)
        self.case("refused-so", "fails: use of undeclared", broken)
        self.case("refused-otherwise", "fails: division by zero", broken)
        self.case("accepted", "fails: true", "kernel void k(void) {}")
        self.case("not-meant", "{}", broken)
        launch = "global: 4\nlocal: %d\nerror: %s"
        for name, values in {"error": (3, "CL_INVALID_WORK_GROUP_SIZE"),
                             "other-error": (3, "CL_INVALID_VALUE"),
                             "no-error": (2, "CL_INVALID_WORK_GROUP_SIZE")}.items():
            self.case(name, launch % values, "kernel void k(void) {}")
        outcome = self.run_cases()
        for name in "refused", "refused-so", "error":
            self.assert_result(outcome, name, "pass")
        self.assert_result(outcome, "refused-otherwise", "fail", "does not match")
        self.assert_result(outcome, "accepted", "fail", "must be refused")
        self.assert_result(outcome, "not-meant", "fail", "cases/not-meant/kernel.cl:1:")
        self.assert_result(outcome, "other-error", "fail", ", not CL_INVALID_VALUE")
        self.assert_result(outcome, "no-error", "fail", "the launch succeeded")

    def test_a_crash_or_another_error_is_no_refusal(self) -> None:
        self.case("negative", "fails: true", "not OpenCL C")
        for name, status in ("crash", "crash"), ("error", "fail"):
            outcome = self.run_cases(env=faults(fault(name, at="build")))
            self.assert_result(outcome, "negative", status)


class Restart(QuickTest):
    def setUp(self) -> None:
        super().setUp()
        rounds = [f"{{copy: {{from: {n}.h, to: n.h}}}}, {BUILD}, {{launch: {{kernel: say}}}}"
                  for n in (1, 2)]
        self.case("twice", f"steps: [{rounds[0]}, {{restart: {{}}}}, {rounds[1]}]",
                  '#include "n.h"\n' + PRINT_KERNEL)
        for n in 1, 2:
            self.write(f"cases/twice/{n}.h", f"#define N {n}\n")
        self.write("cases/twice/expected/stdout.txt", "1\n2\n")

    def test_it_leaves_the_process_but_keeps_the_disk_cache(self) -> None:
        self.assert_exit(self.run_cases("--cold", env=faults(fault("stale-include"))), 0)
        outcome = self.run_cases("--cold", env=faults(fault("stale-include", disk=1)))
        self.assert_result(outcome, "twice", "fail", "- 2", "+ 1")

    def test_what_came_before_it_still_counts(self) -> None:
        self.write("cases/twice/1.h", "#define N 5\n")
        self.assert_result(self.run_cases(), "twice", "fail", "+ 5")


class Settings(QuickTest):
    def printing_case(self, name: str, manifest: str, text: str) -> None:
        self.case(name, manifest, "#ifndef N\n#define N 0\n#endif\n" + PRINT_KERNEL)
        self.write(f"cases/{name}/expected/stdout.txt", text + "\n")

    def test_env_reaches_the_driver_for_that_case_alone(self) -> None:
        self.printing_case("a", "{}", "0")
        self.printing_case("b", "env: {OCLGRIND_BUILD_OPTIONS: -DN=3}", "3")
        self.printing_case("c", "{}", "0")
        self.assert_exit(self.run_cases("-j", "1"), 0)

    def test_options_are_added_and_shown_in_the_rerun_command(self) -> None:
        self.printing_case("sum", "options: -DA=1", "3")
        self.assert_exit(self.run_cases("--options", "-DN=A+B", "--options=-DB=2"), 0)
        outcome = self.run_cases("--options", "-DN=A+B -DB=5")
        self.assert_result(outcome, "sum", "fail", "+ 6")
        self.assertIn("--options '-DN=A+B -DB=5'", outcome.result("sum")["rerun"])

    def test_a_header_in_the_working_directory_is_not_found(self) -> None:
        self.write("here.h", "")
        self.case("add", ADD_MANIFEST, '#include "here.h"\n' + ADD_KERNEL)
        self.assert_result(self.run_cases(), "add", "fail", "'here.h' file not found")
        self.write("fixtures/here.h", "")
        self.assert_exit(self.run_cases(), 0)

    def test_requirements_skip_with_their_reason(self) -> None:
        lacking = {"requires: {extensions: [cl_khr_fp6]}": "cl_khr_fp6",
                   "requires: {features: [__opencl_c_none]}": "__opencl_c_none",
                   "requires: {opencl_c: '3.0'}": "OpenCL C 3.0",
                   "requires: {opencl: '2.0'}": "OpenCL 2.0",
                   "requires: {limits: {max_work_group_size: 5000}}": "max_work_group_size of 5000",
                   "options: -cl-std=CL3.0": "OpenCL C 3.0"}
        for index, line in enumerate(lacking):
            self.case(f"lacks{index}", ADD_MANIFEST + line)
        self.case("has", ADD_MANIFEST + "requires: {extensions: [cl_khr_fp64], opencl_c: '1.2'}")
        self.case("local-size", "global: 8192\nlocal: 8192", "kernel void k(void) {}")
        self.case("local-memory", "args: {x: {local: int, count: 10000000}}",
                  "kernel void k(local int *x) {}")
        outcome = self.run_cases(env=faults(
            fault("device-info", query=0x102F, text="OpenCL 1.2 "),
            fault("device-info", query=0x103D, text="OpenCL C 1.2 ")))
        self.assert_exit(outcome, 0)
        self.assert_result(outcome, "has", "pass")
        for index, reason in enumerate(lacking.values()):
            self.assert_result(outcome, f"lacks{index}", "skip", f"needs {reason}")
        self.assert_result(outcome, "local-size", "skip", "8192")
        self.assert_result(outcome, "local-memory", "skip", "local_mem_size")
