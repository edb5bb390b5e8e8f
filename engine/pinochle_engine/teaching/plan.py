"""A plan for playing a contract: a few rules of thumb, which a learner can apply from their own seat.

A lesson shows these rules, and its hint is the first of them that applies, so the two cannot disagree.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Card, Cards, Play, Rank, Rules, Seat, Suit
from pinochle_engine.rules.tricks import beats, winning
from pinochle_engine.tactics.knowledge import might_hold
from pinochle_engine.teaching.exercise import names_for
from pinochle_engine.view import View

_DRAW = later(
    "Draw trump while an opponent may have one, if you hold as many as are out. Use a sure winner, or else "
    "a low one."
)
_WAIT = later(
    "If only you have trumps, lead side cards that score nothing. Keep your aces to catch counters."
)
_CASH = later("Cash your side winners.")
_REACH = later("Lead small to an ace that your partner has shown.")
_LOSE = later("Give up your losers, the cheapest first, and save your last trump.")
_SURE = later("Take the trick if you can be sure of it.")
_FEED = later("Put a king or a ten on a trick that is your partner’s.")
_SPARE = later("Otherwise play low.")


@dataclass(frozen=True)
class Advice:
    cards: Cards
    """Any of them keeps to the plan. The hint gives the first."""
    reason: str


def plan_for(rules: Rules) -> tuple[list[str], list[str]]:
    """The rules for leading, and those for following, each in the order in which they are tried."""
    leading, following = [_DRAW, _CASH, _REACH, _LOSE], [_SURE, _FEED, _SPARE]
    if not rules.has_partners:
        leading.remove(_REACH)
        following.remove(_FEED)
    if _alone_against_two(rules):
        leading.insert(leading.index(_CASH), _WAIT)
    return list(map(tr, leading)), list(map(tr, following))


def _alone_against_two(rules: Rules) -> bool:
    """Then an ace that is led gathers only small cards, while a small lead makes the two beat each other."""
    return rules.has_auction and not rules.has_partners


def advice_for(view: View) -> Advice:
    """The seat must be to play a card, with no stock left."""
    turn = _Turn(view)
    if len(turn.cards) == 1:
        return Advice(turn.cards, tr("You have no other choice."))
    rules = turn.following() if view.table.trick else turn.leading()
    return next(advice for advice in rules if advice.cards)


class _Turn:
    """What the seat knows. Each rule yields the cards that it allows, which may be none."""

    def __init__(self, view: View) -> None:
        table, rules = view.table, view.rules
        assert table.trump is not None
        self.view, self.trump, self.value = view, table.trump, rules.value
        playable = (action.card for action in view.legal if isinstance(action, Play))
        self.cards = tuple(sorted(playable, key=self._worth_keeping))
        played = {play.seat for play in table.trick}
        self.to_come: dict[Seat, Cards] = {
            seat: might_hold(view, seat)
            for seat in range(rules.seats)
            if rules.side_of(seat) != view.side and seat not in played
        }
        """What each opponent who has still to play to this trick might hold."""

    @property
    def _they_may_trump(self) -> bool:
        return any(_of(self.trump, cards) for cards in self.to_come.values())

    def _worth_keeping(self, card: Card) -> tuple[bool, int, int]:
        """Trumps come last. Of equal cards, the one from the longer suit comes first."""
        return card.suit == self.trump, -card.rank, -len(_of(card.suit, self.view.cards))

    def _holds(self, card: Card, led: Suit) -> bool:
        """Whether no opponent can beat the card, unless by a void that has not yet shown itself."""
        return not any(
            beats(other, card, self.trump)
            for cards in self.to_come.values()
            for other in _of(led, cards) or _of(self.trump, cards)
        )

    def _cheapest(self, cards: Iterable[Card]) -> Cards:
        """The lowest of them, and if that scores nothing, the others of its suit that score nothing."""
        cards = tuple(cards)
        blanks = tuple(card for card in cards if card.suit == cards[0].suit and not self.value(card))
        return blanks or cards[:1]

    def leading(self) -> Iterator[Advice]:
        yield from self._drawing_trump()
        side = [card for card in self.cards if card.suit != self.trump]
        yield from self._waiting(side)
        winners = sorted((card for card in side if self._holds(card, card.suit)), key=lambda card: card.rank)
        yield Advice(
            tuple(winners),
            tr("No opponent has a higher card of that suit, so cash it while you have the lead."),
        )
        yield from self._reaching_partner()
        yield Advice(
            self._cheapest(side),
            tr("You have no side winner to cash. Give up your cheapest loser, and keep your trumps."),
        )
        yield Advice(
            tuple(card for card in self.cards if self._holds(card, self.trump)),
            tr("You have only trumps left, and no opponent can beat that one."),
        )
        yield Advice(
            self._cheapest(self.cards), tr("You have only trumps left, and none is sure to win. Lead low.")
        )

    def _drawing_trump(self) -> Iterator[Advice]:
        trumps, out = _of(self.trump, self.cards), len(_of(self.trump, self.view.unseen))
        own = len(_of(self.trump, self.view.cards))
        if own < out or not self._they_may_trump:
            return
        yield Advice(
            tuple(card for card in reversed(trumps) if self._holds(card, self.trump)),
            tr("Draw trump with a card that no opponent can beat, before they trump one of your winners."),
        )
        if own > 1:
            yield Advice(
                self._cheapest(trumps),
                tr("A higher trump than yours is out. Drive it out with a low one, and keep your high ones."),
            )

    def _waiting(self, side: list[Card]) -> Iterator[Advice]:
        """The suit with most kings and tens comes first, since they may become good."""
        if not _alone_against_two(self.view.rules) or self._they_may_trump or len(side) == len(self.cards):
            return
        hopes = [card.suit for card in self.view.cards if card.rank in (Rank.TEN, Rank.KING)]
        blanks = (card for card in side if not self.value(card))
        yield Advice(
            self._cheapest(sorted(blanks, key=lambda card: -hopes.count(card.suit))),
            tr("Nobody can trump your winners now, so they can wait. Lose a cheap card first."),
        )

    def _reaching_partner(self) -> Iterator[Advice]:
        view = self.view
        if not view.rules.has_partners:
            return
        partner = view.rules.partner_of(view.seat)
        aces = [card for card in view.table.exposed[partner] if card.rank is Rank.ACE]
        for ace in sorted(aces, key=lambda ace: ace.suit != self.trump):
            small = (card for card in _of(ace.suit, self.cards) if not self.value(card))
            yield Advice(
                tuple(small) if self._holds(ace, ace.suit) else (),
                tr(
                    "{partner} has shown the {ace}. Lead small to it, and give your partner the lead.",
                    partner=names_for(view)[partner],
                    ace=ace.spoken,
                ),
            )

    def following(self) -> Iterator[Advice]:
        trick, rules = self.view.table.trick, self.view.rules
        led, best = trick[0].card.suit, winning(trick, self.trump)
        takers = [card for card in self.cards if beats(card, best.card, self.trump)]
        sure = [card for card in takers if self._holds(card, led)]
        yield Advice(
            self._cheapest(sure),
            tr("The smallest trump that will do takes it as well as a high one.")
            if led != self.cards[0].suit
            else tr("That is your lowest card that the opponents cannot beat. Take the sure trick."),
        )
        if not takers and rules.side_of(best.seat) == self.view.side and self._holds(best.card, led):
            gifts = (card for card in self.cards if card.rank in (Rank.KING, Rank.TEN))
            yield Advice(
                tuple(gifts),
                tr("The trick is your partner’s. Put a counter on it, which might be captured later."),
            )
        yield Advice(
            self._cheapest(self.cards),
            tr("You cannot be sure of this trick, so risk as little as you can.")
            if takers
            else tr("You cannot take this trick. Play low, and keep your better cards."),
        )


def _of(suit: Suit, cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card.suit == suit)
