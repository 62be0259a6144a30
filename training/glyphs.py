"""The shapes that go into synthetic cells: Debian's fonts, MNIST and pen strokes."""

import csv
import re
import subprocess
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont
from skimage.morphology import skeletonize

import strokes
import writers
from crops import Pixels
from dice import Dice

Face = dict[str, Pixels]

DIGITS = "0123456789"
# Letters that blur into a digit (B, G, I, S, Z and the like) would only teach doubt.
LETTERS = "ACDEFHKLMNPRUVWXYacdefhkmnprstuvwxy"
ICONS = "".join(map(chr, range(0xF000, 0xF0D0)))
# Faces of symbols, outlines or hairlines, and print among the hands, by a part of their file's name.
UNFIT = re.compile(
    r"symbol|d050000l|math|initials|libertine_i|biolinum_k|thin(?!g)|hair|ocrb[a-z]|nanum(?!pen|brush|barunpen)",
    re.IGNORECASE,
)
# One font family in this many is kept for validation.
HELD_OUT_FAMILY = 9
THIN_ENOUGH = 0.13


def trimmed(ink: Pixels) -> Pixels:
    left, top, width, height = cv2.boundingRect(ink)
    return ink[top : top + height, left : left + width]


def font_files(use: str) -> Iterator[tuple[str, Path]]:
    """The package and path of each font that fonts.tsv lists for this use."""
    with (Path(__file__).parent / "fonts.tsv").open() as table:
        packages = [row["package"] for row in csv.DictReader(table, delimiter="\t") if row["use"] == use]
    for package in packages:
        listing = subprocess.run(["dpkg", "--listfiles", package], capture_output=True, text=True, check=True)
        for path in map(Path, sorted(listing.stdout.splitlines())):
            if path.suffix in (".ttf", ".otf") and not UNFIT.search(path.name):
                yield package, path


def _render(path: Path, characters: str) -> Face:
    font = ImageFont.truetype(path, 56, layout_engine=ImageFont.Layout.BASIC)
    mapped = TTFont(path, lazy=True).getBestCmap() or {}
    face = {}
    for character in characters:
        if ord(character) in mapped:
            page = Image.new("L", (128, 128))
            ImageDraw.Draw(page).text((64, 64), character, 255, font, anchor="mm")
            if (ink := trimmed(np.array(page))).size:
                face[character] = ink.copy()
    return face


def _families(use: str, validation: bool) -> list[list[Face]]:
    """Faces by family, so that a family of forty weights is drawn no more often than one of two."""
    families: dict[str, list[Face]] = defaultdict(list)
    seen = set()
    for package, path in font_files(use):
        family = f"{package}/{ImageFont.truetype(path).getname()[0]}"[: len(package) + 13]
        if (zlib.crc32(family.encode()) % HELD_OUT_FAMILY == 0) != validation:
            continue
        face = _render(path, DIGITS + LETTERS)
        if len(face) == len(DIGITS + LETTERS) and face["2"].tobytes() not in seen:
            seen.add(face["2"].tobytes())
            upright = not any(word in path.name.lower() for word in ("ital", "obli", "slant"))
            families[family] += [face] * (5 if upright else 1)
    return list(families.values())


def _mnist(folder: Path, part: str) -> list[Pixels]:
    images = np.fromfile(folder / f"{part}-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
    labels = np.fromfile(folder / f"{part}-labels-idx1-ubyte", np.uint8, offset=8)
    return [images[labels == digit] for digit in range(10)]


@dataclass(frozen=True)
class Glyphs:
    print_families: list[list[Face]]
    hand_families: list[list[Face]]
    icons: list[Pixels]
    mnist: list[Pixels]
    writers: list[writers.Writer]

    @staticmethod
    def load(mnist: Path, pen_strokes: Path, validation: bool) -> "Glyphs":
        """The training glyphs, or those for validation: other font families and writers, and MNIST's test part."""
        icons = list(_render(next(font_files("icons"))[1], ICONS).values())
        digits = _mnist(mnist, "t10k" if validation else "train")
        hands = writers.load(pen_strokes, held_out=validation)
        return Glyphs(_families("print", validation), _families("hand", validation), icons, digits, hands)

    def print_face(self, dice: Dice) -> Face:
        return dice.choice(dice.choice(self.print_families))

    def scan(self, digit: int, dice: Dice) -> Pixels:
        return self.mnist[digit][dice.randrange(len(self.mnist[digit]))]

    def written(self, digit: int, pen: float, dice: Dice) -> Pixels:
        """A handwritten digit. `pen` is the width of the line over the digit's height, where that can be chosen."""
        source = dice.random()
        if source < 0.48:
            return trimmed(strokes.retrace(dice.choice(dice.choice(self.writers)[digit]), pen, dice))
        if source < 0.63:
            return trimmed(strokes.draw(digit, pen, dice))
        if source < 0.67:
            return dice.choice(dice.choice(self.hand_families))[str(digit)]
        scan = self.scan(digit, dice)
        if source < 0.84:
            return trimmed(scan)
        return trimmed(_repenned(scan, pen))


def _repenned(scan: Pixels, pen: float) -> Pixels:
    """An MNIST digit with a finer line, as its own is about twice that of a pen in a Sudoku cell."""
    large = cv2.resize(scan, (70, 70), interpolation=cv2.INTER_CUBIC)
    if scan.mean() > THIN_ENOUGH * 255:
        # Thinning would turn this one's filled loops into lines.
        return cv2.erode(large, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3)))
    skeleton = skeletonize(np.pad(large > 110, 4)).astype(np.uint8) * np.uint8(255)
    width = min(max(2, round(pen * 50)), 8)
    return cv2.dilate(skeleton, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))
