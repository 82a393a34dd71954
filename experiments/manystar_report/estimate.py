"""Medians, their ratios and their geometric means, each with an interval."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

LEVEL = 0.95
TAIL = (1 - LEVEL) / 2
ENOUGH_RUNS = 6  # The range of five runs holds the median only 93.75% of the time.
RESAMPLES = 2000


@dataclass(frozen=True, eq=False)
class Estimate:
    """With fewer than ENOUGH_RUNS, `low` and `high` are the extremes that the runs allow."""

    value: float
    low: float
    high: float
    runs: int
    resampled: NDArray[np.float64]

    @property
    def interval(self) -> str:
        if self.runs == 1:
            return "none"
        return "range" if self.runs < ENOUGH_RUNS else f"{LEVEL:.0%}"


def exact(value: float, runs: int = 1) -> Estimate:
    return Estimate(value, value, value, runs, np.array([value]))


def runs_outside_interval(runs: int) -> int:
    """How many runs the sign test's interval leaves out at each end."""
    chances = accumulate(math.comb(runs, below) / 2**runs for below in range(runs))
    return max(0, sum(chance <= TAIL for chance in chances) - 1)


def median(samples: Sequence[float]) -> Estimate:
    ordered = np.sort(np.array(samples, dtype=np.float64))
    runs = len(ordered)
    value = float(np.median(ordered))
    resampled = np.array([value])
    if runs >= ENOUGH_RUNS:
        # Seeded by the data: the same in every report, yet independent between solvers.
        random = np.random.default_rng(zlib.crc32(ordered.tobytes()))
        resampled = np.median(random.choice(ordered, (RESAMPLES, runs)), axis=1)
    outside = runs_outside_interval(runs)
    return Estimate(value, float(ordered[outside]), float(ordered[-1 - outside]), runs, resampled)


def product_of_powers(factors: Sequence[tuple[Estimate, float]]) -> Estimate:
    runs = min(factor.runs for factor, _ in factors)
    value = math.prod(factor.value**power for factor, power in factors)
    resampled = np.ones(1)
    if runs >= ENOUGH_RUNS:
        for factor, power in factors:
            resampled = resampled * factor.resampled**power
        low, high = np.quantile(resampled, [TAIL, 1 - TAIL])
    elif runs > 1:
        ends = [sorted((factor.low**power, factor.high**power)) for factor, power in factors]
        low, high = np.prod(ends, axis=0)
    else:
        low = high = value
    return Estimate(value, float(low), float(high), runs, resampled)


def ratio(above: Estimate, below: Estimate) -> Estimate:
    if above is below:
        return exact(1, above.runs)
    return product_of_powers([(above, 1), (below, -1)])


def geometric_mean(estimates: Sequence[Estimate]) -> Estimate:
    if len(estimates) == 1:
        return estimates[0]
    return product_of_powers([(estimate, 1 / len(estimates)) for estimate in estimates])


def describe_intervals(runs: set[int]) -> list[str]:
    """The method, for figures that rest on these numbers of repetitions."""
    notes = []
    if 1 in runs:
        notes.append("A figure that rests on one repetition has no interval: its noise is unknown.")
    if few := sorted(count for count in runs if 1 < count < ENOUGH_RUNS):
        chances = ", ".join(f"{1 - 2 ** (1 - count):.0%} for {count} runs" for count in few)
        notes.append(
            f"Below {ENOUGH_RUNS} repetitions no {LEVEL:.0%} interval exists, and the interval is "
            f"the range of the runs. It holds the true median with probability {chances}. "
            "For ratios and means it joins the extremes."
        )
    if any(count >= ENOUGH_RUNS for count in runs):
        notes.append(
            f"From {ENOUGH_RUNS} repetitions, intervals are {LEVEL:.0%} confidence intervals: from "
            "order statistics for medians, and for ratios and means from a percentile bootstrap "
            f"of the repetitions ({RESAMPLES:,} seeded resamples)."
        )
    return notes
