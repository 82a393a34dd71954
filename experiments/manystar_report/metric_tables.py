"""The tables of figures: one for each metric, and the summary of their means."""

from collections.abc import Iterable, Sequence

from .estimate import Estimate, describe_intervals
from .metrics import Figures, Metric
from .problems import failure_counts, status_label
from .results import Result, Results
from .table import Cell, Record, Table
from .text import DASH, distinct

ESTIMATE_FIELDS = ("value", "low", "high", "unit", "interval", "repetitions")
MARKS = {
    "*": "Run on a sample of the queries, so not on the same ones as the others.",
    "†": "The range of the runs, not a confidence interval.",
    "‡": "Some queries stopped at a limit.",
}
MEANS_NOTE = (
    "Geometric means are over the maps where every solver has a figure, leaving aside solvers "
    "with none at all. Intervals cover the noise between runs, not the choice of maps."
)


def figure_cell(metric: Metric, estimate: Estimate | None, behind: Sequence[Result]) -> Cell:
    if not estimate:
        return Cell(DASH)
    text = metric.text(estimate.value)
    text += "*" if any(result.sampled for result in behind) else ""
    text += "‡" if any(result.gave_up for result in behind) else ""
    if estimate.low == estimate.high:
        return Cell(text)
    interval = f"[{metric.text(estimate.low)}, {metric.text(estimate.high)}]"
    return Cell(text, interval + ("†" if estimate.interval == "range" else ""))


def result_cell(metric: Metric, estimate: Estimate | None, result: Result) -> Cell:
    if result.status == "ok":
        return figure_cell(metric, estimate, [result])
    failed = sum(row.status == result.status for row in result.rows)
    share = f"({failed} of {len(result.rows)} runs)" if failed < len(result.rows) else ""
    return Cell(status_label(result.status), share, alarming=True)


def mean_cell(results: Results, figures: Figures, solver: str) -> Cell:
    behind = [results.grid[name, solver] for name in figures.common_maps]
    return figure_cell(figures.metric, figures.means.get(solver), behind)


def estimate_record(metric: Metric, estimate: Estimate | None) -> Record:
    if not estimate:
        return [None] * len(ESTIMATE_FIELDS)
    ends = [metric.in_unit(e) if estimate.runs > 1 else None for e in (estimate.low, estimate.high)]
    return [metric.in_unit(estimate.value), *ends, metric.unit, estimate.interval, estimate.runs]


def method_notes(estimates: Iterable[Estimate], lines: Sequence[Sequence[Cell]]) -> list[str]:
    shown = "".join(cell.text + cell.detail for line in lines for cell in line[1:])
    marks = [f"{mark} {meaning}" for mark, meaning in MARKS.items() if mark in shown]
    return [MEANS_NOTE, *describe_intervals({estimate.runs for estimate in estimates}), *marks]


def map_label(figures: Figures, map_name: str) -> Cell:
    over = distinct(base for (name, _), base in figures.baselines.items() if name == map_name)
    varies = len(set(figures.baselines.values())) > 1
    return Cell(map_name, f"(over {', '.join(over)})" if over and varies else "")


def metric_table(results: Results, figures: Figures) -> Table:
    metric = figures.metric
    # A solver that ran well but has no such figure would only add a column of dashes.
    solvers = [
        solver
        for solver in results.solvers
        if failure_counts(results, solver) or any(solver == name for _, name in figures.values)
    ]
    body = [
        [map_label(figures, name)]
        + [
            result_cell(metric, figures.values.get((name, s)), results.grid[name, s])
            for s in solvers
        ]
        for name in results.maps
    ]
    means = [mean_cell(results, figures, solver) for solver in solvers]
    records: list[Record] = [["map", "solver", "status", *ESTIMATE_FIELDS, "baseline"]]
    for key, result in results.grid.items():
        estimate = estimate_record(metric, figures.values.get(key))
        records.append([*key, result.status, *estimate, figures.baselines.get(key)])
    return Table(
        metric.slug,
        metric.heading,
        ["Map", *solvers],
        body,
        records,
        [
            figures.note,
            *method_notes(figures.values.values(), body),
        ],
        footer=[[Cell("Geometric mean", f"({figures.coverage})"), *means]],
    )


def summary_table(results: Results, shown: list[Figures], every: list[Figures]) -> Table:
    """Readers get the means of `shown`, and programs those of `every`."""
    body = []
    for solver, row in results.solvers.items():
        failures = failure_counts(results, solver)
        solved = sum(result.status == "ok" for result in results.of_solver(solver))
        traits = [row.guarantee * (not row.optimal), "emulated" * row.emulated, "peer" * row.peer]
        remark = ", ".join(filter(None, traits))
        body.append(
            [
                Cell(solver, remark and f"({remark})"),
                Cell(
                    f"{solved} of {len(results.maps)}", failures and f"({failures})", bool(failures)
                ),
                *(mean_cell(results, figures, solver) for figures in shown),
            ]
        )
    records: list[Record] = [["metric", "solver", "maps", *ESTIMATE_FIELDS]]
    records += [
        [
            figures.metric.slug,
            solver,
            len(figures.common_maps),
            *estimate_record(figures.metric, mean),
        ]
        for figures in every
        for solver, mean in figures.means.items()
    ]
    header = ["Solver", "Maps solved", *(figures.metric.heading for figures in shown)]
    notes = method_notes((mean for figures in shown for mean in figures.means.values()), body)
    footer = [Cell("Means over"), Cell(""), *(Cell(figures.coverage) for figures in shown)]
    return Table("summary", "Summary: geometric means", header, body, records, notes, [footer])
