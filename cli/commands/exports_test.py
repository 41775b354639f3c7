"""Histories as rooms export them: folders, zips and many tournaments."""

import json
import subprocess
import zipfile
from pathlib import Path

import pytest

HANDS = (Path(__file__).resolve().parents[2] / "data/hands.txt").read_text("utf-8").split("\n\n")


def run(*words):
    return subprocess.run(["payjump", *words], capture_output=True, text=True, check=False)


def listed(*words):
    done = run("spot", "--hands", "--format=json", *words)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def ids(result):
    return [hand["id"][-3:] for hand in result["hands"]]


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.fixture
def export():
    other = HANDS[0].replace("1000000005", "77").replace("101:", "900:").replace("01/04", "01/05")
    return {
        "a.txt": other.encode(),
        "night/b.txt": "\n\n".join(HANDS[:1:-1]).encode("utf-16"),
        "night/c.txt": "\r\n\r\n".join(HANDS[:3]).encode(),
        "summary.txt": b"You finished in 4th place.",
        "empty.txt": b"",
        "__MACOSX/._a.txt": b"\x00\x05\x16",
        "table.png": b"\x89PNG\x00",
    }


def test_a_zip_a_folder_and_files_give_each_hand_once_in_order_of_play(tmp_path, export):
    for name, content in export.items():
        (tmp_path / "out" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "out" / name).write_bytes(content)
    files = [tmp_path / "out" / name for name in list(export)[:3]]
    for words in ([zipped(tmp_path / "all.zip", export)], [tmp_path / "out"], files, [tmp_path]):
        result = listed(*words)
        assert ids(result) == ["101", "102", "103", "104", "900"]
        assert [(it["id"], it["hands"]) for it in result["tournaments"]] == [
            ("1000000005", 4),
            ("77", 1),
        ]
    assert "passed over 2 files" in run("spot", tmp_path / "all.zip").stderr


def test_a_tournament_a_run_of_hands_and_a_hero_are_chosen(tmp_path, export):
    archive = zipped(tmp_path / "all.zip", export)
    assert ids(listed(archive, "--tournament", "77", "--hand", "1")) == ["900"]
    assert ids(listed(archive, "--hand", "2-4")) == ["102", "103", "104"]
    assert ids(listed(archive, "--hand", "200000000103-200000000102")) == ["102", "103"]
    assert listed(archive, "--hand", "4", "--hero", "2")["hands"][0]["cards"] == "9h7h"
    assert "no --tournament '5'" in run("spot", archive, "--tournament", "5").stderr
    assert "a spot is one" in run("spot", archive, "--hand", "2-4").stderr


def test_the_parts_of_a_review_are_the_whole(tmp_path, export):
    def judged(*words):
        archive = zipped(tmp_path / "all.zip", export)
        done = run("review", archive, "--chips", "--accuracy=1", "--format=json", *words)
        return sorted((it["hand"], it["gain"]) for it in json.loads(done.stdout)["decisions"])

    assert sorted(judged("--part=1/2") + judged("--part=2/2")) == judged() != []


def test_what_a_zip_expands_to_counts_against_the_limit(tmp_path):
    bomb = zipped(tmp_path / "bomb.zip", {f"{at}.txt": bytes(100 << 20) for at in range(3)})
    assert "over the limit of 256 MiB" in run("review", "--chips", bomb).stderr


def test_a_zip_that_cannot_be_read_is_refused_as_what_it_is(tmp_path):
    whole = zipped(tmp_path / "a.zip", {"a.txt": HANDS[0]}).read_bytes()
    (tmp_path / "cut.zip").write_bytes(whole[:200])
    (tmp_path / "flipped.zip").write_bytes(whole[:99] + bytes([whole[99] ^ 1]) + whole[100:])
    zipped(tmp_path / "book.xlsx", {"[Content_Types].xml": "<a/>"})
    zipped(tmp_path / "nested.zip", {"a.zip": whole})
    zipped(tmp_path / "western.zip", {"a.txt": HANDS[0], "b.txt": HANDS[1].encode("cp1252")})
    for name, cause in {
        "cut.zip": "damaged",
        "flipped.zip": "damaged",
        "book.xlsx": "save the sheet as CSV",
        "nested.zip": "within a zip",
        "western.zip": "western.zip/b.txt, line 5: it is not UTF-8",
    }.items():
        done = run("spot", tmp_path / name)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_chips_and_prizes_as_two_files_are_shown_their_options(tmp_path):
    (tmp_path / "chips.csv").write_text("Name,Chips\nAna,5000\nBo,3000\n")
    (tmp_path / "lobby.txt").write_text("1st $500\n2nd $300\n")
    done = run("deal", tmp_path / "chips.csv", tmp_path / "lobby.txt")
    assert done.returncode == 2
    assert "chip counts as --stacks, and prizes as --payouts" in done.stderr
