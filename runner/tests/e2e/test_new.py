"""`clconform new`: the manifest fits the kernel, and `record` and `run` work on it as it stands."""

from harness import OCLGRIND, Outcome, SuiteTest

GRIND = ("--driver", OCLGRIND)

EVERY_KIND = """\
typedef float real;
typedef global int *int_pointer;
kernel void every(global const real *in, global float4 *out, global float *total, constant short *k,
                local int *tile, global int *hits, int_pointer raw, global char16 *wide,
                global void *blob, int n, real a, uint2 pair, global int *stdout)
{
    size_t i = get_global_id(0);
    tile[get_local_id(0)] = k[i];
    if (i < n)
        out[i] = (float4)(in[i] * a, tile[get_local_id(0)], pair.y, wide[i].sf);
    total[i] += in[i];
    atomic_inc(hits);
    raw[i] = ((global uchar *)blob)[i];
    stdout[i] = 1;
}
"""

STRUCTS = """\
#define SLOTS (1 + 2)
enum colour { RED, BLUE };
struct __attribute__((packed)) tight { char c; unsigned int u; };
typedef struct { REAL x, y; } point; /* struct decoy { int no; }; */
typedef struct node {
    point at;
    struct tight t;
    short list[SLOTS][2];
    enum colour shade;
    int3 v __attribute__((aligned(32)));
} __attribute__((aligned(64))) node;
typedef union { int i; long l; } either;
kernel void k(global const node *in, global point *out, point shift, global const either *u)
{
    size_t i = get_global_id(0);
    out[i].x = in[i].at.x + shift.x;
    out[i].y = in[i].v.z + (u[i].l != 0);
}
"""


