"""What a result is compared with: always a result on the same map, with the same moves."""

from collections.abc import Callable, Iterable

from .results import Result, Results
from .row import Row

Baseline = Callable[[Results, Row], Result | None]
LEAVE_THE_SEARCH_ALONE = {"solver", "threads", "moves"}


def rivals(results: Results, row: Row) -> list[Result]:
    solved = results.solved_on(row.map)
    return [rival for rival in solved if rival.row.moves == row.moves and not rival.gave_up]


def search_options(row: Row) -> dict[str, str]:
    return {key: value for key, value in row.options.items() if key not in LEAVE_THE_SEARCH_ALONE}


def plainest_reference(results: Results, moves: str) -> Row | None:
    """Chosen for the whole experiment, so that a failure on one map does not swap the baseline."""
    return min(
        (r for r in results.solvers.values() if r.solver == "reference" and r.moves == moves),
        key=lambda r: (len(search_options(r)), r.options.get("threads") != "1", r.threads),
        default=None,
    )


def reference(results: Results, row: Row) -> Result | None:
    plainest = plainest_reference(results, row.moves)
    return results.grid[row.map, plainest.name] if plainest else None


def reference_on_same_queries(results: Results, row: Row) -> Result | None:
    """Threads do not change the reference's expansions, so any count of them will do."""
    plainest = plainest_reference(results, row.moves)
    candidates = (
        rival
        for rival in rivals(results, row)
        if plainest
        and rival.row.solver == "reference"
        and search_options(rival.row) == search_options(plainest)
        and rival.row.queries == row.queries
    )
    return next(candidates, None)


def fastest_first(candidates: Iterable[Result]) -> list[Result]:
    times = {result: result.query_time.value for result in candidates if result.query_time}
    return sorted(times, key=times.__getitem__)


def best_cpu(results: Results, row: Row) -> Result | None:
    ours = (rival for rival in rivals(results, row) if not rival.row.peer)
    eligible = (rival for rival in ours if rival.row.device == "cpu" and rival.row.optimal)
    return next(iter(fastest_first(eligible)), None)


def best_peer(results: Results, row: Row) -> Result | None:
    peers = (rival for rival in rivals(results, row) if rival.row.peer)
    return next(iter(fastest_first(peers)), None)


def slowest(results: Results, row: Row) -> Result | None:
    return next(reversed(fastest_first(rivals(results, row))), None)
