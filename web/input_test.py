"""What goes into the page: text, files and links."""

import base64
import io
import json
import random
import zipfile
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

RELEASED = Path(__file__).parent / "released"


def fragment_of(values):
    packed = zlib.compress(json.dumps(values).encode())
    return "#1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def values_in(fragment):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(fragment[3:] + "==")))


def test_the_examples_blinds_and_prizes_leave_with_its_players(user, data):
    user.enter({"Stacks": user.control("Stacks").input_value().replace("760", "900")})
    expect(user.spot).to_contain_text("The blinds are 75,000/150,000.")
    user.enter({"Stacks": data("hands.txt")})
    expect(user.spot).to_contain_text("The blinds are 300/600.")
    expect(user.control("Prizes")).to_have_value("")


@pytest.mark.parametrize(
    "stacks",
    [
        "Ana 5000\nTom 3000\nUma 2000",
        "Ana 5000\nBen 3000",
        "Ana 5\nBen 4\nChloé 3\nDev 2\nEli 1",
        "Ana 2,450,000\nTom 1,320,000",
    ],
)
def test_names_in_common_do_not_keep_the_example(user, stacks):
    expect(user.spot).to_contain_text("These prizes and blinds are the example's")
    user.enter({"Stacks": stacks})
    expect(user.control("Blinds")).to_have_value("")
    expect(user.control("Prizes")).to_have_value("")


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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_dropped_file_is_decoded_as_the_command_does(user, encoding):
    user.drop("Stacks", "chips.csv", "Zoë;5000\r\nJosé;3000\r\n".encode(encoding))
    expect(user.control("Stacks")).to_have_value("Zoë;5000\nJosé;3000\n")


@pytest.mark.parametrize(
    ("script", "encoding", "name"),
    [
        ("Western", "cp1252", "Zoë"),
        ("Cyrillic", "cp1251", "Иван"),
        ("Central European", "cp1250", "Łukasz"),
        ("Simplified Chinese", "gbk", "张伟"),
        ("Traditional Chinese", "big5", "陳偉"),
        ("Japanese", "shift_jis", "さとう"),
        ("Korean", "euc-kr", "김민준"),
        ("UTF-16", "utf-16-le", "Zoë"),
    ],
)
def test_a_file_that_is_not_utf8_is_read_after_one_tap(user, script, encoding, name):
    before = user.control("Stacks").input_value()
    text = f"{name};5000\nBo;3000\n"
    user.drop("Stacks", "chips.csv", text.encode(encoding))
    expect(user.spot).to_contain_text("No result: chips.csv")
    expect(user.control("Stacks")).to_have_value(before)
    user.choose(script)
    expect(user.control("Stacks")).to_have_value(text)


def test_a_wrong_encoding_is_mended_and_none_outlives_its_file(user):
    user.drop("Stacks", "chips.csv", "Иван;5000\nZoe;3000\n".encode("cp1251"))
    user.choose("Western")
    expect(user.spot).to_contain_text("chips.csv was read as “Western”")
    user.choose("Cyrillic")
    expect(user.page.locator("#lists")).to_contain_text("Иван")
    user.drop("Stacks", "next.csv", "Zoë;5000\nBo;3000\n".encode())
    expect(user.control("Stacks")).to_have_value("Zoë;5000\nBo;3000\n")


def test_naming_an_encoding_reads_the_dropped_file_again(user):
    user.drop("Stacks", "chips.csv", "Иван;5000\nZoe;3000\n".encode("koi8-r"))
    expect(user.spot).to_contain_text("No result: chips.csv")
    user.enter({"File encoding": "koi8-r"})
    expect(user.page.locator("#lists")).to_contain_text("Иван")


def test_a_workbook_is_refused_and_the_box_keeps_its_text(user):
    before = user.control("Prizes").input_value()
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
    user.drop("Prizes", "lobby.xlsx", workbook.getvalue())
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
    other = visit(user.link())
    assert other.panel.inner_text() == user.panel.inner_text()
    assert other.control("Stacks").input_value() == "Zoë 9k\n王 5k\nBo 2k"


def test_a_link_is_copied_under_safaris_rule(user):
    """Safari refuses a write that starts after the click has been handled."""
    user.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    user.page.evaluate(
        """() => {
            for (const name of ["write", "writeText"]) {
                const write = navigator.clipboard[name].bind(navigator.clipboard);
                navigator.clipboard[name] = (what) =>
                    window.event?.type === "click" ? write(what) : Promise.reject(new Error());
            }
        }"""
    )
    user.enter({"Stacks": "7 5 3"})
    fragment = user.link()
    expect(user.spot).to_contain_text("Copied.")
    assert user.page.evaluate("navigator.clipboard.readText()") == user.page.url
    assert values_in(fragment)["stacks"] == "7 5 3"


def test_a_spot_too_large_for_a_link_is_not_copied(user):
    user.view("Deal")
    user.enter({"Stacks": "", "Event": random.Random(1).randbytes(800_000).hex()})
    user.press("Copy link")
    expect(user.spot).to_contain_text("too large for a link")


def test_a_released_link_keeps_every_value(visit):
    """The file has a value for every key of its release. Never make it again."""
    fragment = (RELEASED / "link-1.txt").read_text().strip()
    user = visit(fragment)
    expect(user.spot).to_contain_text("Ana")
    assert values_in(user.link()) == values_in(fragment)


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
