"""Warm workers, confirmation in a fresh one, flakes, --repeat and --fail-fast."""

from faults import driver_version, fault, faults
from harness import ADD_MANIFEST, QuickTest


class Attempts(QuickTest):
    def counting(self, call: str) -> str:
        """A rule that never strikes, but counts the calls."""
        return fault("say", at=call, counter=self.root / call, turn=0)

    def count(self, call: str) -> int:
        return (self.root / call).stat().st_size

    def only_on_turn(self, name: str, turn: int = 1, **keys: object) -> str:
        return fault(name, counter=self.root / "turns", turn=turn, **keys)

    def test_one_warm_worker_runs_every_case_once(self) -> None:
        for name in "abc":
            self.case(name)
        env = faults(self.counting("load"), self.counting("launch"))
        self.assert_exit(self.run_cases("-j", "1", env=env), 0)
        self.assertEqual((self.count("load"), self.count("launch")), (1, 3))

    def test_a_failure_is_confirmed_in_a_fresh_worker(self) -> None:
        self.case("add")
        env = faults(self.counting("load"), self.counting("launch"), fault("no-launch"))
        outcome = self.run_cases(env=env)
        self.assert_result(outcome, "add", "fail")
        self.assertFalse(outcome.result("add")["flaky"])
        self.assertEqual((self.count("load"), self.count("launch")), (2, 2))

    def test_a_fault_only_in_a_used_worker_names_what_ran_before(self) -> None:
        self.case("first")
        self.case("second")
        for name, status in ("no-launch", "fail"), ("crash", "crash"):
            outcome = self.run_cases("-j", "1", env=faults(fault(name, used=1)))
            self.assert_exit(outcome, 1, "FLAKY  second")
            self.assert_result(outcome, "second", "pass", f"gave {status} in a used worker")
            self.assertEqual(outcome.result("second")["details"]["ran_before"], ["first"])

    def test_a_fault_on_the_first_attempt_is_a_flake(self) -> None:
        self.case("add")
        outcome = self.run_cases(env=faults(self.only_on_turn("no-launch")))
        self.assert_exit(outcome, 1, "FLAKY  add")
        self.assert_result(outcome, "add", "fail", "2 attempts had 2 different outcomes")
        self.assertEqual([a["status"] for a in outcome.result("add")["details"]["attempts"]],
                         ["fail", "pass"])

    def test_repeat_finds_a_late_flake(self) -> None:
        self.case("add")
        outcome = self.run_cases("--repeat", "5", env=faults(self.only_on_turn("no-launch", 4)))
        self.assert_exit(outcome, 1, "FLAKY  add", "5 attempts")
        self.assertEqual(len(outcome.results), 1)

    def test_repeat_runs_a_sound_case_that_often(self) -> None:
        self.case("add")
        self.assert_exit(self.run_cases("--repeat", "4", env=faults(self.counting("launch"))), 0)
        self.assertEqual(self.count("launch"), 4)
        self.assert_exit(self.run_cases("--repeat", "0"), 2, "--repeat")

    def test_fail_fast_stops_at_the_first_confirmed_failure(self) -> None:
        self.case("a")
        self.case("b", ADD_MANIFEST.replace("14]", "15]"))
        self.case("c")
        outcome = self.run_cases("-j", "1", "--fail-fast")
        self.assert_exit(outcome, 1)
        self.assertEqual(outcome.statuses, {"a": "pass", "b": "fail"})

    def test_fail_fast_does_not_wait_for_a_busy_worker(self) -> None:
        mark = self.marked_case("hangs", ADD_MANIFEST + "timeout: 3600\n")
        self.case("wrong", ADD_MANIFEST.replace("14]", "15]"))
        outcome = self.run_cases("-j", "2", "--fail-fast", env=faults(fault("hang", source=mark)))
        self.assert_exit(outcome, 1)
        self.assertEqual(outcome.statuses, {"wrong": "fail"})

    def test_a_worker_that_leaks_is_replaced(self) -> None:
        self.case("a")
        mark = self.marked_case("b")
        self.case("c")
        env = faults(self.counting("load"), fault("leak", source=mark, mib=1100))
        self.assert_exit(self.run_cases("-j", "1", env=env), 0)
        self.assertEqual(self.count("load"), 2)

    def test_a_replacement_worker_that_cannot_load_costs_one_attempt(self) -> None:
        self.case("a", ADD_MANIFEST + "env: {OWN: worker}\n")
        self.case("b")
        outcome = self.run_cases("-j", "1", env=faults(self.only_on_turn("crash", 2, at="load")))
        self.assert_exit(outcome, 1)
        self.assert_result(outcome, "a", "crash", "(phase: load)", "outcome 2: pass")
        self.assert_result(outcome, "b", "pass")

    def test_a_large_order_for_a_worker_that_never_reads(self) -> None:
        self.case("add", ADD_MANIFEST + "env: {CLCONFORM_FAULTS: %s}\n" % fault("hang", at="load"))
        options = ["--options", "-DX=" + "1" * 100_000] * 6
        outcome = self.run_cases("--timeout", "3", *options, env=faults())
        self.assert_result(outcome, "add", "timeout", "(phase: load)")

    def test_a_device_that_vanishes_during_the_run(self) -> None:
        rule = fault("error", at="clGetDeviceIDs", code=-1)
        self.case("add", ADD_MANIFEST + f"env: {{CLCONFORM_FAULTS: {rule}}}\n")
        self.assert_result(self.run_cases(env=faults()), "add", "fail", "no longer offers")

    def test_a_driver_that_changes_during_the_run(self) -> None:
        mark = self.marked_case("a")
        self.case("b")
        # Each rule strikes once: when the first worker asks for the size, then for the text.
        first = [f"{driver_version('1.0')} counter={self.root / name}" for name in ("size", "text")]
        outcome = self.run_cases("-j", "1", env=faults(*first, fault("crash", source=mark)))
        self.assertEqual(outcome.report["devices"][0]["driver_version"], "1.0")
        self.assert_result(outcome, "b", "fail", "no longer offers this device")
