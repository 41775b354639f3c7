"""payjump.exe on a Windows console, which Wine draws on a terminal. tools/test-windows runs it."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios

import pytest

PROGRAM = os.environ.get("PAYJUMP_UNDER_WINE")
pytestmark = pytest.mark.skipif(not PROGRAM, reason="it needs the build for Windows")


def session(line, cue=None, keys=""):
    """What the console showed. The keys are pressed once it shows the cue."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", 50, 120, 0, 0))
    command = ["setsid", "--ctty", "wine", PROGRAM, *line.split()]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as child:
        shown = b""
        for _ in range(600):
            while select.select([ours], [], [], 0.1)[0]:
                shown += os.read(ours, 1 << 16)
                if cue is not None and cue.encode() in shown:
                    os.write(ours, keys.encode())
                    cue = None
            if child.poll() is not None:
                break
        child.kill()
    os.close(ours)
    os.close(theirs)
    assert child.returncode == 0, shown
    return shown.decode()


def test_names_are_shown_as_they_are_and_factors_are_shaded(tmp_path):
    (tmp_path / "фишки.txt").write_text("Аня 5000\n张伟 3000\nRené 2000\n", encoding="utf-8")
    shown = session(f"bubble --stacks Z:{tmp_path}/фишки.txt --payouts 7/3")
    assert all(name in shown for name in ("Аня", "张伟", "René"))
    assert "[48;5;" in shown


def test_names_can_be_typed():
    shown = session("equity --stacks - --payouts 7/3", "", "Аня 3000\rRené 1000\r\x1a\r")
    assert re.search(r"Аня.*75\.00%", shown)
    assert re.search(r"René.*25\.00%", shown)


def test_ctrl_c_under_the_progress_bar_gives_the_result_so_far():
    line = "equity --stacks 5/3/2 --payouts 7/3 --method montecarlo --time-limit 100"
    shown = session(line, "left", "\x03")
    assert re.search(r"\[[#.]{20}\]", shown)
    assert "interrupted" in shown
    assert "50.00%" in shown
