"""Draws a board in a random style, as some publisher or app might."""

from dataclasses import dataclass, field
from itertools import pairwise

import cv2
import numpy as np

import strokes
from crops import Pixels
from dice import Dice
from glyphs import trimmed

from .boards import NONE, Board, Cell, neighbours, walls
from .canvas import Canvas, Colour, Place, hue, middle, mixed
from .lettering import CHARACTERS, Fonts, Typeface
from .signs import draw_signs

# Clockwise from the top left, as (right, down).
CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


@dataclass
class Drawing:
    """A drawn board, with what its style has made visible."""

    canvas: Canvas
    on_screen: bool
    bold: Pixels
    outlined: bool = False
    diagonals_drawn: bool = False
    sum_corner: int = 0
    sums: dict[Cell, str] = field(default_factory=dict)
    signed: set[Cell] = field(default_factory=set)
    # The height of the smallest print that must stay legible, in cells.
    least_height: float = 1


def _colour_groups(canvas: Canvas, board: Board, groups: Pixels) -> dict[Cell, Colour]:
    """Tints such that groups which touch differ."""
    dice = canvas.dice
    first, depth, shades = dice.random(), dice.uniform(0.3, 0.9), dice.randint(5, 7)
    chosen: dict[int, int] = {}
    for group in np.unique(groups):
        beside = (near for cell in board.cells() if groups[cell] == group for near in neighbours(cell, board.side))
        taken = {chosen.get(groups[near]) for near in beside}
        chosen[group] = next((shade for shade in range(shades) if shade not in taken), shades)
    return {cell: canvas.tint(first + chosen[groups[cell]] / (shades + 1), depth) for cell in board.cells()}


def _tiles(canvas: Canvas, fills: dict[Cell, Colour]) -> None:
    """Cells as buttons: apart, rounded, and perhaps with a rim and a gloss."""
    dice = canvas.dice
    half, rounding, grout = dice.uniform(0.36, 0.47), dice.choice((0, 0.05, 0.12)), dice.uniform(0, 0.4)
    rim, rim_width = canvas.faded(0.3) if grout < 0.15 or dice.chance(0.4) else None, dice.scale(0.015, 0.05)
    for cell, fill in fills.items():
        canvas.square(middle(cell), 0.5, mixed(canvas.paper, canvas.ink, grout))
        if rim:
            canvas.square(middle(cell), min(half + rim_width, 0.49), rim, rounding)
        canvas.square(middle(cell), half, fill, rounding)
    if dice.chance(0.4):
        depths = (np.arange(canvas.extent, dtype=np.float32) - canvas.origin) / canvas.pitch % 1
        gloss = 1 - dice.uniform(0.1, 0.35) * np.abs(depths - dice.choice((0, 0.5, 1)))
        canvas.pixels = (canvas.pixels * gloss[:, None, None]).astype(np.uint8)


