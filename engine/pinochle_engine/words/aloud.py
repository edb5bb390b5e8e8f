"""The game for the ear. A listener cannot skim, so cards go by suit and nothing is said twice."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import Cards, Meld, Rank, Seat, Suit, meld_points
from pinochle_engine.rules import events as ev
from pinochle_engine.rules.meld_kinds import MeldKind
from pinochle_engine.rules.tricks import Played, winning
from pinochle_engine.view import Table
from pinochle_engine.words.events import describe, seat_meld, spoken
from pinochle_engine.words.names import Names, side_name

_SEVERAL = {
    Rank.ACE: plural("{count} ace", "{count} aces"),
    Rank.TEN: plural("{count} ten", "{count} tens"),
    Rank.KING: plural("{count} king", "{count} kings"),
    Rank.QUEEN: plural("{count} queen", "{count} queens"),
    Rank.JACK: plural("{count} jack", "{count} jacks"),
    Rank.NINE: plural("{count} nine", "{count} nines"),
}


def sentences(parts: Iterable[str]) -> str:
    """The parts that are not empty, each ending in a stop so that the voice pauses there."""
    kept = filter(None, map(str.strip, parts))
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in kept)


def cards_aloud(cards: Cards) -> str:
    """Suit by suit, in the order given: "Spades: ace, 2 kings. Hearts: nine." """
    suits: dict[Suit, Counter[Rank]] = {}
    for card in cards:
        suits.setdefault(card.suit, Counter())[card.rank] += 1
    return sentences(
        f"{suit.spoken.capitalize()}: "
        + ", ".join(tr(_SEVERAL[rank], count=n) if n > 1 else rank.spoken for rank, n in ranks.items())
        for suit, ranks in suits.items()
    )


def _meld_name(meld: Meld) -> str:
    """Only a plain marriage leaves its cards in doubt."""
    if meld.kind is MeldKind.MARRIAGE:
        return tr("{meld} in {suit}", meld=meld.name.lower(), suit=meld.cards[0].suit.spoken)
    return meld.name.lower()


def _seat_meld(table: Table, seat: Seat, names: Names, *, full: bool) -> str:
    melds = table.melds[seat]
    if full or not melds or seat in table.withheld:
        return seat_meld(table, seat, names, ", ".join(map(_meld_name, melds)))
    return tr("{name} melded {points}.", name=names[seat], points=table.rules.show(meld_points(melds)))


def meld_aloud(table: Table, names: Names, *, full: bool) -> str:
    """Everybody's meld, round the table from the bidder."""
    seats = ((step + (table.bidder or 0)) % table.rules.seats for step in range(table.rules.seats))
    return sentences(_seat_meld(table, seat, names, full=full) for seat in seats)


def _last_play(plays: Sequence[Played], table: Table, names: Names) -> str:
    (seat, card), trump = plays[-1], table.trump
    if len(plays) == 1:
        text = later("{name} led the {card}.")
    elif card.suit == trump != plays[0].card.suit and winning(plays, card.suit) is plays[-1]:
        over = any(play.card.suit == trump for play in plays[:-1])
        text = (
            later("{name} overtrumped with the {card}.") if over else later("{name} trumped with the {card}.")
        )
    else:
        text = later("{name} played the {card}.")
    return tr(text, name=names[seat], card=card.spoken)


def trick_aloud(plays: Sequence[Played], table: Table, names: Names) -> str:
    return sentences(_last_play(plays[:count], table, names) for count in range(1, len(plays) + 1))


def score_aloud(table: Table, names: Names) -> str:
    rules = table.rules
    sides = (f"{side_name(rules, names, s)}, {rules.show(score)}" for s, score in enumerate(table.scores))
    return tr("The score: {sides}", sides=sentences(sides))


def _briefly(event: ev.Event, table: Table, names: Names) -> str:
    """What comes many times in a hand, as it would be called at a table. "" for any other event."""
    show = table.rules.show
    match event:
        case ev.Called(seat, None, False):
            return tr("{name}, pass.", name=names[seat])
        case ev.Called(seat, int(amount)) if not table.dealer_stuck:
            return tr("{name}, {bid}.", name=names[seat], bid=show(amount))
        case ev.CardPlayed(seat, held):
            return tr("{name}, {card}.", name=names[seat], card=held.card.spoken)
        case ev.TrickWon(trick):
            points = trick.points + trick.bonus
            text = later("Trick to {name}, for {points}.") if points else later("Trick to {name}.")
            return tr(text, name=names[trick.winner], points=show(points))
    return ""


def event_aloud(event: ev.Event, table: Table, names: Names, *, full: bool) -> str:
    """An event that has just happened at `table`, or "" if it is not worth a listener's time."""
    if not full and (brief := _briefly(event, table, names)):
        return brief
    match event:
        case ev.Dealt() | ev.HandEnded() | ev.Drew(_, None):
            return ""
        case ev.TrumpNamed(seat, suit) if table.bid is not None:
            text = later("{name} took the bid at {bid}, and {suit} are trump.")
            return tr(text, name=names[seat], bid=table.rules.show(table.bid), suit=suit.spoken)
        case ev.CardsPassed(giver, taker, count, cards):
            what = spoken(cards) or tr(plural("{count} card", "{count} cards"), count=count)
            return tr("{giver} gave {taker} {cards}.", giver=names[giver], taker=names[taker], cards=what)
        case ev.MeldShown():
            return meld_aloud(table, names, full=full)
        case ev.MeldLaid(seat, _, meld):
            text = later("{name} melded {points}: {melds}.")
            return tr(text, name=names[seat], points=table.rules.show(meld.points), melds=_meld_name(meld))
        case ev.CardPlayed() if table.trick:
            return _last_play(table.trick, table, names)
    return describe(event, table, names)
