"""What comes between a puzzle and the camera: a finger, a pen, a sticker, another sheet or glare."""

import math

import cv2
import numpy as np

from contents import EXTENT, MARGIN, PITCH, Point, beside, whole
from crops import CELL, SIDE, Pixels
from dice import Dice

# With more than this share of a cell's middle covered, nobody can say what it holds.
HIDDEN = 0.35


def _stick(layer: Pixels, tip: Point, angle: float, width: float) -> None:
    end = beside(tip, 9 * math.cos(angle), 9 * math.sin(angle))
    cv2.line(layer, whole(tip), whole(end), (1,), max(1, round(width * PITCH)))


def covered(image: Pixels, dice: Dice) -> tuple[Pixels, Pixels]:
    """The sheet with something over it, and how much of each pixel that hides."""
    cover, shine = np.zeros((2, EXTENT, EXTENT), np.float32)
    at = dice.uniform(MARGIN, EXTENT - MARGIN), dice.uniform(MARGIN, EXTENT - MARGIN)
    angle, softness, tone = dice.uniform(0, math.tau), dice.scale(0.5, 2.5), dice.uniform(0.05, 1.05)
    what = dice.choice(("finger", "finger", "pen", "pen", "pen", "sticker", "sticker", "glare", "sheet"))
    if what == "finger":
        _stick(cover, at, angle, dice.uniform(1.1, 2))
        cv2.circle(shine, whole(at), round(PITCH * dice.uniform(0.3, 0.5)), (1,), -1)
    elif what == "pen":
        width = dice.uniform(0.18, 0.8)
        _stick(cover, at, angle, width)
        _stick(shine, beside(at, dice.spread(0.1 * width), dice.spread(0.1 * width)), angle, width / 5)
    elif what == "sheet":
        corner = cv2.boxPoints((at, (PITCH * dice.uniform(0.7, 4), PITCH * dice.uniform(0.7, 4)), math.degrees(angle)))
        cv2.fillConvexPoly(cover, corner.astype(np.int32), (1,))
    else:
        for _ in range(dice.randint(1, 3)):
            at = dice.uniform(MARGIN, EXTENT - MARGIN), dice.uniform(MARGIN, EXTENT - MARGIN)
            radius = dice.uniform(0.4, 1.1) if what == "glare" else dice.uniform(0.27, 0.6)
            cv2.circle(cover, whole(at), round(PITCH * radius), (1,), -1)
        if what == "glare" or dice.chance(0.3):
            tone = dice.uniform(1.08, 1.6)
        softness *= 4 if what == "glare" else 0.6
    cover = cv2.GaussianBlur(cover, (0, 0), softness)
    surface = np.full_like(cover, tone)
    if what != "glare" and dice.chance(0.6):
        rounded = cv2.blur(cover, (15, 15))
        image = image * (
            1 - dice.uniform(0, 0.5) * np.roll(rounded, (dice.randint(-8, 8), dice.randint(-8, 8)), (0, 1))
        )
        surface *= 1 + dice.uniform(0, 0.4) * (rounded - 1) + dice.uniform(0, 0.08) * dice.clouds(EXTENT, 14)
        surface += dice.uniform(0, 0.3) * cv2.blur(shine, (3, 3))
    return image + (surface - image) * cover, cover


def hides(cover: Pixels, centre: Point) -> bool:
    (left, top), (right, bottom) = whole(beside(centre, -0.22, -0.28)), whole(beside(centre, 0.22, 0.28))
    return bool(cover[top:bottom, left:right].mean() > HIDDEN)


def in_part(crop: Pixels, dice: Dice) -> Pixels:
    """A crop of which the picture's frame has cut off one side, or a fold has swallowed a strip."""
    turns, rows = dice.randrange(4), np.arange(SIDE)
    crop = np.rot90(crop, turns)
    if dice.chance(0.55):
        crop = crop[rows.clip(min=round((SIDE - CELL) / 2 + CELL * dice.uniform(0, 0.65)))]
    else:
        at, lost = dice.uniform(10, SIDE - 10), CELL * dice.uniform(0.08, 0.33)
        kept = np.interp(rows, (0, at - 0.5, at + 0.5, SIDE - 1), (0, at - lost / 2, at + lost / 2, SIDE - 1))
        shade = 1 - dice.uniform(0.1, 0.55) * np.exp(-np.abs(rows - at) / dice.uniform(1, 3.5))
        crop = (crop[kept.round().astype(int)] * shade[:, None]).astype(np.uint8)
    return np.rot90(crop, -turns)
