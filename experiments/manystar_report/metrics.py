"""The figures that the report gives for each solver on each map."""

from collections.abc import Callable
from dataclasses import dataclass

from . import baselines
from .baselines import Baseline
from .estimate import Estimate, geometric_mean, ratio
from .results import Result, Results
from .row import Row
from .text import TIMES, counted, distinct, number

Quantity = Callable[[Result], Estimate | None]
MEDIANS = "Medians over the repetitions."


@dataclass(frozen=True)
class Metric:
    """A quantity, or with a `baseline` its ratio to the baseline's."""

    slug: str
    title: str
    unit: str
    quantity: Quantity
    note: str = MEDIANS
    baseline: Baseline | None = None
    compare: Callable[[Estimate, Estimate], Estimate] = ratio
    in_unit: Callable[[float], float] = float
    digits: Callable[[float], str] = number

    @property
    def heading(self) -> str:
        return f"{self.title} ({self.unit})" if self.unit else self.title

    def text(self, value: float) -> str:
        return self.digits(self.in_unit(value))


class Figures:
    """One metric over the whole grid."""

    def __init__(self, results: Results, metric: Metric) -> None:
        self.metric = metric
        self.values: dict[tuple[str, str], Estimate] = {}
        self.baselines: dict[tuple[str, str], str] = {}
        for key, result in results.grid.items():
            if not (own := metric.quantity(result)):
                continue
            if not metric.baseline:
                self.values[key] = own
            elif (base := metric.baseline(results, result.row)) and (its := metric.quantity(base)):
                self.values[key] = metric.compare(own, its)
                self.baselines[key] = base.row.name

        # A solver with no figure anywhere is left out, or it would leave no map in common.
        solvers = list(dict.fromkeys(solver for _, solver in self.values))
        self.common_maps = [
            name for name in results.maps if all((name, s) in self.values for s in solvers)
        ]
        self.means = {
            solver: geometric_mean([self.values[name, solver] for name in self.common_maps])
            for solver in solvers
            if self.common_maps
        }
        self.coverage = f"{len(self.common_maps)} of {counted(len(results.maps), 'map')}"

    @property
    def note(self) -> str:
        names = distinct(self.baselines.values())
        baseline = f" Baseline: {', '.join(names)}." if 0 < len(names) <= 3 else ""
        return self.metric.note + baseline


def per_second(count: int, row: Row) -> float | None:
    return count / row.solve_s if count and row.solve_s else None


def queries_per_second(result: Result) -> Estimate | None:
    return result.measurement(lambda row: per_second(row.queries, row))


def expansions_per_second(result: Result) -> Estimate | None:
    return result.measurement(lambda row: per_second(row.expanded, row))


def preparation_time(result: Result) -> Estimate | None:
    return result.measurement(lambda row: row.prepare_s)


def speed_up(slug: str, over: str, baseline: Baseline, note: str = "") -> Metric:
    return Metric(
        f"speed-up-over-{slug}",
        f"Speed-up over {over}",
        TIMES,
        lambda result: result.query_time,
        f"The ratio of median times a query, without preparation. {note}".strip(),
        baseline,
        compare=lambda own, base: ratio(base, own),
    )


def milliseconds(slug: str, title: str, quantity: Quantity, note: str = MEDIANS) -> Metric:
    return Metric(slug, title, "ms", quantity, note, in_unit=lambda seconds: seconds * 1e3)


OVER_PEER = speed_up(
    "best-peer",
    "the best peer",
    baselines.best_peer,
    "The best peer is each map's fastest outside program.",
)
OVER_REFERENCE = speed_up("reference", "the reference", baselines.reference)
OVER_CPU = speed_up(
    "best-cpu",
    "the best CPU solver",
    baselines.best_cpu,
    "The best CPU solver is each map's fastest optimal one that is not a peer.",
)
OVER_SLOWEST = speed_up("slowest", "the slowest solver", baselines.slowest)
THROUGHPUT = Metric("queries-per-second", "Queries a second", "", queries_per_second)
EXPANSIONS = Metric("expansions", "Expansions a query", "", lambda result: result.expansions)

SUMMARISED = (OVER_PEER, OVER_REFERENCE, OVER_CPU, THROUGHPUT, EXPANSIONS)
TABULATED = (
    *SUMMARISED,
    Metric(
        "extra-expansions",
        "Extra expansions over the reference",
        "%",
        lambda result: result.expansions,
        "Only where the reference ran the same queries with the same moves.",
        baselines.reference_on_same_queries,
        in_unit=lambda factor: (factor - 1) * 100,
        digits="{:+,.2f}".format,
    ),
    Metric(
        "expansions-per-second",
        "Expansions a second",
        "millions",
        expansions_per_second,
        in_unit=lambda rate: rate / 1e6,
    ),
    Metric(
        "time-per-query",
        "Time a query",
        "µs",
        lambda result: result.query_time,
        "The batch's time over its queries. With several threads, a query's latency is longer.",
        in_unit=lambda seconds: seconds * 1e6,
    ),
    milliseconds("preparation-time", "Preparation time", preparation_time),
    milliseconds("load-time", "Load time", lambda result: result.measurement(lambda r: r.load_s)),
    milliseconds(
        "transfer-time",
        "Transfer time",
        lambda result: result.measurement(lambda row: row.transfer_s or None),
        "Copies to and from the GPU. They are part of the time a query.",
    ),
    Metric(
        "peak-memory",
        "Peak memory",
        "MiB",
        lambda result: result.measurement(lambda row: row.peak_memory_bytes or None),
        in_unit=lambda size: size / 2**20,
    ),
)
