"""The game's launch, against a bare PySide6 window, with one game stored and with 10,000.

    python -m benchmarks.launch
    python packaging/build.py --bundle-only && python -m benchmarks.launch --frozen

Linux only, with Xvfb. A launch ends when the screen shows it: the bare window's white, or the resumed game's
cards. All are launched in turn, so that they meet the same load.
"""

import argparse
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.storage import fill
from tests.project import ROOT

WIDTH, HEIGHT = 1440, 900
WARM_UP_SECONDS = 5
"""The first launch of each kind stays open this long, as a player's would, and so stores its drawn cards."""
NO_PICTURES = "1 game stored, cards not yet drawn"
BARE = """\
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget(styleSheet="background: white")
window.setGeometry(100, 60, 1238, 774)
window.show()
app.exec()
"""


Command = list[str | Path]


def programs(scratch: Path, *, frozen: bool) -> tuple[Command, Command]:
    """The bare window and the game: both run by this Python, or both packaged by PyInstaller."""
    (scratch / "bare.py").write_text(BARE)
    if not frozen:
        return [sys.executable, scratch / "bare.py"], [sys.executable, "-m", "pinochle_desktop"]
    freezer = ROOT / "build" / "package" / "venv" / "bin" / "pyinstaller"
    subprocess.run([freezer, "--noupx", "bare.py"], cwd=scratch, check=True, capture_output=True)
    return [scratch / "dist" / "bare" / "bare"], [ROOT / "dist" / "pinochle-desktop" / "pinochle-desktop"]


def _hand_is_shown(screen: mmap.mmap) -> bool:
    """Whether a line through the player's hand is pale for a good part of its length."""
    start = len(screen) - 4 * WIDTH * (HEIGHT // 5)
    blues = screen[start : start + 4 * WIDTH : 4]
    return sum(blue > 140 for blue in blues) > WIDTH // 5


def _wait(until: Callable[[], bool]) -> None:
    deadline = time.perf_counter() + 60
    while not until():
        if time.perf_counter() > deadline:
            sys.exit("The screen never showed what was expected.")
        time.sleep(0.004)


def launch_seconds(command: Command, display: str, screen: mmap.mmap, linger: float) -> float:
    _wait(lambda: not _hand_is_shown(screen))
    environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment) as process:
        try:
            _wait(lambda: _hand_is_shown(screen))
            seconds = time.perf_counter() - start
            time.sleep(linger)
            return seconds
        finally:
            process.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--frozen", action="store_true", help="measure the bundle in dist/")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        bare, game = programs(scratch, frozen=arguments.frozen)
        commands = {"bare window": bare}
        kinds = {"1 game stored": 1, "10,000 games stored": 10_000, NO_PICTURES: 1}
        for number, (title, games) in enumerate(kinds.items()):
            fill(folder := scratch / f"data-{number}", games)
            commands[title] = [*game, "--data-dir", folder]
        times = _take_turns(commands, arguments.rounds, scratch)
    bare_seconds = statistics.median(times["bare window"])
    for title, seconds in times.items():
        median = statistics.median(seconds)
        ratio = f", {median / bare_seconds:.2f} times the bare window"
        print(f"{title}: {median:.3f} s ({min(seconds):.3f} to {max(seconds):.3f}){ratio}")


def _take_turns(commands: dict[str, Command], rounds: int, scratch: Path) -> dict[str, list[float]]:
    xvfb = f"Xvfb -displayfd 1 -noreset -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir .".split()
    times: dict[str, list[float]] = {title: [] for title in commands}
    with subprocess.Popen(xvfb, cwd=scratch, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            display = f":{server.stdout.readline().strip()}"
            with (scratch / "Xvfb_screen0").open("r+b") as file, mmap.mmap(file.fileno(), 0) as screen:
                for turn in range(rounds + 1):
                    for title, command in commands.items():
                        linger = WARM_UP_SECONDS if turn == 0 and title != NO_PICTURES else 0
                        times[title].append(launch_seconds(command, display, screen, linger))
        finally:
            server.terminate()
    return {title: seconds[1:] for title, seconds in times.items()}  # the first round fills the caches


if __name__ == "__main__":
    main()
