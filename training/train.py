"""Rebuilds a network's weights, and the examples that the Rust code is tested against. Uses a GPU if there is one."""

import argparse
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn

import losses
import weights
from crops import UNSURE, Examples
from fit import fit
from mixing import Budget, mixed
from network import DIGITS, MARKS, Design, Network
from sources import DIGIT_MAKERS, MARK_MAKERS, MODELS, TRAINING_SETS, Sources, shipped

SCREENSHOT_SHARE = 0.012
PENCIL_SHARE = 0.01
RATE_AFRESH = 0.008
VALIDATION_CELLS = 9_000
BUDGETS = {"digits": Budget(200_000, 5000, 192, 0.002), "marks": Budget(130_000, 7500, 64, 0.006)}


def trained(
    design: Design,
    loss: Callable[..., Tensor],
    lots: Iterator[Examples],
    real: Sequence[tuple[Examples, float]],
    budget: Budget,
    options: argparse.Namespace,
) -> list[nn.Conv2d]:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.backends.cudnn.benchmark = True
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    network = Network(design).to(device)
    batches = mixed(lots, real, budget, device)
    if options.afresh:
        budget = budget._replace(peak_rate=RATE_AFRESH)
    else:
        network.start_from(shipped(DIGITS), torch.cat([next(batches)[0] for _ in range(8)]))
    fit(network, loss, batches, budget, options.minutes)
    return network.convolutions()


@torch.no_grad()
def calibrate(
    design: Design, layers: list[nn.Conv2d], validation: Examples, by_head: dict[int, Callable[[Tensor], Tensor]]
) -> None:
    """Scales some heads' logits so that they best predict cells never trained on."""
    maps, last = weights.maps(weights.decode(weights.encode(layers)), validation), layers[-1]
    assert last.bias is not None
    for head, loss in by_head.items():
        scales = np.linspace(0.6, 1.2, 31).tolist()
        lowest, best = min((loss(design.pooled(maps * scale)[head]).mean().item(), scale) for scale in scales)
        print(f"head {head}: logits scaled by {best:.2f}, for a loss of {lowest:.4f}")
        last.weight.split(design.heads)[head].mul_(best)
        last.bias.split(design.heads)[head].mul_(best)


def export(design: Design, layers: list[nn.Conv2d], examples: Examples, answer: Callable[..., list[Tensor]]) -> None:
    encoded, path = weights.encode(layers), MODELS / f"{design.name}.weights"
    path.write_bytes(encoded)
    answers = torch.cat(answer(*weights.logits(design, weights.decode(encoded), examples)), 1)
    path.with_suffix(".examples").write_bytes(weights.examples(examples, answers))
    print(f"wrote {path}")


def digits(sources: Sources, budget: Budget, options: argparse.Namespace) -> None:
    real = [(sources.photos(name), share) for name, share in TRAINING_SETS.items()]
    real.append((sources.screenshots(sources.seed), SCREENSHOT_SHARE))
    validation = sources.held_out(DIGIT_MAKERS, min(VALIDATION_CELLS, budget.cells))
    layers = trained(DIGITS, losses.of_digit_network, sources.lots(DIGIT_MAKERS, budget.cells), real, budget, options)
    of_digits = partial(losses.of_digits, digits=torch.from_numpy(validation.digits))
    of_kinds = partial(losses.of_kinds, kinds=torch.from_numpy(validation.kinds))
    calibrate(DIGITS, layers, validation, {0: of_digits, 1: of_kinds})
    # One cell from each of many sheets, as those of one sheet look alike.
    examples = validation[validation.digits != UNSURE][::17][:48]
    export(DIGITS, layers, examples, lambda *heads: [head.softmax(1) for head in heads])


def marks(sources: Sources, budget: Budget, options: argparse.Namespace) -> None:
    real = [
        (sources.screenshot_marks(sources.seed), SCREENSHOT_SHARE),
        (sources.photo_marks("pencil-train"), PENCIL_SHARE),
    ]
    validation = sources.held_out(MARK_MAKERS, min(VALIDATION_CELLS // 3, budget.cells))
    layers = trained(MARKS, losses.of_marks_network, sources.lots(MARK_MAKERS, budget.cells), real, budget, options)
    labels = {"marks": torch.from_numpy(validation.marks), "layouts": torch.from_numpy(validation.layouts)}
    calibrate(MARKS, layers, validation, {1: partial(losses.of_marks, **labels)})
    export(MARKS, layers, validation[::17][:12], lambda layout, marks: [layout.softmax(1), marks.sigmoid()])


def main() -> None:
    parser = Sources.parser(__doc__)
    parser.add_argument("--effort", type=float, default=1, help="multiplies the usual cells and training")
    parser.add_argument("--minutes", type=float, default=math.inf, help="hurries the training to end within this time")
    parser.add_argument("--afresh", action="store_true", help="starts from nothing, not from the digit network")
    options = parser.parse_args()
    # More effort is spread over both more steps and larger batches.
    usual, root = BUDGETS[options.network], options.effort**0.5
    cells, steps, batch = map(math.ceil, (usual.cells * options.effort, usual.steps * root, usual.batch * root))
    budget = Budget(cells, steps, batch, usual.peak_rate)
    {"digits": digits, "marks": marks}[options.network](Sources.of(options), budget, options)


if __name__ == "__main__":
    main()
