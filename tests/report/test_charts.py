import pytest
from made_up import failed, ran, results_of, swept
from manystar_report.metrics import OVER_CPU, OVER_PEER, OVER_REFERENCE, OVER_SLOWEST
from manystar_report.plots.break_even import Cost, break_even_chart, leaders
from manystar_report.plots.headline import headline_figures
from manystar_report.plots.path_length import path_length_chart
from manystar_report.plots.sweeps import sweep_charts
from manystar_report.plots.workloads import workload_charts
from manystar_report.problems import alerts
from manystar_report.row import InputError

PER_QUERY_HEADER = "query,status,cost,optimum,expanded,seconds\n"


def lines(chart):
    (panel,) = chart.panels
    return {
        name: [(point.x, round(point.y.value, 6)) for point in points]
        for name, points in panel.lines.items()
    }


def supported(charts):
    return {chart.slug: lines(chart) for chart in charts if chart.panels}


def maze(side, seed=1, batch=100):
    name = f"maze-{side}-{seed}-{batch}"
    return {
        "map": name,
        "family": "maze",
        "size": f"{side}x{side}",
        "places": side**2,
        "batch": batch,
    }


def test_map_size_takes_the_mean_of_all_seeds_or_none(tmp_path):
    rows = [ran("astar", 1, **maze(8)), ran("astar", 2, **maze(16)), ran("astar", 8, **maze(16, 2))]
    rows += [ran("jps", 1, **maze(8)), ran("jps", 1, **maze(16))]
    rows += [failed("jps", "timeout", maze(16, 2)["map"])]
    assert supported(workload_charts(results_of(tmp_path, rows))) == {
        "map-size": {"astar": [(64, 100), (256, 25)], "jps": [(64, 100)]}
    }


def test_batch_size(tmp_path):
    rows = [ran("astar", 2, queries=batch, **maze(8, batch=batch)) for batch in (100, 20)]
    charts = workload_charts(results_of(tmp_path, rows))
    assert supported(charts) == {"batch-size": {"astar": [(20, 10), (100, 50)]}}


def test_threads_keep_other_swept_options_apart(tmp_path):
    rows = [
        ran(f"{threads} {kind}", seconds, series="astar", swept={"threads": threads, "x": kind})
        for threads, seconds in (("16", 1), ("2", 4), ("auto", 1))
        for kind in "pq"
    ]
    line = [(2, 25), (16, 100)]
    charts = sweep_charts(results_of(tmp_path, rows))
    assert supported(charts) == {"threads": {"astar x=p": line, "astar x=q": line}}


def test_emulated_queues_give_counts(tmp_path):
    rows = [
        swept("gpu", "queues", n, None, device="emulated", rounds=800 // n, expanded=100 * n)
        for n in (2, 8)
    ]
    assert supported(sweep_charts(results_of(tmp_path, rows))) == {
        "queue-rounds": {"gpu": [(2, 4), (8, 1)]},
        "queue-expansions": {"gpu": [(2, 2), (8, 8)]},
    }


@pytest.mark.parametrize("optimum", [200, None])
def test_weight(tmp_path, optimum):
    rows = [
        swept("astar", "weight", 1, total_cost=200, optimal_cost=optimum),
        swept(
            "astar", "weight", 2, total_cost=210, optimal_cost=optimum, expanded=300, guarantee="2"
        ),
    ]
    charts = sweep_charts(results_of(tmp_path, rows))
    assert supported(charts) == {"weight": {"astar": [(0, 10), (5, 3)]}}


def test_each_leader_takes_over_where_its_preparation_has_paid():
    costs = [Cost("astar", 0, 8), Cost("jps", 10, 4), Cost("never", 500, 3), Cost("labels", 310, 1)]
    found = {batch: cost.name for batch, cost in leaders(costs).items()}
    assert found == {1: "astar", 3: "jps", 100: "labels"}


def test_break_even_needs_a_crossing(tmp_path):
    rows = [ran("astar", 100), ran("labels", 50, prepare_s=20)]
    (panel,) = break_even_chart(results_of(tmp_path, rows)).panels
    assert panel.thresholds == {1: "from 1: astar", 40: "from 40: labels"}
    assert break_even_chart(results_of(tmp_path, [ran("astar", 100), ran("jps", 50)])).panels == []


def test_path_length_uses_found_and_timed_queries_of_right_runs(tmp_path):
    queries = "0,found,11,10,5,1e-6\n1,found,20,,5,4e-6\n2,no_path,,,5,9\n3,found,30,30,,\n"
    (tmp_path / "q.csv").write_text(PER_QUERY_HEADER + queries)
    (tmp_path / "untimed.csv").write_text(PER_QUERY_HEADER + "0,found,1,1,,\n")
    rows = [ran("astar", per_query="q.csv"), ran("broken", per_query="q.csv", status="wrong")]
    rows += [ran("tiles", per_query="untimed.csv"), ran("jps", per_query="lost.csv")]
    results = results_of(tmp_path, rows)
    assert lines(path_length_chart(results)) == {"astar": [(10, 1), (20, 4)]}
    assert "Not found: 1 per-query file." in alerts(results)


def test_a_bad_per_query_file_is_refused(tmp_path):
    (tmp_path / "q.csv").write_text("something,else\n1,2\n")
    with pytest.raises(InputError, match="is not a per-query file"):
        path_length_chart(results_of(tmp_path, [ran("astar", per_query="q.csv")]))


@pytest.mark.parametrize(
    ("rows", "metric"),
    [
        ([ran("reference"), ran("peer", peer=True)], OVER_PEER),
        ([ran("reference"), failed("peer", "crashed", peer=True)], OVER_REFERENCE),
        ([ran("astar"), ran("gpu", device="H100")], OVER_CPU),
        ([ran("gpu", device="H100")], OVER_SLOWEST),
    ],
)
def test_the_headline_takes_the_strongest_baseline(tmp_path, rows, metric):
    assert headline_figures(results_of(tmp_path, rows)).metric is metric
