"""Synthetic examples: a small piece of a puzzle is drawn, photographed and cut into cells."""

from collections.abc import Iterator
from itertools import chain, islice, repeat

import cv2
import numpy as np

import camera
import covers
from contents import CELLS, EXTENT, MARGIN, PITCH, BorderlineFiller, Filler, Point, beside
from crops import CELL, SIDE, Crops, Kind, Pixels
from dice import Dice
from glyphs import Glyphs

KINDS = (Kind.BLANK, Kind.PRINTED, Kind.WRITTEN, Kind.MARKS, Kind.FOREIGN)
SHARES_ON_PAPER = (15, 26, 45, 10, 4)
SHARES_ON_SCREEN = (14, 56, 5, 20, 5)
SHARES_OUT_OF_FOCUS = (20, 75, 0, 0, 5)
SHARES_ON_BORDERLINE = (4, 10, 64, 22, 0)
CENTRES = [
    (MARGIN + (column + 0.5) * PITCH, MARGIN + (row + 0.5) * PITCH) for row in range(CELLS) for column in range(CELLS)
]
# The least correlation of a cell with its ink, and the least depth of that ink in grey levels.
LEAST_LIKENESS = 0.45
LEAST_DEPTH = 0.55
AXIS = np.arange(EXTENT, dtype=np.float32)


def _rules(dice: Dice, thin: float, thick: float, faint: float) -> Pixels:
    """The ink of one family of lines, across the sheet. Every third is a box's."""
    ink, first = np.zeros(EXTENT, np.float32), dice.randrange(3)
    for index in range(CELLS + 1):
        width, strength = (thick, 1.0) if index % 3 == first else (thin, faint)
        cover = (width * PITCH / 2 + 0.5 - np.abs(AXIS - (MARGIN + index * PITCH))).clip(0, min(1, width * PITCH))
        ink = np.maximum(ink, strength * cover)
    return ink


def _lines(dice: Dice, on_screen: bool) -> Pixels:
    thin = 0 if dice.chance(0.12 if on_screen else 0.03) else dice.scale(0.01, 0.055)
    thick = thin if dice.chance(0.15) else min(max(thin, 0.02) * dice.uniform(1.3, 4), 0.16)
    faint = dice.uniform(0.15, 1) if dice.chance(0.5) else 1
    across, down = _rules(dice, thin, thick, faint), _rules(dice, thin, thick, faint)
    if dice.chance(0.07):
        period = dice.uniform(4, 14)
        dashes = (AXIS % period < 0.6 * period).astype(np.float32)
        return np.maximum(np.outer(dashes, across), np.outer(down, dashes))
    return np.maximum(across[None, :], down[:, None])


def _shape(image: Pixels, centre: Point, half: float, rounding: float, tone: float) -> None:
    """A square, `half` a side from its centre, whose corners are rounded, at the limit into a disc."""
    inner = half * (1 - rounding)
    corners = np.array(
        [beside(centre, x * inner, y * inner) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))], np.int32
    )
    cv2.fillConvexPoly(image, corners, (tone,))
    cv2.polylines(image, [corners], True, (tone,), max(1, round(2 * half * rounding * PITCH)))


def _blend(image: Pixels, ink: Pixels, tone: float | Pixels) -> Pixels:
    return image + (tone - image) * ink


