"""Screenshots of made-up Sudoku apps, laid out in HTML and drawn by Chromium."""

import colorsys
import os
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from dice import Dice
from positions import PEERS, Position

WIDTH, HEIGHT = 420, 760
# Starting Chromium costs more than drawing, so each page holds several screens side by side.
SCREENS_IN_PAGE = 8
FONTS = (
    "Roboto", "Roboto", "Inter", "Inter", "Open Sans", "Lato", "Liberation Sans", "Liberation Serif", "DejaVu Sans",
    "Quicksand", "Manrope", "Carlito", "Roboto Slab", "Comfortaa", "JetBrains Mono", "League Spartan", "Cantarell",
)  # fmt: skip


def _colour(hue: float, lightness: float, saturation: float) -> str:
    return "#" + "".join(f"{round(255 * part):02x}" for part in colorsys.hls_to_rgb(hue % 1, lightness, saturation))


def _box(left: float, top: float, width: float, height: float, style: str, text: object = "") -> str:
    return f'<div style="left:{left}px;top:{top}px;width:{width}px;height:{height}px;{style}">{text}</div>'


@dataclass(frozen=True)
class Theme:
    dark: bool
    page: str
    cell: str
    tint: str
    accent: str
    ink: str
    entry: str
    thin: str
    thick: str

    @staticmethod
    def choose(dice: Dice) -> "Theme":
        dark, hue, wash = dice.chance(0.4), dice.choice((0.6, 0.58, dice.random())), dice.choice((0, 0.2, 0.5))

        def shade(low: float, high: float, saturation: float) -> str:
            depth = dice.uniform(low, high)
            return _colour(hue, 0.06 + 0.94 * depth if dark else 1 - depth, saturation)

        page, cell, tint = shade(0, 0.1, wash), shade(0, 0.05, wash), shade(0.08, 0.16, 0.4)
        accent, ink, entry = (
            shade(0.25, 0.4, 0.7),
            shade(0.78, 1, wash),
            shade(0.52, 0.65, dice.choice((0, 0.8, 0.8, 0.8))),
        )
        return Theme(dark, page, cell, tint, accent, ink, entry, shade(0.12, 0.45, wash), shade(0.4, 0.95, wash))


