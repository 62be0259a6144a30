"""Measures `solve_many` against the Rust call that it wraps, and against other packages: see docs/python.md."""

import argparse
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import lib_sudoku
import numpy as np
import pyarrow as pa
import rustoku

import sudokulens

# Each list, with how many rows are solved: a fifth of a second's work, or so.
LISTS = {"kaggle": 300_000, "17clue": 150_000, "top1465": 30_000}
ROUNDS = 5
# A peer may take seconds over one hard puzzle, so it gets as many rows as it solves in this time.
PEER_SECONDS = 3.0


def processor_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def rust_seconds(program: Path, file: Path) -> float:
    """The time of one call: that of a run with two, less that of a run with none."""

    def run(rounds: int) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([program, file, str(rounds)], check=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return (run(2) - run(0)) / 2


def rate_of(solve: Callable[[int], object], rows: int) -> float:
    """Puzzles a second, one call each."""
    start, done = time.process_time(), 0
    while done < rows and time.process_time() - start < PEER_SECONDS:
        solve(done)
        done += 1
    return done / (time.process_time() - start)


def measure(lines: list[str], rows: int, program: Path, file: Path) -> list[str]:
    repeated = [lines[row % len(lines)] for row in np.random.default_rng(1).permutation(rows)]
    texts: list[str] = sudokulens.disguise_many(repeated, seed=1).grids
    file.write_text("\n".join(texts))
    array = np.frombuffer("".join(texts).encode(), np.uint8).reshape(-1, 81) - np.uint8(ord("0"))
    forms = [array, array.astype(np.int64), pa.array(texts)]
    solved = sudokulens.solve_many(array)
    assert (solved.counts == 1).all()
    assert bytes(lib_sudoku.solve(array[0].tolist())) == solved.solutions[0].tobytes()
    assert rustoku.solve(texts[0]) == sudokulens.solve(texts[0]).solution

    timers = [partial(rust_seconds, program, file)]
    timers += [partial(processor_seconds, partial(sudokulens.solve_many, form, jobs=1)) for form in forms]
    rust, *ours = rows / np.median([[timer() for timer in timers] for _ in range(ROUNDS)], axis=0)
    lists = array[:100_000].tolist()
    singly = [
        rate_of(lambda row: sudokulens.solve(texts[row]).solution, rows),
        rate_of(lambda row: rustoku.solve(texts[row]), rows),
        rate_of(lambda row: lib_sudoku.solve(lists[row]), len(lists)),
    ]
    return [f"{rust:,.0f}", *(f"{rate / rust:.0%}" for rate in ours), *(f"{rate:,.0f}" for rate in singly)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rust_batch", type=Path, help="the example of that name, built as the wheel was")
    parser.add_argument("puzzles", type=Path, help="the folder of the reference lists")
    arguments = parser.parse_args()
    print("| List | Rust | `uint8` | `int64` | Arrow | `solve` | rustoku | lib-sudoku |\n" + "|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for name, rows in LISTS.items():
            lines = (arguments.puzzles / f"{name}.txt").read_text().split()
            print("|", " | ".join([name, *measure(lines, rows, arguments.rust_batch, Path(folder, name))]), "|")


if __name__ == "__main__":
    main()
