"""Walks the score pad's screens, for the screenshots and the check of clipping."""

from collections.abc import Iterator

from PySide6.QtWidgets import QApplication

from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.storage.pads import KeptPad
from pinochle_desktop.ui.dialogs.score_pad import ScorePad
from pinochle_engine.rules import Rules, Suit
from pinochle_engine.view.pad import Line, Pad
from pinochle_engine.words.typed_score import Typed

NAMES = "Grandma Josephine", "Christopher", "Grandma Jo", "Bartholomew"


def pad_screens(pilot: Pilot, rules: Rules) -> Iterator[str]:
    """Each name is yielded while its screen is showing."""
    window, unit = pilot.window, rules.total_counters // 25
    others, bid = rules.sides - 1, rules.min_bid or None
    melds, counters = (19 * unit, *[4 * unit] * others), (15 * unit, *[10 * unit // others] * others)
    lines = [Line(at, melds, counters, bidder=at if bid else None, bid=bid, trump=Suit(at)) for at in (0, 1)]
    kept = KeptPad(Pad(rules, tuple(lines)), NAMES[: rules.seats], Typed.blank(rules, 0))
    window.store.pads.keep(kept)
    window.commands.score_pad()
    idle(20)
    pad = QApplication.activeModalWidget()
    assert isinstance(pad, ScorePad) and pad.form
    yield "pad"
    if bid:
        pad.form.bidder.choose(0)
        pad.form.bid.setEditText(rules.show(bid))
    pad.form.trump.choose(Suit.HEARTS)
    for field, meld in zip(pad.form.melds, melds, strict=True):
        field.setText(rules.show(meld))
    pad.form.counters[0].setEditText(rules.show(rules.total_counters))
    idle(20)
    yield "pad-question"
    pilot.press("pictures 0", pad)
    picker = QApplication.activeModalWidget()
    assert picker is not None
    for picture in 0, 6:
        pilot.press(f"picture {picture}", picker)
    yield "pad-pictures"
    picker.close()
    pilot.press("correct", pad)
    idle(20)
    yield "pad-correcting"
    pad.close()
    window.store.pads.keep(KeptPad(Pad(rules, (lines[0],) * 24), kept.names, kept.draft, id=kept.id))
    window.commands.score_pad()
    idle(20)
    games = QApplication.activeModalWidget()
    yield "pad-new-game"
    games.tabs.setCurrentIndex(1)  # type: ignore[union-attr]
    yield "pad-earlier-games"
    pilot.press("begin", games)
    idle(20)
    yield "pad-won"
    QApplication.activeModalWidget().close()  # type: ignore[union-attr]
    window.store.pads.delete(kept.id)
