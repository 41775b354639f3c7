"""Times payjump.exe under Wine against the command for Linux, in processor time.

The goal is at most 1.3 times. Wine's server is started once, and its own time is not counted.
"""

import argparse
import json
import random
import subprocess
import tempfile
from pathlib import Path

from million_rows import timed, write_inputs

GOAL = 1.3


def write_batch(path: Path, lines: int) -> None:
    draws = random.Random(1)
    with path.open("w") as out:
        for _ in range(lines):
            stacks = [draws.randint(1_000, 90_000) for _ in range(9)]
            out.write(json.dumps({"stacks": stacks, "payouts": [50, 30, 20]}) + "\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("linux", help="the path of payjump")
    parser.add_argument("windows", help="the path of payjump.exe")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    programs = ([arguments.linux], ["wine", arguments.windows])
    subprocess.run(["wineserver", "--persistent=10"], check=False)

    with tempfile.TemporaryDirectory() as folder:
        chips, prizes, batch, result = (Path(folder, name) for name in "abcd")
        write_inputs(chips, prizes, 1_000_000)
        write_batch(batch, 100_000)
        spot = ["--stacks", str(chips), "--payouts", str(prizes), "--format", "csv"]
        piped = ["sh", "-c", 'cat "$0" | "$@"', str(batch)]
        rows = {
            "a million players": [[*program, "equity", *spot] for program in programs],
            "a batch from a pipe": [
                [*piped, *program, "equity", "--batch"] for program in programs
            ],
        }
        worst = 0.0
        for name, lines in rows.items():
            rounds = [[timed(line, result).cpu for line in lines] for _ in range(arguments.rounds)]
            linux, windows = (min(times) for times in zip(*rounds, strict=True))
            print(f"{name}: {windows:.2f} s against {linux:.2f} s, or {windows / linux:.2f} times")
            worst = max(worst, windows / linux)
    return int(worst > GOAL)


if __name__ == "__main__":
    raise SystemExit(main())
