"""Kills a game at random moments, and checks that every move that was shown is there at the next launch.

    python -m tests.storage.kills [--kills 500] [--seed 1] [--window]

The victim plays random games as fast as it can, so most kills land inside a write or a backup. It reports
each state once it has been shown. With --window the victim is the whole app (see killed_window.py).
"""

import argparse
import json
import random
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage import Filter, Store
from pinochle_engine.rules import VARIANTS
from tests.project import ROOT
from tests.sittings import after, begun, progress, stepped


def say(what: str, *details: object) -> None:
    print(json.dumps([what, *details]), flush=True)


def report(what: str, sitting: Sitting) -> None:
    say(what, sitting.id, progress(sitting), sitting.over)


def victim(folder: Path) -> None:
    say("starting")
    store = Store(folder, lambda text: say("notice", text))
    if sitting := store.current():
        report("resumed", sitting)
    games = cycle(random.sample(list(VARIANTS), len(VARIANTS)))
    while True:
        if sitting is None or sitting.over:
            sitting = begun(next(games), random.randrange(10**6), hand_limit=2)
        else:
            sitting = stepped(sitting)
        store.autosave(sitting)
        report("shown", sitting)
        if progress(sitting) % 25 == 0:
            store.save_settings(store.settings.changed(volume=random.randrange(100)))


@dataclass
class Witness:
    """Remembers what each victim showed, and holds the later ones to it."""

    shown: dict[str, int] = field(default_factory=dict)
    finished: set[str] = field(default_factory=set)
    last: str | None = None
    moves: int = 0
    faults: list[str] = field(default_factory=list)

    def hear(self, line: str) -> None:
        if not line.endswith("\n"):  # cut off by the kill
            return
        match json.loads(line):
            case ["notice", text]:
                self.faults.append(f"the player was told: {text}")
            case [what, game, steps, over]:
                if steps < self.shown.get(game, 0):
                    self.faults.append(f"{game} is at step {steps}, but {self.shown[game]} was shown")
                if self.last not in (None, game, *self.finished):
                    self.faults.append(f"{self.last} was in play, but {game} is {what}")
                self.moves += steps != self.shown.get(game)
                self.shown[game], self.last = steps, game
                if over:
                    self.finished.add(game)

    def audit(self, folder: Path, *, replay: bool) -> None:
        """Each game is whole, and is counted exactly once."""
        with closing(Store(folder, self.faults.append)) as store:
            stored = {info.id: store.history.load(info.id) for info in store.history.page(size=10**6)}
            counted = sum(row.games for row in store.statistics.wins(Filter()))
            hands = sum(row.hands for row in store.statistics.dealt(Filter()))
        games = stored.values()
        with closing(sqlite3.connect(folder / "games.sqlite3")) as db:
            sound = db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        checks = {
            "the database is sound": sound,
            "every move is there": all(
                game in stored and progress(stored[game]) >= steps for game, steps in self.shown.items()
            ),
            "each game counts once": counted == sum(s.over for s in games) >= len(self.finished),
            "each hand counts once": hands == sum(bool(h.table.result) for s in games for h in s.game.hands),
            "the moves are the ones played": not replay
            or all(after(begun(s.game.rules, s.seed), progress(s)).game == s.game for s in games),
        }
        self.faults += [f"untrue: {claim}" for claim, holds in checks.items() if not holds]


def kill_once(command: list[str], delay: float, witness: Witness, *, after_a_move: bool) -> None:
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        for line in iter(process.stdout.readline, ""):
            witness.hear(line)
            if not after_a_move or line.startswith('["shown"'):
                break
        watchdog.cancel()
        listener = threading.Thread(
            target=lambda lines: list(map(witness.hear, lines)), args=[process.stdout]
        )
        listener.start()
        time.sleep(delay)
        if process.poll() is not None:
            witness.faults.append(f"the victim ended by itself, with status {process.returncode}")
        process.kill()
        listener.join()


def trial(folder: Path, kills: int, seed: int, *, window: bool = False) -> Witness:
    """One kill in four comes while the files are being opened; the others, in play."""
    chance, witness = random.Random(seed), Witness()
    module = ["tests.storage.killed_window"] if window else ["tests.storage.kills", "--victim"]
    opening, playing = (0.4, 0.8) if window else (0.03, 0.25)
    for number in range(kills):
        early = number % 4 == 0
        delay = chance.uniform(0, opening if early else playing)
        kill_once([sys.executable, "-m", *module, str(folder)], delay, witness, after_a_move=not early)
    witness.audit(folder, replay=not window)
    return witness


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--window", action="store_true")
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.victim:
        victim(arguments.victim)
    with tempfile.TemporaryDirectory() as folder:
        seen = trial(Path(folder), arguments.kills, arguments.seed, window=arguments.window)
    played = f"{seen.moves} moves, {len(seen.finished)} finished games"
    print(*seen.faults, f"{arguments.kills} kills, {played}, {len(seen.faults)} faults", sep="\n")
    return bool(seen.faults)


if __name__ == "__main__":
    sys.exit(main())
