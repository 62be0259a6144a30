"""Synthetic cells full of pencil marks, drawn more finely than those of `sheets.py`, on the same boards and papers."""

import math
from collections.abc import Iterator
from itertools import chain, islice, repeat
from typing import NamedTuple

import cv2
import numpy as np

import camera
import covers
import overlays
from contents import EXTENT, PITCH, Filler, Point, scribble, stamp, strike, whole
from crops import CELL, SIDE, ZOOM, Crops, Kind, Layout, MarkCrops, Pixels
from dice import Dice
from glyphs import Glyphs
from notations import Mark, Notation
from sheets import CENTRES, beyond_the_edge, detail_of, paper, screen, shows_ink

FINE_PITCH, FINE_EXTENT = ZOOM * PITCH, ZOOM * EXTENT
SHARES = {Kind.MARKS: 76, Kind.BLANK: 8, Kind.PRINTED: 12, Kind.WRITTEN: 4}
# The least difference in tone between a typed mark and what is behind it.
LEAST_CONTRAST = 0.13
# Marks are drawn at least this many pixels tall: their place can still tell typed ones.
LEAST_HEIGHT = {True: 5.5, False: 7.5}
INSIDE = np.s_[11:69, 11:69]
# The share of cells with illegible marks that are kept, to teach doubt.
ILLEGIBLE = 0.3

Placed = list[tuple[Mark, Point]]


class Cell(NamedTuple):
    pixels: Pixels
    digit: int
    kind: Kind
    marks: list[bool]
    layout: Layout
    places: Pixels
    # False if damage has wiped its marks away.
    shows: bool


def _against(ground: float, wanted: float, dice: Dice) -> float:
    """The wanted tone if it shows on this ground, or else one that does."""
    if abs(wanted - ground) >= LEAST_CONTRAST:
        return wanted
    return dice.uniform(0, ground - 0.3) if ground > 0.5 else dice.uniform(ground + 0.3, 1)


def _typed(image: Pixels, placed: Placed, face: dict[str, Pixels], glyphs: Glyphs, dice: Dice) -> Pixels:
    """Marks in type, some or all of them picked out by a badge, a tone or another face."""
    ink, tones = np.zeros(image.shape, np.uint8), np.zeros_like(image)
    usual = float(np.median(image[::9, ::9]))
    far = float(usual < 0.5)
    tone = usual + (far - usual) * dice.triangular(0.18, 1.15, 0.75)
    picked_share = dice.choice((0, 0, 0, 0, 0.1, 0.2, 0.35, dice.choice((0.5, 1))))
    shape, size = (
        dice.choice(("disc", "disc", "disc", "square", "square", "ring", "frame", "")),
        dice.uniform(0.62, 0.95),
    )
    looks = [(dice.random(), dice.choice((tone, tone, 0, 1, dice.random()))) for _ in range(dice.randint(1, 3))]
    picked_face, wide = glyphs.print_face(dice) if dice.chance(0.3) else face, math.exp(dice.spread(0.04))
    outlined, slashed = dice.chance(0.2), dice.chance(0.06)
    picks = [dice.choice(looks) if dice.chance(picked_share) else None for _ in placed]
    for (mark, at), look in zip(placed, picks):
        if look and shape:
            radius = round(FINE_PITCH * min(size * mark.height, max(0.17, 0.62 * mark.height)))
            overlays.badge(image, at, radius, shape, look[0])
            if outlined:
                overlays.badge(image, at, radius, "ring" if shape in ("disc", "ring") else "frame", tone)
    for (mark, at), look in zip(placed, picks):
        (x, y), reach = whole(at), int(0.6 * mark.height * FINE_PITCH) + 1
        own = _against(float(image[y, x]), min(max(look[1] if look else tone, 0), 1), dice)
        tones[y - reach : y + reach + 1, x - reach : x + reach + 1] = own
        stamp(ink, (picked_face if look else face)[str(mark.digit)], at, ZOOM * mark.height, wide)
        if look and slashed:
            cv2.line(ink, (x - reach, y + reach), (x + reach, y - reach), (255,), dice.randint(1, 4), cv2.LINE_AA)
    return image + (tones - image) * ink * np.float32(1 / 255)