def _backgrounds(drawing: Drawing, board: Board, coloured: Pixels | None, shade_diagonals: bool) -> None:
    canvas, dice, cells = drawing.canvas, drawing.canvas.dice, board.cells()
    fills = dict.fromkeys(cells, canvas.paper) if coloured is None else _colour_groups(canvas, board, coloured)
    shade = canvas.tint(dice.random(), 1) if dice.chance(0.5) else mixed(canvas.paper, canvas.ink, 0.5)
    shaded = board.windows + (board.diagonals[0] + board.diagonals[1] if shade_diagonals else [])
    if not shaded and coloured is None and dice.chance(0.35):
        row, column = dice.choice(cells)
        crossed = [cell for cell in cells if cell[0] == row or cell[1] == column]
        chequered = [cell for cell in cells if board.regions[cell] % 2]
        shaded = dice.choice((crossed, chequered, list(board.givens), dice.sample(cells, len(cells) // 4)))
    depth = dice.uniform(0.25, 0.7)
    fills |= {cell: mixed(fills[cell], shade, depth) for cell in shaded}
    for cell, fill in fills.items():
        canvas.square(middle(cell), 0.5, fill)
    if drawing.on_screen and dice.chance(0.03 if board.sums else 0.15):
        _tiles(canvas, fills)
    if dice.chance(0.07):
        hatching = canvas.dashed(np.ones(canvas.pixels.shape[:2], np.uint8), dice.uniform(0.05, 0.15), 0.3)
        canvas.pixels = cv2.subtract(canvas.pixels, cv2.merge([hatching * dice.randint(4, 20)] * 3))
    if drawing.on_screen and dice.chance(0.2):
        for cell in list(board.givens)[:: dice.randint(1, 6)]:
            canvas.disc(middle(cell), 0.42, mixed(fills[cell], shade, depth))


def _rule(drawing: Drawing, board: Board, bold: bool) -> float:
    """Draws the thin lines and the bold ones, and returns the width of the boldest."""
    canvas, dice, on_board = drawing.canvas, drawing.canvas.dice, (board.regions != NONE)[..., None]
    thin = canvas.span(dice.scale(0.01, 0.03 if board.sums else 0.055))
    ink = canvas.ink if dice.chance(0.75) else canvas.faded(0.6)
    faint = dice.uniform(0.1, 0.7) if dice.chance(0.55) else 1
    lines = canvas.mask(on_board.repeat(4, axis=2), thin)
    if not board.sums and dice.chance(0.07):
        lines = canvas.dashed(lines, dice.uniform(0.05, 0.2), 0.6)
    elif drawing.on_screen and dice.chance(0.06):
        # Some apps stop their thin lines short of the crossings.
        gap = canvas.span(dice.uniform(0.08, 0.25))
        for row, column in np.ndindex(board.side + 1, board.side + 1):
            x, y = canvas.at((column, row))
            lines[y - gap : y + gap, x - gap : x + gap] = 0
    canvas.cover(lines, mixed(canvas.paper, ink, faint))
    thick = thin if faint < 0.5 and dice.chance(0.3) else max(round(thin * dice.uniform(1.6, 4)), thin + 1)
    thick = min(thick, canvas.span(0.09 if board.sums else 0.15))
    if bold:
        canvas.cover(canvas.mask(drawing.bold, thick), ink)
    else:
        drawing.bold[:] = False
    if dice.chance(0.3):
        canvas.cover(canvas.mask(walls(np.where(on_board[..., 0], 0, NONE)), thick + dice.randint(0, 3)), ink)
    if board.windows and dice.chance(0.2):
        windows = np.full_like(board.regions, NONE)
        windows[tuple(zip(*board.windows))] = 0
        canvas.cover(canvas.mask(walls(windows), thin), canvas.faded(0.5))
    return (thick if bold else thin) / canvas.pitch


def _outline_cages(canvas: Canvas, board: Board, line_width: float) -> float:
    """Draws each cage's outline, and returns how far inside its cells that runs."""
    dice, sides = canvas.dice, walls(board.cages)
    width, colour = canvas.span(dice.scale(0.01, 0.04)), canvas.faded(0.25)
    period, duty = dice.scale(0.04, 0.22), dice.uniform(0.4, 0.75)
    if dice.chance(0.05):
        canvas.cover(canvas.mask(sides, width + 1), canvas.paper)
        canvas.cover(canvas.dashed(canvas.mask(sides, width + 1), max(period, 0.12), 0.6), canvas.ink)
        return 0.03
    inset = canvas.span(max(dice.triangular(0.03, 0.17, 0.07), line_width / 2 + dice.uniform(0, 0.025)))
    inside = ~canvas.mask(sides, 2 * inset)
    inside *= canvas.filling(board.cages != NONE)
    if dice.chance(0.15):
        corner = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * canvas.span(dice.uniform(0.05, 0.13)) + 1,) * 2)
        inside = cv2.morphologyEx(inside, cv2.MORPH_OPEN, corner)
    outline = inside - cv2.erode(inside, np.ones((2 * width + 1,) * 2, np.uint8))
    if dice.chance(0.2):
        # Apps that draw cell by cell leave a gap wherever an outline crosses a line.
        outline &= ~canvas.mask(np.ones_like(sides), 2 * dice.randint(1, inset))
    style = dice.random()
    if style < 0.08:
        cv2.copyTo(cv2.convertScaleAbs(canvas.pixels, None, dice.uniform(0.75, 0.9), 12), inside, canvas.pixels)
    if style >= 0.2:
        outline = canvas.dashed(outline, max(period, 2 * width / canvas.pitch), duty)
    if style > 0.04 or canvas.dark:
        canvas.cover(outline, colour)
    for shade in range(2 if dice.chance(0.06) else 0):
        canvas.cover(outline * canvas.filling(board.cages % 3 == shade), canvas.faded(0.4))
    return inset / canvas.pitch


def _print_sums(
    drawing: Drawing, board: Board, typeface: Typeface, inset: float, line_width: float, bare: Pixels
) -> None:
    """`bare` is the page before the outlines, which often give way to a sum."""
    canvas, dice = drawing.canvas, drawing.canvas.dice
    height = drawing.least_height = dice.triangular(0.11, 0.3, 0.18)
    drawing.sum_corner = 0 if dice.chance(0.8) else dice.randint(1, 3)
    right, down = CORNERS[drawing.sum_corner]
    clears, badge = dice.chance(0.75), dice.chance(0.03)
    # A sum that does not break the outline stands inside it. None is lost in a bold line.
    gap = inset + (dice.uniform(-0.07, 0.05) if clears else dice.uniform(0.015, 0.08))
    gap = min(max(gap, line_width / 2), 0.44 - height)
    gaps = max(gap + dice.spread(0.012), 0), max(gap + dice.spread(0.012), 0)
    colour = canvas.faded(0.7) if dice.chance(0.5) else canvas.ink
    clearance, by_rows = dice.uniform(0, 0.05), dice.chance(0.8)
    slot = 0.7 * height if dice.chance(0.15) else 0
    for cage, text in board.sums.items():
        cells = [cell for cell in board.cells() if board.cages[cell] == cage]
        row, column = min(cells, key=lambda c: (c[0] * (1 - 2 * down), c[1] * (1 - 2 * right))[:: 1 if by_rows else -1])
        ink = typeface.ink(text, height * canvas.pitch, (0.58 - gaps[0] + 0.1 * (len(text) > 2)) * canvas.pitch)
        half = max(ink.shape[1] / canvas.pitch / 2, slot), height / 2
        x = column + (1 - gaps[0] - half[0] if right else gaps[0] + half[0])
        y = row + (1 - gaps[1] - half[1] if down else gaps[1] + half[1])
        (left, top), (end, bottom) = (
            canvas.at((x + way * (half[0] + clearance), y + way * (half[1] + clearance))) for way in (-1, 1)
        )
        if badge:
            cv2.rectangle(canvas.pixels, (left - 1, top - 2), (end + 1, bottom + 2), colour, -1)
        elif clears:
            canvas.pixels[top:bottom, left:end] = bare[top:bottom, left:end]
        canvas.stamp(ink, (x, y), canvas.paper if badge else colour)
        drawing.sums[row, column] = text


def _draw_diagonals(canvas: Canvas, board: Board) -> None:
    dice = canvas.dice
    width, colour = dice.scale(0.01, 0.06), canvas.faded(0.25)
    dashes = dice.randint(4, 12) if dice.chance(0.4) else 1
    for cells, slope in zip(board.diagonals, (1, -1)):
        for x, y in map(middle, cells):
            for dash in range(dashes):
                start, end = dash / dashes - 0.5, (dash + (1 if dashes == 1 else 0.5)) / dashes - 0.5
                canvas.line((x + start, y + slope * start), (x + end, y + slope * end), width, colour)


class _Player:
    """Writes entries and marks, in type on a screen and by hand on paper."""

    def __init__(self, drawing: Drawing, fonts: Fonts, typeface: Typeface) -> None:
        self.canvas, self.dice, self.by_hand = drawing.canvas, drawing.canvas.dice, not drawing.on_screen
        self.typeface = Typeface.choose(fonts.written, self.dice) if self.by_hand else typeface
        self.hand = self.dice.choice(fonts.hands)
        self.pen = self.dice.scale(0.04, 0.09)
        blue = hue(0.6, 0.7 if self.canvas.dark else 0.45, 0.9)
        self.colour = blue if self.dice.chance(0.6) else mixed(self.canvas.paper, self.canvas.ink, 0.6)

    def _digit(self, digit: int, pen: float) -> Pixels:
        if self.dice.chance(0.4):
            return trimmed(strokes.draw(digit, pen, self.dice))
        return trimmed(strokes.retrace(self.dice.choice(self.hand[digit]), pen, self.dice))

    def write(self, text: str, place: Place, height: float) -> None:
        dice, pitch = self.dice, self.canvas.pitch
        if self.by_hand:
            place, height = (
                (place[0] + dice.spread(0.04), place[1] + dice.spread(0.04)),
                height * (1 + dice.spread(0.08)),
            )
        if self.by_hand and text.isdigit() and "0" not in text and dice.chance(0.8):
            digits = [self._digit(int(digit), min(self.pen * 0.6 / height, 0.16)) for digit in text]
            line = np.hstack([np.pad(cv2.resize(ink, (ink.shape[1], 56)), ((0, 0), (4, 4))) for ink in digits])
            size = self.canvas.span(min(height * line.shape[1] / 56, 0.85)), self.canvas.span(height)
            ink = cv2.resize(line, size, interpolation=cv2.INTER_AREA)
        else:
            ink = self.typeface.ink(text, height * pitch, 0.85 * pitch)
        self.canvas.stamp(ink, place, self.colour)

    def mark(self, cells: list[Cell], caged: bool) -> None:
        dice = self.dice
        in_places, height = dice.chance(0.3 if self.by_hand else 0.7), dice.uniform(0.12, 0.18 if caged else 0.24)
        step, drop = (dice.uniform(0.19, 0.24), 0.08) if caged else (dice.uniform(0.26, 0.32), 0)
        for x, y in map(middle, cells):
            digits = sorted(dice.sample(range(9), dice.randint(1, 6 if in_places else 4)))
            level = dice.choice((0, 0, 0.25) if caged else (0, -0.3, -0.3, 0.3))
            aside = dice.choice((0, 0, -1, 1)) * max(0.4 - 0.45 * height * len(digits), 0)
            for index, digit in enumerate(digits):
                in_row = x + aside + (index - (len(digits) - 1) / 2) * 0.85 * height, y + level
                in_place = x + (digit % 3 - 1) * step, y + drop + (digit // 3 - 1) * step
                self.write(str(digit + 1), in_place if in_places else in_row, height)

    def scribble(self, cells: list[Cell]) -> None:
        """Rings, strikes and stray strokes, which are no rules."""
        dice = self.dice
        for x, y in map(middle, cells):
            if dice.chance(0.4):
                self.canvas.disc(
                    (x + dice.spread(0.2), y + dice.spread(0.2)), dice.uniform(0.08, 0.2), self.colour, 0.02
                )
                continue
            x, y = x + dice.spread(0.2), y + dice.spread(0.2)
            points = [(x + dice.spread(0.09), y + dice.spread(0.09)) for _ in range(dice.randint(2, 8))]
            for start, end in pairwise(points):
                self.canvas.line(start, end, self.pen / 2, self.colour)


def _show_through(canvas: Canvas, side: int, typeface: Typeface) -> None:
    """The print on the other side of thin paper."""
    dice = canvas.dice
    height, colour = dice.scale(0.2, 0.9), mixed(canvas.paper, canvas.ink, dice.uniform(0.03, 0.13))
    for _ in range(side):
        ink = typeface.ink("".join(dice.choices(CHARACTERS, k=10)), height * canvas.pitch, side * canvas.pitch)
        canvas.stamp(cv2.blur(cv2.flip(ink, 1), (4, 4)), (dice.uniform(0, side), dice.uniform(0, side)), colour)


def _surround(canvas: Canvas, board: Board, typeface: Typeface) -> None:
    """Labels, captions and frames beside the grid."""
    dice = canvas.dice
    if dice.chance(0.15):
        canvas.cover(np.ones(canvas.pixels.shape[:2], np.uint8), hue(dice.random(), dice.random(), 0.3))
    places = [(column + 0.5, row + 0.5) for row, column in np.argwhere(board.regions == NONE).tolist()]
    places += [(column + 0.5, -0.3) for column in range(board.side)]
    for place in places if board.side < 9 and dice.chance(0.4) else ():
        text = "".join(dice.choices(CHARACTERS, k=dice.randint(1, 4)))
        canvas.stamp(typeface.ink(text, 0.3 * canvas.pitch, canvas.pitch), place, canvas.ink)


def draw(board: Board, fonts: Fonts, pitch: int, on_screen: bool, dice: Dice) -> Drawing:
    canvas = Canvas(board.side, pitch, on_screen and dice.chance(0.25), dice)
    drawing = Drawing(canvas, on_screen, walls(board.regions))
    typeface = Typeface.choose(fonts.written if on_screen and dice.chance(0.06) else fonts.printed, dice)
    drawing.outlined = bool(board.sums) and (dice.chance(0.87) or bool((board.cages == NONE).any()))
    drawing.diagonals_drawn = bool(board.diagonals[0]) and dice.chance(0.7)
    coloured = board.cages if board.sums and (not drawing.outlined or dice.chance(0.1)) else None
    if not board.sums and dice.chance(0.25):
        coloured = board.regions
    _surround(canvas, board, typeface)
    _backgrounds(drawing, board, coloured, not drawing.diagonals_drawn)
    if not on_screen and dice.chance(0.2):
        _show_through(canvas, board.side, typeface)
    line_width = _rule(drawing, board, coloured is not board.regions or dice.chance(0.7))
    if drawing.diagonals_drawn:
        _draw_diagonals(canvas, board)
    if board.other_rules:
        drawing.signed = draw_signs(canvas, board, typeface)
    height = drawing.least_height = dice.triangular(0.27, 0.78, 0.5)
    if board.sums:
        bare = canvas.pixels.copy()
        inset = _outline_cages(canvas, board, line_width) if drawing.outlined else 0.09
        _print_sums(drawing, board, Typeface.choose(fonts.printed, dice), inset, line_width, bare)
        height = min(height, dice.triangular(0.42, 0.8, 0.45))
    right, down = dice.spread(0.025), dice.spread(0.04)
    colour, player = canvas.ink if dice.chance(0.85) else canvas.faded(0.7), _Player(drawing, fonts, typeface)
    shadow, chooses = on_screen and dice.chance(0.05), on_screen and not board.sums and dice.chance(0.06)
    chosen_rounding = dice.choice((0, 0.1, 0.4))
    for cell, text in board.givens.items():
        (x, y), ink = middle(cell), typeface.ink(text, height * pitch, 0.85 * pitch)
        if shadow:
            canvas.stamp(cv2.blur(ink, (5, 5)) // 2, (x + right + 0.04, y + down + 0.04), colour)
        is_chosen = chooses and dice.chance(0.3)
        if is_chosen:
            canvas.square((x, y), 0.45, mixed(canvas.paper, colour, 0.8), chosen_rounding)
        canvas.stamp(ink, (x + right, y + down), canvas.paper if is_chosen else colour)
    entry_height = height if on_screen else dice.uniform(0.42, 0.7)
    for cell, text in board.entries.items():
        player.write(text, (middle(cell)[0] + right, middle(cell)[1] + down), entry_height)
    player.mark(board.marked, bool(board.sums))
    if not on_screen and board.entries and dice.chance(0.3):
        player.scribble([cell for cell in board.cells() if cell not in board.givens and dice.chance(0.15)])
    if on_screen and dice.chance(0.15):
        x, y = middle(dice.choice(board.cells()))
        cursor = canvas.tint(dice.random(), 1)
        cv2.rectangle(canvas.pixels, canvas.at((x - 0.46, y - 0.46)), canvas.at((x + 0.46, y + 0.46)), cursor, 3)
    return drawing
