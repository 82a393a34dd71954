"""What a plot of lines shows, apart from how it is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..estimate import Estimate, geometric_mean
from ..metrics import Quantity
from ..results import Results, grouped
from ..row import Row

SEEDS_NOTE = "Medians; over several seeds, their geometric mean. Failed runs leave no point."


@dataclass(frozen=True)
class Point:
    x: float
    y: Estimate
    label: str = ""


Lines = dict[str, list[Point]]


@dataclass(frozen=True)
class Panel:
    title: str
    lines: Lines
    ticks: dict[float, str] = field(default_factory=dict)
    thresholds: dict[float, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Chart:
    slug: str
    title: str
    x_label: str
    y_label: str
    caption: str
    panels: list[Panel]
    log_x: bool = True
    ideal_scaling: bool = False
    measured_points: bool = True
    error_bars: bool = True


def curves(lines: Lines) -> Lines:
    return {name: points for name, points in lines.items() if len(points) > 1}


def over_seeds(
    results: Results, maps: Sequence[Row], solver: str, quantity: Quantity
) -> Estimate | None:
    """None unless every seed has a figure, as the easy seeds alone would flatter a solver."""
    estimates = [found for row in maps if (found := quantity(results.grid[row.map, solver]))]
    return geometric_mean(estimates) if len(estimates) == len(maps) else None


def seed_groups(results: Results) -> list[tuple[str, list[Row]]]:
    """The maps that differ only in their seeds, under a title."""
    groups = grouped(results.maps.values(), lambda r: (r.family, r.job, r.size, r.places, r.batch))
    return [(seeds_title(maps), maps) for maps in groups.values()]


def seeds_title(maps: Sequence[Row]) -> str:
    first = maps[0]
    if len(maps) == 1:
        return first.map
    return f"{first.family} {first.size}, batch of {first.batch:,}, {len(maps)}-seed mean"


def solver_label(results: Results, solver: str) -> str:
    """The name, with whatever keeps its times from being like for like."""
    row, runs = results.solvers[solver], results.of_solver(solver)
    caveats = {
        "peer": row.peer,
        "not optimal": bool(row.guarantee) and not row.optimal,
        "sampled": any(result.sampled for result in runs),
        "hit a limit": any(result.gave_up for result in runs),
    }
    remark = ", ".join(caveat for caveat, applies in caveats.items() if applies)
    return f"{solver} ({remark})" if remark else solver
