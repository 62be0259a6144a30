"""Takes whatever holds a puzzle to the engine."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from . import _native
from .errors import InputError, NotFoundError
from .grid import Grid
from .result import Result

# The side of the widest board, a samurai's. A wider array is a picture.
_WIDEST_BOARD = 21
# One line that ends as a file's name does, and is no link. Puzzles have dots too, but no letters after the last.
_FILE_NAME = re.compile(r"(?!.*://)[^\n{]*\.(?![xX]*$)[A-Za-z]{2,10}")


@runtime_checkable
class Image(Protocol):
    """What is used of a PIL image."""

    def getbands(self) -> tuple[str, ...]: ...


Source: TypeAlias = (
    str
    | bytes
    | os.PathLike[str]
    | Image
    | NDArray[Any]
    | Sequence[Sequence[int | None]]
    | Sequence[int | None]
    | Mapping[str, Any]
    | Result
)


def results_of(request: _native.Request, source: Source) -> list[Result]:
    """Runs a request on each puzzle of a source."""
    if isinstance(source, Result):
        source = source.record
    if isinstance(source, Grid):
        source = source.to_json()
    elif isinstance(source, Mapping):
        source = json.dumps(dict(source))
    elif isinstance(source, os.PathLike) or (isinstance(source, str) and os.path.isfile(source)):
        return _on_file(request, Path(source))
    if isinstance(source, str):
        results = _on_bytes(request, "text", source.encode(errors="replace"))
        unread = all(result.error for result in results) and _FILE_NAME.fullmatch(source)
        return _on_file(request, Path(source)) if unread else results
    if isinstance(source, bytes | bytearray | memoryview):
        return _on_bytes(request, "bytes", bytes(source))
    array = _pixels_of(source) if isinstance(source, Image) else _array_of(source)
    if array.ndim == 1 or (array.ndim == 2 and max(array.shape) <= _WIDEST_BOARD):
        if array.ndim == 2 and array.shape[0] != array.shape[1]:
            raise InputError(f"A grid is square, and this has {len(array)} rows of {array.shape[1]}.")
        records = request.on_rows(integers(array).reshape(1, -1), None)
    else:
        records = request.on_pixels("pixels", _rgb(array))
    return [Result(record) for record in records]


def integers(array: NDArray[Any]) -> NDArray[np.integer[Any]]:
    """An array that the engine can read in place, which is the same one unless it is strided or of floats."""
    if array.dtype.kind == "f":
        # pandas makes a column with gaps into floats and NaN. What is not a whole number stays no digit.
        array = np.where(np.isnan(array), 0, np.where(array == np.floor(array), array.clip(-1, 255), -1)).astype("i2")
    if array.dtype.kind not in "iu":
        raise InputError(f"A grid holds whole numbers, and not {array.dtype}.")
    return np.require(array, array.dtype.newbyteorder("="), ["C", "A"])


def _on_file(request: _native.Request, path: Path) -> list[Result]:
    try:
        contents = path.read_bytes()
    except FileNotFoundError as error:
        raise NotFoundError(f"There is no file {path}.") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.", "unreadable") from error
    return _on_bytes(request, os.fsencode(path).decode(errors="replace"), contents)


def _on_bytes(request: _native.Request, name: str, contents: bytes) -> list[Result]:
    return [Result(record, contents) for record in request.on_bytes(name, contents)]


def _array_of(source: object) -> NDArray[Any]:
    try:
        array = np.asarray(source)
        # None is a blank, and "5" a digit.
        return array.astype(float) if array.dtype.kind in "OU" and array.ndim else array
    except (TypeError, ValueError) as error:
        raise InputError("A grid is rows of one length, which hold numbers, with 0 for a blank.") from error


def _pixels_of(image: Any) -> NDArray[Any]:
    from PIL import ImageOps

    upright = ImageOps.exif_transpose(image)
    # PIL would clip 16 bits, where they should be scaled.
    return np.asarray(upright if upright.mode.startswith("I;16") else upright.convert("RGBA"))


def _rgb(pixels: NDArray[Any]) -> NDArray[np.uint8]:
    """Grey, RGB or RGBA, as bytes, 16 bits, or floats up to 1 or 255, to RGB on white."""
    pixels = pixels[..., None] if pixels.ndim == 2 else pixels
    if pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4) or pixels.dtype.kind not in "biuf" or not pixels.size:
        raise InputError(
            f"This is neither a grid nor a picture: {pixels.dtype} in the shape {pixels.shape}.", "no-puzzle"
        )
    if pixels.dtype != np.uint8:
        pixels = np.nan_to_num(pixels.astype(np.float32))
        white = next((white for white in (1, 255) if pixels.max() <= white), 65535)
        pixels = (pixels * (255 / white)).clip(0, 255).astype(np.uint8)
    if pixels.shape[2] == 4:
        pixels = 255 - ((255 - pixels[..., :3]) * pixels[..., 3:].astype(np.uint16) // 255)
    return np.ascontiguousarray(np.broadcast_to(pixels, (*pixels.shape[:2], 3)), np.uint8)
