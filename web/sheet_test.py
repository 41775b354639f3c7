"""The sheet of a deal, as it is printed to be signed."""

import re
import subprocess
from decimal import Decimal

import pytest
from playwright.sync_api import expect

STACKS = "Ana 52,000\nBen 31,000\nChloé 17,000"


def printed(user, folder):
    user.page.pdf(path=folder / "deal.pdf")
    return subprocess.check_output(["pdftotext", "-layout", folder / "deal.pdf", "-"], text=True)


def amounts(text, label):
    """The last number of each line that starts so."""
    found = re.findall(rf"(?m)^ *(?:{label}) .*?([\d,.]+)$", text)
    return [Decimal(each.replace(",", "")) for each in found]


@pytest.mark.parametrize(
    ("entered", "prizes"),
    [
        ({"Prizes": "4371.75 2623.05 1748.70", "Round to": "5"}, "8743.50"),
        ({"Prizes": "4371.75 2623.05 1748.70", "Round to": "100"}, "8743.50"),
        ({"Prizes": "50.5% 29.5% 20%", "Prize pool": "999.99"}, "999.99"),
        ({"Prizes": "0.0512 0.0307 0.0205", "Leave to play for": "0"}, "0.1024"),
        ({"Prizes": "500 300 200 100 50"}, "1000"),
        ({"Prizes": "500 300 200 100", "Stacks": STACKS + "\nDev 0"}, "1000"),
    ],
    ids=["cents", "hundreds", "percentages", "coins", "prizes paid", "a player out"],
)
def test_it_adds_up_as_it_is_written(user, tmp_path, entered, prizes):
    user.view("Deal")
    user.enter({"Stacks": STACKS, "Leave to play for": "300"} | entered)
    text = printed(user, tmp_path)
    (paid,), (left,) = amounts(text, "Paid out now"), amounts(text, "Left to play for")
    assert sum(amounts(text, "Ana|Ben|Chloé|Dev")) == paid
    assert [paid + left] == amounts(text, "Prizes in all") == [Decimal(prizes)]
    user.page.emulate_media(media="print")
    ladder = user.panel.get_by_role("table", name="Ladder").get_by_role("cell").all_inner_texts()
    assert sum(Decimal(each.replace(",", "")) for each in ladder) == Decimal(prizes)


@pytest.mark.parametrize(
    ("entered", "total"),
    [
        ({"Prizes": "1st $500\n2nd $300.50\n3rd $200"}, "$1,000.50"),
        ({"Prizes": "€500, €300, €200"}, "€1,000.00"),
        ({"Prizes": "Place,Prize (EUR)\n1,500\n2,300\n3,200"}, "1,000.00 EUR"),
        ({"Prizes": "50% 30% 20%", "Prize pool": "£1000"}, "£1,000.00"),
        ({"Prizes": "500 300 200"}, "1,000.00"),
    ],
)
def test_it_keeps_the_currency(user, entered, total):
    user.view("Deal")
    user.enter({"Stacks": STACKS} | entered)
    expect(user.panel.locator(".sum b").last).to_have_text(total)
    signs = {
        re.sub(r"[\d,.\s]", "", each) for each in [total, *user.column("The deal", "Receives")]
    }
    assert len(signs) == 1


def test_prizes_that_are_paid_already_are_nothing_to_check(user, tmp_path):
    user.view("Deal")
    user.enter({"Stacks": "5000 4000 3500", "Prizes": "500, 300, 200, 100, 50"})
    expect(user.spot).to_contain_text("the lower prizes count as paid")
    text = printed(user, tmp_path)
    assert "Signature" in text
    assert "Check" not in text


def test_a_long_deal_is_printed_whole_and_with_its_objections(user, tmp_path):
    user.enter({"Stacks": " ".join(["900000", *["1000"] * 44]), "Prizes": "500,300,200"})
    user.view("Deal")
    user.enter({"Split by": "chip"})
    text = printed(user, tmp_path)
    assert len(re.findall(r"Seat \d+", text)) == 45
    assert re.search(r"more\s+than\s+the\s+first\s+prize", text)
