"""What every source of examples produces: crops of cells, with their labels."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]

SIDE = 40
CELL = 32


class Kind(IntEnum):
    """What a cell holds. The first five are the network's outputs, in order."""

    BLANK = 0
    PRINTED = 1
    WRITTEN = 2
    MARKS = 3
    FOREIGN = 4
    PRINTED_OR_WRITTEN = 5


@dataclass(frozen=True)
class Crops:
    """Upright grey crops. A digit of 0 means that the cell has no full-size digit."""

    pixels: NDArray[np.uint8]
    digits: NDArray[np.uint8]
    kinds: NDArray[np.uint8]

    def __len__(self) -> int:
        return len(self.digits)

    def __getitem__(self, which: Any) -> "Crops":
        return Crops(self.pixels[which], self.digits[which], self.kinds[which])

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial.npz")
        np.savez(partial, pixels=self.pixels, digits=self.digits, kinds=self.kinds)
        partial.replace(path)

    @staticmethod
    def load(path: Path) -> "Crops":
        with np.load(path) as arrays:
            return Crops(**arrays)

    @staticmethod
    def join(parts: Sequence["Crops"]) -> "Crops":
        return Crops(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Crops)))
