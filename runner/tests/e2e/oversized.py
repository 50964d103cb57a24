"""A case just past each limit, and manifests that grow in each direction below the limits."""

from pathlib import Path
from typing import Callable, Dict, Iterable, Tuple, Union

MIB = 1 << 20
GIB = 1 << 30

Files = Dict[str, Union[str, int]]  # a number is the size of a sparse file


def write_case(directory: Path, files: Files) -> None:
    for name, content in {"kernel.cl": "kernel void k(void) {}", **files}.items():
        path = (directory / name).resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "w") as file:
            if isinstance(content, int):
                file.truncate(content)
            else:
                file.write(content)


def each(pattern: str, count: int, separator: str = ", ") -> str:
    return separator.join(pattern.replace("@", str(i)) for i in range(count))


def manifest(*lines: str) -> Files:
    return {"case.yaml": "\n".join(lines) + "\n"}


def argument(body: str, *lines: str) -> Files:
    return manifest(*lines, f"args: {{x: {{{body}}}}}")


def tower(pattern: str, levels: int) -> Iterable[str]:
    """Lines in which @ is the level and ^ the level below."""
    return (pattern.replace("@", str(i + 1)).replace("^", str(i)) for i in range(levels))


WIDE = "structs: {s: {fields: {a: {type: char, count: 1000000}}}}"
KNOWN = "match: {platform: x}\nfailures:\n"
SPARSE = "structs: {s: {fields: {a: char}, aligned: 65536}}"
MANY = f"variants: {{A: [{each('@', 64)}], B: [{each('@', 64)}]}}"

# What the message says, and the case.
PAST: Dict[str, Tuple[str, Callable[[], Files]]] = {
    "manifest-size": ("limit of 16 MiB", lambda: {"case.yaml": 16 * MIB + 1}),
    "manifest-values": ("limit of 2097152 values", lambda: manifest(
        f"tags: [{'1,' * 2 * MIB}]")),
    "aliases": ("limit of 2097152 values", lambda: manifest(
        "a0: &a0 [1]", *tower(f"a@: &a@ [{'*a^, ' * 9}]", 20))),
    "aliased-text": ("limit of 2097152 values", lambda: manifest(
        f"about: &a {'x' * MIB}", f"options: [{'*a, ' * 9999}]")),
    "nesting": ("limit of 64", lambda: manifest("tags: " + "[" * 99999)),
    "directories": ("limit of 64", lambda: {"d/" * 66 + "case.yaml": "", **manifest("")}),
    "source-size": ("limit of 1024 MiB", lambda: {"kernel.cl": GIB + 1, **manifest("")}),
    "text-size": ("limit of 1024 MiB", lambda: {"expected/x.txt": GIB + 1,
                                                **argument("buffer: int")}),
    "text-values": ("limit of 1024 MiB", lambda: {"expected/x.txt": "1\n" * 16385,
                                                  **argument("buffer: s", SPARSE)}),
    "binary-size": ("limit of 16384 MiB", lambda: {"expected/x.bin": 16 * GIB + 4,
                                                   **argument("buffer: int")}),
    "printf-golden": ("limit of 64 MiB", lambda: {"expected/stdout.txt": 64 * MIB + 1}),
    "count": ("limit of 4294967296", lambda: argument("buffer: int, count: 4294967297, fill: 0")),
    "count-overflow": ("limit of", lambda: argument(f"buffer: long16, count: {2**57}, fill: 0")),
    "local-count": ("limit of", lambda: argument(f"local: int, count: {2**62}")),
    "image-size": ("limit of 16 GiB", lambda: argument(
        f"image2d: float, order: R, channel: FLOAT, size: [{2**32}, {2**32}], fill: 0")),
    "listed-values": ("limit of 32 MiB", lambda: argument(
        f"buffer: s, values: [{'{a: 0}, ' * 5}]", WIDE)),
    "alternatives": ("limit of 64", lambda: argument(
        f"buffer: int, expect: [{each('@', 65, '|')}]")),
    "struct-components": ("1048576 components", lambda: manifest(
        "structs:", "  s0: {fields: {a: char}}", *tower("  s@: {fields: {a: s^, b: s^}}", 60))),
    "struct-nesting": ("64 deep", lambda: manifest(
        "structs:", "  s0: {fields: {a: char}}", *tower("  s@: {fields: {a: s^}}", 64))),
    "struct-fields": ("1024 fields", lambda: manifest(
        f"structs: {{s: {{fields: {{{each('f@: int', 1025)}}}}}}}")),
    "alignment": ("limit of 65536", lambda: manifest(SPARSE.replace("65536", "131072"))),
    "variants": ("limit of 4096 variants", lambda: manifest(
        f"variants: {{{each('V@: [0, 1]', 64)}}}")),
    "variant-name": ("limit of 4096 bytes", lambda: manifest(f"variants: {{V: [{'x' * 4096}]}}")),
    "variant-values": ("limit of 16777216 values", lambda: argument(
        f"buffer: int, values: [{'1, ' * 4096}]", MANY)),
    "variables": ("grow past the limit", lambda: manifest(
        "variants:", "  V0: [x]", *tower(f"  V@: ['{'$V^ ' * 30}']", 7), "options: $V7")),
    "variant-components": ("limit of 16777216 values", lambda: manifest(WIDE, MANY)),
    "timeout": ("at most 86400", lambda: manifest("timeout: 86401")),
}

GROWING: Dict[str, Callable[[int], Files]] = {
    "values": lambda n: argument(f"buffer: float, values: [{each('@.5', 8 * n)}]"),
    "text": lambda n: {"expected/x.txt": each("@.5,@ # c", 8 * n, "\n"),
                       **argument("buffer: float2, ulp: 1")},
    "one-line": lambda n: {"expected/x.txt": each("@|1", 8 * n, ","), **argument("buffer: int")},
    "arguments": lambda n: manifest(f"args: {{{each('a@: {buffer: int, values: [1]}', n)}}}"),
    "steps": lambda n: manifest(
        "buffers: {b: {buffer: int, values: [1]}}", "steps:",
        each("- build: {name: p@}\n- launch: {args: {a: {use: b, expect: [1]}}}", n, "\n")),
    "structs": lambda n: manifest(f"structs: {{{each('s@: {fields: {a: int}}', n)}}}"),
    "fields": lambda n: argument(
        f"buffer: s, values: [{each('{' + each('f@: 1', 1024) + '}', n // 256)}]",
        f"structs: {{s: {{fields: {{{each('f@: int', 1024)}}}}}}}"),
    "settings": lambda n: manifest(f"env: {{{each('A@: 1', 4 * n)}}}"),
    "known-failures": lambda n: {**manifest(""), "../../expected/driver.yaml": KNOWN + each(
        "- {case: a, variant: v@, status: fail, checks: [x], reason: Wrong.}", n, "\n")},
    "tags": lambda n: manifest(f"tags: [{each('t@', 4 * n)}]"),
    "variants": lambda n: argument(f"buffer: int, values: [{'$V, ' * 500}]",
                                   f"variants: {{V: [{each('@', n // 16)}]}}"),
}
