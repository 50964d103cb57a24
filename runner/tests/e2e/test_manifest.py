"""What a case.yaml may say, and where `check` points when it says something else."""

import re
import struct
import textwrap
from typing import List, Tuple

from harness import OCLGRIND, REPOSITORY, SuiteTest

BUILD = "steps:\n- build: {}\n"
SHARED = "buffers: {b: {buffer: int, values: [1, 2]}}\n" + BUILD
ITEM = "structs: {item: {fields: {a: int, b: {type: char, count: 2}}}}\n"
IMAGE = "image2d: float, order: R, channel: FLOAT"


def arg(body: str) -> str:
    return f"args:\n  x: {body}\n"


# A manifest with » where its mistake is, and what the message says.
MISTAKES: List[Tuple[str, str]] = [
    ("»globl: 4", "unknown key 'globl'; the nearest is 'global'"),
    ("»Global: 4", "the nearest is 'global'"),
    ("global: 4\n»global: 8", "the key 'global' is repeated"),
    ("»- global: 4", "expected a mapping"),
    ("global: 4\n»---\nglobal: 8", "a second YAML document"),
    ("about: a»: b", "not valid YAML"),
    ("about: é\ntags: [é»\x01]", "control characters"),
    ("about:\u00a0a\nglobal»: 4", "no-break space"),
    ("requires:\n  images: no\nargs:\n»\tx: 1", "tabs and spaces are mixed"),
    ("args: »*none", "no anchor 'none'"),
    ("args: {<<: [»1]}", "expected a mapping"),
    ('options: »"-DA\\0B"', "NUL"),
    ("fails: »!defined x", "as a tag"),
    ("options: »-DA=\udce9", "not UTF-8"),
    ("tags: »smoke, quick", "as a list"),
    ("tags: »smoke quick", "as a list"),
    ("source: »other.cl", "no file 'other.cl' in the case directory"),
    ("source: »sub\\k.cl", "separate directories with /"),
    ("source: »[kernel.cl, a.spv]", "a program by itself"),
    ("kernel: »''", "takes a name"),
    ("global: »0", "at least 1"),
    ("global: »1,024", "has a comma"),
    ("global: »[1, 1, 1, 1]", "a list of 2 or 3"),
    ("global: »18446744073709551616", "does not fit"),
    ("global: [4, 4]\nlocal: »2", "has 1 dimension, but 'global' has 2"),
    ("offset: »[1, 1]", "has 2 dimensions"),
    ("timeout: »0", "above 0"),
    ("timeout: »1,5", "has a comma"),
    ("timeout: »20s", "not a number"),
    ("env: {»A=1: ''}", "NAME: value"),
    ("requires: {»extension: [a]}", "the nearest is 'extensions'"),
    ("requires: {extensions: »a b}", "as a list"),
    ("requires: {extensions: [»CL_KHR_FP64]}", "lower case"),
    ("requires: {opencl_c: »1.3}", "not one of: 1.0"),
    ("requires: {images: »maybe}", "not one of: true"),
    ("requires: {single_fp: [»denormal]}", "not one of"),
    ("requires: {limits: {»max_workgroup_size: 1}}", "'max_work_group_size'"),
    ("error: »CL_SUCCESS", "not the name of an OpenCL error"),
    ("fails: »'('", "regular expression"),
    ("fails: »''", "true, false or a pattern"),
    ("fails: true\n»global: 1", "does not go with 'fails'"),
    ("variants: {T: [a]}\noptions: »$U", "no variable for '$U'"),
    ("args: {»a/b: {}}", "letters, digits"),
    ("args: {»stdout: {}}", "names the printf golden"),
    (arg("»4"), "expected a mapping"),
    (arg("»{count: 1}"), "needs a kind"),
    (arg("{count: 1, »bufer: int}"), "the nearest is 'buffer'"),
    (arg("{buffer: int, fill: 1, »count:1}"), "a colon needs a space"),
    (arg("{buffer: »flaot, values: [1]}"), "unknown type 'flaot'"),
    (arg("»{buffer: int, count: 1}"), "clconform record"),
    (arg("»{buffer: int, expect: ignore}"), "needs a 'count'"),
    (arg("{buffer: int, fill: »1}"), "'fill' needs a 'count'"),
    (arg("{buffer: int, count: »0, fill: 1}"), "at least 1"),
    (arg("{buffer: int, values: [1], »fill: 1}"), "does not go with 'values'"),
    (arg("{buffer: int, null: true, »count: 1}"), "does not go with 'null'"),
    (arg("{buffer: int, values: »1}"), "expected a list"),
    (arg("{buffer: int, values: »[]}"), "holds no values"),
    (arg("{buffer: int, count: 3, values: »[1, 2]}"), "holds 2 elements of int, but the count"),
    (arg("{buffer: int, values: [1], expect: »[1, 2]}"), "but the count is 1"),
    (arg("{buffer: int, values: [1], expect: »1}"), "or ignore"),
    (arg("{buffer: uchar, values: [1, »256]}"), "'256' does not fit (the type is uchar)"),
    (arg("{buffer: int, values: [»any]}"), "not a number"),
    (arg("{buffer: int2, values: [»[1, 2, 3]]}"), "int2 takes 2 values, not 3"),
    (arg("{buffer: int2, values: »[1, 2, 3]}"), "whole elements"),
    (arg("{buffer: int2, expect: [any, »1, [2, 3]]}"), "are mixed"),
    (arg("{buffer: float, values: [1, »2,5]}"), "decimal or thousands comma"),
    (arg("{buffer: int, values: [»1,000, 2,000]}"), "decimal or thousands comma"),
    (arg("{scalar: float, value: 1,»5}"), "write decimals with a point"),
    (arg("{buffer: int, values: [1], »ulp: 1}"), "integers, which are exact"),
    (arg("{buffer: float, values: [1], ulp: »-1}"), "negative"),
    (arg("{buffer: float, values: [1], abs: »inf}"), "not finite"),
    (arg("{buffer: float, expect: [1], unordered: true, »rel: 1}"), "'unordered'"),
    ("args: {»x: {buffer: int, expect: [any], unordered: true}}", "plain values only"),
    (arg("{buffer: int, values: [1], access: »read}"), "not one of"),
    (arg("{buffer: char, count: 129, range: »{}}"), "does not fit"),
    (arg("{buffer: int, count: 1, range: {»stop: 1}}"), "the nearest is 'step'"),
    (arg("{buffer: int, count: 1, random: »{min: 1}}"), "'max' is missing"),
    (arg("{buffer: int, file: »none.txt}"), "no file 'none.txt'"),
    (arg("»{scalar: int}"), "'value' is missing"),
    (arg("»{local: int}"), "'count' is missing"),
    (arg("{sampler: {filter: »CUBIC}}"), "not one of"),
    (arg(f"{{{IMAGE}, size: »[1], fill: 0}}"), "is 2 numbers"),
    (arg(f"{{{IMAGE}, »image3d: float, size: [1, 1], fill: 0}}"), "does not go with 'image2d'"),
    (arg("»{image1d: float, order: R, channel: UNORM_INT8, size: 1}"), "stored as uchar"),
    ("structs: {»int: {fields: {a: int}}}", "OpenCL's own"),
    ("structs: {s: {fields: {a: »s}}}", "unknown type 's'"),
    ("structs: {s: {fields: »{}}}", "at least one field"),
    ("structs: {s: {fields: {a: int}, aligned: »3}}", "power of two"),
    (ITEM + arg("{scalar: item, value: »{a: 1}}"), "'b' is missing"),
    (ITEM + arg("{scalar: item, value: {a: 1, b: 2, »bb: 3}}"), "the nearest is 'b'"),
    (ITEM + arg("{scalar: item, value: {a: 1, b: »[2]}}"), "b takes 2 values, not 1"),
    (BUILD + "»global: 1", "move it into a step"),
    ("steps: »[]", "nothing is tested"),
    (BUILD + "- »lanch: {}", "the nearest is 'launch'"),
    (BUILD + "- »launch:\n  global: 1", "a step is one key"),
    ("steps:\n- »launch: {}", "no earlier step"),
    (BUILD + "- restart\n- »launch: {}", "no earlier step in this process"),
    (BUILD + "- launch: {program: »p}", "a program named 'p'"),
    (BUILD + "- »link: {}", "compiles anything"),
    (BUILD + "- copy: {from: kernel.cl, to: »../a.h}", "inside the scratch directory"),
    (BUILD + "- copy: {from: kernel.cl, to: »a/../../a.h}", "inside the scratch directory"),
    (BUILD + "- copy: {from: kernel.cl, to: »/a.h}", "inside the scratch directory"),
    (BUILD + "- copy: {from: kernel.cl, to: »a/}", "name a file"),
    (SHARED.replace("b:", "»b:", 1), "no launch uses 'b'"),
    (SHARED + "- launch: {args: {p: {use: »c}}}", "'buffers' has no 'c'"),
    (SHARED + "- launch: {args: {p: {use: b, from: 1, count: »2}}}", "limit of 1"),
]


