"""schema/case.schema.json says what the reader does, and cannot drift from it."""

import json
import re
from typing import Any, Dict, Iterator, List, Set

import jsonschema
import yaml

from harness import REPOSITORY, SuiteTest

SCHEMA = json.loads((REPOSITORY / "schema/case.schema.json").read_text())
DEFINITIONS = {**SCHEMA["definitions"], "case": SCHEMA}
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)

BUFFER = "args: {a: {buffer: float, values: [1], %s}}"
IMAGE = "args: {a: {image1d: float, size: 1, fill: 0, %s}}"
# By definition and key, a manifest with a place for one of that key's names.
CHOICES = {
    ("buffer", "zeros"): BUFFER % "zeros: %s",
    ("buffer", "flush"): BUFFER % "flush: %s",
    ("buffer", "access"): BUFFER % "access: %s",
    ("buffer", "host"): BUFFER % "host: %s",
    ("buffer", "unordered"): BUFFER % "unordered: %s",
    ("image", "order"): IMAGE % "channel: FLOAT, order: %s",
    ("image", "channel"): IMAGE % "order: R, channel: %s",
    ("sampler", "addressing"): "args: {a: {sampler: {addressing: %s}}}",
    ("sampler", "filter"): "args: {a: {sampler: {filter: %s}}}",
    ("requires", "opencl"): "requires: {opencl: %s}",
    ("requires", "opencl_c"): "requires: {opencl_c: %s}",
    ("requires", "profile"): "requires: {profile: %s}",
    ("requires", "single_fp"): "requires: {single_fp: %s}",
}
BAD = [
    "globl: 4", "global: [1, 2, 3, 4]", "global: many", "local: 0", "timeout: 0", "timeout: 99999",
    "error: CL_NO_SUCH", "error: CL_SUCCESS", "about: [a, b]", "env: [A]", "[a, list]",
    "requires: {extension: x}", "requires: {limits: {max_things: 1}}", "variants: {N: 1}",
    "variants: {N: []}", "variants: {N: [{name: one}]}", "variants: {1st: [a]}",
    "structs: {s: {}}", "structs: {s: {fields: {}}}", "structs: {s: {fields: {a: {count: 2}}}}",
    "structs: {s: {fields: {a: int}, aligned: 3}}", "steps: [bild]", "steps: [build]\nglobal: 1",
    "steps: [{build: {}, launch: {}}]", "steps: [build, {copy: {from: kernel.cl}}]",
    "steps: [build, {restart: {now: true}}]", "steps: [{build: {headers: {}}}]", "args: [a]",
    "args: {a: 1}", "args: {a: {count: 1}}", "args: {a: {scalar: int}}", "args: {a: {local: int}}",
    "args: {stdout: {scalar: int, value: 1}}", "args: {a b: {scalar: int, value: 1}}",
    "args: {a: {scalar: int, value: 1, count: 1}}", "args: {a: {buffer: int, values: 1}}",
    "args: {a: {buffer: int, count: 1, random: {min: 1}}}", "buffers: {a: {scalar: int}}",
    IMAGE % "order: R", BUFFER % "fill: 1", BUFFER % "ulp: -1", BUFFER % "count: 0",
    BUFFER % "expect: 1", BUFFER % "expect: {}", BUFFER % "expect: {fill: 1, range: {}}",
    *(manifest % "bogus" for manifest in CHOICES.values()),
]
GOOD = [
    "", "args:", "steps: [build, launch, restart]", "args: {a: {buffer: int, null: true}}",
    "requires: {opencl_c: 3.0, opencl: '1.2'}", BUFFER % "abs: 1e-3, expect: ignore",
    "variants: {L: [[1, 1]], N: [{value: 1, with: {A: {scalar: int, value: 1}, H: use}}]}\n"
    "global: $L\nlocal: [$N, '${N}']\ntimeout: $N\n"
    "args: {a: $A, b: {buffer: int, count: $N, fill: $N, host: $H, expect: {fill: $N}}}",
]


def as_json(node: Any) -> Any:
    """As an editor sees it, where every key is text."""
    if isinstance(node, dict):
        return {key if isinstance(key, str) else json.dumps(key): as_json(value)
                for key, value in node.items()}
    return [as_json(item) for item in node] if isinstance(node, list) else node


