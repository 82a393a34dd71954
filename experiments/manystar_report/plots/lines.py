"""Draws a chart as a grid of panels with one legend."""

import math

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ..estimate import describe_intervals
from ..text import distinct
from .canvas import (
    COLOURS,
    GREY,
    LETTERS_AN_INCH,
    MARKERS,
    Picture,
    finish,
    house_style,
    label_log_axis,
    wrapped,
)
from .chart import Chart, Panel, Point

DASHES = ("-", "--", "-.")


def draw_line(axes: Axes, chart: Chart, points: list[Point], style: int) -> Line2D:
    xs, ys = [point.x for point in points], [point.y.value for point in points]
    colour = COLOURS[style % len(COLOURS)]
    (line,) = axes.plot(
        xs,
        ys,
        color=colour,
        marker=MARKERS[style % len(MARKERS)],
        linestyle=DASHES[style // len(COLOURS) % len(DASHES)],
        markevery=None if chart.measured_points else (style % 5 * 0.04, 0.25),
        markersize=4.5,
        linewidth=1.3,
    )
    axes.vlines(xs, [p.y.low for p in points], [p.y.high for p in points], colour, linewidth=1)
    if chart.ideal_scaling:
        axes.plot(xs, [ys[0] * x / xs[0] for x in xs], ":", color=colour, linewidth=0.8)
    for point in points:
        if point.label:
            where = (point.x, point.y.value)
            axes.annotate(point.label, where, (4, 3), textcoords="offset points", size=7)
    return line


def draw_thresholds(axes: Axes, thresholds: dict[float, str], letters: int) -> None:
    for x in thresholds:
        axes.axvline(x, color=GREY, linewidth=0.8, linestyle=":")
    text = "\n".join(wrapped(label, letters) for label in thresholds.values())
    backing = {"facecolor": "white", "edgecolor": "none", "alpha": 0.8, "pad": 1}
    axes.text(0.02, 0.98, text, transform=axes.transAxes, va="top", size=7.5, bbox=backing)


def label_axes(axes: Axes, chart: Chart, panel: Panel) -> None:
    axes.set_yscale("log")
    label_log_axis(axes.yaxis)
    if not chart.log_x:
        axes.margins(x=0.1)
        return
    axes.set_xscale("log")
    label_log_axis(axes.xaxis)
    if ticks := sorted(panel.ticks):
        shown = ticks[:: math.ceil(len(ticks) / 8)]
        labels = [wrapped(panel.ticks[x], 20) for x in shown]
        crowded = max(map(len, labels)) * len(labels) > 30
        axes.set_xticks(shown, labels, rotation=30 * crowded, ha="right" if crowded else "center")


@house_style
def draw_chart(chart: Chart) -> Picture:
    count = len(chart.panels)
    columns = min(math.ceil(math.sqrt(count)), 4) if count > 3 else count
    rows = math.ceil(count / columns)
    width = max(7.2, 3.3 * columns)
    figure = Figure(figsize=(width, 4 if count == 1 else 3 * rows), layout="constrained")
    letters = int(width / columns * LETTERS_AN_INCH * 0.75)
    names = distinct(name for panel in chart.panels for name in panel.lines)
    handles = {}
    for index, panel in enumerate(chart.panels):
        axes = figure.add_subplot(rows, columns, index + 1)
        for name, points in panel.lines.items():
            handles[name] = draw_line(axes, chart, points, names.index(name))
        draw_thresholds(axes, panel.thresholds, letters)
        label_axes(axes, chart, panel)
        axes.set_title(wrapped(panel.title, letters))
        axes.set_xlabel(chart.x_label if index + columns >= count else "")
        axes.set_ylabel("" if index % columns else chart.y_label)
    key = {name: handles[name] for name in names}
    runs = {p.y.runs for panel in chart.panels for line in panel.lines.values() for p in line}
    method = describe_intervals(runs) if chart.error_bars else []
    return finish(figure, key, chart.slug, chart.title, " ".join([chart.caption, *method]))
