"""What programs and players draw over a board on a screen: arrows, rings, finger strokes and the mouse pointer."""

import math

import cv2
import numpy as np

from contents import Point, whole
from crops import Pixels
from dice import Dice

POINTER = np.array([(0, 0), (0, 16), (4, 12.5), (7, 19), (9.5, 18), (6.5, 11.5), (11.5, 11.5)]) / 19


def _link(layer: Pixels, start: Pixels, end: Pixels, pitch: int, dice: Dice) -> None:
    """A line from near one place to near another: straight or bowed, whole or dashed, perhaps with an arrowhead."""
    length = float(np.linalg.norm(end - start))
    if length < 0.5 * pitch:
        return
    along = (end - start) / length
    aside = np.array([-along[1], along[0]])
    gap, width = dice.choice((0, 0.12, 0.16)) * pitch / length, max(1, round(pitch * dice.scale(0.012, 0.06)))
    shares = np.linspace(gap, 1 - gap, int(length / (pitch * dice.uniform(0.05, 0.12))) + 2)[:, None]
    bow = dice.choice((0, 0, dice.spread(0.5))) * length
    points = start + shares * (end - start) + bow * shares * (1 - shares) * aside
    dashes = [points] if dice.chance(0.6) else [points[index : index + 2] for index in range(0, len(points) - 1, 2)]
    cv2.polylines(layer, [dash.astype(np.int32) for dash in dashes], False, (255,), width, cv2.LINE_AA)
    if dice.chance(0.6):
        size = pitch * dice.uniform(0.1, 0.24)
        head = [points[-1], points[-1] - size * (along + 0.4 * aside), points[-1] - size * (along - 0.4 * aside)]
        cv2.fillConvexPoly(layer, np.array(head, np.int32), (255,), cv2.LINE_AA)


def _freehand(layer: Pixels, at: Pixels, pitch: int, dice: Dice) -> None:
    """A ring round a mark or a cell, or a long stroke."""
    steps = np.linspace(0, 1, 40)[:, None]
    if dice.chance(0.55):
        angles = dice.uniform(0, math.tau) + steps * math.tau * dice.uniform(0.9, 1.2)
        radii = pitch * dice.scale(0.17, 0.8) * (1 + 0.15 * dice.noise(1, 2).clip(-1, 1))
        points = at + radii * np.hstack([np.cos(angles), np.sin(angles)]) * (1 + dice.spread(0.1) * steps)
    else:
        angle = dice.choice((0, math.pi / 2, dice.uniform(0, math.pi))) + dice.spread(0.04)
        points = at + pitch * dice.uniform(1, 8) * (steps - 0.5) * (math.cos(angle), math.sin(angle))
        points += pitch * (0.15 * dice.noise(1, 2) + 0.05 * np.sin(steps * dice.uniform(3, 12)) * dice.noise(1, 2))
    width = max(1, round(pitch * dice.scale(0.025, 0.14)))
    cv2.polylines(layer, [points.astype(np.int32)], False, (255,), width, cv2.LINE_AA)


def annotate(image: Pixels, places: list[Point], pitch: int, dice: Dice) -> Pixels:
    """The board with some of these places linked, ringed or pointed at."""
    layer, what = np.zeros(image.shape, np.uint8), dice.random()
    if what > 0.88:
        for place in dice.sample(places, 3):
            outline = (place + pitch * (0.2 * dice.noise(1, 2) + dice.uniform(0.2, 0.45) * POINTER)).astype(np.int32)
            tone = dice.randrange(2)
            cv2.fillPoly(image, [outline], (tone,))
            cv2.polylines(image, [outline], True, (1 - tone,), 2)
        return image
    for _ in range(dice.randint(2, 6)):
        start, end = (np.array(place) for place in dice.sample(places, 2))
        if what < 0.5:
            # Links often join one digit along a row or a column.
            axis = dice.randrange(4)
            end[axis : axis + 1] = start[axis : axis + 1]
            _link(layer, start, end, pitch, dice)
        else:
            _freehand(layer, start, pitch, dice)
    opacity = dice.choice((1, 1, dice.uniform(0.3, 0.9)))
    return image + (dice.uniform(0.1, 0.85) - image) * layer * np.float32(opacity / 255)


def badge(image: Pixels, at: Point, radius: int, shape: str, tone: float) -> None:
    """A disc, a square, a ring or a frame behind a mark."""
    (x, y), thickness = whole(at), -1 if shape in ("disc", "square") else max(1, radius // 6)
    if shape in ("disc", "ring"):
        cv2.circle(image, (x, y), radius, (tone,), thickness)
    else:
        cv2.rectangle(image, (x - radius, y - radius), (x + radius, y + radius), (tone,), thickness)
