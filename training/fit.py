"""The training loop."""

import argparse
import os
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

WARM_UP_STEPS = 100
STEPS_A_REPORT = 2000


def add_options(parser: argparse.ArgumentParser, out: Path) -> None:
    parser.add_argument("--seconds", type=float, default=14_400, help="how long to learn")
    parser.add_argument("--examples", type=int, default=2_000_000, help="the most to draw; each takes 2 to 7 kB")
    parser.add_argument("--rate", type=float, default=0.004, help="the peak learning rate")
    parser.add_argument("--batch", type=int, default=1024 if torch.cuda.is_available() else 128, help="examples a step")
    parser.add_argument("--jobs", type=int, default=max((os.cpu_count() or 1) - 1, 1), help="processes that draw")
    parser.add_argument("--afresh", action="store_true", help="starts from nothing, not from the shipped weights")
    parser.add_argument("--out", type=Path, default=out, help="the folder to write to")


class Muon:
    """Momentum whose steps are made nearly orthogonal, which teaches a small network in far fewer of them."""

    def __init__(self, weights: list[Tensor]) -> None:
        self.weights = weights
        self.momenta = [torch.zeros_like(weight) for weight in weights]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, momentum in zip(self.weights, self.momenta):
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 0.1)
            step = weight.grad.lerp(momentum, 0.9).flatten(1)
            step = (step / (step.norm() + 1e-12)).bfloat16()
            for _ in range(4):
                gram = step @ step.T
                step = torch.addmm(step, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), step, beta=3.4445)
            # Batch normalisation follows, so only the weights' direction counts: at a fixed length,
            # the rate is the angle turned.
            weight.mul_(len(weight) ** 0.5 / weight.norm()).sub_(step.view(weight.shape), alpha=rate)


def fit(
    network: nn.Module, hidden: list[Tensor], loss_at: Callable[[int], Tensor], options: argparse.Namespace
) -> None:
    """Trains at a rate that rises quickly, then falls evenly to nothing as the time runs out.

    Batch normalisation follows each of the `hidden` weights. `loss_at` gives each step's loss, on a new batch.
    """
    torch.backends.cudnn.benchmark = True
    torch.set_flush_denormal(True)
    network.train()
    others = [parameter for parameter in network.parameters() if all(parameter is not weight for weight in hidden)]
    muon, adam = Muon(hidden), torch.optim.AdamW(others, betas=(0.9, 0.99))
    start, step, losses = time.monotonic(), 0, []
    while (seconds := time.monotonic() - start) < options.seconds:
        step += 1
        loss = loss_at(step)
        network.zero_grad()
        loss.backward()
        rate = options.rate * min(step / WARM_UP_STEPS, 1 - seconds / options.seconds)
        muon.step(rate)
        adam.param_groups[0]["lr"] = 0.25 * rate
        adam.step()
        losses.append(loss.detach())
        if step % STEPS_A_REPORT == 0:
            print(f"{options.network}, step {step}: loss {torch.stack(losses).mean():.4f}, {seconds:.0f} s", flush=True)
            losses.clear()
    print(f"{options.network}: {step} steps of {options.batch}", flush=True)
    network.eval()
