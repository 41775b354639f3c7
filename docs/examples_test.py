"""Runs the examples in README.md and docs/*.md.

In a `console` block, each `$ ` command must print the lines after it, where `...` stands for any
lines or text. A C or C++ program must print the `text` block that follows, and `pycon` goes to
doctest. An `sh` block is not run.
"""

import doctest
import math
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ["PAYJUMP_BUILD"])
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])
NUMBER = r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?"
# A line from "$ " on, with the lines that a backslash, a pipe or a here-document adds to it.
COMMAND = r"^\$ ((?:.*[\\|]\n)*(?:.*<<-? ?'?(\w+)'?.*\n(?s:.*?)^\2\n|.*\n))"


class Block(NamedTuple):
    language: str
    line: int
    text: str


def blocks_of(page):
    text = page.read_text()
    for fence in re.finditer(r"^( *)```(\w*)\n(.*?)^\1```$", text, re.M | re.S):
        line = text.count("\n", 0, fence.start()) + 1
        yield Block(fence[2], line, re.sub(f"(?m)^{fence[1]}", "", fence[3]))


def same_number(shown, printed):
    """The last digits of a double written in full differ between processors."""
    in_full = max(len(re.sub(r"e.*|\D", "", number).strip("0")) for number in (shown, printed)) > 12
    return shown == printed or (
        in_full and math.isclose(float(shown), float(printed), rel_tol=1e-9)
    )


def same_line(shown, printed):
    if "..." in shown:
        return bool(re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed))
    numbers = zip(re.findall(NUMBER, shown), re.findall(NUMBER, printed), strict=False)
    same_words = re.split(NUMBER, shown) == re.split(NUMBER, printed)
    return same_words and all(same_number(*pair) for pair in numbers)


def same_output(shown, printed):
    """A line of `...` stands for any lines, and `...` inside a line for any text."""
    lines = [line.rstrip() for line in printed.rstrip().splitlines()]
    reached = {0}
    for line in shown.rstrip().splitlines():
        if line.strip() == "..." and reached:
            reached = set(range(min(reached), len(lines) + 1))
        else:
            reached = {
                at + 1 for at in reached - {len(lines)} if same_line(line.rstrip(), lines[at])
            }
    return len(lines) in reached


def run(command, directory):
    return subprocess.run(
        command,
        cwd=directory,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
        check=False,
    )


def console_faults(block, directory):
    before, *parts = re.split(COMMAND, block.text, flags=re.M)
    if before or not parts:
        yield "a console block must start with `$ `"
    for command, shown in zip(parts[::3], parts[2::3], strict=True):
        done = run(["bash", "-c", command], directory)
        shows_failure = re.search(r'^payjump: (?!warning|note)|"error"', shown, re.M)
        if not same_output(shown, done.stdout) or (done.returncode and not shows_failure):
            yield f"$ {command}exited with {done.returncode}, and printed:\n{done.stdout[:4000]}"


def program_faults(block, following, directory):
    source = directory / f"example_{block.line}.{block.language}"
    source.write_text(block.text)
    if block.language == "python":
        done = run([sys.executable, "-B", source], directory)
    else:
        compiler = ["cc", "-std=c99"] if block.language == "c" else ["c++", "-std=c++20"]
        flags = ["-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include", f"-Wl,-rpath,{BUILD}/lib"]
        done = run([*compiler, *flags, source, BUILD / "lib/libpayjump.so"], directory)
        if done.returncode == 0:
            done = run([directory / "a.out"], directory)
    shown = following.text if following and following.language == "text" else "..."
    if done.returncode or not same_output(shown, done.stdout):
        yield f"the program exited with {done.returncode}, and printed:\n{done.stdout}"


def session_faults(block, names):
    test = doctest.DocTestParser().get_doctest(block.text, {}, "the session", None, 0)
    test.globs = names
    report = []
    doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        test, out=report.append, clear_globs=False
    )
    return report


@pytest.fixture
def checkout(tmp_path):
    """A stand-in for the repository's root, which examples may write to."""
    shutil.copytree(
        ROOT, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "build")
    )
    (tmp_path / "tools/run").unlink()
    (tmp_path / "tools/run").symlink_to(BUILD / "bin/payjump")
    (tmp_path / "build").mkdir()
    for preset in ("release", "dev", "test"):
        (tmp_path / "build" / preset).symlink_to(BUILD)
    return tmp_path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_example_prints_what_is_shown(page, checkout):
    blocks, names, faults = list(blocks_of(page)), {}, []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        found = []
        if block.language == "console":
            found = console_faults(block, checkout)
        elif block.language == "pycon":
            found = session_faults(block, names)
        elif block.language == "python" or (
            block.language in ("c", "cpp") and "main(" in block.text
        ):
            found = program_faults(block, following, checkout)
        faults += [f"{page.name}:{block.line}: {fault}" for fault in found]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


@pytest.mark.parametrize(
    ("block", "is_true"),
    [
        ("$ seq 4\n1\n...\n4\n$ echo a \\\n  b\na b\n", True),
        ("$ cat <<'END'\n$ 1\nEND\n... 1\n", True),
        ("$ echo 327.49999999999994\n327.5\n", True),
        ("$ echo 327.49\n327.5\n", False),
        ("$ seq 4\n1\n...\n3\n", False),
        ("$ seq 2\n1\n", False),
        ("$ false\n...\n", False),
        ("seq 2\n", False),
    ],
)
def test_only_a_true_console_block_passes(block, is_true, tmp_path):
    assert (not list(console_faults(Block("console", 1, block), tmp_path))) == is_true
