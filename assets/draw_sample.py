"""Draws sample.jpg: a newspaper puzzle as a phone would see it, tilted and unevenly lit."""

import textwrap
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

HERE = Path(__file__).parent
PUZZLE = "000400092001059080000607000030000670006804500094000010000102000050980300210005000"
RULES = (
    "Fill the grid so that every row, every column and every box of three by three holds each digit once. "
    "There is one solution, and reasoning alone will reach it."
)
PAGE, PHOTO = (1500, 1800), (1000, 1200)
LEFT, TOP, CELL = 165, 330, 130
PAPER, INK = (243, 238, 226), (38, 36, 40)
PAGE_CORNERS_IN_PHOTO = [(75, 62), (915, 28), (985, 1135), (30, 1172)]


def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(HERE / "roboto-medium.ttf", size)


def draw_page() -> Image.Image:
    page = Image.new("RGB", PAGE, PAPER)
    pen = ImageDraw.Draw(page)
    right, bottom = LEFT + 9 * CELL, TOP + 9 * CELL
    pen.text((LEFT, 235), "Sudoku", INK, font(130), anchor="ls")
    pen.text((right, 235), "The daily puzzle", (150, 50, 45), font(52), anchor="rs")
    pen.line((LEFT, 272, right, 272), (150, 50, 45), 8)
    for line in range(10):
        half = 4 if line % 3 == 0 else 1
        pen.rectangle((LEFT + line * CELL - half, TOP - 4, LEFT + line * CELL + half, bottom + 4), INK)
        pen.rectangle((LEFT - 4, TOP + line * CELL - half, right + 4, TOP + line * CELL + half), INK)
    for cell, digit in enumerate(PUZZLE):
        if digit != "0":
            centre = (LEFT + (cell % 9 + 0.5) * CELL, TOP + (cell // 9 + 0.5) * CELL)
            pen.text(centre, digit, INK, font(88), anchor="mm")
    pen.multiline_text((LEFT, bottom + 55), textwrap.fill(RULES, 66), (80, 78, 80), font(38), spacing=16)
    return page


def perspective() -> list[float]:
    """Pillow's eight coefficients, which map the photo back to the page."""
    rows, targets = [], []
    page_corners = [(0, 0), (PAGE[0], 0), PAGE, (0, PAGE[1])]
    for (x, y), (u, v) in zip(PAGE_CORNERS_IN_PHOTO, page_corners, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        targets += [u, v]
    return [float(value) for value in np.linalg.solve(np.array(rows, float), np.array(targets, float))]


def photograph(page: Image.Image) -> Image.Image:
    soft = page.filter(ImageFilter.GaussianBlur(1.2))
    table = (112, 84, 62)
    tilted = soft.transform(
        PHOTO, Image.Transform.PERSPECTIVE, perspective(), Image.Resampling.BICUBIC, fillcolor=table
    )
    y, x = np.mgrid[: PHOTO[1], : PHOTO[0]] / PHOTO[0]
    light = 1.0 - 0.1 * y - 0.16 / (1 + np.exp(-14 * (x + 0.6 * y - 1.25)))
    grain = np.random.default_rng(0).normal(0, 2, light.shape)
    pixels = np.asarray(tilted.filter(ImageFilter.GaussianBlur(0.5))) * light[..., None] + grain[..., None]
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


if __name__ == "__main__":
    photograph(draw_page()).save(HERE / "sample.jpg", quality=80, optimize=True)
