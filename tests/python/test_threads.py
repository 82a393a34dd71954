import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import manystar
import numpy as np
import pytest

MAZE = manystar.generate("maze", 1001, 1001)
STARTS, GOALS = manystar.generate_queries(MAZE, 100_000)


def interrupt_soon():
    """The timer's thread needs the GIL, so this also shows that the call has released it."""
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()


@pytest.fixture(autouse=True)
def usual_handler():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


# Uninterrupted, each of these would outlast the tests' time limit.
@pytest.mark.parametrize(("name", "count"), [("bfs", 100_000), ("ida", 1)])
def test_ctrl_c_ends_a_call_and_leaves_the_solver_usable(name, count):
    options = {"heuristic": "zero", "max_expansions": 2**62} if name == "ida" else {}
    solver = manystar.Solver(
        manystar.generate("open", 8192, 8192), solver=name, threads=2, **options
    )
    interrupt_soon()
    with pytest.raises(KeyboardInterrupt):
        solver.solve(STARTS[:count], (8191, 8191))
    assert solver.solve((0, 0), (1, 0)).cost[0] == 1


def test_ctrl_c_ends_a_matrix():
    interrupt_soon()
    with pytest.raises(KeyboardInterrupt):
        manystar.matrix(MAZE, STARTS[:1000], GOALS[:1000], solver="reference")


def test_a_handler_that_raises_nothing_lets_the_call_finish():
    signals = []
    signal.signal(signal.SIGINT, lambda *_: signals.append(1))
    solver = manystar.Solver(MAZE, solver="reference", threads=1)
    expected = manystar.solve(MAZE, STARTS[:30], GOALS[:30]).cost
    interrupt_soon()
    while not signals:
        assert np.array_equal(solver.solve(STARTS[:30], GOALS[:30]).cost, expected)


def test_threads_may_share_a_solver(rooms):
    starts, goals = manystar.generate_queries(rooms, 400)
    solver = manystar.Solver(rooms)
    with ThreadPoolExecutor(4) as pool:
        costs = list(pool.map(lambda i: solver.solve(starts[i], goals[i]).cost[0], range(400)))
    assert costs == manystar.solve(rooms, starts, goals, solver="reference").cost.tolist()
