"""Runs clang-tidy on a unity build, and makes sure that it reads each of the sources named.

Most of clang-tidy's time goes on system headers, so one file for each directory is several times
quicker than one for each source. But it then takes the sources for headers, and says nothing of
those that its header filter leaves out.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def sources_of(unit: Path) -> set[Path]:
    """The sources that a unity file includes, or any other file itself."""
    if unit.parent.name != "Unity":
        return {unit}
    return {Path(name) for name in re.findall(r'^#include "(.*)"', unit.read_text(), re.MULTILINE)}


def header_filter() -> re.Pattern[str]:
    (pattern,) = re.findall(r"HeaderFilterRegex: '(.*)'", (ROOT / ".clang-tidy").read_text())
    return re.compile(pattern)


def findings(build: Path, unit: Path) -> str:
    done = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "-p", build, unit],
        capture_output=True,
        text=True,
        check=False,
    )
    return f"{done.stdout}{done.stderr}{unit} failed\n" if done.returncode else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a directory with compile_commands.json")
    parser.add_argument("sources", type=Path, nargs="+")
    arguments = parser.parse_args()
    wanted = {source.resolve() for source in arguments.sources}

    commands = json.loads((arguments.build / "compile_commands.json").read_text())
    every_unit = {Path(command["file"]) for command in commands}
    units = {unit: sources_of(unit) for unit in every_unit if sources_of(unit) & wanted}
    reported = header_filter()
    seen = {source for unit in units.values() for source in unit if reported.search(str(source))}
    failures = [
        f"{source} is in no target, or not in HeaderFilterRegex\n" for source in wanted - seen
    ]

    largest_first = sorted(units, key=lambda unit: -len(units[unit]))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures += filter(
            None, pool.map(lambda unit: findings(arguments.build, unit), largest_first)
        )
    print(*failures, sep="", end="")
    print(f"clang-tidy read {len(wanted & seen)} sources in {len(units)} runs")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
