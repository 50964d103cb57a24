"""Known failures as a gate, and `clconform expect`."""

import os
import textwrap

from faults import device_name, driver_version, fault
from harness import ADD_MANIFEST, Outcome, Word
from stored import DEVICE, KNOWN, SKIPPED, WRONG, StoredTest, spoil

HEAD = "format: 1\nmatch:\n  platform: Oclgrind\n"
ENTRY = '  - {case: a, status: fail, checks: ["out[0]"], reason: Bug 7.}\n'
VARIED = ADD_MANIFEST + "variants: {V: [A1, A2, B]}\noptions: -DIS_$V\n"


class KnownTest(StoredTest):
    def know(self, entries: str) -> None:
        self.write(KNOWN, HEAD + "failures:\n" + textwrap.indent(textwrap.dedent(entries), "  "))

    def gate(self, *rules: str) -> Outcome:
        return self.store("run", rules=rules)

    def bless(self, *rules: str, options: "tuple[Word, ...]" = ()) -> Outcome:
        """Runs and updates, and checks that this is all it takes."""
        self.store("run", *options, rules=rules)
        outcome = self.clconform("expect", "run")
        self.assert_exit(outcome, 0)
        self.assert_exit(self.clconform("expect", "run"), 0, "up to date")
        return outcome


class Gate(KnownTest):
    def test_only_the_very_failure_is_known(self) -> None:
        a = self.marked_case("a")
        self.know(ENTRY)
        known = self.gate(spoil(a))
        self.assert_exit(known, 0, "KNOWN  a", "Bug 7.", KNOWN)
        self.assertEqual((known.result("a")["status"], known.result("a")["known"]), ("fail", True))
        self.assert_exit(self.gate(), 1, "FIXED", f"{KNOWN}:5")
        self.assert_exit(self.gate(spoil(a, 2)), 1, "changed from fail (out[0]) to fail (out[2])")
        self.assert_exit(self.gate(spoil(a), fault("flip-bit")), 1, "changed from")
        self.assert_exit(self.gate(fault("crash")), 1, "to crash (launch)")
        self.assert_exit(self.store("run", "--no-expected", rules=(spoil(a),)), 1)

    def test_an_entry_that_varies_allows_its_checks_and_no_others(self) -> None:
        a = self.marked_case("a")
        self.know("- {case: a, status: fail, checks: [out], reason: Race., varies: By host.}\n")
        self.assert_exit(self.gate(), 0)
        self.assert_exit(self.gate(spoil(a, 3)), 0)
        self.assert_exit(self.gate(fault("flip-bit")), 1)
        self.assert_exit(self.gate(fault("crash")), 1)

    def test_a_skip_fails_only_where_the_case_used_to_run(self) -> None:
        self.case("a")
        self.case("b", VARIED + "requires: {extensions: [cl_absent]}\n")
        for ran, unexpected in [("a: all", []), ("b: all", ["V=A1", "V=A2", "V=B"]),
                                ("b: [V=B]", ["V=B"]), ("b: {except: [V=B]}", ["V=A1", "V=A2"])]:
            self.write(KNOWN, f"{HEAD}ran:\n  {ran}\n")
            run = self.gate()
            self.assertEqual([r["variant"] for r in run.results if r["unexpected"]], unexpected)
            self.assert_exit(run, int(bool(unexpected)))

    def test_the_closest_file_is_chosen_and_a_tie_is_refused(self) -> None:
        self.case("a")
        self.write("expected/any.yaml", HEAD + "failures:\n" + ENTRY)
        self.write("expected/close.yaml", HEAD + '  driver_version: "* 21.*"\n')
        self.write("expected/other.yaml", HEAD + "  device: Another device altogether\n")
        self.assert_exit(self.gate(), 0, "expected/close.yaml")
        self.assert_exit(self.gate(driver_version("22.0")), 1, "expected/any.yaml")
        self.assert_exit(self.store("run", "--expected", "expected/any.yaml"), 1, "FIXED")
        self.write("expected/twin.yaml", self.read("expected/close.yaml"))
        self.assert_exit(self.gate(), 2, "as closely as")

    def test_a_broken_file_stops_the_run_before_it_starts(self) -> None:
        self.case("a")
        failures = HEAD + "failures:\n"
        for text, complaint in [
                ("match: [", "not valid YAML"),
                ("format: 2\n", "reads format 1 only"),
                (failures + ENTRY.replace("reason", "raeson"), "the nearest is 'reason'"),
                (failures + ENTRY.replace("Bug 7.", '""'), "'reason' must not be empty"),
                (failures + ENTRY.replace("fail,", "error,"), "is not one of"),
                (failures + ENTRY * 2, ":6:5: this case and variant have an entry already"),
                (HEAD + "ran: {a: sometimes}\n", "expected 'all'")]:
            with self.subTest(complaint):
                self.write(KNOWN, text)
                run = self.gate()
                self.assert_exit(run, 2, KNOWN, complaint)
                self.assertNotIn("PASS", run.text)
                self.assertFalse((self.root / "run").exists())
        self.assert_exit(self.run_cases("--expected", "absent.yaml"), 2, "absent.yaml")

    def test_entries_for_what_is_gone_are_reported_and_pruned_on_request(self) -> None:
        self.case("b", VARIED)
        self.know(ENTRY + ENTRY.replace("case: a", "case: b, variant: V=C"))
        self.assert_exit(self.gate(), 0, "lists a, which no", "lists b[V=C], which no")
        self.clconform("expect", "run")
        self.assertEqual(self.read(KNOWN).count("Bug 7."), 2)
        self.assert_exit(self.clconform("expect", "run", "--prune"), 0, "removed  a", "removed  b")
        self.assertNotIn("no longer", self.gate().text)
        self.write(KNOWN, HEAD + "ran:\n" + "".join(f"  gone-{n}: all\n" for n in range(30)))
        self.assert_exit(self.gate(), 0, "lists gone-0, which", "lists more that no longer exists")


