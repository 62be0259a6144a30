"""Trains one of the structure stage's networks. From training/: python -m variants.train layout|sums|symbols"""

import argparse
import copy
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing.pool import Pool
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import weights
from crops import Pixels
from dice import Dice
from fit import add_options, fit
from mixing import jostled
from supply import LOT, Supply, drawers

from . import examples
from .lettering import CACHE, DATA, Fonts

MODELS = Path(__file__).resolve().parents[2] / "src/vision/structure"
# The share of examples that are turned, to learn which way is up.
TURNED = 0.15
HELD_OUT_LOTS = 20

# The loss, and which answers are wrong under each heading.
Verdict = tuple[Tensor, dict[str, Tensor]]
Judge = Callable[[nn.Module, Tensor, Tensor, int], Verdict]


def normalise(crops: Tensor) -> Tensor:
    """Takes light and theme out, exactly as `src/vision/structure/networks.rs` does."""
    mean = crops.mean((1, 2), keepdim=True)
    offsets = crops - mean
    contrast = offsets.square().mean((1, 2), keepdim=True).sqrt() + 0.01 * mean + 1
    # Ink is the rarer tone, so it skews the crop its own way.
    scaled = offsets / contrast * torch.where(offsets.pow(3).sum((1, 2), keepdim=True) > 0, 1.0, -1.0)
    return (scaled / (1 + scaled.abs() / 4))[:, None].contiguous(memory_format=torch.channels_last)


def _logits(network: nn.Module, crops: Tensor) -> Tensor:
    inputs = normalise(crops)
    with torch.autocast(crops.device.type, torch.bfloat16, enabled=network.training):
        logits: Tensor = network(inputs)
    return logits.flatten(1).float()


def _judge_layout(network: nn.Module, crops: Tensor, labels: Tensor, step: int) -> Verdict:
    fours = labels[:, :20].unflatten(1, (5, 4)).roll(step % 4, 2).flatten(1)
    labels = torch.cat([fours, labels[:, 20:]], 1)
    logits = _logits(network, crops.rot90(-(step % 4), (1, 2)))
    on_board = labels[:, 22:]
    losses = functional.binary_cross_entropy_with_logits(logits, labels.clamp(0, 1), reduction="none")
    shifts = functional.smooth_l1_loss(logits[:, 16:20], labels[:, 16:20], beta=0.3, reduction="none")
    loss = (torch.cat([losses[:, :16], 0.3 * shifts, losses[:, 20:22]], 1) * on_board).sum(1) + losses[:, 22]
    wrong = (logits > 0) != (labels > 0.5)
    parts = {"bold": (0, 4), "wall": (4, 8), "sum": (8, 12), "diagonal": (12, 16), "caged": (20, 21), "sign": (21, 22)}
    errors = {name: wrong[:, start:end] * on_board for name, (start, end) in parts.items()}
    return loss.mean() / 4, errors | {"board": wrong[:, 22], "shift": shifts * on_board}


