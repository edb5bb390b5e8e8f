"""Why one choice is better than another between the auction and the first lead."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import best_gained
from pinochle_engine.review.reasons import parting
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import Comparison
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.rules import Bury, Give, Moon, NameTrump, Suit, Surrender, count_melds, meld_points
from pinochle_engine.tactics.ideas import Idea

_SLIGHT_MELD = 0.1  # of all the counters: a smaller gain in meld is seldom the point


def claims(turn: Comparison) -> Iterator[Claim]:
    match turn.better, turn.worse:
        case NameTrump(good), NameTrump(bad):
            return _trump(turn, good, bad)
        case (Give(good), Give(bad)) | (Bury(good), Bury(bad)):
            return parting.claims(turn, good, bad)
    return _moon(turn) if Moon() in (turn.better, turn.worse) else _surrender(turn)


def _trump(turn: Comparison, good: Suit, bad: Suit) -> Iterator[Claim]:
    measure, cards = turn.measure, turn.view.cards
    long, short = len(turn.held(good)), len(turn.held(bad))
    high, rival = ([-card.rank for card in turn.held(suit)] for suit in (good, bad))
    melds, others = (count_melds(cards, suit, turn.rules) for suit in (good, bad))
    more, less = meld_points(melds), meld_points(others)
    words: dict[str, object] = {
        "long": long,
        "short": short,
        "more": turn.rules.show(more),
        "less": turn.rules.show(less),
    }
    if more > less:
        words["meld"] = best_gained(melds, others)
    if more - less >= turn.rules.total_counters * _SLIGHT_MELD:
        text = later("Name {good}, for {meld}: the hand then melds {more}, against {less} with {bad}.")
        if long > short:
            text = later(
                "Name {good}, for both meld and length: {meld}, and {long} trumps against {short} in {bad}."
            )
        yield turn.claim(Idea.MELD_TRUMP, text, measure.meld_shown(), measure.counters(), **words)
    if long > short:
        text = later(
            "Name your longer suit: you hold {long} {good} to {short} in {bad}, and length takes tricks."
        )
        if less > more:
            text = later(
                "Name {good}, although {bad} would meld more. With {long} trumps instead of {short} you "
                "more than make it up in tricks."
            )
        yield turn.claim(Idea.LONG_TRUMP, text, measure.counters(), measure.our_points(), **words)
    elif long == short and high > rival:
        text = later(
            "Name {good}. You hold {long} of each, but your {good} are higher than your {bad}, and high "
            "trumps keep control."
        )
        yield turn.claim(Idea.LONG_TRUMP, text, measure.counters(), **words)
    if more > less:
        text = later("Name {good}, for {meld}. They are as good a suit as your {bad}, and meld more.")
        if long < short or high < rival:
            text = later("Name {good}, for {meld}. Your {bad} can win as a side suit.")
        yield turn.claim(Idea.MELD_TRUMP, text, measure.meld_shown(), **words)
    elif turn.rules.passing:
        text = later(
            "Name {good}: the cards still to come are likelier to fill a run or add other meld there than "
            "in {bad}."
        )
        yield turn.claim(Idea.MELD_TRUMP, text, measure.meld_shown(), **words)
    text = later(
        "Name {good}. As trumps they take more tricks, while your high {bad} can win as a side suit."
    )
    yield turn.claim(Idea.LONG_TRUMP, text, measure.counters(), **words)


def _surrender(turn: Comparison) -> Iterator[Claim]:
    measure, needed, total = turn.measure, turn.table.needed or 0, turn.rules.total_counters
    words = {"needed": turn.rules.show(needed), "total": turn.rules.show(total)}
    if not isinstance(turn.better, Surrender):
        text = later(
            "Play on. The bid needs {needed} of the {total} in counters, and a surrender loses it for "
            "certain."
        )
        if needed <= 0:
            text = later("Play on. The meld already covers the bid, and a surrender would lose it.")
        if needed <= total:
            yield turn.claim(Idea.PLAY_OR_SURRENDER, text, measure.we_make_it(), **words)
        text = later(
            "Play on, even if the bid is lost: the others may fail to take enough to score their meld."
        )
        yield turn.claim(Idea.PLAY_OR_SURRENDER, text, measure.their_points())
        return
    if turn.rules.double_set:
        text = given(
            later(
                "Surrender. The bid needs {needed} in counters, too much to count on where a set costs "
                "double."
            ),
            If.DOUBLE_SET,
        )
        yield turn.claim(Idea.PLAY_OR_SURRENDER, text, measure.our_points(), measure.their_points(), **words)
    text = later(
        "Surrender. These cards will hardly take the {needed} that the bid needs, and playing on lets the "
        "others score their tricks."
    )
    if needed > total:
        text = later("Surrender. The bid needs {needed} in counters, and there are only {total}.")
    yield turn.claim(Idea.PLAY_OR_SURRENDER, text, measure.their_points(), **words)


def _moon(turn: Comparison) -> Iterator[Claim]:
    if turn.better == Moon():
        text = later("Shoot the moon. These cards should take every trick, and that scores {stake}.")
    else:
        text = later(
            "Do not shoot the moon. You are likely to lose a trick, and one is enough to cost {stake}."
        )
    yield turn.claim(
        Idea.SHOOT_THE_MOON, text, turn.measure.our_points(), stake=turn.rules.show(turn.rules.target)
    )
