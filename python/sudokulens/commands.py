"""The commands, on one puzzle."""

import json
from collections.abc import Mapping
from typing import Unpack

from .batches import disguise_many
from .columns import column_of
from .grid import Grid
from .options import (
    CountOptions,
    ExplainOptions,
    FilterOptions,
    GenerateOptions,
    HintOptions,
    MinimiseOptions,
    RateOptions,
    ReadOptions,
    SolveOptions,
    request,
)
from .result import Result
from .sources import Source, results_of


def run(command: str, source: Source = "", **options: object) -> list[Result]:
    """Runs a command on every puzzle of a source, such as a list or a book. One that fails has an `error`.

    A source is a path, bytes, text, a PIL image, an array of pixels, rows of numbers with 0 for a blank, a record as a
    dict, a `Grid` or a `Result`. The options are the command line's.
    """
    return results_of(request(command, options), source)


def solve(source: Source, **options: Unpack[SolveOptions]) -> Result:
    """Solves a puzzle: see `status` and `solution`.

    As for each command, `source` is whatever `run` takes. Of several puzzles the first, or a picture's main one, is
    taken unless `puzzle` says which. If it cannot be read, a `SudokuError` is raised.
    """
    return _one("solve", source, options)


def read(source: Source, **options: Unpack[ReadOptions]) -> Result:
    """Reads a puzzle, unsolved: see `givens`, `entries`, `marks`, `rules` and `reading`."""
    return _one("read", source, options)


def count(source: Source, **options: Unpack[CountOptions]) -> Result:
    """Counts solutions, up to `limit`: see `count` and `exhaustive`, and with `list=True`, `solutions`."""
    return _one("count", source, options)


def explain(source: Source, **options: Unpack[ExplainOptions]) -> Result:
    """Gives every step from the player's position to the end: see `steps` and `finished`."""
    return _one("explain", source, options)


def hint(source: Source, **options: Unpack[HintOptions]) -> Result:
    """Gives the next step, in `steps`; or `mistakes`, if the position has any."""
    return _one("hint", source, options)


def check(source: Source, answer: Source | None = None, **options: Unpack[ReadOptions]) -> Result:
    """Finds the wrong entries of a puzzle, or the wrong digits of an `answer` to it: see `mistakes` and `complete`."""
    if answer is None:
        return _one("check", source, options)
    puzzle = read(source, **options)
    attempt = read(answer)
    for_both = {name: value for name, value in options.items() if name in ("lang", "time_limit")}
    columns = (column_of([json.dumps(result.record)]) for result in (puzzle, attempt))
    return _sound(Result(request("check", for_both).on_rows(*columns)[0]))


def rate(source: Source, **options: Unpack[RateOptions]) -> Result:
    """Rates the difficulty: see `rating`, and with `richter=True`, `richter`."""
    return _one("rate", source, options)


def canonical(source: Source, **options: Unpack[ReadOptions]) -> Result:
    """Finds a classic puzzle's least form under Sudoku's symmetries: see `canonical`."""
    return _one("canonical", source, options)


def minimise(source: Source, **options: Unpack[MinimiseOptions]) -> Result:
    """Takes out the givens that a puzzle can spare: see `minimal`."""
    return _one("minimise", source, options)


def candidates(source: Source, **options: Unpack[ReadOptions]) -> Result:
    """Finds the digits that each empty cell has in some solution: see `candidates`."""
    return _one("candidates", source, options)


def select(source: Source, **options: Unpack[FilterOptions]) -> list[Result]:
    """The `filter` command: the puzzles of a list that meet every condition, and any that cannot be read."""
    return run("filter", source, **options)


def disguise(source: Source, seed: int) -> Grid:
    """A classic puzzle's givens under a random symmetry of Sudoku, which depends only on `seed`."""
    disguised = disguise_many([read(source).givens], seed)
    if disguised.errors:
        raise disguised.errors[0]
    return Grid(disguised.grids[0])


def generate(**options: Unpack[GenerateOptions]) -> Result:
    """Makes a puzzle with one solution: see `givens`, `rating` and `seed`. For a book, `run("generate", number=12)`."""
    return _sound(run("generate", **options)[0])


def _one(command: str, source: Source, options: Mapping[str, object]) -> Result:
    return _sound(results_of(request(command, {"puzzle": 1, **options}), source)[0])


def _sound(result: Result) -> Result:
    if error := result.error:
        raise error
    return result
