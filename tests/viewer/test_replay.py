import struct
import subprocess

import pytest
from playwright.sync_api import expect
from viewer_driver import View


def test_it_shows_the_search_that_the_command_makes(view, room_file):
    arguments = ["--from", "0,0", "--to", "11,7", "--solver", "reference"]
    rows = subprocess.check_output(["manystar", "solve", room_file, *arguments], text=True)
    cost, expanded = rows.splitlines()[1].split(",")[2:4]
    assert view.text("result") == f"Cost {float(cost):.2f}, optimal · {expanded} expansions"


def test_keys_and_buttons_step_both_ways(view):
    view.press("Home", "ArrowRight")
    assert view.text("progress").endswith("1 expanded · 3 open")
    assert [view.shown_as(1, 1), view.shown_as(2, 2)] == ["open", "free"]
    assert view.hover(1, 0) == "(1, 0) open\ng 1   h 12.9   f 13.9"
    view.click("Step")
    assert [view.shown_as(1, 1), view.shown_as(2, 2)] == ["current", "open"]
    view.press("ArrowRight")
    assert view.shown_as(1, 1) == "closed"
    view.press("ArrowLeft")
    view.click("Back")
    assert [view.shown_as(1, 1), view.shown_as(2, 2)] == ["open", "free"]
    view.click("End")
    assert view.text("progress").startswith("Finished")


def test_playing_runs_to_the_end_and_can_be_paused(view):
    speed = view.page.get_by_label("Speed")
    assert speed.locator("option").count() == 5
    speed.select_option(index=0)
    view.click("Play")
    expect(view.pane().locator(".progress")).to_contain_text("Step ")
    view.press(" ")
    assert view.text("progress").startswith("Step ")
    speed.select_option(index=3)
    view.click("Play")
    assert view.text("progress").startswith("Finished")


def test_moves_and_heuristic_decide_what_overestimates(view):
    view.choose("heuristic", "manhattan")
    assert view.text("note") == "The heuristic overestimates, by up to 1.41 times."
    view.page.get_by_label("Moves").select_option("four")
    assert (view.cost(), view.text("note")) == (18, "")
    direct = view.expansions()
    view.choose("tie-break", "low-g")
    assert view.expansions() > direct


def test_the_weight_runs_from_dijkstra_to_a_longer_path(view):
    view.drag("Draw", (7, 7), (7, 2), (10, 2))
    view.drag("Erase", (5, 0))
    guided = view.expansions()
    slider = view.pane().get_by_role("slider")
    slider.click(position={"x": 1, "y": 14})
    assert view.expansions() > guided
    assert view.hover(1, 0).endswith("g 1   h 12.9   f 1")
    slider.click(position={"x": slider.bounding_box()["width"] - 1, "y": 14})
    assert "not optimal" in view.text("result")
    assert "weighted heuristic overestimates, by up to 5 times" in view.text("note")


def test_every_listed_solver_finds_a_path(view):
    names = view.pane().locator("[name=solver] option:enabled").all_text_contents()
    assert {"reference", "jps", "tiles", "dstar-lite"} <= set(names)
    for name in names:
        view.choose("solver", name)
        assert view.text("result").startswith("Cost 1"), name


@pytest.mark.parametrize("solver", ["tiles", "gpu-tiles", "gpu-queues"])
def test_a_parallel_solver_plays_round_by_round_beside_the_reference(view, solver):
    listing = subprocess.check_output(["manystar", "solvers"], text=True)
    if solver.startswith("gpu") and "no CUDA" in listing:
        expect(view.pane().locator(f"[value={solver}]")).to_be_disabled()
        return
    view.generate("rooms", "100x70")
    view.await_map("rooms")
    view.page.get_by_label("Two solvers").check()
    view.choose("solver", solver, pane=1)
    assert view.cost(pane=1) == view.cost(pane=0)
    is_emulated = solver.startswith("gpu") and "--emulate-gpu" in listing
    assert ("emulated" in view.text("badge", pane=1)) == is_emulated
    rounds = view.number(r"in (\d+) rounds", pane=1)
    view.press("Home", "ArrowRight", "ArrowRight", "ArrowRight")
    assert view.text("progress", pane=0).startswith("Step 3 of")
    assert view.text("progress", pane=1).startswith(f"Round 3 of {rounds:.0f}")
    assert view.number(r"(\d+) (visited|expanded)", "progress", pane=1) >= 3


def test_dstar_lite_shows_only_its_repair(view):
    view.choose("solver", "dstar-lite")
    whole = view.expansions()
    assert view.shown_as(6, 6) == "closed"
    view.drag("Draw", (0, 1), (1, 1))
    assert f"Planning before the edit took {whole:.0f} expansions" in view.text("note")
    assert 0 < view.expansions() < whole
    assert ", optimal" in view.text("result")
    assert view.shown_as(6, 6) == "free"


def test_the_picture_holds_both_panes(view, tmp_path):
    view.page.get_by_label("Two solvers").check()
    png = view.download("Save PNG", tmp_path / "a.png").read_bytes()
    width, height = struct.unpack(">II", png[16:24])
    box = view.pane().locator("canvas").bounding_box()
    assert png.startswith(b"\x89PNG")
    assert width == pytest.approx(2 * box["width"], abs=2)
    assert height > box["height"]


def test_a_saved_replay_needs_no_server(view, tmp_path):
    view.page.get_by_label("Two solvers").check()
    view.choose("solver", "dijkstra", pane=1)
    view.settle()
    view.press("Home", "ArrowRight")
    results = [view.text("result", pane) for pane in (0, 1)]
    file = view.download("Save replay", tmp_path / "a.html")
    saved = View(view.page, file.as_uri())
    assert [saved.text("result", pane) for pane in (0, 1)] == results
    saved.press("ArrowRight")
    assert saved.shown_as(1, 1) == "current"
    assert saved.page.evaluate("performance.getEntriesByType('resource').length") == 0
