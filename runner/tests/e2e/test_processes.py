"""However a run ends, it leaves no process and no scratch file."""

import json
import os
import shlex
import signal
import subprocess
from typing import Any

from faults import fault, faults
from harness import ADD_MANIFEST, POCL, PROGRAM, QuickTest, processes_using


class Signals(QuickTest):
    def start(self, *rules: str, **keys: Any) -> "subprocess.Popen[str]":
        """Starts a run, and returns once its first case has passed and its second has hung."""
        patient = ADD_MANIFEST + "timeout: 3600\n"  # for both, since long cases start first
        self.marked_case("a", patient)
        mark = self.marked_case("b", patient)
        self.mark = self.root / "mark"
        self.mark.unlink(missing_ok=True)
        rules = (*rules, fault("mark", file=self.mark), fault("hang"))
        run = subprocess.Popen(
            [PROGRAM, "run", "-j", "1", "--json", "out.json"], cwd=self.root, text=True,
            env=self.environment(faults(*(f"{rule} source={mark}" for rule in rules))),
            stdout=subprocess.PIPE, start_new_session=True, **keys)
        self.addCleanup(run.__exit__, None, None, None)
        self.addCleanup(run.kill)
        self.wait_until(self.mark.exists, "the second case")
        return run

    def finished(self) -> Any:
        report = json.loads((self.root / "out.json").read_text())
        return {r["case"]: r["status"] for r in report["results"]}

    def test_an_interrupt_reports_what_finished(self) -> None:
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            run = self.start(fault("child", setsid=1),
                             preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))
            os.killpg(run.pid, number)  # as a terminal does
            self.assertIn("interrupted", run.communicate()[0])
            self.assertEqual(run.returncode, 128 + number)
            self.assertEqual(self.finished(), {"a": "pass"})
            self.assertEqual(processes_using(self.scratch), [])
            self.assertEqual(os.listdir(self.scratch), [])

    def test_nohup_is_honoured(self) -> None:
        run = self.start(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
        run.send_signal(signal.SIGHUP)
        os.kill(int(self.mark.read_text()), signal.SIGKILL)
        self.mark.unlink()
        self.wait_until(self.mark.exists, "the second attempt")
        run.terminate()
        self.assertEqual(run.wait(), 128 + signal.SIGTERM)

    def test_kill_9_ends_workers_and_their_children_and_the_next_run_sweeps(self) -> None:
        run = self.start(fault("child"))
        self.assertEqual(len(processes_using(self.scratch)), 3)
        run.kill()
        self.wait_until(lambda: not processes_using(self.scratch), "every process to end")
        self.assertEqual(len(os.listdir(self.scratch)), 1)
        self.assert_exit(self.run_cases(), 0)

    def test_a_run_does_not_sweep_a_live_one(self) -> None:
        run = self.start()
        live = os.listdir(self.scratch)
        self.assert_exit(self.run_cases(), 0)
        self.assertEqual(os.listdir(self.scratch), live)
        run.terminate()
        run.wait()

    def test_a_reader_that_goes_away_ends_the_run(self) -> None:
        self.case("add")
        reader, writer = os.pipe()
        os.close(reader)
        code = subprocess.call([PROGRAM, "run"], cwd=self.root, env=self.environment(),
                               stdout=writer, stderr=subprocess.DEVNULL)
        os.close(writer)
        self.assertIn(code, (2, 128 + signal.SIGPIPE))


class Children(QuickTest):
    def test_children_of_a_sound_worker_end_with_the_run(self) -> None:
        self.case("add")
        env = faults(fault("child", at="build"), fault("child", at="launch", setsid=1))
        self.assert_exit(self.run_cases(env=env), 0)
        self.assertEqual(processes_using(self.scratch), [])

    def test_a_child_that_came_with_the_process_is_spared(self) -> None:
        self.case("add")
        script = f"exec {shlex.quote(str(PROGRAM))} run > >(cat && echo survived)"
        self.assert_exit(self.execute("bash", "-c", script), 0, "all as expected", "survived")

    def test_closed_standard_streams(self) -> None:
        self.case("add")
        script = f"exec {shlex.quote(str(PROGRAM))} run <&- 2>&-"
        self.assert_exit(self.execute("bash", "-c", script), 0, "all as expected")

    def test_more_workers_than_the_soft_limit_on_descriptors_allows(self) -> None:
        self.case("add", ADD_MANIFEST + "variants: {N: [1, 2, 3, 4, 5, 6]}\n")
        script = f"ulimit -S -n 20 && exec {shlex.quote(str(PROGRAM))} run -j 6"
        self.assert_exit(self.execute("bash", "-c", script), 0)


class FullDisk(QuickTest):
    def run_on_tmpfs(self, options: str, *arguments: str) -> Any:
        """The scratch directory is a small file system that only this run sees."""
        mount = f'mount -t tmpfs -o {options} tmpfs "$TMPDIR"'
        if self.execute("sh", "-c", f"unshare -rm {mount}").code != 0:
            self.skipTest("this user may not mount a tmpfs in a namespace of its own")
        script = f'{mount} && "$@"; code=$?; ls -A "$TMPDIR" | sed "s/^/left: /"; exit $code'
        outcome = self.execute("unshare", "-rm", "sh", "-c", script, "sh", PROGRAM, "run",
                               *arguments)
        self.assertNotIn("left: ", outcome.text)
        return outcome

    def test_no_room_to_start(self) -> None:
        self.case("add")
        for inodes in 1, 3, 5, 7, 9:
            self.assert_exit(self.run_on_tmpfs(f"nr_inodes={inodes}"), 2, "No space left")

    def test_no_room_for_one_case(self) -> None:
        self.case("copies", "steps: [{copy: {from: big, to: copy}}, {build: {source: kernel.cl}}]")
        self.write("cases/copies/big", b"x" * 4_000_000)
        self.case("sound")
        self.assert_exit(self.run_on_tmpfs("size=2m", "-j", "1"), 2, "ERROR  copies",
                         "No space left", "PASS  sound")

    def test_a_driver_that_runs_out_of_room_is_not_blamed(self) -> None:
        self.case("add")
        self.assert_exit(self.run_on_tmpfs("size=8k", "--cold", "--driver", POCL), 2, "ERROR  add",
                         "is full")

    def test_a_missing_temporary_directory(self) -> None:
        self.case("add")
        outcome = self.run_cases(env={"TMPDIR": str(self.root / "gone")})
        self.assert_exit(outcome, 2, "cannot create a scratch directory", "gone")
