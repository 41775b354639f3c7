"""Runs the benchmarks, and writes their figures and plot into docs/performance.md and README.md.

A page marks each place for figures with `<!-- figures: NAME -->` and `<!-- end -->`. A table row
whose benchmark did not run keeps the figures that it had.
"""

import argparse
import json
import platform
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
REGION = re.compile(r"(<!-- figures: (\S+) -->\n)(.*?)(<!-- end -->)", re.S)

Run = dict[str, Any]
Cell = Callable[[Run], str]


class Table(NamedTuple):
    subject: str
    rows: dict[str, str]  # From a benchmark's name to the row's label.
    columns: dict[str, Cell]


def rounded(value: float) -> str:
    """Three digits, which is more than two runs agree on."""
    value = float(f"{value:.3g}")
    return f"{value:,.0f}" if value >= 100 else f"{value:g}"


def duration(microseconds: float) -> str:
    for unit, size in (("s", 1e6), ("ms", 1e3), ("µs", 1)):
        if microseconds >= 0.9995 * size:
            return f"{rounded(microseconds / size)} {unit}"
    return f"{rounded(microseconds * 1e3)} ns"


def time(run: Run) -> str:
    return duration(run["real_time"])


def figure(name: str, suffix: str = "") -> Cell:
    return lambda run: rounded(run[name]) + suffix if name in run else ""


def peer_error(run: Run) -> str:
    return f"{run['peer_error']:.1e}".replace("e-0", "e-")


def sized(group: str, *sizes: str) -> dict[str, str]:
    return {
        f"{group}/{size}": " / ".join(f"{int(count):,}" for count in size.split("/"))
        for size in sizes
    }


def tables() -> dict[str, Table]:
    small = ("9/9", "27/27", "100/15", "1000/150", "1000/1000")
    large = ("10000/1500", "100000/15000")
    million = "1000000/150000"
    size = "players / paid"
    times_peer = {"times the peer's speed": figure("times_peer")}
    return {
        "headline": Table(
            size,
            sized("peer", "9/9", "100/15", "1000/150", *large),
            {"time": time, **times_peer, "the peer's error": peer_error},
        ),
        "peer": Table(
            size,
            sized("peer", *small, *large) | {"peer/batch/9/9": "9 / 9, each of a batch"},
            {"payjump": time, **times_peer, "its error": peer_error},
        ),
        "accurate-peer": Table(
            size,
            sized("accurate_peer", "9/9", "100/15", "1000/150")
            | sized("long/accurate_peer", *large),
            {"nodes": lambda run: f"{run['peer_nodes']:,.0f}"} | times_peer,
        ),
        "million": Table(
            size,
            {"million/150000": "1,000,000 / 150,000", "million/1000000": "1,000,000 / 1,000,000"},
            {"time": time, "times the loop": figure("times_exp_loop")}
            | {"through `Field` and `Payouts`": figure("with_copies")},
        ),
        "fast": Table(
            size,
            sized("field", "100/15", "1000/1000", million),
            {"times the speed of `auto`": figure("fast_gain")},
        ),
        "calls": Table(
            "call",
            {
                "batch/100/15": "each field of a batch, 100 / 15",
                "exact/32/8": "`exact`, 32 / 8",
                "places/1024": "place probabilities, 1,024 by 1,024",
            },
            {"time": time},
        ),
        "memory": Table(
            size,
            sized("memory", million, "1000000/1000000"),
            {"bytes a player": figure("bytes_a_player")},
        ),
        "table": Table(
            size,
            sized("table", "1000/150", "100000/15000", "151/150", "27/27")
            | {"table/loose/151/150": "151 / 150, to 1e-6"},
            {"alone": time, "units": figure("units")}
            | {"units in a batch": figure("units_in_a_batch")},
        ),
        "table-calls": Table(
            "call",
            {
                "table/map/151/150": "a point of a prepared map, 151 / 150",
                "table/chips/151/150": "all chip values, 151 / 150",
                "table/prepare/1000/150": "preparing a table, 1,000 / 150",
                "table/prepare/151/150": "preparing a table, 151 / 150",
            },
            {"time": time, "units": figure("units")},
        ),
        **{
            command: Table(
                "seats",
                {f"{command}/{seats}": str(seats) for seats in (2, 3, 6, 9)} | more,
                {"time": time, "millions of units": figure("million_units")},
            )
            for command, more in {
                "preflop": {},
                "pushfold": {
                    "pushfold/chips": "9, for chips",
                    "pushfold/giant": "4, one with 1,500 big blinds",
                },
            }.items()
        },
        "future": Table(
            "seats / hands",
            sized("future", "3/10", "6/3", "6/4", "6/5", "9/3"),
            {"time": time, "millions of units": figure("million_units")},
        ),
        "sampler": Table(
            "estimator",
            {"sampler/plain": "`plain`", "sampler/conditional": "`conditional`"},
            {"each player of a draw": figure("ns_per_player", " ns")}
            | {"the textbook loop": figure("textbook_ns", " ns")}
            | {"times sooner": figure("times_textbook")},
        ),
        "threads": Table(
            "work",
            sized("threads", million)
            | {
                "threads/batch/9/9": "a batch of 9 / 9",
                "threads/exact/24/24": "`exact`, 24 / 24",
                "sampler/threads/conditional": "`conditional` sampling",
            },
            {"times one thread's speed": figure("times_one_thread")},
        ),
    }


