"""Runs the reference scoring tools on a binary, and fails if a figure is past its floor.

Usage: floors.py BINARY SHARED_FOLDER
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# For each set of pictures, the least that must be solved and the least read exactly.
PICTURES = {
    "newspaper": (162, 162),
    "creased": (21, 21),
    "wild": (45, 43),
    "pencil-check": (78, 68),
    "pen": (4, 4),
    "pasted": (39, 38),
    "no-sudoku": (5, 5),
}
PRINTED = ("newspaper", "creased")
Check = tuple[str, bool]


def score(tool: str, *arguments: object) -> str:
    binary, shared = sys.argv[1:]
    command = [sys.executable, "-B", str(Path(shared) / "tools" / tool), "--binary", binary, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def pictures() -> Iterator[Check]:
    scores = json.loads(score("score-pictures", "--json"))
    for name, row in scores.items():
        yield f"{name}: {row}", row["misled"] == row["crashed"] == 0
    for name, (solved, exact) in PICTURES.items():
        row = scores[name]
        yield f"{name}: {solved} solved and {exact} exact", row["solved"] >= solved and row["exact"] >= exact
    for name in PRINTED:
        yield f"{name}: at most 5% fussy", scores[name]["fussy"] <= 0.05 * scores[name]["pictures"]


def techniques(*arguments: object) -> Iterator[Check]:
    closing = score("score-techniques", *arguments).splitlines()[-1]
    passed, _, unsound = map(int, re.findall(r"\d+", closing))
    yield f"techniques {arguments}: {closing}", passed >= 1105 and unsound == 0


def ratings(*arguments: object) -> Iterator[Check]:
    lines = score("score-ratings", *arguments).splitlines()
    puzzles, exact = map(int, re.findall(r"(\d+) puzzles, exact (\d+)", lines[0])[0])
    yield f"ratings {arguments}: {lines[0]}", exact >= 0.99 * puzzles
    exact, puzzles = map(int, re.findall(r"\d+", lines[-1]))
    yield f"ratings {arguments}: {lines[-1]}", exact >= 0.95 * puzzles


def main() -> None:
    checks = [*pictures(), *techniques(), *techniques("--shuffle", 1), *ratings(), *ratings("--shuffle", 1)]
    for description, holds in checks:
        print("ok    " if holds else "FAILED", description)
    sys.exit(not all(holds for _, holds in checks))


if __name__ == "__main__":
    main()