def complaints(manifest: str) -> List[str]:
    document = yaml.load(manifest, yaml.CSafeLoader)
    return [error.message for error in VALIDATOR.iter_errors(as_json(document))]


def reachable(schema: Dict[str, Any]) -> Iterator[Dict[str, Any]]:
    """The schema, and those that it refers to or is made of."""
    yield schema
    parts = schema.get("anyOf", []) + schema.get("allOf", [])
    for part in parts + ([DEFINITIONS[schema["$ref"].split("/")[-1]]] if "$ref" in schema else []):
        yield from reachable(part)


def names_in(schema: Dict[str, Any]) -> Set[str]:
    return {name if isinstance(name, str) else json.dumps(name)
            for part in reachable(schema) for name in part.get("enum", [])}


class SchemaTest(SuiteTest):
    def preprocess(self, text: str) -> str:
        self.write("keys.c", '#include "suite/manifest_keys.h"\n' + text)
        outcome = self.execute("cc", "-E", "-P", "-I", REPOSITORY / "runner", "keys.c")
        self.assert_exit(outcome, 0)
        return outcome.stdout

    def reader_keys(self) -> Dict[str, Set[str]]:
        header = (REPOSITORY / "runner/suite/manifest_keys.h").read_text()
        macros = re.findall(r"#define (\w+_KEYS|ARGUMENT_KINDS) ", header)
        lists = self.preprocess(";".join(macros)).split(";")
        return {macro: set(re.findall(r'"(\w+)"', text)) for macro, text in zip(macros, lists)}

    def test_it_is_a_schema_and_describes_every_key(self) -> None:
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        for name, definition in DEFINITIONS.items():
            for key, schema in definition.get("properties", {}).items():
                described = any("description" in part for part in reachable(schema))
                self.assertTrue(described or name == "limits", f"{name}.{key}")

    def test_each_mapping_has_the_readers_keys(self) -> None:
        keys = self.reader_keys()
        kinds = {branch["required"][0] for branch in DEFINITIONS["argument"]["anyOf"]}
        self.assertEqual(kinds, keys.pop("ARGUMENT_KINDS"))
        self.assertGreater(len(keys), 20)
        for macro, expected in keys.items():
            definition = DEFINITIONS[macro.removesuffix("_KEYS").lower()]
            self.assertEqual(set(definition["properties"]), expected, macro)
            self.assertIs(definition["additionalProperties"], False, macro)

    def test_each_choice_has_the_readers_names(self) -> None:
        for (definition, key), manifest in CHOICES.items():
            self.case("c", manifest % "bogus")
            listed = re.search(r"is not one of: (.*)", self.clconform("check").text)
            self.assertEqual(names_in(DEFINITIONS[definition]["properties"][key]),
                             set(listed[1].split(", ")), key)

    def test_errors_and_limits_are_those_of_the_tables(self) -> None:
        source = (REPOSITORY / "runner/plan/opencl_names.c").read_text()
        table = re.search(r"opencl_errors\[\] = (.*?)END", source, re.S)[1]
        errors = {"CL_" + name for name in re.findall(r'(?:FULL\(|"CL_)(\w+)', table)}
        self.assertEqual(names_in(SCHEMA["properties"]["error"]), errors - {"CL_SUCCESS"})
        source = (REPOSITORY / "runner/plan/device.c").read_text()
        self.assertEqual(set(DEFINITIONS["limits"]["properties"]),
                         set(re.findall(r'\("(\w+)",\s*\w+,\s*NUMBER', source)))

    def test_every_bundled_manifest_is_valid(self) -> None:
        paths = sorted((REPOSITORY / "cases").rglob("case.yaml"))
        self.assertGreater(len(paths), 100)
        found = {str(path): complaints(path.read_text()) for path in paths}
        self.assertEqual({path: errors for path, errors in found.items() if errors}, {})

    def test_both_refuse_and_both_accept(self) -> None:
        for manifest in BAD + GOOD:
            with self.subTest(manifest):
                self.case("c", manifest)
                self.assertEqual(bool(complaints(manifest)), manifest in BAD, complaints(manifest))
                outcome = self.clconform("check")
                self.assertEqual(outcome.code != 0, manifest in BAD, outcome.text)
