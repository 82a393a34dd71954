"""The page that holds the whole report."""

import base64
import html
from collections.abc import Sequence

from ..plots.canvas import Picture
from ..table import Cell, Table
from ..text import printable

STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #1a1a1a; background: #fff;
       max-width: 80rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
section { margin-top: 2.2rem; }
h2 { margin: 0 0 .6rem; font-size: 1.2rem; }
nav a { margin-right: 1rem; display: inline-block; color: #0060a0; }
img { max-width: 100%; }
.alerts { border-left: 5px solid #b34700; background: #fdf0e6; padding: .6rem 2rem; }
.scroll { overflow: auto; max-height: 90vh; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: 14px; }
th, td { padding: .3rem .7rem; text-align: left; vertical-align: top; max-width: 30rem;
         border-bottom: 1px solid #ddd; }
th { position: sticky; top: 0; z-index: 1; background: #eee; vertical-align: bottom; }
td:first-child { position: sticky; left: 0; background: #fff; }
tfoot td { border-top: 2px solid #333; font-weight: 600; }
.numeric td:first-child { min-width: 13rem; }
.numeric th + th { text-align: right; max-width: 10rem; }
.numeric td + td { text-align: right; white-space: nowrap; }
td.alarming { color: #8f2d00; background: #fdf0e6; font-weight: 700; }
small { display: block; color: #595959; font-weight: 400; }
.note { color: #595959; font-size: 13px; margin: .25rem 0; }
"""


def escape(text: str) -> str:
    return html.escape(printable(text))


def cell_element(cell: Cell) -> str:
    detail = cell.detail and f"<small>{escape(cell.detail)}</small>"
    opening = '<td class="alarming">' if cell.alarming else "<td>"
    return f"{opening}{escape(cell.text)}{detail}</td>"


def row_elements(lines: Sequence[Sequence[Cell]]) -> str:
    return "\n".join(f"<tr>{''.join(map(cell_element, cells))}</tr>" for cells in lines)


def table_element(table: Table) -> str:
    header = "".join(f"<th>{escape(text)}</th>" for text in table.header)
    return (
        f"<h2>{escape(table.title)}</h2>"
        f'<div class="scroll"><table class="{"numeric" if table.numeric else "text"}">'
        f"<thead><tr>{header}</tr></thead>\n<tbody>{row_elements(table.body)}</tbody>\n"
        f"<tfoot>{row_elements(table.footer)}</tfoot></table></div>\n"
        + "".join(f'<p class="note">{escape(note)}</p>' for note in table.notes)
    )


def image_element(picture: Picture) -> str:
    source = "data:image/png;base64," + base64.b64encode(picture.png).decode()
    return f'<img alt="{escape(picture.title)}" width="{picture.css_width}" src="{source}">'


def page(title: str, subtitle: str, alerts: Sequence[str], parts: Sequence[Table | Picture]) -> str:
    links = "".join(f'<a href="#{part.slug}">{escape(part.title)}</a>' for part in parts)
    items = "".join(f"<li>{escape(alert)}</li>" for alert in alerts)
    lines = [
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title><style>{STYLE}</style></head><body>",
        f"<h1>{escape(title)}</h1><p>{escape(subtitle)}</p>",
        items and f'<ul class="alerts">{items}</ul>',
        f"<nav>{links}</nav>",
    ]
    for part in parts:
        content = table_element(part) if isinstance(part, Table) else image_element(part)
        lines.append(f'<section id="{part.slug}">{content}</section>')
    return "\n".join([*lines, "</body></html>\n"])
