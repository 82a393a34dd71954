"""The batch size from which a solver's preparation pays."""

import math
from dataclasses import dataclass

import numpy as np

from ..estimate import exact
from ..metrics import preparation_time
from ..results import Results, grouped
from ..row import Row
from .chart import Chart, Panel, Point, over_seeds, seed_groups, solver_label

LARGEST_BATCH = 10**9


@dataclass(frozen=True)
class Cost:
    name: str
    prepare_s: float
    query_s: float

    def total(self, queries: float) -> float:
        return self.prepare_s + queries * self.query_s


def leaders(costs: list[Cost]) -> dict[int, Cost]:
    """The quickest solver, from each batch size at which that changes."""
    found = {}
    batch = 1
    while batch <= LARGEST_BATCH:
        leader = found[batch] = min(costs, key=lambda cost: (cost.total(batch), cost.query_s))
        costs = [cost for cost in costs if cost.query_s < leader.query_s]
        if not costs:
            break
        crossing = min(
            (c.prepare_s - leader.prepare_s) / (leader.query_s - c.query_s) for c in costs
        )
        batch = max(batch + 1, math.ceil(crossing))
    return found


def costs_on(results: Results, maps: list[Row], solvers: list[Row]) -> list[Cost]:
    return [
        Cost(solver_label(results, row.name), prepare.value, query.value)
        for row in solvers
        if (prepare := over_seeds(results, maps, row.name, preparation_time))
        and (query := over_seeds(results, maps, row.name, lambda result: result.query_time))
    ]


def cost_panel(title: str, quickest: dict[int, Cost]) -> Panel:
    batches = np.geomspace(1, 30 * max(quickest), 40)
    lines = {
        cost.name: [Point(n, exact(cost.total(n) * 1e3)) for n in batches]
        for cost in quickest.values()
    }
    thresholds = {float(batch): f"from {batch:,}: {cost.name}" for batch, cost in quickest.items()}
    return Panel(title, lines, thresholds=thresholds)


def break_even_chart(results: Results) -> Chart:
    panels = []
    by_moves = grouped(results.solvers.values(), lambda row: row.moves)
    for title, maps in seed_groups(results):
        for moves, solvers in by_moves.items():
            costs = costs_on(results, maps, solvers)
            if costs and len(quickest := leaders(costs)) > 1:
                heading = f"{title}, {moves} moves" if len(by_moves) > 1 else title
                panels.append(cost_panel(heading, quickest))
    return Chart(
        "break-even",
        "The batch size at which preparation pays",
        "Queries",
        "Preparation and search (ms)",
        "A model, not a measurement: the median preparation time, plus the median time a query "
        "for each query. Only solvers that are quickest for some batch size are drawn; "
        "the lead changes at the dotted lines. "
        "Small batches fill threads and GPUs less well than the model assumes.",
        panels,
        measured_points=False,
        error_bars=False,
    )
