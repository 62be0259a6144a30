"""The parts of a `Result`. Their fields are those of a record."""

import html
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypeVar

Part = TypeVar("Part", "Rating", "Richter", "Reading", "Mistake")


class Candidate(NamedTuple):
    """A digit in a cell, such as 7 in "r3c4"."""

    cell: str
    digit: int


@dataclass(frozen=True)
class Mistake:
    """An entry that differs from the solution. If it is `doubtful`, it may have been misread."""

    cell: str
    entered: int
    doubtful: bool = False


@dataclass(frozen=True)
class Rating:
    """A puzzle's difficulty. The Sudoku Explainer's numbers are for classic puzzles only."""

    label: str
    hardest: str | None
    hardest_name: str | None
    se: float | None = None
    ep: float | None = None
    ed: float | None = None


@dataclass(frozen=True)
class Richter:
    """The Richter rating. With only a lower bound, `eta` and `high` are None."""

    eta: float | None
    low: float
    high: float | None
    band: str
    provisional: bool


@dataclass(frozen=True)
class Reading:
    """Where a puzzle lies in its picture. Trust it only when no cell is `doubtful`."""

    corners: list[list[int]]
    doubtful: list[str]
    marked: list[str]
    page: int | None = None


@dataclass(frozen=True)
class Step:
    """One deduction. It draws itself in a notebook. What `reveal` holds back is None or empty."""

    technique: str | None
    name: str | None
    where: str = field(repr=False)
    text: str = field(repr=False)
    place: list[Candidate]
    eliminate: list[Candidate]
    evidence: Mapping[str, Any] = field(repr=False)
    notation: str | None = field(repr=False)
    _draw: Callable[[], str | None] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def to_svg(self) -> str | None:
        """Its diagram, or None once it has been pickled."""
        return self._draw()

    def _repr_html_(self) -> str:
        name = f"<b>{html.escape(self.name)}</b>\n" if self.name else ""
        return beside(self.to_svg(), name + html.escape(self.text))


def beside(svg: str | None, words: str) -> str:
    """A drawing with some HTML to its right."""
    drawing = f"<div>{svg[svg.index('<svg') :]}</div>" if svg else ""
    text = f'<p style="white-space: pre-line; max-width: 32em">{words}</p>'
    return f'<div style="display: flex; flex-wrap: wrap; gap: 1em">{drawing}{text}</div>'


def part_of(kind: type[Part], record: Mapping[str, Any]) -> Part:
    """Takes from a record's object the fields that `kind` has."""
    return kind(**{known.name: record[known.name] for known in fields(kind) if known.name in record})
