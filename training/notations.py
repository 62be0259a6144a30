"""Where programs and people put pencil marks. Places are in cells, from the cell's centre."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from crops import Layout
from dice import Dice

# Each style's share on a screen, and on paper.
STYLES = {
    "phone": (40, 20),
    "keypad": (9, 1),
    "rows": (22, 42),
    "packed": (7, 2),
    "corners": (14, 22),
    "slots": (8, 1),
    "column": (0, 4),
    "scattered": (0, 8),
}
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
EDGES = ((0, -1), (0, 1), (-1, 0), (1, 0), (0, 0))
RING = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (0, 0))
# A lone mark near the middle differs from a digit by its size alone.
TALLEST_LONE_MARK = 0.275


class Mark(NamedTuple):
    digit: int
    x: float
    y: float
    height: float


class Notation:
    """One program's or one writer's way with marks. `advance` is from one digit of a row to the next, in heights."""

    def __init__(self, typed: bool, advance: float, dice: Dice) -> None:
        self.dice, self.typed, self.advance = dice, typed, advance
        self.style = dice.choices(list(STYLES), [shares[not typed] for shares in STYLES.values()])[0]
        down = dice.triangular(0.2, 0.35, 0.31) if typed else dice.uniform(0.26, 0.35)
        self.spacing = min(down * (1 + dice.spread(0.08)), 0.37), down
        self.height = dice.triangular(0.4, 0.95, 0.66) * down if typed else dice.triangular(0.15, 0.47, 0.21)
        if self.style != "rows":
            self.height = min(max(self.height, 0.115), 0.3)
        elif typed:
            self.height = dice.triangular(0.12, 0.34, 0.19)
        room = max(0.5 - down - self.height / 2, 0.01)
        self.offset = dice.spread(0.2) * room, dice.spread(0.38) * room
        # Left, middle or right; then top, middle or bottom.
        self.align = dice.choice((-1, -1, 0, 0, 1) if not typed else (-1, 0, 0)), dice.choice((-1, -1, 0, 1 - typed, 1))
        if typed and dice.chance(0.4):
            self.align = 0, 0
        self.margin, self.leading = dice.uniform(0.03, 0.12), dice.uniform(1.1, 1.5 if typed else 1.3)
        self.shrinks, self.across = typed and dice.chance(0.45), dice.choice((3, 4, 5, 5, 9, 9))
        self.centres_some = dice.chance(0.5 if self.style == "corners" else 0.1)
        self.corners = dice.choice(((*CORNERS, *EDGES), (*CORNERS, *EDGES), RING, (*RING[:8:2], *EDGES)))
        self.in_reading_order = dice.chance(0.4)
        by_column = [(index // 3 - 1.0, index % 3 - 1.0) for index in range(9)]
        two_rows = [((index % 5 - 2) * 0.57, (index // 5 * 2 - 1) * 0.9) for index in range(9)]
        dial = [(1.1 * math.sin(index * math.tau / 9), -1.1 * math.cos(index * math.tau / 9)) for index in range(9)]
        self.slots = dice.choice((by_column, two_rows, dial, list(RING)))
        if self.style == "slots" and self.slots in (two_rows, dial):
            self.height = min(self.height, 0.18)

    def choose(self) -> tuple[list[Mark], Layout]:
        """The marks of one cell."""
        dice = self.dice
        count = dice.choice((1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, dice.randint(6, 9)))
        if not self.typed and self.style != "phone":
            count = min(count, 6 if self.height < 0.28 else 4)
        if self.height > 0.36:
            count = min(count, 3)
        digits = dice.sample(range(1, 10), count)
        if self.typed or dice.chance(0.7):
            digits.sort()
        marks, layout = self._place(digits)
        if len(marks) == 1 and (aside := max(abs(marks[0].x), abs(marks[0].y))) < 0.28:
            marks = [marks[0]._replace(height=min(marks[0].height, TALLEST_LONE_MARK + max(aside - 0.2, 0)))]
        return marks, layout

    def _place(self, digits: list[int]) -> tuple[list[Mark], Layout]:
        dice, style = self.dice, self.style
        if self.centres_some and len(digits) <= 4 and dice.chance(0.4):
            marks = self._rows(digits, (0, 0), self.height * dice.uniform(0.95, 1.2))
            if style == "corners" and dice.chance(0.4):
                marks += self._at(sorted(dice.sample(range(1, 10), dice.randint(1, 3))), list(CORNERS))
            return marks, Layout.FREE
        if style in ("phone", "keypad"):
            down = 1 if style == "phone" else -1
            places = [((digit - 1) % 3 - 1.0, down * ((digit - 1) // 3 - 1.0)) for digit in digits]
            return self._at(digits, places), Layout[style.upper()]
        if style == "slots":
            marks = self._at(digits, [self.slots[digit - 1] for digit in digits])
        elif style == "corners":
            corners = self.corners[: len(digits)]
            marks = self._at(digits, sorted(corners, key=lambda at: at[::-1]) if self.in_reading_order else corners)
        elif style == "scattered":
            marks = self._at(digits, [(x + dice.spread(0.1), y + dice.spread(0.1)) for x, y in dice.sample(RING, 9)])
        elif style == "column":
            side = self.align[0] or -1
            marks = self._at(digits, [(side * (1 - index // 3), index % 3 - 1) for index in range(9)])
        elif style == "packed":
            across = max(math.ceil(math.sqrt(len(digits))), min(self.across, 3) - self.shrinks)
            rows, step = max(math.ceil(len(digits) / across), 2), 3 / across
            places = [((i % across - (across - 1) / 2) * step, (i // across - (rows - 1) / 2) * step) for i in range(9)]
            marks = [mark._replace(height=min(mark.height * step, 0.33)) for mark in self._at(digits, places)]
        else:
            marks = self._rows(digits, self.align, self.height)
        return marks, Layout.FREE

    def _at(self, digits: list[int], places: Sequence[tuple[float, float]]) -> list[Mark]:
        """Places go from -1 to 1 each way."""
        (across, down), (right, lower) = self.spacing, self.offset
        return [Mark(digit, right + x * across, lower + y * down, self.height) for digit, (x, y) in zip(digits, places)]

    def _rows(self, digits: list[int], align: tuple[int, int], height: float) -> list[Mark]:
        room = 1 - 2 * self.margin
        if self.shrinks:
            height = max(min(height, room / (self.advance * min(len(digits), self.across))), 0.115)
        across = max(min(int(room / (height * self.advance) + 0.01), self.across), 2)
        rows = [digits[start : start + across] for start in range(0, len(digits), across)]
        height = min(height, room / (1 + (len(rows) - 1) * self.leading))
        step, leading = height * self.advance, height * self.leading
        top = align[1] * (room - height - (len(rows) - 1) * leading) / 2 - (len(rows) - 1) * leading / 2
        marks = []
        for line, row in enumerate(rows):
            left = align[0] * (room - len(row) * step) / 2 - (len(row) - 1) * step / 2
            marks += [Mark(digit, left + index * step, top + line * leading, height) for index, digit in enumerate(row)]
        return marks