def table_text(table: Table, runs: dict[str, Run], before: str) -> str:
    def line(*cells: str) -> str:
        return f"| {' | '.join(cells)} |\n"

    text = line(table.subject, *table.columns) + "|---|" + "---:|" * len(table.columns) + "\n"
    for name, label in table.rows.items():
        if name in runs:
            text += line(label, *(cell(runs[name]) for cell in table.columns.values()))
        else:
            text += "".join(re.findall(rf"(?m)^\| {re.escape(label)} \|.*\n", before))
    return text


def machine_text(context: Run) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"The machine has {context['num_cpus']} cores of an "
        f"{model[1] if model else platform.machine()} at {context['mhz_per_cpu'] / 1000:.1f} GHz, "
        f"and its vector target is {context['vector_target']}.\n"
    )


def cliff_text(cliffs: list[Run]) -> str:
    worst = max(cliffs, key=lambda run: run["times_best"])
    players = int(worst["name"].split("/")[1])
    return (
        f"At worst `auto` takes {rounded(worst['times_best'])} times as long: "
        f"{players:,} players,\n{worst['label'].removeprefix('MISSED: ')}.\n"
    )


def refreshed(page: str, results: Run) -> str:
    runs = {
        re.sub(r"/iterations:.*", "", run["name"]): run
        for run in results["benchmarks"]
        if not run.get("error_occurred")
    }
    cliffs = [run for name, run in runs.items() if name.startswith("cliffs/")]

    def figures(name: str, before: str) -> str:
        if name == "machine":
            return machine_text(results["context"])
        if name == "cliffs":
            return cliff_text(cliffs) if cliffs else before
        return table_text(tables()[name], runs, before)

    return REGION.sub(lambda found: found[1] + figures(found[2], found[3]) + found[4], page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", help="the path of payjump_bench")
    parser.add_argument("--peer", metavar="LIBRARIES", help="the peer's builds, with commas")
    parser.add_argument("--rows", metavar="REGEX", help="run only these, and keep the plot")
    parser.add_argument("--long", action="store_true", help="also run the rows that take minutes")
    parser.add_argument("--root", type=Path, default=ROOT, help="the checkout to write to")
    options = parser.parse_args()
    peer = ["--peer", options.peer] if options.peer else []
    rows = options.rows or ("." if options.long else "-^long/")

    with tempfile.NamedTemporaryFile(suffix=".json") as file:
        command = [options.bench, *peer, "--json", file.name, f"--benchmark_filter={rows}"]
        subprocess.run(command, check=True)
        results = json.loads(Path(file.name).read_text())
    for page in (options.root / "docs/performance.md", options.root / "README.md"):
        if page.exists():
            page.write_text(refreshed(page.read_text("utf-8"), results), "utf-8")
    if not options.rows:
        methods = ["--methods", "auto,fast,peer" if peer else "auto,fast"]
        plot = ["--plot", options.root / "docs/performance.svg"]
        subprocess.run([options.bench, "sweep", *peer, *methods, *plot], check=True)


if __name__ == "__main__":
    main()