def _written(image: Pixels, placed: Placed, notation: Notation, filler: Filler, dice: Dice) -> tuple[Pixels, Placed]:
    """Marks by hand, and those of them that were not struck out afterwards."""
    ink, kept = np.zeros(image.shape, np.uint8), []
    pen, wander = dice.scale(0.014, 0.042), dice.uniform(0.005, 0.022) * FINE_PITCH
    struck_share, line = dice.choice((0, 0, 0, 0.12)), max(1, round(pen * FINE_PITCH * 0.8))
    for mark, (x, y) in placed:
        at, height = (x + dice.spread(wander), y + dice.spread(wander)), mark.height * (1 + dice.spread(0.07))
        glyph = filler.glyphs.written(mark.digit, min(pen / height, 0.17), dice)
        widest = (1.1 * notation.advance if notation.style == "rows" else 1.1) * glyph.shape[0] / glyph.shape[1]
        wide, slant = min(math.exp(dice.spread(0.12)), widest), filler.hand.slant + dice.spread(0.05)
        stamp(ink, glyph, at, ZOOM * height, wide, slant, dice.spread(0.06))
        if dice.chance(struck_share):
            blotted = dice.chance(0.5)
            (scribble if blotted else strike)(ink, at, 0.55 * height * FINE_PITCH, line, dice)
            # A light stroke through a mark may be a slip: labelled both ways, it comes out unsure.
            if blotted or dice.chance(0.8):
                continue
        elif dice.chance(0.01):
            cv2.circle(ink, whole(at), round(0.7 * height * FINE_PITCH), (255,), line, cv2.LINE_AA)
        kept.append((mark, (x, y)))
    pressure = 1 + dice.uniform(0.03, 0.2) * dice.clouds(FINE_EXTENT, dice.randint(14, 60))
    pressure += dice.uniform(0, 0.22) * dice.noise(FINE_EXTENT, FINE_EXTENT)
    darkness = (ink * pressure * np.float32(dice.triangular(0.25, 0.97, 0.65) / 255)).clip(0, 0.98)
    return image + (float(image.mean() < 0.35) - image) * darkness, kept


def _captured(image: Pixels, ink: Pixels, on_screen: bool, height: float, dice: Dice) -> tuple[Pixels, Pixels]:
    """The sheet as a screenshot or a photo, and its ink, at the scale of the crops. Marks are `height` pixels tall."""
    scale = dice.scale(min(max(LEAST_HEIGHT[on_screen] / height, 0.3), 1), 1.15)
    photographed = not on_screen or dice.chance(0.15)
    if photographed:
        image, ink = camera.askew([camera.moire(image, dice) if on_screen else image, ink], dice)
    if scale < 1:
        image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        height *= scale
    if photographed:
        picture = camera.photograph(image, height * dice.scale(0.02, 0.13 if dice.chance(0.2) else 0.07), height, dice)
    else:
        if dice.chance(0.3):
            # Hinted type is crisper than shrunken type, and a screenshot that was resized is softer.
            image = image + dice.uniform(-1, 1) * (image - cv2.GaussianBlur(image, (0, 0), 0.8))
        picture = camera.screenshot(image, height, dice)
    size = [round(FINE_EXTENT * CELL / PITCH * (1 + dice.spread(0.02))) for _ in range(2)]
    sampling = cv2.INTER_AREA if len(picture) > size[1] else cv2.INTER_LINEAR
    return cv2.resize(picture, size, interpolation=sampling), cv2.resize(ink, size)


