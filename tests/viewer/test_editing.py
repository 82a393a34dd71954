import gzip
import io
import math

import numpy as np
import pytest
from playwright.sync_api import expect
from viewer_driver import ROOM, View, running_viewer


def npy(rows):
    file = io.BytesIO()
    np.save(file, np.array(rows))
    return file.getvalue()


def test_clicks_and_drags_move_the_ends(view):
    view.drag("Start", (1, 7))
    assert view.cost() == 10
    view.drag("Goal", (4, 4))
    assert view.cost() == round(3 * math.sqrt(2), 2)
    view.drag("Draw", (4, 4), (4, 7))
    assert view.cost() == 3
    view.drag("Start", (5, 2))
    assert view.hover(1, 7).startswith("(1, 7) start")


def test_a_walled_in_goal_exhausts_the_open_set(view):
    cost = view.cost()
    view.drag("Draw", (9, 7), (9, 5), (11, 5))
    assert view.shown_as(9, 6) == "obstacle"
    assert view.text("result") == "No path · 81 expansions"
    assert view.text("progress") == "Finished · 81 expanded · 0 open"
    assert view.shown_as(11, 0) == "closed"
    view.choose("solver", "astar")
    assert "nothing was searched" in view.text("note")
    view.drag("Erase", (9, 7), (9, 5), (11, 5))
    assert view.cost() == cost


def test_a_weighted_upload_keeps_its_weights_under_a_wall(view):
    view.upload("hill.npy", npy([[1, 5, 1.0]]))
    view.await_map("hill.npy · 3")
    assert view.cost() == 6
    view.drag("Draw", (1, 0))
    assert view.text("result").startswith("No path")
    view.drag("Erase", (1, 0))
    assert "weight 5" in view.hover(1, 0)
    view.choose("solver", "jps")
    assert "jps does not search weighted" in view.text("result")


def test_an_array_can_name_its_blocked_value(view):
    mask = npy([[0, 1, 0], [0, 0, 0]])
    view.upload("mask.npy", mask)
    expect(view.page.get_by_role("alert")).to_contain_text("say which value is blocked")
    view.page.get_by_label("Blocked value").fill("1")
    view.upload("mask.npy", mask)
    view.await_map("mask.npy")
    assert view.cost() == 3
    expect(view.page.get_by_role("alert")).to_be_hidden()


def test_bad_input_is_named_and_loses_no_drawing(view):
    view.drag("Draw", (8, 2))
    alert = view.page.get_by_role("alert")
    for name, content, cause in [
        ("short.map", ROOM.replace("@.", "@", 1).encode(), "line 5: the row has 11 cells"),
        ("empty.map", b"", "the file is empty"),
        ("cut.map.gz", gzip.compress(ROOM.encode())[:30], "its gzip data is damaged"),
        ("wide.npy", npy(np.ones((1, 3000))), "the viewer shows grids of 1 to 2048"),
    ]:
        view.upload(name, content)
        expect(alert).to_contain_text(f"{name}: {cause}")
    view.generate("maze", "9000x9")
    expect(alert).to_contain_text("not 9000 x 9")
    assert view.shown_as(8, 2) == "obstacle"


def test_a_name_stays_text_even_in_a_saved_replay(view, tmp_path):
    name = "<img src=x onerror=alert(1)><!--<script>.map.gz"
    view.upload(name, gzip.compress(ROOM.encode()))
    view.await_map(name)
    saved = View(view.page, view.download("Save replay", tmp_path / "a.html").as_uri())
    saved.await_map(name)
    assert saved.page.locator("img").count() == 0


def test_a_large_map_zooms_about_the_pointer_and_pans(view):
    view.generate("open", "1024x1024")
    view.await_map("open, seed 1 · 1024")
    assert view.cost() == pytest.approx(1023 * math.sqrt(2), abs=0.01)
    x, y = map(round, view.pixel(300, 700))
    before = view.tooltip_at((x, y))
    view.page.mouse.wheel(0, -1800)
    view.page.mouse.down(button="right")
    view.page.mouse.move(x + 200, y - 100)
    view.page.mouse.up(button="right")
    assert view.tooltip_at((x + 200, y - 100)) == before
    assert view.tooltip_at((x, y)) != before
    view.click("Fit")
    assert view.tooltip_at((x, y)) == before


def test_the_drawing_outlives_the_program(page):
    with running_viewer() as address:
        view = View(page, address)
        assert "optimal" in view.text("result")
    view.drag("Draw", (15, 12))
    assert "is it still running" in view.text("result")
    assert view.shown_as(15, 12) == "obstacle"
