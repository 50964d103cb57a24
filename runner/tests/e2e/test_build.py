"""`clconform build`"""

from faults import fault, faults
from harness import ADD_KERNEL, OCLGRIND, POCL, QuickTest

BOTH = ("--driver", OCLGRIND, "--driver", POCL)


class Build(QuickTest):
    def test_each_log_names_the_users_files_and_lines(self) -> None:
        self.write("my src/k;é.cl",
                   '#include "near.h"\n#include "far.h"\n\nconstant int c = in_kernel;\n')
        self.write("my src/near.h", "\nconstant int a = in_near;\n")
        self.write("my include/far.h", "\n\nconstant int b = in_far;\n")
        self.scratch = self.root / "my tmp"
        self.scratch.mkdir()
        outcome = self.clconform("build", *BOTH, "my src/k;é.cl", "--options", '-I "my include"')
        self.assert_exit(outcome, 1)
        logs = outcome.stdout.split("FAIL  ")[1:]
        self.assertEqual(len(logs), 2)
        for log in logs:
            for place, word in [("my src/k;é.cl:4", "in_kernel"), ("my src/near.h:2", "in_near"),
                                ("my include/far.h:3", "in_far")]:
                self.assertRegex(log, f"(?m)^  (error: )?{place}:.*{word}")

    def test_a_warning_is_shown_and_is_no_failure(self) -> None:
        self.write("k.cl", "\nkernel void k(global int *x) { *x /= 0; }")
        self.assert_exit(self.clconform("build", "k.cl"), 0, "BUILT  k.cl", "k.cl:2:", "by zero")
        self.assert_exit(self.clconform("build", "k.cl", "--options=-Werror", "--driver", POCL), 1)

    def test_a_large_file_is_built_to_its_end(self) -> None:
        self.write("big.cl", "/* a generated line */\n" * 300_000 + "constant int x = LAST;")
        self.assert_exit(self.clconform("build", "big.cl"), 1, "big.cl:300001:")
        self.assert_exit(self.clconform("build", "big.cl", "--options", "-DLAST=1"), 0)

    def test_one_refusal_among_files_and_devices_decides_the_exit_code(self) -> None:
        self.write("good.cl", ADD_KERNEL)
        self.write("bad.cl", "not OpenCL C")
        self.assert_exit(self.clconform("build", "bad.cl", "good.cl"), 1, "FAIL  bad.cl",
                         "BUILT  good.cl")
        self.assert_exit(self.clconform("build", "good.cl", "none.cl"), 2, "none.cl")
        self.assert_exit(self.clconform("build", "good.cl", "--driver", OCLGRIND, "--driver=x"), 2)

    def test_a_compiler_that_crashes_or_lies(self) -> None:
        self.write("bad.cl", "not OpenCL C")
        self.assert_exit(self.clconform("build", "bad.cl", env=faults(fault("crash", at="build"))),
                         1, "CRASH  bad.cl", "(phase: build)")
        self.assert_exit(self.clconform("build", "bad.cl", env=faults(fault("accept-build"))), 1)
