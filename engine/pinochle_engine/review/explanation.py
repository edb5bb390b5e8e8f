"""Explains a decision by one idea: what goes differently when two choices are played on the same deals."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import fmean

from pinochle_engine.ai import ContractChances, Estimate, contract_chances
from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.ai.play_outs import Trial
from pinochle_engine.ai.players.trials import trials
from pinochle_engine.language import later
from pinochle_engine.review.counting import HandCount, count_hand, count_in_words
from pinochle_engine.review.examples import Example, typical_example
from pinochle_engine.review.figures import measured, overall
from pinochle_engine.review.grading import Grade, Mark
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import Phrase, any_of, names_for, phrase
from pinochle_engine.review.reasons import any_card, calls, contract, follows, leads, level, stock
from pinochle_engine.review.reasons.claims import SIDE_EFFECT, Claim, Finding, strongest
from pinochle_engine.review.reasons.comparison import CardComparison, Comparison
from pinochle_engine.review.reasons.forced import why_forced
from pinochle_engine.review.wording import choice_name, round_points
from pinochle_engine.rules import Action, Dix, Draw, LayMeld, Phase, Play, Suit
from pinochle_engine.view import View
from pinochle_engine.words.names import Names

_DEALS = 320
_SEED = 3  # neither the table's nor the grades', so that a claim is tested on deals of its own
_RIVALS_TRIED = 3
_EQUALS_NAMED = 3
_HOPELESS = 0.1  # a chance of the contract


@dataclass(frozen=True)
class Explanation:
    view: View
    better: Action
    worse: Action | None
    """What it is set against; None if nothing is clearly worse."""
    idea: Idea | None
    """None where the play-outs bear out no claim, so that there are only figures."""
    words: tuple[Phrase, ...]
    numbers: tuple[Phrase, ...] = ()
    finding: Finding | None = None
    example: Example | None = None
    count: HandCount | None = None

    def names(self, names: Names) -> Names:
        """The players' names as the explanation uses them."""
        return names_for(self.view.seat, names, self.view.rules)

    def advice(self, names: Names) -> str:
        """What a teacher would say."""
        return " ".join(each.text(self.names(names)) for each in self.words)

    def figures(self, names: Names) -> list[str]:
        """Paragraphs: the count of a hand in the auction, and what the play-outs came to."""
        counted = count_in_words(self.view, self.count) if self.count else ()
        texts = (" ".join(each.text(self.names(names)) for each in part) for part in (counted, self.numbers))
        return list(filter(None, [calls.meaning_of(self.view, self.better), *texts]))

    def paragraphs(self, names: Names) -> list[str]:
        return list(filter(None, [self.advice(names), *self.figures(names)]))


def explain(grade: Grade, cancel: threading.Event | None = None) -> Explanation:
    """A fault is set against the better choice; any other choice against the best of those that are worse."""
    view, played = grade.view, grade.played
    count = _count(view, grade.chances, cancel)
    if grade.mark is Mark.FORCED:
        return Explanation(view, played.action, None, Idea.NO_CHOICE, (why_forced(view),), count=count)
    if agreed := _by_agreement(grade, count, cancel):
        return agreed
    if grade.loss:
        return _compared(view, grade.advised.action, played.action, count, cancel, (grade.advised, played))
    equals, signal = _equals(grade), calls.is_a_signal(view, played.action)
    found: list[Explanation] = []
    for rival in grade.worse_choices[:_RIVALS_TRIED]:
        known = (played, rival) if grade.apart(played, rival) else None
        found.append(_compared(view, played.action, rival.action, count, cancel, known))
        if _aptness(found[-1]) > SIDE_EFFECT:
            break
    best = max(found, key=_aptness, default=None)
    if best and (best.idea or (not equals and grade.apart(played, grade.worse_choices[0]) and not signal)):
        return replace(
            best,
            words=(*best.words, *_as_good(view, [each for each in equals if not _alike(view, each, best)])),
        )
    return _for_other_ends(grade, count, cancel) or _level(grade, equals, count, cancel)


