"""Writes on real photos in the hands of writers left out of training, and scores the reader. Needs NumPy and Pillow.

entries   fills the blanks, every other grid with two planted mistakes, and runs `check`
            exact     grids with every digit right, on the right side of given and entry
            accused   grids where a right digit is firmly called a mistake
            caught    planted mistakes that are reported, or whose cell is doubtful
            doubted   grids with any doubtful cell
marks     notes candidates in the blanks, along an edge, in the corners or in a 3 by 3 pattern, and runs `hint`
            right     cells whose marks were all read, and no others
            accused   grids where a cell's marks, which all hold the true digit, are blamed
"""

import argparse
import csv
import json
import math
import random
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import writers

Record = dict[str, Any]
# A digit, its centre in cells from the cell's centre, and its height.
Placed = tuple[int, float, float, float]

# Sets that no network learns from.
SETS = ("creased", "wild")
LARGEST_CELL = 90
SMALLEST_CELL = {"entries": 28, "marks": 45}
INKS = ((25, 25, 30), (30, 50, 150), (20, 40, 110), (95, 95, 100), (120, 120, 125))
OVERSAMPLING = 4
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


@dataclass(frozen=True)
class Photo:
    image: Image.Image
    mesh: NDArray[np.float64]
    pitch: float
    givens: str
    solution: str


def run(binary: Path, command: str, paths: list[Path]) -> list[Record]:
    words = [str(word) for word in (binary, command, "--format", "json", "--jobs", 1, *paths)]
    lines = subprocess.run(words, capture_output=True, text=True, check=False).stdout.splitlines()
    first = {record["source"]: record for record in map(json.loads, reversed(lines))}
    return [first[str(path)] for path in paths]


def unplayed(binary: Path, pictures: Path, smallest_cell: int) -> Iterator[Photo]:
    """The photos of a printed puzzle with nothing written in it that are read exactly."""
    for folder in (pictures / name for name in SETS):
        with (folder / "labels.tsv").open() as table:
            rows = [row for row in csv.DictReader(table, delimiter="\t") if row["digits"] == row["givens"] != ""]
        rows = [row for row in rows if not any(tag in row["tags"] for tag in ("multi", "screen", "answer"))]
        for row, record in zip(rows, run(binary, "solve", [folder / row["picture"] for row in rows])):
            if record["status"] != "unique" or record["givens"] != row["givens"] or record["reading"]["doubtful"]:
                continue
            image = Image.open(folder / row["picture"]).convert("RGB")
            mesh = np.array(record["reading"]["mesh"], float).reshape(10, 10, 2)
            pitch = float(np.linalg.norm(mesh[5, 9] - mesh[5, 0])) / 9
            if pitch >= smallest_cell and list(image.size) == record["reading"]["size"] and 274 not in image.getexif():
                scale = min(1, LARGEST_CELL / pitch)
                low = np.maximum(mesh.min((0, 1)) - 1.5 * pitch, 0).astype(int)
                high = np.minimum(mesh.max((0, 1)) + 1.5 * pitch, image.size).astype(int)
                width, height = ((high - low) * scale).astype(int)
                image = image.crop((*low, *high)).resize((width, height), Image.Resampling.LANCZOS)
                yield Photo(image, (mesh - low) * scale, pitch * scale, row["givens"], record["solution"])


