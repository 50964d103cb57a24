"""`run --out`, `--resume`, `--rerun-failures` and `report`."""

import fcntl
import json
import os
import resource
import shutil
import signal
import subprocess

from faults import driver_version, fault, faults
from harness import ADD_KERNEL, ADD_MANIFEST, OCLGRIND, PROGRAM, REPOSITORY
from stored import DEVICE, KNOWN, WRONG, StoredTest, spoil, verdicts


class Storing(StoredTest):
    def test_secrets_under_a_drivers_prefix_are_not_stored(self) -> None:
        self.case("good")
        names = ("GPU_api_key", "NEO_PASS", "LP_DB_PWD", "CUDA_AUTH")
        kept = {"NEOReadDebugKeys": "1", "POCL_DEBUG_LLVM_PASSES": "0"}
        run = self.store("run", env={**dict.fromkeys(names, "s3cret"), **kept,
                                     "CUDA_REPO": "https://me:s3cret@example.org"})
        self.assertNotIn("s3cret", self.read("run/journal.jsonl") + json.dumps(run.report))
        for name, value in kept.items():
            self.assertIn(f"{name}={value}", run.report["settings"])

    def test_a_changed_header_of_the_options_refuses_a_resume(self) -> None:
        self.case("good", kernel='#include "mine.h"\n' + ADD_KERNEL)
        self.write("include/mine.h", "")
        arguments = ("run", "--resume", "--options", "-I include")
        for _ in range(2):
            self.assert_exit(self.store(*arguments), 0)
        self.write("include/mine.h", "#error changed")
        self.assert_exit(self.store(*arguments), 2, "differs in the headers")

    def test_the_rerun_command_keeps_the_timeout(self) -> None:
        self.case("bad", WRONG)
        self.assertIn("--timeout 90.5", self.store("run", "--timeout=90.5").result("bad")["rerun"])

    def test_a_run_keeps_its_settings_logs_and_the_outputs_of_failures(self) -> None:
        self.case("good")
        self.case("bad", WRONG, "#warning mind this\n" + ADD_KERNEL)
        run = self.store("run", env={"POCL_X": "1", "PRIVATE": "s3cret", "POCL_TOKEN": "s3cret"})
        self.assert_exit(run, 1)
        first = self.records("run")[0]
        self.assertEqual(first["format"], 1)
        self.assertIn("POCL_X=1", first["header"]["settings"])
        self.assertNotIn("s3cret", self.read("run/journal.jsonl"))
        self.assertEqual(verdicts(self.stored_results("run")), verdicts(run.results))
        self.assertIn("mind this", run.result("bad")["log"])
        self.assertNotIn("outputs", run.result("good"))

        (self.root / "run").rename(self.root / "moved")
        shutil.rmtree(self.root / "cases")
        kept = self.read(f"moved/{run.result('bad')['outputs']}/out.txt")
        self.assertEqual(kept.split(), ["11", "12", "13", "14"])
        self.assert_exit(self.clconform("report", "moved", "--json", "again.json"), 1,
                         "FAIL  bad", "1 of 2 results unexpected")
        self.assertEqual(json.loads(self.read("again.json"))["results"], run.results)

    def test_reusing_a_directory_loses_nothing(self) -> None:
        theirs = [self.write(f"run/{name}", "mine") for name in
                  ("notes.txt", "outputs/mine.txt", "journal.1.jsonl")]
        self.case("a", WRONG)
        outputs = self.store("run").result("a")["outputs"]
        self.case("a")
        self.assert_exit(self.store("run"), 0, "is now run/journal.2.jsonl")
        self.assertEqual([file.read_text() for file in theirs], ["mine"] * 3)
        self.assertEqual(os.listdir(self.root / "run/outputs"), ["mine.txt"])
        self.assertTrue((self.root / "run" / outputs / "out.txt").exists())
        self.assert_exit(self.clconform("diff", "run/journal.2.jsonl", "run"), 0, "1 fix")

    def test_a_journal_that_is_not_ours_is_left_alone(self) -> None:
        self.case("a")
        diary = self.write("run/journal.jsonl", "dear diary")
        for options in ([], ["--resume"]):
            self.assert_exit(self.store("run", *options), 2, "did not write this file")
        self.assert_exit(self.store("run/journal.jsonl"), 2, "cannot create the directory")
        self.assertEqual(diary.read_text(), "dear diary")

    def test_two_runs_cannot_share_a_directory(self) -> None:
        self.case("a")
        self.store("run")
        before = self.read("run/journal.jsonl")
        with open(self.root / "run/journal.jsonl") as journal:
            fcntl.flock(journal, fcntl.LOCK_SH)
            for options in ([], ["--resume"]):
                self.assert_exit(self.store("run", *options), 2, "another run is writing")
        self.assertEqual(self.read("run/journal.jsonl"), before)

    def test_a_full_disk_is_no_verdict_wherever_it_strikes(self) -> None:
        """The driver pauses in the last case while a limit on file size is set."""
        self.case("a")
        last = self.marked_case("b")
        for room in (10, 1000):  # for no result; for the result, but not for the end
            out, mark = f"run-{room}", self.root / f"worker-{room}"
            rules = faults(fault("mark", at="build", source=last, file=mark),
                           fault("crash", source=last, signal=int(signal.SIGSTOP)))
            with subprocess.Popen([PROGRAM, "run", "-j1", "--out", out], cwd=self.root, text=True,
                                  env=self.environment(rules), stdout=subprocess.PIPE) as run:
                self.wait_until(lambda: mark.exists() and mark.read_text(), "the last case")
                worker = int(mark.read_text().split()[0])
                self.wait_until(lambda: "(stopped)" in self.read(f"/proc/{worker}/status")
                                and self.stored_results(out), "the pause")
                limit = (self.root / out / "journal.jsonl").stat().st_size + room
                resource.prlimit(run.pid, resource.RLIMIT_FSIZE, (limit, limit))
                os.kill(worker, signal.SIGCONT)
                self.assertIn("cannot write", run.communicate()[0])
            self.assertEqual(run.returncode, 2)
            self.assertEqual(len(self.stored_results(out)), 1 if room == 10 else 2)
            self.assert_exit(self.clconform("report", out), 2, "has not finished")
            self.assert_exit(self.store(out, "--resume"), 0, "2 results, all as expected")

    def test_outputs_that_cannot_be_written_are_an_error_that_resume_retries(self) -> None:
        self.case("a", WRONG)
        self.store("run")
        self.cut_journal("run", 1)
        shutil.rmtree(self.root / "run/outputs")
        obstacle = self.write("run/outputs", "")
        self.assert_result(self.store("run", "--resume"), "a", "error")
        obstacle.unlink()
        self.assert_result(self.store("run", "--resume"), "a", "fail")
        self.assert_exit(self.clconform("report", "run"), 1, "1 of 1 result unexpected")

    def test_report_refuses_what_it_cannot_trust(self) -> None:
        self.case("a", WRONG)
        self.store("run")
        first, result, end = self.read("run/journal.jsonl").splitlines(keepends=True)
        for text, complaint in [
                (first + result, "has not finished"),
                (first + "{oops\n" + end, "journal.jsonl:2:1: this line"),
                (first + result + result + end, "a second result for a"),
                (first + result.replace('"outputs/', '"../') + end, "damaged"),
                (first + result.replace(DEVICE, "other") + end, "damaged"),
                (first + end, "only 0 of 1 results came"),
                (first.replace('"format":1', '"format":2', 1), "has format 2"),
                ("", "no run is stored here")]:
            with self.subTest(complaint):
                self.write("run/journal.jsonl", text)
                self.assert_exit(self.clconform("report", "run"), 2, complaint)
        self.assert_exit(self.clconform("report", "nowhere"), 2, "no run is stored here")


