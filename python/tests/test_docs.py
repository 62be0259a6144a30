"""The examples of docs/python.md."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from puzzles import IMPOSSIBLE, PHOTO, ROOT, SEVERAL

import sudokulens

PAGE = ROOT / "docs" / "python.md"
PARTS = 6

# Every Python process of the cluster loads this, and may then use no address but loopback.
LOOPBACK_ONLY = """
import sys

def guard(event, arguments):
    is_internet = event in ("socket.bind", "socket.connect") and isinstance(arguments[1], tuple)
    if is_internet and arguments[1][0] != "127.0.0.1":
        with open("strayed", "a") as log:
            print(event, arguments[1], file=log)
        raise PermissionError(arguments[1])

sys.addaudithook(guard)
"""

# The page's script, but the worker that first finishes a middle partition dies before it can hand that over.
WITH_A_KILL = """
import os, signal
import dask.dataframe as dd
from dask.distributed import Client
import script

def annotate_and_die(part):
    annotated = script.annotate(part)
    if "3-0" in set(part["name"]) and not os.path.exists("killed"):
        open("killed", "w").close()
        os.kill(os.getpid(), signal.SIGKILL)
    return annotated

if __name__ == "__main__":
    with script.two_workers() as cluster, Client(cluster) as client:
        assert len(client.nthreads()) == 2
        dd.read_parquet("puzzles").map_partitions(annotate_and_die).to_parquet("annotated")
"""


def test_the_sessions_print_what_the_page_says(tmp_path, monkeypatch):
    shutil.copy(PHOTO, tmp_path)
    monkeypatch.chdir(tmp_path)
    page = doctest.testfile(str(PAGE), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    package = doctest.testmod(sudokulens)
    assert page.attempted and package.attempted and not (page.failed or package.failed)
    assert Path("book.pdf").read_bytes().startswith(b"%PDF") and Path("solved.png").exists()


@pytest.mark.parametrize("main", ["script.py", "with_a_kill.py"])
def test_a_cluster_gives_what_one_process_does(main, tmp_path):
    [script] = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    for name, text in (("script", script), ("with_a_kill", WITH_A_KILL), ("sitecustomize", LOOPBACK_ONLY)):
        (tmp_path / f"{name}.py").write_text(text)
    (tmp_path / "puzzles").mkdir()
    for part in range(PARTS):
        made = sudokulens.generate_many(3, difficulty="easy", seed=part).to_arrow()["givens"].to_pylist()
        puzzles = [*made, [SEVERAL, IMPOSSIBLE, None][part % 3]]
        table = pd.DataFrame({"name": [f"{part}-{row}" for row in range(len(puzzles))], "puzzle": puzzles})
        table.to_parquet(tmp_path / "puzzles" / f"{part}.parquet")

    paths = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    subprocess.run(
        [sys.executable, main], cwd=tmp_path, env={**os.environ, "PYTHONPATH": paths}, check=True, timeout=500
    )

    example = {"__name__": "example"}
    exec(script, example)
    alone = example["annotate"](pd.read_parquet(tmp_path / "puzzles"))
    together = pd.read_parquet(tmp_path / "annotated")
    assert together.sort_values("name").to_csv(index=False) == alone.sort_values("name").to_csv(index=False)
    assert list(alone["status"]).count("unique") == 3 * PARTS
    assert (tmp_path / "killed").exists() == (main == "with_a_kill.py")
    assert not (tmp_path / "strayed").exists()
