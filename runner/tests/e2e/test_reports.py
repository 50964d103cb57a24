"""JUnit and HTML say what the exit code says, and keep a driver's text as text."""

import base64
import json
import re
import xml.etree.ElementTree as ElementTree
from typing import Any

from faults import fault, faults
from harness import ADD_KERNEL, ADD_MANIFEST, OCLGRIND, SuiteTest

HOSTILE = r"</script><b>&]]>\"\001\033[31m\377\357\277\276"
CANVAS_MANIFEST = """\
    global: [4, 2]
    args:
      canvas: {image2d: float, order: R, channel: FLOAT, size: [4, 2],
               expect: [0, 1, 2, 3, 0, 1, 0, 3]}
    """
CANVAS_KERNEL = """\
    kernel void paint(write_only image2d_t canvas)
    {
        write_imagef(canvas, (int2)(get_global_id(0), get_global_id(1)), (float)get_global_id(0));
    }
    """


class Reports(SuiteTest):
    def junit(self) -> ElementTree.Element:
        return ElementTree.parse(self.root / "junit.xml").getroot()

    def page_data(self) -> Any:
        page = (self.root / "page.html").read_text()
        self.assertEqual(page.count("</script>"), 2)
        self.assertNotRegex(page, r"(src|href)=")
        found = re.search(r'type="application/json">(.*?)</script>', page, re.S)
        assert found
        return json.loads(found.group(1))

    def test_a_planted_regression_shows_in_every_report(self) -> None:
        self.case("sound")
        self.case("<planted> & \"odd\"", kernel=ADD_KERNEL + "// PLANTED\n")
        self.case("lacking", "requires: {extensions: [cl_none]}\n" + ADD_MANIFEST)
        self.assert_exit(self.run_cases("--out", "old"), 0)
        planted = faults(fault("flip-bit", buffer=1, source="PLANTED"),
                         fault("say", text=HOSTILE, source="PLANTED"))
        self.assert_exit(self.run_cases("--out", "new", env=planted), 1)
        self.assert_exit(self.clconform("diff", "old", "new"), 1, "<planted>")
        self.assert_exit(self.clconform("report", "new", "--junit", "junit.xml",
                                        "--html", "page.html"), 1)

        root = self.junit()
        self.assertEqual((root.get("tests"), root.get("failures")), ("3", "1"))
        failed = root.find(".//testcase[failure]")
        assert failed is not None
        self.assertEqual(failed.get("name"), "<planted> & \"odd\"")
        self.assertIn("elements differ", failed.findtext("failure", ""))
        self.assertIn('</script><b>&]]>"\\x01', failed.findtext("system-err", ""))
        self.assertIsNotNone(root.find(".//testcase[@name='lacking']/skipped"))

        [result] = [r for r in self.page_data()["results"] if r["unexpected"]]
        self.assertIn("</script>", result["log"])
        self.assertIn("PLANTED", result["details"]["sources"][0]["text"])

    def test_junit_follows_the_gate(self) -> None:
        self.case("known", ADD_MANIFEST.replace("14]", "15]"))
        self.case("fixed")
        self.write("expected/any.yaml", """\
            match: {platform: "*"}
            failures:
              - {case: known, status: fail, checks: [out], reason: Off by one.}
              - {case: fixed, status: fail, checks: [out], reason: Used to fail.}
            """)
        self.assert_exit(self.run_cases("--junit", "junit.xml"), 1)
        self.assertEqual({case.get("name"): (case[0].tag, case[0].get("message", "")[:26])
                          for case in self.junit().iter("testcase")},
                         {"known": ("skipped", "known failure: Off by one."),
                          "fixed": ("failure", "a known failure now passes")})

    def test_junit_is_red_without_a_verdict(self) -> None:
        self.case("lacking", "requires: {extensions: [cl_none]}\n" + ADD_MANIFEST)
        self.assert_exit(self.run_cases("--junit", "junit.xml"), 2)
        self.assertEqual(self.junit().get("errors"), "1")

    def test_a_report_that_cannot_be_written_is_no_verdict(self) -> None:
        self.case("sound")
        self.assert_exit(self.run_cases("--html", "/dev/full"), 2, "No space left")

    def test_pictures_mark_the_wrong_pixel(self) -> None:
        self.case("canvas", CANVAS_MANIFEST, CANVAS_KERNEL)
        self.assert_exit(self.run_cases("--driver", OCLGRIND, "--html", "page.html"), 1)
        [picture] = self.page_data()["results"][0]["details"]["pictures"]
        red = {kind: list(base64.b64decode(picture[kind])[::4])
               for kind in ("expected", "actual", "difference")}
        self.assertEqual(red, {"expected": [0, 85, 170, 255, 0, 85, 0, 255],
                               "actual": [0, 85, 170, 255, 0, 85, 170, 255],
                               "difference": [0, 0, 0, 0, 0, 0, 255, 0]})
