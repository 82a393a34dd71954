"""Markdown, as GitHub reads it."""

import re
from collections.abc import Iterable

from ..table import Cell, Table
from ..text import printable

# A bracket alone makes no link, so intervals stay legible in the source.
MARKUP = re.compile(r"[\\`*_<>|~$&@]|(?<=\])[(\[]|:(?=\S)|(?<=www)\.")


def escape(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", printable(text))


def cell_text(cell: Cell) -> str:
    text = f"**{escape(cell.text)}**" if cell.alarming else escape(cell.text)
    return f"{text} {escape(cell.detail)}".strip()


def line(texts: Iterable[str]) -> str:
    return f"| {' | '.join(texts)} |"


def render(table: Table) -> str:
    alignment = ["---"] + ["---:" if table.numeric else "---"] * (len(table.header) - 1)
    lines = [line(map(escape, table.header)), line(alignment)]
    lines += [line(map(cell_text, cells)) for cells in (*table.body, *table.footer)]
    paragraphs = [f"## {escape(table.title)}", "\n".join(lines), *map(escape, table.notes)]
    return "\n\n".join(paragraphs) + "\n"
