"""The command line."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .output import replace_report
from .problems import alerts
from .report import report_files
from .results import Results
from .row import InputError
from .shards import merge_shards
from .text import printable


def parse_arguments(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="manystar-report",
        description="Turn the rows of `manystar bench` into tables, plots and one HTML page.",
        epilog="Exit status: 0; 1 if a run gave a wrong answer; 2 for bad input.",
    )
    parser.add_argument(
        "folders",
        metavar="DIR",
        nargs="+",
        type=Path,
        help="a folder with rows.jsonl or rows-I-of-N.jsonl",
    )
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, help="default: report/ in the first DIR"
    )
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse_arguments(arguments)
    output = options.output or options.folders[0] / "report"
    try:
        results = Results(merge_shards(options.folders))
        replace_report(output, report_files(results))
    except (InputError, OSError) as error:
        print(printable(f"manystar-report: {error}"), file=sys.stderr)
        return 2
    for alert in alerts(results):
        print(printable(alert), file=sys.stderr)
    print(printable(str(output / "index.html")))
    return int(any(row.status == "wrong" for row in results.rows))
