"""Cuts what has happened into moments to show, one after another."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pinochle_desktop.controller.frame import Cue
from pinochle_engine.game import Hand
from pinochle_engine.rules import Seat
from pinochle_engine.rules import events as ev
from pinochle_engine.view import View


class Beat(NamedTuple):
    cue: Cue
    seen: int
    """How many of the hand's events have happened."""


def beats_since(hand: Hand, seen: int) -> Iterator[Beat]:
    """The moments for the hand's events after the first `seen`."""
    last_seat = hand.rules.seats - 1
    for count, event in enumerate(hand.events[seen:], seen + 1):
        match event:
            case ev.TurnBegan() | ev.HandEnded():
                pass
            case ev.Dealt(seat) | ev.PickedUp(seat) if seat != last_seat:
                pass
            case ev.Dealt():
                yield Beat(Cue.DEAL, count)
            case ev.WidowTaken():
                yield from (Beat(Cue.WIDOW, count), Beat(Cue.EVENT, count))
            case ev.BuriedCounted():
                yield Beat(Cue.WIDOW, count)
            case ev.MeldShown():
                yield Beat(Cue.MELD, count)
            case ev.TrickWon():
                yield from (Beat(Cue.TRICK, count), Beat(Cue.COLLECT, count))
            case _:
                yield Beat(Cue.EVENT, count)


def view_at(hand: Hand, seen: int, seat: Seat, *, hidden: bool) -> View:
    """The view from `seat` after `seen` events; if `hidden`, only what an onlooker there would know."""
    start = View(seat, hand.table.at_deal())
    if hidden:
        return replace(start.after(event.seen_by(None) for event in hand.events[:seen]), cards=())
    return start.after(hand.events[:seen])
