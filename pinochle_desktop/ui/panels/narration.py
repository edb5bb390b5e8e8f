"""What the hint line says while nothing is asked of the person, and what it calls a card."""

from pinochle_desktop.controller import Cue, Frame
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Held, Phase
from pinochle_engine.rules import events as ev
from pinochle_engine.rules.laying import places
from pinochle_engine.rules.meld_kinds import meld_name
from pinochle_engine.words.events import describe, spoken


def news(frame: Frame) -> str:
    """The latest thing worth saying."""
    table = frame.table
    if frame.cue is Cue.THINKING and table.phase is Phase.BIDDING and table.dealer_stuck:
        text = later("Everybody passed, so the dealer is stuck: {name} must bid at least {least}.")
        return tr(text, name=frame.names[table.dealer], least=frame.rules.show(table.open_bids[0]))
    for event in reversed(frame.view.events):
        if isinstance(event, ev.Dealt):
            break
        if isinstance(event, ev.WidowTaken) and frame.cue is Cue.WIDOW:
            return tr("The widow is turned up: {cards}.", cards=spoken(event.cards))
        if isinstance(event, ev.MeldShown):
            return tr("The meld is counted.")
        if text := describe(event, table, frame.names):
            return text
    return tr("{name} dealt hand {number}.", number=frame.number, name=frame.names[table.dealer])


def card_name(frame: Frame, held: Held) -> str:
    """One of the viewer's cards, with what it has served in if it lies on the table."""
    if not held.place:
        return held.card.spoken
    served = places(frame.table.spreads[frame.view.seat])[held].served
    melds = ", ".join(sorted(meld_name(kind).lower() for kind in served))
    return tr("{card} on the table, already used in: {melds}", card=held.card.spoken, melds=melds)
