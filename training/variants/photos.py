"""Draws real puzzles and photographs them, to test the reader. From training/: python -m variants.photos OUT LIST...

Each list holds a puzzle a line, as JSON with `givens`, `rules` and `solution`. OUT gets pictures and a labels.jsonl.
"""

import argparse
import json
from itertools import product
from pathlib import Path
from typing import Any

import cv2
import numpy as np

import camera
from crops import Pixels
from dice import Dice

from .boards import NONE, NUMBERS, Board
from .drawing import Drawing, draw
from .lettering import CACHE, DATA, LETTERS, Fonts

# The camera's noise fields allow no larger picture.
SIDE = 760
DIGITS = "0123456789ABCDEFG"
SAMURAI_SIDE = 21


def _board(puzzle: dict[str, Any], dice: Dice) -> Board:
    rules = puzzle["rules"]
    side = SAMURAI_SIDE if rules.get("samurai") else rules["size"]
    if "regions" in rules:
        regions = np.array([ord(name) for name in rules["regions"]]).reshape(side, side)
    else:
        (rows, columns), (down, across) = rules.get("box", (3, 3)), np.indices((side, side))
        regions = down // rows * side + across // columns
    board = Board(regions, np.full((side, side), NONE))
    names = dice.choice((list(DIGITS), ["", *DIGITS], ["", *LETTERS], NUMBERS)) if rules["size"] > 9 else NUMBERS
    progress = dice.choice((0, 0, 0.3))
    for cell, given, right in zip(product(range(side), range(side)), puzzle["givens"], puzzle["solution"]):
        if given == "-":
            regions[cell] = NONE
        elif given != "0":
            board.givens[cell] = names[DIGITS.index(given)]
        elif dice.chance(progress):
            board.entries[cell] = names[DIGITS.index(right)]
        elif dice.chance(progress) and rules["size"] <= 9:
            board.marked.append(cell)
    for number, cage in enumerate(rules.get("cages", [])):
        board.sums[number] = str(cage["sum"])
        for name in cage["cells"]:
            row, column = name[1:].split("c")
            board.cages[int(row) - 1, int(column) - 1] = number
    if rules.get("diagonal"):
        board.diagonals = [(line, line) for line in range(side)], [(line, side - 1 - line) for line in range(side)]
    if rules.get("windoku"):
        board.windows = [cell for cell in board.cells() if cell[0] % 4 and cell[1] % 4]
    return board


def _photograph(drawing: Drawing, dice: Dice) -> Pixels:
    """The page on a table, at a slant. The camera knows no colour, so its grey is tinted afterwards."""
    page, square = drawing.canvas.pixels, np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
    angle = dice.spread(0.03) + dice.choice((0, 0, 0, 0, 1, 2, 3)) * np.pi / 2
    turned = square @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    corners = (1 + 0.92 * turned + 0.03 * dice.noise(4, 2).clip(-2, 2)) * SIDE
    view = cv2.getPerspectiveTransform((square + 1) * len(page) / 2, corners.astype(np.float32))
    large = cv2.warpPerspective(page, view, (2 * SIDE, 2 * SIDE), borderValue=(dice.uniform(40, 220),) * 3)
    colours = cv2.resize(large, (SIDE, SIDE), interpolation=cv2.INTER_AREA).astype(np.float32) + 1
    grey = cv2.cvtColor(colours, cv2.COLOR_RGB2GRAY)
    height = drawing.least_height * drawing.canvas.pitch * 0.92 * SIDE / len(page)
    # Such a picture is small enough already, so the camera is told of digits that it may not shrink.
    shot = camera.photograph(grey / 256, dice.uniform(0.4, min(1.3, 0.4 + 0.05 * height)), 1, dice)
    tints = cv2.blur(colours, (3, 3)) / cv2.blur(grey, (3, 3))[..., None]
    return np.asarray((shot[..., None] * tints).clip(0, 255).astype(np.uint8))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("lists", type=Path, nargs="+")
    parser.add_argument("--count", type=int, default=20, help="pictures from each list")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fonts", type=Path, default=CACHE, help="rendered fonts' cache")
    parser.add_argument("--data", type=Path, default=DATA, help="has strokes/")
    options = parser.parse_args()
    fonts, dice, labels = Fonts.load(options.fonts, options.data, held_out=True), Dice(options.seed), []
    options.out.mkdir(parents=True, exist_ok=True)
    for path in options.lists:
        for number, line in enumerate(dice.sample(path.read_text().splitlines(), options.count)):
            puzzle, name = json.loads(line), f"{path.stem}-{number}.jpg"
            board = _board(puzzle, dice)
            picture = _photograph(draw(board, fonts, 1100 // board.side, False, dice), dice)
            cv2.imwrite(str(options.out / name), picture[..., ::-1])
            known = {key: puzzle[key] for key in ("givens", "rules", "solution")}
            labels.append(json.dumps({"picture": name, "kind": path.stem, "tags": ["synthetic"], **known}) + "\n")
    (options.out / "labels.jsonl").write_text("".join(labels))


if __name__ == "__main__":
    main()
