"""What a batch gives: a column for each result, with a row for each puzzle."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from .errors import SudokuError, error_of
from .grid import values_of

if TYPE_CHECKING:
    from ._native import Columns, Outcomes

Grids = TypeVar("Grids")
Texts = NDArray[np.object_]

TECHNIQUES: tuple[str, ...] = tuple(_native.TECHNIQUES)
"""The ids of the techniques, easiest first. `Traces.moves` gives places in it, which may differ between releases."""

_COUNTS = {"unsolvable": 0, "unique": 1, "solved": 1, "multiple": 2, "error": -1}
_MOVE = np.dtype(
    [("row", "<u4"), ("step", "<u2"), ("technique", "u1"), ("cell", "<u2"), ("digit", "u1"), ("placed", "?")]
)


class Batch:
    """The results of a batch. pyarrow and Polars take it as a table."""

    _names: tuple[str, ...] = ()

    def __init__(self, outcomes: "Outcomes") -> None:
        self._codes, self._failures = outcomes

    def __len__(self) -> int:
        return len(self._codes)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {len(self)} rows of {', '.join(('status', *self._names, 'error'))}>"

    @cached_property
    def status(self) -> Texts:
        """Each row's status, as in a record: "unique", "multiple", "unsolvable", "solved" or "error"."""
        return np.array(_native.STATUSES, object)[self._codes]

    @cached_property
    def errors(self) -> dict[int, SudokuError]:
        """What went wrong in each row whose status is "error"."""
        return {row: error_of(kind, message) for row, kind, message in self._failures}

    def to_arrow(self) -> Any:
        """A pyarrow table. Its `error` column has the kind of each row's error."""
        import pyarrow as pa

        def arrow(column: Any) -> Any:
            if isinstance(column, np.ndarray) and column.ndim > 1:
                return pa.FixedSizeListArray.from_arrays(column.ravel(), int(np.prod(column.shape[1:])))
            if isinstance(column, np.ndarray) and column.dtype != object:
                return pa.array(column, from_pandas=True)
            return pa.array(column, pa.large_string())

        kinds = np.full(len(self), None)
        for row, kind, _ in self._failures:
            kinds[row] = kind
        columns = {"status": self.status, **self._columns(), "error": kinds}
        return pa.table({name: arrow(column) for name, column in columns.items()})

    def to_pandas(self, index: Any = None) -> Any:
        """A pandas DataFrame. Give it the index of the table that the puzzles came from, to join the two."""
        frame = self.to_arrow().to_pandas()
        return frame if index is None else frame.set_axis(index)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.to_arrow().__arrow_c_stream__(requested_schema)

    def _columns(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._names}


class Solutions(Batch, Generic[Grids]):
    """From `solve_many`. `solutions` has the form of the puzzles; a row with none is zeros, or null."""

    _names = ("solutions", "counts")

    def __init__(self, outcomes: "Outcomes", solutions: Grids) -> None:
        super().__init__(outcomes)
        self.solutions = solutions

    @cached_property
    def counts(self) -> NDArray[np.int8]:
        """Each row's number of solutions: 0, 1, or 2 for several. It is -1 for a row that is no puzzle."""
        return np.array([_COUNTS[status] for status in _native.STATUSES], np.int8)[self._codes]

    def _columns(self) -> dict[str, Any]:
        return {"solution": self.solutions, "count": self.counts}


class Transformed(Batch, Generic[Grids]):
    """From `disguise_many` or `canonical_many`. `grids` has the form of the puzzles, as `Solutions` has."""

    _names = ("grids",)

    def __init__(self, outcomes: "Outcomes", grids: Grids) -> None:
        super().__init__(outcomes)
        self.grids = grids

    def _columns(self) -> dict[str, Any]:
        return {"grid": self.grids}


class Ratings(Batch):
    """From `rate_many`: `clues`, `label`, `hardest`, and Sudoku Explainer's `se`, `ep` and `ed`, or NaN."""

    _names: tuple[str, ...] = ("clues", "se", "ep", "ed", "label", "hardest")

    def __init__(self, outcomes: "Outcomes", columns: "Columns") -> None:
        super().__init__(outcomes)
        self.clues = _integers(columns["clues"])
        self.se, self.ep, self.ed = (_floats(columns[name]) for name in ("se", "ep", "ed"))
        self.label = _texts(columns["label"])
        self.hardest = _texts(columns["hardest"])
        if "eta" in columns:
            self.eta = _floats(columns["eta"])
            self._names += ("eta",)


class Puzzles(Ratings):
    """From `generate_many`: `givens` and `solutions` as arrays, any `rules` as JSON, and the ratings."""

    _names = ("givens", "solutions", "rules", *Ratings._names)

    def __init__(self, outcomes: "Outcomes", columns: "Columns") -> None:
        super().__init__(outcomes, columns)
        self._grids = {name: columns[name] for name in ("givens", "solution")}
        self.givens, self.solutions = (
            values_of("".join(filter(None, texts))).reshape(len(self), -1) for texts in self._grids.values()
        )
        self.rules = _texts(columns["rules"])

    def _columns(self) -> dict[str, Any]:
        return self._grids | {name: getattr(self, name) for name in self._names[2:]}


class Checks(Batch):
    """From `check_many`: whether each answer is `complete` (full and right), and its number of `mistakes`."""

    _names = ("complete", "mistakes")

    def __init__(self, outcomes: "Outcomes", columns: "Columns") -> None:
        super().__init__(outcomes)
        self.complete = _truths(columns["complete"])
        self.mistakes = np.array([len((cells or "").split()) for cells in columns["mistakes"]], np.int16)


class Traces(Batch):
    """From `trace_many`: the number of `steps`, the `hardest` technique, whether they `finished`, and the steps twice.

    `trace` is a line a puzzle, such as "pointing r1c2<>3; hidden-single r1c1=7; complete". `moves` is a structured
    array with an item for each digit placed or eliminated: its `row`, `step`, `technique` (a place in `TECHNIQUES`),
    `cell` (a place in the grid), `digit`, and whether it is `placed`.
    """

    _names = ("steps", "hardest", "finished", "trace")

    def __init__(self, outcomes: "Outcomes", columns: "Columns", moves: NDArray[np.uint8]) -> None:
        super().__init__(outcomes)
        self.steps = _integers(columns["steps"])
        self.hardest = _texts(columns["hardest"])
        self.finished = _truths(columns["finished"])
        self.trace = _texts(columns["trace"])
        self.moves: NDArray[np.void] = moves.view(_MOVE)


def _texts(cells: list[str | None]) -> Texts:
    return np.array(cells, object)


def _integers(cells: list[str | None]) -> NDArray[np.int16]:
    return np.array([int(cell or 0) for cell in cells], np.int16)


def _floats(cells: list[str | None]) -> NDArray[np.float64]:
    return np.array([float(cell or "nan") for cell in cells], np.float64)


def _truths(cells: list[str | None]) -> NDArray[np.bool_]:
    return np.array([cell == "true" for cell in cells], np.bool_)
