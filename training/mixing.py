"""Batches that mix small sets, such as the crops of real pictures, in with the many synthetic cells."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from crops import Crops, Examples, Kind
from supply import Supply

BLANK_WEIGHT = 0.25
# The deviation of each term of the affine map, in which a crop is two units wide.
MOTION = ((0.06, 0.05, 0.05), (0.03, 0.05, 0.05))
# One real crop in this many is shown as it is.
PLAIN = 8
# Half the synthetic cells are varied too, by this share of what real ones are: many are barely legible already.
GENTLY = 0.4
# The most by which a crop's outlines are bent, as a deviation in the same units, and the bends along a side.
BEND = 0.035
KNOTS = 6


@cache
def _deviations(device: torch.device) -> Tensor:
    return torch.tensor(MOTION, device=device)


@cache
def _spread(side: int, device: torch.device) -> Tensor:
    """The matrix that takes values at the knots smoothly to every pixel of a side."""
    return functional.interpolate(torch.eye(KNOTS, device=device)[None, None], (side, KNOTS), mode="bicubic")[0, 0]


def jostled(pixels: Tensor, strength: float, bend: float = BEND) -> Tensor:
    """The crops moved, stretched, bent and relit a little, so that none is seen twice alike."""
    size, device = len(pixels), pixels.device
    motion = _deviations(device) * torch.randn(size, 2, 3, device=device).clamp(-2, 2) * strength
    motion += torch.eye(2, 3, device=device)
    tones = pixels[:, None] / 255
    grid = functional.affine_grid(motion, list(tones.shape), align_corners=False)
    bends = bend * torch.rand(size, 1, 1, 1, device=device) * torch.randn(size, 2, KNOTS, KNOTS, device=device)
    spread = _spread(pixels.shape[1], device)
    grid += (spread @ bends @ spread.T).permute(0, 2, 3, 1)
    tones = functional.grid_sample(tones, grid, padding_mode="border", align_corners=False)[:, 0]
    tones = tones.clamp(min=0).pow(torch.exp(0.25 * torch.randn(size, 1, 1, device=device)))
    noise = 2.5 * strength * torch.rand(size, 1, 1, device=device) * torch.randn_like(tones)
    return (255 * tones + noise).round().clamp(0, 255).byte()


def _weights(examples: Examples, share: float) -> Tensor:
    weights = np.ones(len(examples))
    if isinstance(examples, Crops):
        weights[examples.kinds == Kind.BLANK] = BLANK_WEIGHT
    return torch.from_numpy(share * weights / weights.sum())


def mixed(supply: Supply, real: Sequence[tuple[Examples, float]], size: int) -> Iterator[list[Tensor]]:
    """Batches without end, a tensor a column. Each real set has on average the share given with it."""
    pool, device = type(real[0][0]).join([examples for examples, _ in real]), supply.device
    found = [torch.from_numpy(column).to(device) for column in pool.columns().values()]
    bounds = torch.cat([_weights(examples, share) for examples, share in real]).cumsum(0)
    places = max(round(size * float(bounds[-1])), 2)
    bounds = (bounds / bounds[-1])[:-1].float().to(device)
    first_real = size - places
    while True:
        some_found = torch.bucketize(torch.rand(places, device=device), bounds)
        batch = [torch.cat([made, column[some_found]]) for made, column in zip(supply.sample(first_real), found)]
        for varied, strength in (slice(first_real // 2), GENTLY), (slice(first_real + places // PLAIN, None), 1):
            batch[0][varied] = jostled(batch[0][varied], strength)
        yield batch
