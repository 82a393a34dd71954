import pytest
from made_up import failed, ran, repeated, results_of
from manystar_report.metric_tables import metric_table
from manystar_report.metrics import OVER_CPU, OVER_PEER, OVER_REFERENCE, TABULATED, Figures

METRICS = {metric.slug: metric for metric in TABULATED}


def values(results, metric):
    figures = Figures(results, metric)
    return {name: metric.in_unit(found.value) for (_, name), found in figures.values.items()}


def reference(name, solve_s, options, **fields):
    return ran(name, solve_s, solver="reference", options=options, **fields)


@pytest.mark.parametrize(
    ("slug", "expected"),
    [
        ("expansions", 15),
        ("expansions-per-second", 0.00075),
        ("queries-per-second", 50),
        ("extra-expansions", 50),
        ("speed-up-over-reference", 5),
        ("speed-up-over-best-cpu", 5),
        ("time-per-query", 20_000),
        ("preparation-time", 250),
        ("load-time", 500),
        ("transfer-time", 125),
        ("peak-memory", 3),
    ],
)
def test_each_metric(tmp_path, slug, expected):
    fields = {"prepare_s": 0.25, "transfer_s": 0.125, "peak_memory_bytes": 3 << 20}
    gpu = repeated("gpu", [1, 2, 9], device="H100", expanded=1500, **fields)
    results = results_of(tmp_path, [ran("reference", 10), *gpu])
    assert values(results, METRICS[slug])["gpu"] == pytest.approx(expected)


def test_emulated_rows_give_only_counts(tmp_path):
    emulated = ran("gpu", 0.1, device="emulated", peak_memory_bytes=1, transfer_s=0.1)
    results = results_of(tmp_path, [ran("reference"), emulated])
    given = [slug for slug, metric in METRICS.items() if "gpu" in values(results, metric)]
    assert given == ["expansions", "extra-expansions"]


@pytest.mark.parametrize("batch", [100, None])
def test_a_sample_compares_by_time_but_not_by_expansions(tmp_path, batch):
    rows = [ran("reference", 1, queries=10, batch=batch), ran("astar", 2)]
    results = results_of(tmp_path, rows)
    assert values(results, OVER_REFERENCE)["astar"] == pytest.approx(5)
    assert "astar" not in values(results, METRICS["extra-expansions"])
    line = metric_table(results, Figures(results, METRICS["expansions"])).body[0]
    assert [cell.text for cell in line] == ["a", "100*", "10.0"]


def test_other_moves_are_not_compared(tmp_path):
    results = results_of(tmp_path, [ran("reference"), ran("four", 0.1, options={"moves": "four"})])
    assert values(results, METRICS["extra-expansions"]) == {"reference": 0}
    assert values(results, OVER_REFERENCE) == {"reference": 1}
    assert values(results, OVER_CPU) == {"reference": 1, "four": 1}


def test_the_plain_one_thread_reference_is_the_baseline_even_where_it_failed(tmp_path):
    one = {"solver": "reference", "threads": "1"}
    rows = [
        reference("all cores", 2, {}, threads=8),
        reference("greedy", 1, one | {"weight": "2"}),
        reference("plain", 8, one),
        reference("all cores", 2, {}, threads=8, map="b"),
        failed("plain", "timeout", "b", options=one),
    ]
    figures = Figures(results_of(tmp_path, rows), OVER_REFERENCE)
    assert figures.baselines == {("a", name): "plain" for name in ("all cores", "greedy", "plain")}


def test_the_best_cpu_solver_and_the_best_peer(tmp_path):
    rows = [
        ran("reference", 16),
        ran("jps", 8),
        ran("limited", 1, limit_reached=5),
        ran("weighted", 1, guarantee="at most 2 times the optimum"),
        ran("gpu", 1, device="H100"),
        ran("broken", 1, status="wrong"),
        ran("peer", 4, peer=True),
        ran("slow peer", 5, peer=True),
    ]
    results = results_of(tmp_path, rows)
    assert values(results, OVER_CPU)["gpu"] == pytest.approx(8)
    assert values(results, OVER_PEER)["gpu"] == pytest.approx(4)


def test_means_are_over_the_maps_that_all_solved(tmp_path):
    rows = [ran("reference", 16, name) for name in "abc"]
    rows += [ran("jps", 8, "a"), ran("jps", 2, "b"), failed("jps", "timeout", "c")]
    rows += [failed("gpu", "unavailable", name) for name in "abc"]
    results = results_of(tmp_path, rows)
    table = metric_table(results, Figures(results, OVER_REFERENCE))
    assert table.header == ["Map", "reference", "gpu", "jps"]
    assert [cell.text for cell in table.body[2]] == ["c", "1.00", "unavailable", "timeout"]
    assert (table.footer[0][0].detail, table.footer[0][3].text) == ("(2 of 3 maps)", "4.00")


def test_one_wrong_repetition_voids_the_others(tmp_path):
    rows = [ran("reference"), *repeated("jps", [1, 1]), ran("jps", repetition=2, status="wrong")]
    results = results_of(tmp_path, rows)
    assert all("jps" not in values(results, metric) for metric in TABULATED)
    cell = metric_table(results, Figures(results, OVER_REFERENCE)).body[0][2]
    assert (cell.text, cell.detail, cell.alarming) == ("WRONG", "(1 of 3 runs)", True)
