"""Times what `manystar bench` cannot: Python calls, whole processes and MPI ranks.

Usage: python experiments/interfaces.py [PART...]

It needs `pip install . pyastar2d scikit-image scipy`, and `mpirun` for the part `ranks`. The sides
of a comparison take turns, and each figure is a median.
"""

from __future__ import annotations

import functools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import manystar
import numpy as np
import pyastar2d
import scipy.sparse
import skimage.graph


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*sides: Callable[[], float], repetitions: int = 5) -> list[float]:
    turns = [[side() for side in sides] for _ in range(repetitions)]
    return [statistics.median(seconds) for seconds in zip(*turns, strict=True)]


def race(*sides: Callable[[], object], repetitions: int = 5) -> list[float]:
    return medians(*(functools.partial(timed, side) for side in sides), repetitions=repetitions)


def shell(line: str) -> None:
    subprocess.run(line, shell=True, check=True, stderr=subprocess.DEVNULL)


def one_query_on(seed: int) -> list[float]:
    weights = manystar.generate("terrain", 1024, 1024, seed=seed).weights().astype(np.float32)
    starts, goals = manystar.generate_queries(manystar.Grid(weights), 5, seed=seed)
    pairs = [((0, 0), (1023, 1023)), *zip(map(tuple, starts), map(tuple, goals), strict=True)]

    def ours() -> list[np.ndarray]:
        solve = functools.partial(manystar.solve, moves="four", paths="cells", threads=1)
        return [solve(manystar.Grid(weights), a, b).path(0)[:, ::-1] for a, b in pairs]

    def pyastar() -> list[np.ndarray]:
        return [pyastar2d.astar_path(weights, a[::-1], b[::-1]) for a, b in pairs]

    def scikit() -> list[np.ndarray]:
        route = functools.partial(skimage.graph.route_through_array, fully_connected=False)
        return [np.array(route(weights, a[::-1], b[::-1])[0]) for a, b in pairs]

    sums = [[weights[tuple(path.T)].sum() for path in side()] for side in (ours, pyastar, scikit)]
    if not sums[0] == sums[1] == sums[2]:
        sys.exit(f"the paths differ in cost: {sums}")
    return [seconds / len(pairs) for seconds in race(ours, pyastar, scikit)]


def one_query() -> None:
    for seed in (1, 2, 3):
        ours, pyastar, scikit = one_query_on(seed)
        print(f"array to path, seed {seed}: {ours * 1e3:.1f} ms; ", end="")
        print(f"{pyastar / ours:.1f} x pyastar2d, {scikit / ours:.1f} x scikit-image")


def fields() -> None:
    grid = manystar.generate("terrain", 2048, 2048)
    weights = grid.weights()
    costs, tails, heads = [], [], []
    numbers = np.arange(weights.size).reshape(weights.shape)
    arcs: list[tuple[tuple[slice, slice], tuple[slice, slice], float]] = [
        (np.s_[:, :-1], np.s_[:, 1:], 1),
        (np.s_[:-1, :], np.s_[1:, :], 1),
        (np.s_[:-1, :-1], np.s_[1:, 1:], 2**0.5),
        (np.s_[:-1, 1:], np.s_[1:, :-1], 2**0.5),
    ]
    for here, there, length in arcs:
        costs.append((length * (weights[here] + weights[there]) / 2).ravel())
        tails.append(numbers[here].ravel())
        heads.append(numbers[there].ravel())
    half = scipy.sparse.csr_array(
        (np.concatenate(costs), (np.concatenate(tails), np.concatenate(heads))), (weights.size,) * 2
    )
    goals = manystar.generate_queries(grid, 3)[1]
    ours = functools.partial(manystar.field, grid, goals, threads=1)
    theirs = functools.partial(
        scipy.sparse.csgraph.dijkstra, half + half.T, indices=numbers[goals[:, 1], goals[:, 0]]
    )
    np.testing.assert_allclose(ours().reshape(3, -1), theirs(), rtol=1e-6)
    own, scipys = race(ours, theirs, repetitions=3)
    print(f"a field: {own / 3 * 1e3:.0f} ms; {scipys / own:.1f} x SciPy")


def calls() -> None:
    solver = manystar.Solver(manystar.generate("open", 1024, 1024), solver="astar")

    def a_call(start: np.typing.ArrayLike, goal: np.typing.ArrayLike) -> float:
        return timed(lambda: all(solver.solve(start, goal) for _ in range(100_000))) * 10

    arrays = np.array([[5, 5]]), np.array([[6, 5]])
    with_tuples, with_arrays = medians(lambda: a_call((5, 5), (6, 5)), lambda: a_call(*arrays))
    print(f"a whole one-step call: {with_tuples:.2f} us with tuples, {with_arrays:.2f} with arrays")


def make_rooms(side: int, queries: int, file: str = "a.csv") -> None:
    shell(f"manystar generate rooms --size {side}x{side} -o a.map")
    shell(f"manystar generate queries a.map --count {queries} -o {file}")


def batch_with(name: str, queries: int) -> None:
    make_rooms(512, queries, "a.map.scen")
    grid = manystar.load("a.map")
    ends = manystar.load_queries("a.map.scen", grid)

    def python() -> float:
        solver = manystar.Solver(grid, solver=name, threads=1)
        before = solver.prepare_s
        return timed(lambda: solver.solve(*ends)) - (solver.prepare_s - before)

    def cpp() -> float:
        shell("rm -f rows.jsonl && manystar bench e.yaml -o . >/dev/null")
        return float(json.loads(Path("rows.jsonl").read_text())["solve_s"])

    Path("e.yaml").write_text(
        "warm-up: 0\nmaps: [{file: a.map, queries: a.map.scen}]\n"
        f"solvers: [{{solver: {name}, threads: 1}}]"
    )
    ours, command = medians(python, cpp, repetitions=9)
    print(f"{queries} queries with {name}: Python takes {ours / command:.3f} x the C++ time")


def batches() -> None:
    batch_with("astar", 2000)
    batch_with("jps", 20_000)
    batch_with("labels", 200_000)


def processes() -> None:
    make_rooms(256, 1)
    command = ["manystar", "solve", "a.map", "a.csv"]
    (small,) = race(
        lambda: subprocess.run(command, check=True, capture_output=True), repetitions=99
    )
    print(f"one query on 256 x 256 as a process: {small * 1e3:.1f} ms")
    for queries in (1_000_000, 10_000_000):
        make_rooms(1024, queries)
        seconds = timed(
            lambda: shell("/usr/bin/time -f %M -o peak manystar solve a.map a.csv >/dev/null")
        )
        peak = int(Path("peak").read_text()) * 1024 / 1e6
        print(f"{queries} queries on 1,024 x 1,024, text to text: {seconds:.1f} s, {peak:.0f} MB")


def ranks() -> None:
    make_rooms(512, 60_000)
    line = "manystar solve a.map a.csv --solver astar --threads 1 -o /dev/null"
    one, two = race(lambda: shell(line), lambda: shell(f"mpirun -n 2 {line}"), repetitions=3)
    print(f"two ranks, the whole command: {one / two:.2f} x one, which takes {one:.1f} s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (one_query, fields, calls, batches, processes, ranks)}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for chosen in sys.argv[1:] or parts:
            parts[chosen]()
