"""Times the page in Chromium, beside the command on one thread.

Each figure is the median of its runs. A run of the page ends when its result has been painted.
"""

import argparse
import gzip
import json
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Page, sync_playwright

T = TypeVar("T")
ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "build/web/index.html"
# The six seats of solver_rows.cpp.
SIX = {
    "stacks": "12000 8500 15000 6200 10000 4300",
    "payouts": "300 200 140 100 80 62",
    "blinds": "500/1000/125",
}

# Gives the milliseconds from the next click or key to a first result, and to the end of all work.
WATCH = """() => {
  const panel = document.getElementById("panel");
  const painted = () => new Promise(done =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  const when = test => new Promise(done =>
    new MutationObserver(() => test() && done()).observe(panel, {attributes: true})).then(painted);
  const start = new Promise(done => {
    for (const kind of ["click", "keydown"]) addEventListener(kind, event => done(event.timeStamp));
  });
  window.times = Promise.all([
    start, when(() => panel.dataset.state === "fresh"), when(() => panel.ariaBusy === "false"),
  ]).then(([from, ...ends]) => ends.map(end => end - from));
}"""


def timed(page: Page, act: Callable[[], None]) -> list[float]:
    page.locator("#panel[aria-busy=false]").wait_for()
    page.wait_for_timeout(500)
    page.evaluate(WATCH)
    act()
    return list(page.evaluate("window.times"))


def edits(page: Page) -> list[list[float]]:
    """Types over one digit, again and again, in a pasted list of 4,000 names and chips."""
    spot = json.loads((ROOT / "data/field-4000.json").read_text())
    rows = [f"player{seat},{chips}" for seat, chips in enumerate(spot["stacks"])]
    page.fill("#payouts", "\n".join(f"{at + 1}\t${x}" for at, x in enumerate(spot["payouts"])))
    page.fill("#stacks", "\n".join(["Name,Chips", *rows]))
    runs = []
    for digit in "123456789":
        page.evaluate("stacks.setSelectionRange(19, 20)")
        runs.append(timed(page, partial(page.keyboard.press, digit)))
    return runs


def solving(game: str, blinds: str, page: Page) -> list[float]:
    """Mends a typing slip, which has kept the spot from being solved."""
    page.click("[aria-controls=group-Blinds]")
    for name, value in (SIX | {"blinds": blinds + "?"}).items():
        page.fill(f"[name={name}]", value)
    page.click("#tab-preflop")
    page.get_by_role("button", name=game).click()
    page.focus("[name=blinds]")
    page.keyboard.press("End")
    return timed(page, partial(page.keyboard.press, "Backspace"))


def first_verdict(history: Path, page: Page) -> list[float]:
    page.click("#tab-review")
    page.get_by_label("Play for chips").last.check()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open files").click()
    start = time.perf_counter()
    chooser.value.set_files(history)
    page.locator("#panel article").first.wait_for()
    return [1e3 * (time.perf_counter() - start)]


def milliseconds(*command: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return 1e3 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the path of payjump")
    parser.add_argument("--history", type=Path, default=ROOT / "data/hands.txt", help="to review")
    command, history = vars(parser.parse_args()).values()
    options = [f"--{name}={value}" for name, value in SIX.items()]

    def on_new_page(measure: Callable[[Page], list[T]]) -> list[T]:
        # A new browser, so that no run finds the engine compiled and optimised by the last.
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path="/usr/bin/chromium").new_page()
            page.goto(PAGE.as_uri())
            return measure(page)

    print(f"gzipped: {len(gzip.compress(PAGE.read_bytes())) / 1e6:.2f} MB")
    shown, whole = map(statistics.median, zip(*on_new_page(edits), strict=True))
    print(f"an edit among 4,000: equities in {shown:.0f} ms, and places too in {whole:.0f} ms")
    push_fold = partial(solving, "Push/fold", SIX["blinds"])
    runs = [
        (*on_new_page(push_fold), milliseconds(command, "pushfold", *options, "--threads=1"))
        for _ in range(5)
    ]
    first, last, native = map(statistics.median, zip(*runs, strict=True))
    print(f"six seats: first ranges in {first:.0f} ms, and the last in {last:.0f} ms")
    print(f"  which is {last / native:.2f} times the command's {native:.0f} ms")
    raises = [on_new_page(partial(solving, "Raises and calls", "250/500/60")) for _ in range(3)]
    first, last = map(statistics.median, zip(*raises, strict=True))
    print(f"with raises: first ranges in {first:.0f} ms, and the last in {last:.0f} ms")
    waits = [on_new_page(partial(first_verdict, history))[0] for _ in range(3)]
    print(f"a review's first verdict in {statistics.median(waits):.0f} ms")


if __name__ == "__main__":
    main()
