"""payjump.exe on a Windows console, which Wine draws on a terminal. tools/test-windows runs it."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time

import pytest

PROGRAM = os.environ.get("PAYJUMP_UNDER_WINE")
pytestmark = pytest.mark.skipif(not PROGRAM, reason="it needs the build for Windows")


def session(line, *steps):
    """The exit status, and what the console showed.

    A step is a cue and then keys to press. With no cue, it waits for the console to ask for input.
    """
    waiting = list(steps)
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", 50, 120, 0, 0))
    command = ["setsid", "--ctty", "wine", PROGRAM, *line.split()]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as child:
        shown, deadline = b"", time.monotonic() + 60
        while time.monotonic() < deadline:
            ended = child.poll() is not None
            if select.select([ours], [], [], 0.1)[0]:
                shown += os.read(ours, 1 << 16)
            elif ended:
                break
            is_asking = not termios.tcgetattr(theirs)[3] & termios.ICANON
            if waiting and (waiting[0][0].encode() in shown if waiting[0][0] else is_asking):
                os.write(ours, waiting.pop(0)[1].encode())
        child.kill()
    os.close(ours)
    os.close(theirs)
    return child.returncode, shown.decode()


def test_names_are_shown_as_they_are_and_factors_are_shaded(tmp_path):
    (tmp_path / "фишки.txt").write_text("Аня 5000\n张伟 3000\nRené 2000\n", encoding="utf-8")
    status, shown = session(f"bubble --stacks Z:{tmp_path}/фишки.txt --payouts 7/3")
    assert status == 0
    assert all(name in shown for name in ("Аня", "张伟", "René"))
    assert ";48;5;" in shown


def test_names_can_be_typed():
    line = '{"stacks": [3, 1], "names": ["Аня", "René"], "payouts": [8]}\r'
    _, shown = session("equity --batch", ("", line), ("equities", "\x03"))
    assert '"names":["Аня","René"]' in shown


def test_ctrl_c_under_the_progress_bar_gives_the_result_so_far():
    line = "equity --stacks 5/3/2 --payouts 7/3 --method montecarlo --time-limit 100"
    status, shown = session(line, ("left", "\x03"))
    assert status == 0
    assert re.search(r"\[[#.]{20}\]", shown)
    assert "interrupted" in shown
    assert "50.00%" in shown


def test_a_pipe_from_outside_is_read_to_its_end():
    lines = b'{"stacks": [3, 1]}\n' * 5000
    command = ["wine", PROGRAM, "equity", "--batch", "--payouts", "8"]
    done = subprocess.run(command, input=lines, capture_output=True, timeout=60, check=True)
    assert done.stdout.count(b'"equities":[6,2]}\n') == 5000