def screen(filler: Filler, dice: Dice) -> Pixels:
    """An app's board: any theme, with tiles, highlighted cells and selection rings."""
    dark = dice.chance(0.42)
    ground = dice.uniform(0, 0.3) if dark else min(dice.uniform(0.7, 1.15), 1)
    image = np.full((EXTENT, EXTENT), ground, np.float32)
    tones = np.empty_like(image)
    tiled, half, rounding = dice.chance(0.25), dice.uniform(0.42, 0.48), dice.choice((0, 0.15, 0.3, 0.5, 1))
    tones[:] = 1 - ground
    if tiled:
        image[:] = dice.random() if dice.chance(0.5) else ground + dice.spread(0.1)
    for centre in CENTRES:
        tone = ground
        if tiled:
            _shape(image, centre, half, rounding, tone)
        if dice.chance(0.35):
            tone = dice.random() if dice.chance(0.35) else ground + (1 if dark else -1) * dice.uniform(0.03, 0.25)
            outline = (half, rounding) if tiled else dice.choice(((0.5, 0), (0.5, 0), (0.5, 0), (0.44, 1), (0.45, 0.3)))
            _shape(image, centre, outline[0], outline[1], tone)
            if dice.chance(0.2):
                tone = ground
                _shape(image, centre, outline[0] - dice.uniform(0.03, 0.08), outline[1], tone)
        light = tone < dice.uniform(0.4, 0.6)
        _shape(tones, centre, 0.5, 0, dice.uniform(tone + 0.22, 1) if light else dice.triangular(0, tone - 0.22, 0))
    if not tiled or dice.chance(0.3):
        image = _blend(image, _lines(dice, True), dice.uniform(0, 0.9) if dark else dice.uniform(0, ground - 0.15))
    ink = np.maximum(filler.print, filler.writing) * np.float32(1 / 255)
    if dice.chance(0.1):
        grain = dice.noise(dice.randint(4, 80), dice.randint(4, 80))
        image += dice.uniform(0.01, 0.05) * cv2.resize(grain, (EXTENT, EXTENT))
    if dice.chance(0.06):
        drop_shadow = cv2.blur(np.roll(ink, (dice.randint(1, 2), dice.randint(0, 2)), (0, 1)), (3, 3))
        image = _blend(image, drop_shadow * dice.uniform(0.3, 0.8), 1 - tones)
    return _blend(image, ink, tones)


def _shading(dice: Dice) -> Pixels:
    """Grey cells or boxes, flat or as the dots of a halftone screen."""
    shade = np.zeros((EXTENT, EXTENT), np.float32)
    depth, rounding = dice.uniform(0.08, 0.45), float(dice.chance(0.1))
    for centre in CENTRES:
        if dice.chance(0.5):
            _shape(shade, centre, 0.5 - 0.04 * rounding, rounding, depth)
    if dice.chance(0.5):
        wave = np.sin(AXIS * dice.uniform(1, 2.4))
        shade *= 1 + dice.uniform(0.3, 1) * np.outer(wave, wave)
    return shade


def paper(filler: Filler, dice: Dice) -> Pixels:
    """Print and handwriting on paper, as the share of light that it reflects."""
    black = dice.triangular(0.35, 0.97, 0.9)
    pencil = dice.triangular(0.27, 0.97, 0.6)
    printed = filler.print
    if dice.chance(0.25):
        printed = cv2.addWeighted(printed, 0.4, cv2.dilate(printed, np.ones((2, 2))), 0.6, 0)
    wear = 1 - dice.uniform(0, 0.14) * np.abs(dice.clouds(EXTENT, 90))
    pressure = (
        1
        + dice.uniform(0.03, 0.2) * dice.clouds(EXTENT, dice.randint(14, 40))
        + dice.uniform(0, 0.2) * dice.noise(EXTENT, EXTENT)
    )
    image = (
        1
        - np.maximum(printed * np.float32(black / 255), _lines(dice, False) * min(black * dice.uniform(0.5, 1.3), 0.97))
        * wear
    )
    image *= 1 - (filler.writing * pressure * np.float32(pencil / 255)).clip(0, 0.98)
    ghosts = filler.ghosts * pressure * np.float32(dice.uniform(0.03, 0.17) * min(black, pencil + 0.2) / 255)
    image *= 1 - cv2.GaussianBlur(ghosts, (5, 5), dice.uniform(0.4, 1.4))
    back = filler.back * np.float32(dice.uniform(0.02, 0.17) * black / 255)
    image *= 1 - cv2.GaussianBlur(back, (7, 7), dice.uniform(0.7, 1.8))
    if dice.chance(0.25):
        image *= 1 - _shading(dice)
    if dice.chance(0.6):
        image *= 1 + dice.uniform(0.004, 0.035) * dice.clouds(EXTENT, dice.randint(10, 110))
    if dice.chance(0.15):
        image *= 1 - dice.uniform(0.05, 0.3) * (dice.clouds(EXTENT, dice.randint(10, 30)) - 1.2).clip(0, 1)
    return 1.05 - image if dice.chance(0.02) else image


def beyond_the_edge(image: Pixels, dice: Dice) -> Pixels:
    """Some sides of the sheet are the grid's border, with a table beyond, or are where the picture stops."""
    for _ in range(4):
        image = np.rot90(image)
        if dice.chance(0.1):
            edge = MARGIN + dice.randint(-5, 6)
            image[:edge] = image[edge] if dice.chance(0.5) else dice.random()
    return image


