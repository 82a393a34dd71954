"""Which tables and plots make up a report, and the files that hold them."""

from .formats import csv, html, latex, markdown
from .metric_tables import metric_table, summary_table
from .metrics import SUMMARISED, TABULATED, Figures
from .plots.break_even import break_even_chart
from .plots.canvas import Picture
from .plots.headline import draw_headline
from .plots.lines import draw_chart
from .plots.path_length import path_length_chart
from .plots.sweeps import sweep_charts
from .plots.workloads import workload_charts
from .problems import alerts, problem_table
from .provenance import provenance_tables
from .results import Results
from .table import Table
from .text import counted

TABLE_FORMATS = {"md": markdown.render, "tex": latex.render, "csv": csv.render}


def report_parts(results: Results) -> list[Table | Picture]:
    every = [figures for metric in TABULATED if (figures := Figures(results, metric)).values]
    summarised = [figures for figures in every if figures.metric in SUMMARISED]
    problems = problem_table(results)
    charts = [
        *workload_charts(results),
        *sweep_charts(results),
        path_length_chart(results),
        break_even_chart(results),
    ]
    parts = [
        problems if problems.body else None,
        draw_headline(results),
        summary_table(results, summarised, every),
        *(draw_chart(chart) for chart in charts if chart.panels),
        *(metric_table(results, figures) for figures in every),
        *provenance_tables(results),
    ]
    return [part for part in parts if part]


def report_files(results: Results) -> dict[str, bytes]:
    parts = report_parts(results)
    tables = [part for part in parts if isinstance(part, Table)]
    files = {
        f"tables/{table.slug}.{suffix}": render(table).encode()
        for table in tables
        for suffix, render in TABLE_FORMATS.items()
    }
    for part in parts:
        if isinstance(part, Picture):
            files |= {f"plots/{part.slug}.png": part.png, f"plots/{part.slug}.pdf": part.pdf}

    title = f"manystar: {results.rows[0].experiment}"
    subtitle = (
        f"{counted(len(results.rows), 'run')} of {counted(len(results.solvers), 'solver')} on "
        f"{counted(len(results.maps), 'map')}. Fingerprint {results.rows[0].fingerprint}."
    )
    warnings = alerts(results)
    files["tables.tex"] = latex.document(title, warnings, tables).encode()
    files["index.html"] = html.page(title, subtitle, warnings, parts).encode()
    return files
