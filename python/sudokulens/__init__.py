"""Photograph a Sudoku; get it solved, explained, checked and rated.

    >>> import sudokulens
    >>> sudokulens.solve("1000001002000004").solution.rows
    [[1, 3, 4, 2], [2, 4, 1, 3], [4, 2, 3, 1], [3, 1, 2, 4]]

`solve`, `read`, `count`, `explain`, `hint`, `check`, `rate` and `generate` give a `Result` for one puzzle of any kind.
Those whose names end in `_many` work on arrays and columns.
"""

from ._native import VERSION as __version__
from .batches import canonical_many, check_many, disguise_many, generate_many, rate_many, solve_many, trace_many
from .commands import (
    candidates,
    canonical,
    check,
    count,
    disguise,
    explain,
    generate,
    hint,
    minimise,
    rate,
    read,
    run,
    select,
    solve,
)
from .errors import InputError, NotFoundError, OptionError, StoppedError, SudokuError, UnsupportedError
from .grid import Grid
from .parts import Candidate, Mistake, Rating, Reading, Richter, Step
from .result import Result, save
from .sources import Source
from .tables import TECHNIQUES, Batch, Checks, Puzzles, Ratings, Solutions, Traces, Transformed

__all__ = [
    "TECHNIQUES",
    "Batch",
    "Candidate",
    "Checks",
    "Grid",
    "InputError",
    "Mistake",
    "NotFoundError",
    "OptionError",
    "Puzzles",
    "Rating",
    "Ratings",
    "Reading",
    "Result",
    "Richter",
    "Solutions",
    "Source",
    "Step",
    "StoppedError",
    "SudokuError",
    "Traces",
    "Transformed",
    "UnsupportedError",
    "__version__",
    "candidates",
    "canonical",
    "canonical_many",
    "check",
    "check_many",
    "count",
    "disguise",
    "disguise_many",
    "explain",
    "generate",
    "generate_many",
    "hint",
    "minimise",
    "rate",
    "rate_many",
    "read",
    "run",
    "save",
    "select",
    "solve",
    "solve_many",
    "trace_many",
]
