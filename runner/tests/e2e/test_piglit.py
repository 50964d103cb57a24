"""`--piglit`, on small files in piglit's format."""

import shlex
import sys
from typing import Dict

from harness import POCL, Outcome, QuickTest

KERNELS = """
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define COPY(T) kernel void copy_##T(global T *out, global T *in) \\
    { out[get_global_id(0)] = in[get_global_id(0)]; }
COPY(int) COPY(int3) COPY(uchar) COPY(ushort) COPY(float) COPY(double)
kernel void nothing(global int *out) {}
kernel void version(global int *out) { *out = __OPENCL_C_VERSION__; }
kernel void place(global int *out)
{
    out[0] = get_local_size(0), out[1] = get_global_size(1), out[2] = get_global_offset(1);
}
kernel void spare(global int *out, local int *scratch, global int *none, int2 pair)
{
    scratch[63] = pair.y;
    barrier(CLK_LOCAL_MEM_FENCE);
    *out = scratch[63] + !none;
}
"""

SAVE_BINARY = """
import ctypes as c
cl = c.CDLL("libOpenCL.so.1")
cl.clCreateContext.restype = cl.clCreateProgramWithSource.restype = c.c_void_p
platform, device, size = c.c_void_p(), c.c_void_p(), c.c_size_t()
cl.clGetPlatformIDs(1, c.byref(platform), None)
cl.clGetDeviceIDs(platform, c.c_uint64(0xFFFFFFFF), 1, c.byref(device), None)
context = c.c_void_p(cl.clCreateContext(None, 1, c.byref(device), None, None, None))
source = c.c_char_p(b"kernel void k(global int *out) { *out = 7; }")
program = c.c_void_p(cl.clCreateProgramWithSource(context, 1, c.byref(source), None, None))
cl.clBuildProgram(program, 0, None, b"", None, None)
cl.clGetProgramInfo(program, 0x1165, c.c_size_t(8), c.byref(size), None)
binary = c.create_string_buffer(size.value)
cl.clGetProgramInfo(program, 0x1166, c.c_size_t(8), c.byref(c.pointer(binary)), None)
open("k.bin", "wb").write(binary.raw)
"""


def copy(kind: str, given: str, expected: str, count: int = 1, out: str = "") -> str:
    """A test that copies `given`, and expects to find `expected`, read as the type `out`."""
    return (f"kernel_name: copy_{kind}\nglobal_size: {count} 0 0\n"
            f"arg_in: 1 buffer {kind}[{count}] {given}\n"
            f"arg_out: 0 buffer {out or f'{kind}[{count}]'} {expected}")


class PiglitTest(QuickTest):
    def file(self, name: str, config: str = "", *tests: str, source: str = KERNELS) -> None:
        sections = "".join(f"[test]\n{test}\n" for test in tests)
        self.write(name, f"// first\n/*!\n[config]\n{config}\n{sections}!*/\n{source}".encode())

    def judge(self, passing: Dict[str, str], failing: Dict[str, str], *options: str) -> Outcome:
        tests = {**passing, **failing}
        self.file("t.cl", "", *(f"name: {name}\n{test}" for name, test in tests.items()))
        outcome = self.run_cases("--piglit", "t.cl", *options)
        self.assertEqual(outcome.statuses,
                         {f"t.cl[{name}]": "pass" if name in passing else "fail" for name in tests},
                         outcome.text)
        return outcome


