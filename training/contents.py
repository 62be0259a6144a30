"""What goes into one synthetic cell. Sizes and places are in cells, from the cell's centre."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from crops import UNSURE, Kind, Pixels
from dice import Dice
from glyphs import LETTERS, Glyphs, trimmed

PITCH = 48
CELLS = 4
MARGIN = 18
EXTENT = CELLS * PITCH + 2 * MARGIN

Point = tuple[float, float]


def stamp(
    layer: Pixels, ink: Pixels, at: Point, height: float, wide: float = 1, slant: float = 0, tilt: float = 0
) -> None:
    """Draws a glyph, `height` cells tall, with its centre at a point given in pixels."""
    rows, columns = ink.shape
    scale = height * PITCH / max(rows, 0.75 * columns)
    while scale < 0.6 and min(rows, columns) > 1:
        rows, columns, scale = (rows + 1) // 2, (columns + 1) // 2, scale * rows / ((rows + 1) // 2)
        ink = cv2.resize(ink, (columns, rows), interpolation=cv2.INTER_LINEAR)
    reach = int(height * PITCH * 0.8) + 2
    left, top = max(int(at[0]) - reach, 0), max(int(at[1]) - reach, 0)
    patch = layer[top : max(int(at[1]) + reach, 0), left : max(int(at[0]) + reach, 0)]
    if patch.size == 0:
        return
    cos, sin = scale * math.cos(tilt), scale * math.sin(tilt)
    a, b, c, d = wide * cos, -slant * cos - sin, wide * sin, cos - slant * sin
    x, y = (columns - 1) / 2, (rows - 1) / 2
    matrix = np.array([[a, b, at[0] - left - a * x - b * y], [c, d, at[1] - top - c * x - d * y]])
    np.maximum(patch, cv2.warpAffine(ink, matrix, patch.shape[::-1]), out=patch)


def beside(centre: Point, right: float, down: float) -> Point:
    return centre[0] + right * PITCH, centre[1] + down * PITCH


def whole(point: Point) -> tuple[int, int]:
    return int(point[0]), int(point[1])


def scribble(layer: Pixels, at: Point, reach: float, pen: int, dice: Dice) -> None:
    """Blots out what lies within about `reach` pixels of a point."""
    zigzag = np.array(at) + 0.6 * reach * dice.noise(dice.randint(6, 14), 2).clip(-1.7, 1.7)
    cv2.polylines(layer, [zigzag.astype(np.int32)], False, (255,), pen, cv2.LINE_AA)


def strike(layer: Pixels, at: Point, reach: float, pen: int, dice: Dice) -> None:
    """A slash, a cross or hatching through what lies within about `reach` pixels of a point."""
    turns = dice.randint(4, 9)
    hatching = np.array([[(-1) ** turn * 0.9, 2 * turn / turns - 1] for turn in range(turns + 1)])
    slash, back = np.array([[-1, 1], [1, -1]]), np.array([[-1, -1], [1, 1]])
    bars = [np.array([[-1.2, down], [1.2, down]]) for down in (-0.2, 0.2)]
    for line in dice.choice(
        ([slash], [slash], [back], [slash, back], [slash, back], bars, [hatching], [hatching[:, ::-1]])
    ):
        points = np.array(at) + reach * (line + 0.14 * dice.noise(len(line), 2))
        cv2.polylines(layer, [points.astype(np.int32)], False, (255,), pen, cv2.LINE_AA)


@dataclass(frozen=True)
class Hand:
    """One writer's habits."""

    height: float
    pen: float
    slant: float
    wander: float

    @staticmethod
    def choose(dice: Dice) -> "Hand":
        return Hand(
            dice.triangular(0.34, 0.92, 0.64),
            dice.scale(0.025, 0.085),
            0.06 + dice.spread(0.11),
            dice.uniform(0.03, 0.08),
        )