def _by_agreement(
    grade: Grade, count: HandCount | None, cancel: threading.Event | None
) -> Explanation | None:
    """Where the call, or the one that it is set against, breaks the side's agreements, that is the point."""
    view, played, advised = grade.view, grade.played, grade.advised
    if breach := broken_promise(view, played.action):
        words = (phrase(later("Keep to your agreements. {breach}"), breach=breach),)
        if grade.loss:
            found = _compared(view, advised.action, played.action, count, cancel, (advised, played))
            return replace(found, idea=Idea.TELL_PARTNER, words=words)
        return Explanation(view, advised.action, played.action, Idea.TELL_PARTNER, words, count=count)
    for rival in () if grade.loss else grade.rivals[:1]:
        if breach := broken_promise(view, rival.action):
            text = later("Your agreements rule out {other}. {breach}")
            words = (phrase(text, other=choice_name(view, rival.action), breach=breach),)
            return Explanation(view, played.action, rival.action, Idea.TELL_PARTNER, words, count=count)
    return None


def _aptness(found: Explanation) -> float:
    return found.finding.claim.aptness if found.finding else 0


def compare(view: View, better: Action, worse: Action, cancel: threading.Event | None = None) -> Explanation:
    """Why one legal action is better than another, if the play-outs find that it is."""
    chances = contract_chances(view, 0, cancel) if view.table.phase is Phase.BIDDING else {}
    return _compared(view, better, worse, _count(view, chances, cancel), cancel)


def _count(
    view: View, chances: Mapping[Suit, ContractChances], cancel: threading.Event | None
) -> HandCount | None:
    if view.table.phase is not Phase.BIDDING:
        return None
    return count_hand(view, chances or contract_chances(view, 0, cancel), cancel)


def claims_for(
    view: View, better: Action, worse: Action, tried: Sequence[Trial], count: HandCount | None
) -> Iterator[Claim]:
    """All that could be said of the two choices in this position, before any of it is tested."""
    if isinstance(better, Play) and isinstance(worse, Play):
        cards = CardComparison(view, better, worse, tried)
        particular = (
            stock.for_cards if view.table.stock else follows.claims if view.table.trick else leads.claims
        )
        return chain(particular(cards), any_card.claims(cards))
    both = Comparison(view, better, worse, tried)
    if view.table.phase is Phase.BIDDING:
        return calls.claims(both, count)
    return stock.for_melds(both) if view.table.phase is Phase.MELD else contract.claims(both)


def _compared(
    view: View,
    better: Action,
    worse: Action,
    count: HandCount | None,
    cancel: threading.Event | None,
    estimates: tuple[Estimate, Estimate] | None = None,
) -> Explanation:
    """`estimates` are a grade's, which rest on more deals, and which the verdict has already quoted."""
    deals = _DEALS // 2 if view.table.phase is Phase.BIDDING else _DEALS  # a call is a whole hand to play
    tried = trials(view, (better, worse), deals, _SEED, cancel)
    finding = strongest(claims_for(view, better, worse, tried, count), tried)
    if len(tried) > 1 and (finding is None or finding.claim.aptness <= SIDE_EFFECT):
        tried += trials(view, (better, worse), 2 * deals, _SEED + 1, cancel)  # a small difference needs more
        finding = strongest(claims_for(view, better, worse, tried, count), tried)
    good, bad = estimates or (_estimate(view, tried, 0), _estimate(view, tried, 1))
    if good.margin <= bad.margin:
        return Explanation(view, better, worse, None, (), count=count)
    exact = len(tried) == 1
    numbers = (*measured(view, finding, worse), *overall(view, good, bad, exact=exact))
    idea, words = (finding.claim.idea, (finding.claim.advice,)) if finding else (None, ())
    example = typical_example(view, tried, finding)
    return Explanation(view, better, worse, idea, words, numbers, finding, example, count)


def _estimate(view: View, tried: Sequence[Trial], line: int) -> Estimate:
    play_outs = [trial.play_outs[line] for trial in tried]
    made = fmean([bool(each.contract and each.contract.made) for each in play_outs])
    margin = fmean([each.margin(view.side) for each in play_outs])
    counters = fmean([each.counters[view.side] for each in play_outs])
    return Estimate(
        play_outs[0].turns[0].action, margin, 0, made if view.rules.has_auction else None, counters
    )


def _equals(grade: Grade) -> list[Action]:
    """The choices to name as level. Of many passes or burials, that would say nothing."""
    if grade.view.table.phase in (Phase.PASSING, Phase.BURYING):
        return []
    by_name = {choice_name(grade.view, each.action): each.action for each in grade.level_choices}
    by_name.pop(choice_name(grade.view, grade.played.action), None)  # the same meld of other copies
    return list(by_name.values())[:_EQUALS_NAMED]


