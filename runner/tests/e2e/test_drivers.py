"""Finding drivers, choosing devices, `devices`, and the exit codes that follow from them."""

import json
import shutil
from typing import Any, List

from faults import device_name, driver_version, fault, faults
from harness import ADD_MANIFEST, OCLGRIND, POCL, Environment, QuickTest, Word

NO_DEVICE = {"at": "clGetDeviceIDs", "code": -1}


class DriverTest(QuickTest):
    def register(self, name: str, text: str) -> Environment:
        self.write(f"vendors/{name}.icd", text)
        return {"OCL_ICD_VENDORS": str(self.root / "vendors")}

    def second_driver(self) -> str:
        """Another library, for faults with driver="second-driver"."""
        return shutil.copy(OCLGRIND, str(self.root / "second-driver.so"))

    def devices(self, *arguments: Word, env: Environment = None, code: int = 0) -> Any:
        outcome = self.clconform("devices", "--json", *arguments, env=env)
        self.assert_exit(outcome, code)
        return json.loads(outcome.stdout)

    def platforms(self, *arguments: Word, env: Environment = None) -> List[str]:
        return [d["id"].split("-")[0] for d in self.devices(*arguments, env=env)["devices"]]


class Discovery(DriverTest):
    def test_every_form_of_the_vendors_variable(self) -> None:
        self.register("grind", OCLGRIND + "\n")
        self.write("vendors/README", "not a driver")
        shutil.copy(OCLGRIND, self.root / "no-suffix")
        for value in "vendors", "vendors/", "vendors/grind.icd", OCLGRIND, "./no-suffix":
            self.assertEqual(self.platforms(env={"OCL_ICD_VENDORS": value}), ["oclgrind"], value)
        for value in "", "grind.icd":
            env = {"OCL_ICD_VENDORS": value, "OPENCL_VENDOR_PATH": "vendors"}
            self.assertEqual(self.platforms(env=env), ["oclgrind"], value)

    def test_filenames_add_to_the_vendors(self) -> None:
        env = {"OCL_ICD_VENDORS": POCL, "OCL_ICD_FILENAMES": f":{OCLGRIND}:"}
        self.assertEqual(self.platforms(env=env), ["oclgrind", "pocl"])
        self.assertEqual(self.platforms("--driver", POCL, env=env), ["pocl"])

    def test_one_library_under_several_names_counts_once(self) -> None:
        (self.root / "alias.so").symlink_to(OCLGRIND)
        self.register("one", OCLGRIND)
        env = {**self.register("two", f" {self.root}/alias.so \r\n"), "OCL_ICD_FILENAMES": OCLGRIND}
        self.case("add")
        outcome = self.run_cases(env=env)
        self.assert_exit(outcome, 0)
        self.assertEqual(len(outcome.results), 1)

    def test_broken_registrations_are_each_named_and_the_rest_run(self) -> None:
        broken = {"empty": ("\n", "names no library"),
                  "missing": ("libnone.so", "cannot open shared object file"),
                  "not-a-driver": ("libm.so.6", "not an OpenCL driver"),
                  "the-loader": ("libOpenCL.so.1", "not an OpenCL driver"),
                  "binary": ("a\0b", "NUL bytes")}
        for name, (text, _) in broken.items():
            self.register(name, text)
        env = self.register("sound", OCLGRIND)
        self.case("add")
        outcome = self.run_cases(env=env)
        self.assert_exit(outcome, 2)
        self.assertEqual(outcome.statuses, {"add": "pass"})
        for name, (_, reason) in broken.items():
            self.assertRegex(outcome.text, f"problem: .*/{name}.icd cannot be used: .*{reason}")
        self.assert_exit(self.run_cases("--device", "oclgrind", env=env), 0, "note: ", "empty.icd")
        self.assert_exit(self.run_cases("--driver", OCLGRIND, env=env), 0)

    def test_a_driver_that_fails_while_loading(self) -> None:
        self.case("add")
        both = {"OCL_ICD_FILENAMES": self.second_driver()}
        for name, reason in [("crash", "crashed (SIGSEGV) while loading (phase: load)"),
                             ("hang", "hung (timeout after 3 s) while loading (phase: load)"),
                             ("exit", "exited with status 0"), ("garbage", "wrote garbage"),
                             ("error", "clGetPlatformIDs gave CL_OUT_OF_RESOURCES")]:
            env = {**both, **faults(fault(name, at="load", driver="second-driver"))}
            outcome = self.run_cases("--timeout", "3" if name == "hang" else "60", env=env)
            self.assert_exit(outcome, 2, "second-driver.so cannot be used", reason)
            self.assertEqual(outcome.statuses, {"add": "pass"})

    def test_a_platform_with_no_device_is_noted_unless_it_was_named(self) -> None:
        self.case("add")
        second = self.second_driver()
        env = faults(fault("error", driver="second-driver", **NO_DEVICE))
        self.assert_exit(self.run_cases(env={**env, "OCL_ICD_FILENAMES": second}), 0,
                         "note: Oclgrind", "has no device")
        outcome = self.run_cases("--driver", OCLGRIND, "--driver", second, env=env)
        self.assert_exit(outcome, 2, "problem: Oclgrind", "has no device")
        self.assertEqual(outcome.statuses, {"add": "pass"})


