"""What a drawn puzzle shows, whatever its style. Boards for training are small, and obey no rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from crops import Pixels
from dice import Dice

from .lettering import LETTERS, OPERATORS

Cell = tuple[int, int]

NUMBERS = [str(number) for number in range(17)]
# Up, right, down and left.
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
NONE = -1


@dataclass
class Board:
    # Each cell's region and cage, or NONE. A cell in no region is off the board.
    regions: Pixels
    cages: Pixels
    # By cage.
    sums: dict[int, str] = field(default_factory=dict)
    givens: dict[Cell, str] = field(default_factory=dict)
    entries: dict[Cell, str] = field(default_factory=dict)
    marked: list[Cell] = field(default_factory=list)
    # The cells that a falling diagonal crosses, and a rising one.
    diagonals: tuple[list[Cell], list[Cell]] = field(default_factory=lambda: ([], []))
    windows: list[Cell] = field(default_factory=list)
    # Whether it has dots, lines or the like, of rules that the reader does not play.
    other_rules: bool = False

    @property
    def side(self) -> int:
        return len(self.regions)

    def cells(self) -> list[Cell]:
        return [cell for cell in product(range(self.side), range(self.side)) if self.regions[cell] != NONE]


def neighbours(cell: Cell, side: int) -> Iterator[Cell]:
    for down, across in STEPS:
        if 0 <= cell[0] + down < side and 0 <= cell[1] + across < side:
            yield cell[0] + down, cell[1] + across


def walls(groups: Pixels) -> Pixels:
    """For each cell and each of its four sides, whether another group lies beyond."""
    padded, side = np.pad(groups, 1, constant_values=NONE), len(groups)
    return np.stack([padded[1 + y : 1 + y + side, 1 + x : 1 + x + side] != groups for y, x in STEPS], axis=-1)


def _blobs(side: int, sizes: tuple[int, ...], dice: Dice) -> Pixels:
    groups = np.full((side, side), NONE)
    for group, start in enumerate(dice.sample(list(product(range(side), range(side))), side * side)):
        edge = [start]
        for _ in range(dice.choice(sizes)):
            if edge := [cell for cell in edge if groups[cell] == NONE]:
                cell = dice.choice(edge)
                groups[cell] = group
                edge += neighbours(cell, side)
    return groups


def _boxes(side: int, dice: Dice) -> Pixels:
    rows, columns = dice.choice(((3, 3), (3, 3), (3, 3), (2, 3), (3, 2), (2, 4), (4, 4), (3, 4)))
    down, across = np.indices((side, side))
    return np.asarray((down + dice.randrange(rows)) // rows * side + (across + dice.randrange(columns)) // columns)


def _sum(arithmetic: bool, dice: Dice) -> str:
    if arithmetic:
        return f"{int(dice.scale(1, 400))}{dice.choice(OPERATORS)}"
    return str(dice.choice((dice.randint(1, 45), dice.randint(3, 29))) if dice.chance(0.95) else dice.randint(46, 99))


def scrap(side: int, killers: float, lettered: float, dice: Dice) -> Board:
    """A board with the given chances of having cages, and of having symbols beyond 9."""
    regions = _blobs(side, (6, 9, 12), dice) if dice.chance(0.4) else _boxes(side, dice)
    board = Board(regions, np.full((side, side), NONE))
    if dice.chance(0.2):
        np.rot90(regions, dice.randrange(4))[: dice.randint(1, 2), : dice.choice((side, side, 3))] = NONE
    if dice.chance(killers):
        board.cages = np.where(regions == NONE, NONE, _blobs(side, (1, 2, 2, 2, 3, 3, 4, 6), dice))
        if dice.chance(0.1):
            board.cages[board.cages % 2 == 0] = NONE
        arithmetic = dice.chance(0.07)
        board.sums = {int(cage): _sum(arithmetic, dice) for cage in np.unique(board.cages) if cage != NONE}
    symbols = NUMBERS[1:10]
    if not board.sums and dice.chance(lettered):
        letters = list(LETTERS.lower() if dice.chance(0.2) else LETTERS)
        symbols = dice.choice((NUMBERS[:10] + letters[:7], NUMBERS[:10] + letters[:7], letters, NUMBERS[1:]))
    given, entered = dice.choice((0, 0.1, 0.4) if board.sums else (0.3, 0.5, 0.7)), dice.choice((0, 0, 0.4, 0.9))
    marked = dice.choice((0, 0, 0.3, 0.9))
    for cell in board.cells():
        if dice.chance(given):
            board.givens[cell] = dice.choice(symbols)
        elif dice.chance(entered):
            board.entries[cell] = dice.choice(symbols)
        elif dice.chance(marked):
            board.marked.append(cell)
    if dice.chance(0.15):
        falling, rising = dice.randint(-1, 1), side + dice.randint(-2, 0)
        board.diagonals[0].extend(cell for cell in board.cells() if cell[0] - cell[1] == falling)
        board.diagonals[1].extend(cell for cell in board.cells() if cell[0] + cell[1] == rising)
    if dice.chance(0.1):
        top, left = dice.randrange(4), dice.randrange(4)
        board.windows = [cell for cell in board.cells() if (cell[0] + top) % 4 and (cell[1] + left) % 4]
    board.other_rules = dice.chance(0.05 if board.sums else 0.25)
    return board
