"""The keywords of the solvers, for type checkers. They are the command line's options."""

from __future__ import annotations

from os import PathLike
from typing import TypedDict

from manystar._core import Index


class FieldOptions(TypedDict, total=False):
    solver: str
    moves: str
    threads: int | None
    queues: int | None
    emulate_gpu: bool


class MatrixOptions(FieldOptions, total=False):
    index: Index | str | PathLike[str] | None


class Options(MatrixOptions, total=False):
    heuristic: str | None
    weight: float | None
    tie_break: str
    open_list: str
    plain: bool
    max_expansions: int | None
    max_cost: float | None
    cluster_size: int | None
    paths: str
    check: bool
