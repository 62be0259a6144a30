"""A page to draw a board on. Places and lengths are in cells, from the board's top left corner."""

import colorsys

import cv2
import numpy as np

from crops import Pixels
from dice import Dice

from .boards import Cell

Colour = tuple[float, float, float]
Place = tuple[float, float]

MARGIN = 0.6


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(start, end))
    return red, green, blue


def hue(turn: float, lightness: float, saturation: float) -> Colour:
    red, green, blue = colorsys.hls_to_rgb(turn % 1, lightness, saturation)
    return 255 * red, 255 * green, 255 * blue


def middle(cell: Cell) -> Place:
    return cell[1] + 0.5, cell[0] + 0.5


class Canvas:
    def __init__(self, side: int, pitch: int, dark: bool, dice: Dice) -> None:
        self.dice, self.pitch, self.dark = dice, pitch, dark
        self.origin = round(MARGIN * pitch)
        self.extent = side * pitch + 2 * self.origin
        light = dice.uniform(0, 0.25) if dark else min(dice.uniform(0.8, 1.2), 1)
        self.paper = hue(dice.random(), light, dice.uniform(0, 0.4))
        self.ink = hue(dice.random(), dice.uniform(0.7, 1) if dark else dice.triangular(0, 0.35, 0), dice.random() / 2)
        self.pixels: Pixels = np.empty((self.extent, self.extent, 3), np.uint8)
        cv2.rectangle(self.pixels, (0, 0), (self.extent, self.extent), self.paper, -1)

    def faded(self, least: float) -> Colour:
        """The ink or a colour, at no less than this share of its strength."""
        dice = self.dice
        ink = hue(dice.random(), 0.65 if self.dark else 0.38, 0.8) if dice.chance(0.25) else self.ink
        return mixed(self.paper, ink, dice.uniform(least, 1) if dice.chance(0.55) else 1)

    def tint(self, turn: float, depth: float) -> Colour:
        """A background that ink still shows on."""
        return mixed(self.paper, hue(turn, 0.35 if self.dark else 0.62, 0.85), depth)

    def at(self, place: Place) -> tuple[int, int]:
        return round(self.origin + place[0] * self.pitch), round(self.origin + place[1] * self.pitch)

    def span(self, length: float) -> int:
        return max(round(length * self.pitch), 1)

    def line(self, start: Place, end: Place, width: float, colour: Colour) -> None:
        cv2.line(self.pixels, self.at(start), self.at(end), colour, self.span(width), cv2.LINE_AA)

    def disc(self, centre: Place, radius: float, colour: Colour, ring: float = 0) -> None:
        cv2.circle(
            self.pixels, self.at(centre), self.span(radius), colour, self.span(ring) if ring else -1, cv2.LINE_AA
        )

    def square(self, centre: Place, half: float, colour: Colour, rounding: float = 0) -> None:
        reach = half - rounding
        first, (right, bottom) = (self.at((centre[0] + way, centre[1] + way)) for way in (-reach, reach))
        cv2.rectangle(self.pixels, first, (right - 1, bottom - 1), colour, -1)
        if rounding:
            cv2.rectangle(self.pixels, first, (right - 1, bottom - 1), colour, self.span(2 * rounding))

    def cover(self, mask: Pixels, colour: Colour) -> None:
        """Paints wherever a mask of the whole page is set."""
        paint = cv2.rectangle(np.empty_like(self.pixels), (0, 0), (self.extent, self.extent), colour, -1)
        cv2.copyTo(paint, mask, self.pixels)

    def stamp(self, ink: Pixels, centre: Place, colour: Colour) -> None:
        x, y = self.at(centre)
        left, top = max(x - ink.shape[1] // 2, 0), max(y - len(ink) // 2, 0)
        patch = self.pixels[top : top + len(ink), left : left + ink.shape[1]]
        share = ink[: len(patch), : patch.shape[1], None] * np.float32(1 / 255)
        patch[:] = patch + (np.array(colour, np.float32) - patch) * share

    def mask(self, sides: Pixels, width: int) -> Pixels:
        """Lines `width` pixels wide along the chosen sides of cells: top, right, bottom and left."""
        mask = np.zeros((self.extent, self.extent), np.uint8)
        for row, column, side in np.argwhere(sides).tolist():
            left, top = self.at((column + (side == 1), row + (side == 2)))
            right, bottom = self.at((column + (side != 3), row + (side != 0)))
            before, after = width // 2, (width + 1) // 2
            mask[top - before : bottom + after, left - before : right + after] = 255
        return mask

    def filling(self, cells: Pixels) -> Pixels:
        """One over the chosen cells, and zero over the rest of the page."""
        return np.pad(cells.astype(np.uint8).repeat(self.pitch, 0).repeat(self.pitch, 1), self.origin)

    def dashed(self, mask: Pixels, period: float, duty: float) -> Pixels:
        """Level and upright lines, broken into dashes."""
        steps = np.arange(2 * self.extent) + self.dice.uniform(0, 99)
        pattern = (steps % max(period * self.pitch, 3) < duty * max(period * self.pitch, 3)).astype(np.uint8)
        return np.asarray(mask * np.lib.stride_tricks.sliding_window_view(pattern, self.extent)[: self.extent])
