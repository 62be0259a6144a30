"""Batches that mix small sets, such as the crops of real pictures, in with the many synthetic cells."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from crops import Crops, Examples, Kind
from sources import LOT

BLANK_WEIGHT = 0.25
# The deviation of each term of the affine map, in which a crop is two units wide.
MOTION = ((0.06, 0.05, 0.05), (0.03, 0.05, 0.05))
# One real crop in this many is shown as it is.
PLAIN = 8
# Half the synthetic cells are varied too, by this share of what real ones are: many are barely legible already.
GENTLY = 0.4
# The share of the training after which all the synthetic cells have joined.
ALL_DRAWN = 0.4


class Budget(NamedTuple):
    cells: int
    steps: int
    batch: int
    peak_rate: float


def _jostled(pixels: Tensor, deviations: Tensor, strength: float) -> Tensor:
    """The crops moved, stretched and relit a little, so that none is seen twice alike."""
    size, device = len(pixels), pixels.device
    motion = (
        torch.eye(2, 3, device=device) + deviations * torch.randn(size, 2, 3, device=device).clamp(-2, 2) * strength
    )
    tones = pixels[:, None] / 255
    grid = functional.affine_grid(motion, list(tones.shape), align_corners=False)
    tones = functional.grid_sample(tones, grid, padding_mode="border", align_corners=False)[:, 0]
    tones = tones.clamp(min=0).pow(torch.exp(0.25 * torch.randn(size, 1, 1, device=device)))
    noise = 2.5 * strength * torch.rand(size, 1, 1, device=device) * torch.randn_like(tones)
    return (255 * tones + noise).round().clamp(0, 255).byte()


def _weights(examples: Examples, share: float) -> Tensor:
    weights = np.ones(len(examples))
    if isinstance(examples, Crops):
        weights[examples.kinds == Kind.BLANK] = BLANK_WEIGHT
    return torch.from_numpy(share * weights / weights.sum())


def mixed(
    lots: Iterator[Examples], real: Sequence[tuple[Examples, float]], budget: Budget, device: torch.device
) -> Iterator[list[Tensor]]:
    """Batches without end, a tensor a column. Each real set has on average the share given with it.

    Synthetic cells join at an even pace, so that training need not wait until all are drawn.
    """
    pool = type(real[0][0]).join([examples for examples, _ in real])
    found = [torch.from_numpy(column).to(device) for column in pool.columns().values()]
    made, drawn = [column.new_empty((budget.cells + LOT, *column.shape[1:])) for column in found], 0
    bounds = torch.cat([_weights(examples, share) for examples, share in real]).cumsum(0)
    places = max(round(budget.batch * float(bounds[-1])), 2)
    bounds, deviations = (bounds / bounds[-1])[:-1].float().to(device), torch.tensor(MOTION, device=device)
    first_real = budget.batch - places
    for step in count(1):
        while drawn < budget.cells * step / (ALL_DRAWN * budget.steps) and (lot := next(lots, None)):
            for ours, column in zip(made, lot.columns().values()):
                ours[drawn : drawn + len(lot)] = torch.from_numpy(column)
            drawn += len(lot)
        some_made = torch.randint(drawn, (first_real,), device=device)
        some_found = torch.bucketize(torch.rand(places, device=device), bounds)
        batch = [torch.cat([ours[some_made], theirs[some_found]]) for ours, theirs in zip(made, found)]
        for varied, strength in (slice(first_real // 2), GENTLY), (slice(first_real + places // PLAIN, None), 1):
            batch[0][varied] = _jostled(batch[0][varied], deviations, strength)
        yield batch
