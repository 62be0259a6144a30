"""Games in progress, for screenshots to show."""

import re
import subprocess
from dataclasses import dataclass

from dice import Dice

SOLO = "/usr/games/sgt-solo"
PEERS = [
    [
        other
        for other in range(81)
        if other // 9 == cell // 9
        or other % 9 == cell % 9
        or (other // 27, other % 9 // 3) == (cell // 27, cell % 9 // 3)
    ]
    for cell in range(81)
]


def _candidates(grid: list[int], cell: int) -> list[int]:
    return sorted(set(range(1, 10)) - {grid[peer] for peer in PEERS[cell]})


def _solved(grid: list[int]) -> list[int] | None:
    blanks = [cell for cell in range(81) if not grid[cell]]
    if not blanks:
        return grid
    cell = min(blanks, key=lambda blank: len(_candidates(grid, blank)))
    attempts = (_solved([*grid[:cell], digit, *grid[cell + 1 :]]) for digit in _candidates(grid, cell))
    return next(filter(None, attempts), None)


@dataclass(frozen=True)
class Position:
    solo_id: str
    givens: list[int]
    entries: dict[int, int]
    marks: dict[int, list[int]]

    @staticmethod
    def choose(dice: Dice) -> "Position":
        """A puzzle from Solo's generator, with some right entries and some pencil marks."""
        command = [SOLO, "--generate", "1", f"3x3#{dice.getrandbits(32)}"]
        solo_id = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
        # A letter stands for a run of blanks: a for one, b for two.
        cells = re.sub("[a-z]", lambda run: "0" * (ord(run[0]) - ord("a") + 1), solo_id.split(":")[1]).replace("_", "")
        givens = [int(digit) for digit in cells]
        solution = _solved(givens)
        assert solution is not None
        filled, noted = dice.choice((0, 0.15, 0.4, 0.7)), dice.choice((0, 0.3, 0.9, 1, 1))
        entries = {cell: solution[cell] for cell in range(81) if not givens[cell] and dice.chance(filled)}
        grid = [entries.get(cell, given) for cell, given in enumerate(givens)]
        marks = {cell: _candidates(grid, cell) for cell in range(81) if not grid[cell] and dice.chance(noted)}
        return Position(solo_id, givens, entries, marks)

    def labels(self) -> tuple[str, str, str]:
        """The `digits`, `givens` and `marks` columns of a labels.tsv."""
        digits = (
            "m" if cell in self.marks else str(self.entries.get(cell, given)) for cell, given in enumerate(self.givens)
        )
        marks = ("".join(map(str, self.marks.get(cell, []))) for cell in range(81))
        return "".join(digits), "".join(map(str, self.givens)), ",".join(marks)
