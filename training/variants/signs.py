"""The signs of rules that the reader does not play: dots, lines, thermometers, arrows, parity shapes."""

from itertools import pairwise

from .boards import Board, Cell, neighbours
from .canvas import Canvas, hue, middle, mixed
from .lettering import Typeface


def _paths(canvas: Canvas, board: Board) -> set[Cell]:
    dice, cells, signed = canvas.dice, board.cells(), set()
    style = dice.choice(("line", "line", "thermometer", "arrow"))
    width = dice.uniform(0.02, 0.06) if style == "arrow" else dice.uniform(0.07, 0.33)
    for _ in range(dice.randint(2, board.side - 1)):
        colour = mixed(canvas.paper, hue(dice.random(), 0.5, dice.choice((0, 1))), dice.uniform(0.35, 1))
        path = [dice.choice(cells)]
        for _ in range(dice.randint(1, 5)):
            row, column = path[-1]
            near = [cell for cell in cells if max(abs(cell[0] - row), abs(cell[1] - column)) == 1 and cell not in path]
            path += dice.sample(near, min(len(near), 1))
        for start, end in pairwise(path):
            canvas.line(middle(start), middle(end), width, colour)
        if style != "line":
            canvas.disc(middle(path[0]), dice.uniform(0.33, 0.42), colour)
        if style == "arrow":
            canvas.disc(middle(path[0]), 0.31, canvas.paper)
        signed.update(path)
    return signed


def _shapes(canvas: Canvas, board: Board) -> set[Cell]:
    dice = canvas.dice
    colour, size = mixed(canvas.paper, canvas.ink, dice.uniform(0.15, 0.5)), dice.uniform(0.25, 0.41)
    # Apps put a disc behind a chosen digit, so only an empty cell's shape is a sign.
    signed = {cell for cell in board.cells() if cell not in board.givens | board.entries and dice.chance(0.45)}
    ring = dice.choice((0, 0, 0, 0.03))
    for cell in sorted(signed):
        if dice.chance(0.5):
            canvas.disc(middle(cell), size, canvas.ink if ring else colour, ring)
        else:
            canvas.square(middle(cell), size - 0.03, colour)
    return signed


def _between_cells(canvas: Canvas, board: Board, typeface: Typeface) -> set[Cell]:
    dice, signed = canvas.dice, set()
    style, size = dice.choice(("dot", "dot", "chevron", "chevron", "letter", "bar")), dice.uniform(0.08, 0.16)
    for cell in dice.sample(board.cells(), len(board.cells()) // dice.randint(2, 5)):
        other = dice.choice(list(neighbours(cell, board.side)))
        down, across = other[0] - cell[0], other[1] - cell[1]
        x, y = middle(cell)[0] + across / 2, middle(cell)[1] + down / 2
        if style == "dot":
            canvas.disc((x, y), size, dice.choice((canvas.ink, canvas.paper)))
            canvas.disc((x, y), size, canvas.ink, 0.02)
        elif style == "bar":
            canvas.line((x - 0.2 * down, y - 0.2 * across), (x + 0.2 * down, y + 0.2 * across), 0.18, canvas.ink)
            canvas.line((x - 0.2 * down, y - 0.2 * across), (x + 0.2 * down, y + 0.2 * across), 0.12, canvas.paper)
        else:
            if style == "letter" or dice.chance(0.5):
                canvas.square((x, y), 1.2 * size, canvas.paper)
            if style == "letter":
                canvas.stamp(
                    typeface.ink(dice.choice("VX"), 2.2 * size * canvas.pitch, canvas.pitch), (x, y), canvas.ink
                )
            for way in (-1.3, 1.3) if style == "chevron" else ():
                end = x + size * (way * down - 0.7 * across), y + size * (way * across - 0.7 * down)
                canvas.line((x + 0.7 * size * across, y + 0.7 * size * down), end, 0.025, canvas.ink)
        signed |= {cell, other}
    return signed


def draw_signs(canvas: Canvas, board: Board, typeface: Typeface) -> set[Cell]:
    """Draws signs of one sort, and returns the cells that they touch."""
    sort = canvas.dice.random()
    if sort < 0.35:
        return _paths(canvas, board)
    return _shapes(canvas, board) if sort < 0.55 else _between_cells(canvas, board, typeface)
