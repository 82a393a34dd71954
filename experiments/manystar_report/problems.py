"""What went wrong, or is absent, or should make a reader wary."""

from collections import Counter
from dataclasses import replace

from .results import Results, grouped
from .row import STATUSES
from .table import Table, text_table
from .text import counted, distinct


def status_label(status: str) -> str:
    return "WRONG" if status == "wrong" else status.replace("_", " ")


def failure_counts(results: Results, solver: str) -> str:
    counts = Counter(result.status for result in results.of_solver(solver) if result.status != "ok")
    return ", ".join(
        f"{status_label(status)} on {counted(count, 'map')}" for status, count in counts.items()
    )


def gaps(results: Results) -> dict[tuple[str, str], int]:
    """How many repetitions each solver lacks on each map, of those that the rows name."""
    repetitions = 1 + max(row.repetition for row in results.rows)
    lacking = {key: repetitions - len(result.rows) for key, result in results.grid.items()}
    return {key: count for key, count in lacking.items() if count}


def missing_alerts(results: Results) -> list[str]:
    planned = max(row.runs for row in results.rows)
    if planned > len(results.rows):
        return [f"Missing: {planned - len(results.rows):,} of {counted(planned, 'planned run')}."]
    if lacking := sum(gaps(results).values()):
        return [f"Missing: at least {counted(lacking, 'run')}."]
    return []


def mixture_alerts(results: Results) -> list[str]:
    machines = [row.machine for row in results.rows if row.machine]
    found = {
        "machines": distinct(
            ", ".join(str(m[key]) for key in ("host", "cpu", "gpu") if m.get(key)) for m in machines
        ),
        "commits": distinct(machine.get("commit") for machine in machines),
        "compiler flags": distinct(machine.get("flags") for machine in machines),
        "versions": distinct(row.version for row in results.rows),
    }
    return [
        f"The rows come from different {what}, so times may not compare: {'; '.join(values)}."
        for what, values in found.items()
        if len(values) > 1
    ]


def alerts(results: Results) -> list[str]:
    counts = Counter(row.status for row in results.rows)
    repeated = sum(len(shard.rows) for shard in results.shards) - len(results.rows)
    absent = sum(bool(row.per_query and not row.per_query.is_file()) for row in results.rows)
    lines = [
        f"{status[0].upper()}{status[1:]}: {counted(count, 'run')} of {len(results.rows):,}."
        for status, count in ((status_label(s), counts[s]) for s in STATUSES if s != "ok")
        if count
    ]
    lines += missing_alerts(results) + mixture_alerts(results)
    lines += [f"Ignored the torn last line of {s.path.name}." for s in results.shards if s.torn]
    if repeated:
        lines.append(f"Ignored {counted(repeated, 'row')} for runs that were already counted.")
    if absent:
        lines.append(f"Not found: {counted(absent, 'per-query file')}.")
    return lines


def problem_table(results: Results) -> Table:
    failed = sorted(
        (row for row in results.rows if row.status != "ok"), key=lambda r: STATUSES.index(r.status)
    )
    runs = Counter((status_label(row.status), row.name, row.reason, row.map) for row in failed)
    for (map_name, solver), count in gaps(results).items():
        runs["missing", solver, "no row was found", map_name] = count
    lines = []
    for (status, solver, reason), keys in grouped(runs, lambda key: key[:3]).items():
        everywhere = len(keys) == len(results.maps) > 1
        maps = f"all {len(keys)} maps" if everywhere else ", ".join(distinct(k[3] for k in keys))
        lines.append([status, solver, maps, str(sum(runs[key] for key in keys)), reason])
    header = ["Status", "Solver", "Maps", "Runs", "Reason"]
    table = text_table("problems", "Runs without a result", header, lines)
    body = [[replace(status, alarming=True), *rest] for status, *rest in table.body]
    return replace(table, body=body)
