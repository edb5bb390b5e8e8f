"""While a stock lasts: why one card is worth keeping, and why another can be spared."""

from collections import Counter
from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, Who, listed, meld_phrase, phrase, several
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, OFTEN, SELDOM, CardComparison
from pinochle_engine.rules import Meld, MeldKind, Play, Rank
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import Laid, places
from pinochle_engine.rules.melds import patterns
from pinochle_engine.tactics.ideas import Idea

_MELDS_LOOKED_AT = 3
_LONG = 4  # cards of a suit


def spare_card(c: CardComparison) -> Phrase:
    """The better card, with why it can go: “the nine of clubs, which makes no meld”."""
    assert isinstance(c.better, Play)
    uses = [cards for _, cards in patterns(c.trump) if c.good in cards]
    if c.table.trick and c.good.rank <= Rank.TEN and not c.takes(c.good):
        text = later("the {good}, which you would hardly save anyway")
    elif c.better.place:
        text = later("the {good} from the table, which has already melded")
    elif c.table.stock == c.rules.seats:
        text = later("the {good}, which you will least need in the ending")
    elif not uses:
        text = later("the {good}, which makes no meld")
    elif all(without(cards, (*c.own, *c.out)) for cards in uses):
        text = later("the {good}, which can no longer make a meld")
    elif c.own.count(c.good) > 1:
        text = later("the {good}, of which you have two")
    elif c.good.suit == c.trump and c.good.rank < Rank.NINE:  # a card of the run is never a spare one
        text = later("the {good}")
    else:
        text = later("the {good}, which you can best spare")
    return c.say(text)


def _melds_that_follow(c: CardComparison) -> list[Meld]:
    """The melds that gain from keeping the worse card, those that gain most first."""
    gains: Counter[Meld] = Counter()
    for trial in c.trials:
        for play_out, sign in zip(trial.play_outs, (1, -1), strict=True):
            for laid in play_out.melded:
                gains[laid.meld] += (
                    sign * laid.meld.points * (laid.seat == c.view.seat and c.bad in laid.meld.cards)
                )
    return [meld for meld, gain in gains.most_common(_MELDS_LOOKED_AT) if gain > 0]


def _can_serve(laid: Laid, meld: Meld) -> bool:
    """A royal marriage may grow into the run, and a pinochle into the double one."""
    grows = meld.copies > 1 or (meld.kind is MeldKind.RUN and MeldKind.RUN not in laid.served)
    return grows or laid.is_free_for(meld.kind)


