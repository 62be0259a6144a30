"""Synthetic examples, which the spare cores keep drawing while a network learns."""

import multiprocessing
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.pool import Pool
from typing import TypeVar

import cv2
import torch
from torch import Tensor

from crops import Pixels

Order = TypeVar("Order")

# Examples are drawn in lots of at most this many, each from a seed of its own.
LOT = 1000


def drawers(jobs: int) -> Pool:
    """Processes that share the fonts loaded so far, and give way to the one that learns."""
    cv2.setNumThreads(0)
    return multiprocessing.get_context("fork").Pool(jobs, os.nice, (10,))


class Supply:
    """The examples drawn so far. `draw` turns an order into a lot, as an array for each column."""

    def __init__(self, pool: Pool, draw: Callable[[Order], Sequence[Pixels]], orders: Sequence[Order]) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.count = 0
        self._coming = pool.imap_unordered(draw, orders)
        first = next(self._coming)
        self._columns = [
            torch.from_numpy(column).new_empty((len(orders) * LOT, *column.shape[1:]), device=self.device)
            for column in first
        ]
        self._add(first)

    def _add(self, lot: Sequence[Pixels]) -> None:
        for ours, column in zip(self._columns, lot):
            ours[self.count : self.count + len(column)] = torch.from_numpy(column)
        self.count += len(lot[0])

    def sample(self, size: int) -> list[Tensor]:
        with suppress(multiprocessing.TimeoutError, StopIteration):
            self._add(self._coming.next(timeout=0))
        # Later examples are favoured, as the earlier ones have had more turns.
        chosen = torch.randint(self.count, (2, size), device=self.device).amax(0)
        return [column[chosen] for column in self._columns]
