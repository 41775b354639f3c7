"""The benchmark program works; how quick anything is, is not tested."""

import json
import os
import subprocess
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
BENCH = Path(os.environ["PAYJUMP_BUILD"]) / "bin/payjump_bench"

# Pays by chips, which is right only where the winner takes all, and litters as the peer does.
MOCK_PEER = """
#include <stdio.h>
void icm_init(const char *wisdom) {}
void icm_equity(int n, const double *stacks, int nodes, const double *prizes, int k, double *out) {
  double chips = 0, pool = 0;
  for (int i = 0; i < n; ++i) chips += stacks[i];
  for (int i = 0; i < k; ++i) pool += prizes[i];
  for (int i = 0; i < n; ++i) out[i] = pool * stacks[i] / chips;
  FILE *litter = fopen("litter", "w");
  if (litter) fclose(litter);
}
"""


def bench(directory, *arguments):
    return subprocess.run([BENCH, *arguments], cwd=directory, capture_output=True, text=True)


def rows_of(directory, *arguments):
    done = bench(directory, *arguments, "--json", "out.json", "--benchmark_min_time=0.001")
    assert done.returncode == 0, done.stderr
    return json.loads((directory / "out.json").read_text())["benchmarks"]


@pytest.fixture
def peer(tmp_path):
    command = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "peer.so"]
    subprocess.run(command, input=MOCK_PEER, text=True, check=True)
    return "peer.so"


def test_a_sweep_times_and_plots_every_combination(tmp_path):
    picks = ["--players", "40,4", "--paid", "0.5,1", "--methods", "full,fast", "--threads", "1,2"]
    rows = rows_of(tmp_path, "sweep", *picks, "--plot", "out.svg")
    assert len(rows) == 16
    assert {(row["players"], row["paid"]) for row in rows} == {(4, 2), (4, 4), (40, 20), (40, 40)}
    assert len(ET.parse(tmp_path / "out.svg").findall("{*}circle")) == 16


def test_the_command_sweeps_in_every_format(tmp_path):
    sweep = [
        "payjump",
        "bench",
        "--players=9,200",
        "--paid=15%",
        "--methods=auto",
        "--min-time=1e-3",
    ]
    table, text, svg = (
        subprocess.check_output([*sweep, "--format", form], text=True)
        for form in ("table", "json", "svg")
    )
    assert [line.split()[-1] for line in table.splitlines()] == ["players=9", "players=200"]
    assert [row["paid"] for row in json.loads(text)["benchmarks"]] == [1, 30]
    assert len(ET.fromstring(svg).findall("{*}circle")) == 2


def test_a_sweep_goes_on_past_a_field_that_a_method_refuses(tmp_path):
    rows = rows_of(tmp_path, "sweep", "--players", "4,400", "--methods", "exact,full")
    assert [row.get("error_occurred", False) for row in rows] == [False, True] * 2 + [False] * 4


def test_the_peers_rows_need_a_peer(tmp_path, peer):
    assert "peer/" not in bench(tmp_path, "--benchmark_list_tests").stdout
    (row,) = rows_of(tmp_path, "--peer", f"{peer},{peer}", "--benchmark_filter=^peer/9/9/")
    assert row["peer_error"] > 0.1
    assert row["times_peer"] == pytest.approx(row["peer_ms"] * 1e3 / row["real_time"])
    assert not (tmp_path / "litter").exists()


def test_a_baseline_is_timed_beside_this_build(tmp_path):
    library = BENCH.parent.parent / "lib/libpayjump.so"
    (row,) = rows_of(tmp_path, "--baseline", library, "--benchmark_filter=^baseline/300/45/")
    assert row["times_baseline"] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sweep", "--players", "9,x"], "--players holds 'x'"),
        (["sweep", "--paid", "15"], "at most 1"),
        (["sweep", "--methods", "quick"], "quick"),
        (["sweep", "--methods", "peer"], "needs --peer"),
        (["sweep", "--plot", "missing/out.svg"], "no such directory"),
        (["--peer", "missing.so"], "cannot load the peer"),
        (["--baseline", "missing.so"], "cannot load the baseline"),
        (["--benchmark_nothing"], "no flag --benchmark_nothing"),
    ],
)
def test_bad_input_is_refused_before_anything_is_timed(tmp_path, arguments, cause):
    done = bench(tmp_path, *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_refreshing_rewrites_only_the_rows_that_ran(tmp_path):
    page = tmp_path / "docs/performance.md"
    page.parent.mkdir()
    before = (HERE.parent / "docs/performance.md").read_text("utf-8")
    page.write_text(before.replace("\n| 27 / 27 |", "\n| 27 / 27 | old |"), "utf-8")
    refresh = [sys.executable, HERE / "refresh_docs.py", BENCH, "--root", tmp_path]
    subprocess.run([*refresh, "--rows", "^table/27/27/"], check=True)
    after = page.read_text("utf-8")
    assert after.count("| old |") == before.count("\n| 27 / 27 |") - 1
    assert len(after.splitlines()) == len(before.splitlines())
