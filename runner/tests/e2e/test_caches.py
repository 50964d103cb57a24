"""Drivers' disk caches: one for each build and setting, shared safely, and bounded."""

import fcntl
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import List

from faults import fault, faults
from harness import ADD_MANIFEST, OCLGRIND, POCL, Environment, QuickTest, Word


class Caches(QuickTest):
    def setUp(self) -> None:
        super().setUp()
        self.caches = self.root / "caches/clconform"
        self.case("add")

    def key(self, *arguments: Word, env: Environment = None) -> str:
        outcome = self.run_cases("--cache-dir", "caches", *arguments, env=env)
        self.assert_exit(outcome, 0)
        return str(outcome.report["devices"][0]["fingerprint"])

    def kept(self) -> List[str]:
        return sorted(path.name for path in self.caches.iterdir() if path.is_dir())

    def test_the_key_follows_the_library_and_its_settings(self) -> None:
        library = shutil.copy2(OCLGRIND, self.root / "driver.so")
        first = self.key("--driver", library)
        self.assertEqual(self.key("--driver", library, env={"UNRELATED": "1"}), first)
        with_setting = self.key("--driver", library, env={"OCLGRIND_NUM_THREADS": "1"})
        shutil.copy2(OCLGRIND, library)  # a rebuild of the same size, version and modification time
        rebuilt = self.key("--driver", library)
        self.assertEqual(self.kept(), sorted([first, with_setting, rebuilt]))

    def test_a_first_build_on_pocl_waits_for_another_but_not_for_ever(self) -> None:
        key = self.key("--driver", POCL)
        [marker] = (self.caches / key).glob("built-*")
        self.assertGreater(marker.stat().st_size, 0)
        self.case("add", "timeout: 4\n" + ADD_MANIFEST)
        with marker.open("w") as unfinished:
            fcntl.flock(unfinished, fcntl.LOCK_EX)
            outcome = self.run_cases("--cache-dir", "caches", "--driver", POCL, "--timeout", "60")
        self.assert_exit(outcome, 0)
        self.assertGreaterEqual(outcome.results[0]["seconds"], 1)

    def test_a_cache_answers_for_its_own_build_only(self) -> None:
        self.case("add", "args: {x: {buffer: int, count: 1, expect: [1]}}",
                  '#include "n.h"\nkernel void k(global int *x) { *x = N; }')
        self.write("cases/add/n.h", "#define N 1\n")
        library = shutil.copy(OCLGRIND, self.root / "driver.so")
        command = ("--cache-dir", "caches", "--driver", library)
        env = faults(fault("stale-include", disk=1))
        self.assert_exit(self.run_cases(*command, env=env), 0)
        self.write("cases/add/n.h", "#define N 2\n")
        self.assert_exit(self.run_cases(*command, env=env), 0)  # so the cache was used
        self.assert_exit(self.run_cases(*command, "--cold", env=env), 1, "got 2")
        shutil.copy(OCLGRIND, library)
        self.assert_exit(self.run_cases(*command, env=env), 1, "got 2")

    def test_two_runs_fill_one_cold_cache(self) -> None:
        command = ("run", "--cache-dir", "caches", "--driver", POCL)
        with ThreadPoolExecutor() as threads:
            for outcome in threads.map(lambda _: self.clconform(*command), range(2)):
                self.assert_exit(outcome, 0)
        [cache] = self.kept()
        self.assertTrue(list((self.caches / cache).rglob("program.bc")))

    def old_cache(self, digit: str, gib: float, days: int) -> Path:
        """Links count for their full size, so it takes up little room."""
        block = self.write(self.caches / (digit * 32) / "block", bytes(2**20))
        for n in range(int(gib * 1024)):
            os.link(block, block.with_name(str(n)))
        os.utime(block.parent, (0, block.stat().st_mtime - days * 86400))
        return block.parent

    def test_pruning_removes_the_oldest_but_not_those_in_use(self) -> None:
        recent, _, in_use = (self.old_cache("a", 1.2, days=1), self.old_cache("b", 1.2, days=2),
                             self.old_cache("c", 0, days=3))
        self.old_cache("d", 0, days=4)
        self.write(self.caches / "not-ours/file", "")
        lock = os.open(in_use, os.O_RDONLY)
        self.addCleanup(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_SH)
        key = self.key()
        self.assertEqual(self.kept(), sorted([key, recent.name, in_use.name, "not-ours"]))
