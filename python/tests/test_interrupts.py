"""Long work lets other threads run, and Ctrl-C stops it."""

import signal
import threading

import pytest
from puzzles import HARD

import sudokulens

ENDLESS = {
    "one thread": lambda: sudokulens.count("0" * 81, limit=2**63),
    "batch": lambda: sudokulens.rate_many([HARD] * 1_000_000, jobs=2),
    "generator": lambda: sudokulens.generate_many(10**9, jobs=2),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_another_thread_can_run_and_press_ctrl_c(name):
    # With the GIL held, the timer would never fire.
    timer = threading.Timer(1, signal.raise_signal, [signal.SIGINT])
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        ENDLESS[name]()
    signal.signal(signal.SIGINT, usual)


def test_a_time_limit_gives_a_counts_lower_bound():
    counted = sudokulens.count("0" * 81, limit=2**63, time_limit=0.5)
    assert counted.count > 1 and not counted.exhaustive
