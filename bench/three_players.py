"""How far future games are from ICM over the three-player game of Ganzfried and Sandholm.

Its 946 states share 13,500 chips in steps of 300, at blinds of 300/600 for prizes of 50, 30 and 20.
"""

import argparse
import json
import statistics
import subprocess


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("payjump", help="the path of the command")
    parser.add_argument("hands", nargs="+", help="the depths to try")
    options = parser.parse_args()
    states = [(a, b, 45 - a - b) for a in range(1, 44) for b in range(1, 45 - a)]
    spots = "".join(json.dumps({"stacks": [300 * n for n in state]}) + "\n" for state in states)
    game = ["--payouts=50,30,20", "--blinds=300/600"]
    command = [options.payjump, "equity", "--batch", "--pruning=0.001", *game]

    print("| hands | mean | largest |\n|---:|---:|---:|")
    for hands in options.hands:
        lines = subprocess.check_output([*command, "--future", hands], input=spots, text=True)
        results = map(json.loads, lines.splitlines())
        gaps = [abs(gap) for result in results for gap in result["differences_from_icm"]]
        print(f"| {hands} | {statistics.mean(gaps):.3f} | {max(gaps):.2f} |", flush=True)


if __name__ == "__main__":
    main()
