"""Follows remembered plays before the cards are dealt, to learn what each hand must have held and lacked.

The referee's own procedures run on a hand whose seats are lent each card just as they need it. Where a card
is forgotten, or it is not said whether it came from the hand or the table, each possibility is tried in turn.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pinochle_engine.game import stages
from pinochle_engine.game.dealing import Deal, Dice
from pinochle_engine.game.hand import Hand
from pinochle_engine.game.unplaced import Unplaced
from pinochle_engine.language import later, tr
from pinochle_engine.rules import CARDS, Action, Card, Cards, Dix, Draw, LayMeld, Phase, Play, Rank, Seat
from pinochle_engine.rules import events as ev
from pinochle_engine.rules.actions import cards_in
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.checks import changed
from pinochle_engine.rules.laying import dix_meld, places
from pinochle_engine.rules.tricks import Played, winning
from pinochle_engine.tactics.knowledge import plays_of, ruled_out
from pinochle_engine.view import Table
from pinochle_engine.view.decisions import Melding
from pinochle_engine.view.recollection import Move, Recollection, RecollectionError

STOCK = 2
"""In two-handed, the pile after the two hands."""
_ODDS_OF_ANOTHER_ORDER = 6


class Way(NamedTuple):
    """One way in which the play may have gone so far."""

    hand: Hand
    """Only its table, its actions and the public part of its events mean anything."""
    unplaced: Unplaced
    moves: tuple[Move | None, ...] = ()
    """For each action, the remembered move that it stands for."""


class Retracing:
    """A search that gives up after so many `steps`, and remembers the furthest point at which it failed."""

    def __init__(self, memory: Recollection, dice: Dice) -> None:
        self._memory, self._dice = memory, dice
        self.steps = self._searches = 0
        self._furthest = -1
        self.fault: RecollectionError | None = None

    def ways(self, start: Way) -> Iterator[Way]:
        """Every way to follow the plays. Each search after the first tries them in another order."""
        self._searches += 1
        return self._ways(start._replace(unplaced=self._foreseen(start)), 0)

    def _foreseen(self, start: Way) -> Unplaced:
        """So that no guess wastes them, the cards of later tricks go to their seats, if those are known."""
        rules, table, plays = self._memory.rules, start.hand.table, self._memory.plays
        if rules.has_stock or table.trump is None or all(move.action for move in plays):
            return start.unplaced
        held: list[list[Card]] = [[] for _ in range(rules.seats)]
        leader = table.bidder
        for first in range(0, len(plays), rules.seats):
            trick = list(enumerate(plays[first : first + rules.seats]))
            named = (rules.left_of(move.seat, -place) for place, move in trick if move.seat is not None)
            if (leader := next(named, leader)) is not None:
                seen = [
                    Played(rules.left_of(leader, place), move.action.card)
                    for place, move in trick
                    if isinstance(move.action, Play)
                ]
                for seat, card in seen:
                    held[seat].append(card)
                leader = winning(seen, table.trump).seat if len(seen) == rules.seats else None
        unplaced = start.unplaced
        for seat, cards in enumerate(held):  # any that does not fit is named when its trick comes
            unplaced = unplaced.holding(seat, tuple(cards)) or unplaced
        return unplaced if unplaced.is_possible() else start.unplaced

    def _ways(self, way: Way, done: int) -> Iterator[Way]:
        if done == len(self._memory.plays):
            yield way
            return
        try:
            choices = list(self._choices(way, done))
            is_shuffled = self._searches > 1 and not self._dice.below(_ODDS_OF_ANOTHER_ORDER)
            for action, move in self._dice.shuffled(choices) if is_shuffled else choices:
                if self.steps <= 0:
                    return
                self.steps -= 1
                try:
                    after = self._after(way, action, move)
                except _Impossible as why:
                    self._note(way, done, why if move and move.action else None)
                else:
                    yield from self._ways(after, done + bool(move))
        except _Impossible as why:
            self._note(way, done, why)

    def _note(self, way: Way, done: int, why: Exception | None) -> None:
        if done > self._furthest:
            table, is_lead = way.hand.table, self._memory.plays[done].is_a_card
            number = max(len(table.tricks) + (is_lead or bool(table.trick)), 1)
            text = tr(
                "Trick {number}: {why}", number=number, why=why or tr("No card is left that fits here.")
            )
            self._furthest, self.fault = done, RecollectionError("plays", text)

    def _choices(self, way: Way, done: int) -> Iterator[tuple[Action, Move | None]]:
        table, move, names = way.hand.table, self._memory.plays[done], self._memory.names
        if (seat := table.to_act) is None:
            raise _Impossible(tr("The hand was over by then."))
        if table.phase is Phase.MELD:
            if move.action is None or move.is_a_card:
                yield Draw(), None
            else:
                yield from ((action, move) for action in _ways_to_lay(table, seat, move.action))
            if table.turned and table.turned.rank is not Rank.NINE and move.action != Dix():  # one forgotten
                yield Dix(), None
        elif not move.is_a_card:
            raise _Impossible(tr("Melding and drawing come only after a trick, while the stock lasts."))
        elif move.seat not in (None, seat):
            text = later("It was the turn of {due}, not of {name}.")
            raise _Impossible(tr(text, due=names[seat], name=names[move.seat or 0]))
        else:
            for card in [move.action.card] if isinstance(move.action, Play) else self._guesses(way, done):
                on_table = (held for held in places(table.spreads[seat]) if held.card == card)
                yield from ((play, move) for play in (*(Play(*held) for held in on_table), Play(card)))

    def _guesses(self, way: Way, done: int) -> list[Card]:
        """For a forgotten card, any that is not needed later; first those that show no void."""
        table = way.hand.table
        to_come = [move.action for move in self._memory.plays[done:]]
        needed = Counter(action.card for action in to_come if isinstance(action, Play))
        for action in filter(None, to_come):
            needed |= Counter(_from_hand(table, action))
        spare = without(table.rules.pack, [*(play.card for play in plays_of(table)), *needed.elements()])
        led = table.trick[0].card.suit if table.trick and not table.stock else None
        cards = list(dict.fromkeys(self._dice.shuffled(spare)))
        return (
            cards
            if led is None
            else sorted(cards, key=lambda card: (card.suit != led, card.suit != table.trump))
        )

    def _after(self, way: Way, action: Action, move: Move | None) -> Way:
        hand, table = way.hand, way.hand.table
        seat = table.to_act or 0
        name, needed = self._memory.names[seat], _from_hand(table, action)
        if (unplaced := way.unplaced.holding(seat, needed)) is None:
            raise _Impossible(_why_not_held(table, way.unplaced, seat, needed, name))
        lent = (*needed, *CARDS[:1] * (table.sizes[seat] > len(needed)))
        hand = stages.resolve(changed(hand, held=(lent,) * table.rules.seats), seat, action)
        unplaced = unplaced.exchanging(seat, needed, ())
        for event in hand.events[len(way.hand.events) :]:
            unplaced = self._receiving(unplaced, event, move.drawn if move else None)
        if isinstance(action, Play) and not table.stock:
            unplaced = unplaced.barring(seat, ruled_out(hand.table, seat))
            if owed := sorted(unplaced.barred[seat].intersection(unplaced.known[seat])):
                text = later("{name} could not play the {card} while holding the {owed}.")
                raise _Impossible(tr(text, name=name, card=action.card.spoken, owed=owed[0].spoken))
        if not unplaced.is_possible():
            text = later("If {name} put down the {cards} here, the other cards cannot be dealt to fit.")
            raise _Impossible(tr(text, name=name, cards=", ".join(card.spoken for card in needed)))
        return Way(hand, unplaced, (*way.moves, move))

    def _receiving(self, unplaced: Unplaced, event: ev.Event, drawn: Card | None) -> Unplaced:
        seat, seen = _gained_in_the_open(event)
        if not isinstance(event, ev.Drew) or (event.face_up and (seat or drawn in (None, event.card))):
            return unplaced.exchanging(seat, (), seen)
        if seat or not drawn:
            return unplaced.drawing(seat, STOCK)
        if event.face_up or (found := unplaced.holding(STOCK, (drawn,))) is None:
            raise _Impossible(tr("There was no {card} to draw.", card=drawn.spoken))
        return found.exchanging(STOCK, (drawn,), ()).exchanging(seat, (), (drawn,))


class _Impossible(Exception):
    """Its text says why."""


def _ways_to_lay(table: Table, seat: Seat, action: Action) -> list[Action]:
    """A meld with the most cards from the table comes first, since it asks least of the hand."""
    cards = _from_hand(table, action)
    melding = Melding(table, seat, cards)
    ways = [offer for offer, meld in melding.offers().items() if meld.cards == cards]
    if isinstance(action, LayMeld) and ways:
        return sorted(ways, key=lambda offer: len(_from_hand(table, offer)))
    if why := melding.refusal(action):
        raise _Impossible(why)
    return [action]


def _from_hand(table: Table, action: Action) -> Cards:
    if isinstance(action, Dix) and table.trump is not None:
        return dix_meld(table.trump, table.rules).cards
    return tuple(held.card for held in cards_in(action) if not held.place)


def _gained_in_the_open(event: ev.Event) -> tuple[Seat, Cards]:
    match event:
        case ev.Drew(seat, card, face_up):
            return seat, (card,) if card and face_up else ()
        case ev.DixDeclared(seat, _, Card() as taken):
            return seat, (taken,)
        case ev.PickedUp(seat, cards):
            return seat, cards
    return 0, ()


def _why_not_held(table: Table, unplaced: Unplaced, seat: Seat, needed: Cards, name: str) -> str:
    unknown = without(needed, unplaced.known[seat])
    card = (without(unknown, unplaced.loose) or unknown)[0]
    for count in range(1, len(table.tricks) + 1):
        if card in ruled_out(changed(table, tricks=table.tricks[:count], trick=()), seat):
            text = later("{name} cannot have had the {card}, or would have had to play it in trick {number}.")
            return tr(text, name=name, card=card.spoken, number=count)
    if len(unknown) > unplaced.room[seat]:
        return tr("The {card} is not among the cards that {name} had left.", name=name, card=card.spoken)
    return tr(
        "{name} cannot have had the {card}: every one is played, or elsewhere.", name=name, card=card.spoken
    )


def deal_with_stock(memory: Recollection, way: Way, piles: tuple[Cards, ...], dice: Dice) -> Deal:
    """The deal that leaves these piles at the end of the way. Each card is in its hand when it is needed."""
    dealt = [list(cards) for cards in memory.cards]
    stock: list[list[Card]] = []  # one list for each card drawn, empty while it is unknown
    known = [list(cards) for cards in memory.cards]
    blanks = [[cards] * (memory.rules.hand_size - len(cards)) for cards in dealt]

    def account_for(seat: Seat, cards: Cards) -> None:
        for card in cards:
            if card in known[seat]:
                known[seat].remove(card)
            else:
                blanks[seat].pop(dice.below(len(blanks[seat]))).append(card)

    draws = zip(way.hand.actions, way.moves, strict=True)
    drawn = iter([move and move.drawn for action, move in draws if isinstance(action, Draw)])
    for event in way.hand.events:
        match event:
            case ev.CardPlayed(seat, held) if not held.place:
                account_for(seat, (held.card,))
            case ev.MeldLaid(seat, cards):
                account_for(seat, tuple(held.card for held in cards if not held.place))
            case ev.DixDeclared(seat, meld):
                account_for(seat, meld.cards)
            case ev.Drew(seat, _, False):
                card = None if seat else next(drawn)
                stock.append([card] if card else [])
                known[seat] += stock[-1]
                blanks[seat] += [] if card else [stock[-1]]
        seat, seen = _gained_in_the_open(event)
        known[seat] += seen
    for seat in range(memory.rules.seats):
        account_for(seat, piles[seat])
    in_order = way.hand.deal.stock[0], *(card for (card,) in stock), *dice.shuffled(piles[STOCK])
    return Deal(memory.dealer, tuple(tuple(sorted(cards)) for cards in dealt), in_order)
