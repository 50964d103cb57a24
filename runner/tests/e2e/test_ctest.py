"""Cases as CTest tests, in a project that found the installed package."""

import os
import subprocess
import time

from harness import ADD_MANIFEST, BUILD, PROGRAM, Environment, Outcome, SuiteTest

PROJECT = """\
    cmake_minimum_required(VERSION 3.18)
    project(user NONE)
    find_package(clconform REQUIRED)
    clconform_add_cases(cases)
    """


class CTest(SuiteTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("CMakeLists.txt", PROJECT)
        self.assert_exit(self.execute("cmake", "--install", BUILD, "--prefix", "my prefix",
                                      "--component", "program"), 0)
        self.assert_exit(self.execute("cmake", "-S", ".", "-B", "my build",
                                      f"-DCMAKE_PREFIX_PATH={self.root}/my prefix"), 0)

    def ctest(self, *arguments: str, env: Environment = None) -> Outcome:
        return self.execute("ctest", "--test-dir", "my build", "--output-on-failure", *arguments,
                            env=env)

    def test_each_case_is_a_test_found_without_reconfiguring(self) -> None:
        self.assert_exit(self.ctest(), 8, "clconform-discovery")
        self.case("good", "tags: [quick, other]\n" + ADD_MANIFEST)
        self.case("lacking", "requires: {extensions: [cl_none]}\n" + ADD_MANIFEST)
        self.assert_exit(self.ctest("-j2"), 0, "out of 2", "lacking (Skipped)")
        self.case("wrong", ADD_MANIFEST.replace("14]", "15]"))
        self.case("broken", "globl: 4\n")
        self.assert_exit(self.ctest("-j2"), 8, "2 tests failed out of 4", "expected 15   got 14",
                         "the nearest is 'global'")
        self.assert_exit(self.ctest("-L", "quick"), 0, "out of 1")
        self.assert_everything_ends()

    def test_names_stay_text(self) -> None:
        name = "a b;c \"d\" 'e' ${f} ]=] #g ü日本"
        self.case(name)
        self.assert_exit(self.ctest(), 0, name, "out of 1")

    def test_no_device_fails(self) -> None:
        self.case("good")
        (self.root / "none").mkdir()
        self.assert_exit(self.ctest(env={"OCL_ICD_VENDORS": str(self.root / "none")}), 8,
                         "no OpenCL device")


class WarmWorkers(SuiteTest):
    def shell(self, script: str) -> Outcome:
        function = 'run() { "$0" run --keep-warm "$@"; }\n'
        return self.execute("bash", "-c", function + script, PROGRAM)

    def test_runs_of_one_parent_share_a_worker_but_no_result(self) -> None:
        self.case("add")
        outcome = self.shell("""
            run cases/add; ls "$TMPDIR"/clconform-scratch-*/ -d
            stat -c 'mode %a' "$TMPDIR"/clconform-warm-*
            sed -i 's/+ n/- n/' cases/add/kernel.cl
            run cases/add; echo "code $?"; ls "$TMPDIR"/clconform-scratch-*/ -d""")
        self.assert_exit(outcome, 0, "PASS  add", "FAIL  add", "code 1", "mode 700")
        pools = [line for line in outcome.stdout.splitlines() if "clconform-scratch-" in line]
        self.assertEqual(pools, [pools[0]] * 2)
        self.assert_everything_ends()

    def test_killing_the_run_and_its_parent_ends_a_hung_case(self) -> None:
        self.case("spin", "timeout: 500\nargs: {flag: {buffer: int, values: [1]}}",
                  "kernel void k(volatile global int *flag) { while (*flag) ; }")
        parent = subprocess.Popen(["bash", "-c", '"$0" run --keep-warm; true', PROGRAM],
                                  cwd=self.root, env=self.environment(), start_new_session=True)
        while not list(self.scratch.glob("clconform-scratch-*/*/case/kernel.cl")):
            self.assertIsNone(parent.poll())
            time.sleep(0.05)
        os.killpg(parent.pid, 9)
        parent.wait()
        self.assert_everything_ends()
