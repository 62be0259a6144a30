"""Handwritten digits drawn as pen strokes: real writers', and shapes that MNIST's American writers seldom use.

A shape is a list of strokes split by `|`. A stroke is a list of x,y points in a box 100 wide and
100 tall, joined by a smooth curve; `!` after a point makes it a corner.
"""

import math
from functools import cache
from itertools import pairwise

import cv2
import numpy as np

from crops import Pixels
from dice import Dice
from writers import Strokes

SHAPES: dict[int, list[str]] = {
    1: [
        "50,0 50,50 50,100",
        "50,0 52,50 48,100",
        "30,22 42,12 52,0! 51,50 50,100",
        "12,48 36,26 56,0! 54,50 52,100",
        "5,62 35,34 60,0! 58,50 58,100",
        "8,42 38,28 62,0! 54,50 48,100",
        "8,80 32,42 50,0! 55,50 62,100",
        "28,24 42,12 52,0! 51,50 50,98 | 22,100 50,98 80,98",
        "18,36 38,18 54,0! 52,50 50,98 | 14,100 50,98 86,97",
        "30,20 42,10 52,0! 52,50 50,96! 22,100! 50,97 84,98",
    ],
    2: [
        "20,24 32,4 58,2 74,24 56,60 16,98! 50,96 84,98",
        "20,18 48,0 72,20 58,62 30,96 14,90 26,76 54,88 84,98",
        "18,10 46,2 74,8! 48,52 18,96! 50,96 86,94",
        "34,34 22,20 42,0 70,14 62,50 18,98! 40,88 62,98 84,90",
        "24,14 50,0 68,22 48,64 20,90 36,98 86,92",
        "26,12 52,0 70,30 56,78 30,100 16,84 36,68 62,82 80,100",
    ],
    3: [
        "22,14 48,0 72,16 62,38 40,47! 68,54 78,78 52,100 18,88",
        "20,2 50,2 76,2! 58,22 40,42! 68,48 78,74 54,98 18,90",
        "26,8 56,0 68,18 38,44! 66,50 74,72 50,94 22,100",
        "24,10 54,0 70,20 50,44 52,52 72,70 58,96 24,94",
        "18,22 36,2 66,6 66,32 34,50! 62,48 80,70 62,98 32,98 20,80",
    ],
    4: [
        "62,0! 36,36 10,68! 50,68 88,67 | 62,0 62,50 62,100",
        "24,0 20,28 14,58! 50,58 86,56 | 68,2 66,50 64,100",
        "46,0 28,36 10,70! 50,70 88,68 | 60,40 59,70 58,100",
        "22,2 18,36 32,52 58,46 72,28 74,0! 71,50 68,100",
        "40,0 22,36 14,62 40,68 86,62 | 62,30 58,66 54,100",
        "56,100 60,50 62,0! 34,34 10,64! 50,66 90,62",
        "30,0 22,26 16,50! 44,50 72,48 | 74,0 71,50 68,100",
        "48,0 28,34 12,66! 44,66 64,58 68,40! 62,70 58,100",
        "44,0 26,30 14,56 34,64 64,54 70,30! 64,66 60,100",
        "52,0 30,32 16,58! 46,56 72,50! 60,76 50,100",
        "36,0 20,36 18,62 48,68 72,50 68,32 58,50 54,100",
        "90,60 50,64 10,66! 36,32 64,0! 62,50 60,100",
        "28,0 22,30 28,50 52,44 70,12! 64,56 62,100",
    ],
    5: [
        "76,2 52,2 28,2! 25,24 22,46! 50,38 76,56 72,86 44,100 18,88",
        "30,4 26,24 24,44! 52,40 74,62 58,94 20,94 | 30,4 56,2 86,0",
        "78,2 46,4 26,22 42,42 70,58 68,88 42,100 18,90",
        "32,6 28,28 28,48! 54,46 68,70 48,98 18,88 | 42,10 66,4 92,0",
        "28,0 26,20 22,42! 44,34 74,46 78,78 50,100 22,92 14,78 | 28,4 54,4 80,4",
        "84,0 56,6 34,10! 30,28 30,42 58,54 62,80 42,98 16,98",
        "34,6 30,24 30,40 56,44 66,70 52,96 28,98 | 34,18 60,10 88,6",
    ],
    6: [
        "68,2 42,12 22,50 26,88 52,100 76,80 64,54 40,56 22,74",
        "58,0 34,32 22,72 42,100 72,88 72,62 48,62 36,92",
        "76,14 58,0 30,18 18,60 34,96 66,96 78,70 56,50 22,62",
        "52,0 28,40 24,82 50,100 78,80 70,58 46,68 46,100",
        "66,0 40,28 24,66 32,96 58,96 68,74 50,62 14,76",
        "60,0 44,30 36,70 44,100 62,90 62,68 48,66 38,82",
        "62,0 42,36 34,80 46,100 62,86 54,72 36,84",
        "48,0 36,40 34,84 52,100 68,82 60,62 46,70",
        "78,0 48,26 28,66 32,98 54,92 58,70 40,68 28,84",
    ],
    7: [
        "14,4 48,3 80,2! 58,50 40,100",
        "14,4 48,3 78,2! 58,50 42,100 | 26,54 56,52 86,50",
        "14,26 16,4! 48,3 80,2! 62,50 50,100",
        "12,10 28,2 50,8 76,0! 60,48 46,100 | 22,58 54,52 90,48",
        "16,22 18,4! 48,4 76,2! 60,50 46,100 | 30,54 58,52 84,52",
        "16,8 50,0 72,8 64,46 52,100 | 30,56 60,52 90,46",
        "10,8 44,6 78,0! 56,42 44,76 42,100",
        "20,6 46,4 70,0! 60,52 46,100! 40,72 30,56! 60,54 90,48",
        "24,6 48,4 68,2! 62,50 56,100 | 36,52 60,50 82,48",
        "12,14 40,2 72,4 70,36 52,100",
    ],
    8: [
        "70,14 48,0 26,16 44,44 72,68 62,96 34,98 24,74 50,46 72,14",
        "50,44 28,26 46,0 70,18 50,44 | 50,44 22,70 44,100 76,78 50,44",
        "64,6 38,2 28,24 56,54 66,84 44,100 26,82 48,48 82,4",
        "34,6 60,0 72,20 46,50 24,80 46,100 72,82 52,50 28,24 38,4",
        "62,2 34,8 34,34 70,58 72,90 40,100 20,76 42,48 66,26 58,2",
        "60,4 42,2 36,22 54,54 60,84 46,100 36,82 50,46 66,8",
    ],
    9: [
        "74,14 50,0 24,16 26,44 52,46 74,16! 72,56 70,100",
        "72,12 48,0 22,18 30,46 58,42 74,14! 76,56 62,92 38,100 18,86",
        "70,8 44,2 22,26 36,46 62,32 72,10! 58,56 44,100",
        "70,36 44,48 22,30 38,2 68,8 76,44 60,82 30,100",
        "68,6 42,0 24,22 38,42 62,32 70,10! 72,54 68,88 46,100 14,94",
        "64,2 34,6 18,30 38,42 72,22! 68,60 66,100",
        "66,8 44,0 28,18 40,36 62,28 68,8! 70,50 66,86 48,100 28,92 24,76",
        "70,10 46,0 26,20 34,42 58,38 70,16! 70,60 60,94 34,98 16,80 24,68",
        "62,0 36,8 28,30 48,36 68,18! 72,56 58,90 34,100 12,92",
        "68,10 46,0 28,18 38,40 60,34 70,12! 66,56 62,100! 46,94 32,82",
        "66,30 42,40 26,22 44,0 68,10 72,46 64,86 44,100 22,88",
    ],
}
STEPS = 5
HEIGHT = 56
CANVAS = 112
SUBPIXEL_BITS = 3


