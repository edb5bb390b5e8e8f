"""The melds in a hand."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, product

from pinochle_engine.language import plural, tr
from pinochle_engine.rules.cards import Card, Cards, Rank, Suit, as_cards, as_suit, joined
from pinochle_engine.rules.checks import as_count, as_tuple_of, check_fields
from pinochle_engine.rules.meld_kinds import SEQUENCES, MeldKind, meld_name
from pinochle_engine.rules.ruleset import Rules, as_rules

RUN_EXTRA = 40

_AROUNDS = {
    MeldKind.ACES: Rank.ACE,
    MeldKind.KINGS: Rank.KING,
    MeldKind.QUEENS: Rank.QUEEN,
    MeldKind.JACKS: Rank.JACK,
}


@dataclass(frozen=True)
class Meld:
    kind: MeldKind
    copies: int
    cards: Cards
    points: int

    def __post_init__(self) -> None:
        check_fields(self)
        as_count(self.copies, "copies", 1)
        as_count(self.points, "points")

    @property
    def name(self) -> str:
        if self.kind is MeldKind.RUN and len(self.cards) > 5 * self.copies:
            return tr("Run with extras")
        return meld_name(self.kind, self.copies)


Melds = tuple[Meld, ...]


def marriage(suit: Suit) -> Cards:
    return Card(suit, Rank.KING), Card(suit, Rank.QUEEN)


def married_suits(cards: Cards) -> tuple[Suit, ...]:
    return tuple(suit for suit in Suit if all(card in cards for card in marriage(suit)))


ROUNDHOUSE: Cards = tuple(card for suit in Suit for card in marriage(suit))
"""A marriage in each suit. It scores just those marriages, and kings and queens around."""


def has_roundhouse(melds: Melds) -> bool:
    return {MeldKind.KINGS, MeldKind.QUEENS} <= {meld.kind for meld in melds}


def patterns(trump: Suit | None) -> Iterator[tuple[MeldKind, Cards]]:
    """Each meld with the cards of one copy of it, in the order in which melds are shown."""
    if trump is not None:
        yield MeldKind.RUN, tuple(Card(trump, rank) for rank in Rank if rank is not Rank.NINE)
        yield MeldKind.ROYAL_MARRIAGE, marriage(trump)
    for kind, rank in _AROUNDS.items():
        yield kind, tuple(Card(suit, rank) for suit in Suit)
    yield MeldKind.PINOCHLE, (Card(Suit.SPADES, Rank.QUEEN), Card(Suit.DIAMONDS, Rank.JACK))
    for suit in Suit:
        if suit is not trump:
            yield MeldKind.MARRIAGE, marriage(suit)
    if trump is not None:
        yield MeldKind.DIX, (Card(trump, Rank.NINE),)


def check_in_pack(cards: Cards, rules: Rules, error: type[ValueError] = ValueError) -> None:
    """Raise `error` unless the game's pack holds all these cards."""
    for card, count in Counter(cards).items():
        if card.rank not in rules.ranks:
            raise error(tr("this game has no {card}", card=card.spoken))
        if count > rules.copies:
            text = plural(
                "the {card} is there {count} time, and the pack has {copies}",
                "the {card} is there {count} times, and the pack has {copies}",
            )
            raise error(tr(text, card=card.spoken, count=count, copies=rules.copies))


def count_melds(cards: Iterable[Card], trump: Suit | None, rules: Rules) -> Melds:
    """The melds that these cards score.

    Where melds are laid one at a time, they are the most that can be laid, in an order that allows it.
    """
    cards, trump = as_cards(cards), None if trump is None else as_suit(trump)
    check_in_pack(cards, as_rules(rules))
    melds = melds_at_once(cards, trump, rules)
    if not rules.has_stock:
        return melds
    choices = product(*(_ways_to_score(meld, rules) for meld in melds))
    return tuple(max((_in_laying_order([*chain(*choice)], cards) for choice in choices), key=meld_points))