class Meaning(PiglitTest):
    def test_literals(self) -> None:
        half = "kernel_name: copy_ushort\narg_in: 1 buffer half[1] {}\narg_out: 0 buffer ushort[1] "
        self.judge({
            "bases": copy("int", "010 0X10 -0x1", "8 16 0xffffffff", 3),
            "wrap": copy("uchar", "257 -1", "1 255", 2),
            "half truncates": half.format("1.0009") + "0x3c00",
            "half overflows": half.format("-1e6") + "0xfc00",
            "repeat over components": copy("int3", "repeat 1 2", "1 2 1 2 1 2 1 2 1", 3),
            "stride of four": copy("int", "1 2 3 4 5 6 7 8", "1 2 3 5 6 7", 8, "int3[2]"),
            "continued": copy("int", "1 \\ # one\n  2 \\\n", "1 \\\n2 \\\n", 2),
            "zeros": copy("float", "-0", "0"),
        }, {
            "decimal": copy("int", "010", "10"),
            "last repeat": copy("int", "1 2 1 2 2", "repeat 1 2", 5),
        })

    def test_tolerances(self) -> None:
        self.judge({
            "slack": copy("int", "12", "10 tolerance 2"),
            "absolute": copy("float", "1.25", "1 tolerance 0.25"),
            "gap above a power of two": copy("float", "0x1.000004p0", "1 tolerance 2 ulp"),
            "double": copy("double", "0x1.0000000000002p0", "1 tolerance 2 ulp"),
            "unbounded": copy("float", "nan", "1 tolerance 16777216 ulp"),
            "nan": copy("float", "-nan", "nan"),
        }, {
            "past slack": copy("int", "13", "10 tolerance 2"),
            "past absolute": copy("float", "1.26", "1 tolerance 0.25"),
            "past ulp": copy("float", "0x1.000006p0", "1 tolerance 2 ulp"),
            "past double": copy("double", "0x1.0000000000003p0", "1 tolerance 2 ulp"),
            "finite for nan": copy("float", "1", "nan tolerance 2 ulp"),
            "finite for inf": copy("float", "3e38", "inf tolerance 2 ulp"),
            "inf for nan": copy("float", "inf", "nan"),
            "never written": "kernel_name: nothing\narg_out: 0 buffer int[1] 0",
        })

    def test_arguments_and_sizes(self) -> None:
        self.judge({
            "shared": "kernel_name: nothing\narg_out: 0 buffer uchar[4] 1 2 0 0\n"
                      "arg_in: 0 buffer int[1] 513",
            "sizes": "kernel_name: place\ndimensions: 2\nglobal_size: 4 3 9\nglobal_offset: 0 5 0\n"
                     "arg_out: 0 buffer int[3] 1 3 5",
            "must fail": copy("int", "1", "2") + "\nexpect_test_fail: true",
        }, {
            "random": copy("int", "random", "repeat 0", 4),
            "must fail but matches": copy("int", "1", "1") + "\nexpect_test_fail: true",
        })

    def test_null_is_all_of_the_local_memory_or_a_null_pointer(self) -> None:
        test = ("kernel_name: spare\narg_out: 0 buffer int[1] 6\narg_in: 1 buffer int[64] NULL\n"
                "arg_in: 2 buffer int[9] NULL\narg_in: 3 int2 4 5")
        self.judge({"null": test}, {})
        self.judge({"null": test}, {}, "--driver", POCL)  # which does not say what it takes
        self.judge({}, {"too little": test.replace("[64]", "[63]")})

    def test_images_and_samplers(self) -> None:
        shape = ("image_type 2d image_width 2 image_height 1 image_channel_order RGBA "
                 "image_channel_data_type FLOAT")
        test = (f"arg_out: 0 image float4 repeat 5 6 7 8 {shape}\n"
                f"arg_in: 1 image float4 1 2 3 4 5 6 7 8 {shape}\n"
                "arg_in: 2 sampler normalized_coords 0 addressing_mode {} filter_mode NEAREST")
        self.file("t.cl", "kernel_name: k\nglobal_size: 2 0 0\nneed_image_support: true",
                  test.format("CLAMP_TO_EDGE"), test.format("CLAMP"), source="""
            kernel void k(write_only image2d_t out, read_only image2d_t in, sampler_t how)
            {
                int x = get_global_id(0);
                write_imagef(out, (int2)(x, 0), read_imagef(in, how, (int2)(x + 1, 0)));
            }""")
        self.assertEqual(self.run_cases("--piglit", "t.cl").statuses,
                         {"t.cl[test 1]": "pass", "t.cl[test 2]": "fail"})

    def test_requirements_and_versions(self) -> None:
        configs = {
            "pass": ["clc_version_max: 11", "build_options: -cl-std=CL1.1",
                     "clc_version_max: 11\ndevice_regex: Sim.*r\nplatform_regex: ^Ocl\n"
                     "require_device_extensions: cl_khr_fp64 cl_khr_byte_addressable_store"],
            "fail": ["clc_version_min: 11"],
            "skip": ["clc_version_min: 20", "device_regex: ^Sim", "platform_regex: Other",
                     "require_device_extensions: cl_khr_fp64 cl_none", "local_size: 99999 0 0",
                     "require_platform_extensions: cl_none"],
        }
        wanted = {}
        for status, texts in configs.items():
            for i, config in enumerate(texts):
                self.file(f"{status}{i}.cl", f"kernel_name: version\n{config}",
                          "arg_out: 0 buffer int[1] 110")
                wanted[f"{status}{i}.cl[test 1]"] = status
        self.assertEqual(self.run_cases("--piglit", ".").statuses, wanted)

    def test_build_tests(self) -> None:
        self.write("plain.cl", "/*! A comment of another kind. */ kernel void k(void) {}")
        self.write("plain-broken.cl", "kernel void k(")
        self.file("refused.cl", "expect_build_fail: true", source="kernel void k(")
        self.file("accepted.cl", "expect_build_fail: true")
        self.file("options.cl", "expect_build_fail: true\nbuild_options: -no-such-option")
        self.file("sub/includes.cl", "build_options: -I . \\\n -DN=1", source='#include "n.h"')
        self.write("sub/n.h", "constant int n = N;")
        self.assertEqual(self.run_cases("--piglit", ".", "--driver", POCL).statuses,
                         {"plain.cl": "pass", "plain-broken.cl": "fail", "refused.cl": "pass",
                          "accepted.cl": "fail", "options.cl": "pass", "sub/includes.cl": "pass"})

    def test_each_place_for_the_program(self) -> None:
        test = "[test]\nname: t\nkernel_name: k\narg_out: 0 buffer int[1] 7\n"
        kernel = "#define N 7\nkernel void k(global int *out) { *out = N; }\n"
        self.write("k.inc", kernel)
        self.write("vendors/driver.icd", self.driver)
        self.assert_exit(self.execute(sys.executable, "-c", SAVE_BINARY,
                                      env={"OCL_ICD_VENDORS": f"{self.root}/vendors/"}), 0)
        self.write("a/own.program_test", f"[config]\n{test}[program source]\n{kernel}")
        self.write("a/text.program_test", f'[config]\nprogram_source_file: "../k.inc"\n{test}')
        self.write("a/binary.program_test", f"[config]\nprogram_binary_file: ../k.bin\n{test}")
        self.write("a/crlf.program_test",
                   f"[config]\n{test}[program source]\n{kernel}".replace("\n", "\r\n").encode())
        self.assert_exit(self.run_cases("--piglit", "a"), 0, "4 results")


