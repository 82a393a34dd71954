"""The look that every plot shares, and its way into files."""

import io
import math
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass

import matplotlib.style
from matplotlib import font_manager, ticker
from matplotlib.artist import Artist
from matplotlib.axis import Axis
from matplotlib.figure import Figure

from ..text import code_point, printable

FONT = "DejaVu Sans"
# Okabe and Ito's colours without the faint yellow. Markers tell lines apart without colour.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#000000")
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "<", ">", "*")
GREY = "#595959"
LETTERS_AN_INCH = 14
LINE_INCHES = 0.17

STYLE = {
    "font.family": FONT,
    "font.size": 9,
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 9,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    "pdf.fonttype": 42,
}
# A decorator. The default style goes first, so that a user's matplotlibrc changes nothing.
house_style = matplotlib.style.context(["default", STYLE])


@dataclass(frozen=True)
class Picture:
    slug: str
    title: str
    png: bytes
    pdf: bytes
    css_width: int


def wrapped(text: str, width: int) -> str:
    font = font_manager.get_font(font_manager.findfont(FONT))
    letters = (c if font.get_char_index(ord(c)) else code_point(c) for c in printable(text))
    return textwrap.fill("".join(letters), width)


def short_number(value: float, _position: float) -> str:
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"


def label_log_axis(axis: Axis) -> None:
    """Round ticks in plain digits, however narrow or wide the range."""
    low, high = axis.get_view_interval()
    decades = math.log10(high / low)
    if decades < 0.8:
        axis.set_major_locator(ticker.MaxNLocator(5, steps=[1, 2, 5, 10]))
    else:
        steps = (1, 2, 5) if decades < 2.5 else (1,)
        axis.set_major_locator(ticker.LogLocator(subs=steps, numticks=8))
    axis.set_major_formatter(short_number)
    axis.set_minor_locator(ticker.NullLocator())


def add_key(figure: Figure, key: Mapping[str, Artist]) -> Artist:
    labels = [wrapped(name, 32) for name in key]
    longest = max(len(line) for label in labels for line in label.split("\n"))
    return figure.legend(
        key.values(),
        labels,
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        bbox_transform=figure.transFigure,
        ncols=int(figure.get_figwidth() * LETTERS_AN_INCH / (longest + 8)),
    )


def finish(
    figure: Figure, key: Mapping[str, Artist], slug: str, title: str, caption: str
) -> Picture:
    """The title, the key and the caption go outside, so that they never squeeze the axes."""
    # Laid out once, and not again for each file.
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    letters = figure.get_figwidth() * LETTERS_AN_INCH
    gap = 0.05 / figure.get_figheight()
    figure.text(0.01, 1 + gap, title, va="bottom", size=12, weight="bold")
    below_key = add_key(figure, key).get_window_extent().y0 / figure.bbox.height - gap
    small_print = wrapped(caption, int(letters * 1.15))
    figure.text(0.01, below_key, small_print, va="top", size=8, color=GREY)
    png, pdf = io.BytesIO(), io.BytesIO()
    bounds = figure.get_tightbbox().padded(0.1)
    figure.savefig(png, format="png", dpi=160, bbox_inches=bounds)
    figure.savefig(pdf, format="pdf", bbox_inches=bounds, metadata={"CreationDate": None})
    return Picture(slug, title, png.getvalue(), pdf.getvalue(), round(bounds.width * 105))
