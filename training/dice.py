"""Seeded random choices, several times quicker than NumPy's for one value at a time."""

import math
import random

import cv2
import numpy as np

from crops import Pixels

NOISE_SIDE = 768


class Dice(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._noise = np.random.default_rng(seed).standard_normal((NOISE_SIDE, NOISE_SIDE), dtype=np.float32)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def spread(self, deviation: float) -> float:
        """A normal value about zero, cut off at two and a half deviations."""
        return deviation * max(-2.5, min(2.5, self.gauss()))

    def scale(self, low: float, high: float) -> float:
        """A value whose logarithm is uniform."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def noise(self, height: int, width: int) -> Pixels:
        """White noise of unit variance. It is a view of a shared field: do not write to it."""
        top, left = self.randrange(NOISE_SIDE - height), self.randrange(NOISE_SIDE - width)
        return self._noise[top : top + height, left : left + width]

    def clouds(self, side: int, knots: int) -> Pixels:
        """Smooth noise with about `knots` bumps along each side."""
        return cv2.resize(self.noise(knots, knots), (side, side), interpolation=cv2.INTER_CUBIC)