class Expect(KnownTest):
    def test_one_command_turns_a_red_run_green(self) -> None:
        self.case("wrong", WRONG)
        self.case("good")
        self.case("skipped", SKIPPED)
        crash = fault("crash", source=self.marked_case("dies"))
        self.assert_exit(self.gate(crash), 1)
        self.assert_exit(self.clconform("expect", "run", "--dry-run"), 0, "would be created")
        self.assertFalse((self.root / "expected").exists())
        self.assert_exit(self.bless(crash), 0, f"{KNOWN}: created")
        self.assertEqual(self.read(KNOWN).split("format: 1\n")[1], textwrap.dedent("""\
            match:
              platform: Oclgrind
              driver_version: Oclgrind 21.10

            failures:
              - case: dies
                status: crash
                checks: [launch]
                reason: "the driver crashed (SIGSEGV) while launching (phase: launch)"
              - case: wrong
                status: fail
                checks: ["out[1]"]
                reason: "out: 1 of 4 elements differ; out[1] expected 0 got 12"

            ran:
              dies: all
              good: all
              wrong: all
            """))
        self.assert_exit(self.gate(crash), 0, "2 known failures")
        self.case("good", SKIPPED)
        self.assert_exit(self.gate(crash), 1, "ran on this driver before")
        self.bless(crash)
        self.assert_exit(self.gate(crash), 0)

    def test_what_people_wrote_stays(self) -> None:
        a, _, c, _ = (self.marked_case(name) for name in "abcd")
        before = textwrap.dedent("""\
            # Owned by the compiler team.
            format: 1
            match:
              platform: Ocl*  # every release

            failures:
              # See the thread of "bug #7".
              - case: a
                status: fail
                checks: ["out[0]"]  # only the first
                reason: |-  # from the tracker
                  Bug 7: é.
                  # Not a comment.

              # Barriers.

              # Soon to be fixed.
              - case: b
                status: crash
                checks: [launch]
                reason: Bug 8.
              - case: d
                status: fail
                checks: [out]
                reason: "Bug #9"
                varies: Only with AVX-512.

            ran:
              a: all  # since the start
            # The end.
            """)
        self.write(KNOWN, before)
        outcome = self.bless(spoil(a, 1), spoil(c))
        self.assert_exit(outcome, 0, "changed  a: fail (out[0]) -> fail (out[1])",
                         "removed  with its entry: # Soon to be fixed.")
        entry_b = before[before.index("  # Soon"):before.index("  - case: d")]
        entry_c = ('  - case: c\n    status: fail\n    checks: ["out[0]"]\n'
                   '    reason: "out: 1 of 4 elements differ; out[0] expected 11 got 10"\n')
        self.assertEqual(self.read(KNOWN), before.replace("out[0]", "out[1]")
                         .replace(entry_b, entry_c)
                         .replace("start\n", "start\n  b: all\n  c: all\n  d: all\n"))

    def test_a_partial_run_leaves_the_rest_alone(self) -> None:
        self.case("a", WRONG)
        self.case("b", VARIED)
        self.bless(spoil("IS_A"))
        before = self.read(KNOWN)
        self.bless(options=("cases/b", "--variant", "V=A2"))
        removed = before[before.index("  - case: b\n    variant: V=A2"):before.index("\nran:")]
        self.assertEqual(self.read(KNOWN), before.replace(removed, ""))
        self.case("b", VARIED + "requires: {extensions: [cl_absent]}\n")
        self.bless(options=("--filter", "V=B"))
        self.assertIn("  b:\n    except: [V=B]\n", self.read(KNOWN))

    def test_a_pattern_stays_until_all_its_variants_change(self) -> None:
        self.case("b", VARIED)
        self.know("- {case: b, variant: V=A*, status: fail, checks: [out], reason: Bug 7.}\n")
        for rules, entries in [((spoil("IS_A"),), 1), ((spoil("IS_A1"),), 2),
                               ((spoil("IS_A1"), fault("crash", source="IS_A2")), 2),
                               ((spoil("IS_A", 2),), 1), ((fault("crash", source="IS_A"),), 1)]:
            self.bless(*rules)
            self.assertRegex(self.read(KNOWN), r"variant: V=A\*\n.*\n.*\n    reason: Bug 7.")
            self.assertEqual(self.read(KNOWN).count("- case"), entries)
            self.assert_exit(self.gate(*rules), 0)
        self.bless()
        self.assertNotIn("- case", self.read(KNOWN))

    def test_variants_that_all_fail_alike_share_an_entry(self) -> None:
        self.case("b", VARIED)
        self.bless(spoil("IS_"))
        self.assertEqual(self.read(KNOWN).count("- case"), 1)
        self.assert_exit(self.gate(spoil("IS_A")), 1, "FIXED  b[V=B]")

    def test_odd_names_stay_literal(self) -> None:
        self.case("yes: #1, [é]", ADD_MANIFEST + """options: -DIS_$V
variants:
  V: [{value: A1, name: 'a*, [?] \\ "#'}, {value: B, name: 'ab, [c] \\ "#'}, {value: C, name: '*'}]
""")
        rules = (spoil("IS_A"), spoil("IS_C"))
        self.bless(*rules)
        self.assertEqual(self.read(KNOWN).count("- case"), 2)
        self.assert_exit(self.gate(*rules), 0, "2 known failures")
        self.assert_exit(self.gate(spoil("IS_")), 1, "1 of 3 results unexpected")

    def test_a_flake_is_recorded_as_varying(self) -> None:
        a = self.marked_case("a")
        self.assert_exit(self.bless(spoil(a, counter=self.root / "count")), 0, "varying")
        self.assertRegex(self.read(KNOWN), r"checks: \[out\]\n    reason: .*differ.*\n    varies:")
        self.assert_exit(self.gate(), 0)
        self.assert_exit(self.gate(spoil(a, 3)), 0)
        self.assert_exit(self.gate(fault("crash")), 1)

    def test_it_blesses_no_broken_unfinished_or_swept_run(self) -> None:
        self.case("a", WRONG)
        self.store("swept", "--options", "-w")
        self.store("cut")
        self.cut_journal("cut", 2)
        self.case("b", "glboal: 1\n")
        self.store("broken")
        for run, complaint in [("broken", "the case b is broken"), ("cut", "has not finished"),
                               ("swept", "a file of their own")]:
            self.assert_exit(self.clconform("expect", run), 2, complaint)
        self.assertFalse((self.root / "expected").exists())

    def test_a_named_file_serves_cases_outside_any_suite(self) -> None:
        self.case("a", WRONG).parent.rename(self.root / "loose")
        self.store("run", "loose")
        self.assert_exit(self.clconform("expect", "run"), 2, "name a file with --expected")
        self.assert_exit(self.clconform("expect", "run", "--expected", "mine.yaml"), 0)
        self.assert_exit(self.store("run", "loose", "--expected", "mine.yaml"), 0, "KNOWN")
        self.write("loose/a/case.yaml", ADD_MANIFEST)
        self.store("run", "loose", "--expected", "mine.yaml")
        self.assert_exit(self.clconform("expect", "run"), 0, "mine.yaml: updated", "removed")

    def test_piglit_failures_are_blessed_and_rerun(self) -> None:
        self.write("tests/good.cl", "kernel void k(void) {}\n")
        self.write("tests/bad.cl", "kernel void k(void) { oops; }\n")
        self.assert_exit(self.store("run", "--piglit", "tests"), 1)
        self.assertEqual(self.run_cases("--rerun-failures", "run").statuses,
                         {"tests/bad.cl": "fail"})
        self.assert_exit(self.clconform("expect", "run", "--expected", "piglit.yaml"), 0)
        self.assertRegex(self.read("piglit.yaml"), "reason: .*undeclared identifier 'oops'")
        self.assert_exit(self.run_cases("--piglit", "tests", "--expected", "piglit.yaml"), 0)

    def test_a_run_from_another_checkout_updates_this_one(self) -> None:
        self.case("a", WRONG)
        self.store("run")
        self.write("run/journal.jsonl", self.read("run/journal.jsonl").replace(
            str(self.root), "/builds/elsewhere"))
        self.assert_exit(self.clconform("expect", "run"), 0, f"{KNOWN}: created")

    def test_each_release_gets_a_file_that_serves_its_builds(self) -> None:
        self.case("a", WRONG)
        self.bless(driver_version("3.1.4"))
        self.assert_exit(self.gate(driver_version("3.1.5-git"), device_name("New")), 0)
        self.assert_exit(self.gate(driver_version("3.10.0")), 1)
        self.bless(driver_version("3.1"))
        self.assertEqual(sorted(os.listdir(self.root / "expected")),
                         ["oclgrind-3.1-2.yaml", "oclgrind-3.1.yaml"])

    def test_devices_that_share_a_file_must_agree(self) -> None:
        self.case("a", WRONG)
        self.gate(fault("twin-device"))
        self.assert_exit(self.clconform("expect", "run", "--dry-run"), 0, "added    a")
        journal = self.read("run/journal.jsonl")
        self.write("run/journal.jsonl", journal.replace('["out[1]"]', '["out[2]"]', 1))
        self.assert_exit(self.clconform("expect", "run"), 2, "choose one with --device")
        self.assert_exit(self.clconform("expect", "run", "--device", DEVICE), 0)
