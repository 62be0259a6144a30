"""What a command found out about one puzzle."""

import html
import json
import os
import tempfile
from collections.abc import Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal, cast

from . import _native
from .errors import SudokuError, error_of
from .grid import Grid
from .parts import Candidate, Mistake, Rating, Reading, Richter, Step, beside, part_of

Status = Literal["unique", "multiple", "unsolvable", "solved", "error"]
Paper = Literal["a4", "letter"]


class Result:
    """A command's result for one puzzle. What the command does not give is None or empty.

    `record` has every field, as `--format json` prints them. `print` shows what the command line would, and a notebook
    draws it. A pickled result keeps its data, and can no longer be drawn or saved.
    """

    record: dict[str, Any]

    def __init__(self, native: _native.Record, picture: bytes | None = None) -> None:
        self.record = json.loads(native.json())
        self._native: _native.Record | None = native
        self._picture = picture if "reading" in self.record else None

    @property
    def index(self) -> int:
        """The puzzle's place in its source, from 1."""
        return int(self.record["index"])

    @property
    def status(self) -> Status:
        """Whether the givens have one solution, several or none. It is "solved" where no second was looked for."""
        return cast(Status, self.record["status"])

    @property
    def message(self) -> str | None:
        """What a person should be told, such as why there is no solution."""
        return self.record.get("error", self.record).get("message")  # type: ignore[no-any-return]

    @property
    def error(self) -> SudokuError | None:
        """Why there is no result. Only `run` gives results that have one."""
        return error_of(**self.record["error"]) if "error" in self.record else None

    @property
    def givens(self) -> Grid:
        """The printed digits. This raises the `error`, if there is one."""
        if error := self.error:
            raise error
        return Grid(self.record["givens"], self.rules)

    @property
    def entries(self) -> Grid | None:
        """The player's digits."""
        return Grid(self.record["entries"], self.rules) if "entries" in self.record else None

    @property
    def marks(self) -> list[str] | None:
        """The player's pencil marks, a string a cell."""
        return self.record.get("marks")

    @property
    def rules(self) -> dict[str, Any] | None:
        """The rules of a puzzle that is not classic."""
        return self.record.get("rules")

    @property
    def solution(self) -> Grid | None:
        """The solution from `solve`. It may be one of several: see `status`."""
        return self._filled(self.record["solution"]) if "solution" in self.record else None

    @property
    def solutions(self) -> list[Grid]:
        """The solutions from `count` with `list=True`."""
        return [self._filled(solution) for solution in self.record.get("solutions", [])]

    @property
    def count(self) -> int | None:
        """The number of solutions found. Unless `exhaustive`, there are more."""
        return self.record.get("count")

    @property
    def exhaustive(self) -> bool | None:
        """Whether `count` is all of them."""
        return self.record.get("exhaustive")

    @property
    def mistakes(self) -> list[Mistake]:
        """The entries that differ from the solution."""
        return [part_of(Mistake, mistake) for mistake in self.record.get("mistakes", [])]

    @property
    def complete(self) -> bool | None:
        """Whether `check` found the grid full and right."""
        return self.record.get("complete")

    @cached_property
    def steps(self) -> list[Step]:
        """The steps from `explain` or `hint`."""
        return [self._step(index, step) for index, step in enumerate(self.record.get("steps", []))]

    @property
    def finished(self) -> bool | None:
        """Whether the steps from `explain` fill the grid."""
        return self.record.get("finished")

    @property
    def reached(self) -> Grid | None:
        """The grid after the last step from `explain`."""
        return self._filled(self.record["reached"]) if "reached" in self.record else None

    @property
    def rating(self) -> Rating | None:
        """The difficulty from `rate` or `generate`."""
        return part_of(Rating, self.record["rating"]) if "rating" in self.record else None

    @property
    def richter(self) -> Richter | None:
        """The Richter rating, from `rate` with `richter=True`."""
        return part_of(Richter, self.record["richter"]) if "richter" in self.record else None

    @property
    def reading(self) -> Reading | None:
        """How the puzzle was read, if it came from a picture."""
        return part_of(Reading, self.record["reading"]) if "reading" in self.record else None

    @property
    def candidates(self) -> list[str] | None:
        """A string a cell: the true candidates from `candidates`, or those before the first of the `steps`."""
        return self.record.get("candidates")

    @property
    def canonical(self) -> Grid | None:
        """The least form, from `canonical`."""
        return Grid(self.record["canonical"]) if "canonical" in self.record else None

    @property
    def minimal(self) -> Grid | None:
        """The givens that `minimise` left."""
        return Grid(self.record["minimal"], self.rules) if "minimal" in self.record else None

    @property
    def links(self) -> dict[str, str] | None:
        """With `links=True`: by site, an address that opens the position there."""
        return self.record.get("links")

    @property
    def seed(self) -> int | None:
        """The seed with which `generate` would make the same again."""
        return int(self.record["seed"]) if "seed" in self.record else None

    def to_svg(self) -> str | None:
        """The grid, with its solution and whatever is doubtful or wrong."""
        return self._native.board_svg() if self._native else None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file as `-o` does: see `sudokulens.save`."""
        save([self], path)

    def __str__(self) -> str:
        return (self._native and self._native.text()) or self.message or repr(self)

    def __repr__(self) -> str:
        names = ["status", "error", "givens", "solution", "count", "rating"]
        return f"Result({', '.join(f'{name}={getattr(self, name)!r}' for name in names if name in self.record)})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.record == other.record

    def __getstate__(self) -> dict[str, Any]:
        return {"record": self.record, "_native": None, "_picture": None}

    def _repr_html_(self) -> str:
        if len(self.steps) == 1:
            return self.steps[0]._repr_html_()
        steps = (
            f"<details><summary>{number}. {html.escape(step.name or step.where)}</summary>"
            f"{step._repr_html_()}</details>"
            for number, step in enumerate(self.steps, 1)
        )
        return beside(self.to_svg(), html.escape(self.message or "")) + "".join(steps)

    def _filled(self, text: str) -> Grid:
        return Grid(text, self.rules, self.record["givens"])

    def _step(self, index: int, step: dict[str, Any]) -> Step:
        place, eliminate = ([Candidate(**one) for one in step[name]] for name in ("place", "eliminate"))
        named = step.get("technique"), step.get("name"), step["where"], step["text"]
        return Step(*named, place, eliminate, step["evidence"], step.get("notation"), partial(self._draw_step, index))

    def _draw_step(self, index: int) -> str | None:
        return self._native.step_svg(index) if self._native else None


def save(
    results: Iterable[Result],
    path: str | os.PathLike[str],
    *,
    paper: Paper = "a4",
    per_page: int | None = None,
    title: str | None = None,
    answers: bool | None = None,
) -> None:
    """Writes results as `-o` does, whole or not at all: a drawing, a PDF book, an HTML walkthrough or a text form.

    The extension says which. A drawing takes one result; as `.png` or `.jpg`, that of a picture file is the picture,
    written on. The keywords are for a PDF, where `answers` says whether they are at the back.
    """
    results, path = list(results), Path(path)
    natives = [result._native for result in results if result._native and not result.error]
    if not results or len(natives) < len(results):
        raise SudokuError("There must be results to save, and none that failed or was pickled.", "no-puzzle")
    files = _native.export(natives, path.suffix[1:], results[0]._picture, (paper, per_page, title, answers))
    if len(files) != 1:
        raise error_of("bad-option", f"A {path.suffix} file holds one puzzle: save each result, or make a PDF.")
    with tempfile.TemporaryDirectory(prefix=".sudokulens-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(files[0])
        draft.replace(path)
