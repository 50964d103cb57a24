"""`clconform diff`, and the bisect recipe that rests on it."""

import re
import shutil

from faults import device_name, driver_version, fault, faults
from harness import POCL, PROGRAM, OCLGRIND, REPOSITORY
from stored import DEVICE, KNOWN, SKIPPED, WRONG, StoredTest, spoil


class Diff(StoredTest):
    def test_a_planted_regression_shows_in_the_exit_code_and_the_diff(self) -> None:
        self.case("sound")
        victim = self.marked_case("victim")
        self.assert_exit(self.store("old"), 0)
        planted = (spoil(victim), driver_version("22.1"), device_name("Renamed"))
        self.assert_exit(self.store("new", rules=planted), 1, "FAIL  victim")
        self.assert_exit(self.clconform("diff", "old", "new"), 1,
                         "Regressions\n  victim  on oclgrind-22.1/simulator: pass -> fail (out[0])",
                         "expected 11 got 10", "1 regression, 1 unchanged")
        self.assert_exit(self.clconform("diff", "new", "old"), 0, "Fixes\n  victim")

    def test_each_kind_of_change_is_told_apart(self) -> None:
        mark = {name: self.marked_case(name) for name in
                ("moves", "worsens", "flakes", "settles", "skips", "goes")}
        self.case("same", WRONG)
        self.case("wakes", SKIPPED)
        self.case("wakes-wrong", SKIPPED)
        self.store("old", rules=(spoil(mark["moves"]), spoil(mark["worsens"]),
                                 spoil(mark["settles"], counter=self.root / "old.count")))
        self.case("skips", SKIPPED)
        self.case("wakes")
        self.case("wakes-wrong", WRONG)
        self.case("comes", WRONG)
        shutil.rmtree(self.root / "cases/goes")
        self.store("new", rules=(spoil(mark["moves"], 1), fault("crash", source=mark["worsens"]),
                                 spoil(mark["flakes"], counter=self.root / "new.count")))
        diff = self.clconform("diff", "old", "new")
        self.assert_exit(diff, 1, "also differ in the content of the cases (skips)")
        sections = {text.split("\n")[0]: re.findall(r"^  (\S+)  on", text, re.MULTILINE)
                    for text in diff.stdout.split("\n\n")[1:-1]}
        self.assertEqual(sections, {
            "Regressions": ["flakes", "moves", "skips", "wakes-wrong", "worsens"],
            "Varying": ["settles"], "New": ["comes", "wakes"], "Missing": ["goes"]})

    def test_known_failures_hide_no_regression_unless_they_vary(self) -> None:
        a = self.marked_case("a")
        self.store("old")
        for varies, code in [("", 1), (", varies: A race.", 0)]:
            self.write(KNOWN, "match: {platform: Oclgrind}\nfailures:\n"
                       f"- {{case: a, status: fail, checks: [out], reason: Bug.{varies}}}\n")
            self.assert_exit(self.store("new", rules=(spoil(a),)), 0)
            self.assert_exit(self.clconform("diff", "old", "new"), code)

    def test_there_is_no_verdict_without_two_sound_runs_that_overlap(self) -> None:
        self.case("a", WRONG)
        self.case("b")
        self.store("old")
        self.store("fast", "--fail-fast")
        self.store("only-b", "cases/b")
        self.store("cut")
        self.cut_journal("cut", 2)
        self.case("b", "glboal: 1\n")
        self.store("broken")
        for old, new, complaint in [("old", "cut", "not finished"), ("cut", "old", "not finished"),
                                    ("old", "broken", "b is broken"), ("old", "fast", "cut a run"),
                                    ("fast", "only-b", "nothing in common"),
                                    ("old", "absent", "no run is stored")]:
            self.assert_exit(self.clconform("diff", old, new), 2, complaint)
        self.assert_exit(self.clconform("diff", "old", "only-b"), 0, "1 missing")

    def test_devices_pair_by_likeness_and_a_lost_one_is_no_verdict(self) -> None:
        self.case("a")
        first = self.store("old", "--driver", POCL, "--driver", OCLGRIND).report["devices"][0]["id"]
        self.store("new", "--driver", OCLGRIND, "--driver", POCL,
                   rules=(driver_version("99.0"), device_name("Renamed")))
        diff = self.clconform("diff", "old", "new")
        self.assert_exit(diff, 0, "2 unchanged")
        self.assertRegex(diff.stdout, "old pocl.*\nnew pocl-99.0")
        self.store("fewer")
        self.assert_exit(self.clconform("diff", "old", "fewer"), 2, f"no device like {first}")
        self.assert_exit(self.clconform("diff", "fewer", "old"), 0, f"not compared: {first}")
        self.assert_exit(self.clconform("diff", "old", "fewer", "--pair", f"{first}={DEVICE}"), 0)
        self.assert_exit(self.clconform("diff", "old", "fewer", "--pair", "x=y"), 2, "id 'x'")


class Bisect(StoredTest):
    """The script in the docs, on a stand-in for a driver's tree: its build yields fault rules."""

    def git(self, *arguments: str) -> str:
        outcome = self.execute("git", "-C", "driver", "-c", "user.name=test", "-c",
                               "user.email=test@example.invalid", *arguments, env=faults())
        self.assert_exit(outcome, 0)
        return outcome.stdout

    def test_the_recipe_finds_the_commit_past_other_failures_and_broken_builds(self) -> None:
        page = (REPOSITORY / "docs/regression-gate.md").read_text()
        recipe = re.search(r"```sh\n(#!/bin/sh\n.*?)```", page, re.DOTALL)
        assert recipe
        self.write("bisect.sh", recipe[1]).chmod(0o755)
        self.write("bin/make", "#!/bin/sh\n! grep -q typo rules\n").chmod(0o755)
        self.write("bin/clconform", '#!/bin/sh\nCLCONFORM_FAULTS=$(cat rules) '
                   f'exec "{PROGRAM}" "$@"\n').chmod(0o755)
        self.write("driver/build/driver.icd", OCLGRIND)
        self.case("always-wrong", WRONG)
        victim = self.marked_case("victim")
        self.store("good")

        self.git("init", "--quiet")
        history = ["", "", "typo", "", spoil(victim), spoil(victim), "typo", spoil(victim)]
        for number, rules in enumerate(history):
            self.write("driver/rules", rules)
            self.git("add", "rules")
            self.git("commit", "--quiet", "--allow-empty", "-m", f"change {number}")
        self.git("bisect", "start", "HEAD", "HEAD~7")
        self.git("bisect", "run", "sh", "-c",
                 'PATH=$0/bin:$PATH "$0/bisect.sh" "$0/good" "$0/cases"', str(self.root))
        self.assertEqual(self.git("log", "-1", "--format=%s", "bisect/bad"), "change 4\n")