def _alike(view: View, equal: Action, found: Explanation) -> bool:
    """Whether this card is too like the worse one to be recommended beside the advice."""
    if not (isinstance(equal, Play) and isinstance(found.better, Play) and isinstance(found.worse, Play)):
        return False
    value, worse = view.rules.value, found.worse.card
    if value(equal.card) > value(found.better.card):  # a dearer card is no lesson, whatever it averages
        return True
    return equal.card.suit == worse.suit and value(equal.card) == value(worse) != value(found.better.card)


def _as_good(view: View, equals: Sequence[Action]) -> Iterator[Phrase]:
    if equals:
        yield phrase(
            later("Just as good: {others}."), others=any_of([choice_name(view, each) for each in equals])
        )


def _for_other_ends(
    grade: Grade, count: HandCount | None, cancel: threading.Event | None
) -> Explanation | None:
    """A choice made to tell partner, to be sure of a meld or to win the game, and not for average points."""
    view, action, richest = grade.view, grade.played.action, grade.evaluation.best
    if calls.is_a_signal(view, action):
        words = phrase(later("Tell your partner what you hold, so that your side can judge how high to go."))
        return Explanation(view, action, None, Idea.TELL_PARTNER, (words,), count=count)
    if isinstance(action, LayMeld | Dix) and not grade.apart(richest, grade.played):
        words = phrase(later("Score it now, while you can: you may meld only just after winning a trick."))
        others = [each for each in _equals(grade) if each != Draw()]
        return Explanation(view, action, None, Idea.MELD_IN_ORDER, (words, *_as_good(view, others)))
    if not grade.apart(richest, grade.played):
        return None
    tried = trials(view, (action, richest.action), _DEALS, _SEED, cancel)
    both, other = Comparison(view, action, richest.action, tried), choice_name(view, richest.action)
    text = later(
        "Play to the score. On average {other} brings more points, but this does more to win the game."
    )
    measures = both.measures.game_won(), both.measures.game_lost()
    if finding := strongest(
        (both.claim(Idea.PLAY_TO_THE_SCORE, text, each, other=other) for each in measures), tried
    ):
        numbers = tuple(measured(view, finding, richest.action))
        claim = finding.claim
        return Explanation(
            view, action, richest.action, claim.idea, (claim.advice,), numbers, finding, count=count
        )
    return None


def _apart_in_value(view: View, one: Action, other: Action) -> int:
    if isinstance(one, Play) and isinstance(other, Play):
        return abs(view.rules.value(one.card) - view.rules.value(other.card))
    return 0


def _level(
    grade: Grade, equals: Sequence[Action], count: HandCount | None, cancel: threading.Event | None
) -> Explanation:
    view, action = grade.view, grade.played.action
    if grade.apart(richest := grade.evaluation.best, grade.played) and not broken_promise(
        view, richest.action
    ):
        text = later("This is a sound choice. So is {other}, which averages about {gap} more.")
        gap = round_points(view.rules, richest.margin - grade.played.margin)
        words = [phrase(text, other=choice_name(view, richest.action), gap=gap)]
    elif not equals:
        words = [phrase(later("This will do: the other good choices come to about the same."))]
    else:
        text = (
            later("Either will do: {choices}.")
            if len(equals) == 1
            else later("Any of these will do: {choices}.")
        )
        words = [phrase(text, choices=any_of([choice_name(view, each) for each in (action, *equals)]))]
        why = None
        if isinstance(action, Play) and isinstance(
            other := max(equals, key=lambda each: _apart_in_value(view, action, each)), Play
        ):
            tried = trials(view, (action, other), _DEALS // 2, _SEED, cancel)
            cards = CardComparison(view, action, other, tried)
            if usual := level.habit(cards):
                return Explanation(view, action, None, usual[0], (usual[1],))
            why = level.why_level(cards)
        elif view.table.phase is Phase.BIDDING:
            tried = trials(view, (action, equals[0]), _DEALS // 2, _SEED, cancel)
            why = calls.why_level(Comparison(view, action, equals[0], tried), count)
        elif view.table.phase is Phase.TRUMP and (grade.played.made or 0) < _HOPELESS:
            why = phrase(later("The bid is all but lost, whichever you name."))
        words.append(why or phrase(later("They come to about the same.")))
    return Explanation(view, action, None, Idea.EITHER_WILL_DO, tuple(words), count=count)
