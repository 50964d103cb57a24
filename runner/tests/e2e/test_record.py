"""`clconform record`: what it writes, and each reason to write nothing."""

import struct
from pathlib import Path
from typing import Dict

from harness import ADD_KERNEL, OCLGRIND, POCL, Outcome, SuiteTest, Word

GRIND = ("--driver", OCLGRIND)
BOTH = (*GRIND, "--driver", POCL)
ADD = """\
global: 4
args:
  in: {buffer: int, values: [1, 2, 3, 4]}
  out: {buffer: int, count: 4}
  n: {scalar: int, value: 10}
"""
# Oclgrind 21 has OpenCL 1.2 and PoCL has 3.0.
BY_DRIVER = """\
kernel void k(global float *out, int skip)
{
    out[0] = __OPENCL_VERSION__ >= 300 ? 0x1.99999ap-4f : 0x1.99999cp-4f;
    if (!skip || __OPENCL_VERSION__ >= 300)
        out[1] = 1;
}
"""


class RecordTest(SuiteTest):
    def record(self, *arguments: Word) -> Outcome:
        return self.clconform("record", "cases/c", *(arguments or GRIND))

    def files(self) -> Dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def values(self, name: str = "out.txt") -> list:
        lines = (self.root / "cases/c/expected" / name).read_text().splitlines()
        return [line.split("#")[0].strip() for line in lines if not line.startswith("#")]

    def assert_passes(self, *drivers: str) -> None:
        outcome = self.run_cases(*(drivers or GRIND))
        self.assert_exit(outcome, 0)
        self.assertEqual({result["status"] for result in outcome.results}, {"pass"})

    def assert_refuses(self, fragment: str, *arguments: Word, code: int = 1) -> None:
        before = self.files()
        self.assert_exit(self.record(*arguments), code, fragment, "Nothing was written")
        self.assertEqual(self.files(), before)

    def test_a_short_golden_after_a_long_one_of_the_same_name(self) -> None:
        self.case("c", "variants: {N: [8, 2]}\ngoldens: $N\nglobal: $N\n"
                       "args: {out: {buffer: int, count: $N}}",
                  "kernel void k(global int *out) { out[get_global_id(0)] = 7; }")
        self.assert_exit(self.record(), 0)
        self.assertEqual(self.values("2/out.txt"), ["7", "7"])

    def test_says_when_one_driver_vouched(self) -> None:
        self.case("c", ADD)
        self.assert_exit(self.record(), 0, "wrote cases/c/expected/out.txt", "Only one driver")
        self.assertEqual(self.values(), ["11", "12", "13", "14"])
        (self.root / "cases/c/expected/out.txt").unlink()
        self.assertNotIn("Only one", self.record(*BOTH).text)
        self.assertEqual([path.name for path in self.root.glob("cases/c/expected/*")], ["out.txt"])
        self.assert_passes(*BOTH)

    def test_values_round_trip(self) -> None:
        doubles = ["-0", "5e-324", "0.30000000000000004", "nan", "-inf", "1.7976931348623157e+308"]
        self.case("c", f"""\
            global: 6
            args:
              in: {{buffer: double, values: [{", ".join(doubles)}]}}
              out: {{buffer: double, count: 6}}
              big: {{buffer: ulong3, count: 6}}
            """, """\
            kernel void k(global double *in, global double *out, global ulong3 *big)
            {
                out[get_global_id(0)] = in[get_global_id(0)];
                big[get_global_id(0)] = (ulong3)(ULONG_MAX, 0xCDCDCDCDCDCDCDCD, 1);
            }
            """)
        self.assert_exit(self.record(), 0)
        self.assertEqual([float(v).hex() for v in self.values()], [float(v).hex() for v in doubles])
        self.assertEqual(self.values("big.txt")[5], f"{2**64 - 1} {0xCDCDCDCDCDCDCDCD} 1")
        self.assert_passes()

    def test_unwritten_elements_are_left_open(self) -> None:
        self.case("c", ADD.replace("count: 4", "count: 6"))
        self.assert_exit(self.record(), 0, "never written", "2 of 6 elements: out[4-5]")
        self.assertEqual(self.values(), ["11", "12", "13", "14", "any", "any"])

    def test_unwritten_elements_that_cannot_be_left_open(self) -> None:
        for more in ("unordered: true", "expect: {file: out.bin}"):
            self.case("c", ADD.replace("count: 4", f"count: 6, {more}"))
            self.assert_refuses("out[4-5]")
        self.case("c", ADD, ADD_KERNEL.replace("out[get_global_id(0)] =", "n ="))
        self.assert_refuses("'out' is never written")

    def test_runs_that_differ(self) -> None:
        self.case("c", ADD, ADD_KERNEL.replace("] =", "] +="))
        self.assert_refuses("two runs on")

    def test_devices_agree_only_within_the_cases_rules(self) -> None:
        manifest = "args: {out: {buffer: float, count: 2%s}, skip: {scalar: int, value: %d}}"
        self.case("c", manifest % ("", 0), BY_DRIVER)
        self.assert_refuses("the devices disagree", *BOTH)
        self.case("c", manifest % (", ulp: 1", 1), BY_DRIVER)
        self.assert_refuses("out[1]", *BOTH)
        self.case("c", manifest % (", ulp: 1", 0), BY_DRIVER)
        self.assert_exit(self.record(*BOTH), 0)
        self.assert_passes(*BOTH)

    def test_the_cases_own_checks_must_hold(self) -> None:
        self.case("c", ADD.replace("count: 4", "count: 3"))
        self.assert_refuses("guard zone", "--driver", POCL)
        self.case("c", ADD.replace("4]}", "4], expect: {fill: 1}}"))
        self.assert_refuses("in[1]")
        self.case("c", ADD.replace("count: 4", "count: 4, fill: 0"))
        self.assert_refuses("give it 'expect: {file: expected/NAME.txt}'")
        self.case("c", ADD + "requires: {extensions: [cl_no_such]}")
        self.assert_refuses("needs cl_no_such", code=2)

    def test_replaces_only_when_asked(self) -> None:
        self.case("c", ADD.replace(", count: 4", ""))
        golden = self.write("cases/c/expected/out.txt", "# mine\n11 12 13 14\n")
        self.assert_exit(self.record(*GRIND, "--replace"), 0, "kept", "Nothing to record")
        self.assertIn("# mine", golden.read_text())
        golden.write_text("11 12 99 14\n")
        self.assert_refuses("expected 99   got 13")
        with golden.open() as reader:
            self.assert_exit(self.record(*GRIND, "--replace"), 0, "expected 99", "replaced")
            self.assertEqual(reader.read(), "11 12 99 14\n")  # renamed over, not rewritten
        self.assertEqual(self.values(), ["11", "12", "13", "14"])

    def test_variants_share_a_golden_or_have_their_own(self) -> None:
        manifest = "variants: {N: [1, 2], OPT: ['', -cl-opt-disable]}\noptions: $OPT\n" + \
            ADD.replace("10", "$N")
        self.case("c", manifest)
        self.assert_refuses("variants share this golden")
        self.case("c", manifest + "goldens: n$N\n")
        self.assert_exit(self.record(*GRIND, "--variant", "N=9"), 2, "N=2,OPT=-cl-opt-disable")
        self.assert_exit(self.record(), 0)
        self.assertEqual((self.values("n1/out.txt")[0], self.values("n2/out.txt")[0]), ("2", "3"))
        self.assert_passes()

    def test_steps_images_and_binary_goldens(self) -> None:
        self.case("c", """\
            buffers:
              data: {buffer: int3, count: 2, fill: 1, expect: {file: expected/data.npy}}
            steps:
              - build:
              - launch: {kernel: twice, args: {p: {use: data, expect: {file: half-way.bin}}}}
              - launch: {kernel: twice, args: {p: {use: data}}}
              - restart
              - build:
              - launch:
                  kernel: paint
                  args: {to: {image2d: uchar, order: RGBA, channel: UNORM_INT8, size: [1, 1]}}
            """, """\
            kernel void twice(global int3 *p) { p[0] *= 2; }
            kernel void paint(write_only image2d_t t) { write_imagef(t, 0, (float4)(0, 1, 0, 1)); }
            """)
        self.assert_exit(self.record(), 0)
        case = self.root / "cases/c"
        self.assertEqual((case / "half-way.bin").read_bytes(),
                         struct.pack("<8i", 2, 2, 2, 0, 1, 1, 1, 0))
        array = (case / "expected/data.npy").read_bytes()
        self.assertIn(b"'shape': (2, 3)", array)
        self.assertEqual((len(array) % 64, array[-24:]), (24, struct.pack("<6i", 4, 4, 4, 1, 1, 1)))
        self.assertEqual(self.values("to.txt"), ["0 255 0 255"])
        self.assert_passes()

    def test_printf_of_several_work_items_is_sorted(self) -> None:
        self.case("c", "global: 12", 'kernel void k(void) { printf("%d\\n", '
                  "11 - (int)get_global_id(0)); }")
        self.assert_exit(self.record(*BOTH), 0)
        self.assertEqual(self.values("stdout.txt"), [str(i) for i in range(12)])

    def test_a_lone_kernel_becomes_a_case(self) -> None:
        for body, printed in (('printf("b\\na\\n");', ["b", "a"]), ("", [])):
            self.write("cases/c/k.cl", "kernel void k(void) { %s }" % body)
            self.assert_exit(self.record(), 0)
            self.assertEqual(self.values("stdout.txt"), printed)
            self.assert_passes()
            (self.root / "cases/c/expected/stdout.txt").unlink()

    def test_never_writes_outside_the_case_or_over_an_input(self) -> None:
        self.write("fixtures/shared.txt", "0 0 0 0")
        self.write("cases/c/in.txt", "1 2 3 4")
        manifest = ADD.replace("values: [1, 2, 3, 4]", "file: in.txt")
        for file, why in (("../out.txt", "outside"), ("shared.txt", "outside"),
                          ("in.txt", "input"), ("kernel.cl", "input"), ("case.yaml", "input")):
            self.case("c", manifest.replace("count: 4", "count: 4, expect: {file: %s}" % file))
            self.assert_refuses(why, *GRIND, "--replace")
        self.case("c", ADD)
        (self.root / "cases/c/expected").symlink_to(self.root / "fixtures")
        self.assert_refuses("outside")

    def test_takes_one_sound_case(self) -> None:
        self.case("a", ADD)
        self.case("c", ADD.replace("buffer: int, count", "buffer: imt, count"))
        self.assert_exit(self.record(), 2, "case.yaml:4:", "imt")
        self.assert_exit(self.clconform("record", "cases"), 2, "holds 2 cases")
        self.assert_exit(self.clconform("record"), 2, "name one case")
