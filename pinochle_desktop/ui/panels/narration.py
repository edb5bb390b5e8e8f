"""What the hint line says while nothing is asked of the person, and what it calls a card."""

from dataclasses import replace

from pinochle_desktop.controller import Cue, Frame
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Action, Bid, Held, NameTrump, Phase, Play
from pinochle_engine.rules import actions as act
from pinochle_engine.rules import events as ev
from pinochle_engine.rules.laying import places
from pinochle_engine.rules.meld_kinds import meld_name
from pinochle_engine.words.events import describe, spoken
from pinochle_engine.words.names import short_names

_DECISIONS: dict[type[Action], str] = {
    act.Pass: later("the pass"),
    act.Redeal: later("the new deal"),
    act.Give: later("the cards passed"),
    act.Bury: later("the cards buried"),
    act.PlayOn: later("playing on"),
    act.Surrender: later("the surrender"),
    act.Moon: later("shooting the moon"),
    act.LayMeld: later("the meld"),
    act.Dix: later("the dix"),
    act.Draw: later("the draw"),
}


def with_short_names(frame: Frame) -> Frame:
    """The same moment, for sentences that have little room."""
    named = zip(frame.players, short_names(frame.names), strict=True)
    players = tuple(replace(player, name=name) for player, name in named)
    return frame if players == frame.players else replace(frame, players=players)


def news(frame: Frame) -> str:
    """The latest thing worth saying."""
    table = frame.table
    if frame.cue is Cue.CLAIM and table.to_act is not None:
        text = later("{name} takes the last {count} tricks.")
        return tr(text, name=frame.names[table.to_act], count=len(frame.laid_down))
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


def taken_back(frame: Frame) -> str:
    """What an undo has just taken back, if one has."""
    if frame.taken_back is None:
        return ""
    match frame.taken_back:
        case Play(card):
            what = tr("the {card}", card=card.spoken)
        case Bid(amount):
            what = tr("the bid of {amount}", amount=frame.rules.show(amount))
        case NameTrump(suit):
            what = tr("{suit} as trump", suit=suit.spoken)
        case action:
            what = tr(next(words for kind, words in _DECISIONS.items() if isinstance(action, kind)))
    return tr("Taken back: {what}.", what=what)
