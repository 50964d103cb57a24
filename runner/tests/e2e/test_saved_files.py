"""Files as editors and other systems save them give the clean result."""

import re
from typing import Callable, Dict

from harness import OCLGRIND, POCL, SuiteTest

FILES = {
    "case.yaml": """\
about: Doubles each value, café style.
global: 4
options: -DTWO=2
args:
  in:
    buffer: float
    file: in.txt
  out: {buffer: float, count: 4}
  n:
    buffer: int
    values:
      - 1000
""",
    "kernel.cl": """\
#include "twice.h"
kernel void k(global float *in, global float *out, global int *n)
{
    out[get_global_id(0)] = TWICE(in[get_global_id(0)]);
    if (get_global_id(0) == 0)
        printf("%d\\n%.1f\\n", *n, *in);
}
""",
    "twice.h": "#define TWICE(x) \\\n    (TWO * (x))\n",
    "in.txt": "1.5 nan\n-inf 500 # café\n",
    "expected/out.txt": "3.0 nan\n-inf 1000\n",
    "expected/stdout.txt": "1000\n1.5\n",
}
KNOWN = """\
match:
  platform: Oclgrind
failures:
- {case: wrong, status: fail, checks: [out], reason: Not this café's golden.}
"""

WAYS: Dict[str, Callable[[str], bytes]] = {
    "clean": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "mixed-ends": lambda text: text.replace("\n", "\r\n", 1).encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "latin-1": lambda text: text.encode("latin-1"),
    "no-last-newline": lambda text: text.rstrip("\n").encode(),
    "tabs": lambda text: text.replace("  ", "\t").replace(": ", ":\t").encode(),
    "trailing-blanks": lambda text: text.replace("\n", " \t\n").encode() + b"\t\n\n",
    "spellings": lambda text: re.sub(r"\b1000\b", "1E3", text).replace("nan", "NaN")
    .replace("-inf", "-INF").replace("3.0", "3.0f").encode(),
}
VERBATIM = {"trailing-blanks", "spellings"}  # printf text is compared as it stands


class SavedFiles(SuiteTest):
    def save_case(self, name: str, way: str = "clean") -> None:
        for file, text in FILES.items():
            is_kept = file == "expected/stdout.txt" and way in VERBATIM
            self.write(f"{name}/{file}", WAYS["clean" if is_kept else way](text))

    def test_cases(self) -> None:
        for way in WAYS:
            self.save_case(f"cases/{way}", way)
        outcome = self.run_cases("--driver", OCLGRIND)
        self.assertEqual(outcome.statuses, dict.fromkeys(WAYS, "pass"), outcome.text)

    def test_known_failures(self) -> None:
        self.save_case("cases/wrong")
        self.write("cases/wrong/expected/out.txt", "0 0 0 0")
        for way, save in WAYS.items():
            with self.subTest(way):
                self.write("expected/oclgrind.yaml", save(KNOWN))
                self.assertTrue(self.run_cases("--driver", OCLGRIND).results[0]["known"])

    def test_extensions_and_driver_names_in_upper_case(self) -> None:
        self.save_case("cases/wrong")
        self.write("cases/wrong/expected/out.txt", "0 0 0 0")
        self.write("expected/oclgrind.YAML", KNOWN.replace("Oclgrind", "OCLGRIND"))
        self.write("DRIVER.ICD", OCLGRIND)
        self.assertTrue(self.run_cases("--driver", "DRIVER.ICD").results[0]["known"])
        self.write("piglit/BUILD.CL", "kernel void k(void) {}")
        self.assert_exit(self.run_cases("--driver", OCLGRIND, "--piglit", "piglit"), 0)

    def test_goldens_in_a_capitalised_directory_are_not_passed_over(self) -> None:
        self.case("a", "args: {x: {buffer: int, values: [1]}}", "kernel void k(global int *x) {}")
        self.write("cases/a/Expected/x.txt", "2")
        self.assert_exit(self.run_cases("--driver", OCLGRIND), 2, "in lower case")

    def test_blanks_in_a_printf_golden_are_named_as_the_cause(self) -> None:
        self.save_case("cases/a")
        self.write("cases/a/expected/stdout.txt", "1000 \n1.5\n")
        self.assert_exit(self.run_cases("--driver", OCLGRIND), 1, "only blanks differ")

    def test_odd_paths_with_no_home(self) -> None:
        suite = "my suite; \"it's\" $HOME 测试\\"
        self.save_case(f"{suite}/cases/a b;é'\"")
        (self.root / suite / "fixtures").mkdir()
        next(self.root.rglob("twice.h")).rename(self.root / suite / "fixtures/twice.h")
        outcome = self.run_cases(suite, "--driver", OCLGRIND, "--driver", POCL,
                                 env={"HOME": str(self.root / "missing")})
        self.assert_exit(outcome, 0)
        self.assertEqual([result["case"] for result in outcome.results], ["a b;é'\""] * 2)

    def test_a_locale_with_decimal_commas_changes_nothing(self) -> None:
        source = self.write("comma", 'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\n'
                                     "grouping 3\nEND LC_NUMERIC\n")
        self.execute("localedef", "--force", "-i", source, self.root / "xx_XX")
        env = {"LOCPATH": str(self.root), "LC_NUMERIC": "xx_XX", "LC_ALL": "", "LANG": "C"}
        self.assertEqual(self.execute("printf", "%.1f", "1", env=env).stdout, "1,0")
        self.save_case("cases/a")
        self.assert_exit(self.run_cases("--driver", OCLGRIND, env=env), 0)
        self.write("cases/a/expected/out.txt", "3.5 nan -inf 1000")
        self.assert_exit(self.run_cases("--driver", OCLGRIND, env=env), 1, "expected 3.5 ")
