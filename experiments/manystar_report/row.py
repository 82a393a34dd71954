"""One run, as `manystar bench` wrote it, with its fields checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

FORMAT = 1
# Gravest first.
STATUSES = ("wrong", "crashed", "out_of_memory", "timeout", "refused", "unavailable", "ok")
ALWAYS = ("fingerprint", "experiment", "map", "name", "repetition", "options", "status")
WHEN_OK = ("solver", "guarantee", "device", "queries")

Value = TypeVar("Value")


class InputError(Exception):
    """The input cannot give a report."""


@dataclass(frozen=True)
class Row:
    """Text that a row lacks is empty, and a count or a measurement is 0 or None."""

    fingerprint: str
    experiment: str
    version: str
    runs: int
    machine: Mapping[str, object]

    map: str
    family: str
    size: str
    job: str
    places: int
    batch: int
    map_hash: str
    queries_hash: str

    name: str
    series: str
    options: Mapping[str, str]
    swept: Mapping[str, str]
    peer: bool
    solver: str
    guarantee: str
    device: str
    threads: int

    repetition: int
    status: str
    reason: str
    queries: int
    found: int
    limit_reached: int
    expanded: int
    rounds: int
    load_s: float | None
    prepare_s: float | None
    solve_s: float | None
    transfer_s: float | None
    peak_memory_bytes: float | None
    total_cost: float | None
    optimal_cost: float | None
    per_query: Path | None

    @property
    def moves(self) -> str:
        return self.options.get("moves", "octile")

    @property
    def emulated(self) -> bool:
        return self.device == "emulated"

    @property
    def optimal(self) -> bool:
        return self.guarantee == "optimal"


@dataclass(frozen=True)
class Fields:
    json: Mapping[str, Any]

    def require(self, keys: tuple[str, ...]) -> None:
        for key in keys:
            if self.json.get(key) is None:
                raise InputError(f"the row has no `{key}`")

    def like(self, key: str, default: Value, expected: str) -> Value:
        value: Value | None = self.json.get(key)
        if value is not None and type(value) is not type(default):
            raise InputError(f"`{key}` must be {expected}")
        return default if value is None else value

    def text(self, key: str) -> str:
        return self.like(key, "", "text")

    def amount(self, key: str) -> float | None:
        value = self.json.get(key)
        if value is not None and not (type(value) in (int, float) and 0 <= value < 1e100):
            raise InputError(f"`{key}` must be a finite number, 0 or more")
        return None if value is None else float(value)

    def count(self, key: str) -> int:
        self.amount(key)
        return self.like(key, 0, "a whole number")

    def record(self, key: str) -> dict[str, Any]:
        return self.like(key, {}, "an object")

    def texts(self, key: str) -> dict[str, str]:
        return {name: str(value) for name, value in self.record(key).items()}

    def file(self, key: str, folder: Path) -> Path | None:
        path = Path(self.text(key))
        if path.is_absolute() or ".." in path.parts:
            raise InputError(f"`{key}` must lie inside the rows' folder")
        return folder / path if path.parts else None


def parse_row(json: object, folder: Path) -> Row:
    if not isinstance(json, dict):
        raise InputError("the line is not a JSON object")
    if json.get("format") != FORMAT:
        raise InputError(f"unknown format {json.get('format')!r}; this version reads {FORMAT}")
    fields = Fields(json)
    fields.require(ALWAYS + WHEN_OK if json.get("status") == "ok" else ALWAYS)
    if json["status"] not in STATUSES:
        raise InputError(f"unknown status {json['status']!r}")
    options = fields.texts("options")
    return Row(
        fingerprint=fields.text("fingerprint"),
        experiment=fields.text("experiment"),
        version=fields.text("version"),
        runs=fields.count("runs"),
        machine=fields.record("machine"),
        map=fields.text("map"),
        family=fields.text("family") or fields.text("map"),
        size=fields.text("size"),
        job=fields.text("job"),
        places=fields.count("places"),
        batch=fields.count("batch"),
        map_hash=fields.text("map_hash"),
        queries_hash=fields.text("queries_hash"),
        name=fields.text("name"),
        series=fields.text("series") or fields.text("name"),
        options=options,
        swept=fields.texts("swept"),
        peer=fields.like("peer", False, "true or false"),
        solver=fields.text("solver") or options.get("solver", ""),
        guarantee=fields.text("guarantee"),
        device=fields.text("device"),
        threads=fields.count("threads"),
        repetition=fields.count("repetition"),
        status=fields.text("status"),
        reason=fields.text("reason"),
        queries=fields.count("queries"),
        found=fields.count("found"),
        limit_reached=fields.count("limit_reached"),
        expanded=fields.count("expanded"),
        rounds=fields.count("rounds"),
        load_s=fields.amount("load_s"),
        prepare_s=fields.amount("prepare_s"),
        solve_s=fields.amount("solve_s"),
        transfer_s=fields.amount("transfer_s"),
        peak_memory_bytes=fields.amount("peak_memory_bytes"),
        total_cost=fields.amount("total_cost"),
        optimal_cost=fields.amount("optimal_cost"),
        per_query=fields.file("per_query", folder),
    )
