"""Takes a batch's column to the engine where it lies, and gives grids back in the same form."""

from collections.abc import Iterable
from importlib.util import find_spec
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .errors import InputError
from .grid import Grid
from .sources import integers

if TYPE_CHECKING:
    from ._native import Column, Grids

# An Arrow string view holds a text up to this long in itself. No puzzle is as short.
_INLINE_BYTES = 12


def column_of(puzzles: Any) -> "Column":
    """Numbers as a row a puzzle; or text as its buffers, and each row's buffer, start and end."""
    if _is_arrow(puzzles):
        return _of_arrow(puzzles)
    if isinstance(puzzles, str | bytes) or not isinstance(puzzles, Iterable):
        raise InputError("A batch is an array or a column of puzzles, and not one puzzle.")
    rows = np.asarray(puzzles) if hasattr(puzzles, "__array__") else list(puzzles)
    if _holds_numbers(rows):
        return _of_numbers(rows)
    texts = [_encoded(row) for row in rows]
    ends = np.cumsum([0, *map(len, texts)], dtype=np.int64)
    return [np.frombuffer(b"".join(texts), np.uint8)], _spans(0, ends[:-1], ends[1:])


def grids_like(puzzles: Any, column: "Column", grids: "Grids") -> Any:
    """An array of the shape of `puzzles`, an Arrow column, or a list; a row with no grid is zeros or null."""
    data, offsets = grids
    if isinstance(column, np.ndarray):
        shape = getattr(puzzles, "shape", ())
        return data.reshape(shape if len(shape) > 1 else column.shape)
    if not _is_arrow(puzzles):
        text = data.tobytes().decode()
        return [text[start:end] or None for start, end in pairwise(offsets.tolist())]
    import pyarrow as pa

    valid = np.packbits(np.diff(offsets) > 0, bitorder="little")
    return pa.Array.from_buffers(pa.large_string(), len(offsets) - 1, [*map(pa.py_buffer, (valid, offsets, data))])


def length_of(column: "Column") -> int:
    """The number of rows."""
    return len(column if isinstance(column, np.ndarray) else column[1])


def _is_arrow(puzzles: Any) -> bool:
    speaks = hasattr(puzzles, "__arrow_c_stream__") or hasattr(puzzles, "__arrow_c_array__")
    # Python objects and tables of a column a cell go through numpy, where one odd value spoils only its row.
    plain = getattr(puzzles, "dtype", None) is np.dtype(object) or hasattr(puzzles, "columns")
    return speaks and not plain and find_spec("pyarrow") is not None


def _holds_numbers(rows: NDArray[Any] | list[Any]) -> bool:
    if isinstance(rows, np.ndarray) and rows.dtype.kind != "O":
        return rows.dtype.kind not in "UST"
    return any(isinstance(row, list | tuple | np.ndarray) for row in rows[:1])


def _of_numbers(rows: NDArray[Any] | list[Any]) -> "Column":
    try:
        array = np.asarray(rows.tolist() if isinstance(rows, np.ndarray) and rows.dtype.kind == "O" else rows)
    except ValueError as error:
        raise InputError("The grids of a batch of numbers must all have the same shape.") from error
    if array.ndim not in (2, 3):
        raise InputError(f"A batch has a shape such as (N, 81) or (N, 9, 9), not {array.shape}. Read tables as text.")
    if array.ndim == 3 and array.shape[1] != array.shape[2]:
        raise InputError(f"A grid is square, and these have {array.shape[1]} rows of {array.shape[2]}.")
    return integers(array).reshape(len(array), int(np.prod(array.shape[1:])))


def _encoded(row: object) -> bytes:
    if isinstance(row, Grid) and row.rules:
        row = row.to_json()
    return row.encode(errors="replace") if isinstance(row, str) else row if isinstance(row, bytes) else b""


def _spans(buffer: Any, starts: NDArray[Any], ends: NDArray[Any]) -> NDArray[np.int64]:
    spans = np.empty((len(starts), 3), np.int64)
    spans[:, 0], spans[:, 1], spans[:, 2] = buffer, starts, ends
    return spans


def _of_arrow(puzzles: Any) -> "Column":
    import pyarrow as pa

    column = pa.chunked_array(puzzles if hasattr(puzzles, "__arrow_c_stream__") else [pa.array(puzzles)])
    if pa.types.is_dictionary(column.type) or pa.types.is_null(column.type):
        column = pa.chunked_array([column.to_pylist()], pa.large_string())
    if pa.types.is_nested(column.type):
        return _of_numbers(column.to_pylist())
    offset_types = {pa.string(): "i4", pa.binary(): "i4", pa.large_string(): "i8", pa.large_binary(): "i8"}
    if column.type not in (*offset_types, pa.string_view(), pa.binary_view()):
        raise InputError(f"A column of puzzles holds text, and not {column.type}. Read it as strings.")
    buffers: list[NDArray[np.uint8]] = []
    parts = [np.empty((0, 3), np.int64)]
    for chunk in filter(len, column.chunks):
        _, index, *data = chunk.buffers()
        if column.type in offset_types:
            ends = np.frombuffer(index, offset_types[column.type], chunk.offset + len(chunk) + 1)[chunk.offset :]
            spans = _spans(len(buffers), ends[:-1], ends[1:])
        else:
            views = np.frombuffer(index, "i4", 4 * (chunk.offset + len(chunk))).reshape(-1, 4)[chunk.offset :]
            lengths, _, buffer, starts = views.T
            spans = _spans(len(buffers) + buffer, starts, starts + np.where(lengths > _INLINE_BYTES, lengths, 0))
        if chunk.null_count:
            spans[chunk.is_null().to_numpy(zero_copy_only=False)] = 0
        buffers += [np.frombuffer(buffer or b"", np.uint8) for buffer in data]
        parts.append(spans)
    return buffers, parts[1] if len(parts) == 2 else np.concatenate(parts)
