"""CSV, with one record for each figure and no rounding."""

import csv
import io

from ..table import Table
from ..text import printable


def inert(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from taking text for a formula."""
    text = printable(text)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def render(table: Table) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(
        [inert(value) if isinstance(value, str) else value for value in record]
        for record in table.records
    )
    return output.getvalue()
