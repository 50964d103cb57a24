"""Promises that the docs make about the source tree."""

import re

from harness import PROGRAM, REPOSITORY, SuiteTest

RUNNER = REPOSITORY / "runner"


class Tree(SuiteTest):
    def test_includes_point_down_the_table_of_folders(self) -> None:
        page = (REPOSITORY / "docs/architecture.md").read_text()
        order = re.findall(r"^\| `(\w+)/` \|", page, re.M)
        folders = {path.parent.name for path in RUNNER.glob("*/*.c")}
        self.assertEqual(folders - {"tests"}, set(order))
        for rank, folder in enumerate(order):
            for source in (RUNNER / folder).glob("*.[ch]"):
                included = set(re.findall(r'^#include "(\w+)/', source.read_text(), re.M))
                self.assertLessEqual(included, set(order[rank:]), source)

    def test_only_workers_call_opencl(self) -> None:
        callers = set()
        for source in RUNNER.glob("*/*.c"):
            code = re.sub(r'"(\\.|[^"\\])*"|/\*.*?\*/', "", source.read_text(), flags=re.S)
            if re.search(r"\bcl[A-Z]\w+\(", code):
                callers.add(source.parent.name)
        self.assertEqual(callers, {"worker"})

    def test_the_man_page_and_completion_have_every_command(self) -> None:
        commands = re.findall(r"^  ([a-z]+)  ", self.clconform("--help").stdout, re.M)
        self.assertIn("run", commands)
        page = (REPOSITORY / "packaging/clconform.1").read_text()
        for command in commands:
            self.assertRegex(page, rf"(?m)^\.B[RI]? .*\b{command}\b")
            self.assert_exit(self.clconform(command, "--help"), 0, "Examples:")
        self.assertLessEqual(set(commands), set(self.complete("")))
        self.assertEqual(self.complete("run", "--jun"), ["--junit"])

    def complete(self, *words: str) -> list:
        script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _clconform "$1"; '
                  'echo "${COMPREPLY[@]}"')
        return self.execute("bash", "-c", script, REPOSITORY / "packaging/completion.bash",
                            PROGRAM, *words).stdout.split()

    def test_the_bundled_suite_is_sound_and_documented(self) -> None:
        self.assert_exit(self.clconform("check", REPOSITORY / "cases"), 0, "0 errors")
        for manifest in (REPOSITORY / "cases").rglob("case.yaml"):
            for key in ("about", "reference"):
                self.assertRegex(manifest.read_text(), rf"(?m)^{key}: \S", manifest)
