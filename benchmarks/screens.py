"""Renders every screen of every game, at three sizes, in light and dark.

python -m benchmarks.screens [FOLDER] [--only GAME] [--part table] [--size 1280x720] [--theme dark]
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from PySide6.QtWidgets import QApplication, QDialog, QTabWidget

from benchmarks.coach_screens import coach_shots
from pinochle_desktop.app import application
from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.sitting import Player, Sitting
from pinochle_desktop.startup.inspection import InspectedWindow, session
from pinochle_desktop.startup.pilot import Pilot, idle, quick_hands
from pinochle_desktop.ui.cards.spots import Marks
from pinochle_desktop.ui.panels.look_back import LookBack, can_look_back
from pinochle_engine.game import Game
from pinochle_engine.rules import Bid, Phase, Play, Rules, make_rules
from tests.ui.fit import opens_a_dialog

SIZES = "1024x600", "1366x768", "1920x1080"
THEMES = "light", "dark"
GAMES = {
    "partnership": make_rules("partnership"),
    "passing": make_rules("partnership", {"passing": 3, "shoot_the_moon": True}),
    "double-deck": make_rules("double_deck"),
    "two-handed": make_rules("two_handed"),
    "three-handed": make_rules("three_handed"),
    "widow": make_rules("partnership", {"widow": 4, "pass_with_help": True, "fixed_hands": 4}),
}
_SEEDS = range(1, 12)
_SURE_BID = 12
"""So many steps up, a bid is all but sure to win the auction."""

Shots = Iterator[str]
"""Each name is yielded while its screen is showing."""


def _moment(frame: Frame) -> str | None:
    table = frame.table
    if frame.cue is Cue.WIDOW and table.buried:
        return "buried"
    if frame.cue is not Cue.DECIDE:
        return frame.cue.name.lower() if frame.cue is not Cue.TRICK or len(table.tricks) > 1 else None
    if table.phase is Phase.BIDDING:
        return "stuck" if table.dealer_stuck else "bidding" if table.bid else None
    if table.phase is Phase.PLAY:
        if table.out_of_reach:
            return "out-of-reach"
        if table.stock:
            return "play" if table.trick and all(table.spreads) else None
        return "strict-play" if len(table.trick) > frame.rules.seats // 2 - 1 and table.tricks else None
    if table.phase is Phase.MELD:
        return "laying" if table.spreads[0] else None
    return table.phase


def _variations(pilot: Pilot, moment: str) -> Shots:
    table, view = pilot.table, pilot.frame.view
    if moment in ("passing", "burying"):
        for spot in [spot for spot in table.spots() if spot.held][2:][
            : view.rules.passing or view.rules.widow
        ]:
            pilot.click_card(spot)
        yield f"{moment}-chosen"
        table.questions.mark(Marks(), rebuild=True)
    if moment == "strict-play":
        for look_back in (each for each in LookBack if can_look_back(pilot.frame, each)):
            table.toggle_look_back(look_back)
            yield f"look-back-{look_back.name.lower()}"
            table.toggle_look_back(look_back)
        if refused := [s for s in table.spots() if s.held and Play(*s.held) not in view.legal]:
            pilot.click_card(refused[0])
            yield "refused"


def _table_shots(window: InspectedWindow, rules: Rules) -> Shots:
    """Plays first hands until each moment of this game has come up, then one that ends the game."""
    pilot, seen = Pilot(window), set()
    players = window.settings.against_computers(rules)
    wanted = {"bidding", "stuck", "trump"} if rules.has_auction else {"laying", "play"}
    wanted |= {"strict-play", "breakdown"} | {
        n
        for n, on in (("passing", rules.passing), ("surrender", rules.throw_in), ("burying", rules.widow))
        if on
    }

    def watch(sitting: Sitting, enough: Callable[[Frame], object]) -> Shots:
        window.start(sitting)
        while True:
            moment = _moment(pilot.settle())
            if moment and moment not in seen:
                seen.add(moment)
                yield moment
                yield from _variations(pilot, moment)
            if enough(pilot.frame):
                return
            bids = [action for action in pilot.frame.view.legal if isinstance(action, Bid)]
            if bids and "trump" not in seen and pilot.frame.cue is Cue.DECIDE:
                pilot.make(bids[min(len(bids), _SURE_BID) - 1])
            else:
                pilot.step()

    for seed in _SEEDS:
        if not wanted <= seen:
            yield from watch(
                Sitting.new(rules, players, seed),
                lambda f: (
                    f.table.result
                    or (f.table.tricks and {"breakdown", "play" if f.table.stock else "trick"} <= seen)
                ),
            )
    last = Sitting.new(rules, (Player("Walter"), *players[1:-1], Player("Rosalind")), 3)
    yield from watch(last, lambda frame: frame.cue is Cue.CURTAIN)
    rules = replace(rules, fixed_hands=min(rules.fixed_hands, 1))
    close = Game.begin(rules, last.game.hand.deal, [rules.target - rules.last_trick * 6] * rules.sides)
    yield from watch(replace(last, game=close, players=players), lambda frame: frame.cue is Cue.OVER)


def _open_dialog(window: InspectedWindow) -> QDialog | None:
    return next((dialog for dialog in reversed(window.findChildren(QDialog)) if dialog.isVisible()), None)


def _dialog_shots(window: InspectedWindow, rules: Rules) -> Shots:
    """Whatever each menu item opens, tab by tab."""
    if not window.sitting or window.sitting.game.rules != rules:
        window.start(Sitting.new(rules, window.settings.against_computers(rules), 1))
        Pilot(window).play_until(lambda frame: frame.table.result)
    for action in window.menus.actions():
        name = action.objectName()
        if not opens_a_dialog(action):
            continue
        action.trigger()
        idle(150)
        if dialog := _open_dialog(window):
            tabs = dialog.findChild(QTabWidget)
            for index in range(tabs.count() if tabs else 1):
                if tabs:
                    tabs.setCurrentIndex(index)
                yield f"dialog-{name.replace(' ', '-')}" + (f"-{index + 1}" if tabs else "")
            dialog.reject()


_PARTS = {"table": _table_shots, "coach": coach_shots, "dialogs": _dialog_shots}


def _photograph(window: InspectedWindow, stem: Path, arguments: argparse.Namespace) -> None:
    for theme, size in product(arguments.theme or THEMES, arguments.size or SIZES):
        if theme != window.settings.theme:
            said = window.table.prompt.said
            window.change_settings(window.settings.changed(theme=theme))
            window.table.prompt.say(*said)
        dialog = _open_dialog(window)
        width, height = map(int, size.split("x"))
        window.setMinimumSize(window.table.minimumSize())  # as on a screen that is itself this small
        window.resize(width, height)
        natural = dialog.size() if dialog else window.size()
        if dialog:
            dialog.resize(natural.boundedTo(window.size()))
        idle(40)
        (dialog or window).grab().save(f"{stem}_{size}_{theme}.jpg", quality=90)
        if dialog:
            dialog.resize(natural)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("screens"))
    parser.add_argument("--only", choices=GAMES, action="append")
    parser.add_argument("--size", action="append")
    parser.add_argument("--theme", action="append", choices=[*THEMES, "contrast"])
    parser.add_argument("--text", default="normal", help="the text size setting")
    parser.add_argument("--cards", default="normal", help="the card size setting")
    parser.add_argument("--part", choices=_PARTS, action="append")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        screen = Path(scratch, "screen.json")
        screen.write_text('{"screens": [{"name": "large", "width": 3840, "height": 2160}]}')
        os.environ.setdefault("QT_QPA_PLATFORM", f"offscreen:configfile={os.path.relpath(screen)}")
        application()
        with quick_hands(), session(Path(scratch)) as window:
            QApplication.activeModalWidget().close()  # type: ignore[union-attr]
            chosen = {"text_size": arguments.text, "card_size": arguments.cards, "partner_level": "medium"}
            window.change_settings(
                window.settings.changed(pace="instant", trick_pause="wait", volume=0, **chosen)
            )
            for game in arguments.only or GAMES:
                for part in arguments.part or _PARTS:
                    for name in _PARTS[part](window, GAMES[game]):
                        _photograph(window, arguments.folder / f"{game}_{name}", arguments)
            window.close()
    print(f"{len(list(arguments.folder.glob('*.jpg')))} pictures in {arguments.folder}")


if __name__ == "__main__":
    main()