class ExitCodes(DriverTest):
    WRONG = ADD_MANIFEST.replace("14]", "15]")
    SKIPPED = ADD_MANIFEST + "requires: {extensions: [cl_none]}\n"

    def test_as_cases_are_added(self) -> None:
        (self.root / "cases").mkdir()
        self.assert_exit(self.run_cases(), 2, "no case")
        self.case("skipped", self.SKIPPED)
        self.assert_exit(self.run_cases(), 2, "everything was skipped")
        self.case("sound")
        self.assert_exit(self.run_cases(), 0)
        self.case("wrong", self.WRONG)
        self.assert_exit(self.run_cases(), 1)
        self.assert_exit(self.run_cases("--driver", OCLGRIND, "--driver", "none.icd"), 2)
        self.case("broken", "globl: 4")
        outcome = self.run_cases()
        self.assert_exit(outcome, 2)
        self.assertEqual(outcome.statuses,
                         {"skipped": "skip", "sound": "pass", "wrong": "fail", "broken": "error"})

    def test_no_device(self) -> None:
        self.case("add")
        for env in {"OCL_ICD_VENDORS": "cases"}, faults(fault("error", **NO_DEVICE)):
            for command in ["run"], ["devices"], ["build", "cases/add/kernel.cl"]:
                self.assert_exit(self.clconform(*command, env=env), 2, "no OpenCL device")

    def test_bad_usage(self) -> None:
        self.case("add")
        for words in ([], ["rum"], ["run", "--bogus"], ["run", "-j", "0"], ["run", "nowhere"],
                      ["run", "--timeout", "-1"], ["run", "--filter", "nothing"], ["build"],
                      ["run", "--device", "nothing"], ["devices", "stray"]):
            outcome = self.clconform(*words)
            self.assert_exit(outcome, 2)
            self.assertTrue(outcome.text, words)


class Devices(DriverTest):
    def test_the_listing(self) -> None:
        outcome = self.clconform("devices", "--driver", POCL, "--driver", "libm.so.6")
        self.assert_exit(outcome, 2, "Platform Portable Computing Language", "FULL_PROFILE",
                         "libm.so.6 cannot be used")
        for row in (r"type +cpu", r"version +OpenCL \d", r"compute units +[1-9]",
                    r"global memory +[1-9]\d* MiB", r"local memory +[1-9]\d* [KM]iB",
                    r"work-group limit +[1-9]", r"double precision +.*denorm", r"cl_khr_fp64"):
            self.assertRegex(outcome.stdout, row)

    def test_json_holds_what_the_driver_said(self) -> None:
        env = faults(device_name("  A \"GPU\"\x1b[2J "), driver_version("v12.34.5-rc1"),
                     fault("device-info", query=0x1002, number=7, size=4))
        listing = self.devices("--driver", OCLGRIND, "--driver", "none.icd", env=env, code=2)
        [device] = listing["devices"]
        self.assertEqual((device["id"], device["name"], device["max_compute_units"]),
                         ("oclgrind-12.34/simulator", 'A "GPU"\\x1b[2J', 7))
        self.assertEqual([bool(driver["problem"]) for driver in listing["drivers"]], [False, True])

    def test_choosing_by_index_type_id_or_name(self) -> None:
        env = {"OCL_ICD_FILENAMES": POCL}
        for patterns, chosen in [(["0"], ["pocl"]), (["simulator"], ["oclgrind"]),
                                 (["CPU"], ["pocl"]), (["portable*"], ["pocl"]),
                                 (["oclgrind simulator", "0"], ["pocl", "oclgrind"])]:
            words = [f"--device={pattern}" for pattern in patterns]
            self.assertEqual(self.platforms(*words, env=env), chosen, patterns)
        self.assert_exit(self.clconform("devices", "--device=0", "--device=gpu", env=env), 2,
                         "no device matches 'gpu'")

    def test_twins_get_ids_and_results_of_their_own(self) -> None:
        self.case("add")
        env = faults(fault("twin-device"), driver_version("1.0"))
        ids = ["oclgrind-1.0/simulator", "oclgrind-1.0/simulator-2"]
        self.assertEqual(sorted(r["device"] for r in self.run_cases(env=env).results), ids)
        for one in ids:
            outcome = self.run_cases("--device", one, env=env)
            self.assertEqual([r["device"] for r in outcome.results], [one])


