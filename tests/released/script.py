"""A script written against release 11222dc. It must pass for ever as it stands: never edit it.

Usage: script.py BINARY
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

BINARY = sys.argv[1]
PHOTO = Path(__file__).parent / "../../assets/sample.jpg"
PUZZLE = "000400092001059080000607000030000670006804500094000010000102000050980300210005000"
SOLUTION = "765438192341259786928617453832591674176824539594763218683172945457986321219345867"


def run(*arguments: object, text: str = "", status: int = 0) -> str:
    ended = subprocess.run([BINARY, *map(str, arguments)], input=text, capture_output=True, text=True, check=False)
    assert ended.returncode == status, ended
    return ended.stdout


def record(*arguments: object, text: str = "", status: int = 0) -> Any:
    return json.loads(run(*arguments, "--format", "json", text=text, status=status))


def command_line() -> None:
    assert run("--format", "line", PHOTO) == SOLUTION + "\n"
    assert run("solve", "--format", "line", text=f"{PUZZLE}\n" * 3).split() == [SOLUTION] * 3
    assert run("count", "--format", "line", "--limit", 10, "0" * 81) == "10+\n"
    assert run("check", "--format", "line", "--set", "r1c1=3", PUZZLE, status=1) == "! mistakes r1c1\n"
    read = record("read", PHOTO)
    assert (read["givens"], read["reading"]["doubtful"], len(read["reading"]["mesh"])) == (PUZZLE, [], 100)
    assert record("solve", "-", text=json.dumps(read))["solution"] == SOLUTION
    [step] = record("hint", PUZZLE)["steps"]
    [placed] = step["place"]
    assert SOLUTION[9 * int(placed["cell"][1]) + int(placed["cell"][3]) - 10] == str(placed["digit"])
    assert record("explain", "--level", "expert", "--lang", "fr", PUZZLE)["reached"] == SOLUTION
    made = record("generate", "--seed", 5, "--difficulty", "hard", "--symmetry")
    assert record("rate", made["givens"])["rating"] == made["rating"] and made["rating"]["label"] == "hard"
    assert record("solve", "-", text="hello", status=2)["error"]["kind"] == "no-puzzle"


def http() -> None:
    post = build_opener(ProxyHandler({})).open
    with subprocess.Popen([BINARY, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            api = server.stdout.readline().strip().rstrip("/") + "/api/v1"
            assert json.load(post(f"{api}/solve", PHOTO.read_bytes()))[0]["solution"] == SOLUTION
            assert len(json.load(post(f"{api}/hint?reveal=2&lang=fr", PUZZLE.encode()))[0]["steps"]) == 1
            try:
                post(f"{api}/solve?method=guess", PUZZLE.encode())
                raise AssertionError("a wrong option was taken")
            except HTTPError as refusal:
                assert (refusal.code, json.load(refusal)[0]["error"]["kind"]) == (400, "bad-option")
        finally:
            server.terminate()


command_line()
http()
print("The script written against the release still works.")
