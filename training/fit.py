"""The training loop."""

import time
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from crops import Crops, Kind
from network import Network

# How often a crop is shown upright, and after one, two and three clockwise quarter turns.
TURN_SHARES = torch.tensor([0.865, 0.045, 0.045, 0.045])
SMOOTHING = 0.001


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
            step /= step.norm() + 1e-12
            for _ in range(4):
                gram = step @ step.T
                step = torch.addmm(step, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), step, beta=3.4445)
            # Batch normalisation follows, so only the weights' direction counts: at a fixed length,
            # the rate is the angle turned.
            weight.mul_(len(weight) ** 0.5 / weight.norm()).sub_(step.view(weight.shape), alpha=rate)


def shuffled(crops: Crops, size: int, seed: int) -> Iterator[Crops]:
    """Batches without end."""
    random = np.random.default_rng(seed)
    while True:
        order = random.permutation(len(crops))
        for start in range(0, len(order) - size + 1, size):
            yield crops[order[start : start + size]]


def turned(pixels: Tensor, turns: Tensor) -> Tensor:
    pixels = pixels.clone()
    for turn in (1, 2, 3):
        pixels[turns == turn] = pixels[turns == turn].rot90(-turn, (1, 2))
    return pixels


def _loss(network: Network, pixels: Tensor, digits: Tensor, kinds: Tensor) -> Tensor:
    turns = torch.multinomial(TURN_SHARES, len(pixels), replacement=True)
    digit_logits, kind_logits, turn_logits = network(turned(pixels, turns))
    digit_loss = functional.cross_entropy(digit_logits, digits, reduction="none", label_smoothing=SMOOTHING) * (
        turns == 0
    )
    kind_logs = kind_logits.log_softmax(1)
    either = kind_logs[:, [Kind.PRINTED, Kind.WRITTEN]].logsumexp(1, keepdim=True)
    kind_loss = functional.nll_loss(torch.cat([kind_logs, either], 1), kinds) - SMOOTHING * kind_logs.mean()
    # With the shares added here, the network's own output is as if all four turns were as likely.
    turn_targets = torch.where((digits > 0)[:, None], functional.one_hot(turns, 4), TURN_SHARES)
    turn_loss = functional.cross_entropy(turn_logits + TURN_SHARES.log(), turn_targets)
    return digit_loss.mean() + 0.5 * kind_loss + 0.4 * turn_loss


def fit(network: Network, batches: Iterator[Crops], steps: int, peak_rate: float, horizon: int) -> None:
    """Trains at a rate that rises quickly to its peak, then falls evenly, to reach nothing at step `horizon`."""
    network.train()
    hidden = [weight for weight in network.parameters() if weight.dim() == 4][1:-1]
    others = [parameter for parameter in network.parameters() if all(parameter is not weight for weight in hidden)]
    muon, adam = Muon(hidden), torch.optim.AdamW(others, betas=(0.9, 0.99), fused=True)
    losses = []
    for step, batch in zip(range(1, steps + 1), batches):
        loss = _loss(
            network,
            torch.from_numpy(batch.pixels),
            torch.from_numpy(batch.digits).long(),
            torch.from_numpy(batch.kinds).long(),
        )
        network.zero_grad()
        loss.backward()
        rate = peak_rate * min(step / 60, 1.005 - step / horizon)
        muon.step(rate)
        adam.param_groups[0]["lr"] = 0.25 * rate
        adam.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(
                f"step {step} of {steps}: loss {np.mean(losses[-500:]):.4f}, {time.process_time():.0f} s of CPU",
                flush=True,
            )
    network.eval()
