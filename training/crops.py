"""What every source of examples produces: crops of cells, with their labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from enum import IntEnum
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]

SIDE = 40
CELL = 32
# Pencil marks are read from crops that frame a cell in the same way, with this many times the pixels a side.
ZOOM = 2
# The label of a digit that is struck out or overwritten, of which no reading should be sure.
UNSURE = 10


class Kind(IntEnum):
    """What a cell holds. The first five are the network's outputs, in order."""

    BLANK = 0
    PRINTED = 1
    WRITTEN = 2
    MARKS = 3
    FOREIGN = 4
    PRINTED_OR_WRITTEN = 5


class Layout(IntEnum):
    """How a cell's pencil marks are placed: each digit in its own ninth, from 1 at the top or the bottom, or not."""

    PHONE = 0
    KEYPAD = 1
    FREE = 2


@dataclass(frozen=True)
class Examples:
    """Upright grey crops. Subclasses add labels, as arrays of the same length."""

    pixels: NDArray[np.uint8]

    def columns(self) -> dict[str, Pixels]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __len__(self) -> int:
        return len(self.pixels)

    def __getitem__(self, which: Any) -> Self:
        return type(self)(*(column[which] for column in self.columns().values()))

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial.npz")
        np.savez_compressed(partial, allow_pickle=False, **self.columns())
        partial.replace(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    @classmethod
    def of(cls, rows: Iterable[tuple[Any, ...]]) -> Self:
        return cls(*(np.array(column, np.uint8) for column in zip(*rows)))

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))


@dataclass(frozen=True)
class Crops(Examples):
    """For the digit network. A digit of 0 means that the cell has no full-size digit."""

    digits: NDArray[np.uint8]
    kinds: NDArray[np.uint8]


@dataclass(frozen=True)
class MarkCrops(Examples):
    """For the marks network. `marks` has nine flags a cell, and `places` each mark's x and y in pixels, or zeros."""

    marks: NDArray[np.uint8]
    layouts: NDArray[np.uint8]
    places: NDArray[np.uint8]
