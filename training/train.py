"""Rebuilds a network's weights, and the examples that the Rust code is tested against. Uses a GPU if there is one."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import losses
import weights
from crops import UNSURE, Examples
from fit import add_options, fit
from mixing import mixed
from network import DIGITS, MARKS, Design, Network
from sources import DIGIT_MAKERS, MARK_MAKERS, MODELS, TRAINING_SETS, Sources, shipped
from supply import Supply

SCREENSHOT_SHARE = 0.012
PENCIL_SHARE = 0.01
VALIDATION_CELLS = 9_000


def trained(
    design: Design,
    loss: Callable[..., Tensor],
    supply: Supply,
    real: Sequence[tuple[Examples, float]],
    options: argparse.Namespace,
) -> list[nn.Conv2d]:
    torch.manual_seed(options.seed)
    network = Network(design).to(supply.device)
    batches = mixed(supply, real, options.batch)
    if not options.afresh:
        network.start_from(shipped(design), torch.cat([next(batches)[0] for _ in range(4)]))
    fit(network, network.hidden_weights(), lambda _: loss(network, *next(batches)), options)
    print(f"{design.name}: {supply.count} cells were drawn", flush=True)
    return network.convolutions()


@torch.no_grad()
def calibrate(
    design: Design, layers: list[nn.Conv2d], validation: Examples, by_head: dict[int, Callable[[Tensor], Tensor]]
) -> None:
    """Scales some heads' logits so that they best predict cells never trained on."""
    maps, last = weights.maps(weights.decode(weights.encode(layers)), validation), layers[-1]
    assert last.bias is not None
    for head, loss in by_head.items():
        scales = np.linspace(0.5, 1.2, 36).tolist()
        lowest, best = min((loss(design.pooled(maps * scale)[head]).mean().item(), scale) for scale in scales)
        print(f"head {head}: logits scaled by {best:.2f}, for a loss of {lowest:.4f}")
        last.weight.split(design.heads)[head].mul_(best)
        last.bias.split(design.heads)[head].mul_(best)


def export(
    design: Design, layers: list[nn.Conv2d], examples: Examples, answer: Callable[..., list[Tensor]], out: Path
) -> None:
    encoded, path = weights.encode(layers), out / f"{design.name}.weights"
    path.write_bytes(encoded)
    answers = torch.cat(answer(*weights.logits(design, weights.decode(encoded), examples)), 1)
    path.with_suffix(".examples").write_bytes(weights.examples(examples, answers))
    print(f"wrote {path}")


def digits(sources: Sources, options: argparse.Namespace) -> None:
    real = [(sources.photos(name), share) for name, share in TRAINING_SETS.items()]
    real.append((sources.screenshots(sources.seed), SCREENSHOT_SHARE))
    validation = sources.held_out(DIGIT_MAKERS, min(VALIDATION_CELLS, options.examples))
    with sources.supply(DIGIT_MAKERS, options.examples, options.jobs) as supply:
        layers = trained(DIGITS, losses.of_digit_network, supply, real, options)
    of_digits = partial(losses.of_digits, digits=torch.from_numpy(validation.digits))
    of_kinds = partial(losses.of_kinds, kinds=torch.from_numpy(validation.kinds))
    calibrate(DIGITS, layers, validation, {0: of_digits, 1: of_kinds})
    # One cell from each of many sheets, as those of one sheet look alike.
    examples = validation[validation.digits != UNSURE][::17][:48]
    export(DIGITS, layers, examples, lambda *heads: [head.softmax(1) for head in heads], options.out)


def marks(sources: Sources, options: argparse.Namespace) -> None:
    real = [
        (sources.screenshot_marks(sources.seed), SCREENSHOT_SHARE),
        (sources.photo_marks("pencil-train"), PENCIL_SHARE),
    ]
    validation = sources.held_out(MARK_MAKERS, min(VALIDATION_CELLS // 3, options.examples))
    with sources.supply(MARK_MAKERS, options.examples, options.jobs) as supply:
        layers = trained(MARKS, losses.of_marks_network, supply, real, options)
    labels = {"marks": torch.from_numpy(validation.marks), "layouts": torch.from_numpy(validation.layouts)}
    calibrate(MARKS, layers, validation, {1: partial(losses.of_marks, **labels)})
    export(
        MARKS, layers, validation[::17][:12], lambda layout, marks: [layout.softmax(1), marks.sigmoid()], options.out
    )


def main() -> None:
    parser = Sources.parser(__doc__)
    add_options(parser, MODELS)
    options = parser.parse_args()
    {"digits": digits, "marks": marks}[options.network](Sources.of(options), options)


if __name__ == "__main__":
    main()