def documented(heading: str) -> str:
    page = (REPOSITORY / "docs/case-format.md").read_text()
    return re.findall(r"```yaml\n(.*?)```", page[page.index(f"\n## {heading}\n"):], re.S)[0]


class Mistakes(SuiteTest):
    def test_each_is_reported_at_its_place(self) -> None:
        for index, (marked, _) in enumerate(MISTAKES):
            self.write(f"cases/{index}/kernel.cl", "")
            self.write(f"cases/{index}/a.spv", "")
            self.write(f"cases/{index}/case.yaml",
                       marked.replace("»", "").encode(errors="surrogateescape"))
        outcome = self.clconform("check")
        self.assertEqual(outcome.code, 2)
        for index, (marked, message) in enumerate(MISTAKES):
            before = marked[:marked.index("»")].split("\n")
            place = f"cases/{index}/case.yaml:{len(before)}:{len(before[-1]) + 1}: "
            own = "\n".join(re.findall(f"^cases/{index}/.*", outcome.stdout, re.M))
            with self.subTest(marked):
                self.assertRegex(own, re.escape(place) + ".*" + re.escape(message))

    def test_one_pass_finds_all_and_says_each_once(self) -> None:
        self.case("a", "variants: {N: [1, 2, 3]}\nglobal: 0\n" + arg("{scalar: char, value: 128}"))
        self.assert_exit(self.clconform("check"), 2, "case.yaml:2:9", "case.yaml:4:28", "2 errors")

    def test_a_mistake_of_the_last_variant_is_found(self) -> None:
        self.case("a", "variants: {T: [int, short, char]}\n" + arg("{scalar: $T, value: 128}"))
        self.assert_exit(self.clconform("check"), 2, "the type is char")

    def test_goldens_are_checked_with_no_driver(self) -> None:
        manifest = arg("{buffer: int3, count: 2}")
        files = {"word/expected/x.txt": b"1 2 3\n4 five 6\n", "short/expected/x.txt": b"1 2 3\n",
                 "packed/expected/x.bin": bytes(24), "wide/expected/x.txt": "1".encode("utf-16")}
        for name, content in files.items():
            self.case(name.split("/")[0], manifest)
            self.write(f"cases/{name}", content)
        self.assert_exit(self.clconform("check", env={"OCL_ICD_VENDORS": str(self.scratch)}), 2,
                         "cases/word/expected/x.txt:2:3: 'five'", "holds 1 element of int3",
                         "24 bytes cannot make whole elements", "save it as UTF-8", "4 errors")

    def test_a_golden_that_nothing_uses(self) -> None:
        manifest = "goldens: v\nargs:\n  a: {buffer: int, expect: [1]}\n  b: {buffer: int}\n"
        case = self.case("a", manifest)
        for name in ("v/b.txt", ".DS_Store", "v/b.txt~"):
            self.write(case / "expected" / name, "1")
        self.assert_exit(self.clconform("check"), 0)
        for name in ("a.txt", "B.txt", "b.txt", "v/b.bin", "w/b.txt"):
            with self.subTest(name):
                file = self.write(case / "expected" / name, "1234")
                self.assert_exit(self.clconform("list"), 2, f"expected/{name}:1:1: nothing uses")
                file.unlink()

    def test_lost_goldens_do_not_leave_the_initial_data_as_the_golden(self) -> None:
        case = self.case("a", arg("{buffer: int, values: [1]}"))
        (case / "expected").symlink_to("gone")
        self.assert_exit(self.clconform("check"), 2, "cannot look for goldens")
        (case / "gone").mkdir()
        (case / "gone/x.txt").symlink_to("gone")
        self.assert_exit(self.clconform("check"), 2, "expected/x.txt: not a regular file")


