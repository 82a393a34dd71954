"""Wording and ordering that every output shares."""

import math
import re
from collections.abc import Iterable

TIMES = "\N{MULTIPLICATION SIGN}"
DASH = "\N{EN DASH}"


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def code_point(letter: str) -> str:
    """Stands for a letter that a font lacks, so that different names stay different."""
    return f"[U+{ord(letter):04X}]"


def number(value: float) -> str:
    """Three significant digits, or the whole part if it has more."""
    if value == 0:
        return "0"
    magnitude = math.floor(math.log10(abs(float(f"{value:.3g}"))))
    return f"{value:,.{max(0, 2 - magnitude)}f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def natural_order(name: str) -> tuple[list[str | float], str]:
    """Puts maze-512 before maze-1024."""
    parts = re.split(r"([0-9]+(?:\.[0-9]+)?)", name)
    return [float(part) if i % 2 else part for i, part in enumerate(parts)], name


def distinct(values: Iterable[object]) -> list[str]:
    return sorted({str(value) for value in values if value not in (None, "")}, key=natural_order)