def _cells(
    position: Position, theme: Theme, starts: list[float], side: float, tiled: bool, dice: Dice
) -> Iterator[str]:
    chosen = dice.choice([None, *dice.sample(range(81), 3)])
    digits = [position.entries.get(cell, given) for cell, given in enumerate(position.givens)]
    size, weight = side * dice.uniform(0.52, 0.88), dice.choice((300, 400, 400, 500, 700))
    shaded = dice.choice(("none", "none", "boxes", "givens"))
    rounding, highlight_rounding = dice.choice((0, 12, 25, 50)) * tiled, dice.choice((0, 0, 50))
    for cell, digit in enumerate(digits):
        left, top = starts[cell % 9], starts[cell // 9]
        tinted = {"none": False, "boxes": (cell // 27 + cell % 9 // 3) % 2, "givens": position.givens[cell]}[shaded]
        tinted = tinted or (chosen is not None and shaded == "none" and cell in PEERS[chosen])
        yield _box(
            left,
            top,
            side,
            side,
            f"background:{theme.tint if tinted or tiled else theme.cell};border-radius:{rounding}%",
        )
        colour = theme.ink if position.givens[cell] else theme.entry
        if chosen is not None and (cell == chosen or 0 < digit == digits[chosen]):
            ground, colour = (
                (theme.entry, theme.cell)
                if highlight_rounding
                else (theme.accent, colour if position.givens[cell] else theme.ink)
            )
            yield _box(
                left + 1,
                top + 1,
                side - 2,
                side - 2,
                f"background:{ground};border-radius:{rounding or highlight_rounding}%",
            )
        if digit:
            boldness = weight if position.givens[cell] else min(weight, 400)
            yield _box(left, top, side, side, f"color:{colour};font-size:{size}px;font-weight:{boldness}", digit)
        for mark in position.marks.get(cell, []):
            third = side * (0.26 if rounding == 50 else 0.31)
            x, y = (side / 2 + (place - 1.5) * third for place in ((mark - 1) % 3, (mark - 1) // 3))
            yield _box(left + x, top + y, third, third, f"color:{theme.entry};font-size:{0.9 * third}px", mark)


def _lines(theme: Theme, extent: float, inner: bool, dice: Dice) -> Iterator[str]:
    thick, framed = dice.choice((1, 2, 2, 3)), dice.chance(0.75)
    thin = [(index, 1, theme.thin) for index in range(9) if index % 3 and inner]
    for index, width, colour in thin + [(index, thick, theme.thick) for index in ((0, 3, 6, 9) if framed else (3, 6))]:
        at = index * extent / 9 - width / 2
        yield _box(at, 0, width, extent, f"background:{colour}") + _box(0, at, extent, width, f"background:{colour}")


def _screen(position: Position, dice: Dice) -> tuple[str, tuple[float, float, float], list[str]]:
    """One screen's HTML; its board's left, top and side; and its tags."""
    theme, style = Theme.choose(dice), dice.choice(("lines", "lines", "lines", "lines", "tiles", "tiles", "box-lines"))
    margin = dice.choice((0, 4, 10, 20, 45))
    extent, top = WIDTH - 2 * margin, dice.randint(70, 170)
    gap, box_gap = (dice.uniform(1, 4), dice.uniform(0, 5)) if style == "tiles" else (0, 0)
    side = (extent - 8 * gap - 2 * box_gap) / 9
    starts = [index * (side + gap) + index // 3 * box_gap for index in range(9)]
    board = list(_cells(position, theme, starts, side, style == "tiles", dice))
    if style != "tiles":
        board += _lines(theme, extent, style == "lines", dice)
    parts = [
        _box(
            0,
            top - 50,
            WIDTH,
            30,
            "font-size:16px",
            f"Medium &emsp; Mistakes: 0/3 &emsp; {dice.randint(1, 19)}:{dice.randint(10, 59)}",
        )
    ]
    parts.append(_box(margin, top, extent, extent, "", "".join(board)))
    across, below = dice.choice((9, 9, 5, 3)), top + extent + dice.randint(12, 60)
    key_style = f"font-size:28px;color:{theme.entry};" + dice.choice(
        ("", f"background:{theme.tint};border-radius:6px", "border:1px solid")
    )
    for key in range(9):
        parts.append(
            _box(WIDTH / 2 + (key % across - across / 2) * 45, below + key // across * 45, 42, 42, key_style, key + 1)
        )
    look = f"background:{theme.page};color:{theme.ink};font-family:{dice.choice(FONTS)}"
    return f'<section style="{look}">{"".join(parts)}</section>', (margin, top, extent), [style] + ["dark"] * theme.dark


def _draw(sections: str, scale: float) -> Image.Image:
    style = (
        "body{margin:0;display:flex}div{position:absolute;display:flex;align-items:center;justify-content:center}"
        f"section{{position:relative;flex:none;overflow:hidden;width:{WIDTH}px;height:{HEIGHT}px}}"
    )
    with tempfile.TemporaryDirectory() as folder:
        page, picture = Path(folder, "page.html"), Path(folder, "page.png")
        page.write_text(f"<!doctype html><style>{style}</style>{sections}")
        quiet = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync"
        command = [
            "chromium",
            "--headless",
            "--hide-scrollbars",
            "--disable-component-update",
            *quiet.split(),
            f"--user-data-dir={folder}/profile",
        ]
        command += ["--no-sandbox"] * (os.geteuid() == 0)
        command += [f"--window-size={SCREENS_IN_PAGE * WIDTH},{HEIGHT + 200}", f"--force-device-scale-factor={scale}"]
        subprocess.run(
            [*command, f"--screenshot={picture}", page.as_uri()], check=True, capture_output=True, timeout=180
        )
        return Image.open(picture).convert("RGB")


def screenshots(pages: int, dice: Dice) -> Iterator[tuple[Image.Image, Position, str, list[str]]]:
    """Each picture with its position, its corners and its tags."""
    for page in range(pages):
        scale = (1, 2, 1.5, 0.75)[page % 4]
        positions = [Position.choose(dice) for _ in range(SCREENS_IN_PAGE)]
        screens = [_screen(position, dice) for position in positions]
        picture = _draw("".join(html for html, _, _ in screens), scale)
        for index, (position, (_, (left, top, extent), tags)) in enumerate(zip(positions, screens)):
            window: tuple[float, ...] = (index * WIDTH, 0, (index + 1) * WIDTH, HEIGHT)
            if dice.chance(0.2):
                window = (index * WIDTH + left, top, index * WIDTH + left + extent, top + extent)
                left, top, tags = 0, 0, [*tags, "no-margin"]
            corners = (left, top, left + extent, top, left + extent, top + extent, left, top + extent)
            x0, y0, x1, y1 = (round(edge * scale) for edge in window)
            yield (
                picture.crop((x0, y0, x1, y1)),
                position,
                ",".join(str(round(value * scale)) for value in corners),
                tags,
            )
