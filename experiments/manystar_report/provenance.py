"""What was run, on what, and where."""

from collections import Counter
from collections.abc import Iterable

from .results import Results, grouped
from .table import Table, text_table
from .text import distinct

MACHINE_FIELDS = ("host", "cpu", "cores", "memory_bytes", "gpu", "driver")
BUILD_FIELDS = ("commit", "compiler", "flags")


def machine_table(results: Results) -> Table:
    fields = MACHINE_FIELDS + BUILD_FIELDS
    machines = Counter(
        (*(str(row.machine.get(key) or "") for key in fields), row.version) for row in results.rows
    )
    columns = [[*machine, str(rows)] for machine, rows in sorted(machines.items())]
    lines = [list(line) for line in zip([*fields, "version", "rows"], *columns, strict=True)]
    header = ["Field", *(f"Machine {i + 1}" for i in range(len(columns)))]
    return text_table("machines", "Machines and builds", header, [x for x in lines if any(x[1:])])


def joined_columns(facts: Iterable[tuple[object, ...]]) -> list[str]:
    return [", ".join(distinct(filter(None, column))) for column in zip(*facts, strict=True)]


def input_table(results: Results) -> Table:
    runs = grouped(results.rows, lambda row: row.map)
    lines = []
    for name in results.maps:
        facts = ((r.job, r.size, r.places, r.batch, r.map_hash, r.queries_hash) for r in runs[name])
        lines.append([name, *joined_columns(facts)])
    header = ["Map", "Job", "Size", "Places", "Queries", "Map hash", "Queries hash"]
    return text_table("inputs", "Inputs", header, lines)


def solver_table(results: Results) -> Table:
    runs = grouped(results.rows, lambda row: row.name)
    lines = []
    for name, described in results.solvers.items():
        facts = ((row.solver, row.device, row.threads, row.guarantee) for row in runs[name])
        options = (f"{key}: {value}" for key, value in described.options.items() if key != "solver")
        lines.append([name, *joined_columns(facts), ", ".join(options)])
    header = ["Name", "Solver", "Device", "Threads", "Guarantee", "Options"]
    return text_table("solvers", "Solvers", header, lines)


def provenance_tables(results: Results) -> list[Table]:
    return [machine_table(results), solver_table(results), input_table(results)]