def _ways_to_score(meld: Meld, rules: Rules) -> Iterator[Melds]:
    """The meld, and the lesser melds in its cards, which a house's values can make the better choice."""
    yield (meld,)
    if meld.kind is MeldKind.RUN:
        yield melds_at_once(marriage(meld.cards[0].suit), meld.cards[0].suit, rules)
    elif meld.kind is MeldKind.PINOCHLE and meld.copies > 1:
        yield melds_at_once(tuple(set(meld.cards)), None, rules) * meld.copies


def _in_laying_order(melds: list[Meld], cards: Cards) -> list[Meld]:
    """The best of these melds that can all be laid, as near to their given order as that allows.

    Each meld must bring a card down from the hand, so cards that all serve twice cannot make every meld in
    them. It works from the end: a meld can be the last if the others can do without one of its cards.
    """
    waiting, held = list(melds), Counter(cards)
    laid: list[Meld] = []
    while waiting:
        if last := next(_possible_last(waiting, held), None):
            place, card = last
            held[card] -= 1
            laid.insert(0, waiting.pop(place))
        else:
            waiting.remove(min(reversed(waiting), key=lambda meld: meld.points))
    return laid


def _possible_last(melds: list[Meld], held: Counter[Card]) -> Iterator[tuple[int, Card]]:
    """The place of each meld that could be laid last, with the card that it would bring down."""
    for place, meld in reversed(list(enumerate(melds))):
        others = melds[:place] + melds[place + 1 :]
        # Only kings and queens can run short, so a meld that has other cards keeps back one of those.
        plentiful = [card for card in meld.cards if card.rank not in (Rank.KING, Rank.QUEEN)]
        yield from ((place, card) for card in plentiful or meld.cards if _needed(card, others) < held[card])


def _needed(card: Card, melds: list[Meld]) -> int:
    """How many copies of the card these melds take, when a copy serves once in each kind."""
    uses = Counter(
        SEQUENCES if meld.kind in SEQUENCES else meld.kind
        for meld in melds
        for own in meld.cards
        if own == card
    )
    return max(uses.values(), default=0)


def melds_at_once(cards: Cards, trump: Suit | None, rules: Rules) -> Melds:
    """A card may serve once in each kind: sequence, around, pinochle. So a run's K and Q are no marriage.

    Where a second copy of a meld has no value of its own, each copy is listed as a meld.
    """
    held = Counter(cards)
    spare = held.copy()
    melds = []
    for kind, pattern in patterns(trump):
        source = spare if kind is MeldKind.ROYAL_MARRIAGE else held
        copies = min(source[card] for card in pattern)
        if not copies:
            continue
        values = rules.meld_values[kind]
        repeats, copies = (copies, 1) if copies > len(values) else (1, copies)
        used, points = joined((), pattern * copies), values[copies - 1]
        if kind is MeldKind.RUN:
            if rules.run_extras:
                extras = [card for card in marriage(pattern[0].suit) if held[card] > copies]
                used, points = joined(used, extras), points + RUN_EXTRA * len(extras)
            spare.subtract(used * repeats)
        melds += [Meld(kind, copies, used, points)] * repeats
    return tuple(melds)


def melds_left_out(cards: Cards, trump: Suit | None, rules: Rules) -> Melds:
    """The melds in these cards that cannot be laid as well as the rest, for want of a card from the hand."""
    melds = melds_at_once(cards, trump, rules)
    laid = count_melds(cards, trump, rules)
    return tuple(Counter(melds) - Counter(laid)) if len(laid) < len(melds) else ()


def meld_points(melds: Iterable[Meld]) -> int:
    return sum([meld.points for meld in as_tuple_of(Meld, melds)])


def meld_cards(melds: Iterable[Meld]) -> Cards:
    """The fewest cards that make all these melds: what their owner has to show."""
    melds = tuple(melds)
    needed: Counter[Card] = Counter()
    for meld in melds:
        needed |= Counter(meld.cards)
    in_trump = (meld.cards for meld in melds if meld.kind in (MeldKind.RUN, MeldKind.ROYAL_MARRIAGE))
    needed |= Counter(card for cards in in_trump for card in cards)
    return joined((), needed.elements())
