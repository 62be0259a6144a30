"""One puzzle: sources, results, drawings and errors."""

import io
import pickle
import typing
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from puzzles import IMPOSSIBLE, KILLER, KILLER_SOLUTION, PHOTO, PROPER, SEVERAL, SOLUTION, numbers

import sudokulens
from sudokulens import options

ROWS = np.reshape(numbers(PROPER), (9, 9))


def small_photo():
    return Image.open(PHOTO).convert("RGB").reduce(2)


def photo_on_its_side():
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    small_photo().rotate(90, expand=True).save(file, "JPEG", exif=exif, quality=95)
    return Image.open(file)


SOURCES = {
    "text": lambda: PROPER.replace("0", "."),
    "bytes": PROPER.encode,
    "lists": ROWS.tolist,
    "lists with None": lambda: [[digit or None for digit in row] for row in ROWS.tolist()],
    "flat list": lambda: numbers(PROPER),
    "array": lambda: np.asfortranarray(ROWS),
    "record": lambda: {"givens": PROPER},
    "result": lambda: sudokulens.read(PROPER),
    "photo path": lambda: PHOTO,
    "photo name": lambda: str(PHOTO),
    "photo bytes": PHOTO.read_bytes,
    "photo image": photo_on_its_side,
    "photo pixels": lambda: np.asarray(small_photo()),
    "photo floats": lambda: np.asarray(small_photo().convert("L")) / 255,
}


@pytest.mark.parametrize("name", SOURCES)
def test_every_source_is_solved(name):
    result = sudokulens.solve(SOURCES[name]())
    assert (result.status, result.givens, result.solution) == ("unique", PROPER, SOLUTION)
    assert (result.reading is not None) == name.startswith("photo")


def test_every_command_works_on_a_killer_and_its_grids_keep_the_rules():
    givens = sudokulens.read(KILLER).givens
    assert sudokulens.solve(givens).solution == KILLER_SOLUTION
    assert sudokulens.solve(str(givens)).status == "multiple"
    assert sudokulens.count(givens, list=True).solutions == [KILLER_SOLUTION]
    assert sudokulens.explain(givens).reached == KILLER_SOLUTION
    assert len(sudokulens.hint(givens).steps) == 1
    assert sudokulens.check(givens, KILLER_SOLUTION).complete
    assert sudokulens.rate(givens).rating.se is None


def test_an_improper_puzzle_is_a_status_and_no_error():
    assert [sudokulens.solve(text).status for text in (SEVERAL, IMPOSSIBLE)] == ["multiple", "unsolvable"]
    refused = sudokulens.explain(SEVERAL)
    assert (refused.steps, refused.count, refused.exhaustive) == ([], 434, True)


def test_a_changed_given_in_an_answer_is_a_mistake():
    checked = sudokulens.check(ROWS, "7659" + SOLUTION[4:])
    assert (checked.mistakes, checked.complete) == ([sudokulens.Mistake("r1c4", 9)], False)


def test_a_seed_makes_the_same_puzzle_again():
    made = sudokulens.generate(difficulty="easy", symmetry="rotational")
    assert sudokulens.generate(difficulty="easy", symmetry="rotational", seed=made.seed) == made
    assert (sudokulens.solve(made).status, made.rating.label) == ("unique", "easy")


def test_a_setter_can_minimise_filter_and_compare():
    minimal = sudokulens.minimise(SOLUTION, seed=1).minimal
    assert sudokulens.solve(minimal).solution == SOLUTION
    disguised = sudokulens.disguise(minimal, 3)
    assert sudokulens.canonical(disguised).canonical == sudokulens.canonical(minimal).canonical
    kept = sudokulens.select("\n".join([SEVERAL, minimal, disguised]), minimal=True, distinct=True, clues=(17, 40))
    assert [result.index for result in kept] == [2]
    assert sudokulens.candidates(PROPER).candidates[:2] == ["7", "6"]
    with pytest.raises(sudokulens.UnsupportedError):
        sudokulens.disguise(KILLER, 3)


