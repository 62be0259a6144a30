"""Where each set of crops comes from. Sets are kept in a cache folder; delete it to start afresh."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import torch
from torch import nn

import pictures
import screenshots
from crops import Crops
from glyphs import Glyphs
from sheets import synthesise

ROOT = Path(__file__).resolve().parent.parent
WEIGHTS = ROOT / "src/vision/classify/digits.weights"
# The photos that the model learns from, with the places that each set has in a batch.
TRAINING_SETS = {"newspaper": 8, "pasted": 8, "pen": 2, "pencil-train": 10}
MEASURED_SETS = ("creased", "wild", "pencil-check")


@dataclass(frozen=True)
class Sources:
    pictures: Path
    mnist: Path
    reader: Path
    cache: Path
    seed: int

    @staticmethod
    def from_command_line(description: str) -> "Sources":
        parser = argparse.ArgumentParser(
            description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
        )
        parser.add_argument(
            "--pictures", type=Path, default=ROOT.parent / "shared/data/pictures", help="the sets of photos"
        )
        parser.add_argument("--mnist", type=Path, default=ROOT / "target/mnist/data", help="MNIST's four IDX files")
        parser.add_argument(
            "--reader", type=Path, default=ROOT / "target/release/sudokulens", help="what cuts the crops"
        )
        parser.add_argument("--cache", type=Path, default=ROOT / "target/training", help="where work is kept")
        parser.add_argument("--seed", type=int, default=1, help="of every random choice")
        sources = Sources(**vars(parser.parse_args()))
        for path in (sources.pictures, sources.mnist, sources.reader):
            if not path.exists():
                parser.error(f"{path} is missing: see docs/model.md")
        # On one thread sums come in one order, so that a seed gives the same weights each time.
        cv2.setNumThreads(1)
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        return sources

    def place(self, name: str) -> Path:
        folder = self.cache / f"seed-{self.seed}"
        folder.mkdir(parents=True, exist_ok=True)
        return folder / name

    def _cached(self, name: str, make: Callable[[], Crops]) -> Crops:
        path = self.place(f"{name}.npz")
        if not path.exists():
            print(f"making {path}", flush=True)
            make().save(path)
        return Crops.load(path)

    def synthetic(self) -> Crops:
        return self._cached(
            "synthetic", lambda: synthesise(Glyphs.load(self.mnist, validation=False), 1_200_000, self.seed)
        )

    def borderline(self) -> Crops:
        return self._cached(
            "borderline",
            lambda: synthesise(Glyphs.load(self.mnist, validation=False), 60_000, self.seed + 1, borderline=True),
        )

    def validation(self) -> Crops:
        """Synthetic cells in fonts, and by MNIST writers, that training never sees."""
        return self._cached(
            "validation", lambda: synthesise(Glyphs.load(self.mnist, validation=True), 20_000, self.seed + 2)
        )

    def photos(self, name: str, network: nn.Sequential) -> Crops:
        return self._cached(
            name, lambda: pictures.cut(self.pictures / name, self.reader, network, vote=name in TRAINING_SETS)
        )

    def screenshots(self, seed: int, network: nn.Sequential) -> Crops:
        folder = self.place(f"screenshots-{seed}")
        if not (folder / "labels.tsv").exists():
            screenshots.make(folder, seed)
        return self._cached(folder.name, lambda: pictures.cut(folder, self.reader, network, vote=False))
