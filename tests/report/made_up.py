"""Rows with figures that are easy to work out by hand."""

import json

from manystar_report.results import Results
from manystar_report.shards import merge_shards

MACHINE = {"commit": "abc1234", "flags": "-O3", "host": "one", "cpu": "Some CPU", "gpu": None}


def failed(name, status, map="a", reason="a reason", **fields):
    return {
        "format": 1,
        "fingerprint": "f00d",
        "experiment": "test",
        "version": "0.1.0",
        "map": map,
        "name": name,
        "repetition": 0,
        "options": {"solver": name},
        "status": status,
        "reason": reason,
        "machine": MACHINE,
    } | fields


def ran(name, solve_s=1.0, map="a", **fields):
    measured = {
        "solver": name,
        "guarantee": "optimal",
        "device": "cpu",
        "threads": 1,
        "queries": 100,
        "found": 100,
        "expanded": 1000,
        "load_s": 0.5,
        "prepare_s": 0.0,
        "solve_s": solve_s,
    }
    return failed(name, "ok", map, None) | measured | fields


def swept(series, option, value, solve_s=1.0, **fields):
    sweep = {"series": series, "swept": {option: str(value)}}
    return ran(f"{series} {option}={value}", solve_s, **sweep | fields)


def repeated(name, times, **fields):
    return [ran(name, seconds, repetition=i, **fields) for i, seconds in enumerate(times)]


def write(folder, rows, name="rows.jsonl"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder


def results_of(folder, rows):
    return Results(merge_shards([write(folder, rows)]))
