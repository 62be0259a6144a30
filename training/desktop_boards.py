"""Screenshots of Debian's Sudoku programs, each run on an X server of its own with a saved game."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab

from dice import Dice
from positions import SOLO, Position

Launch = tuple[list[str], dict[str, str]]
PATIENCE_SECONDS = 60


def _write(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n")


def _solo(position: Position, home: Path, dice: Dice) -> Launch:
    moves = [f"R{cell % 9},{cell // 9},{digit}" for cell, digit in position.entries.items()]
    moves += [f"P{cell % 9},{cell // 9},{digit}" for cell, digits in position.marks.items() for digit in digits]
    states = str(len(moves) + 1)
    fields = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("VERSION", "1"), ("GAME", "Solo")]
    fields += [("PARAMS", "3x3"), ("CPARAMS", "3x3"), ("DESC", position.solo_id.split(":")[1])]
    fields += [("NSTATES", states), ("STATEPOS", states), *(("MOVE", move) for move in moves)]
    _write(home / "game", [f"{key:8}:{len(value)}:{value}" for key, value in fields])
    return [SOLO, str(home / "game")], {"SOLO_TILESIZE": str(dice.randint(30, 70))}


def _gnome(position: Position, home: Path, dice: Dice) -> Launch:
    cells = [
        {
            "position": [cell // 9, cell % 9],
            "value": position.entries.get(cell, given),
            "fixed": given > 0,
            "earmarks": position.marks.get(cell, []),
        }
        for cell, given in enumerate(position.givens)
    ]
    game = {"difficulty_category": "EASY", "time_elapsed": 60.5, "cells": cells}
    _write(home / ".local/share/gnome-sudoku/savefile", [json.dumps(game)])
    return ["/usr/games/gnome-sudoku"], {"GTK_THEME": dice.choice(("Adwaita", "Adwaita:dark", "HighContrast"))}


def _fltk(position: Position, home: Path, dice: Dice) -> Launch:
    side = dice.randint(380, 640)
    lines = ["; FLTK preferences file format 1.0", "; vendor: fltk.org", "; application: sudoku", "", "[.]", ""]
    lines += ["x:0", "y:0", f"width:{side}", f"height:{side + 25}", "mute_sound:1"]
    for cell, given in enumerate(position.givens):
        name, shown = f"{cell // 9}.{cell % 9}", position.entries.get(cell, given)
        lines += [f"value{name}:{shown or 1}", f"state{name}:{shown}", f"readonly{name}:{int(given > 0)}"]
        lines += [f"test{slot}{name}:{digit}" for slot, digit in enumerate(position.marks.get(cell, [])[:8])]
    _write(home / ".fltk/fltk.org/sudoku.prefs", lines)
    return ["/usr/games/flsudoku"], {}


@contextmanager
def _running(command: list[str], environment: dict[str, str] | None = None) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def _settled_window(display: str) -> Image.Image:
    """What is on the black screen, once something has been for a second."""
    drawn = False
    for _ in range(PATIENCE_SECONDS):
        time.sleep(1)
        screen = ImageGrab.grab(xdisplay=display)
        window = screen.crop(screen.getbbox())
        if drawn:
            return window
        drawn = window.getcolors(50) is None
    raise TimeoutError("the program drew no window")


def screenshots(rounds: int, dice: Dice) -> Iterator[tuple[Image.Image, Position, str, list[str]]]:
    """Each picture with its position, its corners (unknown here) and its tags."""
    with _running(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1000x1000x24", "-nolisten", "tcp", "-noreset"]
    ) as server:
        assert server.stdout is not None
        display = f":{server.stdout.readline().strip()}"
        for name, prepare in [("solo", _solo), ("gnome-sudoku", _gnome), ("fltk", _fltk)] * rounds:
            position = Position.choose(dice)
            with tempfile.TemporaryDirectory() as home:
                command, settings = prepare(position, Path(home), dice)
                settings |= {
                    "HOME": home,
                    "DISPLAY": display,
                    "PATH": os.defpath,
                    "GSETTINGS_BACKEND": "memory",
                    "NO_AT_BRIDGE": "1",
                }
                with _running(command, settings):
                    picture = _settled_window(display)
            yield picture, position, "", [name]