def _judge_text(network: nn.Module, crops: Tensor, labels: Tensor, _step: int, split: int) -> Verdict:
    """The logits are those of the two labels, parted at `split`, then four of the turn."""
    # Every batch has every turn, or its normalisation would give the turn away.
    each = int(TURNED * len(crops) / 3)
    turned, parts = 3 * each, crops.split([each, each, each, len(crops) - 3 * each])
    logits = _logits(network, torch.cat([part.rot90(-1 - index, (1, 2)) for index, part in enumerate(parts)]))
    turn = (1 + torch.arange(len(crops), device=crops.device) // each).clamp(max=4) % 4
    loss = 0.3 * (functional.cross_entropy(logits[:, -4:], turn, reduction="none") * (labels[:, 0] > 0)).mean()
    errors = {}
    for name, head, label in zip(
        ("first", "second"), (logits[:, :split], logits[:, split:-4]), labels.long().unbind(1)
    ):
        loss = loss + functional.cross_entropy(head[turned:], label[turned:], label_smoothing=0.001)
        errors[name] = head.argmax(1)[turned:] != label[turned:]
    return loss, errors


@dataclass(frozen=True)
class Design:
    source: Callable[[Fonts, Dice], examples.Examples]
    judge: Judge
    # Output channels, kernel side, stride and padding.
    layers: tuple[tuple[int, int, int, int], ...]
    outputs: int
    # Whether it reads text, which may be moved and bent without changing its labels.
    reads: bool = True


DESIGNS = {
    # The side goes 64, 31, 15, 15, 7, 7, 3, 1, 1.
    "layout": Design(
        examples.layout,
        _judge_layout,
        (
            (16, 4, 2, 0),
            (32, 3, 2, 0),
            (32, 3, 1, 1),
            (48, 3, 2, 0),
            (48, 3, 1, 1),
            (64, 3, 2, 0),
            (128, 3, 1, 0),
            (96, 1, 1, 0),
        ),
        23,
        reads=False,
    ),
    # 48, 23, 11, 11, 5, 5, 2, 1.
    "sums": Design(
        examples.sums,
        partial(_judge_text, split=10),
        ((32, 4, 2, 0), (48, 3, 2, 0), (48, 3, 1, 1), (64, 3, 2, 0), (64, 3, 1, 1), (96, 3, 2, 0), (160, 2, 1, 0)),
        10 + 12 + 4,
    ),
    # 40, 19, 9, 9, 4, 4, 1.
    "symbols": Design(
        examples.symbols,
        partial(_judge_text, split=len(examples.SYMBOLS)),
        ((32, 4, 2, 0), (48, 3, 2, 0), (48, 3, 1, 1), (64, 3, 2, 0), (64, 3, 1, 1), (128, 4, 1, 0)),
        len(examples.SYMBOLS) + 8,
    ),
}


def _network(design: Design) -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for outputs, kernel, stride, padding in design.layers:
        layers += [
            nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(True),
        ]
        inputs = outputs
    return nn.Sequential(*layers, nn.Conv2d(inputs, design.outputs, 1))


def _encoded(network: nn.Sequential) -> bytes:
    *hidden, last = copy.deepcopy(network).cpu().eval()
    return weights.encode([*map(nn.utils.fuse_conv_bn_eval, hidden[::3], hidden[1::3]), last])


@cache
def _fonts(path: Path, data: Path, held_out: bool) -> Fonts:
    return Fonts.load(path, data, held_out)


def _draw(options: argparse.Namespace, held_out: bool, lot: int) -> tuple[Pixels, Pixels]:
    batch = examples.Batch(DESIGNS[options.network].source, LOT, (2 * options.seed + held_out) << 20 | lot)
    return batch.make(_fonts(options.fonts, options.data, held_out))


@torch.no_grad()
def _start_from(network: nn.Sequential, trained: nn.Sequential, crops: Tensor) -> None:
    """Takes over a trained network's layers, for as long as they have the same shape."""
    inputs = normalise(crops.float())
    for index, theirs in enumerate(trained.to(crops.device)[::2]):
        ours = network[3 * index]
        if ours.weight.shape != theirs.weight.shape:
            break
        ours.weight.copy_(theirs.weight)
        inputs = theirs(inputs)
        if ours.bias is None:
            # The normalisation that follows must at first undo itself.
            network[3 * index + 1].weight.copy_(inputs.std((0, 2, 3)))
            network[3 * index + 1].bias.copy_(inputs.mean((0, 2, 3)))
        else:
            ours.bias.copy_(theirs.bias)
        inputs = inputs.relu()


@torch.no_grad()
def _report(design: Design, encoded: bytes, lots: list[tuple[Pixels, Pixels]]) -> str:
    """The figures of the network exactly as shipped."""
    network = weights.decode(encoded).eval()
    verdicts = [
        design.judge(network, torch.from_numpy(crops).float(), torch.from_numpy(labels), 0) for crops, labels in lots
    ]
    shares = {name: torch.cat([errors[name] for _, errors in verdicts]).float().mean() for name in verdicts[0][1]}
    loss = np.mean([loss.item() for loss, _ in verdicts])
    return f"loss {loss:.3f}, " + ", ".join(f"{name} {share:.2%}" for name, share in shares.items())


def trained(design: Design, options: argparse.Namespace, pool: Pool) -> bytes:
    supply = Supply(pool, partial(_draw, options, False), range(options.examples // LOT))
    torch.manual_seed(options.seed)
    network = _network(design).to(supply.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if not options.afresh:
        shipped = weights.decode((MODELS / f"{options.network}.weights").read_bytes())
        _start_from(network, shipped, supply.sample(LOT)[0])

    def loss_at(step: int) -> Tensor:
        crops, labels = supply.sample(options.batch)
        if design.reads:
            crops[::2] = jostled(crops[::2], strength=0.25, bend=0.025)
        return design.judge(network, crops.float(), labels, step)[0]

    fit(network, [weight for weight in network.parameters() if weight.dim() == 4][1:-1], loss_at, options)
    print(f"{options.network}: {supply.count} examples were drawn", flush=True)
    return _encoded(network)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("network", choices=DESIGNS)
    add_options(parser, MODELS)
    parser.add_argument("--measure", action="store_true", help="only measures the weights that are in --out")
    parser.add_argument("--seed", type=int, default=1, help="of the drawings")
    parser.add_argument("--fonts", type=Path, default=CACHE, help="rendered fonts' cache")
    parser.add_argument("--data", type=Path, default=DATA, help="has strokes/")
    options = parser.parse_args()
    design, path = DESIGNS[options.network], options.out / f"{options.network}.weights"
    _fonts(options.fonts, options.data, False)
    with drawers(options.jobs) as pool:
        held_out = pool.map_async(partial(_draw, options, True), range(HELD_OUT_LOTS))
        if not options.measure:
            path.write_bytes(trained(design, options, pool))
        lots = held_out.get()
    print(f"{options.network}, in other fonts and hands: {_report(design, path.read_bytes(), lots)}")


if __name__ == "__main__":
    main()
