"""Reads the files of rows, and merges them into one experiment."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .row import InputError, Row, parse_row

SHARD_NAME = re.compile(r"rows(-[0-9]+-of-[0-9]+)?\.jsonl")


@dataclass(frozen=True)
class Shard:
    path: Path
    rows: list[Row]
    torn: bool


@dataclass(frozen=True)
class Merged:
    rows: list[Row]
    shards: list[Shard]


def shard_paths(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    paths = sorted(path for path in folder.iterdir() if SHARD_NAME.fullmatch(path.name))
    if not paths:
        raise InputError(f"{folder} holds no rows.jsonl or rows-I-of-N.jsonl")
    return paths


def read_shard(path: Path) -> Shard:
    rows = []
    for number, line in enumerate(path.read_bytes().splitlines(keepends=True), 1):
        if line.isspace():
            continue
        try:
            rows.append(parse_row(json.loads(line.decode()), path.parent))
        except ValueError as error:
            # An interrupted write leaves the beginning of a row, without the line's end.
            if line.startswith(b"{") and not line.endswith(b"\n"):
                return Shard(path, rows, torn=True)
            raise InputError(f"{path}:{number}: the line is not JSON") from error
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from error
    return Shard(path, rows, torn=False)


def require_one_experiment(shards: Sequence[Shard]) -> None:
    first_seen: dict[str, tuple[str, Path]] = {}
    for shard in shards:
        for row in shard.rows:
            for what, value in (
                ("the experiment's fingerprint", row.fingerprint),
                (f"the map_hash of {row.map}", row.map_hash),
                (f"the queries_hash of {row.map}", row.queries_hash),
            ):
                if not value:
                    continue
                first, path = first_seen.setdefault(what, (value, shard.path))
                if value != first:
                    raise InputError(
                        f"{what} is {first} in {path} but {value} in {shard.path}; "
                        "these rows cannot be merged"
                    )


def precedence(row: Row) -> int:
    """Nothing hides a wrong answer, and a machine that ran a solver beats one that could not."""
    return {"wrong": 0, "ok": 1, "unavailable": 3}.get(row.status, 2)


def merge_shards(folders: Sequence[Path]) -> Merged:
    shards = [read_shard(path) for folder in folders for path in shard_paths(folder)]
    require_one_experiment(shards)
    runs: dict[tuple[str, str, int], Row] = {}
    for row in sorted((row for shard in shards for row in shard.rows), key=precedence):
        runs.setdefault((row.map, row.name, row.repetition), row)
    if not runs:
        raise InputError(f"no rows in {', '.join(str(shard.path) for shard in shards)}")
    return Merged([runs[key] for key in sorted(runs)], shards)
