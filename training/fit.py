"""The training loop."""

import time
from collections.abc import Callable, Iterator

import torch
from torch import Tensor

from mixing import Budget
from network import Network

WARM_UP_STEPS = 100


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
    network: Network, loss_of: Callable[..., Tensor], batches: Iterator[list[Tensor]], budget: Budget, minutes: float
) -> None:
    """Trains at a rate that rises quickly, then falls evenly to nothing as the steps or the minutes run out."""
    network.train()
    hidden = network.hidden_weights()
    others = [parameter for parameter in network.parameters() if all(parameter is not weight for weight in hidden)]
    muon, adam = Muon(hidden), torch.optim.AdamW(others, betas=(0.9, 0.99))
    start, losses = time.monotonic(), []
    for step, batch in enumerate(batches, start=1):
        seconds = time.monotonic() - start
        done = max(step / budget.steps, seconds / (60 * minutes))
        loss = loss_of(network, *batch)
        network.zero_grad()
        loss.backward()
        rate = budget.peak_rate * max(min(step / WARM_UP_STEPS, 1.003 - done), 0)
        muon.step(rate)
        adam.param_groups[0]["lr"] = 0.25 * rate
        adam.step()
        losses.append(loss.detach())
        if step % 250 == 0 or done >= 1:
            print(
                f"{network.design.name}, step {step}: loss {torch.stack(losses).mean():.4f}, {seconds:.0f} s",
                flush=True,
            )
            losses.clear()
        if done >= 1:
            break
    network.eval()
