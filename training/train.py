"""Rebuilds the digit model. Each stage keeps its result in the cache folder; delete that to start afresh."""

from collections.abc import Callable
from pathlib import Path

import cv2
import torch
from crops import Crops
from fit import fit, shuffled
from glyphs import Glyphs
from network import Network
from sheets import synthesise

BATCH = 192


def cached(path: Path, make: Callable[[], Crops]) -> Crops:
    if not path.exists():
        print(f"making {path}", flush=True)
        make().save(path)
    return Crops.load(path)


def pretrained(cache: Path, mnist: Path, seed: int) -> Network:
    """The network after learning from synthetic cells alone."""
    torch.manual_seed(seed)
    network, path = Network(), cache / "pretrained.pt"
    if not path.exists():
        cells = cached(cache / "synthetic-1.npz", lambda: synthesise(Glyphs.load(mnist, validation=False), 750_000, seed))
        fit(network, shuffled(cells, BATCH, seed), steps=13_000, peak_rate=0.012)
        torch.save(network.state_dict(), path)
    network.load_state_dict(torch.load(path))
    return network.eval()


def use_one_thread() -> None:
    """Sums then come in one order, so that a seed gives the same weights each time."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
