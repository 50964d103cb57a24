"""What the tests of stored runs share."""

import json
from typing import Any, Dict, List, Tuple

from faults import fault, faults
from harness import ADD_MANIFEST, Environment, Outcome, QuickTest, Word

DEVICE = "oclgrind-21.10/simulator"
KNOWN = "expected/oclgrind-21.10.yaml"
WRONG = ADD_MANIFEST.replace("[11, 12,", "[11, 0,")
SKIPPED = ADD_MANIFEST + "requires: {extensions: [cl_absent]}\n"


def spoil(source: str, element: int = 0, **keys: object) -> str:
    """A rule that makes one element of `out` wrong."""
    return fault("flip-bit", buffer=1, byte=4 * element, source=source, **keys)


def verdicts(results: List[Any]) -> List[Tuple[Any, ...]]:
    return sorted((r["case"], r["variant"] or "", r["device"], r["status"], r["checks"],
                   r["known"], r["unexpected"]) for r in results)


class StoredTest(QuickTest):
    def store(self, directory: str, *arguments: Word, rules: Tuple[str, ...] = (),
              env: Environment = None) -> Outcome:
        """Always under the layer, since its presence is a driver setting."""
        return self.run_cases("--out", directory, "-j1", *arguments,
                              env={**faults(*rules), **(env or {})})

    def records(self, directory: str) -> List[Dict[str, Any]]:
        """The journal's whole lines."""
        text = (self.root / directory / "journal.jsonl").read_bytes()
        return [json.loads(line) for line in text.split(b"\n")[:-1]]

    def stored_results(self, directory: str) -> List[Any]:
        return [record["result"] for record in self.records(directory) if "result" in record]

    def cut_journal(self, directory: str, lines: int, extra_bytes: int = 0) -> None:
        """Leaves what a kill would."""
        journal = self.root / directory / "journal.jsonl"
        text = journal.read_bytes()
        length = sum(map(len, text.splitlines(keepends=True)[:lines]))
        journal.write_bytes(text[:length + extra_bytes])

    def read(self, path: Word) -> str:
        return (self.root / path).read_text()
