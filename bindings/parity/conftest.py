"""What parity_test.py asks. Each case is a question, its settings, and a change to them that gives
other numbers, a warning or a refusal. Seats count from 1, as in the command."""

from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "data"

TABLE = {"stacks": "9000 5000 1900", "payouts": "500,300"}
DEALT = TABLE | {"blinds": "200/400/400"}
AHEAD = DEALT | {"future": 2}
FIELD = TABLE | {"payouts": "50,30,20,10", "players_left": 40, "average_stack": "4,000"}
KNOCKOUT = FIELD | {"bounties": "25", "progressive": 0.5}
HISTORY = {"file": str(DATA / "hands.txt"), "payouts": "50,30,20", "players_left": 4}
ENTERED = {"average_stack": None, "entrants": 50, "starting_stack": "3,000"}
MYSTERY = {"mystery_pool": "900", "mystery_from": 30}
SAMPLED = {"method": "montecarlo", "samples": 2000}
SHEET = "Name,Chips,Note,Before\nAna,5000,x,10\nBo,3000,y,20\nCy,2000,z,30\n"
STRUCTURES = """{"structures": [{"name": "Daily", "prizes": {"1": 9}},
                                {"name": "Weekly", "prizes": {"1": 7, "2": 2}}]}"""
REBUY = {"stacks": "Ana,5000\nBo,3000\nRebuy,10000\n", "payouts": "7,3"}

# The settings without which a question cannot be asked.
NEEDED = {
    "spot": {},
    "equity": {},
    "places": {},
    "deal": {},
    "bubble": {},
    "call": {"hero": 2, "villain": 1, "pot": 900, "call": 400},
    "map": {"between": [1, 2]},
    "hands": {"showdowns": [{"bets": [1900, 0, 1900], "ranks": [1, 0, 2]}]},
    "pushfold": {"accuracy": 0.1, "blinds": "200/400"},
    "preflop": {"accuracy": 1, "blinds": "300/600"},
}


OF_ANY_SPOT = [
    (TABLE, {"stacks": {"file": str(DATA / "chips.csv")}}),
    (TABLE, {"payouts": {"file": str(DATA / "lobby.txt")}}),
    ({"payouts": "5,3"}, {"file": str(DATA / "knockout.json"), "payouts": None}),
    (TABLE, {"payouts": "300,500,10,5"}),
]

OF_PRIZES = [
    (TABLE, {"skill": "1=1.5"}),
    (FIELD, {"players_left": 50}),
    (FIELD, {"average_stack": None, "total_chips": "100k"}),
]

OF_BOUNTIES = [(TABLE, {"bounties": "25"}), (KNOCKOUT, {"progressive": None})]

OF_A_HAND = [
    (FIELD, {"tolerance": 1e-3}),
    (AHEAD, {"tolerance": 1e-6}),
    (AHEAD, {"tolerance": -5}),
]

OF_READING = [
    (FIELD, {"average_stack": "5k"}),
    (FIELD, {"spread": 0.2}),
    (KNOCKOUT, {"others_bounty": "40"}),
    (FIELD | MYSTERY, {"mystery_pool": "2k"}),
    (FIELD | MYSTERY, {"mystery_from": None}),
    ({"file": str(DATA / "knockout.json")}, {"no_bounties": True}),
    (TABLE | {"payouts": "70%,30%"}, {"prize_pool": "2000"}),
    (TABLE | {"stacks": "9.000 5.000 1.900"}, {"decimal": ",", "payouts": "7,5/2,5"}),
    (TABLE | {"stacks": SHEET}, {"chips_column": "Before"}),
    (TABLE | {"stacks": SHEET, "skill": "y=2"}, {"names_column": "Note"}),
    (TABLE | {"payouts": "Place,Prize,Seat\n1,70,9\n2,30,5\n"}, {"prizes_column": "Seat"}),
    (TABLE | {"payouts": STRUCTURES}, {"structure": "Weekly"}),
    (REBUY, {"skip_lines": "3"}),
    (REBUY, {"keep_lines": "3"}),
    (TABLE | {"stacks": {"file": str(DATA / "chips.csv")}}, {"encoding": "utf-16le"}),
    (HISTORY, {"hand": "1"}),
    (HISTORY, {"tournament": "7"}),
    (FIELD | ENTERED, {"entrants": 60}),
    (FIELD | ENTERED, {"starting_stack": "5k"}),
    (AHEAD, {"blinds": "300/600"}),
    (AHEAD, {"ante": "50"}),
    (AHEAD, {"big_blind_ante": "200"}),
    (AHEAD, {"button": "2"}),
]