def for_meld(c: CardComparison) -> Iterator[Claim]:
    assert isinstance(c.worse, Play)
    on_table = places(c.table.spreads[c.view.seat])
    for meld in _melds_that_follow(c):
        spent = [held for held, laid in on_table.items() if not _can_serve(laid, meld)]
        if (c.bad, c.worse.place) in spent:
            continue
        usable = without(c.own, [held.card for held in spent])
        missing = without(meld.cards, usable)
        if c.good == c.bad:
            text = later("Keep the other {bad}, which can still serve in {meld}.")
        elif meld.kind is MeldKind.DIX:
            text = later("Keep the {bad}: it is the dix, and scores once you take a trick.")
        elif usable.count(c.bad) > meld.copies and meld.kind not in (
            MeldKind.MARRIAGE,
            MeldKind.ROYAL_MARRIAGE,
        ):
            continue
        elif usable.count(c.bad) > meld.copies:
            text = later("Keep this {bad}: it can still make {meld}.")
        elif not missing:
            text = later("Keep the {bad}: you need it for {meld}.")
        elif len(missing) <= min(2, c.table.stock // c.rules.seats):
            text = later("Keep the {bad}: draw {missing}, and it makes {meld}.")
        else:
            text = later("Keep the {bad}: it may yet be part of {meld}.")
        cards = [
            phrase(later("another {card}") if card in c.own else later("the {card}"), card=card)
            for card in missing
        ]
        lacking = listed(cards) if cards else ""
        if len(missing) == 2 and missing[0] == missing[1]:
            lacking = phrase(later("both {cards}"), cards=several(missing[0]))
        yield c.claim(
            Idea.KEEP_MELD_CARDS, text, c.measures.lays(meld), meld=meld_phrase(meld), missing=lacking
        )


def for_tricks(c: CardComparison) -> Iterator[Claim]:
    m, good, bad, other = c.measures, c.good, c.bad, Who(c.rules.left_of(c.view.seat))
    if bad.suit == c.trump and (not c.one_suit or bad.rank < good.rank):
        text = (
            later("Keep the {bad}, the higher trump, for when the stock is gone.")
            if c.one_suit
            else later(
                "Save the {bad}: trumps are worth most when the stock is gone and suit must be followed."
            )
        )
        if bad.rank is Rank.NINE and isinstance(c.worse, Play) and not c.worse.place:
            text = later(
                "Save the {bad}: it is the dix, which scores after you win a trick, and a trump besides."
            )
        yield c.claim(Idea.SAVE_TRUMP, text, m.after_the_stock(), m.won_with(c.trump))
    elif bad.rank <= Rank.TEN and c.with_bad.mine < MOSTLY and c.dearer < 0:
        if c.table.trick:
            text = later("The {bad} would hand {name} {points} points.")
        elif c.is_top(bad):
            text = later("Do not lead the {bad}: {name} need not follow suit, and would gladly trump it.")
        else:
            text = later("Do not lead the {bad}: {name} could capture it with the ace or a trump.")
        yield c.claim(
            Idea.GIVE_NOTHING, text, m.saved(bad), m.given_now(), name=other, points=c.rules.value(bad)
        )
    elif bad.rank <= Rank.TEN and (not c.one_suit or bad.rank < good.rank) and c.kept_card_wins() >= OFTEN:
        text = later("Keep the {bad}, which can take a better trick later.")
        if c.one_suit or c.dearer >= 0:
            text = later("The {bad} would do no more here, and can still take a trick later.")
        yield c.claim(
            Idea.KEEP_WINNERS, text, m.caught_with(bad), m.after_the_stock(), m.kept_card_wins(good, bad)
        )


def slight(c: CardComparison) -> Iterator[Claim]:
    """Reasons that are worth giving only to a player who did part with the card."""
    m, bad, held, other = c.measures, c.bad, c.held(c.bad.suit), Who(c.rules.left_of(c.view.seat))
    if not c.table.trick and bad.rank > Rank.TEN and c.with_bad.mine < min(OFTEN, c.with_good.mine - SELDOM):
        text = later("The {bad} would let {name} win cheaply, and then meld.")
        if bad.suit != c.trump and any(card.rank is Rank.TEN for card in c.above(bad)):
            text = later(
                "The {bad} would give {name} an easy trick, perhaps with the ten, and the chance to meld."
            )
        yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), m.this_trick(), name=other)
    elif c.dearer < 0 and c.with_bad.mine < OFTEN and bad.rank > Rank.TEN:
        yield c.claim(Idea.GIVE_NOTHING, later("The {bad} would give away more."), m.given_now())
    if c.one_suit or bad.suit == c.trump:
        return
    measures = m.won_with(bad.suit), m.after_the_stock()
    if len(held) >= _LONG and len(held) > len(c.held(c.good.suit)):
        text = later(
            "Keep your length in {bad_suit}: once the stock is gone, a long suit takes tricks or forces out "
            "trumps."
        )
        yield c.claim(Idea.LONG_SUIT, text, *measures)
    elif held[0].rank <= Rank.TEN < bad.rank:
        text = later("Keep the {bad}: once suit must be followed, it guards your {rank}.")
        yield c.claim(Idea.KEEP_WINNERS, text, *measures, rank=held[0].rank.spoken)
    elif c.kept_card_wins() >= AT_TIMES:
        yield c.claim(
            Idea.KEEP_WINNERS, later("Keep the {bad}, which has a fair chance of a trick later."), *measures
        )
