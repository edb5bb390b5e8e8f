"""Turns the kernel's journal of a play-out back into turns, tricks and melds."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.play_outs import Melded, PlayOut, Turn
from pinochle_engine.rules import (
    CARDS,
    Action,
    Card,
    Dix,
    Held,
    LayMeld,
    Meld,
    MeldKind,
    Play,
    Seat,
    Suit,
)
from pinochle_engine.rules.laying import dix_meld
from pinochle_engine.rules.melds import marriage, patterns
from pinochle_engine.rules.tricks import Played, Trick, winning
from pinochle_engine.view import View

_AROUNDS = MeldKind.ACES, MeldKind.KINGS, MeldKind.QUEENS, MeldKind.JACKS


@cache
def _play(seat: Seat, code: int, place: int) -> tuple[Turn, Played]:
    return Turn(seat, Play(CARDS[code], place)), Played(seat, CARDS[code])


def _taken(plays: tuple[Played, ...], trump: Suit, values: tuple[int, ...]) -> Trick:
    return Trick(plays, winning(plays, trump).seat, sum([values[card.rank] for _, card in plays]))


@lru_cache(maxsize=4096)  # the same tricks come up again and again in the play-outs of one decision
def _whole_trick(
    leader: Seat, codes: tuple[int, ...], trump: Suit, values: tuple[int, ...]
) -> tuple[tuple[Turn, ...], Trick]:
    plays = [_play((leader + place) % len(codes), code, 0) for place, code in enumerate(codes)]
    turns, played = zip(*plays, strict=True)
    return turns, _taken(played, trump, values)


@cache
def _laying(index: int, points: int, table_cards: int, trump: Suit) -> tuple[LayMeld, Meld]:
    """One of the kernel's melds. `table_cards` is a mask for place 1, and above it one for place 2."""
    copies = 2 if index == core.TWO_PINOCHLES else 1
    if core.FIRST_MARRIAGE <= index < core.FIRST_AROUND:
        suit = Suit(index - core.FIRST_MARRIAGE)
        kind, cards = MeldKind.ROYAL_MARRIAGE if suit == trump else MeldKind.MARRIAGE, marriage(suit)
    else:
        kinds = {core.THE_RUN: MeldKind.RUN, **dict(enumerate(_AROUNDS, core.FIRST_AROUND))}
        kind = kinds.get(index, MeldKind.PINOCHLE)
        cards = dict(patterns(trump))[kind]

    def sources(card: Card) -> list[Held]:
        places = [place for place in (1, 2) if table_cards >> card.code + core.CARD_KINDS * (place - 1) & 1]
        return [Held(card, place) for place in (*places, 0, 0)[:copies]]

    action = LayMeld(tuple(held for card in cards for held in sources(card)))
    return action, Meld(kind, copies, tuple(held.card for held in action.cards), points)


class Transcript:
    """One play-out as it is written down, from the seat's choice on."""

    def __init__(self, view: View, choice: Action) -> None:
        table = self._table = view.table
        self._rules, self._trump, self._seat = view.rules, table.trump, view.seat
        self._trick = list(table.trick)
        self._tricks_left = (
            view.rules.hand_size + view.rules.stock_size // view.rules.seats - len(table.tricks)
        )
        self._scores = list(table.scores)
        self.turns: list[Turn] = []
        self.tricks: list[Trick] = []
        self.melded: list[Melded] = []
        if isinstance(choice, Play):
            self._add_card(choice.card.code, choice.place)
        elif isinstance(choice, LayMeld):
            self._add_meld(choice, view.meld_offers[choice])
        elif isinstance(choice, Dix):
            self._add_dix()
        else:
            self.turns.append(Turn(view.seat, choice))

    def begin_play(self, leader: Seat, trump: Suit) -> None:
        self._seat, self._trump = leader, trump

    def add_cards(self, codes: Sequence[int], *, to_the_end: bool = False) -> None:
        """With a stock they stop where the game is won, unless they are to go on `to_the_end`."""
        assert self._trump is not None
        rules, at = self._rules, 0
        stops, seats = rules.has_stock and not to_the_end, rules.seats
        while at < len(codes) and not (stops and max(self._scores) >= rules.target):
            if self._trick or at + seats > len(codes):
                self._add_card(codes[at], 0)
                at += 1
            else:
                turns, trick = _whole_trick(
                    self._seat, tuple(codes[at : at + seats]), self._trump, rules.card_values
                )
                self.turns += turns
                self._add_trick(trick)
                at += seats

    def add_stock(self, journal: Iterable[tuple[int, int, int]]) -> None:
        assert self._trump is not None
        for kind, first, second in journal:
            if kind == core.A_CARD:
                self._add_card(first, second)
            elif kind == core.THE_DIX:
                self._add_dix()
            else:
                self._add_meld(*_laying(kind, first, second, self._trump))

    def _add_card(self, code: int, place: int) -> None:
        turn, played = _play(self._seat, code, place)
        self.turns.append(turn)
        self._trick.append(played)
        if len(self._trick) < self._rules.seats:
            self._seat = self._rules.left_of(self._seat)
            return
        assert self._trump is not None
        self._add_trick(_taken(tuple(self._trick), self._trump, self._rules.card_values))
        self._trick = []

    def _add_trick(self, trick: Trick) -> None:
        self._tricks_left -= 1
        if not self._tricks_left:
            trick = Trick(trick.plays, trick.winner, trick.points, self._rules.last_trick)
        self.tricks.append(trick)
        self._seat = trick.winner
        self._scores[self._rules.side_of(trick.winner)] += trick.points + trick.bonus

    def _add_dix(self) -> None:
        assert self._trump is not None
        self._add_meld(Dix(), dix_meld(self._trump, self._rules))

    def _add_meld(self, action: Action, meld: Meld) -> None:
        self.turns.append(Turn(self._seat, action))
        self.melded.append(Melded(len(self.tricks) - 1, self._seat, meld))
        self._scores[self._seat] += meld.points

    def without_auction(self) -> PlayOut:
        """The play-out of a game in which each seat is a side, and scores what it takes."""
        table, counters = self._table, list(self._table.counters)
        for trick in self.tricks:
            counters[trick.winner] += trick.points + trick.bonus
        points = (now - before for now, before in zip(self._scores, table.scores_before, strict=True))
        best = max(self._scores)
        winner = self._scores.index(best) if best >= self._rules.target else None
        turns, tricks, melded = tuple(self.turns), tuple(self.tricks), tuple(self.melded)
        return PlayOut(turns, tricks, tuple(points), tuple(counters), winner, melded=melded)
