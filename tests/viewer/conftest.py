import shutil

import pytest
from playwright.sync_api import sync_playwright
from viewer_driver import ROOM, View, running_viewer


@pytest.fixture(scope="session")
def room_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("maps") / "room.map"
    file.write_text(ROOM)
    return file


@pytest.fixture(scope="session")
def address(room_file):
    with running_viewer(room_file) as printed:
        yield printed


@pytest.fixture(scope="session")
def browser_context():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_context(viewport={"width": 1280, "height": 720})
        browser.close()


@pytest.fixture(scope="session")
def tab(browser_context):
    return browser_context.new_page()


@pytest.fixture
def page(tab):
    """A tab on which an uncaught error fails the test."""
    errors = []

    def note(error):
        errors.append(error)

    tab.on("pageerror", note)
    yield tab
    tab.remove_listener("pageerror", note)
    assert errors == []


@pytest.fixture
def view(page, address):
    return View(page, address)
