"""The command, from rows to files."""

import csv
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from made_up import failed, ran, repeated, swept, write
from manystar_report.cli import main
from manystar_report.formats import markdown
from manystar_report.output import replace_report

OLD_ROWS = Path(__file__).parent / "old-rows"
MARKUP = r"_<b>x</b> $\nosuch{$ a|b & 5% #1 ^~"
FORMULA = "=1+1"
FOREIGN = "[é] 迷路\n*"


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    """The exit status and the report for awkward names, many solvers and a wrong answer."""
    rows = repeated("reference", [8, 9, 10], map=FOREIGN, map_hash="c0ffee")
    rows += [swept(MARKUP, "threads", n, 1 / n, map=FOREIGN) for n in (1, 2, 4, 8, 16)]
    rows += [ran(FORMULA, map=FOREIGN, expanded=500)]
    rows += [ran("broken", map=FOREIGN, status="wrong", reason=MARKUP)]
    folder = write(tmp_path_factory.mktemp("awkward"), rows)
    return main([str(folder)]), folder / "report"


def test_a_wrong_answer_fails_but_is_reported_first(awkward):
    status, report = awkward
    page = (report / "index.html").read_text(encoding="utf-8")
    assert status == 1
    assert page.index("WRONG: 1 run of 10") < page.index('id="problems"') < page.index("<img")
    assert read_csv(report / "tables/problems.csv")[0]["Reason"] == MARKUP


def test_the_page_holds_everything_and_no_markup_of_the_users(awkward):
    report = awkward[1]
    page = (report / "index.html").read_text(encoding="utf-8")
    assert "<b>" not in page
    assert all(text in page for text in ("&lt;b&gt;x", "c0ffee", "abc1234", "-O3", "Some CPU"))
    assert set(re.findall(r'(?:src|href)="(#|[a-z]*)', page)) == {"#", "data"}
    assert set(re.findall(r'<section id="(.*?)"', page)) == {
        path.stem for path in report.glob("*/*")
    }


def test_plots_are_written_only_where_there_is_data(awkward):
    starts = {path.name: path.read_bytes()[:4] for path in (awkward[1] / "plots").iterdir()}
    kinds = {"png": b"\x89PNG", "pdf": b"%PDF"}
    assert starts == {f"{p}.{k}": kinds[k] for p in ("speed-up", "threads") for k in kinds}


def test_csv_holds_no_formula_but_keeps_negative_numbers(awkward):
    records = read_csv(awkward[1] / "tables/extra-expansions.csv")
    assert {record["solver"]: record["value"] for record in records}["'" + FORMULA] == "-50.0"


def test_markdown_escapes_markup():
    assert markdown.escape("a|b\n*c* <i> [d](e) $f$") == r"a\|b \*c\* \<i\> [d]\(e) \$f\$"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles_and_fits_the_page(awkward, tmp_path):
    command = ["pdflatex", "-interaction=nonstopmode", f"-output-directory={tmp_path}", "tables"]
    run = subprocess.run(command, cwd=awkward[1], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
    assert r"Overfull \hbox" not in run.stdout
    source = (awkward[1] / "tables/expansions.tex").read_text(encoding="ascii")
    assert all(text in source for text in (r"\'{e}", "[U+8FF7]", "part 2 of 2"))


def test_old_rows_give_the_same_report_every_time(tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    assert [main([str(OLD_ROWS), "-o", str(output)]) for output in (first, second)] == [0, 0]
    records = read_csv(first / "tables/speed-up-over-reference.csv")
    speed_ups = {record["solver"]: record["value"] for record in records}
    assert float(speed_ups["astar"]) == pytest.approx(13.20, abs=0.005)  # As `bench` printed it.
    assert speed_ups["gpu-queues emulated"] == ""
    for path in first.rglob("*.*"):
        assert path.read_bytes() == (second / path.relative_to(first)).read_bytes()


def test_rows_that_all_failed_still_give_a_report(tmp_path):
    assert main([str(write(tmp_path, [failed("gpu", "unavailable", reason="no driver")]))]) == 0
    assert "no driver" in (tmp_path / "report/index.html").read_text(encoding="utf-8")


def test_an_output_that_cannot_be_written_is_refused(tmp_path, capsys):
    write(tmp_path, [failed("gpu", "unavailable")])
    assert main([str(tmp_path), "-o", str(tmp_path / "rows.jsonl")]) == 2
    assert "rows.jsonl" in capsys.readouterr().err


def test_only_an_earlier_reports_files_are_cleared_away(tmp_path):
    replace_report(tmp_path, {"plots/old.png": b"old", "tables/kept.md": b"old"})
    (tmp_path / "plots/threads.png").write_bytes(b"mine")
    replace_report(tmp_path, {"tables/kept.md": b"new"})
    left = {path.name: path.read_bytes() for path in tmp_path.glob("*/*")}
    assert left == {"threads.png": b"mine", "kept.md": b"new"}
