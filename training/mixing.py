"""Batches that mix small sets, such as the crops of real pictures, in with the many synthetic cells."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch
from torch.nn import functional

from crops import SIDE, Crops, Kind, Pixels
from fit import shuffled

BLANK_WEIGHT = 0.25
# The deviation of each term of the affine map, in which a crop is two units wide.
MOTION = torch.tensor([[0.06, 0.05, 0.05], [0.03, 0.05, 0.05]])


def _jostled(pixels: Pixels) -> Pixels:
    """The crops moved, stretched and relit a little, so that none is seen twice alike."""
    count = len(pixels)
    motion = torch.eye(2, 3) + MOTION * torch.randn(count, 2, 3).clamp(-2, 2)
    grid = functional.affine_grid(motion, [count, 1, SIDE, SIDE], align_corners=False)
    tones = torch.from_numpy(pixels)[:, None] / 255
    tones = functional.grid_sample(tones, grid, padding_mode="border", align_corners=False)[:, 0]
    tones = tones.pow(torch.exp(0.25 * torch.randn(count, 1, 1)))
    noise = 2.5 * torch.rand(count, 1, 1) * torch.randn_like(tones)
    return (255 * tones + noise).round().clamp(0, 255).byte().numpy()


def mixed(synthetic: Crops, extras: list[tuple[Crops, int]], size: int, seed: int) -> Iterator[Crops]:
    """Batches of `size`, in which each extra set has on average the number of places given with it."""
    random = np.random.default_rng(seed)
    pool, places = Crops.join([crops for crops, _ in extras]), sum(share for _, share in extras)
    weights = [np.where(crops.kinds == Kind.BLANK, BLANK_WEIGHT, 1) for crops, _ in extras]
    bounds = np.concatenate([share * weight / weight.sum() for weight, (_, share) in zip(weights, extras)]).cumsum()
    for made in shuffled(synthetic, size - places, seed + 1):
        found = pool[bounds.searchsorted(random.uniform(0, bounds[-1], places))]
        plain, varied = found[: places // 4], found[places // 4 :]
        yield Crops.join([made, plain, replace(varied, pixels=_jostled(varied.pixels))])