class Resuming(StoredTest):
    def setUp(self) -> None:
        super().setUp()
        self.case("a", WRONG)
        self.case("b", kernel='#include "own.h"\n#include "shared.h"\n' + ADD_KERNEL)
        self.write("cases/b/own.h", "\n")
        self.write("fixtures/shared.h", "\n")

    def test_it_runs_only_what_is_missing_from_any_cut(self) -> None:
        whole = verdicts(self.store("run").results)
        for lines, extra in [(0, 0), (0, 9), (1, 0), (1, 30), (2, 30), (3, 0), (3, 30), (4, 0)]:
            with self.subTest(lines=lines, extra=extra):
                kept = self.records("run")[:lines]
                self.cut_journal("run", lines, extra)
                self.assert_exit(self.store("run", "--resume"), 1, "FAIL  a")
                self.assertEqual(self.records("run")[:lines], kept)
                self.assertEqual(verdicts(self.stored_results("run")), whole)

    def test_it_finishes_what_fail_fast_left(self) -> None:
        self.assertEqual(len(self.store("run", "--fail-fast").results), 1)
        self.assertEqual(len(self.store("run", "--resume").results), 2)

    def test_it_refuses_other_options_settings_and_selections(self) -> None:
        self.store("run")
        self.cut_journal("run", 2, 10)
        before = self.read("run/journal.jsonl")
        for options, complaint in [(["--options", "-w"], "options (--options)"),
                                   (["--timeout", "50"], "options (--timeout)"),
                                   (["--filter", "b"], "selection of cases (a)"),
                                   (["--shard", "1/2"], "the shard")]:
            self.assert_exit(self.store("run", "--resume", *options), 2, complaint)
        self.assert_exit(self.store("run", "--resume", env={"POCL_X": "1"}), 2, "(POCL_X)")
        self.assert_exit(self.store("run", "--resume", rules=(driver_version("21.10.1"),)), 2,
                         "driver's version")
        self.assertEqual(self.read("run/journal.jsonl"), before)
        self.assert_exit(self.clconform("run", "--resume"), 2, "needs the --out")

    def test_it_refuses_changed_content(self) -> None:
        self.store("run")
        self.clconform("expect", "run")
        self.store("run")
        for path, complaint in [("cases/a/kernel.cl", "cases (a)"), ("cases/b/own.h", "cases (b)"),
                                ("cases/b/case.yaml", "cases (b)"), (KNOWN, "known failures"),
                                ("fixtures/shared.h", "fixtures/")]:
            original = self.read(path)
            self.write(path, original + "\n")
            self.assert_exit(self.store("run", "--resume"), 2, complaint)
            self.write(path, original)
        self.assert_exit(self.store("run", "--resume"), 0)

    def test_it_refuses_a_rebuilt_driver_of_the_same_version(self) -> None:
        library = shutil.copy(OCLGRIND, self.root / "libdriver.so")
        self.assert_exit(self.store("run", "--driver", library), 1)
        with open(library, "ab") as file:
            file.write(b"\0")
        self.assert_exit(self.store("run", "--resume", "--driver", library), 2, "driver's files")


