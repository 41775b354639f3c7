"""Each view gives the command's numbers."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

BLINDS = ("--blinds", "75,000/150,000")
A_PLAYER_BUSTS = """\
PokerStars Hand #200000000101: Tournament #7, $5+$1 USD Hold'em No Limit - Level V (100/200)
Table '7 1' 9-max Seat #1 is the button
Seat 1: Ana (2000 in chips)
Seat 2: Ben (1000 in chips)
Seat 3: Dev (1500 in chips)
Ben: posts small blind 100
Dev: posts big blind 200
*** HOLE CARDS ***
Dealt to Ana [Ac Ad]
Ana: raises 1800 to 2000 and is all-in
Ben: calls 900 and is all-in
Dev: folds
*** SUMMARY ***

PokerStars Hand #200000000102: Tournament #7, $5+$1 USD Hold'em No Limit - Level V (100/200)
Table '7 1' 9-max Seat #1 is the button
Seat 1: Ana (3200 in chips)
Seat 3: Dev (1300 in chips)
Ana: posts small blind 100
Dev: posts big blind 200
*** HOLE CARDS ***
Dealt to Ana [Kc Kd]
Ana: folds
*** SUMMARY ***
"""


def shows(texts, values, scale=1):
    """Whether each text is its value, rounded to the digits that it has."""

    def rounds_to(text, value):
        figures = re.sub("[,%+]", "", text).replace("\N{MINUS SIGN}", "-")
        half = 0.5 * 10 ** -len(figures.partition(".")[2])
        return abs(float(figures) - scale * value) <= half * (1 + 1e-6)

    return all(rounds_to(*pair) for pair in zip(texts, values, strict=True))


def assert_same_file(user, label, expected):
    assert user.cells(user.download(label)) == user.cells(expected, roughly=True)


def test_it_opens_on_the_equities_and_places_of_an_example(user):
    assert shows(user.column("Equities", "Equity"), user.command("equity")["equities"])
    places = user.command("places")["places"]
    assert shows(user.column("Finishing places", "2nd"), [row[1] for row in places], 100)
    expect(user.panel.get_by_role("figure")).to_contain_text("Chloé")


def test_a_whole_spot_of_4000_players_keeps_every_digit(user, data):
    user.enter({"Stacks": data("field-4000.json")})
    expected = user.command("equity")["equities"]
    assert shows(user.column("Equities", "Equity"), sorted(expected, reverse=True)[:12])
    assert_same_file(user, "CSV", user.command("equity", form="csv"))
    user.enter({"Find a player": "Seat 3999"})
    assert shows(user.column("Equities", "Equity"), [expected[3998]])


@pytest.mark.parametrize(
    ("entered", "options"),
    [
        ({"Skill": "Ben=1.5"}, "--skill Ben=1.5"),
        ({"Bounties": "500", "Share left in play": "0.5"}, "--bounties 500 --progressive 0.5"),
        (
            {"Players left": "100000", "Average stack": "1M"},
            "--players-left 1e5 --average-stack 1M",
        ),
    ],
)
def test_the_folded_settings_reach_the_engine(user, entered, options):
    user.enter(entered)
    expected = user.command("equity", *options.split())["equities"]
    assert shows(user.column("Equities", "Equity"), expected[:5])


def test_future_hands_agree_within_their_error(user):
    user.enter({"Future hands": "2"})
    shown = [float(text.replace(",", "")) for text in user.column("Equities", "Equity")]
    expected = user.command("equity", *BLINDS, "--future", "2")
    big_blind = 750
    assert shown == pytest.approx(expected["equities"], abs=0.002 * big_blind)
    assert shown != pytest.approx(expected["icm_equities"], abs=0.02 * big_blind)


def test_a_pasted_lobby_and_chip_list_reach_a_printed_deal(user, data, tmp_path):
    user.enter({"Stacks": data("chips.csv"), "Prizes": data("lobby.txt")})
    expect(user.spot).to_contain_text("Note: Prizes: left out line 1 'Sunday Deepstack")
    user.view("Deal")
    user.enter({"Leave to play for": "1,000", "Round to": "5", "Event": "Sunday Deepstack"})
    deals = user.command("deal", "--leave", "1000", "--unit", "5")["deals"]
    assert shows(user.column("Every rule", "By chips"), deals["chip"])
    user.enter({"Split by": "saver"})
    user.page.pdf(path=tmp_path / "deal.pdf")
    printed = subprocess.check_output(
        ["pdftotext", "-layout", tmp_path / "deal.pdf", "-"], text=True
    )
    rows = re.findall(r"(?m)^ *(?:Ana|Ben|Chloé|Dev|Eli) +[\d,]+ +\$([\d,]+)$", printed)
    assert shows(rows, deals["saver"])
    assert re.search(r"(?s)Sunday Deepstack.*Signature.*24,000.*Left to play for +\$1,000", printed)
    assert printed.count("\f") == 1
    assert "Every rule" not in printed


def test_bubble_factors_and_the_price_of_a_call(user):
    user.view("Bubble")
    factors = user.command("bubble")["bubble_factors"]
    assert shows(user.column("Bubble factor", "Ana")[1:], [row[0] for row in factors[1:]])
    user.page.get_by_role("row", name="Chloé").get_by_role("button").nth(1).click()
    user.enter({"Pot, with the bet": "450k", "To call": "150k"})
    price = user.command("bubble", "--hero=Chloé", "--villain=Ben", "--pot=450k", "--call=150k")
    needed = user.panel.get_by_role("definition").all_inner_texts()
    assert shows(
        needed, [price[key] for key in ("needed_by_icm", "needed_by_chips", "risk_premium")], 100
    )
    assert_same_file(user, "CSV", user.command("bubble", form="csv"))


def test_a_map_and_its_downloads(user):
    user.view("Map")
    user.enter({"Out of position": "3", "Pot": "300k", "Step in chips": "20k"})
    options = ("--between", "3,2", "--pot", "300k", "--step", "20k")
    user.control("Result of the pot").press("End")
    last = user.command("map", *options)["points"][-1]
    assert shows(user.column("The chosen result", "Equity"), last["equities"])
    assert_same_file(user, "CSV", user.command("map", *options, form="csv"))
    user.press("Download for Pio")
    expect(user.panel).to_contain_text("65,535")
    user.enter({"Count chips in": "100"})
    script = user.command("map", *options, "--chip-unit=100", form="pio")
    assert_same_file(user, "for Pio", script)


def gains_shown(user):
    return user.page.get_by_role("group", name="Hands").locator("small").all_text_contents()


def test_heads_up_charts_are_the_commands_to_the_digit(user):
    user.enter({"Stacks": "1000 1400", "Prizes": "65 35", "Blinds": "50/100"})
    user.view("Push/fold")
    user.press("BB Seat 2")
    solution = user.command("pushfold", "--blinds", "50/100")
    assert shows(gains_shown(user), solution["nodes"][1]["gain"], 1 / solution["big_blind"])
    assert shows(user.column("What the hand is worth", "After"), solution["equities"])


def test_a_sampled_chart_is_the_commands_within_its_noise(user):
    user.view("Push/fold")
    user.press("BB Eli")
    user.enter({"Situation": "5:1"})
    solution = user.command("pushfold", *BLINDS)
    (node,) = [each for each in solution["nodes"] if (each["seat"], each["all_in"]) == (5, [1])]
    shown = [float(text.replace("\N{MINUS SIGN}", "-")) for text in gains_shown(user)]
    assert shown == pytest.approx([gain / solution["big_blind"] for gain in node["gain"]], abs=0.06)


def test_a_rare_decision_is_marked_as_rough_and_can_be_solved_closely(user):
    user.view("Push/fold")
    user.press("BB Eli")
    user.enter({"Situation": "5:1,2,3,4"})
    expect(user.panel).to_contain_text("(rough)")
    user.press("Solve it more closely")
    expect(user.panel).to_contain_text("Exploitability")
    assert "n/a" not in gains_shown(user)


def test_a_range_is_typed_edited_and_released(user):
    user.enter({"Stacks": "1000 1000", "Prizes": "100", "Blinds": "50/100"})
    user.view("Push/fold")
    user.enter({"Fix this range": "QQ+"})
    user.press(re.compile("^Fix$"))
    user.control("Edit by tapping hands").check()
    chart = user.page.get_by_role("group", name="Hands")
    for pair in ("JJ", "TT", "99", "99", "TT"):  # with no wait for the solver
        chart.get_by_role("button", name=pair).click()
    expect(user.panel.get_by_role("listitem")).to_contain_text("SB first in is fixed at JJ+")
    user.press("BB Seat 2")
    solution = user.command("pushfold", "--blinds", "50/100", "--range", "SB=JJ+")
    assert shows(gains_shown(user), solution["nodes"][1]["gain"], 1 / solution["big_blind"])
    user.press("Release")
    expect(user.panel).to_contain_text("37.4% of hands")


def test_players_left_is_of_the_oldest_hand_that_is_reviewed(user):
    user.enter({"Stacks": A_PLAYER_BUSTS, "Prizes": "65,35"})
    user.view("Review")
    user.choose("Players left = 3")
    expect(user.panel.get_by_role("article")).to_have_count(2)


def test_long_work_shows_progress_and_can_be_cancelled(user, data):
    user.enter({"Stacks": data("final-table.json"), "Blinds": "50k/100k"})
    user.tap_view("Push/fold")
    user.control("Accuracy").select_option("0.0001")
    expect(user.page.get_by_role("progressbar")).to_have_attribute("value", re.compile("0"))
    expect(user.panel).to_contain_text("first ranges")
    expect(user.panel.locator(".actions:not([inert])")).to_have_count(0)
    user.press("Cancel")
    expect(user.panel).to_contain_text("Stopped")
    expect(user.panel).to_contain_text("first ranges")
    user.view("Equity")
    assert shows(user.column("Equities", "Equity"), user.command("equity")["equities"])
