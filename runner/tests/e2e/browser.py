"""The HTML report in headless Chromium. Run by runner/tests/heavy/browser."""

import html
import json
import os
import re
from typing import Any

from harness import ADD_KERNEL, ADD_MANIFEST, OCLGRIND, SuiteTest
from test_reports import CANVAS_KERNEL, CANVAS_MANIFEST

ACTIONS = """
const all = selector => [...document.querySelectorAll(selector)];
const names = () => all('#rows .name').map(node => node.textContent);
const set = (id, value, event) => {
  document.getElementById(id).value = value;
  document.getElementById(id).dispatchEvent(new Event(event));
};
const seen = {};
"""


class Page(SuiteTest):
    def drive(self, steps: str) -> Any:
        """Runs `steps` in the loaded page, and returns what they put in `seen`."""
        script = f"<script>{ACTIONS}{steps};document.title = JSON.stringify(seen);</script>"
        page = self.write("driven.html", (self.root / "page.html").read_bytes() + script.encode())
        outcome = self.execute(
            "chromium", "--headless", "--disable-gpu", "--no-first-run", "--disable-quic",
            "--disable-background-networking", "--disable-component-update", "--disable-sync",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            f"--user-data-dir={self.root}/profile", "--dump-dom", page.as_uri())
        title = re.search(r"<title>(\{.*?)</title>", outcome.stdout)
        assert title, outcome.stderr
        return json.loads(html.unescape(title.group(1)))

    def test_search_filter_details_and_plot(self) -> None:
        self.case("a-sound")
        self.case("wrong <img src=x>", ADD_MANIFEST.replace("14]", "15]"),
                  ADD_KERNEL + "// </script><img src=x>\n")
        self.case("z-canvas", CANVAS_MANIFEST, CANVAS_KERNEL)
        self.case("third", "args: {out: {buffer: float, expect: [0.333333333333], ulp: 3}}",
                  "kernel void k(global float *out) { *out = 1.0f / 3; }")
        self.assert_exit(self.run_cases("--driver", OCLGRIND, "--html", "page.html"), 1)
        seen = self.drive("""
            seen.order = names();
            all('button.unexpected')[0].click();
            seen.details = document.getElementById('details').textContent;
            seen.images = all('img').length;
            all('button.unexpected')[1].click();
            seen.wrongPixel = all('canvas')[2].getContext('2d').getImageData(2, 1, 1, 1).data[0];
            set('filter', 'pass', 'change'); seen.passed = names();
            set('search', 'THIRD', 'input'); seen.found = names();
            document.getElementById('tab-accuracy').click();
            seen.dots = all('circle').map(node => node.textContent)""")
        self.assertEqual(seen["order"], ["wrong <img src=x>", "z-canvas", "a-sound", "third"])
        for fragment in ("expected 15   got 14", "clconform run", "// </script><img src=x>"):
            self.assertIn(fragment, seen["details"])
        self.assertEqual((seen["images"], seen["wrongPixel"]), (0, 255))
        self.assertEqual((seen["passed"], seen["found"]), (["a-sound", "third"], ["third"]))
        self.assertRegex(seen["dots"][0], r"0\.333 of 3 ULP")

    def test_fifty_thousand_results_draw_only_what_is_in_view(self) -> None:
        self.case("sound")
        self.assert_exit(self.run_cases("--driver", OCLGRIND, "--html", "page.html"), 0)
        page = (self.root / "page.html").read_text()
        [result] = re.findall(r'^\{"case": "sound".*$', page, re.M)
        many = ",".join(result.replace('"sound"', f'"case-{i:05}"', 1) for i in range(50000))
        self.write("page.html", page.replace(result, many).encode())
        seen = self.drive("""
            seen.loaded = performance.now();
            const view = document.getElementById('matrix');
            view.scrollTop = view.scrollHeight; view.dispatchEvent(new Event('scroll'));
            seen.drawn = names().length; seen.last = names().pop();
            const start = performance.now();
            set('search', 'case-31415', 'input');
            seen.found = names(); seen.searched = performance.now() - start""")
        self.assertLess(seen["drawn"], 200)
        self.assertEqual((seen["last"], seen["found"]), ("case-49999", ["case-31415"]))
        print(f"50,000 results: loaded in {seen['loaded']:.0f} ms, "
              f"searched in {seen['searched']:.0f} ms")
