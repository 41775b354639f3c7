"""The Payouts and Stages views, and a deal of agreed amounts."""

import json
import re
import subprocess

from playwright.sync_api import expect


def printed(*words):
    return json.loads(subprocess.check_output(["payjump", *words, "--format=json"]))


def test_a_ladder_is_printed_and_becomes_the_prizes_of_an_event(user, tmp_path):
    user.press("Clear")
    user.view("Payouts")
    user.enter({"Entries": "87", "Pool": "$8,700", "Minimum cash": "150", "Event": "Friday"})
    prizes = printed("payouts", "--entrants=87", "--prize-pool=8700", "--min-cash=150")["payouts"]
    tiers = sorted(set(prizes), reverse=True)
    assert user.column("Ladder", "Prize") == [f"${prize:,}" for prize in tiers]
    user.page.pdf(path=tmp_path / "prizes.pdf")
    paper = subprocess.check_output(
        ["pdftotext", "-layout", tmp_path / "prizes.pdf", "-"], text=True
    )
    assert re.search(r"(?s)Prizes: Friday.*87 entrants.*\$150.*Prize pool +\$8,700", paper)
    assert "Minimum cash" not in paper

    user.press("Use as the Prizes")
    expect(user.spot).to_contain_text("13 paid places, 8,700.00 in prizes")
    user.view("Stages")
    user.enter({"Entrants": "87", "Starting stack": "20k"})
    ladder = "/".join(map(str, prizes))
    stages = printed("stages", "--entrants=87", "--starting-stack=20k", "--payouts", ladder)
    premiums = {str(it["players_left"]): f"{it['risk_premium']:.1%}" for it in stages["stages"]}
    shown = dict(zip(*(user.column("Stages", it) for it in ("Left", "Risk premium")), strict=True))
    assert {"87", "14", "3"} <= shown.keys()
    assert shown.items() <= premiums.items()
    expect(user.panel.get_by_role("figure").first).to_contain_text("Bubble")


def test_a_ladder_that_cannot_be_names_its_field(user):
    user.view("Payouts")
    user.enter({"Entries": "50", "Pool": "1000", "Places paid": "10", "Minimum cash": "200"})
    expect(user.panel).to_contain_text("No result: Minimum cash is 200")


def test_the_sheet_takes_agreed_amounts_only_if_they_add_up(user):
    user.enter({"Stacks": "Ana 5000\nBen 3000\nCy 2000", "Prizes": "500 300 200"})
    user.view("Deal")
    user.enter({"Leave to play for": "100/50"})
    user.press("Change the amounts")
    user.enter({"Ana": "330", "Ben": "280", "Cy": "250"})
    expect(user.panel).to_contain_text("10.00 more than the 850.00")
    expect(user.panel.get_by_role("article")).to_have_count(0)
    user.enter({"Cy": "240"})
    assert user.column("The deal", "Receives") == ["330.00", "280.00", "240.00"]
    expect(user.panel.get_by_role("article")).to_contain_text("100.00, 2nd for 50.00")
    user.press("Drop these amounts")
    expect(user.panel.get_by_role("article")).to_contain_text("Independent Chip Model")
