"""Text for drawn puzzles: every symbol that a variant prints, in each of the training fonts."""

import pickle
import zlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

import writers
from crops import Pixels
from dice import Dice
from glyphs import HELD_OUT_FAMILY, font_files

# Each character's ink, as wide as its advance and as high as a line.
Face = dict[str, Pixels]

LETTERS = "ABCDEFGHIJKLMNOP"
OPERATORS = "+-x/\u00d7\u00f7"
CHARACTERS = "0123456789" + LETTERS + LETTERS.lower() + OPERATORS + "VX"
# A digit's height, and the room above and below it, in pixels.
HEIGHT = 32
ROOM = 12
FACES_A_FAMILY = 8
CACHE = Path(__file__).resolve().parents[2] / "target/training/lettering"
DATA = Path(__file__).resolve().parents[3] / "shared/data"


def _face(path: Path) -> Face | None:
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8", anchor="ls")
    if bottom - top < 30:
        return None
    font = ImageFont.truetype(path, round(100 * HEIGHT / (bottom - top)), layout_engine=ImageFont.Layout.BASIC)
    face = {}
    for character in CHARACTERS:
        left, _, right, _ = font.getbbox(character, anchor="ls")
        line = Image.new("L", (max(int(right - left), 1), HEIGHT + 2 * ROOM))
        ImageDraw.Draw(line).text((-left, ROOM + HEIGHT), character, 255, font, anchor="ls")
        face[character] = np.array(line)
    symbols = {face[character].tobytes() for character in "0123456789" + LETTERS}
    return face if len(symbols) == 10 + len(LETTERS) else None


def _families(use: str) -> dict[str, list[Face]]:
    paths = defaultdict(list)
    for package, path in font_files(use):
        paths[f"{package}/{ImageFont.truetype(path).getname()[0]}"[: len(package) + 13]].append(path)
    families = {}
    for family, files in paths.items():
        slanted = [path for path in files if any(word in path.name.lower() for word in ("ital", "obli", "slant"))]
        upright = [path for path in files if path not in slanted]
        chosen = upright[:: len(upright) // FACES_A_FAMILY + 1] + slanted[: len(upright) // 4][:1]
        if faces := [face for face in map(_face, chosen) if face]:
            families[family] = faces
    return families


@dataclass(frozen=True)
class Fonts:
    printed: list[list[Face]]
    written: list[list[Face]]
    hands: list[writers.Writer]

    @staticmethod
    def load(cache: Path, data: Path, held_out: bool) -> "Fonts":
        """The families and writers for training, or the others. They are rendered once, and kept in `cache`."""
        if not cache.exists():
            cache.parent.mkdir(parents=True, exist_ok=True)
            hands = [writers.load(data / "strokes/pendigits.jsonl", others) for others in (False, True)]
            cache.write_bytes(zlib.compress(pickle.dumps([_families("print"), _families("hand"), hands]), 1))

        def share(families: dict[str, list[Face]]) -> list[list[Face]]:
            kept = [name for name in families if (zlib.crc32(name.encode()) % HELD_OUT_FAMILY == 0) == held_out]
            return [families[name] for name in kept or families]

        printed, written, hands = pickle.loads(zlib.decompress(cache.read_bytes()))
        return Fonts(share(printed), share(written), hands[held_out])


@dataclass(frozen=True)
class Typeface:
    face: Face
    wide: float
    # Columns of pixels taken out between characters.
    squeeze: int
    # A pixel font's rows to a digit, or 0.
    coarse: int
    # Columns to the right for each row up, as in an italic.
    slant: float

    @staticmethod
    def choose(families: list[list[Face]], dice: Dice) -> "Typeface":
        coarse = dice.randint(8, 14) if dice.chance(0.06) else 0
        slant = dice.uniform(0.1, 0.28) if dice.chance(0.06) else 0
        face = dice.choice(dice.choice(families))
        return Typeface(face, 1 + dice.spread(0.09), dice.choice((0, 0, 0, 1, 2)), coarse, slant)

    def ink(self, text: str, height: float, widest: float) -> Pixels:
        """A line whose digits are `height` pixels high, narrowed if need be."""
        line = np.hstack([self.face[character][:, self.squeeze :] for character in text])
        if line.shape[1] == 0:
            line = self.face[text[0]]
        if self.slant:
            shear = np.array([[1, -self.slant, self.slant * (ROOM + HEIGHT)], [0, 1, 0]])
            line = cv2.warpAffine(line, shear, (line.shape[1] + round(self.slant * HEIGHT), len(line)))
        width = min(line.shape[1] * self.wide * height / HEIGHT, widest)
        size = max(round(width), 1), max(round(len(line) * height / HEIGHT), 1)
        if self.coarse:
            small = max(round(line.shape[1] * self.coarse / HEIGHT), 1), round(len(line) * self.coarse / HEIGHT)
            dots = cv2.resize(line, small, interpolation=cv2.INTER_AREA)
            dots = cv2.threshold(dots, 0.38 * int(dots.max()), 255, cv2.THRESH_BINARY)[1]
            line = cv2.resize(dots, None, fx=4, fy=4, interpolation=cv2.INTER_NEAREST)
        return cv2.resize(line, size, interpolation=cv2.INTER_AREA if height < HEIGHT else cv2.INTER_LINEAR)
