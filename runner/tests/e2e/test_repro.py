"""`clconform repro`: each construct builds without a warning, and passes or fails as in a run."""

import struct

from faults import fault, faults
from harness import ADD_KERNEL, ADD_MANIFEST, OCLGRIND, POCL, Environment, Outcome, SuiteTest

# Every helper is static, so -Wall also proves that none is there without need.
COMPILE = ("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", "repro.c", "-lOpenCL", "-lm")
CODES = {"pass": 0, "fail": 1, "timeout": 1, "skip": 77}

COPY = """\
kernel void k(global T *in, global T *out) { out[get_global_id(0)] = in[get_global_id(0)]; }
"""


def copying(type_: str, count: int, given: str, wanted: str, options: str = "") -> str:
    return (f"options: -DT={type_} {options}\nglobal: {count}\nargs:\n"
            f"  in: {{buffer: {type_}, count: {count}, {given}}}\n"
            f"  out: {{buffer: {type_}, count: {count}, {wanted}}}\n")


class ReproTest(SuiteTest):
    def build(self, *arguments: str) -> str:
        outcome = self.clconform("repro", "cases/c", *arguments)
        self.assert_exit(outcome, 0)
        (self.root / "repro.c").write_text(outcome.stdout)
        self.assert_exit(self.execute(*COMPILE), 0)
        return outcome.stdout

    def run_alone(self, driver: str = OCLGRIND, env: Environment = None) -> Outcome:
        """With the suite out of reach."""
        hidden = [(path, path.with_suffix(".hidden"))
                  for path in (self.root / "cases", self.root / "fixtures") if path.exists()]
        for path, elsewhere in hidden:
            path.rename(elsewhere)
        outcome = self.execute("./a.out", env={"OCL_ICD_VENDORS": driver, **(env or {})})
        for path, elsewhere in hidden:
            elsewhere.rename(path)
        return outcome

    def assert_agrees(self, status: str, *fragments: str, driver: str = OCLGRIND,
                      env: Environment = None) -> None:
        """On the program that was built last."""
        own = self.run_cases("--driver", driver, env=env)
        self.assertEqual(own.statuses, {"c": status}, own.text)
        self.assert_exit(self.run_alone(driver, env), CODES[status], *fragments)

    def check(self, status: str, manifest: str, kernel: str = COPY, *fragments: str) -> str:
        self.case("c", manifest, kernel)
        program = self.build()
        self.assert_agrees(status, *fragments)
        return program

    def test_a_plain_case_gets_only_what_it_needs(self) -> None:
        program = self.check("pass", ADD_MANIFEST, ADD_KERNEL, "PASS")
        for absent in ("WITH_", "Image", "regex", "ulp", "fork", "mkdtemp", "printf_golden", "-I "):
            self.assertNotIn(absent, program)
        self.assert_exit(self.execute("./a.out", "9"), 77, "device of that index")

    def test_each_way_that_a_driver_goes_wrong(self) -> None:
        self.case("c", ADD_MANIFEST + "timeout: 500\n")
        self.build()
        self.assert_agrees("pass", driver=POCL)
        for rule, fragment in ((fault("no-launch"), "never written"),
                               (fault("flip-bit"), "in[0]: expected 1, got"),
                               (fault("error"), "clEnqueueNDRangeKernel gave error -5"),
                               (fault("event-status"), "execution")):
            self.assert_exit(self.run_alone(POCL, faults(rule)), 1, fragment)
        self.assertLess(self.run_alone(POCL, faults(fault("crash"))).code, 0)
        self.write("quit.c", "#include <stdlib.h>\nvoid clFinish(void) { exit(0); }\n")
        self.assert_exit(self.execute(*COMPILE, "quit.c"), 0)
        self.assert_exit(self.run_alone(), 1, "ended the process")
        self.case("c", ADD_MANIFEST + "timeout: 0.5\n")
        self.build()
        self.assert_exit(self.run_alone(POCL, faults(fault("hang"))), 1, "timed out")

    def test_an_overrun_shows_with_guard_zones_and_on_oclgrind(self) -> None:
        manifest = ADD_MANIFEST.replace("count: 4, expect: [11, 12, 13, 14]", "expect: [11, 12]")
        self.check("fail", manifest, ADD_KERNEL, "Invalid write")
        self.assert_agrees("fail", "written out of bounds", driver=POCL)

    def test_the_rules_of_comparison(self) -> None:
        """Each rule accepts the first of its two values and refuses the second."""
        rules = [
            ("float", "0x1.000002p0, 0x1.000004p0", "ulp: 1, expect: {fill: 1.00000001}"),
            ("float", "0x1.fffffep-1, 0x1.fffffcp-1", "ulp: 1, expect: {fill: 1}"),
            ("double", "1.5, 1.6", "abs: 0.5, expect: {fill: 1}"),
            ("double", "110, 111", "rel: 0.1001, expect: {fill: 100}"),
            ("float", "2, 0x1.000002p1", "ulp: 4, expect: {fill: =2}"),
            ("float", "-nan, inf", "expect: {fill: nan}"),
            ("float", "0, -0.0", "expect: {fill: 0}"),
            ("float", "-0.0, 1e-45", "zeros: either, expect: {fill: 0}"),
            ("float", "-0.0, 0", "flush: true, expect: [1e-40, 1e-30]"),
            ("float", "7, 8", "flush: true, expect: {fill: 1e-30~7}"),
            ("int", "-4, 5", "expect: {fill: 3|-4}"),
            ("int", "9, 9", "expect: [any, 8]"),
            ("ulong", "18446744073709551615, 18446744073709551614",
             "expect: {fill: 18446744073709551615}"),
            ("long", "-9223372036854775808, -9223372036854775807",
             "expect: {fill: -9223372036854775808}"),
            ("float", "0x1p65, 0x1.8p65", "ulp: 1, expect: {fill: 0x1p65}"),
            ("half", "0.1, 0.10004", "expect: {fill: 0.1}"),
            ("half", "6e-8, 1.2e-7", "ulp: 0.5, expect: {fill: 6.1e-8}"),
        ]
        launches = "".join(
            f"  - launch: {{args: {{b{i}: {{buffer: {type_}, values: [{given}], {wanted}}}}}}}\n"
            for i, (type_, given, wanted) in enumerate(rules))
        self.case("c", "steps:\n  - build: {options: -cl-denorms-are-zero}\n" + launches,
                  "kernel void k(global void *p) {}")
        self.build()
        own, alone = self.run_cases("--driver", OCLGRIND), self.run_alone()
        self.assertEqual(sorted(check.split(".")[1] for check in own.results[0]["checks"]),
                         sorted(f"b{i}[1]" for i in range(len(rules))))
        self.assertEqual([line.split(":")[0] for line in alone.stderr.splitlines()
                          if "expected" in line], [f"b{i}[1]" for i in range(len(rules))])

    def test_a_failed_query_does_not_allow_flushing(self) -> None:
        self.case("c", copying("float", 1, "fill: 0", "flush: true, expect: [1e-40]"), COPY)
        self.build()
        for answer, status in (({"number": 0}, "pass"), ({"code": -30}, "fail")):
            self.assert_agrees(status, env=faults(fault("device-info", query=0x101B, **answer)))

    def test_unordered(self) -> None:
        given = "values: [nan, 2, -0.0, 1]"
        self.check("pass", copying("float", 4, given, "unordered: true, expect: [1, -0.0, 2, nan]"))
        self.check("fail", copying("float", 4, given, "unordered: true, expect: [1, 0, 2, nan]"))

    def test_generated_data_is_a_formula_that_gives_the_same_values(self) -> None:
        data = [("char3", "random: {seed: 1}"), ("long", "random: {seed: 2, min: -5, max: 9}"),
                ("float", "random: {seed: 3, min: -1.5, max: 1e10}"), ("half", "random: {seed: 4}"),
                ("double2", "range: {start: 0.1, step: 0.3}"), ("uchar", "range: {start: 106}")]
        self.case("c", "steps:\n  - build:\n" + "".join(
            f"  - launch: {{args: {{b{i}: {{buffer: {type_}, count: 150, {how}, "
            f"expect: {{file: {i}.txt}}}}}}}}\n" for i, (type_, how) in enumerate(data)),
            "kernel void k(global void *p) {}")
        self.assert_exit(self.clconform("record", "cases/c", "--driver", OCLGRIND), 0)
        self.assertEqual(self.build().count(".is_random = true"), 4)
        self.assert_agrees("pass")

    def test_poison_differs_from_every_expected_value(self) -> None:
        self.check("fail", "args: {out: {buffer: uchar, count: 256, expect: {range: {}}}}",
                   "kernel void k(global uchar *out) { for (int i = 0; i < 256; i++) "
                   "if (i != 0xCD) out[i] = i; }", "out[205]")

    def test_values_keep_their_bits(self) -> None:
        self.write("cases/c/in.bin", struct.pack("<I", 0x7FC01234))
        self.check("pass", f"""\
            structs: {{item: {{fields: {{c: char, v: float3}}}}}}
            args:
              in: {{buffer: float, file: in.bin}}
              s: {{scalar: item, value: {{c: -3, v: [1, 2, 3]}}}}
              l: {{scalar: long2, value: [-9223372036854775808, 7]}}
              f: {{scalar: float3, value: [0.1, -0.0, 3e38]}}
              tile: {{local: long, count: 2}}
              none: {{buffer: int, null: true}}
              out: {{buffer: long, expect: [{0x7FC01234}, 0, -9223372036854775808, 3, 1]}}
            """, """\
            typedef struct { char c; float3 v; } item;
            kernel void k(global float *in, item s, long2 l, float3 f, local long *tile,
                          global int *none, global long *out)
            {
                tile[1] = l.x;
                out[0] = as_uint(*in), out[1] = s.c + s.v.z, out[2] = tile[1];
                out[3] = (f.x == 0.1f) + signbit(f.y) + (f.z == 3e38f), out[4] = !none;
            }
            """)

    def test_images_samplers_and_sub_buffers(self) -> None:
        self.write("cases/c/after.txt", "1 " * 256 + "2 " + "1 " * 255)
        self.check("pass", """\
            buffers: {data: {buffer: int, count: 512, fill: 1, host: use, expect: ignore}}
            steps:
              - build:
              - launch:
                  offset: 1
                  local: 1
                  args:
                    from: {image2d_array: float, order: R, channel: FLOAT, size: [2, 1, 2], range: }
                    how: {sampler: {addressing: CLAMP_TO_EDGE}}
                    to: {image1d: uint, order: RG, channel: UNSIGNED_INT32, size: 1, expect: [3, 1]}
                    part: {use: data, from: 256, count: 1, expect: {file: after.txt}}
            """, """\
            kernel void k(read_only image2d_array_t from, sampler_t how, write_only image1d_t to,
                          global int *part)
            {
                uint seen = read_imagef(from, how, (int4)(9, 0, 1, 0)).x;
                write_imageui(to, 0, (uint4)(seen, get_global_id(0), 0, 0));
                ++*part;
            }
            """)

    def test_headers_copies_and_restarts(self) -> None:
        self.write("fixtures/deep/one.h", '#include "two.h"\n')
        self.write("fixtures/deep/two.h", "#define TWO 20\n")
        self.write("fixtures/named.h", "#define NAMED 300\n")
        self.write("cases/c/first.h", "#define V 1\n")
        self.write("cases/c/second.h", "#define V 2\n")
        self.write("cases/c/expected/stdout.txt", "321\n322\n")
        self.check("pass", """\
            steps:
              - copy: {from: first.h, to: sub/chosen.h}
              - build: {options: -DH=<named.h>}
              - launch:
              - restart
              - copy: {from: second.h, to: sub/chosen.h}
              - build: {options: -DH=<named.h>}
              - launch:
            """, """\
            #include "deep/one.h"
            #include "sub/chosen.h"
            #include H
            kernel void k(void) { printf("%d\\n", NAMED + TWO + V); }
            """)
        self.assertEqual(list(self.scratch.iterdir()), [])
        stale = {**faults(fault("stale-include", disk=1)), "POCL_CACHE_DIR": str(self.scratch)}
        self.assert_exit(self.run_alone(POCL, stale), 1, 'got      "321"')

    def test_compile_link_reload_and_environment(self) -> None:
        self.write("cases/c/f.cl", '#include "alias.h"\nint f(void) { return N; }')
        self.write("cases/c/more.cl", "#define UNUSED")
        self.write("cases/c/real.h", "#define N (6 + EXTRA)\n")
        self.case("c", """\
            env: {POCL_EXTRA_BUILD_FLAGS: -DEXTRA=1}
            steps:
              - compile: {source: [more.cl, f.cl], headers: {alias.h: real.h}}
              - create: {source: kernel.cl, name: main}
              - compile: {program: main}
              - link:
              - reload:
              - launch: {kernel: k, args: {out: {buffer: int, expect: [7]}}}
            """, "int f(void);\nkernel void k(global int *out) { *out = f(); }")
        self.build()
        self.assert_agrees("pass", driver=POCL)

    def test_negative_tests(self) -> None:
        broken = "kernel void k(void) { oops_1; }"
        self.check("pass", r"fails: '(?i)(?:UNDECLARED|x).+?oops_\d'", broken)
        self.check("fail", "fails: something else", broken, "does not match")
        self.check("fail", "fails: true", "kernel void k(void) {}", "but it succeeded")
        self.case("c", "fails: (?=oops)", broken)
        self.assert_exit(self.clconform("repro", "cases/c"), 0, "does not check the log")
        launch = "args: {out: {buffer: half, count: 4}}\nglobal: 4\nlocal: 3\nerror: "
        kernel = "kernel void k(global half *out) {}"
        self.check("pass", launch + "CL_INVALID_WORK_GROUP_SIZE", kernel)
        self.check("fail", launch + "CL_INVALID_VALUE", kernel, "gave error -54")

    def test_printf(self) -> None:
        kernel = """\
            kernel void items(void) { printf("%d\\n", (int)get_global_id(0)); }
            kernel void last(void) { printf("%f\\n%f \\a\\n", -NAN, INFINITY); }
            """
        steps = "steps: [build, {launch: {kernel: items, global: 3}}, {launch: {kernel: last}}]"
        for status, golden in (("pass", "2\r\n0\r\n1\r\nnan\r\ninfinity \\x07\r\n"),
                               ("fail", "2\n0\n1\ninf \\x07\nnan\n"), ("fail", ""),
                               ("skip", "more than Oclgrind has room for\n" * 99)):
            self.write("cases/c/expected/stdout.txt", golden.encode())
            self.check(status, steps, kernel)

    def test_what_the_device_lacks_is_no_fault(self) -> None:
        met = "opencl_c: '1.2', opencl: '1.2', images: true, profile: full, single_fp: inf_nan"
        self.check("skip", ADD_MANIFEST + f"requires: {{{met}, extensions: cl_khr_fp6}}",
                   ADD_KERNEL, "needs cl_khr_fp6")
        self.check("pass", ADD_MANIFEST + f"requires: {{{met}, extensions: cl_khr_fp64, "
                   "limits: {address_bits: 32}}", ADD_KERNEL)

    def test_spir_v_is_embedded(self) -> None:
        self.write("cases/c/k.spv", struct.pack("<5I", 0x07230203, 0x10000, 0, 1, 0))
        self.assertIn("0x03, 0x02, 0x23, 0x07,", self.check("skip", "source: k.spv", "", "SPIR-V"))

    def test_text_stays_text(self) -> None:
        nasty = '*/ #error /* ??/ %s%n " \u202e é \\'
        self.write("cases/c/expected/out.txt", f"1 # {nasty}\n")
        self.write("cases/c/expected/stdout.txt", '??/ " \\ é\n')
        self.check("pass", f"about: '{nasty}'\nenv: {{'A\"': '{nasty}'}}\n"
                   "args: {a-b: {buffer: int, fill: 0, count: 1}, a_b: {buffer: int, values: [0]},"
                   " out: {buffer: int}}",
                   f"// {nasty} .\nkernel void k(global int *a, global int *b, global int *out)"
                   '{ *out = 1; printf("?\\?/ \\" \\\\ é\\n"); }')

    def test_variants_and_options(self) -> None:
        self.case("c", "variants: {N: [10, 11]}\n" + ADD_MANIFEST.replace("10", "$N"))
        self.assert_exit(self.clconform("repro", "cases/c"), 0, "first variant", "Variant: N=10")
        self.assertIn('-DMORE")', self.build("--variant", "N=11", "--options", "-DMORE"))
        self.assert_exit(self.run_alone(), 1, "out[0]: expected 11, got 12")
        outcome = self.clconform("repro", "cases/c", "--variant", "N=12")
        self.assert_exit(outcome, 2, "N=11")
        self.assertEqual(outcome.stdout, "")
