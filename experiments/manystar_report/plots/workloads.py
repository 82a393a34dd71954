"""Throughput as the map or the batch grows."""

from collections.abc import Callable

from ..metrics import THROUGHPUT
from ..results import Results, grouped
from ..row import Row
from .chart import SEEDS_NOTE, Chart, Panel, Point, curves, over_seeds, solver_label


def size_label(row: Row) -> str:
    return row.size or f"{row.places:,} nodes"


def throughput_panels(
    results: Results,
    held_fixed: Callable[[Row], str],
    position: Callable[[Row], int],
    tick: Callable[[Row], str],
) -> list[Panel]:
    panels = []
    described = filter(position, results.maps.values())
    for (title, _), maps in grouped(described, lambda row: (held_fixed(row), row.job)).items():
        steps = grouped(sorted(maps, key=position), position)
        lines = {
            solver_label(results, solver): [
                Point(x, y)
                for x, seeds in steps.items()
                if (y := over_seeds(results, seeds, solver, THROUGHPUT.quantity))
            ]
            for solver in results.solvers
        }
        # A solver that managed only the smallest map keeps its one point.
        if curves(lines):
            drawn = {name: points for name, points in lines.items() if points}
            panels.append(Panel(title, drawn, {x: tick(seeds[0]) for x, seeds in steps.items()}))
    return panels


def workload_charts(results: Results) -> list[Chart]:
    by_size = throughput_panels(
        results, lambda r: f"{r.family}, batch of {r.batch:,}", lambda r: r.places, size_label
    )
    by_batch = throughput_panels(
        results,
        lambda r: f"{r.family} {size_label(r)}",
        lambda r: r.batch,
        lambda r: f"{r.batch:,}",
    )
    rate = THROUGHPUT.title
    return [
        Chart("map-size", "Throughput by map size", "Map size", rate, SEEDS_NOTE, by_size),
        Chart("batch-size", "Throughput by batch size", "Batch size", rate, SEEDS_NOTE, by_batch),
    ]
