"""What goes into the page: text, files and links."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

RELEASED = Path(__file__).parent / "released"


def fragment_of(values):
    packed = zlib.compress(json.dumps(values).encode())
    return "#1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def test_a_refusal_shows_its_line_and_the_setting_that_mends_it(user):
    user.enter({"Stacks": "Player Chips\nAna 20.500\nBen 10.250", "Prizes": "70 30"})
    expect(user.control("Stacks")).to_have_attribute("aria-invalid", "true")
    expect(user.panel.get_by_role("table")).to_have_count(0)
    user.press("Line 2")
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert user.control("Stacks").evaluate(selected) == "Ana 20.500"
    user.press("Comma")
    assert user.column("Equities", "Chips") == ["20,500", "10,250"]


def test_a_setting_in_a_message_leads_to_its_field(user, data):
    user.enter({"Stacks": data("hands.txt"), "Prizes": "50 30 20"})
    user.panel.get_by_role("button", name="Players left").first.click()
    expect(user.control("Players left")).to_be_focused()


def test_the_examples_blinds_and_prizes_leave_with_its_players(user, data):
    user.enter({"Stacks": "Ana 5\nBen 4\nChloé 3\nDev 2\nEli 1"})
    expect(user.spot).to_contain_text("The blinds are 75,000/150,000.")
    user.enter({"Stacks": data("hands.txt")})
    expect(user.spot).to_contain_text("The blinds are 300/600.")
    expect(user.control("Prizes")).to_have_value("")


def test_what_replaces_an_inputs_own_blinds_or_prizes_is_pointed_out(user, data):
    user.enter({"Stacks": data("satellite.json")})
    expect(user.spot).to_contain_text("11,000.00 in prizes left")
    user.enter({"Prizes": "70 30"})
    expect(user.spot).to_contain_text("Prizes replaces the input's own prizes")
    user.enter({"Stacks": data("hands.txt"), "Blinds": "100/200"})
    expect(user.spot).to_contain_text("Blinds, an ante or Button replaces")


@pytest.mark.parametrize("text", ["Ana", "-", "chips.csv", "/tmp"])
def test_a_word_is_never_taken_for_a_file(user, text):
    user.enter({"Stacks": text})
    expect(user.spot).to_contain_text("No result: Stacks")


@pytest.mark.parametrize(
    ("players", "cause"), [("300001", "300,000 players at most"), (str(2**32 + 9), "10,000,000")]
)
def test_too_large_a_field_is_refused(user, players, cause):
    user.enter({"Players left": players, "Average stack": "2M"})
    expect(user.spot).to_contain_text(cause)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_dropped_file_is_decoded_as_the_command_does(user, encoding):
    user.drop("Stacks", "chips.csv", "Zoë;5000\r\nJosé;3000\r\n".encode(encoding))
    expect(user.control("Stacks")).to_have_value("Zoë;5000\nJosé;3000\n")


def test_naming_an_encoding_reads_the_dropped_file_again(user):
    user.drop("Stacks", "chips.csv", "Иван;5000\nZoe;3000\n".encode("cp1251"))
    expect(user.spot).to_contain_text("2 players")
    user.enter({"File encoding": "windows-1251"})
    expect(user.page.locator("#lists")).to_contain_text("Иван")


def test_a_workbook_is_refused_and_the_box_keeps_its_text(user):
    before = user.control("Prizes").input_value()
    user.drop("Prizes", "lobby.xlsx", b"PK\3\4")
    expect(user.spot).to_contain_text("lobby.xlsx: it is a workbook")
    expect(user.control("Prizes")).to_have_value(before)


def test_back_undoes_clearing(user):
    user.enter({"Stacks": "7 5 3"})
    user.press("Clear")
    expect(user.control("Stacks")).to_have_value("")
    user.page.go_back()
    expect(user.control("Stacks")).to_have_value("7 5 3")


def test_a_link_restores_its_spot_and_view(user, visit):
    user.enter({"Stacks": "Zoë 9k\n王 5k\nBo 2k", "Skill": "Bo=1.4", "Prizes": "50 30 20"})
    user.view("Deal")
    user.enter({"Split by": "skill", "Leave to play for": "10%"})
    user.press("Copy link")
    expect(user.page.locator("#notice")).to_contain_text("this spot")
    other = visit("#" + user.page.url.partition("#")[2])
    assert other.panel.inner_text() == user.panel.inner_text()
    assert other.control("Stacks").input_value() == "Zoë 9k\n王 5k\nBo 2k"


def test_a_released_link_keeps_every_value(visit):
    """The file has a value for every key of its release. Never make it again."""
    fragment = (RELEASED / "link-1.txt").read_text().strip()
    values = json.loads(zlib.decompress(base64.urlsafe_b64decode(fragment[3:] + "==")))
    user = visit(fragment)
    expect(user.spot).to_contain_text("Ana")
    user.press("Copy link")
    expect(user.page.locator("#notice")).to_contain_text("this spot")
    saved = user.page.url.partition("#1.")[2]
    assert json.loads(zlib.decompress(base64.urlsafe_b64decode(saved + "=="))) == values


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (fragment_of({"stacks": "5000 3000", "payouts": "70 30"})[:-3], "cut short"),
        (fragment_of({"stacks": 5}), "damaged"),
        (fragment_of({"stacks": "1 " * 20_000_000}), "damaged"),
        ("#anything", "damaged"),
        (fragment_of({"stacks": "5000 3000", "rake": "5%"}), "later release"),
        ("#2.AAAA", "later release"),
    ],
    ids=["cut", "mistyped", "huge", "other", "new key", "new version"],
)
def test_a_link_that_is_not_wholly_understood_gives_no_numbers(visit, fragment, cause):
    user = visit(fragment)
    expect(user.spot).to_contain_text(cause)
    expect(user.control("Stacks")).to_have_value("")
