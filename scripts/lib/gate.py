"""Fails on a run's JSON report only for broken cases and for devices that have known failures."""

import json
import sys
from pathlib import Path


def main(path: str) -> int:
    report = json.loads(Path(path).read_text())
    gated = {device["id"] for device in report["devices"] if device.get("known_failures")}
    for device in report["devices"]:
        if device["id"] not in gated:
            print(f"{device['id']} has no file in expected/, so its failures do not count here")
    results = report["results"]
    is_whole = len(results) == report["planned"] and not report["problems"]
    passed = any(result["status"] == "pass" for result in results)
    failed = any(result["status"] == "error" or (result["unexpected"] and result["device"] in gated)
                 for result in results)
    return 0 if is_whole and passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