class OddDevices(DriverTest):
    def test_an_embedded_32_bit_device_skips_what_it_lacks(self) -> None:
        self.case("int")
        for name in "long", "double":
            self.case(name, f"args: {{x: {{buffer: {name}, values: [1]}}}}",
                      f"kernel void k(global {name} *x) {{}}")
        self.case("wide", "global: 5000000000", "kernel void k(void) {}")
        self.case("full", ADD_MANIFEST + "requires: {profile: full}\n")
        outcome = self.run_cases(env=faults(
            fault("device-info", query=0x102E, text="EMBEDDED_PROFILE"),
            fault("device-info", query=0x100D, number=32, size=4),  # address bits
            fault("device-info", query=0x1030, text=""),  # extensions
            fault("device-info", query=0x106F, size=0),  # features
            fault("device-info", query=0x1032, number=0)))  # double precision
        self.assert_exit(outcome, 0)
        self.assert_result(outcome, "int", "pass")
        for name, reason in [("long", "64-bit integers"), ("double", "double precision"),
                             ("wide", "address_bits"), ("full", "full profile")]:
            self.assert_result(outcome, name, "skip", reason)

    def test_unanswered_queries_are_noted_and_skip_nothing(self) -> None:
        self.case("add", ADD_MANIFEST + "local: 2\n")
        outcome = self.run_cases(env=faults(fault("error", at="clGetDeviceInfo", code=-30)))
        self.assert_exit(outcome, 0, "gives no answer for", "max_mem_alloc_size")
        self.assertEqual(outcome.statuses, {"add": "pass"})

    def test_no_failed_query_earns_a_skip(self) -> None:
        needs = {0x1030: "requires: {extensions: [cl_khr_fp64]}",
                 0x102E: "requires: {profile: full}",
                 0x102F: "requires: {opencl: 1.2}", 0x103D: "options: -cl-std=CL1.2",
                 0x1049: "requires: {limits: {printf_buffer_size: 1}}"}
        for query, line in needs.items():
            with self.subTest(line):
                self.case("add", ADD_MANIFEST + line)
                outcome = self.run_cases(env=faults(fault("device-info", query=query, code=-30)))
                self.assert_exit(outcome, 0, "gives no answer for")
                self.assertEqual(outcome.statuses, {"add": "pass"})

    def test_a_failed_query_does_not_allow_flushing(self) -> None:
        self.case("zero", "args: {out: {buffer: float, flush: true, expect: [1e-40]}}",
                  "kernel void k(global float *out) { *out = 0; }")
        for answer, status in (({"number": 0}, "pass"), ({"code": -30}, "fail")):
            env = faults(fault("device-info", query=0x101B, **answer))
            self.assertEqual(self.run_cases(env=env).statuses, {"zero": status})

    def test_a_device_before_opencl_1_2_is_noted(self) -> None:
        env = faults(fault("device-info", query=0x102F, text="OpenCL 1.1 old"))
        self.assert_exit(self.clconform("devices", env=env), 0, "older than OpenCL 1.2")

    def test_guard_zones_follow_the_alignment_in_bits(self) -> None:
        self.case("add")
        env = faults(fault("device-info", query=0x1019, number=8 * 16384, size=4),
                     fault("flip-bit", buffer=1, byte=-16384))
        self.assert_result(self.run_cases("--driver", POCL, env=env), "add", "fail", "out[-4096]")


class NvidiaSignatures(DriverTest):
    """The layer plays NVIDIA's compiler, which -cl-kernel-arg-info can break."""

    def refusing(self, source: str, log: str = "Parsing error near '}'",
                 platform: str = "NVIDIA CUDA") -> Environment:
        return faults(fault("platform-name", text=platform), fault("build-log", text=log),
                      fault("error", at="build", code=-11, source=source))

    def test_a_contradicted_signature_is_an_error(self) -> None:
        self.case("add", ADD_MANIFEST.replace("scalar: int", "scalar: float"))
        outcome = self.run_cases(env=faults(fault("platform-name", text="NVIDIA CUDA")))
        self.assert_result(outcome, "add", "error", "'n' is not of the kind or type")

    def test_a_kernel_with_no_arguments_is_built_without_the_option(self) -> None:
        self.case("none", "global: 1", 'kernel void k(void) { printf("hi"); }')
        self.write("cases/none/expected/stdout.txt", "hi")
        outcome = self.run_cases(env=self.refusing("-cl-kernel-arg-info", log="not retried"))
        self.assertEqual(outcome.statuses, {"none": "pass"})

    def test_only_the_failure_that_the_option_causes_is_forgiven(self) -> None:
        self.case("add")
        option = "-cl-kernel-arg-info"
        for env, status in ((self.refusing(option), "pass"),
                            (self.refusing("kernel void add"), "fail"),
                            (self.refusing(option, log="another fault"), "fail"),
                            (self.refusing(option, platform="Another"), "fail")):
            self.assertEqual(self.run_cases(env=env).statuses, {"add": status}, env)
