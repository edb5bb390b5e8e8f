"""Why one choice is better than another between the auction and the first lead."""

from collections import Counter
from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import listed, meld_phrase, phrase, several
from pinochle_engine.review.reasons.claims import PLAIN, SIDE_EFFECT, TO_THE_POINT, Claim
from pinochle_engine.review.reasons.comparison import Comparison
from pinochle_engine.rules import (
    Bury,
    Cards,
    Give,
    Meld,
    Moon,
    NameTrump,
    Rank,
    Suit,
    Surrender,
    count_melds,
    meld_points,
)
from pinochle_engine.rules.cards import without

_EVERY_SO_MANY = 2  # deals, since counting meld is slow
_SLIGHT_MELD = 0.15  # of all the counters: a smaller gain in meld is seldom the point


def claims(c: Comparison) -> Iterator[Claim]:
    match c.better, c.worse:
        case NameTrump(good), NameTrump(bad):
            return _trump(c, good, bad)
        case (Give(good), Give(bad)) | (Bury(good), Bury(bad)):
            return _parting(c, good, bad)
    return _moon(c) if Moon() in (c.better, c.worse) else _surrender(c)


def _high_cards(cards: Cards, suit: Suit) -> list[int]:
    """A key by which the stronger of two suits of one length sorts higher."""
    return [-card.rank for card in cards if card.suit == suit]


def _trump(c: Comparison, good: Suit, bad: Suit) -> Iterator[Claim]:
    m, cards = c.measures, c.view.cards
    long, short = (sum(card.suit == suit for card in cards) for suit in (good, bad))
    more, less = (meld_points(count_melds(cards, suit, c.rules)) for suit in (good, bad))
    words: dict[str, object] = {"good": good, "bad": bad, "long": long, "short": short}
    words |= {"more": c.rules.show(more), "less": c.rules.show(less)}
    if long > short:
        text = later(
            "Name your longer suit. You hold {long} {good} to {short} in {bad}, and the extra length takes "
            "tricks."
        )
        if more - less >= c.rules.total_counters * _SLIGHT_MELD:
            text = later(
                "Name {good}, for both meld and length: the hand shows {more} instead of {less}, and holds "
                "{long} trumps instead of {short}."
            )
        elif less > more:
            text = later(
                "Name {good}, although {bad} would meld more. With {long} trumps instead of {short} you "
                "more than make it up in tricks."
            )
    elif long == short and _high_cards(cards, good) > _high_cards(cards, bad):
        text = later(
            "Name {good}. You hold {long} of each, but your {good} are higher than your {bad}, and high "
            "trumps keep control."
        )
        yield c.claim(Idea.LONG_TRUMP, text, m.our_points(), PLAIN / 2, **words)
    else:
        text = later("Name {good}. They are no longer than your {bad}, but as trumps they take more tricks.")
    yield c.claim(Idea.LONG_TRUMP, text, m.counters(), **words)
    if more > less:
        text = later(
            "Name {good} for the meld: the hand shows {more} with them as trump, against {less} with {bad}."
        )
    else:
        text = later(
            "Name {good}: the cards still to come are likelier to add to your meld there than in {bad}."
        )
    if more > less or c.rules.passing:
        slight = long >= short and more - less < c.rules.total_counters * _SLIGHT_MELD
        yield c.claim(Idea.MELD_TRUMP, text, m.meld_shown(), SIDE_EFFECT if slight else PLAIN, **words)


def _named(cards: Cards) -> object:
    named = (
        phrase(later("the {card}"), card=card)
        if count == 1
        else phrase(later("{count} {cards}"), count=count, cards=several(card))
        for card, count in Counter(cards).items()
    )
    return listed(list(named))


def _meld_for_partner(c: Comparison, good: Cards, bad: Cards) -> Meld | None:
    """The one in which the better pass gains most points."""
    gains: Counter[Meld] = Counter()
    for trial in c.trials[::_EVERY_SO_MANY]:
        held = trial.hands[c.rules.partner_of(c.view.seat)]
        for cards, sign in ((good, 1), (bad, -1)):
            for meld in count_melds((*held, *cards), c.table.trump, c.rules):
                gains[meld] += sign * meld.points
    return next((meld for meld, gain in gains.most_common(1) if gain > 0), None)


