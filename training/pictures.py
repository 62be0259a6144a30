"""Labelled crops from folders of pictures, cut by the reader itself so that they are what it will see."""

import csv
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import nn

from crops import SIDE, Crops, Kind, Pixels
from weights import logits

# A grid is taken to be the labelled one if the network agrees with the labels on this share of its digits.
LEAST_AGREEMENT = 0.55


def _grids(reader: Path, picture: Path) -> list[Pixels]:
    """The 81 upright crops of each grid that the reader finds."""
    with tempfile.TemporaryDirectory() as folder:
        # A grid that is misread, and so fails the command, is all the more worth having.
        subprocess.run([reader, "read", "--debug-dir", folder, picture], capture_output=True, check=False, timeout=120)
        sheets = [np.array(Image.open(path).convert("L")) for path in sorted(Path(folder).rglob("*4-classify*.png"))]
    return [sheet.reshape(9, SIDE, 9, SIDE).swapaxes(1, 2).reshape(81, SIDE, SIDE) for sheet in sheets]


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
    return float((logits(network, torch.from_numpy(filled.pixels))[0].argmax(1).numpy() == filled.digits).mean())


def _with_voted_kinds(network: nn.Sequential, photos: list[Crops]) -> list[Crops]:
    """Where the labels do not tell print from handwriting, the network's votes over all photos of a puzzle do."""
    votes = np.sum([logits(network, torch.from_numpy(photo.pixels))[1].softmax(1) for photo in photos], axis=0)
    voted = np.where(votes[:, Kind.PRINTED] > votes[:, Kind.WRITTEN], Kind.PRINTED, Kind.WRITTEN).astype(np.uint8)
    return [
        replace(photo, kinds=np.where(photo.kinds == Kind.PRINTED_OR_WRITTEN, voted, photo.kinds)) for photo in photos
    ]


def cut(folder: Path, reader: Path, network: nn.Sequential, vote: bool) -> Crops:
    """The cells of each grid in the folder's labels.tsv that the reader finds."""
    with (folder / "labels.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    puzzles = defaultdict(list)
    for row in rows:
        grids = [_labelled(pixels, row) for pixels in _grids(reader, folder / row["picture"])]
        if matching := [grid for grid in grids if _agreement(network, grid) >= LEAST_AGREEMENT]:
            puzzles[row["digits"]].append(matching[0])
    groups = [_with_voted_kinds(network, photos) if vote else photos for photos in puzzles.values()]
    print(f"{folder.name}: cut {sum(map(len, groups))} of {len(rows)} grids", flush=True)
    return Crops.join([photo for photos in groups for photo in photos])