class RerunningFailures(StoredTest):
    def test_only_unexpected_variants_run_again_even_on_a_newer_driver(self) -> None:
        self.case("good")
        self.case("some", ADD_MANIFEST + "variants: {V: [A, B]}\noptions: -DIS_$V\n")
        self.store("run", rules=(spoil("IS_B"),))
        again = self.store("run", "--rerun-failures", "run", rules=(driver_version("22.0"),))
        self.assert_exit(again, 0)
        self.assertEqual(again.statuses, {"some[V=B]": "pass"})
        self.assert_exit(self.clconform("run", "--rerun-failures", "run"), 2, "no unexpected")
        self.assert_exit(self.clconform("run", "cases/good", "--rerun-failures",
                                        "run/journal.1.jsonl"), 2, "1 of the 1 stored failures")


class FormatOne(StoredTest):
    """Files that a release wrote must open in every later one. Never regenerate these."""

    def test_the_stored_run_and_known_failures_still_open(self) -> None:
        shutil.copytree(REPOSITORY / "runner/tests/format-1", self.root, dirs_exist_ok=True)
        self.assert_exit(self.clconform("report", "run"), 0, "KNOWN  wrong", "SKIP  sizes[N=3]",
                         "4 results, all as expected, with 1 known failure")
        self.assert_exit(self.clconform("diff", "run", "run"), 0, "4 unchanged")
        self.assert_exit(self.clconform("expect", "run", "--expected", "known.yaml"), 0,
                         "up to date")
        self.case("wrong", WRONG)
        self.assert_exit(self.run_cases("--expected", "known.yaml"), 0, "KNOWN  wrong")
