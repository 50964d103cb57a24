"""Each injected fault gives the right status, phase and exit code, and costs only its own case."""

import signal
from typing import Dict, Sequence, Tuple

from faults import PHASE_CALLS, fault, faults
from harness import ADD_MANIFEST, POCL, REPOSITORY, Outcome, QuickTest

REGRESSION = REPOSITORY / "cases/regression"
# A worker loads its driver before it has a case, so a case meets that phase in making the context.
CASE_PHASES = {**PHASE_CALLS, "load": "clCreateContext"}


class FaultTest(QuickTest):
    def run_faults(self, rules: Dict[str, Sequence[str]], manifest: str = ADD_MANIFEST) -> Outcome:
        """Runs a case for each list of rules, between two that no fault touches."""
        lines = []
        for name, own in rules.items():
            mark = self.marked_case(name, manifest)
            lines += [f"{rule} source={mark}" for rule in own]
        self.case("a-sound")
        self.case("z-sound")
        outcome = self.run_cases("-j", "1" if manifest == ADD_MANIFEST else "8", env=faults(*lines))
        self.assert_exit(outcome, 1)
        self.assert_result(outcome, "a-sound", "pass")
        self.assert_result(outcome, "z-sound", "pass")
        self.assertEqual([r["case"] for r in outcome.results if r["flaky"]], [])
        return outcome


class WrongAnswers(FaultTest):
    def test_values(self) -> None:
        outcome = self.run_faults({"output": [fault("flip-bit", buffer=1, byte=8)],
                                   "input": [fault("flip-bit", buffer=0, byte=15)],
                                   "no-launch": [fault("no-launch")],
                                   "no-read": [fault("no-read")]})
        self.assert_result(outcome, "output", "fail", "out: 1 of 4 elements differ", "out[2]",
                           "expected 13   got 12")
        self.assert_result(outcome, "input", "fail", "in[3]", f"got {4 + 2**24}")
        for name in "no-launch", "no-read":
            self.assert_result(outcome, name, "fail", "4 of 4 elements differ", "never written")

    def test_a_fault_can_be_limited_to_one_kernel(self) -> None:
        self.case("add")
        self.case("other", "args: {x: {buffer: int, values: [1]}}",
                  "kernel void other(global int *x) {}")
        outcome = self.run_cases(env=faults(fault("flip-bit", kernel="other")))
        self.assertEqual(outcome.statuses, {"add": "pass", "other": "fail"})

    def test_errors_are_named_with_their_call(self) -> None:
        calls = ["clCreateProgramWithSource", "clBuildProgram", "clCreateKernel", "clCreateBuffer",
                 "clSetKernelArg", "clEnqueueNDRangeKernel", "clFinish", "clEnqueueReadBuffer"]
        outcome = self.run_faults({**{call: [fault("error", at=call, code=-6)] for call in calls},
                                   "unknown": [fault("error", code=-9999)],
                                   "event": [fault("event-status")]})
        for call in calls:
            self.assert_result(outcome, call, "fail", f"{call} gave CL_OUT_OF_HOST_MEMORY")
        self.assert_result(outcome, "unknown", "fail", "-9999")
        self.assert_result(outcome, "event", "fail", "ended abnormally, with status -5")

    def test_success_without_an_object_is_no_pass(self) -> None:
        calls = ["clCreateProgramWithSource", "clCreateKernel", "clCreateBuffer"]
        outcome = self.run_faults({call: [fault("null-object", at=call)] for call in calls})
        for call in calls:
            self.assertIn(outcome.statuses[call], ("fail", "crash"), call)

    def test_a_build_that_only_claims_success_fails(self) -> None:
        self.case("broken", "steps: [{build: {source: kernel.cl}}]", "not OpenCL C")
        outcome = self.run_cases(env=faults(fault("accept-build")))
        self.assert_result(outcome, "broken", "fail", "not CL_BUILD_SUCCESS")

    def test_what_a_driver_says_is_not_printf_output(self) -> None:
        self.case("add")
        talk = faults(fault("say", at="build", fd=1), fault("say", at="launch", fd=2))
        self.assert_exit(self.run_cases(env=talk), 0)
        outcome = self.run_cases(env=faults(fault("say", at="launch", fd=1, text="extra\n")))
        self.assert_result(outcome, "add", "fail", "+ extra")

    def test_printing_past_the_limit_fails(self) -> None:
        outcome = self.run_faults({"flood": [fault("say", fd=1, text="x" * 10_000, times=10_000)]})
        self.assert_result(outcome, "flood", "fail", "more than the limit of 64 MiB")


class RegressionCases(QuickTest):
    def check(self, case: str, rule: str, *fragments: str) -> None:
        command = ("--no-expected", "--cold", REGRESSION / case)
        self.assert_exit(self.run_cases(*command, env=faults()), 0)
        outcome = self.run_cases(*command, env=faults(rule))
        self.assert_exit(outcome, 1)
        self.assert_result(outcome, f"regression/{case}", "fail", *fragments)

    def test_struct_alignment_sees_a_wrong_layout(self) -> None:
        self.check("struct-alignment", fault("struct-layout"), "out[1].val1", "got 7936")

    def test_kernel_cache_include_sees_a_stale_header(self) -> None:
        for disk in 0, 1:
            self.check("kernel-cache-include", fault("stale-include", disk=disk),
                       "- macro of the second header", "+ macro of the first header")

    def test_kernel_cache_include_sees_lost_text(self) -> None:
        self.check("kernel-cache-include", fault("lose-printf"), "- macro of the first header")


