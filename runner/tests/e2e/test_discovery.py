"""Which directories are cases, what they are called, and which of them a selection keeps."""

from typing import List

from harness import PROGRAM, SuiteTest, Word


class Listing(SuiteTest):
    def listed(self, *arguments: Word) -> List[str]:
        outcome = self.clconform("list", *arguments)
        self.assert_exit(outcome, 0)
        return outcome.stdout.splitlines()


class Discovery(Listing):
    def test_cases_are_named_from_the_nearest_cases_directory_and_listed_once(self) -> None:
        for name in ("b/two", "a", "a/inner", "other/cases/own"):
            self.case(name)
        self.write("cases/plain/k.cl", "")
        self.write("cases/plain/expected/stdout.txt", "")
        for name in ("fixtures/k.cl", "cases/.hidden/k.cl", "cases/a/lib/k.cl", "cases/README.md",
                     "cases/other/expected/driver.yaml"):
            self.write(name, "")
        names = ["a", "a/inner", "b/two", "own", "plain"]
        self.assertEqual(self.listed(), names)
        self.assertEqual(self.listed(".", "cases/a/", self.root / "cases/b/../b"), names)

    def test_a_file_stands_for_its_own_case_only(self) -> None:
        self.case("a")
        self.case("a/inner")
        self.assertEqual(self.listed("cases/a/kernel.cl"), ["a"])
        self.assert_exit(self.clconform("list", self.write("notes.txt", "")), 2, "no case")

    def test_equal_names_from_two_suites_stay_apart(self) -> None:
        self.case("a")
        self.case("../second/cases/a")
        self.assertEqual(len(set(self.listed("."))), 2)

    def test_nothing_to_list_is_an_error(self) -> None:
        (self.root / "cases").mkdir()
        self.assert_exit(self.clconform("list"), 2, "no case")
        self.assert_exit(self.clconform("check", "typo"), 2, "typo: No such file")

    def test_a_lost_manifest_cannot_drop_a_case(self) -> None:
        self.case("sound")
        for name in ("stray/k.cl", "yml/case.yml", "upper/Case.yaml", "typo/csae.yaml",
                     "goldens/expected/out.txt", "two/a.cl", "two/b.cl", "two/expected/stdout.txt",
                     "free/k.cl", "free/expected/stdout.txt", "free/test.yaml",
                     "sound/inner/k.cl", "sound/inner/expected/out.txt"):
            self.write(f"cases/{name}", "")
        misnamed = [f"{name}: a manifest must be named case.yaml" for name in
                    ("yml/case.yml", "upper/Case.yaml", "typo/csae.yaml", "free/test.yaml")]
        stray = [f"{name}: this kernel belongs to no case" for name in
                 ("stray/k.cl", "two/a.cl", "sound/inner/k.cl")]
        self.assert_exit(self.clconform("check"), 2, *misnamed, *stray,
                         "goldens belong to no case", "8 errors")

    def test_links_are_followed_once_and_loops_end(self) -> None:
        case = self.case("group/a")
        self.case("beside")
        self.case("../elsewhere/b")
        group = case.parent
        for link, target in {"0-alias": "a", "self": "self", "here": ".", "up": "..",
                             "out": "../../elsewhere", "a/loop": "."}.items():
            (group / link).symlink_to(target)
        self.assertEqual(self.listed("cases/group"), ["group/a", "group/out/b"])
        (group / "gone").symlink_to("nowhere")
        self.assert_exit(self.clconform("list"), 2, "group/gone: this link leads nowhere")

    def test_fixtures_are_found_from_anywhere(self) -> None:
        case = self.case("group/a", "args: {x: {buffer: int, file: data.txt}}")
        self.write("fixtures/data.txt", "1")
        (self.root / "shortcut").symlink_to(case)
        for path in (case, "shortcut", "shortcut/../a", "shortcut/case.yaml"):
            self.assertEqual(self.listed(path), ["group/a"])
        inside = self.execute("sh", "-c", 'cd shortcut && "$0" check .', PROGRAM)
        self.assert_exit(inside, 0, "1 case checked")

    def test_a_case_outside_any_suite_has_no_fixtures(self) -> None:
        self.case("../alone", "args: {x: {buffer: int, file: data.txt}}")
        self.write("fixtures/data.txt", "1")
        self.assert_exit(self.clconform("check", "alone"), 2, "no file 'data.txt'")


class Selection(Listing):
    def setUp(self) -> None:
        super().setUp()
        self.case("math/add", "tags: [smoke, math]\nvariants: {T: [int, uint]}\n")
        self.case("math/sub", "tags: math\n")
        self.case("print", "tags: [smoke]\n")

    def test_filters_and_tags(self) -> None:
        self.assertEqual(self.listed("--tag", "smoke"), ["math/add", "print"])
        self.assertEqual(self.listed("--tag", "smoke", "--filter", "math"), ["math/add"])
        self.assertEqual(self.listed("--filter", "*b", "--filter", "pri"), ["math/sub", "print"])
        self.assertEqual(self.listed("--variants", "--filter", "T=u"), ["math/add[T=uint]"])
        self.assertEqual(self.listed("--variants", "--variant", "T=int"), ["math/add[T=int]"])
        self.assert_exit(self.clconform("list", "--tag", "smok"), 2, "no case matches")

    def test_a_broken_case_that_may_be_meant_is_kept(self) -> None:
        self.case("math/mul", "tags: [smoke\n")
        for selection in (("--tag", "smoke"), ("--filter", "math/*[T=int]")):
            self.assert_exit(self.clconform("list", *selection), 2, "not valid YAML")
        self.assertEqual(self.listed("--filter", "print"), ["print"])

    def test_shards(self) -> None:
        self.assertEqual(self.listed("--shard", "1/2"), ["math/add"])
        self.assertEqual(self.listed("--shard", "2/2"), ["math/sub", "print"])
        for shard in ("0/2", "3/2", "1", "1/0", "a/b"):
            self.assert_exit(self.clconform("list", "--shard", shard), 2, "K from 1 to N")
