import numpy as np
import pytest
from manystar_report.estimate import describe_intervals, geometric_mean, median, ratio
from manystar_report.text import natural_order, number


@pytest.mark.parametrize(
    ("runs", "low", "high", "interval"),
    [
        (1, 1, 1, "none"),
        (3, 1, 3, "range"),
        (5, 1, 5, "range"),
        (6, 1, 6, "95%"),
        (9, 2, 8, "95%"),
        (20, 6, 15, "95%"),
        (100, 40, 61, "95%"),
    ],
)
def test_a_median_has_the_sign_tests_interval(runs, low, high, interval):
    found = median(range(runs, 0, -1))
    assert (found.value, found.low, found.high) == ((runs + 1) / 2, low, high)
    assert found.interval == interval


def test_a_ratio_of_few_runs_joins_the_extremes():
    found = ratio(median([8, 10, 12]), median([1, 2, 4]))
    assert (found.value, found.low, found.high, found.interval) == (5, 2, 12, "range")


def test_one_run_on_either_side_gives_no_interval():
    found = ratio(median([10]), median([1, 2, 4]))
    assert (found.low, found.high, found.interval) == (5, 5, "none")


def test_a_baseline_over_itself_is_exactly_one():
    base = median([1, 2, 4])
    assert (ratio(base, base).low, ratio(base, base).high) == (1, 1)


def test_geometric_mean():
    found = geometric_mean([median([1, 2, 4]), median([4, 8, 16])])
    assert (found.value, found.low, found.high) == pytest.approx((4, 2, 8))


def test_the_bootstrap_holds_the_true_ratio_about_as_often_as_it_says():
    random = np.random.default_rng(1)
    noise = random.lognormal(0, 0.2, (300, 2, 10))
    ratios = [ratio(median(3 * above), median(below)) for above, below in noise]
    assert 0.92 <= np.mean([found.low <= 3 <= found.high for found in ratios]) <= 0.99


def test_the_bootstrap_does_not_depend_on_the_order_of_runs():
    times = [3, 1, 4, 1.5, 9, 2.6, 5]
    first, second = (ratio(median(t), median(range(1, 8))) for t in (times, times[::-1]))
    assert (first.low, first.high) == (second.low, second.high)


def test_notes_give_the_true_level():
    assert "no interval" in describe_intervals({1})[0]
    assert "75% for 3 runs" in describe_intervals({3})[0]
    assert "95% confidence" in describe_intervals({6})[0]


def test_numbers_and_names_read_well():
    values = [0, 0.012345, 1, 9.996, 123456.7]
    assert list(map(number, values)) == ["0", "0.0123", "1.00", "10.0", "123,457"]
    names = ["m-512", "m-1024", "w=1.25", "w=1.5"]
    assert sorted(reversed(names), key=natural_order) == names
