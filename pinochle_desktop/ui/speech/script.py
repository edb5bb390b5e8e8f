"""What is said of a frame. Every word comes from the frame, which holds only what its viewer may see."""

from collections.abc import Sequence
from dataclasses import replace

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.order import arranged, gone_from
from pinochle_desktop.ui.panels import narration
from pinochle_desktop.ui.panels.after_meld import what_is_needed
from pinochle_desktop.ui.panels.look_back import LookBack
from pinochle_desktop.ui.table.contract_lines import contract
from pinochle_engine.language import plural, tr
from pinochle_engine.rules import Bid, Outcome, Pass, Phase, Seat
from pinochle_engine.rules import events as ev
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.rules.tricks import winning
from pinochle_engine.words.aloud import (
    cards_aloud,
    event_aloud,
    meld_aloud,
    score_aloud,
    sentences,
    trick_aloud,
)
from pinochle_engine.words.events import describe, spoken
from pinochle_engine.words.names import side_name
from pinochle_engine.words.results import arithmetic


def for_the_room(frame: Frame) -> Frame:
    """The same moment, with only what everybody may hear."""
    events = tuple(event.seen_by(None) for event in frame.view.events)
    return replace(frame, view=replace(frame.view, cards=(), events=events), hidden=True)


def _laid(frame: Frame, seat: Seat) -> str:
    cards = cards_aloud(tuple(sorted(laid.card for laid in frame.table.spreads[seat])))
    return cards and tr("On the table before {name}. {cards}", name=frame.names[seat], cards=cards)


def hand(frame: Frame, order: str) -> str:
    """In the order in which the arrow keys find the cards."""
    view = frame.view
    gone = gone_from(view.table, view.seat) + view.gave + view.buried
    held = cards_aloud(arranged(view.cards, order, view.table.trump, gone))
    told = tr("Your hand. {cards}", cards=held) if held else tr("You have no cards in hand.")
    return sentences([told, _laid(frame, view.seat)])


def _last_trick(frame: Frame) -> str:
    last = frame.table.tricks[-1]
    return sentences(
        [
            trick_aloud(last.plays, frame.table, frame.names),
            describe(ev.TrickWon(last), frame.table, frame.names),
        ]
    )


def _auction(frame: Frame) -> str:
    """The dealer is stuck only by the last of the calls, so each is told as at the deal."""
    calls = (event for event in frame.view.events if isinstance(event, ev.Called))
    return sentences(describe(call, frame.table.at_deal(), frame.names) for call in calls)


def trick(frame: Frame) -> str:
    """The trick on the table, or else the last one. Before the play, the calls take its place."""
    table = frame.table
    if not table.trick:
        if table.tricks:
            return tr("The last trick. {plays}", plays=_last_trick(frame))
        if table.phase is Phase.BIDDING:
            return _auction(frame) or tr("Nobody has called yet.")
        return tr("No card has been played yet.")
    assert table.trump is not None
    best = frame.names[winning(table.trick, table.trump).seat]
    so_far = tr("So far it goes to {name}.", name=best) if len(table.trick) > 1 else ""
    return sentences([trick_aloud(table.trick, table, frame.names), so_far])


def score(frame: Frame) -> str:
    rules = frame.rules
    goal = tr("Game is {target}.", target=rules.show(rules.target)) if rules.plays_to_target else ""
    return sentences([score_aloud(frame.table, frame.names), goal])


def needed(frame: Frame) -> str:
    """Trump, the bid and the counters, as the board gives them; and what lies by the stock."""
    table = frame.table
    lines = [wordings[0] for wordings in contract(frame)]
    if table.stock and table.turned:
        text = plural(
            "{count} card is left to draw: the {card}.",
            "{count} cards are left to draw, and the last is the {card}.",
        )
        lines.append(tr(text, count=table.stock, card=table.turned.spoken))
    return sentences([*lines, *(_laid(frame, s) for s in range(frame.rules.seats) if s != frame.view.seat)])


