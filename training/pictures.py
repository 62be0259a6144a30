"""Labelled crops from folders of pictures, cut by the reader itself so that they are what it will see."""

import csv
import json
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps
from torch import nn

from crops import CELL, SIDE, ZOOM, Crops, Kind, Layout, MarkCrops, Pixels
from network import DIGITS
from weights import logits

# A grid is taken to be the labelled one if the network agrees with the labels on this share of its digits.
LEAST_AGREEMENT = 0.55
# The programs whose marks are not in telephone order.
LAYOUTS = {"solo": Layout.FREE, "fltk": Layout.FREE, "gnome-sudoku": Layout.KEYPAD}
PENCIL_MARKS = Path(__file__).parent / "pencil_marks.tsv"
ONE_BLANK_IN = 4


def _table(path: Path) -> list[dict[str, str]]:
    with path.open() as table:
        return list(csv.DictReader(table, delimiter="\t"))


def _grids(reader: Path, picture: Path) -> list[Pixels]:
    """The 81 upright crops of each 9 by 9 grid that the reader finds."""
    with tempfile.TemporaryDirectory() as folder:
        # A grid that is misread, and so fails the command, is all the more worth having.
        subprocess.run([reader, "read", "--debug-dir", folder, picture], capture_output=True, check=False, timeout=120)
        sheets = [np.array(Image.open(path).convert("L")) for path in sorted(Path(folder).rglob("*4-classify*.png"))]
    classic = [sheet for sheet in sheets if sheet.shape == (9 * SIDE, 9 * SIDE)]
    return [sheet.reshape(9, SIDE, 9, SIDE).swapaxes(1, 2).reshape(81, SIDE, SIDE) for sheet in classic]


def _kind(digit: str, given: str | None, on_screen: bool) -> Kind:
    if digit in "0m":
        return Kind.BLANK if digit == "0" else Kind.MARKS
    if given is None:
        return Kind.PRINTED_OR_WRITTEN
    return Kind.PRINTED if given != "0" or on_screen else Kind.WRITTEN


def _labelled(pixels: Pixels, row: dict[str, str]) -> Crops:
    digits = [int(digit) for digit in row["digits"].replace("m", "0")]
    givens = row["givens"] or [None] * 81
    kinds = [_kind(digit, given, "screenshot" in row["tags"]) for digit, given in zip(row["digits"], givens)]
    return Crops(pixels, np.array(digits, np.uint8), np.array(kinds, np.uint8))


def _agreement(network: nn.Sequential, grid: Crops) -> float:
    filled = grid[grid.digits > 0]
    return float((logits(DIGITS, network, filled)[0].argmax(1).numpy() == filled.digits).mean())


def _with_voted_kinds(network: nn.Sequential, photos: list[Crops]) -> list[Crops]:
    """Where the labels do not tell print from handwriting, the network's votes over all photos of a puzzle do."""
    votes = np.sum([logits(DIGITS, network, photo)[1].softmax(1) for photo in photos], axis=0)
    voted = np.where(votes[:, Kind.PRINTED] > votes[:, Kind.WRITTEN], Kind.PRINTED, Kind.WRITTEN).astype(np.uint8)
    return [
        replace(photo, kinds=np.where(photo.kinds == Kind.PRINTED_OR_WRITTEN, voted, photo.kinds)) for photo in photos
    ]


def cut(folder: Path, reader: Path, network: nn.Sequential, vote: bool) -> Crops:
    """The cells of each grid in the folder's labels.tsv that the reader finds."""
    rows, puzzles = _table(folder / "labels.tsv"), defaultdict(list)
    for row in rows:
        grids = [_labelled(pixels, row) for pixels in _grids(reader, folder / row["picture"])]
        if matching := [grid for grid in grids if _agreement(network, grid) >= LEAST_AGREEMENT]:
            puzzles[row["digits"]].append(matching[0])
    groups = [_with_voted_kinds(network, photos) if vote else photos for photos in puzzles.values()]
    print(f"{folder.name}: cut {sum(map(len, groups))} of {len(rows)} grids", flush=True)
    return Crops.join([photo for photos in groups for photo in photos])


def _marks(row: dict[str, str]) -> tuple[list[str], Layout]:
    """Each cell's marks. Those of photos are in pencil_marks.tsv, for a puzzle's marked cells in reading order."""
    if "marks" in row:
        return row["marks"].split(","), LAYOUTS.get(row["tags"].split(",")[1], Layout.PHONE)
    puzzles = (line for line in _table(PENCIL_MARKS) if row["picture"].startswith(line["puzzle"]))
    noted = (marks for line in puzzles for marks in line["marks"].split())
    return [next(noted) if digit == "m" else "" for digit in row["digits"]], Layout.FREE


def cut_marks(folder: Path, reader: Path) -> MarkCrops:
    """The large crops of the marked cells, and of some blank ones, in the pictures whose digits are all read."""
    side, cells = ZOOM * SIDE, []
    frame = side / 2 - 0.5 + ZOOM * CELL / 2 * np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)], np.float32)
    for number, row in enumerate(_table(folder / "labels.tsv")):
        command: list[str | Path] = [reader, "read", "--format", "json", folder / row["picture"]]
        record = json.loads(subprocess.run(command, capture_output=True, check=False).stdout.splitlines()[0])
        if "".join(map(max, record.get("givens", ""), record.get("entries", ""))) != row["digits"].replace("m", "0"):
            continue
        picture = ImageOps.exif_transpose(Image.open(folder / row["picture"])).convert("L")
        mesh: Pixels = np.array(record["reading"]["mesh"], np.float32).reshape(10, 10, 2)
        reduction = max(int(np.linalg.norm(mesh[5, 5] - mesh[5, 4])) // (ZOOM * CELL), 1)
        grey, mesh = np.array(picture.reduce(reduction)), mesh / reduction - 0.5
        noted, layout = _marks(row)
        for cell, marks in enumerate(noted):
            if marks or (row["digits"][cell] == "0" and (cell + number) % ONE_BLANK_IN == 0):
                corners = mesh[cell // 9 : cell // 9 + 2, cell % 9 : cell % 9 + 2].reshape(4, 2)
                warp = cv2.getPerspectiveTransform(corners, frame)
                crop = cv2.warpPerspective(grey, warp, (side, side), borderMode=cv2.BORDER_REPLICATE)
                cells.append((crop, [str(digit) in marks for digit in range(1, 10)], layout, np.zeros((9, 2))))
    return MarkCrops.of(cells)