class Results(PiglitTest):
    def test_names_are_unique_and_the_rerun_command_runs_one_test(self) -> None:
        names = ["it's", "it's", "it's (2)", "it's"]
        self.file("t.cl", "", *(f"name: {name}\n" + copy("int", "2" if i == 1 else "1", "1")
                                for i, name in enumerate(names)))
        self.assertEqual(self.clconform("list", "--piglit", "--variants", ".").stdout.splitlines(),
                         ["t.cl[it's]", "t.cl[it's (2)]", "t.cl[it's (2) (2)]", "t.cl[it's (3)]"])
        [rerun] = [r["rerun"] for r in self.run_cases("--piglit", ".").results
                   if r["status"] == "fail"]
        self.assertEqual(self.run_cases(*shlex.split(rerun)[2:]).statuses,
                         {"t.cl[it's (2)]": "fail"})

    def test_a_refused_build_fails_every_test(self) -> None:
        self.file("t.cl", "", copy("int", "1", "1"), copy("int", "2", "2"), source="oops")
        outcome = self.run_cases("--piglit", "t.cl")
        self.assertEqual([(r["status"], "oops" in r["message"]) for r in outcome.results],
                         [("fail", True)] * 2)

    def test_oclgrind_is_replaced_before_it_falls_silent(self) -> None:
        stray = "kernel_name: copy_int\narg_in: 0 buffer int[1] 0\narg_in: 1 buffer int[1] 0\n"
        self.judge({}, {f"{i}": f"{stray}global_size: {size} 0 0"
                        for i, size in enumerate([2, 300, 300, 2, 2000, 2])}, "-j1")

    def test_the_longest_file_starts_first(self) -> None:
        for name, count in (("a", 1), ("b", 3), ("c", 2)):
            self.file(f"{name}.cl", "", *[copy("int", "1", "1")] * count)
        self.file("loops.cl", "", copy("int", "1", "1"),
                  source=KERNELS + "kernel void spin(global int *x) { while (*x) ; }")
        lines = self.clconform("run", "--piglit", "-j1", "-v", ".").stdout.splitlines()
        self.assertEqual([line.split()[1][0] for line in lines if line.startswith("PASS")],
                         list("lbbbcca"))

    def test_there_must_be_a_file(self) -> None:
        self.write("notes.txt", "")
        self.assert_exit(self.clconform("run", "--piglit"), 2, "needs a file")
        for path in (".", "notes.txt"):
            self.assert_exit(self.clconform("run", "--piglit", path), 2, "no case")


