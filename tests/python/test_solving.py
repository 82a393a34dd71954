import csv
import gc
import math

import manystar
import numpy as np
import pytest

WALL = manystar.Grid([[1, 1, -1, 1], [1, 1, -1, 1]])


def test_x_is_the_column():
    results = manystar.solve(manystar.Grid(np.ones((2, 5))), (4, 1), (0, 1), paths="cells")
    assert results.path(0).tolist() == [[4, 1], [3, 1], [2, 1], [1, 1], [0, 1]]
    assert results.cost.tolist() == [4]


def test_every_status_and_one_start_for_many_goals():
    results = manystar.solve(WALL, (0, 0), [(1, 1), (3, 0), (2, 0), (0, 2), (0, 0)])
    assert results.status.tolist() == ["found", "no_path", "goal_blocked", "outside_map", "found"]
    assert results.cost == pytest.approx([math.sqrt(2), math.inf, math.inf, math.inf, 0])
    assert results.path(1).shape == (0, 2)
    assert results.path(-1).tolist() == [[0, 0]]
    points, offsets = results.paths()
    assert points.tolist() == [[0, 0], [1, 1], [0, 0]]
    assert offsets.tolist() == [0, 2, 2, 2, 2, 3]
    assert results.totals["found"] == 2
    with pytest.raises(IndexError):
        results.path(5)


def test_an_empty_batch():
    results = manystar.solve(WALL, [], [])
    assert (len(results), results.cost.shape, results.status.shape) == (0, (0,), (0,))


def test_it_answers_as_the_command_does(rooms, command, tmp_path):
    command("generate rooms --size 90x60 --seed 3 -o r.map")
    command("generate queries r.map --count 50 --seed 2 -o q.csv")
    rows = list(csv.DictReader(command("solve r.map q.csv --weight 2 --moves four").splitlines()))
    assert np.array_equal(manystar.load(tmp_path / "r.map").weights(), rooms.weights())
    starts, goals = manystar.generate_queries(rooms, 50, seed=2)
    assert np.array_equal(manystar.load_queries(tmp_path / "q.csv", rooms), (starts, goals))
    results = manystar.solve(rooms, starts, goals, weight=2, moves="four")
    assert results.cost.tolist() == [float(row["cost"]) for row in rows]
    assert results.expanded.tolist() == [int(row["expanded"]) for row in rows]
    assert ";".join(f"{x} {y}" for x, y in results.path(7)) == rows[7]["path"]


@pytest.mark.parametrize("info", manystar.solvers(), ids=lambda info: info.name)
def test_every_solver_passes_the_check(rooms, info):
    options = {"solver": info.name, "check": True}
    if info.name == "ida":
        options["max_expansions"] = 10000
    if info.name == "gpu-labels":
        options["paths"] = "none"
    if info.unavailable:
        with pytest.raises(manystar.ResourceError, match="cannot run here"):
            manystar.Solver(rooms, **options)
        if "not built" in info.unavailable:
            return
    solver = manystar.Solver(rooms, emulate_gpu=bool(info.unavailable), **options)
    results = solver.solve(*manystar.generate_queries(rooms, 5))
    assert (solver.name, solver.guarantee) == (info.name, info.guarantee)
    assert "found" in results.status


def test_arrays_are_views_that_outlive_their_results():
    results = manystar.solve(WALL, (0, 0), np.tile([1, 0], (500_000, 1)))
    cost = results.cost
    assert np.shares_memory(cost, results.cost)
    assert not cost.flags.writeable
    del results
    gc.collect()
    assert cost.sum() == 500_000


def test_graphs_go_by_ids(tmp_path):
    graph = manystar.Graph([0, 1, 0], [1, 2, 2], [1, 2, 5])
    results = manystar.solve(graph, [0, 2], [2, 0])
    assert results.cost.tolist() == [3, math.inf]
    assert results.path(0).tolist() == [0, 1, 2]
    (tmp_path / "größe.el").write_text("70 10\n10 30\n")
    loaded = manystar.load(tmp_path / "größe.el")
    assert loaded.node_ids().tolist() == [10, 30, 70]
    assert manystar.solve(loaded, 70, 30).path(0).tolist() == [70, 10, 30]
    assert manystar.field(loaded, 30).tolist() == [[1, 0, 2]]


def test_fields_matrices_and_the_index_agree(rooms, tmp_path):
    sources, targets = manystar.generate_queries(rooms, 6)
    fields, flow = manystar.flow_field(rooms, targets[:4])
    assert fields.shape == flow.shape == (4, 60, 90)
    costs = fields[:, sources[:, 1], sources[:, 0]].T
    manystar.Index(rooms).save(tmp_path / "r.idx")
    for index in (None, tmp_path / "r.idx", manystar.Index.load(tmp_path / "r.idx", rooms)):
        assert np.array_equal(manystar.matrix(rooms, sources, targets[:4], index=index), costs)
    assert np.array_equal(manystar.field(rooms, targets[:4], nearest=True)[0], fields.min(axis=0))
    cell = sources[0]
    while (direction := flow[0, cell[1], cell[0]]) >= 0:
        cell = cell + manystar.FLOW_STEPS[direction]
    assert cell.tolist() == targets[0].tolist()


def test_compact_fields():
    tables = manystar.field(WALL, (0, 0), moves="four", dtype=np.uint8)
    assert tables.tolist() == [[[0, 1, 255, 255], [1, 2, 255, 255]]]


def test_the_replanner_follows_changes():
    planner = manystar.Replanner(manystar.Grid(np.ones((3, 5))), (0, 1), (4, 1))
    assert planner.next_step() == (1, 1)
    planner.move_to((1, 1))
    planner.block([(2, 0), (2, 1)])
    assert planner.plan().cost == pytest.approx(4.414214)
    planner.block((2, 2))
    assert (planner.plan().status, planner.next_step()) == ("no_path", None)
    planner.free((2, 0))
    assert [2, 0] in planner.path().tolist()
    planner.set_weight((2, 0), 3)
    assert planner.map().weights()[:, 2].tolist() == [3, math.inf, math.inf]
