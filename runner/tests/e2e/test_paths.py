"""Awkward paths, a missing home and a suite that cannot be written."""

import os
from typing import Dict, Tuple

from harness import ADD_KERNEL, ADD_MANIFEST, OCLGRIND, POCL, PROGRAM, QuickTest

AWKWARD = "a b'c;d $x Ж日本"


class Paths(QuickTest):
    def test_spaces_quotes_semicolons_and_other_scripts(self) -> None:
        self.root /= AWKWARD
        self.scratch = self.root / "tmp"
        self.scratch.mkdir(parents=True)
        name = AWKWARD + '"'
        self.write(f"cases/{name}/{name}.cl", '#include "own.h"\n#include "shared.h"\n')
        self.write(f"cases/{name}/own.h", "")
        self.write("fixtures/shared.h", ADD_KERNEL)
        self.write(f"cases/{name}/case.yaml", ADD_MANIFEST)
        outcome = self.run_cases("--driver", POCL, "--driver", OCLGRIND,
                                 env={"HOME": str(self.root), "XDG_CACHE_HOME": ""})
        self.assert_exit(outcome, 0)
        self.assertEqual([r["case"] for r in outcome.results], [name] * 2)
        self.assertTrue((self.root / ".cache/clconform").is_dir())

    def test_a_relative_temporary_directory_or_one_with_a_double_quote(self) -> None:
        self.case("add")
        self.assert_exit(self.run_cases(env={"TMPDIR": self.scratch.name}), 0)
        self.assert_exit(self.run_cases(env={"TMPDIR": str(self.root / 'never "used"')}), 0)

    def test_a_missing_home_is_not_created(self) -> None:
        self.case("add")
        home = self.root / "no/home"
        self.assert_exit(self.run_cases("--driver", POCL,
                                        env={"HOME": str(home), "XDG_CACHE_HOME": ""}), 0)
        self.assertFalse(home.parent.exists())

    def test_a_cache_directory_that_cannot_be_made(self) -> None:
        self.case("add")
        self.assert_exit(self.run_cases(env={"XDG_CACHE_HOME": str(self.write("file", ""))}), 0)


class ReadOnlySuite(QuickTest):
    def setUp(self) -> None:
        super().setUp()
        self.case("copies",
                  "steps: [{copy: {from: good.h, to: n.h}}, {build: {source: kernel.cl}}]",
                  '#include "n.h"\n')
        self.write("cases/copies/n.h", "#error not replaced")
        self.write("cases/copies/good.h", ADD_KERNEL)

    def snapshot(self) -> Dict[str, Tuple[int, int]]:
        return {str(path): (path.stat().st_ctime_ns, path.stat().st_size)
                for path in (self.root / "cases").rglob("*")}

    def test_a_run_writes_nothing_into_it(self) -> None:
        before = self.snapshot()
        self.assert_exit(self.run_cases(), 0)
        self.assertEqual(self.snapshot(), before)

    def test_on_a_read_only_mount(self) -> None:
        mount = "mount --bind -o ro cases cases"
        if self.execute("sh", "-c", f"unshare -rm {mount}").code != 0:
            self.skipTest("this user may not mount in a namespace of its own")
        script = f'{mount} && ! touch cases/file && exec "$0" run'
        self.assert_exit(self.execute("unshare", "-rm", "sh", "-c", script, os.fspath(PROGRAM)), 0)
