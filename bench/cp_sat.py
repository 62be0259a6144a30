"""Times sudokulens and OR-tools' CP-SAT on the lists of variants: solved and proved unique, on one thread.

Needs `pip install ortools`. Every answer of both is compared with the list's.
"""

import argparse
import json
import resource
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ortools.sat.python import cp_model

ROOT = Path(__file__).resolve().parent.parent
DIGITS = "123456789ABCDEFG"
Record = dict[str, Any]


def run(binary: Path, puzzles: list[Record]) -> tuple[list[Record], float]:
    """The records of one process, and its processor seconds."""
    text = "".join(json.dumps({"givens": puzzle["givens"], "rules": puzzle["rules"]}) + "\n" for puzzle in puzzles)
    words = [str(binary), "solve", "--size", "any", "--jobs", "1", "--format", "json", "-"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(words, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return [json.loads(line) for line in output.splitlines()], seconds


def block(top: int, left: int, rows: int, columns: int) -> list[tuple[int, int]]:
    return [(top + row, left + column) for row in range(rows) for column in range(columns)]


def houses(rules: Record) -> Iterator[list[tuple[int, int]]]:
    size = rules["size"]
    for top, left in [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)] if rules.get("samurai") else [(0, 0)]:
        for line in range(size):
            yield block(top + line, left, 1, size)
            yield block(top, left + line, size, 1)
        if "box" in rules:
            rows, columns = rules["box"]
            for row in range(0, size, rows):
                yield from (block(top + row, left + column, rows, columns) for column in range(0, size, columns))
        if rules.get("diagonal"):
            yield [(top + step, left + step) for step in range(size)]
            yield [(top + step, left + size - 1 - step) for step in range(size)]
        if rules.get("windoku"):
            yield from (block(top + row, left + column, 3, 3) for row in (1, 5) for column in (1, 5))
    for region in sorted(set(rules.get("regions", ""))):
        yield [divmod(place, size) for place, name in enumerate(rules["regions"]) if name == region]


def cp_sat(puzzle: Record, effort: float) -> tuple[float, bool]:
    """The processor seconds spent on the finished model, and whether it showed that there is one solution."""
    rules, model = puzzle["rules"], cp_model.CpModel()
    side, cells = 21 if rules.get("samurai") else rules["size"], {}
    for place, given in enumerate(puzzle["givens"]):
        if given != "-":
            least, most = (1, rules["size"]) if given == "0" else (DIGITS.index(given) + 1,) * 2
            cells[divmod(place, side)] = model.new_int_var(least, most, "")
    for house in houses(rules):
        model.add_all_different(cells[cell] for cell in house)
    for cage in rules.get("cages", []):
        members = [cells[int(row) - 1, int(column) - 1] for row, column in (n[1:].split("c") for n in cage["cells"])]
        model.add_all_different(members)
        if "sum" in cage:
            model.add(sum(members) == cage["sum"])

    found: list[str] = []

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            found.append("".join(DIGITS[self.value(cell) - 1] for cell in cells.values()))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_deterministic_time = effort
    start = time.process_time()
    status = solver.solve(model, Collector())
    seconds = time.process_time() - start
    if found not in ([], [puzzle["solution"].replace("-", "")]) or status == cp_model.INFEASIBLE:
        raise SystemExit(f"CP-SAT disagrees on {puzzle['name']}")
    return seconds, status == cp_model.OPTIMAL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", help="their names; by default all")
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/sudokulens")
    parser.add_argument("--data", type=Path, default=ROOT / "../shared/data")
    parser.add_argument("--sample", type=int, default=10, help="how many puzzles of a list CP-SAT gets, evenly spaced")
    parser.add_argument("--effort", type=float, default=2, help="CP-SAT's limit for one, in its deterministic seconds")
    options = parser.parse_args()
    folder = options.data / "variants/lists"
    print("| List | Puzzles | sudokulens, ms each | Sample | sudokulens, ms each | CP-SAT, ms each | Unfinished |")
    print("|---" * 7 + "|")
    for name in options.lists or sorted(path.stem for path in folder.glob("*.jsonl")):
        puzzles = [json.loads(line) for line in (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
        sample, cells = puzzles[:: -(-len(puzzles) // options.sample)], [name]
        for some in puzzles, sample:
            records, seconds = run(options.binary, some)
            if [(r["status"], r.get("solution")) for r in records] != [("unique", p["solution"]) for p in some]:
                raise SystemExit(f"sudokulens disagrees on {name}")
            cells += [str(len(some)), f"{1000 * seconds / len(some):.3g}"]
        times, finished = zip(*(cp_sat(puzzle, options.effort) for puzzle in sample))
        cells += [f"{1000 * sum(times) / len(sample):.0f}", str(finished.count(False))]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
