"""Drives the viewer as a user does, and reads only what a user can see."""

import contextlib
import re
import subprocess

from playwright.sync_api import expect

# The start is (0, 0) and the goal (11, 7).
ROOM = """type octile
height 8
width 12
map
.....@......
.....@......
.....@......
.....@......
.....@......
.....@......
............
............
"""


@contextlib.contextmanager
def running_viewer(*arguments):
    """Yields the address that it prints."""
    command = ["manystar", "view", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


class View:
    def __init__(self, page, address):
        self.page = page
        page.goto(address)
        self.settle()

    def settle(self):
        """Waits until every search has come back and been drawn."""
        self.page.wait_for_selector("body[aria-busy=false]")

    def pane(self, index=0):
        return self.page.locator(".pane").nth(index)

    def text(self, part, pane=0):
        self.settle()
        return self.pane(pane).locator(f".{part}").text_content()

    def number(self, pattern, part="result", pane=0):
        return float(re.search(pattern, self.text(part, pane))[1].replace(",", ""))

    def expansions(self):
        return self.number(r"([\d,]+) expansion")

    def cost(self, pane=0):
        return self.number(r"Cost ([\d,.]*\d)", pane=pane)

    def choose(self, name, value, pane=0):
        self.pane(pane).locator(f"[name={name}]").select_option(value)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def generate(self, kind, size):
        self.page.locator("[name=kind]").select_option(kind)
        self.page.get_by_label("Size").fill(size)
        self.click("Generate")

    def upload(self, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.click("Open…")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def await_map(self, name):
        expect(self.page.locator("#map-name")).to_contain_text(name)
        self.settle()

    def pixel(self, x, y):
        """Where a cell's middle is, while the whole map is fitted into the first pane."""
        self.settle()
        name = self.page.locator("#map-name").text_content()
        width, height = map(int, re.findall(r"\d+", name)[-2:])
        box = self.pane().locator("canvas").bounding_box()
        scale = min((box["width"] - 16) / width, (box["height"] - 16) / height, 120)
        return (
            box["x"] + box["width"] / 2 + (x + 0.5 - width / 2) * scale,
            box["y"] + box["height"] / 2 + (y + 0.5 - height / 2) * scale,
        )

    def drag(self, tool, *cells):
        self.page.locator(".segments").get_by_text(tool).click()
        first, *others = [self.pixel(*cell) for cell in cells]
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for pixel in others:
            self.page.mouse.move(*pixel)
        self.page.mouse.up()
        self.settle()

    def tooltip_at(self, pixel):
        self.page.mouse.move(*pixel)
        self.settle()
        return self.page.get_by_role("tooltip").text_content()

    def hover(self, x, y):
        return self.tooltip_at(self.pixel(x, y))

    def shown_as(self, x, y):
        """The legend's name for the colour near a cell's top left, clear of labels and paths."""
        return self.page.evaluate(
            """([x, y]) => {
                const colour = (canvas, ...at) =>
                    String(canvas.getContext("2d").getImageData(...at, 1, 1).data);
                const canvas = document.querySelector(".pane canvas");
                const box = canvas.getBoundingClientRect();
                const seen = colour(canvas, x - box.x, y - box.y);
                return [...document.querySelectorAll("#legend li")]
                    .find((entry) => colour(entry.firstChild, 8, 8) === seen)?.textContent;
            }""",
            self.pixel(x - 0.3, y - 0.3),
        )

    def download(self, button, file):
        self.settle()
        with self.page.expect_download() as download:
            self.click(button)
        download.value.save_as(file)
        return file
