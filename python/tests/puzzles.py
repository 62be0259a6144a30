"""The tests' puzzles."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PHOTO = ROOT / "assets" / "sample.jpg"

PROPER = "000400092001059080000607000030000670006804500094000010000102000050980300210005000"
SOLUTION = "765438192341259786928617453832591674176824539594763218683172945457986321219345867"
SEVERAL = "9..1....5..5.9.2.18...4........8.......7.........26..92..3....6...2..9....19.457.".replace(".", "0")
IMPOSSIBLE = "3" + PROPER[1:]
HARD = "100007090030020008009600500005300900010080002600004000300000010040000007007000300"

CAGES = [(6, "r1c2 r2c2"), (3, "r2c3 r2c4"), (6, "r3c1 r4c1"), (7, "r3c3 r3c4")]
KILLER = {
    "givens": "1030000000000020",
    "rules": {"size": 4, "box": [2, 2], "cages": [{"sum": total, "cells": cells.split()} for total, cells in CAGES]},
}
KILLER_SOLUTION = "1234341221434321"


def numbers(grid):
    return [int(digit) for digit in grid]