class Mistakes(PiglitTest):
    def test_each_is_an_error_at_its_place(self) -> None:
        in_a_test = {
            "arg_ot: 0 int 1": "1: unknown key 'arg_ot'; the nearest is 'arg_out'",
            "build_options: -w": "1: unknown key",
            "kernel_name: again": "1: the key 'kernel_name' is repeated",
            "  arg_out 0": "3: expected 'key: value'",
            "[tset]": "1: unknown section '[tset]'; the nearest is '[test]'",
            "[config]": "1: [config] is out of place",
            "arg_in: x int 1": "9: the index must be",
            "arg_in: 0 itn 1": "11: 'itn' is not a scalar or vector type",
            "arg_in: 0 int 1.5": "15: '1.5' is not a value of type int",
            "arg_in: 0 ulong 18446744073709551616": "17: '18446744073709551616' is not a value",
            "arg_in: 0 int2 1": "9: int2[1] takes 2 values, not 1",
            "arg_in: 0 buffer int[2] 1 2 3": "29: int[2] takes 2 values, not 3",
            "arg_in: 0 buffer int[0] 1": "18: the length must be",
            "arg_in: 0 buffer int 1": "18: expected TYPE[length]",
            "arg_out: 0 int 1": "10: an arg_out must be a buffer or an image",
            "arg_out: 0 buffer int[1] random": "26: 'random' is not a value",
            "arg_out: 0 buffer int[1] NULL": "26: 'NULL' is not a value",
            "arg_out: 0 buffer float[1] 1 tolerance 2 upl": "42: 'upl' is left over",
            "arg_out: 0 buffer float[1] 1 tolerance -1": "40: the tolerance must be",
            "arg_out: 0 buffer int[1] 1\narg_in: 0 buffer int[2] 1 2": "10: the arg_in and arg_out",
            "arg_out: 0 buffer int[1] 1\narg_in: 0 int 1": "10: arg_in 0 is no buffer",
            "arg_in: 0 sampler normalized_coords 2": "37: '2' is not one of",
            "arg_in: 0 image int 1 image_type 3d": "34: expected '2d'",
            "global_size: 0 1 1": "14: a size must be",
            "dimensions: 4": "13: '4' is not one of",
            "expect_test_fail: ture": "19: 'ture' is not one of",
        }
        wanted = []
        for i, (line, message) in enumerate(in_a_test.items()):
            self.file(f"{i}.cl", "", f"kernel_name: k\n{line}")
            wanted.append(f"\n{i}.cl:7:{message}")
        whole_files = {
            "open.cl": ("/*!\n[config]\n*/", "2:1: this section is outside"),
            "late.cl": ("/*!\n[config]\n!*/\n/*!\n[test]\n!*/", "5:1: this section is outside"),
            "early.cl": ("/*! name: x\n[config]!*/", "1:5: 'name' comes before [config]"),
            "regex.cl": ("/*![config]\ndevice_regex: (\n!*/", "2:15: "),
            "gap.cl": ("/*![config]\n[test]\nkernel_name: k\narg_in: 1 int 1!*/",
                       "2:1: argument 0 has neither"),
            "twice.cl": ("/*![config]\n[test]\nkernel_name: k\n" + "arg_in: 0 int 1\n" * 2 + "!*/",
                         "5:9: there is already an arg_in 0"),
            "kernel.cl": ("/*![config]\n[test]!*/", "2:1: the key 'kernel_name' is missing"),
            "empty.program_test": ("", "1:1: there is no [config]"),
            "none.program_test": ("[config]", "1:1: a test has exactly one program"),
            "lost.program_test": ("[config]\nprogram_source_file: x", "2:22: there is no file 'x'"),
            "many.program_test": ("[config]\n" + "[test]\n" * 4097, "4098:1: past the limit"),
        }
        for name, (text, message) in whole_files.items():
            self.write(name, text)
            wanted.append(f"\n{name}:{message}")
        outcome = self.clconform("check", "--piglit", ".")
        outcome.stdout = "\n" + outcome.stdout
        self.assert_exit(outcome, 2, *wanted)

    def test_a_broken_file_stops_no_other(self) -> None:
        self.file("good.cl", "", copy("int", "1", "1"))
        self.file("typo.cl", "nmae: x", copy("int", "1", "1"))
        outcome = self.run_cases("--piglit", ".")
        self.assertEqual(outcome.statuses, {"good.cl[test 1]": "pass", "typo.cl": "error"})
        self.assert_exit(outcome, 2, "typo.cl:4:1: unknown key 'nmae'")