def _parting(c: Comparison, good: Cards, bad: Cards) -> Iterator[Claim]:
    m, trump, hand = c.measures, c.table.trump, c.view.cards
    sent, kept = without(good, bad), without(bad, good)
    verb = (
        later("Bury {sent} rather than {kept}")
        if isinstance(c.better, Bury)
        else later("Pass {sent} rather than {kept}")
    )
    words: dict[str, object] = {"swap": phrase(verb, sent=_named(sent), kept=_named(kept))}

    def strength(cards: Cards) -> int:
        return sum(card.suit == trump or card.rank is Rank.ACE for card in cards)

    more_trumps = sum(card.suit == trump for card in sent) > sum(card.suit == trump for card in kept)
    if c.view.seat != c.table.bidder and more_trumps:
        text = later(
            "Trumps first, and only then aces. {swap}: every trump gives {partner} length and control, and "
            "the high ones may fill a run."
        )
        for measure in (m.counters(), m.meld_shown(), m.our_points()):
            yield c.claim(Idea.PASS_STRENGTH, text, measure, TO_THE_POINT / 2, **words)
    melds, fewer = (count_melds(without(hand, cards), trump, c.rules) for cards in (good, bad))
    if meld_points(melds) > meld_points(fewer):
        broken = max((meld for meld in melds if meld not in fewer), key=lambda meld: meld.points)
        text = later("Do not break up your meld. {swap}, and you keep {meld}.")
        yield c.claim(
            Idea.MIND_THE_MELD, text, m.meld_shown(), TO_THE_POINT / 2, meld=meld_phrase(broken), **words
        )
    elif isinstance(c.better, Give) and (hoped := _meld_for_partner(c, good, bad)):
        text = later("{swap}. That has a better chance to make {meld} in your partner’s hand.")
        if all(card in good for card in hoped.cards):
            text = later("{swap}. That sends {meld} over whole, so it scores in your partner’s hand.")
        yield c.claim(Idea.MIND_THE_MELD, text, m.meld_shown(), PLAIN, meld=meld_phrase(hoped), **words)
    if c.view.seat != c.table.bidder:
        text = later("{swap}. It leaves both hands better placed to take tricks.")
        if strength(sent) > strength(kept):
            text = later(
                "Send the bidder your trumps and aces. {swap}: {partner} has the lead, and takes more with "
                "them than you would."
            )
        yield c.claim(Idea.PASS_STRENGTH, text, m.counters(), **words)
        return
    left, otherwise = ({card.suit for card in without(hand, cards)} for cards in (good, bad))
    for suit in sorted(otherwise - left - {trump}):
        text = later("{swap}. That leaves you no {suit}, so you can trump them from the first round.")
        yield c.claim(Idea.SHORTEN_A_SUIT, text, m.won_by_trumping(suit), suit=suit, **words)
    if isinstance(c.better, Bury):
        text = later("{swap}. Buried counters are yours for certain; in the hand they may be captured.")
        yield c.claim(Idea.BURY_COUNTERS, text, m.buried(), TO_THE_POINT / 2, **words)
    if strength(kept) > strength(sent):
        text = later("Keep your trumps and aces, and part with losers. {swap}.")
        yield c.claim(Idea.KEEP_STRENGTH, text, m.counters(), TO_THE_POINT / 2, **words)
    else:
        text = later("Part with the cards that would lose tricks in your hand. {swap}.")
        yield c.claim(Idea.KEEP_STRENGTH, text, m.counters(), SIDE_EFFECT * 2, **words)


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
        yield c.claim(Idea.PLAY_OR_SURRENDER, text, m.we_make_it(), TO_THE_POINT, **words)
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
    yield c.claim(Idea.PLAY_OR_SURRENDER, text, m.their_points(), PLAIN, **words)


def _moon(c: Comparison) -> Iterator[Claim]:
    if c.better == Moon():
        text = later("Shoot the moon. These cards should take every trick, and that scores {stake}.")
    else:
        text = later(
            "Do not shoot the moon. You are likely to lose a trick, and one is enough to cost {stake}."
        )
    yield c.claim(Idea.SHOOT_THE_MOON, text, c.measures.our_points(), stake=c.rules.show(c.rules.target))
