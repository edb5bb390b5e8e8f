"""The rules of thumb for playing a card. Easy and the lessons' plan each try a list of them in order."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from pinochle_engine.rules import Card, Cards, Rank
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.knowledge import failed_to_follow, of_suit
from pinochle_engine.tactics.reading import Reading

_RECENT_TRICKS = 2  # all that a beginner remembers


@dataclass(frozen=True)
class RuleOfThumb:
    idea: Idea
    pick: Callable[[Reading], Iterable[Card]]

    def cards(self, turn: Reading) -> Cards:
        """The cards that the rule speaks of, the most fitting first; none where it does not apply."""
        return tuple(self.pick(turn))


def rule(idea: Idea) -> Callable[[Callable[[Reading], Iterable[Card]]], RuleOfThumb]:
    return partial(RuleOfThumb, idea)


def first_to_apply(rules: Iterable[RuleOfThumb], turn: Reading) -> tuple[RuleOfThumb, Cards]:
    return next((each, cards) for each in rules if (cards := each.cards(turn)))


def of_rank(cards: Iterable[Card], *ranks: Rank) -> Cards:
    return tuple(card for card in cards if card.rank in ranks)


def _blanks(turn: Reading, cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if not turn.rules.value(card))


def _cheapest(turn: Reading, cards: Cards) -> Cards:
    """The first of them, and if that scores nothing, the others of its suit that score nothing."""
    return cards and (_blanks(turn, of_suit(cards[0].suit, cards)) or cards[:1])


@rule(Idea.GIVE_NOTHING)
def play_low(turn: Reading) -> Cards:
    return _cheapest(turn, turn.cards)


# Leading.


@rule(Idea.CASH_WINNERS)
def cash_short_aces_first(turn: Reading) -> list[Card]:
    """Any side ace, unless somebody has only just shown out of its suit."""
    recent = turn.table.tricks[-_RECENT_TRICKS:]
    aces = (ace for ace in of_rank(turn.side_cards, Rank.ACE) if not failed_to_follow(ace.suit, recent))
    return sorted(aces, key=lambda ace: len(turn.held(ace.suit)))


@rule(Idea.CASH_WINNERS)
def cash_aces_in_time(turn: Reading) -> Iterable[Card]:
    """The side aces to which everybody is still likely to follow."""
    for ace in of_rank(turn.side_cards, Rank.ACE):
        if not failed_to_follow(ace.suit, turn.table.tricks) and not turn.is_short(ace.suit):
            yield ace


@rule(Idea.DRAW_TRUMP)
def draw_with_the_ace(turn: Reading) -> Cards:
    return of_rank(of_suit(turn.trump, turn.cards), Rank.ACE) if turn.seat == turn.table.bidder else ()


def _top_trumps(turn: Reading) -> Cards:
    return tuple(filter(turn.is_top, of_suit(turn.trump, turn.cards)))


def _small(turn: Reading, cards: Iterable[Card]) -> list[Card]:
    """Those that are no counters, the highest first: whoever beats a queen must spend a counter on it."""
    return sorted((card for card in cards if not turn.is_counter(card)), key=lambda card: card.rank)


@rule(Idea.DRAW_TRUMP)
def draw_from_length(turn: Reading) -> Iterable[Card]:
    if not turn.enemy_may_have_trump or len(turn.held(turn.trump)) < turn.trumps_out:
        return ()
    return _top_trumps(turn) or _small(turn, of_suit(turn.trump, turn.cards))


@rule(Idea.DRAW_TRUMP)
def draw_with_winners(turn: Reading) -> Cards:
    enough = sum(map(turn.is_top, turn.held(turn.trump))) >= turn.trumps_out
    return _top_trumps(turn) if enough and turn.enemy_may_have_trump else ()


@rule(Idea.DRAW_TRUMP)
def draw_with_your_share(turn: Reading) -> Iterable[Card]:
    """For a double pack, where the trumps are too many to pull: each round wears down the others'."""
    if not turn.enemy_may_have_trump or 3 * len(turn.held(turn.trump)) <= turn.trumps_out + 1:
        return ()
    return draw_from_length.cards(turn) or _small(turn, of_suit(turn.trump, turn.cards))


def _no_aces(turn: Reading) -> list[Card]:
    return [card for card in turn.side_cards if card.rank is not Rank.ACE]


def _is_trumped(turn: Reading, card: Card) -> bool:
    return any(turn.must_trump(seat, card.suit) for seat in turn.enemies)


@rule(Idea.FORCE_TRUMP)
def make_them_trump(turn: Reading) -> Cards:
    """For a defender against the bidder, and for either of two players."""
    if turn.table.bidders == turn.view.side:
        return ()
    seat = turn.enemies[0] if turn.table.bidder is None else turn.table.bidder
    return _cheapest(turn, tuple(card for card in _no_aces(turn) if turn.must_trump(seat, card.suit)))


