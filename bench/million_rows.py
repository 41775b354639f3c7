"""Times `payjump equity` on a CSV of a million names and chips against `sort -t, -k2n` on it.

Each reads the file and writes a CSV, on all cores. The goal is at most 1.5 times sort's time.
"""

import argparse
import os
import random
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

GOAL = 1.5


class Seconds(NamedTuple):
    wall: float
    cpu: float


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str], result: Path) -> Seconds:
    # The C locale is sort's quickest.
    environment = {**os.environ, "LC_ALL": "C"}
    with result.open("wb") as out:
        wall, cpu = time.perf_counter(), children_cpu()
        subprocess.run(command, stdout=out, env=environment, check=True)
        return Seconds(time.perf_counter() - wall, children_cpu() - cpu)


def write_inputs(chips: Path, prizes: Path, players: int) -> None:
    draws = random.Random(1)
    with chips.open("w") as out:
        out.write("name,chips\n")
        for player in range(players):
            out.write(f"player{player},{1 + int(50_000 * draws.lognormvariate(0, 0.8))}\n")
    with prizes.open("w") as out:
        out.write("place,prize\n")
        first = 1
        while first <= players * 0.15:
            last = min(first + first // 4, int(players * 0.15))
            out.write(f"{first}-{last},{1e6 / first**0.85:.2f}\n")
            first = last + 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("payjump", help="the path of the command")
    parser.add_argument("--players", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        chips, prizes, result = (Path(folder, name) for name in ("chips", "prizes", "result"))
        write_inputs(chips, prizes, arguments.players)
        spot = ["--stacks", str(chips), "--payouts", str(prizes)]
        commands = (
            ["sort", "-t,", "-k2n", str(chips)],
            [arguments.payjump, "equity", *spot, "--format", "csv"],
        )
        rounds = [[timed(line, result) for line in commands] for _ in range(arguments.rounds)]
        if result.read_bytes().count(b"\n") != arguments.players + 1:
            raise SystemExit("payjump did not write a row for each player")

    sort, payjump = (min(times) for times in zip(*rounds, strict=True))
    for name, best in (("sort", sort), ("payjump", payjump)):
        print(f"{name:8} {best.wall:.2f} s, {best.cpu:.2f} s of CPU")
    ratio = payjump.wall / sort.wall
    print(f"ratio    {ratio:.2f}, {payjump.cpu / sort.cpu:.2f} in CPU (goal: {GOAL:g} at most)")
    return int(ratio > GOAL)


if __name__ == "__main__":
    raise SystemExit(main())
