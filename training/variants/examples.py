"""Examples for the three networks: a board is drawn, photographed, and cut as the reader would cut it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

import camera
from crops import Kind, Pixels
from dice import Dice

from .boards import NONE, NUMBERS, Board, Cell, scrap, walls
from .drawing import CORNERS, Drawing, draw
from .lettering import LETTERS, Fonts

SIDE = 5
SYMBOLS = ["", *NUMBERS, *LETTERS]
# A sum is labelled by its first digit (0 for no sum), then by its second digit or one of these.
NO_SECOND_DIGIT, OPERATOR = 10, 11
# The reader's errors in placing a line are learnt in this unit, in cells.
SHIFT_UNIT = 0.05


class Shot:
    """A drawing as a camera or a screenshot gives it, in grey."""

    def __init__(self, drawing: Drawing, least_pitch: float, dice: Dice) -> None:
        canvas, self.dice = drawing.canvas, dice
        photographed = not drawing.on_screen or dice.chance(0.15)
        least_pitch *= 1.2 if photographed else 1
        pitch = min(dice.scale(least_pitch, max(70, 1.5 * least_pitch)), canvas.pitch)
        grey = cv2.cvtColor(canvas.pixels, cv2.COLOR_RGB2GRAY)
        for _ in range(4 if dice.chance(0.25) else 0):
            # A picture is often cropped at the grid's border, and the reader repeats its edge outwards.
            grey, edge = np.rot90(grey), canvas.origin + dice.randint(-3, 2)
            grey[:edge] = grey[edge]
        side = round(canvas.extent * pitch / canvas.pitch)
        image = cv2.resize(grey, (side, side), interpolation=cv2.INTER_AREA) * np.float32(1 / 255)
        height = drawing.least_height * pitch
        if photographed:
            blur = max(dice.scale(0.02, 0.085) * min(height, 0.35 * pitch), 0.3)
            self.picture = camera.photograph(
                camera.moire(image, dice) if drawing.on_screen else image, blur, height, dice
            )
        else:
            self.picture = camera.screenshot(image, height, dice)
        self.margin, self.cells = canvas.origin / canvas.pitch, canvas.extent / canvas.pitch
        self.error = dice.choice((0.008, 0.015, 0.03, 0.05))
        self.reduced: Pixels | None = None

    def misplacement(self) -> list[float]:
        """How far outside a cell's top, right, bottom and left sides the reader has put them."""
        return [self.dice.spread(self.error) for _ in range(4)]

    def cut(self, cell: Cell, shifts: list[float], start: tuple[float, float], span: float, side: int) -> Pixels:
        """The square of `span` cells that starts at (right, down) in a misplaced cell."""
        if self.reduced is None:
            size = min(round(1.2 * self.cells * side / span), len(self.picture))
            self.reduced = cv2.resize(self.picture, (size, size), interpolation=cv2.INTER_AREA)
        pitch, (top, right, bottom, left) = len(self.reduced) / self.cells, shifts
        width, height = (1 + left + right) * pitch, (1 + top + bottom) * pitch
        linear = np.array(
            [[width, self.dice.spread(self.error / 2) * pitch], [self.dice.spread(self.error / 2) * pitch, height]]
        )
        centre = np.array([cell[1] + (right - left) / 2, cell[0] + (bottom - top) / 2]) + 0.5 + self.margin
        first = centre * pitch + linear @ (np.array(start) - 0.5 + span / side / 2) - 0.5
        matrix = np.column_stack([linear * span / side, first])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self.reduced, matrix, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE)


Examples = Iterator[tuple[Pixels, list[float]]]


def _drawn(fonts: Fonts, killers: float, lettered: float, dice: Dice) -> tuple[Board, Drawing]:
    board = scrap(SIDE, killers, lettered, dice)
    return board, draw(
        board, fonts, dice.randint(56, 90) if board.sums else dice.randint(40, 64), dice.chance(0.62), dice
    )


def layout(fonts: Fonts, dice: Dice) -> Examples:
    """Labels come in fours, clockwise: bold sides, cage walls, corners with a sum, corners that a diagonal reaches,
    and misplacements. Then come: caged, signed, and on the board."""
    board, drawing = _drawn(fonts, 0.5, 0.2, dice)
    shot = Shot(drawing, max(26, 4.8 / drawing.least_height) if board.sums else 10, dice)
    cage_walls = walls(board.cages) & drawing.outlined
    for cell in product(range(SIDE), range(SIDE)):
        shifts = shot.misplacement()
        if dice.chance(0.15):
            # A line is sometimes taken for the outline beside it.
            shifts[dice.randrange(4)] = dice.uniform(-0.17, 0.17)
        corners = [cell in drawing.sums and corner == drawing.sum_corner for corner in range(4)]
        rays = [drawing.diagonals_drawn and cell in board.diagonals[corner % 2] for corner in range(4)]
        flags = [drawing.outlined and board.cages[cell] != NONE, cell in drawing.signed, board.regions[cell] != NONE]
        label = [*drawing.bold[cell], *cage_walls[cell], *corners, *rays, *(s / SHIFT_UNIT for s in shifts), *flags]
        yield shot.cut(cell, shifts, (-0.3, -0.3), 1.6, 64), label


def sums(fonts: Fonts, dice: Dice) -> Examples:
    board, drawing = _drawn(fonts, 1, 0, dice)
    shot = Shot(drawing, dice.choice((5.5, 7.5, 9)) / drawing.least_height, dice)
    shot.error = min(shot.error, 0.03)
    right, down = (0.38 if far else -0.1 for far in CORNERS[drawing.sum_corner])
    for cell in board.cells():
        text = drawing.sums.get(cell, "0")
        second = OPERATOR if not text.isdigit() else int(text[1:] or NO_SECOND_DIGIT)
        for _ in range(2 if cell in drawing.sums else dice.chance(0.3)):
            yield shot.cut(cell, shot.misplacement(), (right, down), 0.72, 48), [int(text[0]), second]


def symbols(fonts: Fonts, dice: Dice) -> Examples:
    board, drawing = _drawn(fonts, 0.25, 0.75, dice)
    shot = Shot(drawing, 26 if board.sums else max(9, 4.6 / drawing.least_height), dice)
    for cell in board.cells():
        text = board.givens.get(cell) or board.entries.get(cell, "")
        kind = Kind.MARKS if cell in board.marked else Kind.PRINTED if text else Kind.BLANK
        if cell in board.entries and not drawing.on_screen:
            kind = Kind.WRITTEN
        if text or dice.chance(0.6):
            yield shot.cut(cell, shot.misplacement(), (-0.125, -0.125), 1.25, 40), [SYMBOLS.index(text.upper()), kind]


@dataclass(frozen=True)
class Batch:
    """A share of the work of making examples."""

    source: Callable[[Fonts, Dice], Examples]
    count: int
    seed: int

    def make(self, fonts: Fonts) -> tuple[Pixels, Pixels]:
        dice = Dice(self.seed)
        examples: list[tuple[Pixels, list[float]]] = []
        while len(examples) < self.count:
            examples += self.source(fonts, dice)
        crops, labels = zip(*examples[: self.count])
        return np.stack(crops), np.array(labels, np.float32)
