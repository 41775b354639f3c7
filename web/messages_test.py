"""Refusals, warnings and notes, and the buttons that settle them."""

import pytest
from playwright.sync_api import expect

DOUBTED = "Ana,50000\nBen,30000\nChloé,13700\nRebuy,10000"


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


@pytest.mark.parametrize(("answer", "more"), [("Not a player", []), ("A player", ["Rebuy"])])
def test_a_doubted_row_is_settled_in_one_tap_and_undone_in_another(user, answer, more):
    user.enter({"Stacks": DOUBTED, "Prizes": "50 30 20"})
    expect(user.panel.get_by_role("table")).to_have_count(0)
    user.choose(answer)
    assert user.column("Equities", "Player") == ["Ana", "Ben", "Chloé", *more]
    expect(user.spot.get_by_role("listitem")).to_contain_text(f"{answer}: line 4")
    user.press("Undo")
    expect(user.spot.locator(".refusal")).to_contain_text("Rebuy,10000")
    expect(user.spot.get_by_role("listitem")).to_have_count(0)


def test_settled_lines_add_up_and_travel_in_a_link(user, visit):
    user.enter({"Stacks": DOUBTED + "\nAdd-on,20000", "Prizes": "50 30 20"})
    user.enter({"Lines left out": "4"})
    user.choose("Not a player")
    other = visit(user.link())
    assert other.column("Equities", "Player") == ["Ana", "Ben", "Chloé"]
    expect(other.spot.get_by_role("listitem")).to_contain_text("Not a player: lines 4-5")


@pytest.mark.parametrize("dropped", [False, True])
def test_settled_lines_go_with_their_text(user, dropped):
    user.enter({"Stacks": DOUBTED, "Prizes": "50 30 20"})
    user.choose("Not a player")
    user.enter({"Prizes": "60 40"})
    assert len(user.column("Equities", "Player")) == 3
    text = DOUBTED.replace("Rebuy", "Dev")
    if dropped:
        user.drop("Stacks", "chips.csv", text.encode())
    else:
        user.enter({"Stacks": text})
    expect(user.panel.get_by_role("table", name="Equities")).to_contain_text("Dev")
    expect(user.spot.get_by_role("listitem")).to_have_count(0)


def test_a_late_answer_is_not_applied_to_edited_text(user):
    user.enter({"Stacks": DOUBTED, "Prizes": "50 30 20"})
    user.control("Stacks").evaluate(
        """box => {
            box.value = box.value.replace("Rebuy", "Dev");
            box.dispatchEvent(new Event("input"));
            document.querySelector(".choice").click();
        }"""
    )
    user.wait()
    assert user.column("Equities", "Player") == ["Ana", "Ben", "Chloé", "Dev"]


def test_percentages_with_no_pool_ask_for_one_or_stay_percentages(user):
    user.enter({"Prizes": "50% 30% 20%"})
    expect(user.spot).to_contain_text("give Prize pool, which may be 100")
    user.choose("Prize pool…")
    expect(user.control("Prize pool")).to_be_focused()
    user.choose("Prize pool = 100")
    expect(user.spot).to_contain_text("100.00 in prizes left")


def test_each_value_that_a_refusal_names_is_shown_and_can_be_tapped(user):
    user.enter({"Bounties": "500"})
    expect(user.panel).to_contain_text("Share left in play = 0 for a plain knockout")
    user.press("Share left in play = 0.5")
    expect(user.control("Share left in play")).to_have_value("0.5")
    expect(user.panel).to_contain_text("In bounties")


def test_a_choice_that_is_a_flag_turns_it_on(user, data):
    user.enter({"Stacks": data("hands.txt"), "Hand": "4"})
    user.view("Review")
    user.choose("Play for chips")
    expect(user.control("Play for chips")).to_be_checked()
    expect(user.panel.get_by_role("article")).to_contain_text("right")  # for money it is not


def test_future_hands_in_a_field_are_refused_until_they_are_left_out(user):
    user.enter({"Players left": "20", "Average stack": "1M", "Future hands": "1"})
    expect(user.panel).to_contain_text("No result: Future hands is for a final table")
    expect(user.panel.get_by_role("table")).to_have_count(0)
    user.panel.get_by_role("button", name="Future hands").first.click()
    expect(user.control("Future hands")).to_be_focused()
    user.enter({"Future hands": ""})
    assert len(user.column("Equities", "Equity")) == 5


def test_a_warning_has_a_box_and_a_note_has_none(user):
    user.enter({"Stacks": "5000 3000", "Prizes": "500, 300, 200"})
    expect(user.spot).to_contain_text("Note: the ladder has 3 places for 2 players")
    expect(user.page.locator(".message")).to_have_count(0)
    user.enter({"Prizes": "300, 500"})
    expect(user.page.locator(".message")).to_contain_text("Check: the ladder rises")


def test_what_replaces_an_inputs_own_blinds_or_prizes_is_pointed_out(user, data):
    user.enter({"Stacks": data("satellite.json")})
    expect(user.spot).to_contain_text("11,000.00 in prizes left")
    user.enter({"Prizes": "70 30"})
    expect(user.spot).to_contain_text("Note: Prizes replaces the input's own prizes")
    user.enter({"Stacks": data("hands.txt"), "Blinds": "100/200"})
    expect(user.spot).to_contain_text("Note: Blinds, an ante or Button replaces")


def test_a_name_that_looks_like_a_setting_stays_text(user):
    spot = '{"names": ["`skill`", "Ben"], "stacks": [5000, 3000], "payouts": [70, 30]}'
    user.enter({"Stacks": spot, "Button": "1"})
    expect(user.spot).to_contain_text("The button is on `skill`.")
