"""The pen strokes of real writers (Pen-Based Recognition of Handwritten Digits), split by writer."""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# Strokes of x, y points about the origin, in a digit of height 1.
Strokes = list[NDArray[np.float32]]
# For each digit from 1 to 9, the ways in which one person wrote it.
Writer = dict[int, list[Strokes]]

# Writers whose number is a multiple of this are never trained on.
HELD_OUT_WRITER = 5
# Lines of the file whose label is wrong: this 3 is plainly a 2.
MISLABELLED = {1470}


def load(path: Path, held_out: bool) -> list[Writer]:
    writers: dict[int, Writer] = defaultdict(lambda: defaultdict(list))
    for line, sample in enumerate(map(json.loads, path.read_text().splitlines()), start=1):
        if sample["digit"] and line not in MISLABELLED and (sample["writer"] % HELD_OUT_WRITER == 0) == held_out:
            strokes = [np.array(stroke, np.float32) for stroke in sample["strokes"] if stroke]
            low, high = np.concatenate(strokes).min(0), np.concatenate(strokes).max(0)
            height = max(high[1] - low[1], 0.75 * (high[0] - low[0]))
            writers[sample["writer"]][sample["digit"]].append([(s - (low + high) / 2) / height for s in strokes])
    return [dict(writers[number]) for number in sorted(writers)]
