"""Debian's Chromium on build/web/index.html, which is opened as a file."""

import csv
import io
import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "build/web/index.html"
expect.set_options(timeout=30_000)


class User:
    """Works the page by what it shows, and runs the command on the same input."""

    def __init__(self, page):
        self.page = page
        self.requests, self.errors = [], []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.panel = page.get_by_role("tabpanel")
        self.spot = page.locator("#spot")

    def open(self, fragment=""):
        self.page.goto(PAGE.as_uri() + fragment)
        self.wait()

    def wait(self):
        expect(self.panel).to_have_attribute("aria-busy", "false")

    def control(self, label):
        return self.page.get_by_label(label, exact=True).last

    def enter(self, values):
        """Fills in controls by their labels, after opening the group that holds each."""
        for label, value in values.items():
            control = self.control(label)
            if not control.is_visible():
                group = control.evaluate("control => control.closest('.fields').id")
                self.page.locator(f"[aria-controls={group}]").click()
            if control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(value)
        self.wait()

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()
        self.wait()

    def choose(self, name):
        """Taps one of the answers that a message offers."""
        self.page.locator(".choices").get_by_role("button", name=name, exact=True).click()
        self.wait()

    def link(self):
        """The fragment that Copy link gives."""
        self.press("Copy link")
        expect(self.page.locator("#notice")).to_contain_text("this spot")
        return "#" + self.page.url.partition("#")[2]

    def view(self, name):
        self.tap_view(name)
        self.wait()

    def tap_view(self, name):
        """Push/fold is a game of the Preflop tab."""
        self.page.get_by_role("tab", name="Preflop" if name == "Push/fold" else name).click()
        if name == "Push/fold":
            self.panel.get_by_role("button", name=name).click()

    def drop(self, label, name, content):
        files = self.page.evaluate_handle(
            """([name, bytes]) => {
                const files = new DataTransfer();
                files.items.add(new File([new Uint8Array(bytes)], name));
                return files;
            }""",
            [name, list(content)],
        )
        self.control(label).dispatch_event("drop", {"dataTransfer": files})

    def column(self, table, heading):
        """The first line of each cell."""
        rows = self.page.get_by_role("table", name=table, exact=True).evaluate(
            "table => [...table.rows].map(row => [...row.cells].map(cell => cell.innerText))"
        )
        return [row[rows[0].index(heading)].split("\n")[0].strip() for row in rows[1:]]

    def download(self, label):
        with self.page.expect_download() as saved:
            self.press(f"Download {label}")
        return saved.value.path().read_text("utf-8-sig")

    def command(self, name, *options, form="json"):
        boxes = [(f"--{box}", self.page.input_value(f"#{box}")) for box in ("stacks", "payouts")]
        spot = [word for option, text in boxes if text for word in (option, text + "\n")]
        arguments = ["payjump", name, *spot, *options, "--format", form]
        text = subprocess.run(arguments, capture_output=True, text=True, check=True).stdout
        return json.loads(text) if form == "json" else text

    @staticmethod
    def cells(text, roughly=False):
        """A CSV's cells, or a script's words, with the numbers as numbers."""

        def value(cell):
            try:
                return pytest.approx(float(cell), rel=1e-10) if roughly else float(cell)
            except ValueError:
                return cell

        rows = csv.reader(io.StringIO(text.replace(" ", ",")))
        return [value(cell) for row in rows for cell in row]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # The site that a test publishes the page on signs its own certificate.
        yield playwright.chromium.launch(
            executable_path="/usr/bin/chromium", args=["--ignore-certificate-errors"]
        )


@pytest.fixture
def visit(browser):
    """Opens the page in a new browser profile, with no network. No visit may need one, or fail."""
    users = []

    def open_page(fragment="", width=1300, scheme="light"):
        size = {"width": width, "height": 844}
        users.append(User(browser.new_page(viewport=size, color_scheme=scheme, offline=True)))
        users[-1].open(fragment)
        return users[-1]

    yield open_page
    for user in users:
        user.page.close()
        own = (PAGE.as_uri(), "blob:", "data:")
        assert [url for url in user.requests if not url.startswith(own)] == []
        assert user.errors == []


@pytest.fixture
def user(visit):
    return visit()


@pytest.fixture
def built():
    return PAGE


@pytest.fixture
def data():
    return lambda name: (ROOT / "data" / name).read_text("utf-8")
