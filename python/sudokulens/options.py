"""The keyword options. Each is the command line's flag of the same name, with `_` for `-`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypedDict

from . import _native
from .errors import OptionError

Label = Literal["easy", "medium", "hard", "diabolical"]
Level = Literal["beginner", "expert", "master", "extreme"]

_SEPARATORS = {"box": "x", "rating": "-", "clues": "-"}


class Options(TypedDict, total=False):
    """For every command."""

    lang: Literal["en", "fr"]
    size: int | Literal["any"]
    rules: str | Sequence[str]
    box: tuple[int, int]
    time_limit: float
    jobs: int
    layout: bool
    links: bool


class ReadOptions(Options, total=False):
    """For every command that takes a source."""

    from_: str
    marks: Literal["auto", "candidates", "notes"]
    set: Mapping[str, int | str]
    corners: Sequence[Sequence[float]]
    puzzle: int
    straightened: bool


class SolveOptions(ReadOptions, total=False):
    """For `solve`."""

    method: Literal["fast", "backtrack"]
    first: bool
    require_unique: bool
    events: int
    events_from: int


class CountOptions(ReadOptions, total=False):
    """For `count`."""

    limit: int
    list: bool


class TeachingOptions(ReadOptions, total=False):
    """For `explain` and `hint`."""

    level: Level
    techniques: Sequence[str]
    no_uniqueness: bool
    notation: bool


class ExplainOptions(TeachingOptions, total=False):
    """For `explain`."""

    shortest: bool
    compact: bool


class HintOptions(TeachingOptions, total=False):
    """For `hint`."""

    reveal: Literal[1, 2, 3]
    all: bool
    to_digit: bool | Literal["auto"]


class RateOptions(ReadOptions, total=False):
    """For `rate`."""

    richter: bool
    seed: int


class MinimiseOptions(ReadOptions, total=False):
    """For `minimise`."""

    seed: int


class Conditions(TypedDict, total=False):
    """What a puzzle must be like, to be made or kept. A pair is a range."""

    difficulty: Label | Sequence[Label]
    needs: str
    level: Level
    techniques: Sequence[str]
    rating: float | tuple[float, float] | str
    clues: int | tuple[int, int] | str


class FilterOptions(ReadOptions, Conditions, total=False):
    """For `select`."""

    require_unique: bool
    no_uniqueness: bool
    minimal: bool
    distinct: bool


class GenerateOptions(Options, Conditions, total=False):
    """For `generate`."""

    pattern: str
    symmetry: str
    seed: int


def request(command: str, options: Mapping[str, object], *, parallel: bool = False) -> _native.Request:
    """`parallel` work takes every core, unless `jobs` says how many. An option that is None or empty is left out."""
    jobs = options.get("jobs") or 0
    if not isinstance(jobs, int) or jobs < 0:
        raise OptionError(f"jobs takes a number of threads, and not {jobs!r}.")
    texts = {name: _text(value, name) for name, value in options.items() if value is not None and name != "jobs"}
    settings = [(name.strip("_").replace("_", "-"), text) for name, text in texts.items() if text]
    searches = command == "generate" or bool(options.get("richter"))
    return _native.Request(command, settings, jobs if parallel or searches else 1)


def _text(value: object, name: str) -> str:
    if isinstance(value, Mapping):
        return ",".join(f"{cell}={digit}" for cell, digit in value.items())
    if isinstance(value, Iterable) and not isinstance(value, str):
        return _SEPARATORS.get(name, ",").join(_text(item, name) for item in value)
    return str(value)
