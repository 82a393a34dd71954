"""Parallel and GPU A* on grids and graphs.

A point is (x, y): x is the COLUMN and y the ROW, so the point (x, y) is array[y, x].
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from manystar import _core
from manystar._core import (
    Graph,
    Grid,
    Index,
    Map,
    Plan,
    Replanner,
    ResourceError,
    Results,
    Solver,
    __version__,
    generate,
    generate_queries,
    load,
    load_queries,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray
    from typing_extensions import Unpack

    from manystar._options import FieldOptions, MatrixOptions, Options

__all__ = [
    "FLOW_STEPS",
    "Graph",
    "Grid",
    "Index",
    "Map",
    "Plan",
    "Replanner",
    "ResourceError",
    "Results",
    "Solver",
    "SolverInfo",
    "__version__",
    "field",
    "flow_field",
    "generate",
    "generate_queries",
    "load",
    "load_queries",
    "matrix",
    "solve",
    "solvers",
]

FLOW_STEPS = _core.flow_steps()
"""The (dx, dy) of each direction in a grid's flow."""


class SolverInfo(NamedTuple):
    name: str
    summary: str
    domains: tuple[str, ...]
    moves: tuple[str, ...]
    guarantee: str
    unavailable: str | None
    """Why it cannot run here."""


def solvers() -> list[SolverInfo]:
    return [SolverInfo(*fields) for fields in _core.describe_solvers()]


def solve(map: Map, starts: ArrayLike, goals: ArrayLike, **options: Unpack[Options]) -> Results:
    """Routes from each start to its goal. For several calls on one map, keep a `Solver`.

    Each end is (x, y) or an (n, 2) array of them, with x the column; on a graph, ids.
    """
    return Solver(map, **options).solve(starts, goals)


def matrix(
    map: Map, sources: ArrayLike, targets: ArrayLike, **options: Unpack[MatrixOptions]
) -> NDArray[np.float64]:
    """The cost from each source to each target, with inf where there is no path."""
    return Solver(map, paths="none", **options).matrix(sources, targets)


def field(
    map: Map,
    goals: ArrayLike,
    *,
    nearest: bool = False,
    dtype: DTypeLike = np.float64,
    **options: Unpack[FieldOptions],
) -> NDArray[Any]:
    """The distance to each goal from every place, indexed [goal, y, x] or [goal, node]."""
    return _core.measure_fields(map, goals, bool(nearest), False, np.dtype(dtype).name, options)[0]


def flow_field(
    map: Map,
    goals: ArrayLike,
    *,
    nearest: bool = False,
    dtype: DTypeLike = np.float64,
    **options: Unpack[FieldOptions],
) -> tuple[NDArray[Any], NDArray[Any]]:
    """The distances of `field`, and the next move from each place, or -1 where there is none."""
    return _core.measure_fields(map, goals, bool(nearest), True, np.dtype(dtype).name, options)