def test_a_list_gives_its_first_puzzle_a_chosen_one_or_all():
    text = f"{PROPER}\n{PROPER[1:]}\n{SEVERAL}\n"
    assert [sudokulens.solve(text).status, sudokulens.solve(text, puzzle=3).status] == ["unique", "multiple"]
    assert [result.error and result.error.kind for result in sudokulens.run("solve", text)] == [
        None,
        "bad-puzzle",
        None,
    ]


@pytest.mark.parametrize(
    ("source", "given", "error", "kind"),
    [
        ("nowhere/photo.jpg", {}, sudokulens.NotFoundError, "not-found"),
        (PHOTO.parent, {}, sudokulens.InputError, "unreadable"),
        ("", {}, sudokulens.InputError, "no-puzzle"),
        (PROPER[1:], {}, sudokulens.InputError, "bad-puzzle"),
        ([[1, 2], [3]], {}, sudokulens.InputError, "bad-puzzle"),
        (ROWS - 1, {}, sudokulens.InputError, "bad-puzzle"),
        (ROWS + 0.5, {}, sudokulens.InputError, "bad-puzzle"),
        (np.zeros((2, 8), int), {}, sudokulens.InputError, "bad-puzzle"),
        (None, {}, sudokulens.InputError, "no-puzzle"),
        (np.zeros((64, 64, 3), np.uint8), {}, sudokulens.InputError, "no-grid"),
        ({"givens": PROPER, "rules": {"thermometers": []}}, {}, sudokulens.UnsupportedError, "unsupported-rule"),
        (KILLER, {"size": 9}, sudokulens.InputError, "other-size"),
        (PROPER, {"metod": "fast"}, sudokulens.OptionError, "bad-option"),
        (PROPER, {"jobs": -1}, sudokulens.OptionError, "bad-option"),
    ],
)
def test_errors_are_our_own(source, given, error, kind):
    with pytest.raises(error) as raised:
        sudokulens.solve(source, **given)
    assert pickle.loads(pickle.dumps(raised.value)).kind == kind


def test_each_typed_option_is_the_engines():
    kinds = [kind for kind in vars(options).values() if typing.is_typeddict(kind)]
    for name in {name for kind in kinds for name in kind.__annotations__} - {"jobs"}:
        with pytest.raises(sudokulens.OptionError, match="“\\?”"):
            sudokulens.run("read", PROPER, **{name: "?"})


def test_grids_and_steps_draw_themselves():
    explained = sudokulens.explain(KILLER)
    drawings = [explained.givens._repr_svg_(), explained.reached._repr_svg_(), *(s.to_svg() for s in explained.steps)]
    assert len(set(drawings)) == len(drawings)
    assert all(ElementTree.fromstring(drawing).tag.endswith("svg") for drawing in drawings)
    assert explained._repr_html_().count("<svg") == 1 + len(explained.steps)
    assert "Sudoku: killer" in str(explained)


def test_a_result_survives_pickling():
    explained = sudokulens.explain(KILLER)
    again, steps, grid = pickle.loads(pickle.dumps((explained, explained.steps, explained.givens)))
    assert (again, steps, grid.rules) == (explained, explained.steps, KILLER["rules"])


def test_files_are_written_whole_or_refused(tmp_path):
    both = sudokulens.run("read", f"{PROPER}\n{SEVERAL}\n")
    sudokulens.save(both, tmp_path / "both.sdm")
    assert [result.givens for result in sudokulens.run("read", tmp_path / "both.sdm")] == [PROPER, SEVERAL]
    sudokulens.hint(PROPER).save(tmp_path / "hint.html")
    for name in ("both.svg", "both.doc"):
        with pytest.raises(sudokulens.OptionError):
            sudokulens.save(both, tmp_path / name)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["both.sdm", "hint.html"]
