"""Follows docs/tutorial.md, in an empty directory, with an installed clconform."""

import os
import re

from harness import BUILD, REPOSITORY, SuiteTest

BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


class TutorialTest(SuiteTest):
    def assert_shows(self, output: str, shown: str) -> None:
        """Each line, in order; an ellipsis stands for any text."""
        lines = iter(output.splitlines())
        for wanted in shown.splitlines():
            pattern = ".*".join(re.escape(part) for part in wanted.split("…"))
            self.assertTrue(any(re.fullmatch(pattern, line) for line in lines),
                            f"no line {wanted!r} in:\n{output}")

    def test_every_command_gives_what_the_page_shows(self) -> None:
        self.assert_exit(self.execute("cmake", "--install", BUILD, "--prefix", "prefix",
                                      "--component", "program"), 0)
        (self.root / "empty").mkdir()
        path = {"PATH": f"{self.root}/prefix/bin:{os.environ['PATH']}"}
        blocks = BLOCK.findall((REPOSITORY / "docs/tutorial.md").read_text(encoding="utf-8"))
        self.assertEqual([kind for kind, _ in blocks], ["sh", "text"] * 6)
        for (_, commands), (_, shown) in zip(blocks[::2], blocks[1::2]):
            outcome = self.execute("sh", "-ec", "cd empty; exec 2>&1\n" + commands, env=path)
            self.assert_exit(outcome, 0)
            self.assert_shows(outcome.stdout, shown)
