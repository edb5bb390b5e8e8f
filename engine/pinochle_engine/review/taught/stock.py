"""The taught rules for playing a card while a stock lasts. The first that applies decides."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import prod

from pinochle_engine.language import later
from pinochle_engine.review.taught.advice import Advice, TaughtRule
from pinochle_engine.rules import Card, MeldKind, Play, Rank
from pinochle_engine.rules.laying import places
from pinochle_engine.rules.melds import patterns
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.view import View

_CHANCE_OF_A_COPY = 1 / 6  # that one copy of a card is drawn in time, and the meld laid
_WORTH_KEEPING = 13  # so 40 that lacks one card is, and the run that lacks two
_WORTH_A_TRUMP = 40  # a meld in hand


class _Hand:
    """The seat's cards, in the hand and on the table, with what each may still meld."""

    def __init__(self, view: View) -> None:
        self.view, self.turn = view, Reading(view)
        self.draws_left = view.table.stock // view.rules.seats
        self.ready = 0
        """The best meld that could be laid after this trick."""
        self.hope = {play: 0.0 for play in view.legal if isinstance(play, Play)}
        """By card: its best meld, discounted for the cards that this lacks."""
        self.needed: set[Play] = set()
        """By a meld that is complete."""
        for kind, pattern in patterns(view.table.trump):
            for copies, points in enumerate(view.rules.meld_values[kind], 1):
                self._note(kind, pattern, copies, points)

    def _note(self, kind: MeldKind, pattern: tuple[Card, ...], copies: int, points: int) -> None:
        view, free = self.view, {card: self._free(card, kind, copies) for card in pattern}
        lacking = Counter({card: copies - len(plays) for card, plays in free.items() if len(plays) < copies})
        to_come = Counter(view.unseen)
        if view.table.turned and Card(self.turn.trump, Rank.NINE) in view.cards:
            to_come[view.table.turned] += 1
        if lacking - to_come or lacking.total() >= self.draws_left:
            return
        chance = prod((to_come[card] * _CHANCE_OF_A_COPY) ** count for card, count in lacking.items())
        if kind is MeldKind.DIX and view.table.turned not in pattern:
            points += _WORTH_KEEPING  # it is exchanged for a better trump
        if not lacking and not set(pattern) & set(view.cards):
            return
        wanted = [play for plays in free.values() if len(plays) <= copies for play in plays]
        for play in wanted:
            self.hope[play] = max(self.hope[play], points * chance)
        if not lacking:
            self.needed.update(wanted)
            self.ready = max(self.ready, 0 if kind is MeldKind.DIX else points)

    def _free(self, card: Card, kind: MeldKind, copies: int) -> list[Play]:
        """The copies that can serve. A royal marriage may grow into the run, and a pinochle be doubled."""
        laid = places(self.view.table.spreads[self.view.seat]).items()
        on_table = (
            Play(*held)
            for held, each in laid
            if each.card == card
            and (copies > 1 or (kind not in each.served if kind is MeldKind.RUN else each.is_free_for(kind)))
        )
        return [*on_table, *[Play(card)] * self.view.cards.count(card)]

    def is_trump(self, play: Play) -> bool:
        return play.card.suit == self.turn.trump

    def least_useful_first(self, plays: Iterable[Play]) -> list[Play]:
        def use(play: Play) -> tuple[float, bool, bool, bool, int, int]:
            hope, rank = self.hope[play], play.card.rank
            kept = hope if hope >= _WORTH_KEEPING else 0
            return kept, rank <= Rank.TEN, self.is_trump(play), 2 * hope >= _WORTH_KEEPING, -rank, -play.place

        return sorted(plays, key=use)

    def spare(self) -> list[Play]:
        return self.least_useful_first(play for play, hope in self.hope.items() if hope < _WORTH_KEEPING)


def _take_the_last_melds(hand: _Hand) -> list[Play]:
    if hand.draws_left == 1:
        cards = [play for play in hand.hope if play not in hand.needed]
    else:
        cards = [play for play in hand.spare() if play.card.rank is not Rank.ACE and hand.draws_left == 2]
    return sorted(filter(hand.is_trump, cards), key=lambda play: play.card.rank)[:1]


def _lead_from_length(hand: _Hand) -> list[Play]:
    small = (play for play in hand.spare() if not hand.is_trump(play) and play.card.rank > Rank.TEN)
    return sorted(small, key=lambda play: (hand.turn.left_in(play.card.suit), hand.hope[play]))


def _win_in_suit(hand: _Hand) -> list[Play]:
    plain = (play for play in hand.spare() if hand.turn.takes(play.card) and not hand.is_trump(play))
    return sorted(plain, key=lambda play: (play.card.rank is not Rank.TEN, -play.card.rank, -play.place))


def _trump_what_matters(hand: _Hand) -> list[Play]:
    """Such a trick is worth a card with a slight hope, and a big meld is worth any lesser one."""
    if hand.turn.best.card.rank > Rank.TEN and hand.ready < _WORTH_A_TRUMP and hand.draws_left > 2:
        return []
    price = hand.ready if hand.ready > _WORTH_A_TRUMP else _WORTH_A_TRUMP / 2
    takers = (play for play, hope in hand.hope.items() if hope < price and hand.turn.takes(play.card))
    return hand.least_useful_first(takers)[:1]


def _throw(hand: _Hand) -> list[Play]:
    return hand.least_useful_first(hand.hope)[:1]


_KEEP = TaughtRule(
    Idea.KEEP_MELD_CARDS,
    later("Keep what may meld"),
    later("Part with your least useful card. Keep trumps, and any meld of 40 or more that lacks one card."),
)
_Plan = dict[TaughtRule, Callable[[_Hand], list[Play]]]
_LEADING: _Plan = {
    TaughtRule(
        Idea.STOP_THEIR_MELD,
        later("Take the last chances to meld"),
        later("With two draws left, lead your highest spare trump, but keep the ace for the last."),
    ): _take_the_last_melds,
    TaughtRule(
        Idea.KEEP_MELD_CARDS,
        later("Lead a card that you can spare"),
        later("No ace, ten or trump, and best from the suit with fewest cards out."),
    ): _lead_from_length,
    _KEEP: _throw,
}
_FOLLOWING: _Plan = {
    TaughtRule(
        Idea.WIN_TO_MELD,
        later("Win with a spare card"),
        later("Beat a plain lead in its own suit, with the ten if you have it."),
    ): _win_in_suit,
    TaughtRule(
        Idea.WIN_TO_MELD,
        later("Trump a trick that matters"),
        later("Spend a spare trump on an ace or a ten, to meld 40 or more, or before the last two draws."),
    ): _trump_what_matters,
    _KEEP: _throw,
}


def rules_in_words(*, leading: bool) -> list[str]:
    """In the order in which they are tried."""
    return [rule.in_full() for rule in (_LEADING if leading else _FOLLOWING)]


def advice_for(view: View) -> Advice:
    hand, plan = _Hand(view), _FOLLOWING if view.table.trick else _LEADING
    return next(rule.picks(plays) for rule, pick in plan.items() if (plays := pick(hand)))
