"""A table, before it has a file format."""

from collections.abc import Sequence
from dataclasses import dataclass

Record = Sequence[str | float | None]


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""
    alarming: bool = False


@dataclass(frozen=True)
class Table:
    """`header`, `body` and `footer` are for readers, and `records`, header first, for programs."""

    slug: str
    title: str
    header: Sequence[str]
    body: Sequence[Sequence[Cell]]
    records: Sequence[Record]
    notes: Sequence[str] = ()
    footer: Sequence[Sequence[Cell]] = ()
    numeric: bool = True


def text_table(slug: str, title: str, header: list[str], lines: list[list[str]]) -> Table:
    body = [[Cell(text) for text in line] for line in lines]
    return Table(slug, title, header, body, [header, *lines], numeric=False)