def written_on(
    photo: Photo, cells: dict[int, list[Placed]], writer: writers.Writer, pen: float, dice: random.Random
) -> Image.Image:
    """`pen` is the line's width in cells."""
    mask = Image.new("L", (photo.image.width * OVERSAMPLING, photo.image.height * OVERSAMPLING))
    draw, width = ImageDraw.Draw(mask), round(max(pen * photo.pitch, 1) * OVERSAMPLING)
    for cell, digits in cells.items():
        (a, b), (c, d) = photo.mesh[cell // 9 : cell // 9 + 2, cell % 9 : cell % 9 + 2] * OVERSAMPLING
        axes = np.array([b - a + d - c, c - a + d - b]) / 2
        for digit, x, y, height in digits:
            pressure = dice.randint(205, 255)
            for stroke in dice.choice(writer[digit]):
                points = (a + b + c + d) / 4 + (stroke * height + (x, y)) @ axes
                draw.line(points.ravel().tolist(), pressure, width, "curve")
    ink = Image.new("RGB", photo.image.size, "white")
    ink.paste(dice.choice(INKS), mask=mask.reduce(OVERSAMPLING).filter(ImageFilter.GaussianBlur(0.008 * photo.pitch)))
    return ImageChops.multiply(photo.image, ink)


def entries(photo: Photo, mistakes: int, dice: random.Random) -> dict[int, list[Placed]]:
    blanks = [cell for cell in range(81) if photo.givens[cell] == "0"]
    filled = dice.sample(blanks, round(len(blanks) * dice.choice((0.5, 0.8, 1, 1))))
    height = dice.uniform(0.5, 0.72)
    digits = [int(photo.solution[cell]) for cell in filled]
    digits[:mistakes] = [(digit + dice.randrange(8)) % 9 + 1 for digit in digits[:mistakes]]
    return {
        cell: [(digit, dice.gauss(0, 0.04), dice.gauss(0, 0.04), height * dice.uniform(0.9, 1.1))]
        for cell, digit in zip(filled, digits)
    }


def _places(digits: list[int], style: str, height: float) -> list[tuple[float, float]]:
    edge = 0.42 - height / 2
    if style == "pattern":
        return [(((digit - 1) % 3 - 1) * edge, ((digit - 1) // 3 - 1) * edge) for digit in digits]
    if style == "corners":
        return [(x * edge, y * edge) for x, y in (*CORNERS, (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0))[: len(digits)]]
    across, down = math.floor(2 * edge / (0.85 * height)) + 1, 1 if style == "top" else -1
    return [
        (index % across * 0.85 * height - edge, down * (index // across * 1.15 * height - edge))
        for index in range(len(digits))
    ]


def marks(photo: Photo, dice: random.Random) -> dict[int, list[Placed]]:
    """All the candidates of the blanks that have at most five."""
    style, height = dice.choice(("top", "top", "bottom", "corners", "corners", "pattern")), dice.uniform(0.2, 0.28)
    grid, cells = np.array(list(photo.givens), int).reshape(9, 9), {}
    for row, column in zip(*np.nonzero(grid == 0)):
        box = grid[row // 3 * 3 :, column // 3 * 3 :][:3, :3]
        digits = sorted(set(range(1, 10)) - {*grid[row], *grid[:, column], *box.ravel()})
        if len(digits) <= 5:
            cells[int(9 * row + column)] = [
                (digit, x + dice.gauss(0, 0.012), y + dice.gauss(0, 0.012), height * dice.uniform(0.92, 1.08))
                for digit, (x, y) in zip(digits, _places(digits, style, height))
            ]
    return cells


def _index(name: str) -> int:
    return 9 * int(name[1]) + int(name[3]) - 10


def judge_entries(photo: Photo, cells: list[str], record: Record) -> dict[str, int]:
    planted = {cell for cell in range(81) if cells[cell] not in ("", photo.solution[cell])}
    doubtful = set(map(_index, record.get("reading", {}).get("doubtful", [])))
    blamed = {_index(mistake["cell"]): mistake.get("doubtful") for mistake in record.get("mistakes", [])}
    return {
        "exact": (record.get("givens"), record.get("entries")) == (photo.givens, "".join(c or "0" for c in cells)),
        "accused": any(not unsure and cell not in planted for cell, unsure in blamed.items()),
        "planted": len(planted),
        "caught": len(planted & (doubtful | set(blamed))),
        "doubted": bool(doubtful),
    }


def judge_marks(cells: list[str], record: Record) -> dict[str, int]:
    pairs = [pair for pair in zip(cells, record.get("reading", {}).get("marks") or [""] * 81) if any(pair)]
    return {"cells": len(pairs), "right": sum(a == b for a, b in pairs), "accused": bool(record.get("struck"))}


def main() -> None:
    root = Path(__file__).resolve().parent.parent
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("entries", "marks"))
    parser.add_argument("--binary", type=Path, default=root / "target/release/sudokulens")
    parser.add_argument("--data", type=Path, default=root.parent / "shared/data")
    parser.add_argument("--grids", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the pictures, each with its true cells beside it")
    parser.add_argument("-v", "--verbose", action="store_true", help="print each grid's figures")
    options = parser.parse_args()
    hands = writers.load(options.data / "strokes/pendigits.jsonl", held_out=True)
    photos = list(unplayed(options.binary, options.data / "pictures", SMALLEST_CELL[options.what]))
    total, filling = Counter(photos=len(photos), grids=options.grids), options.what == "entries"
    with tempfile.TemporaryDirectory() as scratch:
        folder, cases = options.keep or Path(scratch), {}
        folder.mkdir(parents=True, exist_ok=True)
        for number in range(options.grids):
            dice = random.Random(f"{options.seed} {number}")
            photo, path = dice.choice(photos), folder / f"{options.what}-{options.seed}-{number:03}.jpg"
            placed = entries(photo, 2 * (number // len(hands) % 2), dice) if filling else marks(photo, dice)
            pen = dice.uniform(0.03, 0.06) if filling else dice.uniform(0.02, 0.035)
            written_on(photo, placed, hands[number % len(hands)], pen, dice).save(path, quality=88)
            cells = ["".join(str(digit) for digit, *_ in placed.get(cell, [])) for cell in range(81)]
            path.with_suffix(".json").write_text(json.dumps({"givens": photo.givens, options.what: cells}))
            cases[path] = photo, cells
        records = run(options.binary, "check" if filling else "hint", list(cases))
    for (path, (photo, cells)), record in zip(cases.items(), records):
        figures = judge_entries(photo, cells, record) if filling else judge_marks(cells, record)
        total.update({name: int(figure) for name, figure in figures.items()})
        if options.verbose:
            print(f"  {path.name}, {photo.pitch:.0f} pixels a cell: {figures}")
    print(json.dumps(total))


if __name__ == "__main__":
    main()
