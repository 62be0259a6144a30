"""Runs the scoring commands of floors.toml on a binary, and fails if a figure is past its bound.

Usage: floors.py BINARY SHARED_FOLDER [TABLE...]
"""

import json
import re
import shlex
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from operator import ge, le
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


def flattened(figures: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, float]]:
    for name, value in figures.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def measure(table: dict[str, Any], binary: Path, shared: Path) -> dict[str, float]:
    words = [word.format(binary=binary, shared=shared) for word in shlex.split(table["script"])]
    output = subprocess.run([sys.executable, "-B", *words], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True)
    if "pattern" not in table:
        return dict(flattened(json.loads(output.stdout.splitlines()[-1])))
    found = re.search(table["pattern"], output.stdout, re.MULTILINE)
    return {name: float(figure) for name, figure in found.groupdict().items()} if found else {}


def verdicts(table: dict[str, Any], figures: dict[str, float]) -> Iterator[tuple[bool, str]]:
    for side, holds in ("at-least", ge), ("at-most", le):
        for names, bound in flattened(table.get(side, {})):
            bounded = {name: figure for name, figure in figures.items() if fnmatchcase(name, names)}
            passes = bool(bounded) and all(holds(figure, bound) for figure in bounded.values())
            yield passes, f"{names} {side} {bound}: {list(bounded.values()) or 'not measured'}"


def main() -> None:
    binary, shared, *chosen = sys.argv[1:]
    tables = tomllib.loads((ROOT / ".ci/floors.toml").read_text())
    failed = False
    for name in chosen or [name for name, table in tables.items() if "script" in table]:
        figures = measure(tables[name], Path(binary).resolve(), Path(shared).resolve())
        for passes, description in verdicts(tables[name], figures):
            print("ok    " if passes else "FAILED", f"{name}: {description}", flush=True)
            failed |= not passes
    sys.exit(failed)


if __name__ == "__main__":
    main()
