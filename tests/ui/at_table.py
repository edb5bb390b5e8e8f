"""Positions, and ways to read the table."""

from PySide6.QtWidgets import QLabel

from pinochle_engine.rules import Held, parse_cards

LED = "bid 300, pass, pass, pass, trump S"
TO_BEAT = "pass, pass, pass, bid 250, trump S, play KH"
SWEEP = "AS AS TS TS KS KS QS QS JS JS AH AH"


def spot(pilot, card, place=0):
    return pilot.spot_of(Held(parse_cards(card)[0], place))


def hint(pilot):
    return pilot.table.prompt.line.text()


def texts(widget):
    return [found.text() for found in widget.findChildren(QLabel) if found.isVisible()]


def own_plays(window):
    return [str(e.held) for e in window.sitting.game.hand.events if hasattr(e, "held") and e.seat == 0]
