"""A grid: a string that knows its rules."""

import json
import math
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .options import request

_VALUES = np.zeros(256, np.uint8)
_VALUES[list(b"123456789ABCDEFG")] = range(1, 17)


def values_of(text: str) -> NDArray[np.uint8]:
    """The number that each character of a grid stands for, with 0 for a blank and off a samurai's board."""
    return _VALUES[np.frombuffer(text.encode(), np.uint8)]


class Grid(str):
    """A character a cell, row by row, as in a record: `0` for a blank, `1` to `9`, then `A` to `G`.

    It draws itself in a notebook, and as a source it brings its `rules`, which are None for a classic grid.
    """

    rules: Mapping[str, Any] | None
    _givens: str

    def __new__(cls, text: str, rules: Mapping[str, Any] | None = None, givens: str | None = None) -> Self:
        """`givens` are the digits to draw as printed; by default, all."""
        grid = super().__new__(cls, text)
        grid.rules, grid._givens = rules, givens or text
        return grid

    @property
    def rows(self) -> list[list[int]]:
        """The rows as lists of numbers, with 0 for a blank."""
        return [row.tolist() for row in self.to_numpy()]

    def to_numpy(self) -> NDArray[np.uint8]:
        """A square array, with 0 for a blank."""
        return values_of(self).reshape(math.isqrt(len(self)), -1)

    def to_json(self) -> str:
        """The grid as a puzzle with its rules, which every command and batch reads."""
        return self._stated(givens=self)

    def to_svg(self) -> str | None:
        """Its drawing, or None if the text is no grid under its rules."""
        found = "".join(digit if given == "0" else "0" for digit, given in zip(self, self._givens))
        stated = self._stated(givens=self._givens, entries=found)
        return request("read", {}).on_bytes("Sudoku", stated.encode())[0].board_svg()

    _repr_svg_ = to_svg

    def _stated(self, **grids: str) -> str:
        return json.dumps({**grids, "rules": self.rules} if self.rules else grids)
