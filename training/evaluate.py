"""Measures the shipped weights, cell by cell, on what they were not trained on. Prints a Markdown table."""

import numpy as np
import torch
from torch import nn

import weights
from crops import Crops, Kind
from sources import MEASURED_SETS, WEIGHTS, Sources

SURE = 0.99


def _row(name: str, network: nn.Sequential, crops: Crops) -> str:
    digit_logits, kind_logits, _ = weights.logits(network, torch.from_numpy(crops.pixels))
    confidence, digits = (part.numpy() for part in digit_logits.softmax(1).max(1))
    wrong, sure = digits != crops.digits, confidence >= SURE
    kinds = kind_logits.argmax(1).numpy()
    either = (crops.kinds == Kind.PRINTED_OR_WRITTEN) & np.isin(kinds, (Kind.PRINTED, Kind.WRITTEN))
    counts = (
        len(crops),
        wrong.sum(),
        round(float((1 - confidence).sum())),
        (wrong & sure).sum(),
        ((kinds != crops.kinds) & ~either).sum(),
    )
    return f"| {name} | {' | '.join(f'{count:,}' for count in counts)} | {sure.mean():.1%} |"


def main() -> None:
    sources = Sources.from_command_line(__doc__)
    network = weights.decode(WEIGHTS.read_bytes())
    sets = {name: sources.photos(name, network) for name in MEASURED_SETS}
    sets["screenshots"] = sources.screenshots(sources.seed + 1, network)
    validation = sources.validation()
    sets |= {f"synthetic, {kind.name.lower()}": validation[validation.kinds == kind] for kind in list(Kind)[:5]}
    print("| Set | Cells | Wrong digit | Expected | Wrong and sure | Wrong kind | Sure |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, crops in sets.items():
        print(_row(name, network, crops))


if __name__ == "__main__":
    main()
