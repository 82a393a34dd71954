import pytest
from made_up import MACHINE, failed, ran, repeated, results_of, write
from manystar_report.cli import main
from manystar_report.problems import alerts, problem_table
from manystar_report.results import Results
from manystar_report.shards import merge_shards


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (ran("jps", fingerprint="beef"), "fingerprint is f00d in"),
        (ran("jps", format=2), "rows.jsonl:2: unknown format 2"),
        (ran("jps", map_hash="2"), "map_hash of a is 1 in"),
        (ran("astar", queries_hash="2"), "queries_hash of a is 1 in"),
        (ran("jps", status="fine"), "unknown status 'fine'"),
        (ran("jps", queries=None), "no `queries`"),
        (ran("jps", "fast"), "`solve_s` must be a finite number"),
        (ran("jps", float("nan")), "`solve_s` must be a finite number"),
        (ran("jps", repetition=-1), "`repetition` must be"),
        (ran("jps", options=[]), "`options` must be an object"),
        (ran("jps", per_query="../other.csv"), "inside the rows' folder"),
        ([1], "not a JSON object"),
    ],
)
def test_bad_rows_are_refused(tmp_path, capsys, second, message):
    write(tmp_path, [ran("astar", map_hash="1", queries_hash="1"), second])
    assert main([str(tmp_path)]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "report").exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "holds no rows.jsonl"), (b"", "no rows in"), (b'{"a\n\n', ":1: the line is not JSON")],
)
def test_folders_without_rows_are_refused(tmp_path, capsys, content, message):
    if content is not None:
        (tmp_path / "rows.jsonl").write_bytes(content)
    assert main([str(tmp_path)]) == 2
    assert message in capsys.readouterr().err


def test_a_torn_last_line_is_ignored(tmp_path):
    write(tmp_path, [ran("astar")])
    with (tmp_path / "rows.jsonl").open("ab") as file:
        file.write('{"map":"é'.encode()[:-1])
    results = Results(merge_shards([tmp_path]))
    assert len(results.rows) == 1
    assert alerts(results) == ["Ignored the torn last line of rows.jsonl."]


@pytest.mark.parametrize("step", [1, -1])
def test_a_run_counts_once_and_a_wrong_one_wins(tmp_path, step):
    write(tmp_path / "x", [ran("astar"), failed("gpu", "unavailable")], "rows-1-of-2.jsonl")
    write(tmp_path / "x", [ran("jps")], "rows-2-of-2.jsonl")
    write(tmp_path / "y", [ran("astar", status="wrong"), ran("gpu"), ran("jps")])
    rows = merge_shards([tmp_path / "x", tmp_path / "y"][::step]).rows
    assert [(r.name, r.status) for r in rows] == [("astar", "wrong"), ("gpu", "ok"), ("jps", "ok")]


def test_missing_runs_are_counted_and_named(tmp_path):
    results = results_of(tmp_path, [*repeated("astar", [1, 1], runs=8), ran("jps", runs=8)])
    assert alerts(results) == ["Missing: 5 of 8 planned runs."]
    assert problem_table(results).records[1:] == [["missing", "jps", "a", "1", "no row was found"]]


def test_different_machines_and_commits_are_noted(tmp_path):
    other = MACHINE | {"host": "two", "commit": "def5678"}
    machines, commits = alerts(results_of(tmp_path, [ran("astar"), ran("jps", machine=other)]))
    assert machines.endswith("one, Some CPU; two, Some CPU.")
    assert commits.endswith("abc1234; def5678.")
