"""Measures a network's shipped weights, cell by cell, on what they were not trained on. Prints a Markdown table."""

from pathlib import Path

import numpy as np
from torch import nn

from crops import UNSURE, Crops, Kind, Layout, MarkCrops
from network import DIGITS, MARKS
from sources import DIGIT_MAKERS, MARK_MAKERS, MEASURED_SETS, MODELS, Sources, shipped
from weights import logits

SURE = 0.99


def _print_row(*cells: object) -> None:
    print(f"| {' | '.join(f'{cell:,}' if isinstance(cell, int | np.integer) else str(cell) for cell in cells)} |")


def _digit_row(network: nn.Sequential, name: str, crops: Crops) -> None:
    digit_logits, kind_logits, _ = logits(DIGITS, network, crops)
    confidence, digits = (part.numpy() for part in digit_logits.softmax(1).max(1))
    wrong, sure = digits != crops.digits, confidence >= SURE
    kinds = kind_logits.argmax(1).numpy()
    either = (crops.kinds == Kind.PRINTED_OR_WRITTEN) & np.isin(kinds, (Kind.PRINTED, Kind.WRITTEN))
    errors = wrong.sum(), round(float((1 - confidence).sum())), (wrong & sure).sum()
    wrong_kinds = ((kinds != crops.kinds) & ~either).sum()
    _print_row(
        name, len(crops), *(errors if UNSURE not in crops.digits else [""] * 3), wrong_kinds, f"{sure.mean():.1%}"
    )


def _marks_row(network: nn.Sequential, name: str, crops: MarkCrops) -> None:
    layouts, marks = logits(MARKS, network, crops)
    chances = (layouts.softmax(1)[:, :, None] * marks.sigmoid().view(-1, len(Layout), 9)).sum(1).numpy()
    wrong, sure = ((chances > 0.5) != crops.marks).any(1), (np.maximum(chances, 1 - chances) >= SURE).all(1)
    _print_row(name, len(crops), f"{1 - wrong.mean():.1%}", (wrong & sure).sum(), f"{sure.mean():.1%}")


def digits(sources: Sources, folder: Path) -> None:
    network = shipped(DIGITS, folder)
    print("| Set | Cells | Wrong digit | Expected | Wrong and sure | Wrong kind | Sure |\n|---|" + "--:|" * 6)
    for name in MEASURED_SETS:
        _digit_row(network, name, sources.photos(name))
    cells = sources.held_out(DIGIT_MAKERS, 20_000)
    for kind in list(Kind)[:5]:
        _digit_row(network, f"synthetic, {kind.name.lower()}", cells[(cells.kinds == kind) & (cells.digits != UNSURE)])
    _digit_row(network, "synthetic, struck out or overwritten", cells[cells.digits == UNSURE])


def marks(sources: Sources, folder: Path) -> None:
    network = shipped(MARKS, folder)
    print("| Set | Cells | Right | Wrong and sure | Sure |\n|---|" + "--:|" * 4)
    _marks_row(network, "pencil-check", sources.photo_marks("pencil-check"))
    cells = sources.held_out(MARK_MAKERS, 6_000)
    for layout in Layout:
        _marks_row(network, f"synthetic, {layout.name.lower()}", cells[cells.layouts == layout])


if __name__ == "__main__":
    parser = Sources.parser(__doc__)
    parser.add_argument("--weights", type=Path, default=MODELS, help="the folder of the weights to measure")
    options = parser.parse_args()
    {"digits": digits, "marks": marks}[options.network](Sources.of(options), options.weights)