class Meaning(SuiteTest):
    """Kernels confirm what the runner made of each manifest."""

    def assert_statuses(self, **statuses: str) -> str:
        outcome = self.run_cases("--driver", OCLGRIND)
        self.assertEqual(outcome.statuses, statuses, outcome.text)
        return outcome.text

    def test_the_documented_launch(self) -> None:
        case = self.case("a", documented("case.yaml"), """\
            kernel void add(global float *a, global float *b, uint n, local float *tile,
                            global int *none, global float *out, global int *sum)
            {
                size_t i = get_global_id(0);
                out[i] = a[i] * SCALE + b[2];
                if (i < 100 && n == 1024 && get_local_size(0) == 64 && !none && isnan(b[4]))
                    atomic_add(sum, i);
            }""")
        self.write(case / "expected/out.txt", "".join(f"{2 * i}.125\n" for i in range(1024)))
        self.assert_statuses(a="pass")

    def test_the_documented_structs(self) -> None:
        self.case("a", documented("Structs") + "global: 1000\n", """\
            typedef struct __attribute__((aligned(4))) { int val1, val2; char pad; } item;
            typedef struct { int n; int3 v; char list[3];
                             int w __attribute__((aligned(16))); } pack;
            kernel void k(pack p, global item *out)
            {
                out[get_global_id(0)] = (item){76 + p.v.z + p.w, 30 + p.n, 86 + p.list[2]};
            }""")
        self.assert_statuses(a="pass")

    def test_the_other_documented_manifests(self) -> None:
        self.write(self.case("images", documented("Images and samplers")) / "expected/canvas.txt",
                   "0 0 0 255\n" * 8)
        self.write(self.case("steps", documented("Steps")) / "first.h", "")
        self.case("variants", documented("Variants") + "global: [16, 4]\n")
        self.assert_exit(self.clconform("check"), 0)
        names = self.clconform("list", "--variants", "cases/variants").stdout.split()
        self.assertEqual(len(names), 8)
        self.assertIn("variants[T=float,OPT=O0,LOCAL=4x4]", names)

    def test_every_form_of_data_gives_the_same_elements(self) -> None:
        header = b"{'descr': '<i8', 'fortran_order': False, 'shape': (2, 3), }".ljust(117) + b"\n"
        self.write("fixtures/d.npy", b"\x93NUMPY\1\0v\0" + header + struct.pack("<6q", *range(6)))
        self.write("fixtures/d.bin", struct.pack("<8i", 0, 1, 2, -1, 3, 4, 5, -1))
        self.write("fixtures/d.txt", "0, 1, 2\n3 4 5 # last\n")
        self.write("fixtures/own.txt", "9 9 9 9 9 9")
        kernel = ("kernel void k(global int3 *in, global int3 *same, global int3 *out)"
                  "{ out[0] = (int3)(0, 1, 2); out[1] = in[1]; }")
        forms = ["values: [[0, 1, 2], [3, 4, 5]]", "values: [0,1,2,3,4,5]", "range: {start: 0}",
                 "file: d.npy", "file: d.bin", "file: d.txt", "file: own.txt"]
        for index, form in enumerate(forms):
            case = self.case(f"f{index}", textwrap.dedent(f"""\
                args:
                  in: &shape {{buffer: int3, count: 2, {form}}}
                  same: {{<<: *shape, expect: [0, 1, 2, 3, 4, 5]}}
                  out: {{buffer: int3, count: 2, expect: {{{form}}}}}
                """), kernel)
            self.write(case / "own.txt", "0 1 2 3 4 5")
        self.assert_statuses(**{f"f{index}": "pass" for index in range(len(forms))})

    def test_what_a_buffer_must_hold(self) -> None:
        kernel = "kernel void k(global int *x) { x[0] = 7; }"
        self.case("changed", arg("{buffer: int, values: [1, 2]}"), kernel)
        self.case("ignored", arg("{buffer: int, values: [1, 2], expect: ignore}"), kernel)
        self.case("unwritten", arg("{buffer: int, expect: [7, 0]}"), kernel)
        self.case("any", arg("{buffer: int, expect: [7, any]}"), kernel)
        self.case("file", arg("{buffer: int, fill: 2}"), kernel)
        self.write("cases/file/expected/x.txt", "7 2")
        text = self.assert_statuses(changed="fail", ignored="pass", unwritten="fail", any="pass",
                                    file="pass")
        self.assertIn("must stay unchanged", text)
        self.assertRegex(text, r"x\[1\] +expected 0 +never written")

    def test_a_copy_is_found_under_any_spelling(self) -> None:
        case = self.case("a", """\
            steps:
              - copy: {from: good.txt, to: ./kernel.cl}
              - build: {source: kernel.cl}
            """, "#error the original")
        self.write(case / "good.txt", "kernel void k(void) {}")
        self.assert_statuses(a="pass")
        self.assertEqual((case / "kernel.cl").read_text(), "#error the original")

    def test_a_copy_does_not_follow_links_out_of_its_scratch_directory(self) -> None:
        precious = self.write("outside/a.h", "precious")
        for name, target in {"file": "a.h", "directory": "link/a.h", "hidden": ".h/a.h"}.items():
            case = self.case(name, BUILD + f"- copy: {{from: kernel.cl, to: {target}}}\n")
            (case / "a.h").symlink_to(precious)
            (case / "link").symlink_to(precious.parent)
            self.write(case / ".h/a.h", "precious")
        self.assert_statuses(file="pass", directory="error", hidden="error")
        self.assertEqual({file.read_text() for file in self.root.rglob("a.h")}, {"precious"})
