"""What happened, a sentence at a time. The past tense suits every name, "You" among them."""

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import Cards, Melds, Rules, Seat, Suit, meld_points
from pinochle_engine.rules import events as ev
from pinochle_engine.rules.melds import has_roundhouse, melds_left_out
from pinochle_engine.rules.scoring import Verdict
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names
from pinochle_engine.words.results import headline


def spoken(cards: Cards) -> str:
    return ", ".join(card.spoken for card in cards)


def melds_with_points(melds: Melds, rules: Rules, between: str = ", ") -> str:
    return between.join(f"{meld.name.lower()} {rules.show(meld.points)}" for meld in melds)


def not_laid(cards: Cards, trump: Suit | None, rules: Rules) -> str:
    """Why these cards score less than all the melds in them, or "" if they do not."""
    text = later("{meld} ({cards}) cannot be laid as well: each meld needs a card from the hand.")
    left_out = melds_left_out(cards, trump, rules)
    return " ".join(tr(text, meld=meld.name, cards=spoken(meld.cards)) for meld in left_out)


def trumps_buried(count: int) -> str:
    """All that the others are told of a burial."""
    if not count:
        return tr("None of them is a trump.")
    return tr(plural("One of them is a trump.", "{count} of them are trumps."), count=count)


def seat_meld(table: Table, seat: Seat, names: Names, listed: str) -> str:
    """What a seat has shown, with its melds as they are `listed`."""
    melds, name = table.melds[seat], names[seat]
    if not melds:
        return tr("{name} showed no meld.", name=name)
    if seat in table.withheld:
        return tr("{name} showed, but did not score: {melds}.", name=name, melds=listed)
    text = later("{name} melded {points}: {melds}.")
    if has_roundhouse(melds):
        text = later("{name} melded {points}, with a roundhouse: {melds}.")
    return tr(text, name=name, points=table.rules.show(meld_points(melds)), melds=listed)


def describe(event: ev.Event, table: Table, names: Names) -> str:
    """An event as one seat saw it, or "" if there is nothing to say. `table` is the hand at or after it."""
    show = table.rules.show
    match event:
        case ev.Dealt(seat, cards) if cards:
            return tr("{name} picked up: {cards}.", name=names[seat], cards=spoken(cards))
        case ev.Called(seat, None, True):
            return tr("{name} passed with help.", name=names[seat])
        case ev.Called(seat, None):
            return tr("{name} passed.", name=names[seat])
        case ev.Called(seat, int(amount)):
            if table.dealer_stuck:
                text = later("Everybody passed and the dealer is stuck: {name} had to bid, and bid {bid}.")
                return tr(text, name=names[seat], bid=show(amount))
            return tr("{name} bid {bid}.", name=names[seat], bid=show(amount))
        case ev.RedealAsked(seat):
            if table.rules.no_aces:
                return tr("{name} had no aces, and asked for a new deal.", name=names[seat])
            return tr("{name} showed five nines, and asked for a new deal.", name=names[seat])
        case ev.PlayedOn(seat):
            return tr("{name} chose to play on.", name=names[seat])
        case ev.Surrendered(seat, why):
            text = (
                later("{name} surrendered.") if why is Verdict.GAVE_UP else later("{name} had to surrender.")
            )
            return tr(text, name=names[seat])
        case ev.WidowTaken(seat, cards):
            return tr("{name} took the widow: {cards}.", name=names[seat], cards=spoken(cards))
        case ev.CardsBuried(seat, trumps, cards):
            what = spoken(cards) or tr(plural("{count} card", "{count} cards"), count=table.rules.widow)
            return tr("{name} buried {cards}.", name=names[seat], cards=what) + " " + trumps_buried(trumps)
        case ev.BuriedCounted(seat, cards):
            text = later("{name} turned up the buried cards, with {points} in counters: {cards}.")
            points = show(sum(map(table.rules.value, cards)))
            return tr(text, name=names[seat], points=points, cards=spoken(cards))
        case ev.TrumpNamed(seat, suit):
            return tr("{name} named {suit} as trump.", name=names[seat], suit=suit.spoken)
        case ev.CardsPassed(giver, taker, count, cards):
            what = spoken(cards) or tr(plural("{count} card", "{count} cards"), count=count)
            return tr(
                "{giver} passed to {taker}: {cards}.", giver=names[giver], taker=names[taker], cards=what
            )
        case ev.MeldShown(melds):
            lists = (
                "; ".join(f"{m.name} {show(m.points)} ({spoken(m.cards)})" for m in own) for own in melds
            )
            return " ".join(seat_meld(table, seat, names, listed) for seat, listed in enumerate(lists))
        case ev.MoonDeclared(seat):
            return tr("{name} promised to take every trick: shooting the moon!", name=names[seat])
        case ev.CardPlayed(seat, held):
            return tr("{name} played the {card}.", name=names[seat], card=held.card.spoken)
        case ev.TrickWon(trick):
            name, points = names[trick.winner], show(trick.points)
            if trick.bonus:
                text = later("{name} took the last trick: {points} in counters, and {bonus} for last.")
                return tr(text, name=name, points=points, bonus=show(trick.bonus))
            if trick.points:
                return tr("{name} took the trick, with {points} in counters.", name=name, points=points)
            return tr("{name} took the trick, with no counters.", name=name)
        case ev.TrumpTurned(card, dix):
            turned = tr(
                "The {card} was turned up: {suit} are trump.", card=card.spoken, suit=card.suit.spoken
            )
            earned = tr("The nine earned the dealer {points}.", points=show(dix.points)) if dix else ""
            return f"{turned} {earned}".strip()
        case ev.MeldLaid(seat, _, meld):
            return tr(
                "{name} melded: {meld}, {points}.", name=names[seat], meld=meld.name, points=show(meld.points)
            )
        case ev.DixDeclared(seat, meld, taken):
            scored = tr("{name} declared the dix for {points}.", name=names[seat], points=show(meld.points))
            swapped = tr("It took the place of the {card}.", card=taken.spoken) if taken else ""
            return f"{scored} {swapped}".strip()
        case ev.Drew(seat, card):
            if card is None:
                return tr("{name} drew a card.", name=names[seat])
            return tr("{name} drew the {card}.", name=names[seat], card=card.spoken)
        case ev.PickedUp(seat) if seat == table.rules.seats - 1:
            if table.rules.never_beat:
                return tr("The stock is gone. From here, follow suit, else trump.")
            if table.rules.beat_only_in_trump:
                return tr("The stock is gone. From here, follow suit, else trump; in trump, win if you can.")
            return tr(
                "The stock is gone. Strict play from here: follow suit, else trump, and win if you can."
            )
        case ev.HandEnded():
            return headline(table, names) + "."
    return ""
