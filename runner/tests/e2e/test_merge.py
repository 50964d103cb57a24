"""`run --shard` and `clconform merge`."""

import json
import shutil
from pathlib import Path

from faults import device_name, driver_version
from harness import ADD_KERNEL, OCLGRIND
from stored import SKIPPED, WRONG, StoredTest, verdicts


class Merge(StoredTest):
    def setUp(self) -> None:
        super().setUp()
        self.case("a")
        self.case("b", WRONG)
        self.case("c", SKIPPED)

    def test_shards_equal_the_whole_though_one_is_empty_and_one_all_skipped(self) -> None:
        whole = self.store("whole")
        shards = [f"shard-{k}" for k in (4, 2, 3, 1)]
        codes = [self.store(shard, "--shard", f"{shard[-1]}/4").code for shard in shards]
        self.assertEqual(codes, [2, 1, 2, 0])
        self.assert_exit(self.clconform("merge", *shards, "--out", "all", "--json", "all.json"), 1,
                         "1 of 3 results unexpected")
        merged = json.loads(self.read("all.json"))["results"]
        self.assertEqual(verdicts(merged), verdicts(whole.results))
        for shard in shards:
            shutil.rmtree(self.root / shard)
        self.assertIn("12", self.read(f"all/{merged[1]['outputs']}/out.txt"))
        self.assert_exit(self.clconform("diff", "whole", "all"), 0, "3 unchanged")
        self.assert_exit(self.store("all", "--resume"), 2, "cannot resume")

        self.assert_exit(self.clconform("expect", "all"), 0)
        for shard in shards:
            self.store(shard, "--shard", f"{shard[-1]}/4")
        self.assert_exit(self.clconform("merge", *shards), 0, "with 1 known failure")

    def test_shards_may_come_from_other_machines_and_checkouts(self) -> None:
        self.write("fixtures/shared.h", "\n")
        for folder in ("cases", "fixtures"):
            shutil.copytree(self.root / folder, self.root / "elsewhere" / folder)
        library = shutil.copy(OCLGRIND, self.root / "elsewhere")
        self.store("one", "--shard", "1/2", env={"CUDA_VISIBLE_DEVICES": "0"})
        self.store("two", "--shard", "2/2", "elsewhere/cases", "--driver", library,
                   rules=(device_name("Other host"),), env={"CUDA_VISIBLE_DEVICES": "3"})
        self.assert_exit(self.clconform("merge", "one", "two"), 1, "is Other host", "of 3 results")

    def test_a_missing_doubled_unfinished_or_foreign_shard_is_refused(self) -> None:
        second = ("--shard", "2/2")
        self.store("one", "--shard", "1/2")
        self.store("two", *second)
        self.store("cut", *second)
        self.cut_journal("cut", 2)
        self.store("whole")
        self.store("of-three", "--shard", "2/3")
        self.store("newer", *second, rules=(driver_version("21.10.1"),))
        self.store("swept", *second, "--options", "-w")
        self.store("tuned", *second, env={"POCL_X": "1"})
        self.store("narrow", *second, "cases/a", "cases/b")
        library = self.write("libdriver.so", Path(OCLGRIND).read_bytes() + b"\0")
        self.store("rebuilt", *second, "--driver", library)
        self.case("a", kernel=ADD_KERNEL + "\n")
        self.store("edited", *second)
        for others, complaint in [
                ([], "shard 2/2 is missing"), (["two", "two"], "shard 2/2 is doubled"),
                (["one"], "shard 2/2 is missing"), (["absent"], "no run is stored"),
                (["cut"], "has not finished"), (["two", "whole"], "is no shard"),
                (["of-three"], "is one of 3 shards"), (["newer"], "driver's version"),
                (["swept"], "--options"), (["tuned"], "POCL_X"), (["narrow"], "selection"),
                (["rebuilt"], "build of the driver"), (["edited"], "content of the cases (a)")]:
            with self.subTest(others):
                self.assert_exit(self.clconform("merge", "one", *others, "--out", "all"), 2,
                                 complaint)
                self.assertFalse((self.root / "all").exists())

    def test_a_broken_case_in_one_shard_is_no_verdict_for_all(self) -> None:
        self.case("b", "glboal: 1\n")
        self.store("one", "--shard", "1/2")
        self.store("two", "--shard", "2/2")
        self.assert_exit(self.clconform("merge", "one", "two"), 2, "from broken cases")
