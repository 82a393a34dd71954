"""LaTeX in plain ASCII, for the packages array, booktabs and longtable."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from ..table import Cell, Table
from ..text import DASH, TIMES, code_point, printable

COLUMNS_A_BLOCK = 6
LONGEST_CELL = 1000  # Letters. A cell cannot break across pages.
SYMBOLS = {
    **{letter: "\\" + letter for letter in "&%$#_{}"},
    # Braces stop ligatures, and stop `\\` from taking the next line's start as its argument.
    **{letter: "{" + letter + "}" for letter in "[]*`'"},
    "-": "-{}",
    "\\": r"$\backslash$",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"$|$",
    '"': r"\texttt{\char34}",
    "µ": r"$\mu$",
    "†": r"$^\dagger$",
    "‡": r"$^\ddagger$",
    "ß": r"\ss{}",
    "ø": r"\o{}",
    TIMES: r"$\times$",
    DASH: "--",
}
ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", "`'^~\"rvc", strict=True))
# Lines may break between these pieces of a long name.
PIECE = re.compile(r"[^ /=_-]{1,14}[ /=_-]*|[ /=_-]+[^ /=_-]{0,14}")


def escape_letter(letter: str) -> str:
    if letter in SYMBOLS or letter.isascii():
        return SYMBOLS.get(letter, letter)
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in ACCENTS:
        return f"\\{ACCENTS[marks[0]]}{{{base}}}"
    return rf"{{{code_point(letter)}}}\allowbreak{{}}"


def escape(text: str) -> str:
    text = printable(text if len(text) <= LONGEST_CELL else text[:LONGEST_CELL] + "...")
    pieces = ["".join(map(escape_letter, piece)) for piece in PIECE.findall(text)]
    breaks = ["" if piece.endswith((" ", "-{}")) else r"\allowbreak{}" for piece in pieces[:-1]]
    return "".join(piece + end for piece, end in zip(pieces, [*breaks, ""], strict=False))


def cell_text(cell: Cell) -> str:
    text = rf"\textbf{{{escape(cell.text)}}}" if cell.alarming else escape(cell.text)
    return rf"{text}\par{{\scriptsize {escape(cell.detail)}}}" if cell.detail else text


def column_formats(table: Table, columns: Sequence[int]) -> str:
    if table.numeric:
        weights = [2] + [1] * (len(columns) - 1)
    else:
        longest = (max(len(line[i].text) for line in table.body) for i in columns)
        weights = [min(max(length, 10), 40) + 2 for length in longest]
    sides = ["right"] + ["left" if table.numeric else "right"] * (len(columns) - 1)
    whole = max(sum(weights), COLUMNS_A_BLOCK)
    return "".join(
        rf">{{\ragged{side}\arraybackslash}}"
        rf"p{{\dimexpr{weight / whole:.3f}\linewidth-2.1\tabcolsep}}"
        for side, weight in zip(sides, weights, strict=True)
    )


def block(table: Table, columns: Sequence[int], title: str) -> list[str]:
    def lines(rows: Iterable[Sequence[Cell]]) -> list[str]:
        return [" & ".join(cell_text(cells[i]) for i in columns) + r" \\" for cells in rows]

    head = [r"\toprule", *lines([[Cell(text) for text in table.header]]), r"\midrule"]
    return [
        rf"\begin{{longtable}}{{{column_formats(table, columns)}}}",
        rf"\caption{{{escape(title)}}} \\",
        *head,
        r"\endfirsthead",
        *head,
        r"\endhead",
        *lines(table.body),
        *([r"\midrule", *lines(table.footer)] if table.footer else []),
        r"\bottomrule",
        r"\end{longtable}",
    ]


def render(table: Table) -> str:
    """A table too wide for a page is cut into blocks, which repeat the first column."""
    others = range(1, len(table.header))
    starts = range(0, len(others), COLUMNS_A_BLOCK)
    lines = [r"\begingroup\footnotesize"]
    for part, start in enumerate(starts, 1):
        title = table.title + (f", part {part} of {len(starts)}" if len(starts) > 1 else "")
        lines += block(table, [0, *others[start : start + COLUMNS_A_BLOCK]], title)
    lines += [rf"\noindent {escape(note)}\par" for note in table.notes]
    return "\n".join([*lines, r"\endgroup", ""])


def document(title: str, alerts: Sequence[str], tables: Sequence[Table]) -> str:
    lines = [
        r"\documentclass{article}",
        r"\usepackage[a4paper,landscape,margin=18mm]{geometry}",
        r"\usepackage{array,booktabs,longtable}",
        r"\begin{document}",
        rf"\section*{{{escape(title)}}}",
        *(rf"\noindent\textbf{{{escape(alert)}}}\par" for alert in alerts),
        *(rf"\input{{tables/{table.slug}}}" for table in tables),
        r"\end{document}",
    ]
    return "\n".join(lines) + "\n"
