"""The rows as a grid of maps and solvers."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from .estimate import Estimate, median
from .row import STATUSES, Row
from .shards import Merged
from .text import natural_order

Item = TypeVar("Item")
Key = TypeVar("Key")
Reading = Callable[[Row], float | None]


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def fullest(rows: Iterable[Row]) -> Row:
    """A row that ran says more about its map and its solver than one that did not."""
    return max(rows, key=lambda row: (row.status == "ok", row.places, row.threads))


def per_query(total: float | None, row: Row) -> float | None:
    return total / row.queries if total and row.queries else None


@dataclass(frozen=True, eq=False)
class Result:
    """The repetitions of one solver on one map."""

    rows: list[Row]
    all_queries: int

    @cached_property
    def status(self) -> str:
        """One failure fails them all, as a median of the survivors would flatter the solver."""
        return min((row.status for row in self.rows), key=STATUSES.index, default="missing")

    @property
    def row(self) -> Row:
        return self.rows[0]

    def count(self, read: Reading) -> Estimate | None:
        if self.status != "ok":
            return None
        samples = [value for row in self.rows if (value := read(row)) is not None]
        return median(samples) if samples else None

    def measurement(self, read: Reading) -> Estimate | None:
        """What the emulator takes says nothing about a GPU."""
        return self.count(lambda row: None if row.emulated else read(row))

    @cached_property
    def query_time(self) -> Estimate | None:
        return self.measurement(lambda row: per_query(row.solve_s, row))

    @cached_property
    def expansions(self) -> Estimate | None:
        return self.count(lambda row: per_query(row.expanded, row))

    @property
    def gave_up(self) -> bool:
        return any(row.limit_reached for row in self.rows)

    @property
    def sampled(self) -> bool:
        return any(0 < row.queries < self.all_queries for row in self.rows)


class Results:
    """`maps` and `solvers` give, in the report's order, a row that describes each name."""

    def __init__(self, merged: Merged) -> None:
        self.rows = merged.rows
        self.shards = merged.shards
        by_map = grouped(self.rows, lambda row: row.map)
        self.maps = {name: fullest(by_map[name]) for name in sorted(by_map, key=natural_order)}
        solvers = sorted(
            map(fullest, grouped(self.rows, lambda row: row.name).values()),
            key=lambda row: (row.solver != "reference", row.peer, natural_order(row.name)),
        )
        self.solvers = {row.name: row for row in solvers}
        runs = grouped(self.rows, lambda row: (row.map, row.name))
        # Older rows have no batch, and there the longest run stands for it.
        queries = {name: max(max(r.batch, r.queries) for r in by_map[name]) for name in by_map}
        self.grid = {
            (map_name, solver): Result(runs.get((map_name, solver), []), queries[map_name])
            for map_name in self.maps
            for solver in self.solvers
        }

    def solved_on(self, map_name: str) -> list[Result]:
        results = (self.grid[map_name, solver] for solver in self.solvers)
        return [result for result in results if result.status == "ok"]

    def of_solver(self, solver: str) -> list[Result]:
        return [self.grid[map_name, solver] for map_name in self.maps]