OF_A_FUTURE = [
    (DEALT, {"future": 1}),
    (AHEAD, {"next_blinds": [300, 600]}),
    (AHEAD | {"next_blinds": [300, 600]}, {"next_blinds": [300, 600, 0]}),
    (AHEAD | {"blinds": "200/400/50"}, {"next_blinds": [300, 600, 600]}),
    (AHEAD | {"next_blinds": [300, 600]}, {"next_level_in": 9}),
    (AHEAD, {"next_level_in": 2}),
    (AHEAD, {"pruning": 0.5}),
    (AHEAD, {"pruning": 2}),
    (AHEAD, {"time_limit": -1}),
    (AHEAD, {"players_left": 9, "average_stack": "5k"}),
    (AHEAD, {"blinds": None}),
]

OF_A_FIELD = [
    (FIELD, {"method": "compressed"}),
    (FIELD, {"tolerance": 1e-3}),
    (FIELD, {"tolerance": -5}),
    (FIELD | {"method": "compressed"}, {"tolerance": 1e-6}),
    (KNOCKOUT, SAMPLED),
    (TABLE, {"samples": 2000}),
    (TABLE | SAMPLED, {"samples": 3000}),
    (TABLE | SAMPLED, {"seed": 7}),
    (TABLE | SAMPLED, {"estimator": "conditional", "seed": 1}),
    (TABLE | SAMPLED, {"target_error": 1e-6}),
    (TABLE | SAMPLED, {"time_limit": -1}),
    (TABLE | SAMPLED, {"tolerance": 1e-6}),
]

OF_SOLVING = [
    ({}, {"chips": True}),
    ({}, {"chips": True, "future": 1}),
    ({}, {"accuracy": 0.0005}),
    ({}, {"accuracy": 5}),
    ({"accuracy": 0.0005}, {"seed": 7}),
    ({}, {"time_limit": -1}),
    ({}, {"range": ["3=40%"]}),
]

OWN = {
    "equity": [
        *OF_READING,
        *OF_A_FIELD,
        (TABLE | SAMPLED, {"estimator": "plain"}),
        (AHEAD, {"tolerance": 1e-6}),
        (AHEAD, {"method": "fast"}),
    ],
    "places": [
        *OF_A_FIELD,
        (TABLE, {"top": 2}),
        (FIELD, {"seats": [3, 1]}),
        (TABLE | SAMPLED, {"seats": [2]}),
    ],
    "deal": [
        (TABLE, {"leave": 50}),
        (TABLE, {"leave": 600}),
        (TABLE, {"leave": [50, 20]}),
        (TABLE, {"agreed": [400, 300, 100]}),
        (TABLE, {"agreed": [400, 300, 99]}),
        (TABLE, {"unit": 5}),
        (TABLE, {"unit": 0}),
    ],
    "bubble": [(TABLE, {"seats": [3, 1]}), (KNOCKOUT, {"progressive": 0})],
    "call": [
        (TABLE, {"hero": 3}),
        (TABLE, {"villain": 3}),
        (TABLE, {"villain": 2}),
        (TABLE, {"call": 950}),
        (FIELD, {"pot": 2000}),
    ],
    "map": [
        (TABLE, {"between": [3, 1]}),
        (FIELD, {"pot": 2000}),
        (FIELD | {"pot": 2000}, {"units": "chips"}),
        (TABLE, {"step": 1000}),
        (FIELD | {"pot": 2000}, {"chip_unit": 30}),
        (HISTORY | {"hand": "1"}, {"flop": True, "between": None}),
        (TABLE, {"max_error": 1}),
        (TABLE | {"step": 1000}, {"max_error": 1}),
        (AHEAD, {"max_error": 1}),
    ],
    "hands": [
        (TABLE, {"seats": [2, 1, 3]}),
        (TABLE, {"units": "chips"}),
        (TABLE, {"showdowns": None, "outcomes": [[8000, 6000, 1900]]}),
        (TABLE, {"showdowns": None, "outcomes": [[8000, 6000, 2000]]}),
        (TABLE, {"showdowns": [{"bets": [1900, 100, 1900], "ranks": [1, 3, 2]}]}),
    ],
    "pushfold": [
        *((DEALT | base, change) for base, change in OF_SOLVING),
        (DEALT, {"seats": [3, 1, 2]}),
        (DEALT, {"decision": "3"}),
        (DEALT | {"range": ["1=AA:0"]}, {"decision": "3:1"}),
    ],
    "preflop": [
        (TABLE, {"chips": True}),
        (TABLE, {"accuracy": 5}),
        (TABLE, {"accuracy": 0.002}),
        (TABLE | {"accuracy": 0.002}, {"seed": 7}),
        (TABLE, {"time_limit": -1}),
        (TABLE, {"seats": [3, 1, 2]}),
        (TABLE, {"blinds": "50/100"}),
        (TABLE, {"range": ["BTN raises=40%"]}),
        (TABLE, {"line": "BTN limps"}),
        (TABLE, {"line": "BB raises"}),
        (TABLE, {"tree": [{"line": [[1, "fold"]], "actions": ["fold", 1200]}]}),
        (TABLE, {"open": [2.5]}),
        (TABLE | {"all_in_above": 1}, {"sb_open": [2]}),
        (TABLE | {"all_in_above": 1}, {"reraise": [2]}),
        (TABLE, {"limps": "all"}),
        (TABLE, {"callers": 0}),
        (TABLE, {"all_in_above": 0.1}),
    ],
}


