"""What a swept option does: threads, queues and the weight."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..baselines import rivals
from ..estimate import Estimate
from ..metrics import EXPANSIONS, THROUGHPUT, Quantity
from ..results import Result, Results, per_query
from ..row import Row
from .chart import SEEDS_NOTE, Chart, Lines, Panel, Point, curves, over_seeds, seed_groups

Locate = Callable[[list[Row], str, float], Point | None]


def swept_values(results: Results, option: str) -> list[tuple[float, Row]]:
    """Values such as `auto`, or 0 for all threads, have no place on an axis."""
    texts = ((row.swept.get(option, ""), row) for row in results.solvers.values())
    values = [(float(text), row) for text, row in texts if re.fullmatch(r"\d+\.?\d*", text)]
    return sorted((pair for pair in values if pair[0]), key=lambda pair: pair[0])


def line_name(row: Row, option: str) -> str:
    others = (f"{key}={value}" for key, value in sorted(row.swept.items()) if key != option)
    return " ".join([row.series, *others])


def sweep_panels(results: Results, option: str, locate: Locate) -> list[Panel]:
    panels = []
    swept = swept_values(results, option)
    for title, maps in seed_groups(results):
        lines: Lines = {}
        for value, row in swept:
            if point := locate(maps, row.name, value):
                lines.setdefault(line_name(row, option), []).append(point)
        if curves(lines):
            panels.append(Panel(title, lines, {value: f"{value:,.0f}" for value, _ in swept}))
    return panels


def by_option(results: Results, option: str, quantity: Quantity) -> list[Panel]:
    def locate(maps: list[Row], solver: str, value: float) -> Point | None:
        y = over_seeds(results, maps, solver, quantity)
        return Point(value, y) if y else None

    return sweep_panels(results, option, locate)


def emulated_rounds(result: Result) -> Estimate | None:
    return result.count(lambda row: per_query(row.rounds, row) if row.emulated else None)


def emulated_expansions(result: Result) -> Estimate | None:
    return result.expansions if result.expansions and result.row.emulated else None


def optimal_cost(results: Results, row: Row) -> float | None:
    """The row's own, or else what an optimal solver found for the same queries."""
    others = (rival.row for rival in rivals(results, row) if rival.row.optimal)
    costs = (o.total_cost for o in others if (o.queries, o.found) == (row.queries, row.found))
    return row.optimal_cost or next(costs, None)


def suboptimality(results: Results, result: Result) -> Estimate | None:
    def read(row: Row) -> float | None:
        optimum = optimal_cost(results, row)
        return row.total_cost / optimum if row.total_cost and optimum else None

    return result.count(read)


def weight_chart(results: Results) -> Chart:
    def locate(maps: list[Row], solver: str, weight: float) -> Point | None:
        cost = over_seeds(results, maps, solver, partial(suboptimality, results))
        y = over_seeds(results, maps, solver, EXPANSIONS.quantity)
        return Point(round((cost.value - 1) * 100, 4), y, f"{weight:g}") if cost and y else None

    return Chart(
        "weight",
        "The weight trades cost for expansions",
        "Cost above the optimum (%)",
        EXPANSIONS.title,
        f"Each point is labelled with its weight. {SEEDS_NOTE}",
        sweep_panels(results, "weight", locate),
        log_x=False,
    )


def sweep_charts(results: Results) -> list[Chart]:
    def chart(slug: str, title: str, option: str, y_label: str, quantity: Quantity) -> Chart:
        panels = by_option(results, option, quantity)
        return Chart(slug, title, option.capitalize(), y_label, SEEDS_NOTE, panels)

    threads = chart(
        "threads", "Scaling by threads", "threads", THROUGHPUT.title, THROUGHPUT.quantity
    )
    counts = "by queues (emulated: counts, not times)"
    return [
        replace(threads, caption=f"Dotted lines scale ideally. {SEEDS_NOTE}", ideal_scaling=True),
        chart("queues", "Scaling by queues", "queues", THROUGHPUT.title, THROUGHPUT.quantity),
        chart("queue-rounds", f"Rounds {counts}", "queues", "Rounds a query", emulated_rounds),
        chart(
            "queue-expansions",
            f"Expansions {counts}",
            "queues",
            EXPANSIONS.title,
            emulated_expansions,
        ),
        weight_chart(results),
    ]
