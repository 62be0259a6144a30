"""The commands, on many puzzles at once and on every core."""

from collections.abc import Sequence
from typing import Any, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from .columns import column_of, grids_like, length_of
from .errors import InputError, error_of
from .options import ExplainOptions, GenerateOptions, Options, RateOptions, SolveOptions, request
from .tables import Checks, Puzzles, Ratings, Solutions, Traces, Transformed


@overload
def solve_many(puzzles: NDArray[np.integer[Any]], **options: Unpack[SolveOptions]) -> Solutions[NDArray[np.uint8]]: ...
@overload
def solve_many(puzzles: Sequence[str | None], **options: Unpack[SolveOptions]) -> Solutions[list[str | None]]: ...
@overload
def solve_many(puzzles: object, **options: Unpack[SolveOptions]) -> Solutions[Any]: ...
def solve_many(puzzles: object, **options: Unpack[SolveOptions]) -> Solutions[Any]:
    """Solves each puzzle: see `solutions`, `counts` and `status`.

    As for each batch, `puzzles` is an integer array such as (N, 81) or (N, 9, 9), or a column of text from pyarrow,
    pandas or Polars, or a list. Arrays and Arrow columns are read in place. A row that is no puzzle gets the status
    "error", and the rest go on. `jobs` limits the threads, and `time_limit` is for each row.
    """
    column = column_of(puzzles)
    outcomes, grids = request("solve", options, parallel=True).solve_rows(column)
    return Solutions(outcomes, grids_like(puzzles, column, grids))


def rate_many(puzzles: object, **options: Unpack[RateOptions]) -> Ratings:
    """Rates each puzzle: see `se`, `label` and `hardest`."""
    return Ratings(*request("rate", options, parallel=True).tabulate(column_of(puzzles), None))


def check_many(puzzles: object, answers: object, **options: Unpack[Options]) -> Checks:
    """Checks each answer against its puzzle: see `complete` and `mistakes`. A changed given is a mistake."""
    columns = column_of(puzzles), column_of(answers)
    if length_of(columns[0]) != length_of(columns[1]):
        raise InputError(f"There are {length_of(columns[0])} puzzles and {length_of(columns[1])} answers.")
    return Checks(*request("check", options, parallel=True).tabulate(*columns))


def trace_many(puzzles: object, **options: Unpack[ExplainOptions]) -> Traces:
    """Explains each puzzle with no prose: see `trace` and `moves`."""
    return Traces(*request("explain", options, parallel=True).trace(column_of(puzzles)))


def disguise_many(puzzles: object, seed: int, *, jobs: int | None = None) -> Transformed[Any]:
    """Gives each classic puzzle under a random symmetry of Sudoku, in `grids`.

    A row's symmetry depends only on its place and on `seed`, so solutions disguised alike still fit their puzzles.
    """
    column = column_of(puzzles)
    outcomes, grids = request("read", {"jobs": jobs}, parallel=True).disguise(column, seed % 2**64)
    return Transformed(outcomes, grids_like(puzzles, column, grids))


def canonical_many(puzzles: object, *, jobs: int | None = None) -> Transformed[Any]:
    """Gives each classic puzzle's least form, in `grids`. Disguises of one puzzle have the same."""
    column = column_of(puzzles)
    outcomes, grids = request("canonical", {"jobs": jobs}, parallel=True).derive(column)
    return Transformed(outcomes, grids_like(puzzles, column, grids))


def generate_many(number: int, **options: Unpack[GenerateOptions]) -> Puzzles:
    """Makes `number` puzzles, the same for a `seed` whatever the `jobs`: see `givens` and `solutions`."""
    outcomes, columns = request("generate", {**options, "number": number}).generate()
    if failures := outcomes[1]:
        raise error_of(*failures[0][1:])
    return Puzzles(outcomes, columns)
