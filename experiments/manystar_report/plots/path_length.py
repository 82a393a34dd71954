"""Time against path length, from the per-query files."""

from pathlib import Path

import numpy as np
import pandas as pd

from ..estimate import exact
from ..results import Results
from ..row import InputError
from .chart import Chart, Panel, Point, curves, seed_groups, solver_label

MOST_BINS = 12
QUERIES_A_BIN = 5
COLUMNS = {"status": "str", "cost": "float64", "optimum": "float64", "seconds": "float64"}


def timed_paths(path: Path) -> pd.DataFrame:
    try:
        queries = pd.read_csv(path, usecols=list(COLUMNS), dtype=COLUMNS)
    except ValueError as error:
        raise InputError(f"{path} is not a per-query file: {error}") from error
    # The optimum puts a query at the same place for every solver.
    queries["length"] = queries["optimum"].fillna(queries["cost"])
    paths = queries.loc[queries["status"] == "found", ["length", "seconds"]]
    return paths.where((paths > 0) & (paths < np.inf)).dropna()


def binned(paths: pd.DataFrame) -> list[Point]:
    count = np.clip(len(paths) // QUERIES_A_BIN, 2, MOST_BINS)
    bins = np.ceil(paths["length"].rank(method="max", pct=True) * count)
    medians = paths.groupby(bins).median()
    pairs = zip(medians["length"], medians["seconds"], strict=True)
    return [Point(length, exact(seconds * 1e6)) for length, seconds in pairs]


def path_length_chart(results: Results) -> Chart:
    panels = []
    for title, maps in seed_groups(results):
        lines = {}
        for solver in results.solvers:
            runs = [results.grid[row.map, solver] for row in maps]
            files = [row.per_query for result in runs for row in result.rows if row.per_query]
            files = [path for path in files if path.is_file()]
            if files and all(result.query_time for result in runs):
                paths = pd.concat(map(timed_paths, files), ignore_index=True)
                lines[solver_label(results, solver)] = binned(paths)
        if drawn := curves(lines):
            panels.append(Panel(title, drawn))
    return Chart(
        "path-length",
        "Time against path length",
        "Path length (optimal cost)",
        "Time of a query (µs)",
        f"The queries of one repetition, in up to {MOST_BINS} equal groups by length. "
        "Each point is a group's median.",
        panels,
        error_bars=False,
    )
