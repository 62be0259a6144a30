"""What can go wrong. A puzzle with no solution, or several, is no error: see `Result.status`."""


class SudokuError(Exception):
    """The base of this package's errors. `kind` is a record's error kind, such as "no-grid"."""

    kind = "internal"

    def __init__(self, message: str, kind: str | None = None) -> None:
        super().__init__(message)
        self.kind = kind or self.kind


class InputError(SudokuError, ValueError):
    """The source holds no puzzle that can be read."""

    kind = "bad-puzzle"


class NotFoundError(InputError, FileNotFoundError):
    """There is no such file."""

    kind = "not-found"


class UnsupportedError(InputError):
    """The file is of a kind that is not read, or the puzzle has a rule that is not played."""

    kind = "unsupported"


class OptionError(SudokuError, ValueError):
    """There is no such command or option, or the option does not take that value."""

    kind = "bad-option"


class StoppedError(SudokuError):
    """Time ran out, or `generate` could not make what was asked for."""

    kind = "stopped"


_BY_KIND: dict[str, type[SudokuError]] = {
    "not-found": NotFoundError,
    "unsupported": UnsupportedError,
    "unsupported-rule": UnsupportedError,
    "bad-option": OptionError,
    "stopped": StoppedError,
    "unmet": StoppedError,
    "internal": SudokuError,
}


def error_of(kind: str, message: str) -> SudokuError:
    """The exception for a record's error."""
    return _BY_KIND.get(kind, InputError)(message, kind)