def look_back(frame: Frame, subject: LookBack) -> str:
    if subject is LookBack.MELD:
        return sentences([meld_aloud(frame.table, frame.names, full=True), what_is_needed(frame)])
    if subject is LookBack.WIDOW:
        widow = (e for e in frame.view.events if isinstance(e, ev.WidowTaken | ev.CardsBuried))
        return sentences(describe(event, frame.table, frame.names) for event in widow)
    return _last_trick(frame) if subject is LookBack.LAST_TRICK else _auction(frame)


def opening(frame: Frame, order: str, *, full: bool) -> str:
    """A new deal, or how things stand after an undo, a load or the curtain."""
    table, own = frame.table, hand(frame, order) if full and not frame.hidden else ""
    if frame.cue is Cue.DEAL:
        return sentences(
            [tr("{name} dealt hand {number}.", name=frame.names[table.dealer], number=frame.number), own]
        )
    if frame.cue in (Cue.BREAKDOWN, Cue.OVER):
        return ""
    meld_on_felt = frame.cue is Cue.MELD or table.phase is Phase.SURRENDER
    meld = meld_aloud(table, frame.names, full=full) if meld_on_felt else ""
    return sentences([needed(frame), meld, own, trick(frame) if table.trick else ""])


def _turning_point(frame: Frame) -> str:
    """Said once, after the trick that settles the bid with cards still to play."""
    now = frame.table
    before = replace(now, tricks=now.tricks[:-1])
    if now.needed is None or now.bidders is None or not any(now.sizes):
        return ""
    if now.out_of_reach and not before.out_of_reach:
        return tr("The moon is missed.") if now.moon else tr("The bid is out of reach.")
    made = not now.moon and before.counters[now.bidders] < now.needed <= now.counters[now.bidders]
    return tr("That makes the bid.") if made else ""


def news(frame: Frame, events: Sequence[ev.Event], *, full: bool) -> str:
    """`events` are the frame's latest. Cards and tricks go unsaid while the hand is played out at speed."""
    lines = [narration.news(frame), spoken(frame.laid_down)] if frame.cue is Cue.CLAIM else []
    for event in events:
        if not (
            (frame.rushing or frame.laid_down) and isinstance(event, ev.CardPlayed | ev.TrickWon | ev.Drew)
        ):
            lines.append(event_aloud(event, frame.table, frame.names, full=full))
        if isinstance(event, ev.TrickWon):
            lines.append(_turning_point(frame))
    return sentences(lines)


def _reckoning(frame: Frame, *, full: bool) -> str:
    table = frame.table
    if table.result is None or table.result.outcome is Outcome.REDEALT:
        return ""
    sides = range(frame.rules.sides) if full else ()
    sums = (f"{side_name(frame.rules, frame.names, side)}: {arithmetic(table, side)}" for side in sides)
    return sentences([*sums, score_aloud(table, frame.names)])


def _call(frame: Frame, prompt: str) -> str:
    """The hint line is kept for its warnings. It leaves to the Bid button the amount that would be bid."""
    view, table, rules = frame.view, frame.table, frame.rules
    last_word = table.bid is None and view.seat == table.dealer
    if not (last_word or (rules.marriage_needed and not married_suits(view.cards))):
        prompt = tr("Your only call.") if rules.one_round else tr("Your call.")
    bids = [action.amount for action in view.legal if isinstance(action, Bid)]
    if not bids:
        return sentences([prompt, tr("You can only pass.")])
    choice = tr("{bid}, or pass?", bid=rules.show(bids[0])) if Pass() in view.legal else ""
    return sentences([prompt, choice])


def request(frame: Frame, prompt: str, *, full: bool) -> str:
    """What the table waits for, given its hint line."""
    table = frame.table
    if frame.cue in (Cue.BREAKDOWN, Cue.OVER):
        return sentences([prompt, _reckoning(frame, full=full)])
    if frame.cue is Cue.MELD:
        return what_is_needed(frame)
    if frame.cue is not Cue.DECIDE:  # the hint line only repeats the news
        return ""
    if table.phase is Phase.BIDDING:
        return _call(frame, prompt)
    free_choice = table.stock or prompt == tr("Your lead: play any card.")
    if table.phase is Phase.PLAY and (free_choice or not full):
        return tr("Your play.") if table.trick else tr("Your lead.")
    return prompt