def _curve(count: int) -> Pixels:
    """The matrix that takes `count` points to a Catmull-Rom curve through them."""
    rows = np.zeros(((count - 1) * STEPS + 1, count))
    for row in range(len(rows)):
        segment, t = row // STEPS, row % STEPS / STEPS
        weights = (-(t**3) + 2 * t**2 - t, 3 * t**3 - 5 * t**2 + 2, -3 * t**3 + 4 * t**2 + t, t**3 - t**2)
        for offset, weight in enumerate(weights, start=-1):
            rows[row, min(max(segment + offset, 0), count - 1)] += weight / 2
    return rows


@cache
def _parse(shape: str) -> list[tuple[Pixels, Pixels]]:
    """For each stroke, its points about the origin and the matrix that joins them up."""
    strokes = []
    for stroke in shape.split("|"):
        words = stroke.split()
        points = np.array([word.rstrip("!").split(",") for word in words], dtype=float) / 100 - 0.5
        ends = [0, *(index for index, word in enumerate(words) if word.endswith("!")), len(words) - 1]
        pieces = [_curve(last - first + 1) @ np.eye(len(words))[first : last + 1] for first, last in pairwise(ends)]
        strokes.append((points, np.vstack(pieces)))
    return strokes


def _swayed(points: Pixels, waves: Pixels, sway: float) -> Pixels:
    """The points bent by three waves. The rows of `waves`, five of three, give their directions, phases and pulls."""
    return points + np.sin(points @ (2.5 * waves[:2]) + 3 * waves[2]) @ (sway * waves[3:5].T.clip(-1.6, 1.6))


