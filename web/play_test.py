"""The Preflop view, the drill and the review."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

THREE = {"Stacks": "2500 2000 3000", "Prizes": "65 35", "Blinds": "50/100"}


def gains_shown(user):
    texts = user.page.get_by_role("group", name="Hands").locator("small").all_text_contents()
    return [float(text.replace("\N{MINUS SIGN}", "-")) for text in texts]


def assert_shows_the_commands_chart(user, line):
    solution = user.command("preflop", "--blinds=50/100", "--line", line)
    node = solution["nodes"][solution["decision"]]
    best = [max(gains) / solution["big_blind"] for gains in zip(*node["gain"][1:], strict=True)]
    assert gains_shown(user) == pytest.approx(best, rel=0.05, abs=0.2)


def test_a_hand_is_tapped_through_action_by_action(user):
    user.enter(THREE)
    user.view("Preflop")
    user.press("BTN: raise to 200")
    user.press("SB: fold")
    expect(user.panel.get_by_role("heading").first).to_have_text("BB after BTN raises")
    assert_shows_the_commands_chart(user, "BTN raises, BB")
    user.press(re.compile("^72o"))
    expect(user.panel).to_contain_text("72o: fold")
    expect(user.panel.get_by_role("button", name="BB: call")).to_be_disabled()
    user.press("BTN: fold")
    expect(user.panel.get_by_role("heading").first).to_have_text("SB first in")


def test_a_typed_size_goes_into_the_tree_and_is_tapped_on_from(user, visit):
    user.enter(THREE)
    user.view("Preflop")
    user.enter({"Line": "BTN raises to 2.7bb, BB"})
    assert_shows_the_commands_chart(user, "BTN raises to 270, BB")
    user.press("BB: all in")
    for each in (user, visit(user.link())):
        expect(each.panel.get_by_role("heading").first).to_contain_text("BB goes all in")
        expect(each.panel.get_by_role("button", name="BTN: raise to 270")).to_be_visible()


def play_round(user):
    drill = user.panel.get_by_role("region", name="Practice")
    dealt = drill.get_by_role("heading").inner_text(), drill.get_by_role("img").inner_text()
    drill.get_by_role("group", name="Your move").get_by_role("button").first.click()
    said = drill.locator(".message").inner_text()
    cost = 0 if said == "Right." else float(re.search(r"costs ([\d.]+)", said)[1])
    gains = [
        text.replace("\N{MINUS SIGN}", "-")
        for text in user.column("What each action is worth", "In BB")
    ]
    assert cost in (0, pytest.approx(max(map(float, gains)), abs=0.011))
    user.press("Next hand")
    return dealt, cost


@pytest.mark.parametrize("view", ["Preflop", "Push/fold"])
def test_a_drill_keeps_score_and_its_link_deals_the_same_hands(user, visit, view):
    user.enter(THREE)
    user.view(view)
    user.press("Practise this spot")
    expect(user.panel.get_by_text("Close decisions come up most.")).to_be_in_viewport()
    link = user.link()
    rounds = [play_round(user) for _ in range(6)]
    right = sum(cost == 0 for _, cost in rounds)
    expect(user.panel).to_contain_text(f"{right} of 6 right")
    assert len(set(rounds)) > 3
    friend = visit(link)
    assert [play_round(friend) for _ in range(6)] == rounds
    friend.press("Back to the charts")
    expect(friend.panel.get_by_role("group", name="Hands")).to_be_visible()


def test_a_zip_reaches_its_worst_play_and_that_opens_in_the_chart(user, data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for at, hand in enumerate(reversed(data("hands.txt").split("\n\n"))):
            archive.writestr(f"{at}.txt", hand)
    user.drop("Stacks", "export.zip", packed.getvalue())
    user.press("Was it played right?")
    user.enter({"Prizes": "50,30,20"})
    expect(user.panel.get_by_role("article")).to_have_count(0)
    user.choose("Players left = 4")
    expect(user.panel.get_by_role("article")).to_have_count(4)
    worst = user.panel.get_by_role("article").first
    expect(worst).to_contain_text("Calling was a mistake.")
    expect(worst).to_contain_text("Hand 4, at 300/600, with 4 left: BB (Ana) has AcJd")
    expect(worst).to_contain_text("Cards shown: CO 9h7h")
    expect(worst).to_contain_text("AJo: fold")
    expected = user.command("review", "--players-left", "4")["decisions"][0]
    lost = float(re.search(r"worth ([\d.]+) more in money", worst.inner_text())[1])
    assert lost == pytest.approx(expected["cost"], abs=4 * expected["cost_error"])
    assert user.column("By decision", "Decision")[0] == "against an all-in"
    user.press("Explore this hand")
    expect(user.panel.get_by_role("heading").first).to_have_text("BB (Ana) after CO goes all in")
    user.page.go_back()
    expect(user.panel.get_by_role("article")).to_have_count(4)


def test_verdicts_come_one_by_one_from_several_workers_and_stay_on_cancel(user, data):
    hand = data("hands.txt").split("\n\n")[0].replace("300", "100")
    hand = re.sub(r"\b600", "200", hand)
    many = "\n\n".join(hand.replace("0101:", f"{at:04}:") for at in range(400))
    user.view("Review")
    user.control("Play for chips").check()
    user.control("Stacks").fill(many)
    expect(user.panel.get_by_role("article").first).to_be_visible()
    expect(user.panel).to_have_attribute("aria-busy", "true")
    assert len(user.page.workers) >= 2
    user.press("Cancel")
    expect(user.panel).to_contain_text("Stopped")
    expect(user.panel.get_by_role("article").first).to_be_visible()
    assert not user.panel.get_by_text("in 400 decisions").count()