class Losses(FaultTest):
    def assert_lost(self, outcome: Outcome, case: str, status: str, phase: str, how: str) -> None:
        self.assert_result(outcome, case, status, how, f"(phase: {phase})")
        self.assertEqual(outcome.result(case)["details"]["phase"], phase)

    def run_phases(self, name: str, manifest: str) -> Outcome:
        """Each case turns its fault on through `env`, so the first worker loads unharmed."""
        for phase, call in CASE_PHASES.items():
            self.case(phase, f"{manifest}env: {{CLCONFORM_FAULTS: {fault(name, at=call)}}}\n")
        self.case("sound")
        outcome = self.run_cases("-j", "8", env=faults())
        self.assert_exit(outcome, 1)
        self.assert_result(outcome, "sound", "pass")
        return outcome

    def test_a_crash_in_each_phase(self) -> None:
        outcome = self.run_phases("crash", ADD_MANIFEST)
        for phase in CASE_PHASES:
            self.assert_lost(outcome, phase, "crash", phase, "crashed (SIGSEGV)")

    def test_a_hang_in_each_phase(self) -> None:
        outcome = self.run_phases("hang", ADD_MANIFEST + "timeout: 3\n")
        for phase in CASE_PHASES:
            self.assert_lost(outcome, phase, "timeout", phase, "hung (timeout after 3 s)")

    def test_other_ways_to_end(self) -> None:
        outcome = self.run_faults({
            "abort": [fault("say", text="last words\n"),
                      fault("crash", signal=signal.SIGABRT.value)],
            "killed": [fault("crash", signal=signal.SIGKILL.value)],
            "exit": [fault("exit", status=0)],
            "late": [fault("crash", at="clReleaseMemObject")],
            "child-holds-on": [fault("child"), fault("crash")]})
        self.assert_lost(outcome, "abort", "crash", "launch", "crashed (SIGABRT)")
        self.assert_result(outcome, "abort", "crash", "last words")
        self.assert_lost(outcome, "killed", "crash", "launch", "was killed (SIGKILL)")
        self.assert_lost(outcome, "exit", "crash", "launch", "exited with status 0")
        self.assert_lost(outcome, "late", "crash", "release", "crashed (SIGSEGV)")
        self.assert_lost(outcome, "child-holds-on", "crash", "launch", "crashed (SIGSEGV)")

    def test_other_ways_to_hang(self) -> None:
        outcome = self.run_faults({
            "stopped": [fault("crash", signal=signal.SIGSTOP.value)],
            "stdout": [fault("endless-printing", fd=1, text="x" * 999 + "\n", times=100)],
            "stderr": [fault("endless-printing", fd=2)],
            "trickle": [fault("endless-printing", fd=3, text="{")],
            "phases": [fault("endless-printing", fd=3, text='{"phase":"launch"}\n')],
        }, ADD_MANIFEST + "timeout: 3\n")
        for name in "stopped", "stdout", "stderr", "trickle", "phases":
            self.assert_lost(outcome, name, "timeout", "launch", "hung")
        self.assertLess(len(outcome.result("stderr")["message"]), 5000)

    def test_a_closed_connection(self) -> None:
        outcome = self.run_faults({"closed": [fault("close-channel"), fault("hang")]})
        self.assert_lost(outcome, "closed", "crash", "launch", "closed the worker's connection")

    def test_garbage_in_the_protocol(self) -> None:
        texts = {"text": "oops\n", "no-line-end": "oops", "half-object": '{"result":',
                 "no-status": '{"result":{}}\n', "second-report": '{"loaded":{}}\n',
                 "empty": "{}\n"}
        outcome = self.run_faults({name: [fault("garbage", text=text)]
                                   for name, text in texts.items()})
        for name in texts:
            self.assert_lost(outcome, name, "crash", "launch", "wrote garbage")


class SharedBuilds(QuickTest):
    """The tests of a piglit file go to a worker together, and share one program."""

    def run_file(self, rule: str) -> Dict[str, Tuple[str, bool]]:
        tests = "".join(f"[test]\nname: {name}\narg_out: 0 buffer int[1] 7\n" for name in "abc")
        self.write("three.cl", f"/*!\n[config]\nkernel_name: k\n{tests}!*/\n"
                   "kernel void k(global int *x) { *x = 7; }\n")
        outcome = self.run_cases("--piglit", "three.cl", env=faults(rule))
        self.assert_exit(outcome, 1)
        return {r["variant"]: (r["status"], r["flaky"]) for r in outcome.results}

    def test_a_crash_in_the_build_ends_them_all(self) -> None:
        self.assertEqual(self.run_file(fault("crash", at="build")),
                         dict.fromkeys("abc", ("crash", False)))

    def test_the_rest_go_on_after_a_crash_in_one(self) -> None:
        self.assertEqual(self.run_file(fault("crash", counter=self.root / "count", turn=2)),
                         {"a": ("pass", False), "b": ("pass", True), "c": ("pass", False)})


class RealFaults(QuickTest):
    """Kernels that go wrong by themselves, on a driver that runs them natively."""

    driver = POCL

    def test_a_wild_write_and_endless_printing(self) -> None:
        kernel = """\
            kernel void k(global volatile int *x, long far)
            {
                x[far] = 1;
                while (x[1])
                    printf("more\\n");
            }
            """
        manifest = ("args:\n  x: {buffer: int, values: [1, %d]}\n"
                    "  far: {scalar: long, value: %d}\n")
        self.case("sound", manifest % (0, 0), kernel)
        self.assert_exit(self.run_cases(), 0)  # and now the compiled kernel is in the cache
        self.case("wild", manifest % (0, 2**58), kernel)
        self.case("endless", manifest % (1, 0) + "timeout: 1\n", kernel)
        outcome = self.run_cases()
        self.assert_exit(outcome, 1)
        self.assertEqual(outcome.statuses, {"sound": "pass", "wild": "crash", "endless": "timeout"})
