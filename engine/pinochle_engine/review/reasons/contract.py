"""Why one choice is better than another between the auction and the first lead."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import meld_phrase
from pinochle_engine.review.reasons import parting
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import Comparison
from pinochle_engine.rules import (
    Bury,
    Cards,
    Give,
    Moon,
    NameTrump,
    Suit,
    Surrender,
    count_melds,
    meld_points,
)
from pinochle_engine.tactics.ideas import Idea

_SLIGHT_MELD = 0.1  # of all the counters: a smaller gain in meld is seldom the point


def claims(c: Comparison) -> Iterator[Claim]:
    match c.better, c.worse:
        case NameTrump(good), NameTrump(bad):
            return _trump(c, good, bad)
        case (Give(good), Give(bad)) | (Bury(good), Bury(bad)):
            return parting.claims(c, good, bad)
    return _moon(c) if Moon() in (c.better, c.worse) else _surrender(c)


def _high_cards(cards: Cards, suit: Suit) -> list[int]:
    """A key by which the stronger of two suits of one length sorts higher."""
    return [-card.rank for card in cards if card.suit == suit]


def _trump(c: Comparison, good: Suit, bad: Suit) -> Iterator[Claim]:
    m, cards = c.measures, c.view.cards
    long, short = (sum(card.suit == suit for card in cards) for suit in (good, bad))
    melds, others = (count_melds(cards, suit, c.rules) for suit in (good, bad))
    more, less = meld_points(melds), meld_points(others)
    words: dict[str, object] = {"good": good, "bad": bad, "long": long, "short": short}
    words |= {"more": c.rules.show(more), "less": c.rules.show(less)}
    if more > less:
        words["meld"] = meld_phrase(
            max((meld for meld in melds if meld not in others), key=lambda meld: meld.points)
        )
    if more - less >= c.rules.total_counters * _SLIGHT_MELD:
        text = later(
            "Name {good}, for {meld}: the hand melds {more} with them as trump, against {less} with {bad}."
        )
        if long > short:
            text = later(
                "Name {good}, for both meld and length. With {meld} the hand melds {more} instead of "
                "{less}, and you hold {long} trumps against {short} in {bad}."
            )
        yield c.claim(Idea.MELD_TRUMP, text, m.meld_shown(), m.counters(), **words)
    if long > short:
        text = later(
            "Name your longer suit. You hold {long} {good} to {short} in {bad}, and the extra length takes "
            "tricks."
        )
        if less > more:
            text = later(
                "Name {good}, although {bad} would meld more. With {long} trumps instead of {short} you "
                "more than make it up in tricks."
            )
        yield c.claim(Idea.LONG_TRUMP, text, m.counters(), m.our_points(), **words)
    elif long == short and _high_cards(cards, good) > _high_cards(cards, bad):
        text = later(
            "Name {good}. You hold {long} of each, but your {good} are higher than your {bad}, and high "
            "trumps keep control."
        )
        yield c.claim(Idea.LONG_TRUMP, text, m.counters(), **words)
    if more > less:
        text = later("Name {good}, for {meld}. They are as good a suit as your {bad}, and meld more.")
        if long < short or _high_cards(cards, good) < _high_cards(cards, bad):
            text = later(
                "Name {good}, for {meld}. Your {bad} have their merits as trump, but they can take tricks "
                "as a side suit too."
            )
        yield c.claim(Idea.MELD_TRUMP, text, m.meld_shown(), **words)
    elif c.rules.passing:
        text = later(
            "Name {good}: the cards still to come are likelier to fill a run or add other meld there than "
            "in {bad}."
        )
        yield c.claim(Idea.MELD_TRUMP, text, m.meld_shown(), **words)
    text = later(
        "Name {good}. As trumps they take more tricks, while your high {bad} can win as a side suit."
    )
    yield c.claim(Idea.LONG_TRUMP, text, m.counters(), **words)


def _surrender(c: Comparison) -> Iterator[Claim]:
    m, needed, total = c.measures, c.table.needed or 0, c.rules.total_counters
    words = {"needed": c.rules.show(needed), "total": c.rules.show(total)}
    if not isinstance(c.better, Surrender):
        text = later(
            "Play on. The bid needs {needed} of the {total} in counters, and a surrender loses it for "
            "certain."
        )
        if needed <= 0:
            text = later("Play on. The meld already covers the bid, and a surrender would lose it.")
        yield c.claim(Idea.PLAY_OR_SURRENDER, text, m.we_make_it(), **words)
        text = later(
            "Play on, even if the bid is lost: the others may fail to take enough to score their meld."
        )
        yield c.claim(Idea.PLAY_OR_SURRENDER, text, m.their_points())
        return
    text = later(
        "Surrender. The bid needs {needed} of the {total} in counters, which is too much for these cards, "
        "and playing on only lets the others score their tricks."
    )
    if needed > total:
        text = later(
            "Surrender. The bid needs {needed} in counters and there are only {total}, so playing on only "
            "lets the others score their tricks."
        )
    yield c.claim(Idea.PLAY_OR_SURRENDER, text, m.their_points(), **words)


def _moon(c: Comparison) -> Iterator[Claim]:
    if c.better == Moon():
        text = later("Shoot the moon. These cards should take every trick, and that scores {stake}.")
    else:
        text = later(
            "Do not shoot the moon. You are likely to lose a trick, and one is enough to cost {stake}."
        )
    yield c.claim(Idea.SHOOT_THE_MOON, text, c.measures.our_points(), stake=c.rules.show(c.rules.target))
