"""Every solver's speed-up, on each map and as a geometric mean."""

import statistics

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ..estimate import describe_intervals
from ..metrics import OVER_CPU, OVER_PEER, OVER_REFERENCE, OVER_SLOWEST, Figures
from ..problems import failure_counts
from ..results import Results, grouped
from ..text import TIMES, number
from .canvas import (
    COLOURS,
    GREY,
    LINE_INCHES,
    MARKERS,
    Picture,
    finish,
    house_style,
    label_log_axis,
    wrapped,
)
from .chart import solver_label

MAP_COLOURS = COLOURS[:-1]  # Black is for the mean.
MOST_KINDS = 8


def headline_figures(results: Results) -> Figures | None:
    choices = (Figures(results, m) for m in (OVER_PEER, OVER_REFERENCE, OVER_CPU, OVER_SLOWEST))
    return next((figures for figures in choices if figures.values), None)


def fastest_first(figures: Figures) -> list[str]:
    keys = grouped(figures.values, lambda key: key[1])

    def speed_up(solver: str) -> float:
        if mean := figures.means.get(solver):
            return mean.value
        return statistics.geometric_mean(figures.values[key].value for key in keys[solver])

    return sorted(keys, key=speed_up, reverse=True)


def map_kinds(results: Results) -> dict[str, list[str]]:
    """The finest grouping of the maps that a legend can hold."""
    by_family = grouped(results.maps, lambda name: results.maps[name].family)
    choices = ({name: [name] for name in results.maps}, by_family)
    return next((c for c in choices if len(c) <= MOST_KINDS), {"each map": list(results.maps)})


def draw_maps(
    axes: Axes, results: Results, figures: Figures, order: list[str]
) -> dict[str, Line2D]:
    spread = np.linspace(-0.3, 0.3, len(results.maps) + 2)[1:-1]
    offsets = dict(zip(results.maps, spread, strict=True))
    handles = {}
    for style, (kind, maps) in enumerate(map_kinds(results).items()):
        keys = [key for key in figures.values if key[0] in maps]
        (handles[kind],) = axes.plot(
            [figures.values[key].value for key in keys],
            [order.index(solver) + offsets[name] for name, solver in keys],
            MARKERS[style],
            color=MAP_COLOURS[style % len(MAP_COLOURS)],
            markersize=5 if len(results.maps) <= MOST_KINDS else 3.5,
            markeredgewidth=0,
            alpha=0.85,
            zorder=3,
        )
    return handles


def draw_means(axes: Axes, figures: Figures, order: list[str]) -> Line2D:
    means = [figures.means[solver] for solver in order]
    places = range(len(order))
    axes.hlines(places, [mean.low for mean in means], [mean.high for mean in means], "black", lw=1)
    values = [mean.value for mean in means]
    return axes.plot(values, places, "|", color="black", markersize=15, markeredgewidth=2)[0]


def write_margin(axes: Axes, results: Results, figures: Figures, order: list[str]) -> None:
    for place, solver in enumerate(order):
        mean = figures.means.get(solver)
        failures = wrapped(failure_counts(results, solver), 24)
        for text, points, side, colour, weight in (
            (number(mean.value) + TIMES if mean else "", 56, "right", "black", "bold"),
            (failures, 62, "left", "#B34700", "normal"),
        ):
            axes.annotate(
                text,
                (1, place),
                (points, 0),
                xycoords=("axes fraction", "data"),
                textcoords="offset points",
                ha=side,
                va="center",
                color=colour,
                weight=weight,
            )


def caption(results: Results, figures: Figures, order: list[str]) -> str:
    sentences = [figures.note]
    if not figures.means:
        sentences.append("No map has a figure for every solver, so there is no mean.")
    sentences += describe_intervals({mean.runs for mean in figures.means.values()})
    absent = grouped(
        (solver for solver in results.solvers if solver not in order),
        lambda solver: (
            failure_counts(results, solver)
            or ("emulated" if results.solvers[solver].emulated else "no baseline")
        ),
    )
    sentences += [f"Not shown ({why}): {', '.join(names)}." for why, names in absent.items()]
    return " ".join(sentences)


@house_style
def draw_headline(results: Results) -> Picture | None:
    if not (figures := headline_figures(results)):
        return None
    order = fastest_first(figures)
    labels = [wrapped(solver_label(results, solver), 36) for solver in order]
    row_inches = max(0.34, LINE_INCHES * max(label.count("\n") + 1 for label in labels))
    figure = Figure(figsize=(8.5, 0.7 + row_inches * len(order)), layout="constrained")
    axes = figure.add_subplot(xscale="log", xlabel=f"{figures.metric.heading}; right is faster")
    axes.axvline(1, color=GREY, linewidth=1)
    handles = draw_maps(axes, results, figures, order)
    if figures.means:
        handles[f"geometric mean, {figures.coverage}"] = draw_means(axes, figures, order)
    label_log_axis(axes.xaxis)
    axes.set_yticks(range(len(order)), labels)
    axes.set_ylim(len(order) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    write_margin(axes, results, figures, order)
    return finish(
        figure, handles, "speed-up", figures.metric.title, caption(results, figures, order)
    )
