"""Each limit refuses with a message that states it. heavy/limits measures the time and memory."""

from harness import SuiteTest
from oversized import GROWING, MANY, PAST, argument, each, manifest, write_case


class Limits(SuiteTest):
    def test_past_each_limit(self) -> None:
        for name, (message, files) in PAST.items():
            with self.subTest(name):
                write_case(self.root / name, files())
                self.assert_exit(self.clconform("check", name), 2, message)

    def test_at_the_limits(self) -> None:
        cases = [manifest(MANY), argument("buffer: int, count: 4294967296, range: {step: 0}"),
                 argument(f"buffer: int, expect: [{each('@', 64, '|')}]"),
                 *(files(256) for files in GROWING.values())]
        for index, files in enumerate(cases):
            write_case(self.root / f"cases/{index}", files)
        self.assert_exit(self.clconform("check"), 0, f"{len(cases)} cases checked")

    def test_errors_are_cut_short(self) -> None:
        write_case(self.root / "cases/a", manifest(each("key@: 1", 5000, "\n")))
        self.assert_exit(self.clconform("check"), 2, "100 errors")
