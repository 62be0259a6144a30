"""Arrays and columns."""

import json

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from puzzles import HARD, IMPOSSIBLE, KILLER, KILLER_SOLUTION, PROPER, SEVERAL, SOLUTION, numbers

import sudokulens
from sudokulens.columns import column_of

TEXTS = [PROPER, None, IMPOSSIBLE, "short", json.dumps(KILLER), PROPER.replace("0", "."), f"{PROPER}\n{PROPER}"]
SOLVED = [SOLUTION, None, None, None, KILLER_SOLUTION, SOLUTION, None]
COLUMNS = {
    "list": lambda: TEXTS,
    "iterator": lambda: iter(TEXTS),
    "numpy objects": lambda: np.array(TEXTS, object),
    "numpy text": lambda: np.array([text or "" for text in TEXTS]),
    "arrow": lambda: pa.array(TEXTS),
    "arrow slice": lambda: pa.array([SEVERAL, None, *TEXTS], pa.large_string())[2:],
    "arrow views": lambda: pa.array([SEVERAL, *TEXTS], pa.string_view())[1:],
    "arrow chunks": lambda: pa.chunked_array([TEXTS[:2], [], TEXTS[2:]], pa.string()),
    "arrow dictionary": lambda: pa.array(TEXTS).dictionary_encode(),
    "pandas": lambda: pd.Series(TEXTS, dtype="string[pyarrow]"),
    "pandas objects": lambda: pd.Series([TEXTS[0], 7, *TEXTS[2:]], dtype=object),
    "polars": lambda: pl.concat([pl.Series(TEXTS[:3]), pl.Series(TEXTS[3:])], rechunk=False),
}


@pytest.mark.parametrize("name", COLUMNS)
def test_every_column_of_text_is_solved_and_a_bad_row_gets_its_own_status(name):
    solved = sudokulens.solve_many(COLUMNS[name]())
    assert solved.to_arrow()["solution"].to_pylist() == SOLVED
    assert solved.status.tolist() == ["unique", "error", "unsolvable", "error", "unique", "unique", "error"]
    assert (solved.counts.tolist(), list(solved.errors)) == ([1, -1, 0, -1, 1, 1, -1], [1, 3, 6])


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", "u2", ">i4", "u4", "i8", "u8", "f4"])
@pytest.mark.parametrize("shape", [(4, 81), (4, 9, 9)])
def test_an_array_gives_solutions_of_its_own_shape(dtype, shape):
    puzzles = np.array([numbers(text) for text in (PROPER, SEVERAL, IMPOSSIBLE, PROPER)], dtype)
    puzzles[3, 0] = 10
    solved = sudokulens.solve_many(puzzles.reshape(shape))
    assert (solved.solutions.shape, solved.counts.tolist()) == (shape, [1, 2, 0, -1])
    assert solved.solutions[0].ravel().tolist() == numbers(SOLUTION)
    assert not solved.solutions[2:].any()


def test_a_number_that_would_wrap_round_to_a_digit_is_refused():
    puzzles = np.array([numbers(PROPER)] * 2)
    puzzles[:, 0] = [256 + 7, -256 + 7]
    assert sudokulens.solve_many(puzzles).counts.tolist() == [-1, -1]


def test_other_sizes_rules_and_options_apply_to_each_row():
    small = np.reshape(numbers("1230000000000003"), (1, 4, 4))
    assert sudokulens.solve_many(small).counts.tolist() == [2]
    assert sudokulens.solve_many(small, rules="diagonal").solutions.ravel().tolist() == numbers("1234341243212143")
    assert sudokulens.solve_many([SEVERAL], first=True).status.tolist() == ["solved"]
    assert sudokulens.solve_many([SEVERAL], require_unique=True).solutions == [None]


def test_arrays_and_arrow_columns_are_not_copied():
    array, column = np.zeros((3, 9, 9), np.int64), pa.array([PROPER] * 3)
    assert np.shares_memory(column_of(array), array)
    assert column_of(column)[0][0].ctypes.data == column.buffers()[2].address


def test_threads_change_no_result():
    texts = [PROPER, SEVERAL, "", IMPOSSIBLE] * 300
    one, several = (sudokulens.solve_many(texts, jobs=jobs).to_arrow() for jobs in (1, 3))
    assert one == several


@pytest.mark.parametrize("empty", [[], np.zeros((0, 9, 9), int), pa.array([], pa.string())], ids=type)
def test_an_empty_batch_has_the_same_columns(empty):
    assert len(sudokulens.solve_many(empty).solutions) == 0
    for batch in (sudokulens.rate_many, sudokulens.trace_many):
        assert batch(empty).to_arrow().schema == batch([PROPER]).to_arrow().schema


@pytest.mark.parametrize("puzzles", [PROPER, 7, np.zeros(81, int), pa.array([1.5]), [[1, 2], [3]]], ids=type)
def test_what_is_no_batch_is_refused(puzzles):
    with pytest.raises(sudokulens.InputError):
        sudokulens.solve_many(puzzles)


def test_ratings_are_those_of_single_calls():
    rated = sudokulens.rate_many([PROPER, json.dumps(KILLER), SEVERAL]).to_arrow().to_pylist()
    for row, source in zip(rated, (PROPER, KILLER)):
        rating = sudokulens.rate(source).rating
        assert (row["se"], row["label"], row["hardest"]) == (rating.se, rating.label, rating.hardest)
    assert (rated[0]["clues"], rated[2]["status"], rated[2]["label"]) == (28, "multiple", None)


def test_answers_are_checked():
    answers = [SOLUTION, "67" + SOLUTION[2:], "7659" + SOLUTION[4:], "0" + SOLUTION[1:], "no idea", KILLER_SOLUTION]
    checked = sudokulens.check_many(np.array([numbers(PROPER)] * 6), pa.array(answers))
    assert checked.complete.tolist() == [True, False, False, False, False, False]
    assert (checked.mistakes.tolist(), list(checked.errors)) == ([0, 2, 1, 0, 0, 0], [4, 5])
    with pytest.raises(sudokulens.InputError, match="1 puzzles and 6 answers"):
        sudokulens.check_many([PROPER], answers)


def test_a_traces_moves_are_its_steps():
    traces = sudokulens.trace_many(["", HARD, PROPER], level="expert")
    assert traces.finished.tolist() == [False, False, True]
    for row, text in ((1, HARD), (2, PROPER)):
        expected = [
            (
                row,
                number,
                sudokulens.TECHNIQUES.index(step.technique),
                9 * int(cell[1]) + int(cell[3]) - 10,
                digit,
                placed,
            )
            for number, step in enumerate(sudokulens.explain(text, level="expert").steps)
            for placed, candidates in ((True, step.place), (False, step.eliminate))
            for cell, digit in candidates
        ]
        assert expected and traces.moves[traces.moves["row"] == row].tolist() == expected


def test_new_puzzles_come_with_their_solutions():
    made = sudokulens.generate_many(3, difficulty="easy", seed=5)
    assert np.array_equal(sudokulens.solve_many(made.givens).solutions, made.solutions)
    assert made.to_arrow()["givens"][0].as_py() == sudokulens.generate(difficulty="easy", seed=5).givens
    with pytest.raises(sudokulens.StoppedError):
        sudokulens.generate_many(1, difficulty="easy", needs="x-wing")