class NewTest(SuiteTest):
    def new(self, source: str, *arguments: str) -> Outcome:
        self.write("src/k.cl", source)
        return self.clconform("new", "cases/c", "--from", "src/k.cl", *GRIND, *arguments)

    def make(self, source: str, *arguments: str) -> str:
        """Returns the manifest, once it has been recorded and run."""
        self.assert_exit(self.new(source, *arguments), 0, "wrote cases/c/case.yaml")
        self.assert_exit(self.clconform("record", "cases/c", *GRIND), 0)
        outcome = self.run_cases(*GRIND)
        self.assertEqual(outcome.statuses, {"c": "pass"}, outcome.text)
        return self.read("case.yaml")

    def read(self, name: str) -> str:
        return (self.root / "cases/c" / name).read_text()

    def assert_has(self, manifest: str, *fragments: str) -> None:
        for fragment in fragments:
            self.assertIn(fragment, manifest)

    def test_every_kind_of_buffer_and_value(self) -> None:
        self.assert_has(
            self.make(EVERY_KIND), "global: 16\nlocal: 8\n",
            "in: {buffer: float, count: 16, range: {start: 1, step: 1}}",
            "out: {buffer: float4, count: 16}", "expect: {file: expected/total.txt}}",
            "tile: {local: int, count: 16}", "hits: {buffer: int, count: 16, fill: 0, expect:",
            "raw: {buffer: int, count: 16}", "wide: {buffer: char16, count: 16, random:",
            "n: {scalar: int, value: 16}", "a: {scalar: float, value: 2}", "takes void*")
        self.assertEqual(self.read("expected/total.txt").splitlines()[1:4], ["2", "4", "6"])

    def test_pocl_reports_the_same_signature(self) -> None:
        self.write("k.cl", EVERY_KIND)
        self.assert_exit(self.clconform("new", "a", "--from", "k.cl"), 0)
        self.assert_exit(self.clconform("new", "b", "--from", "k.cl", *GRIND), 0)
        self.assertEqual((self.root / "a/case.yaml").read_text(),
                         (self.root / "b/case.yaml").read_text())

    def test_structs_follow_the_source_and_unions_keep_their_size(self) -> None:
        self.assert_has(
            self.make(STRUCTS, "--options", "-DREAL=float"),
            "tight: {fields: {c: char, u: uint}, packed: true}",
            "node: {fields: {at: point, t: tight, list: {type: short, count: 6}, shade: int, "
            "v: {type: int3, aligned: 32}}, aligned: 64}",
            "u: {buffer: opaque8,", "options: -DREAL=float")
        # Inputs lie in [1, 15]; a field at a wrong offset would give padding or a subnormal.
        for value in self.read("expected/out.txt").split("\n", 1)[1].split():
            self.assertTrue(2 <= float(value) <= 16, value)

    def test_the_compiler_settles_conditional_declarations(self) -> None:
        manifest = self.make("""\
            #ifdef NARROW
            typedef char word;
            typedef struct { char a; } box;
            #else
            typedef ulong2 word;
            typedef struct { int a, b, c; } box;
            #endif
            kernel void k(global word *out, box b) { out[0] = b.c; }
            """)
        self.assert_has(manifest, "out: {buffer: ulong2,", "b: {scalar: opaque12,", "global: 1\n")

    def test_images_and_a_required_size(self) -> None:
        manifest = self.make("""\
            __attribute__((reqd_work_group_size(3, 2, 1)))
            kernel void k(read_only image2d_t from, sampler_t how, write_only image2d_t to)
            {
                int2 at = (int2)(get_global_id(0), get_global_id(1));
                write_imageui(to, at, convert_uint4(read_imagef(from, how, at)));
            }
            """)
        self.assert_has(manifest, "global: [6, 4]\nlocal: [3, 2]", "how: {sampler:",
                        "from: {image2d: float, order: RGBA, channel: FLOAT, size: [6, 4], range",
                        "to: {image2d: uint, order: RGBA, channel: UNSIGNED_INT32, size: [6, 4]}")

    def test_several_kernels(self) -> None:
        source = """\
            kernel void one(global int *out) { out[get_global_id(0)] = 1; }
            kernel void two(global int *out) { vstore4((int4)2, get_global_id(0), out); }
            """
        self.assert_exit(self.new(source, "--kernel", "three"), 2, "kernels are: ", "two")
        self.assertFalse((self.root / "cases").exists())
        self.assert_has(self.make(source), "one-out: {buffer: int, count: 16}",
                        "two-out: {buffer: int, count: 64}")
        self.clconform("new", "d", "--from", "src/k.cl", "--kernel", "two", *GRIND)
        self.assertIn("\nkernel: two\n", (self.root / "d/case.yaml").read_text())

    def test_copies_the_headers_that_it_needs(self) -> None:
        self.write("src/sub/a.h", '#include "b.h"\n')
        self.write("src/sub/b.h", "#define B 1\n")
        self.write("src/unused.h", "")
        self.write("my include/c.h", "#define C 2\n")
        self.write("fixtures/shared.h", "#define S 4\n")
        manifest = self.make('#include "sub/a.h"\n#include <c.h>\n#include "shared.h"\n'
                             '// #include "unused.h"\n'
                             "kernel void k(global int *out) { out[0] = B + C + S; }\n",
                             "--options", '-I "my include" -DX')
        case = self.root / "cases/c"
        self.assertEqual(sorted(str(path.relative_to(case)) for path in case.rglob("*.h")),
                         ["c.h", "sub/a.h", "sub/b.h"])
        self.assertIn("options: -DX\n", manifest)

    def test_a_header_above_the_kernel_stays_inside_the_case(self) -> None:
        self.write("common/a.h", "#define A 7\n")
        manifest = self.make('#include "../common/a.h"\n'
                             "kernel void k(global int *out) { *out = A; }\n")
        self.assertIn("source: src/k.cl\noptions: -I src\n", manifest)
        self.assertEqual([path.name for path in (self.root / "cases").iterdir()], ["c"])

    def test_never_overwrites(self) -> None:
        source = 'kernel void k(void) { printf("hi\\n"); }\n'
        self.write("cases/c/k.cl", "mine")
        self.assert_exit(self.new(source), 2, "k.cl exists and differs")
        self.assertEqual([path.name for path in (self.root / "cases/c").iterdir()], ["k.cl"])
        self.write("cases/c/k.cl", source)
        manifest = self.make(source)
        self.assert_exit(self.new(source, "--options", "-DX"), 2, "exists already")
        self.assertEqual(self.read("case.yaml"), manifest)

    def test_bad_input_writes_nothing(self) -> None:
        self.assert_exit(self.new("kernel void k(void) { oops; }"), 2, "src/k.cl:1:", "oops")
        self.assert_exit(self.new("int f(void) { return 1; }"), 2, "no kernel")
        self.assert_exit(self.clconform("new", "cases/c", "--from", "absent.cl"), 2, "absent.cl")
        self.assert_exit(self.clconform("new", "cases/c"), 2, "--from")
        self.assertFalse((self.root / "cases").exists())