def detail_of(picture: Pixels) -> Pixels:
    picture = picture.astype(np.float32)
    return cv2.GaussianBlur(picture, (5, 5), 0.9) - cv2.blur(picture, (9, 9))


def shows_ink(detail: Pixels, ink: Pixels) -> bool:
    """Whether the ink can still be made out in a cell. If damage has wiped it away, its label would be a lie."""
    agreement = abs(float((detail * ink).sum()))
    return agreement > LEAST_LIKENESS * cv2.norm(detail * (np.abs(ink) > 4)) * cv2.norm(
        ink
    ) and agreement > LEAST_DEPTH * float(np.abs(ink).sum())


def _cut(picture: Pixels, ink: Pixels, dice: Dice) -> Iterator[tuple[Pixels, bool]]:
    """Each cell's crop, as a grid fitted with some error gives it, and whether its ink shows."""
    width, height = (round(EXTENT * CELL / PITCH * (1 + dice.spread(0.03))) for _ in range(2))
    shrinking = picture.shape[0] > height
    picture = cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR)
    detail, ink = detail_of(picture), detail_of(cv2.resize(ink, (width, height)))
    error = dice.choice((0.5, 1, 1.5, 2))
    for x, y in CENTRES:
        column, row = round(x * width / EXTENT), round(y * height / EXTENT)
        inside = np.s_[row - 12 : row + 12, column - 12 : column + 12]
        left = min(max(round(column + dice.spread(error)) - SIDE // 2, 0), width - SIDE)
        top = min(max(round(row + dice.spread(error)) - SIDE // 2, 0), height - SIDE)
        yield picture[top : top + SIDE, left : left + SIDE], shows_ink(detail[inside], ink[inside])


def _sheet(glyphs: Glyphs, dice: Dice, borderline: bool) -> Iterator[tuple[Pixels, int, Kind]]:
    on_screen = not borderline and dice.chance(0.2)
    out_of_focus = not borderline and not on_screen and dice.chance(0.15)
    shares = SHARES_ON_SCREEN if on_screen else SHARES_OUT_OF_FOCUS if out_of_focus else SHARES_ON_PAPER
    filler = (BorderlineFiller if borderline else Filler)(glyphs, dice, on_screen)
    kinds = dice.choices(KINDS, SHARES_ON_BORDERLINE if borderline else shares, k=len(CENTRES))
    labels = [filler.fill(centre, kind) for centre, kind in zip(CENTRES, kinds)]
    image = beyond_the_edge(screen(filler, dice) if on_screen else paper(filler, dice), dice)
    ink = np.maximum(filler.print, filler.writing)
    if not on_screen and not borderline and dice.chance(0.13):
        image, cover = covers.covered(image, dice)
        for index, centre in enumerate(CENTRES):
            if covers.hides(cover, centre):
                labels[index] = 0, Kind.FOREIGN
    # Damage goes by the size of the smaller digits, so that they stay just legible.
    height = PITCH * (filler.type_height if out_of_focus else min(filler.type_height, filler.hand.height))
    if on_screen and dice.chance(0.68):
        picture = camera.screenshot(image, height, dice)
    else:
        image, ink = camera.askew([camera.moire(image, dice) if on_screen else image, ink], dice)
        blur = dice.uniform(0.08, 0.165) if out_of_focus or dice.chance(0.05) else dice.scale(0.015, 0.09)
        if blur < 0.05 and not on_screen and not borderline and dice.chance(0.1):
            image = camera.shaken(image, PITCH * dice.uniform(0.12, 0.36), dice)
        picture = camera.photograph(image, blur * height, height, dice)
        if blur < 0.04 and dice.chance(0.09):
            picture = camera.forwarded(picture, round(EXTENT / PITCH * dice.uniform(14, 28)), dice)
    for (crop, shows), (digit, kind) in zip(_cut(picture, ink, dice), labels):
        if shows or kind in (Kind.BLANK, Kind.FOREIGN):
            yield covers.in_part(crop, dice) if not borderline and dice.chance(0.04) else crop, digit, kind


def synthesise(glyphs: Glyphs, count: int, dice: Dice, borderline: bool = False) -> Crops:
    return Crops.of(islice(chain.from_iterable(_sheet(glyphs, dice, borderline) for _ in repeat(None)), count))
