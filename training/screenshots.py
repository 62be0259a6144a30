"""Makes a labelled folder of screenshots, laid out like the sets of photos."""

import argparse
import csv
from itertools import chain
from pathlib import Path

import desktop_boards
import web_boards
from dice import Dice


def make(folder: Path, seed: int, pages: int = 8, rounds: int = 8) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    dice = Dice(seed)
    rows = [("picture", "digits", "givens", "marks", "corners", "labelled_by", "tags", "source")]
    shots = chain(web_boards.screenshots(pages, dice), desktop_boards.screenshots(rounds, dice))
    for number, (picture, position, corners, tags) in enumerate(shots, start=1):
        name = f"{number:03}-{tags[0]}.png"
        picture.save(folder / name, compress_level=1)
        rows.append((name, *position.labels(), corners, "construction", ",".join(["screenshot", *tags]), ""))
    with (folder / "labels.tsv").open("w", newline="") as table:
        csv.writer(table, delimiter="\t", lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=2, help="the model learns from seed 1 (default: 2)")
    arguments = parser.parse_args()
    make(arguments.folder, arguments.seed)
