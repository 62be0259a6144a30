"""Trains one of the structure stage's networks. From training/: python -m variants.train layout|sums|symbols"""

import argparse
import copy
import multiprocessing
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing.pool import Pool
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import weights
from crops import Pixels
from dice import Dice
from fit import Muon

from . import examples
from .lettering import CACHE, Fonts

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES_A_TASK = 2000
# The share of examples that are turned, to learn which way is up.
TURNED = 0.15
STEPS_A_SAVE = 1000
HELD_OUT_TASKS = 2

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
    with torch.autocast(crops.device.type, torch.bfloat16):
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


def _judge_text(network: nn.Module, crops: Tensor, labels: Tensor, step: int, split: int) -> Verdict:
    """The logits are those of the two labels, parted at `split`, then four of the turn."""
    turned, quarters = int(TURNED * len(crops)), 1 + step % 3
    logits = _logits(network, torch.cat([crops[:turned].rot90(-quarters, (1, 2)), crops[turned:]]))
    turn = (torch.arange(len(crops), device=crops.device) < turned) * quarters
    loss = 0.3 * (functional.cross_entropy(logits[:, -4:], turn, reduction="none") * (labels[:, 0] > 0)).mean()
    errors = {}
    for name, head, label in zip(("first", "second"), (logits[:, :split], logits[:, split:-4]), labels.long().unbind(1)):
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


DESIGNS = {
    # The side goes 64, 31, 15, 15, 7, 7, 3, 1, 1.
    "layout": Design(
        examples.layout,
        _judge_layout,
        ((16, 4, 2, 0), (32, 3, 2, 0), (32, 3, 1, 1), (48, 3, 2, 0), (48, 3, 1, 1), (64, 3, 2, 0), (128, 3, 1, 0), (96, 1, 1, 0)),
        23,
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
        layers += [nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)]
        inputs = outputs
    return nn.Sequential(*layers, nn.Conv2d(inputs, design.outputs, 1))


def _save(network: nn.Sequential, options: argparse.Namespace) -> None:
    *hidden, last = copy.deepcopy(network).cpu().eval()
    layers = [*map(nn.utils.fuse_conv_bn_eval, hidden[::3], hidden[1::3]), last]
    (options.out / f"{options.network}.weights").write_bytes(weights.encode(layers))


@cache
def _fonts(path: Path, held_out: bool) -> Fonts:
    return Fonts.load(path, held_out)


def _make(task: tuple[examples.Batch, Path, bool]) -> tuple[Pixels, Pixels]:
    return task[0].make(_fonts(*task[1:]))


class _Store:
    """The examples drawn so far. More keep coming while the network learns."""

    def __init__(self, pool: Pool, tasks: list[tuple[examples.Batch, Path, bool]], device: str) -> None:
        self._coming = pool.imap_unordered(_make, tasks)
        self._room, self._device, self.count = len(tasks) * EXAMPLES_A_TASK, device, 0
        self._arrays: list[Tensor] = []
        self._add(next(self._coming))

    def _add(self, part: tuple[Pixels, Pixels]) -> None:
        tensors = [torch.from_numpy(array).to(self._device) for array in part]
        self._arrays = self._arrays or [tensor.new_empty(self._room, *tensor.shape[1:]) for tensor in tensors]
        for array, tensor in zip(self._arrays, tensors):
            array[self.count : self.count + EXAMPLES_A_TASK] = tensor
        self.count += EXAMPLES_A_TASK

    def sample(self, count: int) -> tuple[Tensor, Tensor]:
        with suppress(multiprocessing.TimeoutError, StopIteration):
            self._add(self._coming.next(timeout=0))
        chosen = torch.randint(self.count, (count,), device=self._device)
        return self._arrays[0][chosen].float(), self._arrays[1][chosen]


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
def _report(design: Design, network: nn.Module, parts: list[tuple[Pixels, Pixels]], device: str) -> str:
    crops, labels = (torch.from_numpy(np.concatenate(arrays)).to(device).float() for arrays in zip(*parts))
    loss, errors = design.judge(network.eval(), crops, labels, 0)
    return f"loss {loss:.3f}, " + ", ".join(f"{name} {wrong.float().mean():.2%}" for name, wrong in errors.items())


def train(design: Design, options: argparse.Namespace, pool: Pool) -> None:
    def tasks(first: int, count: int, held_out: bool) -> list[tuple[examples.Batch, Path, bool]]:
        seeds = range((options.seed << 20) + first, (options.seed << 20) + first + count)
        return [(examples.Batch(design.source, EXAMPLES_A_TASK, seed), options.fonts, held_out) for seed in seeds]

    held_out = pool.map_async(_make, tasks(0, HELD_OUT_TASKS, True))
    device = "cuda" if torch.cuda.is_available() else "cpu"
    store = _Store(pool, tasks(HELD_OUT_TASKS, options.examples // EXAMPLES_A_TASK, False), device)
    torch.manual_seed(options.seed)
    network = _network(design).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if options.start:
        _start_from(network, weights.decode(options.start.read_bytes()), store.sample(500)[0])
    hidden = [weight for weight in network.parameters() if weight.dim() == 4][1:-1]
    others = [parameter for parameter in network.parameters() if all(parameter is not weight for weight in hidden)]
    muon, adam = Muon(hidden), torch.optim.AdamW(others, betas=(0.9, 0.99), fused=True)
    clock = time.monotonic if device == "cuda" else time.process_time
    start, step = clock(), 0
    while (progress := (clock() - start) / options.seconds) < 1:
        loss, _ = design.judge(network, *store.sample(1024 if device == "cuda" else 96), step)
        network.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        rate = options.rate * min((step + 1) / 50, 1 - progress)
        muon.step(rate)
        adam.param_groups[0]["lr"] = 0.25 * rate
        adam.step()
        step += 1
        if step % STEPS_A_SAVE == 0:
            print(f"{options.network}: step {step}, {store.count} examples, loss {loss.item():.3f}", flush=True)
            _save(network, options)
    _save(network, options)
    figures = _report(design, network, held_out.get(), device)
    print(f"{options.network}: {step} steps, {store.count} examples; in other fonts: {figures}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=DESIGNS)
    parser.add_argument("--examples", type=int, default=2_000_000, help="the most to draw; each takes up to 4 kB")
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="a network to start from")
    parser.add_argument("--rate", type=float, default=0.008, help="the peak learning rate")
    parser.add_argument("--seconds", type=float, default=14_400, help="how long to learn: of CPU time, or on a GPU of real time")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes that draw")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fonts", type=Path, default=CACHE, help="rendered fonts' cache")
    parser.add_argument("--out", type=Path, default=ROOT / "src/vision/structure")
    options = parser.parse_args()
    _fonts(options.fonts, False)
    cv2.setNumThreads(0)
    with Pool(options.jobs) as pool:
        train(DESIGNS[options.network], options, pool)


if __name__ == "__main__":
    main()