def _inked(lines: list[Pixels], pen: float) -> Pixels:
    ink = np.zeros((CANVAS, CANVAS), np.uint8)
    points = [((line * HEIGHT + CANVAS / 2) * (1 << SUBPIXEL_BITS)).astype(np.int32) for line in lines]
    cv2.polylines(ink, points, False, (255,), max(2, round(pen * HEIGHT - 0.5)), cv2.LINE_8, SUBPIXEL_BITS)
    return ink


def draw(digit: int, pen: float, dice: Dice) -> Pixels:
    """A fresh digit as ink from 0 to 255, drawn with a pen whose width is `pen` times its height."""
    tremor, sway, waves = dice.uniform(0.008, 0.035), dice.uniform(0.02, 0.075), dice.noise(5, 3)
    lines = []
    for points, curve in _parse(dice.choice(SHAPES[digit])):
        line = curve @ (_swayed(points, waves, sway) + tremor * (dice.noise(len(points), 2) + dice.noise(1, 2)))
        if len(line) > 4 * STEPS:
            line = line[dice.randrange(3) : len(line) - dice.randrange(3)]
        lines.append(line)
    return _inked(lines, pen)


def retrace(strokes: Strokes, pen: float, dice: Dice) -> Pixels:
    """A real writer's digit as someone else might have written it: bent, narrower or wider, with other ends."""
    sway, waves = dice.uniform(0, 0.06), dice.noise(5, 3)
    stretch = np.array([math.exp(dice.spread(0.13) - 0.04), 1])
    lines = []
    for stroke in strokes:
        line = _swayed(stroke, waves, sway) * stretch + 0.02 * dice.noise(1, 2)
        if len(line) > 16 and dice.chance(0.4):
            line = line[dice.randrange(len(line) // 8) : len(line) - dice.randrange(len(line) // 8)]
        elif len(line) > 4 and dice.chance(0.2):
            # The pen lands early and leaves late.
            line = np.vstack([line[0] + 0.05 * dice.noise(1, 2), line, line[-1] + 0.06 * dice.noise(1, 2)])
        lines.append(line)
    never_lifted = dice.chance(0.06)
    return _inked([np.vstack(lines)] if never_lifted else lines, pen)
