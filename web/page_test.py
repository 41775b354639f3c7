"""What holds for the page as a whole. The fixtures see to it that no request leaves it."""

import gzip
import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

VIEWS = ("Equity", "Deal", "Bubble", "Map", "Push/fold")
MARKUP = "<img src=x onerror=alert(1)><b>"


def faults_of(user):
    """What axe finds, and whatever sticks out of the window without being in a box that scrolls."""
    violations = Axe().run(user.page).response["violations"]
    too_wide = user.page.evaluate(
        """() => [...document.querySelectorAll("html, #tabs, td button, .hands *")]
            .filter(each => each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0)
            .map(each => each.outerHTML.slice(0, 80))"""
    )
    return [(each["id"], each["nodes"][0]["html"]) for each in violations] + too_wide


@pytest.mark.parametrize(("width", "scheme"), [(390, "light"), (390, "dark"), (1300, "light")])
def test_every_view_is_accessible_and_fits(visit, data, width, scheme):
    user = visit(width=width, scheme=scheme)
    for view in VIEWS:
        user.view(view)
        if view == "Bubble":
            user.enter({"Pot, with the bet": "450k", "To call": "150k"})
        assert faults_of(user) == [], view
    user.view("Preflop")
    user.press("HJ: all in")
    assert faults_of(user) == []
    user.press("Practise this decision")
    user.press("fold")
    assert faults_of(user) == []
    user.view("Payouts")
    user.enter({"Entries": "87", "Pool": "8700"})
    assert faults_of(user) == []
    user.view("Stages")
    user.enter({"Entrants": "50", "Starting stack": "100k"})
    assert faults_of(user) == []
    user.enter({"Entrants": "", "Starting stack": ""})
    user.enter({"Stacks": data("hands.txt"), "Prizes": "50,30,20", "Hand": "4"})
    user.view("Review")
    user.choose("Players left = 4")
    assert faults_of(user) == []
    user.enter({"Stacks": "Ana 20.500\nBen 10.250", "Players left": "", "Hand": ""})
    assert faults_of(user) == []
    user.enter({"Stacks": "Ana,50000\nBen,30000\nRebuy,10000"})
    user.choose("Not a player")
    user.drop("Prizes", "lobby.csv", "1st 500 €".encode("cp1252"))
    expect(user.spot).to_contain_text("Western")
    assert faults_of(user) == []


def test_ten_long_names_with_markup_stay_text_and_fit_a_phone(visit):
    user = visit(width=390)
    names = [f"{MARKUP}{letter * 40}" for letter in "WMABCDEFGH"]
    spot = {"names": names, "stacks": [90_000_000 - 8e6 * seat for seat in range(10)]}
    user.enter({"Stacks": json.dumps(spot), "Prizes": "9M 6M 4M 3M 2M 1M", "Blinds": "2M/4M"})
    for view in VIEWS:
        user.tap_view(view)
        expect(user.panel.locator(".result").first).to_contain_text(MARKUP)
        expect(user.panel).to_have_attribute("data-state", "fresh")
        expect(user.page.locator("img")).to_have_count(0)
        assert faults_of(user) == [], view
    user.enter({"Stacks": f"{MARKUP} 5000\n{MARKUP} 30x00"})
    expect(user.spot).to_contain_text(MARKUP)
    expect(user.page.locator("img")).to_have_count(0)


def test_the_keyboard_reaches_a_hands_verdict(user):
    def press(*keys):
        for key in keys:
            user.page.keyboard.press(key)
        user.wait()

    user.page.get_by_role("tab", name="Equity").focus()
    press(*["ArrowRight"] * 4, "Enter")
    press("Tab", "Tab", "Enter")  # to Push/fold
    press("Tab", "Tab", "Enter")
    expect(user.panel).to_contain_text("CO (Ben) first in")
    press(*["Tab"] * 5, "ArrowDown", "ArrowRight", "ArrowRight")
    expect(user.panel).to_contain_text("KQs: all in.")


def test_it_carries_the_licences_of_what_it_carries(user):
    user.page.get_by_text("Licences", exact=True).click()
    for name in ("highway", "zlib", "Emscripten", "musl"):
        expect(user.page.get_by_text(f"==== {name} ====")).to_be_visible()


def test_the_page_may_not_make_a_request(user):
    sent = user.page.evaluate("fetch('data:,').then(() => true, () => false)")
    assert not sent
    assert "Content Security Policy" in user.errors[0]
    user.errors.clear()


def test_it_is_at_most_two_and_a_half_megabytes_gzipped(built):
    assert len(gzip.compress(built.read_bytes())) <= 2_500_000