def _sheet(glyphs: Glyphs, dice: Dice) -> Iterator[Cell]:
    on_screen = dice.chance(0.5)
    typed = dice.chance(0.97 if on_screen else 0.05)
    filler, face = Filler(glyphs, dice, on_screen), glyphs.print_face(dice)
    type_advance = face["8"].shape[1] / len(face["8"]) * dice.triangular(1.04, 1.7, 1.1)
    notation = Notation(typed, type_advance if typed else dice.uniform(0.62, 1.15), dice)
    kinds = dice.choices(list(SHARES), list(SHARES.values()), k=len(CENTRES))
    digits, layouts = [], []
    owners: dict[Point, int] = {}
    placed: Placed = []
    for index, ((x, y), kind) in enumerate(zip(CENTRES, kinds)):
        marks, layout = notation.choose()
        layouts.append(layout)
        if kind == Kind.WRITTEN and on_screen:
            kinds[index] = kind = Kind.PRINTED
        digit, kinds[index] = (0, kind) if kind == Kind.MARKS else filler.fill((x, y), kind)
        digits.append(digit)
        if kind == Kind.MARKS:
            if not on_screen:
                filler.leave_traces((x, y), kind)
            for mark in marks:
                at = ZOOM * x + mark.x * FINE_PITCH, ZOOM * y + mark.y * FINE_PITCH
                placed.append((mark, at))
                owners[at] = index
    ground = beyond_the_edge(screen(filler, dice) if on_screen else paper(filler, dice), dice).astype(np.float32)
    sharpness = dice.choice((cv2.INTER_NEAREST, cv2.INTER_CUBIC)) if on_screen else cv2.INTER_CUBIC
    image = cv2.resize(ground, (FINE_EXTENT, FINE_EXTENT), interpolation=sharpness)
    bare = image.copy()
    if typed:
        image = _typed(image, placed, face, glyphs, dice)
    else:
        image, placed = _written(image, placed, notation, filler, dice)
    ink = 255 * (image - bare)
    if on_screen and dice.chance(0.3):
        places = [*owners, *((ZOOM * x, ZOOM * y) for x, y in CENTRES)]
        image = overlays.annotate(image, places, FINE_PITCH, dice)
    elif not on_screen and dice.chance(0.04):
        covered, cover = covers.covered(ground, dice)
        image += (cv2.resize(covered, image.shape) - image) * cv2.resize(cover, image.shape)
        for index in (index for index, centre in enumerate(CENTRES) if covers.hides(cover, centre)):
            digits[index], kinds[index] = 0, Kind.FOREIGN
    picture, ink = _captured(image, ink, on_screen, notation.height * FINE_PITCH, dice)
    detail, ink = detail_of(picture), detail_of(ink)
    (height, width), side, error = picture.shape, ZOOM * SIDE, dice.choice((0.5, 1, 1.5, 2.5))
    for index, (x, y) in enumerate(CENTRES):
        left = min(max(round(x * width / EXTENT + dice.spread(error)) - side // 2, 0), width - side)
        top = min(max(round(y * height / EXTENT + dice.spread(error)) - side // 2, 0), height - side)
        noted = {
            mark.digit: (at[0] * width / FINE_EXTENT - left, at[1] * height / FINE_EXTENT - top)
            for mark, at in placed
            if owners[at] == index
        }
        flags = [digit in noted for digit in range(1, 10)]
        spots = np.array([noted.get(digit, (0, 0)) for digit in range(1, 10)]).round().clip(0, side)
        crop = np.s_[top : top + side, left : left + side]
        shows = kinds[index] != Kind.MARKS or shows_ink(detail[crop][INSIDE], ink[crop][INSIDE])
        yield Cell(picture[crop], digits[index], kinds[index], flags, layouts[index], spots, shows)


def _cells(glyphs: Glyphs, dice: Dice) -> Iterator[Cell]:
    return chain.from_iterable(_sheet(glyphs, dice) for _ in repeat(None))


def for_marks(glyphs: Glyphs, count: int, dice: Dice) -> MarkCrops:
    cells = (cell for cell in _cells(glyphs, dice) if not cell.digit and (cell.shows or dice.chance(ILLEGIBLE)))
    return MarkCrops.of((cell.pixels, cell.marks, cell.layout, cell.places) for cell in islice(cells, count))


def for_digits(glyphs: Glyphs, count: int, dice: Dice) -> Crops:
    """The same cells in small crops, so that the digit network takes no badge, arrow or crowd of marks for a digit."""
    return Crops.of(
        (cv2.resize(cell.pixels, (SIDE, SIDE), interpolation=cv2.INTER_AREA), cell.digit, cell.kind)
        for cell in islice((cell for cell in _cells(glyphs, dice) if cell.shows), count)
    )
