"""Where each set of crops comes from.

Glyphs and the crops of real pictures are kept in a cache folder. Delete it to start afresh, or copy it to train on a
machine that has no fonts, pictures or reader.
"""

import argparse
import gzip
import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from torch import nn

import marked_sheets
import pictures
import screenshots
import sheets
import weights
from crops import Crops, Examples, MarkCrops, Pixels
from dice import Dice
from glyphs import Glyphs
from network import DIGITS, Design
from supply import LOT, Supply, drawers

Set = TypeVar("Set", bound=Examples)
Maker = Callable[[Glyphs, int, Dice], Set]

ROOT = Path(__file__).resolve().parent.parent
MODELS = ROOT / "src/vision/classify"
# The photos that the digit network learns from, with the share that each set has of a batch.
TRAINING_SETS = {"newspaper": 0.025, "pasted": 0.032, "pen": 0.003, "pencil-train": 0.04}
MEASURED_SETS = ("creased", "wild", "pencil-check")
# The makers of the digit network's synthetic cells, with their shares.
DIGIT_MAKERS: list[tuple[Maker[Crops], float]] = [
    (sheets.synthesise, 0.79),
    (partial(sheets.synthesise, borderline=True), 0.09),
    (marked_sheets.for_digits, 0.12),
]
MARK_MAKERS: list[tuple[Maker[MarkCrops], float]] = [(marked_sheets.for_marks, 1)]


def shipped(design: Design, folder: Path = MODELS) -> nn.Sequential:
    return weights.decode((folder / f"{design.name}.weights").read_bytes())


@cache
def _glyphs(path: Path) -> Glyphs:
    glyphs: Glyphs = pickle.loads(gzip.decompress(path.read_bytes()))
    return glyphs


def _lot(glyphs: Path, order: tuple[Maker[Set], int, int]) -> Set:
    maker, count, seed = order
    return maker(_glyphs(glyphs), count, Dice(seed))


def _columns(glyphs: Path, order: tuple[Maker[Set], int, int]) -> list[Pixels]:
    return list(_lot(glyphs, order).columns().values())


@dataclass(frozen=True)
class Sources:
    data: Path
    mnist: Path
    reader: Path
    cache: Path
    seed: int

    @staticmethod
    def parser(description: str | None) -> argparse.ArgumentParser:
        parser = argparse.ArgumentParser(
            description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
        )
        parser.add_argument("network", choices=("digits", "marks"))
        parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data", help="has pictures/ and strokes/")
        parser.add_argument("--mnist", type=Path, default=ROOT / "target/mnist/data", help="MNIST's four IDX files")
        parser.add_argument("--reader", type=Path, default=ROOT / "target/release/sudokulens", help="cuts the crops")
        parser.add_argument("--cache", type=Path, default=ROOT / "target/training", help="where work is kept")
        parser.add_argument("--seed", type=int, default=1, help="of every random choice")
        return parser

    @staticmethod
    def of(options: argparse.Namespace) -> "Sources":
        options.cache.mkdir(parents=True, exist_ok=True)
        return Sources(options.data, options.mnist, options.reader, options.cache, options.seed)

    def _cached(self, name: str, kind: type[Set], make: Callable[[], Set]) -> Set:
        path = self.cache / f"{name}.npz"
        if not path.exists():
            print(f"making {path}", flush=True)
            make().save(path)
        return kind.load(path)

    def _glyph_file(self, validation: bool) -> Path:
        path = self.cache / f"glyphs-{'validation' if validation else 'training'}.pickle.gz"
        if not path.exists():
            glyphs = Glyphs.load(self.mnist, self.data / "strokes/pendigits.jsonl", validation)
            path.write_bytes(gzip.compress(pickle.dumps(glyphs), 6))
        _glyphs(path)
        return path

    def _orders(
        self, makers: list[tuple[Maker[Set], float]], count: int, validation: bool
    ) -> list[tuple[Maker[Set], int, int]]:
        orders: list[tuple[Maker[Set], int, int]] = []
        for maker, share in makers:
            for left in range(round(share * count), 0, -LOT):
                orders.append((maker, min(left, LOT), (2 * self.seed + validation) << 20 | len(orders)))
        Dice(self.seed).shuffle(orders)
        return orders

    @contextmanager
    def supply(self, makers: list[tuple[Maker[Set], float]], count: int, jobs: int) -> Iterator[Supply]:
        draw = partial(_columns, self._glyph_file(validation=False))
        with drawers(jobs) as pool:
            yield Supply(pool, draw, self._orders(makers, count, validation=False))

    def held_out(self, makers: list[tuple[Maker[Set], float]], count: int) -> Set:
        """Synthetic cells in fonts and hands that are never trained on."""
        draw = partial(_lot, self._glyph_file(validation=True))
        with drawers(os.cpu_count() or 1) as pool:
            parts: list[Set] = pool.map(draw, self._orders(makers, count, validation=True), 1)
        return type(parts[0]).join(parts)

    def photos(self, name: str) -> Crops:
        folder, vote = self.data / "pictures" / name, name in TRAINING_SETS
        return self._cached(name, Crops, lambda: pictures.cut(folder, self.reader, shipped(DIGITS), vote))

    def photo_marks(self, name: str) -> MarkCrops:
        folder = self.data / "pictures" / name
        return self._cached(f"{name}-marks", MarkCrops, lambda: pictures.cut_marks(folder, self.reader))

    def _screenshot_folder(self, seed: int) -> Path:
        folder = self.cache / f"screenshots-{seed}"
        if not (folder / "labels.tsv").exists():
            screenshots.make(folder, seed)
        return folder

    def screenshots(self, seed: int) -> Crops:
        def cut() -> Crops:
            return pictures.cut(self._screenshot_folder(seed), self.reader, shipped(DIGITS), vote=False)

        return self._cached(f"screenshots-{seed}", Crops, cut)

    def screenshot_marks(self, seed: int) -> MarkCrops:
        def cut() -> MarkCrops:
            return pictures.cut_marks(self._screenshot_folder(seed), self.reader)

        return self._cached(f"screenshot-marks-{seed}", MarkCrops, cut)