class Filler:
    """Fills the cells of one sheet, on separate layers of ink."""

    # The share of written digits that are struck out, and of those that are overwritten.
    SPOILT = 0.02

    def __init__(self, glyphs: Glyphs, dice: Dice, on_screen: bool) -> None:
        self.glyphs, self.dice, self.on_screen = glyphs, dice, on_screen
        self.hand = Hand.choose(dice)
        self.type_height = dice.triangular(0.31, 0.82, 0.48)
        self.type_offset = dice.spread(0.015), dice.spread(0.04)
        self.print, self.writing, self.ghosts, self.back = np.zeros((4, EXTENT, EXTENT), np.uint8)

    def fill(self, centre: Point, kind: Kind) -> tuple[int, Kind]:
        """Draws a cell of this kind. Returns its full-size digit, 0 or UNSURE, and the kind that it has become."""
        dice = self.dice
        digit = dice.randint(1, 9) if kind in (Kind.PRINTED, Kind.WRITTEN) else 0
        if kind == Kind.PRINTED:
            self._type(self.print, str(digit), centre)
            if dice.chance(0.04):
                self._printed_row(beside(centre, -0.3, -0.35), dice.randint(1, 2), dice.uniform(0.12, 0.18))
        elif kind == Kind.WRITTEN and dice.chance(self.SPOILT):
            self._strike_out(digit, centre)
            digit, kind = UNSURE, Kind.FOREIGN
        elif kind == Kind.WRITTEN and dice.chance(self.SPOILT):
            digit = self._overwrite(digit, centre)
        elif kind == Kind.WRITTEN:
            self._write(self.writing, digit, centre)
            if dice.chance(0.16):
                self._edge_marks(self.writing, centre, dice.uniform(0.15, min(0.28, 0.5 * self.hand.height)))
            if dice.chance(0.04):
                struck = beside(centre, dice.choice((-0.33, 0.33)), dice.uniform(-0.35, 0.35))
                scribble(self.writing, struck, 0.12 * PITCH, dice.randint(1, 2), dice)
        elif kind == Kind.MARKS:
            self._marks(centre)
        elif kind == Kind.FOREIGN:
            self._foreign(centre)
        elif dice.chance(0.1):
            self._placeholder(centre)
        if digit and dice.chance(0.012):
            radii = whole((PITCH * dice.uniform(0.38, 0.48), PITCH * dice.uniform(0.38, 0.48)))
            cv2.ellipse(self.writing, whole(centre), radii, dice.uniform(0, 360), 0, dice.uniform(320, 360), (255,), 2)
        if not self.on_screen:
            self.leave_traces(centre, kind)
        return digit, kind

    def _type(self, layer: Pixels, character: str, centre: Point, mirrored: bool = False) -> None:
        ink = self.glyphs.print_face(self.dice)[character]
        at = beside(centre, *self.type_offset)
        stamp(layer, ink[:, ::-1].copy() if mirrored else ink, at, self.type_height, math.exp(self.dice.spread(0.1)))

    def _write(self, layer: Pixels, digit: int, centre: Point) -> None:
        dice, hand = self.dice, self.hand
        height = min(max(hand.height * (1 + dice.spread(0.1)), 0.33), 1.02)
        # A small digit far from the centre would be a pencil mark.
        wander = min(hand.wander, 0.13 * height)
        at = beside(centre, dice.spread(1.2 * wander), dice.spread(wander))
        ink = self.glyphs.written(digit, hand.pen / height, dice)
        wide = min(math.exp(dice.spread(0.15)), 0.95 * ink.shape[0] / (height * ink.shape[1]))
        slant, tilt = hand.slant + dice.spread(0.05), dice.spread(0.06)
        stamp(layer, ink, at, height, wide, slant, tilt)
        if dice.chance(0.06):
            stamp(
                layer,
                ink,
                beside(at, dice.spread(0.025), dice.spread(0.02)),
                height,
                wide,
                slant,
                tilt + dice.spread(0.06),
            )

    def _another(self, digit: int) -> int:
        return (digit + self.dice.randrange(8)) % 9 + 1

    def _overwrite(self, digit: int, centre: Point) -> int:
        """A digit over another. It is UNSURE unless the first is much the fainter."""
        earlier, strength = np.zeros_like(self.writing), self.dice.uniform(0.2, 1)
        self._write(earlier, self._another(digit), centre)
        np.maximum(self.writing, cv2.convertScaleAbs(earlier, alpha=strength), out=self.writing)
        self._write(self.writing, digit, centre)
        return digit if strength < 0.45 else UNSURE

    def _strike_out(self, digit: int, centre: Point) -> None:
        """Another digit, struck out and perhaps put right in a corner."""
        dice, hand = self.dice, self.hand
        other, pen = self._another(digit), max(1, round(hand.pen * PITCH * dice.uniform(0.6, 1.1)))
        right, down = dice.choice((-1, 1, 1)), dice.choice((-1, -1, 1))
        aside = dice.uniform(0.04, 0.14) if dice.chance(0.6) else 0
        at, height = beside(centre, -right * aside, -down * aside), hand.height * (1 - 2 * aside)
        stamp(self.writing, self.glyphs.written(other, hand.pen / height, dice), at, height, slant=hand.slant)
        (strike if dice.chance(0.75) else scribble)(self.writing, at, PITCH * max(0.55 * height, 0.26), pen, dice)
        if aside:
            height = dice.uniform(0.26, 0.48)
            at = beside(centre, right * dice.uniform(0.15, 0.32), down * dice.uniform(0.15, 0.48 - height / 2))
            stamp(self.writing, self.glyphs.written(digit, min(hand.pen / height, 0.15), dice), at, height, 0.9)

    def _small_digit(self, layer: Pixels, at: Point, height: float) -> None:
        dice = self.dice
        ink = self.glyphs.written(dice.randint(1, 9), min(self.hand.pen / height, 0.17), dice)
        stamp(
            layer,
            ink,
            beside(at, dice.spread(0.012), dice.spread(0.02)),
            height * dice.uniform(0.88, 1.08),
            0.9,
            self.hand.slant,
        )

    def _edge_marks(self, layer: Pixels, centre: Point, height: float) -> None:
        """Small written digits along the top or bottom of the cell, starting from a corner."""
        dice = self.dice
        step = height * dice.uniform(0.65, 0.95)
        count = min(dice.choice((1, 1, 2, 2, 3, 4)), int(0.9 / step))
        down = (0.5 - height / 2 - dice.uniform(0.02, 0.1)) * dice.choice((-1, -1, -1, 1))
        reach = max(0.44 - count * step / 2, 0)
        middle = dice.choice((-1, -1, 1)) * reach * dice.uniform(0.1 if count > 1 or height < 0.32 else 0.7, 1)
        for index in range(count):
            self._small_digit(layer, beside(centre, middle + (index - (count - 1) / 2) * step, down), height)

    def _printed_row(self, middle: Point, count: int, height: float, characters: str = "123456789") -> None:
        face = self.glyphs.print_face(self.dice)
        step = height * self.dice.uniform(0.7, 0.9)
        for index in range(count):
            stamp(
                self.print,
                face[self.dice.choice(characters)],
                beside(middle, (index - (count - 1) / 2) * step, 0),
                height,
            )

    def _marks(self, centre: Point) -> None:
        dice = self.dice
        layout, count = dice.random(), dice.choice((1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8))
        spacing = dice.uniform(0.24, 0.32)
        keypad = {
            n + 1: beside(centre, (n % 3 - 1) * spacing, (n // 3 - 1) * spacing) for n in dice.sample(range(9), count)
        }
        if self.on_screen or dice.chance(0.05):
            # A lone mark in the middle differs from a digit by its size alone.
            height = dice.uniform(0.13, 0.24 if count == 1 and (5 in keypad or layout >= 0.7) else 0.29)
            if layout < 0.7:
                face = self.glyphs.print_face(dice)
                for digit, at in keypad.items():
                    stamp(self.print, face[str(digit)], at, height)
            else:
                for down in dice.choice(((0,), (0,), (-0.3,), (-0.15, 0.15), (-0.3, 0))):
                    self._printed_row(beside(centre, 0, down), min(count, int(1 / height)), height)
        elif layout < 0.55:
            self._edge_marks(self.writing, centre, dice.uniform(0.18, 0.42))
            if dice.chance(0.25):
                self._edge_marks(self.writing, centre, dice.uniform(0.18, 0.3))
        elif layout < 0.8:
            height = dice.uniform(0.16, 0.26)
            for at in keypad.values():
                self._small_digit(self.writing, at, height)
        else:
            count, height = dice.randint(2, 3), dice.uniform(0.2, 0.38)
            step, down = min(height * dice.uniform(0.75, 1.1), 0.85 / count), dice.spread(0.1)
            for index in range(count):
                self._small_digit(self.writing, beside(centre, (index - (count - 1) / 2) * step, down), height)

    def _foreign(self, centre: Point) -> None:
        dice, what = self.dice, self.dice.random()
        x, y = round(centre[0]), round(centre[1])
        if what < 0.3:
            self._type(self.print, dice.choice(LETTERS), centre)
        elif what < 0.38:
            stamp(
                self.writing,
                dice.choice(dice.choice(self.glyphs.hand_families))[dice.choice(LETTERS)],
                centre,
                self.hand.height,
            )
        elif what < 0.55:
            self._printed_row(centre, 2, dice.uniform(0.36, 0.55), "01111223456789")
        elif what < 0.7:
            stamp(self.print, dice.choice(self.glyphs.icons), centre, dice.uniform(0.55, 0.8))
        elif what < 0.8 and not self.on_screen:
            self.print[y - PITCH // 2 : y + PITCH // 2, x - PITCH // 2 : x + PITCH // 2] = 255
        elif what < 0.9:
            height = dice.uniform(0.2, 0.36)
            for down in np.arange(-0.5 + height * dice.uniform(0.5, 1), 0.5, 1.5 * height):
                self._printed_row(beside(centre, 0, down), int(1.4 / height), height, LETTERS[17:])
        else:
            picture = 128 + 90 * dice.clouds(PITCH, dice.randint(3, 12))
            self.print[y - PITCH // 2 : y + PITCH // 2, x - PITCH // 2 : x + PITCH // 2] = picture.clip(0, 255)

    def _placeholder(self, centre: Point) -> None:
        """The zero, dot or dash with which some programs fill a blank."""
        x, y = round(centre[0]), round(centre[1])
        if self.dice.chance(0.4):
            self._type(self.print, "0", centre)
        else:
            half = self.dice.choice((0, 0, 5))
            cv2.line(self.print, (x - half, y), (x + half, y), (255,), self.dice.randint(2, 4))

    def leave_traces(self, centre: Point, kind: Kind) -> None:
        """What is no part of the puzzle: erased digits, the other side of the page and slips of the pen."""
        dice = self.dice
        if kind != Kind.PRINTED and dice.chance(0.3 if kind == Kind.BLANK else 0.15):
            if dice.chance(0.6):
                self._write(self.ghosts, dice.randint(1, 9), centre)
            else:
                self._edge_marks(self.ghosts, centre, dice.uniform(0.2, 0.4))
        if dice.chance(0.45 if kind == Kind.BLANK else 0.15):
            at = beside(centre, dice.spread(0.18), dice.spread(0.18))
            self._type(self.back, dice.choice("123456789aeAE"), at, mirrored=dice.chance(0.7))
        if dice.chance(0.08):
            start = beside(centre, dice.uniform(-0.5, 0.5), dice.uniform(-0.5, 0.5))
            end = beside(start, dice.spread(0.05), dice.spread(0.05))
            cv2.line(self.writing, whole(start), whole(end), (dice.randint(100, 255),), dice.randint(1, 3), cv2.LINE_AA)


class BorderlineFiller(Filler):
    """Fills cells close to the line between digits and pencil marks: small lone digits, and large pairs of marks."""

    SPOILT = 0

    def __init__(self, glyphs: Glyphs, dice: Dice, on_screen: bool) -> None:
        super().__init__(glyphs, dice, on_screen)
        self.hand = replace(self.hand, height=dice.uniform(0.32, 0.46))

    def _write(self, layer: Pixels, digit: int, centre: Point) -> None:
        dice = self.dice
        height = self.hand.height * dice.uniform(0.85, 1.1)
        ink = trimmed(self.glyphs.scan(digit, dice)) if dice.chance(0.6) else self.glyphs.written(digit, 0.12, dice)
        at = beside(centre, dice.spread(0.075), dice.spread(0.07))
        stamp(layer, ink, at, height, math.exp(dice.spread(0.1)), tilt=dice.spread(0.06))

    def _marks(self, centre: Point) -> None:
        dice = self.dice
        count = dice.choice((2, 2, 2, 3))
        height = dice.uniform(0.34, 0.56 if count == 2 else 0.46)
        step = min(height * dice.uniform(0.55, 0.8), 0.85 / count)
        slack = 0.47 - count * step / 2
        middle = beside(centre, dice.uniform(-slack, slack / 2), dice.triangular(-1, 0.6, -0.8) * (0.47 - height / 2))
        for index in range(count):
            ink = self.glyphs.written(dice.randint(1, 9), min(self.hand.pen / height, 0.15), dice)
            wide = min(1, 1.05 * step * ink.shape[0] / (height * ink.shape[1]))
            at = beside(middle, (index - (count - 1) / 2) * step, dice.spread(0.02))
            stamp(self.writing, ink, at, height * dice.uniform(0.88, 1.05), wide, self.hand.slant)
