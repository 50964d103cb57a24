"""What a run prints, on a terminal and in a log."""

import os
import pty
import shlex
import subprocess

from harness import ADD_MANIFEST, OCLGRIND, PROGRAM, Environment, QuickTest

ERASE = "\r\x1b[K"


class Terminal(QuickTest):
    def setUp(self) -> None:
        super().setUp()
        self.case("sound")
        self.case("wrong one", ADD_MANIFEST.replace("14]", "15]"))

    def on_terminal(self, env: Environment = None) -> str:
        ours, theirs = pty.openpty()
        text = b""
        with subprocess.Popen([PROGRAM, "run", "-j", "1"], cwd=self.root, stdout=theirs,
                              env=self.environment({"TERM": "xterm", **(env or {})})) as run:
            os.close(theirs)
            try:
                while True:
                    text += os.read(ours, 65536)
            except OSError:  # the other end has closed
                os.close(ours)
        self.assertEqual(run.returncode, 1)
        return text.decode()

    def test_colour_and_a_progress_line_that_is_erased(self) -> None:
        text = self.on_terminal()
        self.assertIn("\x1b[32mPASS\x1b[0m  sound", text)
        self.assertIn("\x1b[1;31mFAIL\x1b[0m  wrong one", text)
        self.assertIn("[1/2] 0 unexpected", text)
        self.assertNotIn("/2]", "".join(line.split(ERASE)[-1] for line in text.split("\n")))

    def test_no_color_keeps_the_progress_line(self) -> None:
        text = self.on_terminal({"NO_COLOR": "1"})
        self.assertIn("[1/2]", text)
        self.assertNotIn("\x1b", text.replace(ERASE, ""))
        self.assertIn("\x1b[32m", self.on_terminal({"NO_COLOR": ""}))

    def test_a_dumb_terminal_and_a_log_get_plain_lines(self) -> None:
        for text in self.on_terminal({"TERM": "dumb"}), self.run_cases().stdout:
            self.assertNotRegex(text, r"\x1b|\[1/2\]")
            self.assertRegex(text, r"(?m)^oclgrind\S+ +1 +1 +0 +0 +0 +0 ")
            self.assertIn("1 of 2 results unexpected", text)

    def test_a_terminal_lists_only_the_unexpected_of_many(self) -> None:
        self.case("sound", ADD_MANIFEST + f"variants: {{N: {list(range(30))}}}\n")
        text = self.on_terminal()
        self.assertIn("FAIL", text)
        self.assertNotIn("PASS", text)

    def test_the_rerun_command_works(self) -> None:
        for arguments in [], ["--driver", OCLGRIND]:
            [line] = [line for line in self.run_cases(*arguments).stdout.splitlines()
                      if line.startswith("  rerun: clconform run ")]
            self.assertEqual(self.run_cases(*shlex.split(line)[3:]).statuses, {"wrong one": "fail"})