# Each list of cases, and the questions that it is for.
ABOUT_A_HAND = {"bubble", "call", "map", "hands"}
SHARED = [
    (OF_ANY_SPOT, set(NEEDED)),
    (OF_PRIZES, set(NEEDED) - {"spot"}),
    (OF_BOUNTIES, ABOUT_A_HAND | {"equity", "pushfold", "preflop"}),
    (OF_A_FUTURE, ABOUT_A_HAND | {"equity", "pushfold", "deal"}),
    (OF_A_HAND, ABOUT_A_HAND),
]


def cases_of(question):
    shared = [case for cases, questions in SHARED if question in questions for case in cases]
    for base, change in shared + OWN.get(question, []):
        yield question, NEEDED[question] | base, change


REVIEW = HISTORY | {"hand": "4", "accuracy": 0.1}
REVIEW_AHEAD = REVIEW | {"future": 1, "next_blinds": [400, 800]}
LADDER = {"entrants": 87, "prize_pool": 8700}
EVENT = {"entrants": 12, "starting_stack": 1000, "payouts": [50, 30, 20]}
RANGES = {"ranges": ["AKs", "QQ"]}

CASES = [
    *(case for question in NEEDED for case in cases_of(question)),
    *(("review", REVIEW | {"hand": "3"} | base, change) for base, change in OF_SOLVING[:4]),
    ("review", REVIEW | {"hand": "3", "chips": True, "accuracy": 0.0005}, {"seed": 7}),
    ("review", REVIEW, {"time_limit": -1}),
    ("review", REVIEW, {"hand": None}),
    ("review", REVIEW, {"hero": "Ben"}),
    ("spot", HISTORY, {"hero": "Nobody"}),
    ("review", REVIEW, {"range": ["2=any"]}),
    ("review", REVIEW | {"hand": None}, {"range": ["2=any"]}),
    ("review", REVIEW, {"future": 1}),
    ("review", REVIEW_AHEAD, {"next_blinds": [500, 1000]}),
    ("review", REVIEW_AHEAD, {"next_level_in": 5}),
    ("review", REVIEW_AHEAD, {"pruning": 2}),
    *(
        ("payouts", LADDER, {name: value})
        for name, value in {
            "entrants": 90,
            "paid": 9,
            "min_cash": 900,
            "first": 3000,
            "unit": 50,
        }.items()
    ),
    ("stages", EVENT, {"at": [4, 9]}),
    ("stages", EVENT, {"spread": 0}),
    ("stages", EVENT, {"entrants": 2}),
    ("showdown", RANGES, {"ranges": ["AKs", "QQ", "72o"], "board": "2h7hJc"}),
    ("showdown", RANGES, {"ranges": ["AKs", "Q"]}),
    ("showdown", RANGES | {"board": "2h7hJc"}, {"dead": "As"}),
    ("showdown", RANGES, {"samples": 2000}),
    ("showdown", RANGES | {"samples": 2000}, {"seed": 7}),
]


@pytest.fixture
def cases():
    return CASES


@pytest.fixture(params=CASES, ids=lambda case: "-".join([case[0], *case[2]]))
def case(request):
    return request.param