@rule(Idea.CASH_WINNERS)
def cash_safe_winners(turn: Reading) -> list[Card]:
    """First an ace whose twin is out, a bare one soonest; then those of the suit with fewest cards out."""

    def is_safe(card: Card) -> bool:
        goes_round = turn.left_in(card.suit) >= turn.rules.seats - 1
        return not _is_trumped(turn, card) and (goes_round or not turn.enemy_may_have_trump)

    def can_wait(card: Card) -> tuple[bool, bool, int, Rank]:
        has_twin = card.rank is Rank.ACE and card in turn.out
        is_bare = 2 * len(turn.held(card.suit)) <= turn.rules.copies
        return not has_twin, not (has_twin and is_bare), turn.left_in(card.suit), card.rank

    return sorted(filter(is_safe, filter(turn.is_top, turn.side_cards)), key=can_wait)


@rule(Idea.LEAD_TO_PARTNER)
def let_partner_trump(turn: Reading) -> Iterable[Card]:
    assert turn.partner is not None
    cards = [
        card
        for card in _no_aces(turn)
        if turn.must_trump(turn.partner, card.suit) and not _is_trumped(turn, card)
    ]
    return of_rank(cards, Rank.TEN, Rank.KING) or cards


@rule(Idea.LONG_SUIT)
def lead_a_loser(turn: Reading) -> Iterable[Card]:
    """No counter if that can be helped, and from the side suit with fewest cards out."""
    small = _small(turn, turn.side_cards)
    losers = small or _no_aces(turn)
    cards = of_suit(min((card.suit for card in losers), key=turn.left_in, default=None), losers)
    return cards if small else cards[:1]


@rule(Idea.LAST_TRICK)
def play_out_the_rest(turn: Reading) -> Cards:
    return (of_suit(turn.trump, turn.cards) or turn.cards)[:1]


@rule(Idea.LONG_SUIT)
def lead_low_from_length(turn: Reading) -> list[Card]:
    cards = turn.side_cards or turn.cards
    return sorted(cards, key=lambda card: (card.rank <= Rank.KING, -len(turn.held(card.suit))))[:1]


# Following.


def _worth_taking_with(turn: Reading) -> Cards:
    """Partner's trick is taken over only if the rules leave no choice."""
    return () if turn.is_partners_trick and turn.takers != turn.cards else turn.takers


@rule(Idea.TAKE_THE_TRICK)
def go_up_with_the_ace(turn: Reading) -> Cards:
    return of_rank(of_suit(turn.led, _worth_taking_with(turn)), Rank.ACE) if turn.to_come else ()


@rule(Idea.BRING_IT_HOME)
def win_with_a_king_or_ten(turn: Reading) -> Cards:
    """When playing last, or when trumping."""
    cards = of_rank(_worth_taking_with(turn), Rank.TEN, Rank.KING)
    return () if turn.to_come and of_suit(turn.led, cards) else cards


@rule(Idea.KEEP_WINNERS)
def win_cheaply(turn: Reading) -> Cards:
    return _cheapest(turn, _worth_taking_with(turn))


@rule(Idea.TAKE_THE_TRICK)
def take_a_sure_trick(turn: Reading) -> Cards:
    return _cheapest(turn, tuple(filter(turn.is_sure, turn.takers)))


@rule(Idea.FEED_PARTNER)
def feed_a_likely_trick(turn: Reading) -> Cards:
    """A beginner takes it on trust that partner's ace will hold, or the trump with which partner ruffed."""
    best = turn.best.card
    likely = not turn.to_come or best.rank is Rank.ACE or best.suit != turn.led
    return of_rank(turn.cards, Rank.TEN, Rank.KING) if turn.is_partners_trick and likely else ()


@rule(Idea.FEED_PARTNER)
def feed_our_trick(turn: Reading) -> list[Card]:
    """Partner's, or of three the other defender's, if no enemy is known to be able to take it.

    Of three a high trump is kept, to play over the bidder's.
    """
    to_come = [seat for seat in turn.to_come if seat in turn.enemies]
    if turn.takers or turn.best.seat in turn.enemies or not turn.holds_against(to_come, turn.best.card):
        return []
    side_counters = sorted(of_rank(turn.side_cards, Rank.TEN, Rank.KING), key=turn.is_top)
    return side_counters or (_doubtful_counters(turn, turn.cards) if turn.is_partners_trick else [])


@rule(Idea.BRING_IT_HOME)
def bring_a_counter_home(turn: Reading) -> list[Card]:
    is_trumping = turn.led != turn.trump and not turn.held(turn.led)
    return _doubtful_counters(turn, turn.takers if is_trumping else filter(turn.is_sure, turn.takers))


def _doubtful_counters(turn: Reading, cards: Iterable[Card]) -> list[Card]:
    """The kings and tens that are not the top of their suits."""
    return [card for card in of_rank(cards, Rank.TEN, Rank.KING) if not turn.is_top(card)]
