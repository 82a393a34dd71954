import manystar
import numpy as np
import pytest

WEIGHTS = np.array([[1, 9, 1], [1, 1, 1]])
GRID = manystar.Grid(WEIGHTS)
TYPES = ["u1", "i1", "u2", ">i2", "i4", ">i4", "u4", "i8", ">i8", "u8"]
TYPES += ["f2", "f4", ">f4", "f8", np.longdouble, object]


def layouts(array):
    yield array
    yield np.asfortranarray(array)
    yield array[::-1, ::-1].copy()[::-1, ::-1]
    yield np.repeat(array, 3, axis=1)[:, ::3]
    yield array.tolist()
    if array.dtype != object:
        yield np.frombuffer(b"x" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize("dtype", TYPES)
def test_any_layout_and_type_gives_the_same_answer(dtype):
    for weights in layouts(WEIGHTS.astype(dtype)):
        assert manystar.solve(manystar.Grid(weights), (0, 0), (2, 0), moves="four").cost[0] == 4
    for goals in layouts(np.array([[2, 0], [0, 1], [2, 1]]).astype(dtype)):
        assert manystar.solve(GRID, (0, 0), goals, moves="four").cost.tolist() == [4, 1, 3]
        assert manystar.solve(GRID, (0, 0), goals[0], moves="four").cost.tolist() == [4]


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
def test_blocked_means_the_arrays_own_nearest_value(dtype):
    grid = manystar.Grid(np.array([[1, 0.1]], dtype), blocked=0.1)
    assert grid.weights().tolist() == [[1, np.inf]]


def test_a_grid_does_not_change_with_its_array():
    walls = np.array([[False, True]])
    grid = manystar.Grid(walls, blocked=True)
    walls[:] = True
    assert grid.weights().tolist() == [[1, np.inf]]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: manystar.Grid([1, 2]), "two dimensions"),
        (lambda: manystar.Grid(None), "must hold numbers"),
        (lambda: manystar.Grid([["a"]]), "must hold numbers"),
        (lambda: manystar.Grid([[1j]]), "must hold numbers"),
        (lambda: manystar.Grid(np.ones((0, 3))), "3 x 0"),
        (lambda: manystar.Grid([[1, np.nan]]), "row 0, column 1 is NaN"),
        (lambda: manystar.Grid([[1, 0]]), "could be a wall"),
        (lambda: manystar.Grid([[True]]), "which are blocked"),
        (lambda: manystar.Grid(np.ma.masked_equal(WEIGHTS, 9)), "masked"),
        (lambda: manystar.Graph([0], [-1]), "out of range"),
        (lambda: manystar.Graph([0], [1], [-1]), "weight"),
        (lambda: manystar.Graph([0], [1], [1, 2]), "1 arcs"),
        (lambda: manystar.solve(GRID, (0.5, 0), (1, 1)), "starts must hold whole.* 0.5"),
        (lambda: manystar.solve(GRID, (0, 0), (np.nan, 1)), "goals must hold whole"),
        (lambda: manystar.solve(GRID, (0, 0), (2**63, 1)), "goals must hold whole"),
        (lambda: manystar.solve(GRID, (0, 0), np.ones((2, 3), int)), r"shape is \(2, 3\)"),
        (lambda: manystar.solve(GRID, (0, 0), np.ma.masked_equal([1, 0], 1)), "masked"),
        (lambda: manystar.solve(GRID, [(0, 0)] * 2, [(0, 0)] * 3), "2 starts but 3 goals"),
        (lambda: manystar.Solver(GRID, thread=None), "unknown option 'thread'"),
        (lambda: manystar.Solver(GRID, threads=-1), "threads must be"),
        (lambda: manystar.Solver(GRID, solver="jps"), "jps"),
        (lambda: manystar.Solver(GRID, index=3), "index must be"),
        (lambda: manystar.field(GRID, (9, 9)), "outside the map"),
        (lambda: manystar.field(GRID, (0, 0), dtype="uint8"), "does not fit"),
        (lambda: manystar.generate("forest", 9, 9), "forest"),
        (lambda: manystar.generate_queries(GRID, -1), "count must be"),
        (lambda: manystar.load("no-\udcff.map"), "cannot open"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
