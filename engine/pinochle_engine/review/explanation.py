"""Explains a decision by one idea: what goes differently when two choices are played on the same deals."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean

from pinochle_engine.ai import ContractChances, Estimate, contract_chances
from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.ai.play_outs import Trial
from pinochle_engine.ai.players.trials import trials
from pinochle_engine.language import later
from pinochle_engine.review import level_choices
from pinochle_engine.review.counting import HandCount, count_hand, count_in_words
from pinochle_engine.review.examples import Example, typical_example
from pinochle_engine.review.figures import measured, overall
from pinochle_engine.review.grading import Grade, Mark
from pinochle_engine.review.phrases import Phrase, names_for, phrase
from pinochle_engine.review.reasons import calls, contract, follows, leads, parting, stock
from pinochle_engine.review.reasons.claims import Claim, Finding, main_point, tested
from pinochle_engine.review.reasons.comparison import CardComparison, Comparison
from pinochle_engine.review.wording import choice_name
from pinochle_engine.rules import Action, Bury, Dix, Draw, Give, LayMeld, Phase, Play, Suit
from pinochle_engine.rules.tricks import Duty
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.view import View
from pinochle_engine.words.names import Names

_DEALS = 320
_SEED = 3  # neither the table's nor the grades', so that a claim is tested on deals of its own
_RIVALS_TRIED = 2
_CLOSE = 0.035  # of a hand's counters
_NEVER_CLOSE = Idea.FEED_PARTNER, Idea.GIVE_NOTHING, Idea.MELD_IN_ORDER
"""A good player follows these without weighing them, however little they gain."""
_DUTIES = {
    Duty.FOLLOW: later("You must follow suit, and nothing else in your hand does."),
    Duty.BEAT: later(
        "You must follow suit and beat the trick if you can, and nothing else in your hand does."
    ),
    Duty.TRUMP: later("You cannot follow suit, so you must trump, and you have no other trump to choose."),
    Duty.OVERTRUMP: later(
        "You cannot follow suit, so you must overtrump, and nothing else in your hand does."
    ),
}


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
        return Explanation(view, played.action, None, Idea.NO_CHOICE, (_why_forced(view),), count=count)
    if agreed := _by_agreement(grade, count, cancel):
        return agreed
    if grade.loss:
        return _compared(
            view, grade.advised.action, played.action, count, cancel, (grade.advised, played), chosen=True
        )
    equals = level_choices.equals_of(grade)
    found = None
    for rival in _instructive_rivals(grade)[:_RIVALS_TRIED]:
        known = (played, rival) if grade.apart(played, rival) else None
        found = _compared(view, played.action, rival.action, count, cancel, known)
        if found.idea:
            if isinstance(played.action, Give | Bury):
                return replace(found, words=(parting.what_it_does(view, played.action), *found.words))
            also = level_choices.just_as_good(grade, equals, rival.action, found.idea)
            return replace(found, words=(found.words[0], also)) if also else found
    if other := _for_other_ends(grade, count, cancel):
        return other
    if found and found.numbers and not equals:
        return found
    idea, words = level_choices.in_words(grade, count, cancel)
    return Explanation(view, played.action, None, idea, (words,), count=count)


def _why_forced(view: View) -> Phrase:
    if view.duty and len(view.cards) == 1:
        return phrase(later("It is your last card."))
    return phrase(_DUTIES.get(view.duty or Duty.LEAD, later("The rules allow nothing else.")))


def _instructive_rivals(grade: Grade) -> list[Estimate]:
    """The worse choices, beginning with the best of those that differ in what a player decides first.

    On lead that is the suit; otherwise whether to play a counter, or with a stock whether to win.
    """
    view, played, table = grade.view, grade.played, grade.view.table

    def kind(action: Action) -> object:
        if not isinstance(action, Play):
            return None
        if not table.trick:
            return None if table.stock else action.card.suit
        return Reading(view).takes(action.card) if table.stock else view.rules.value(action.card)

    return sorted(
        grade.worse_choices,
        key=lambda rival: (not grade.apart(played, rival), kind(rival.action) == kind(played.action)),
    )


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


def compare(view: View, better: Action, worse: Action, cancel: threading.Event | None = None) -> Explanation:
    """Why one legal action is better than another, if the play-outs find that it is."""
    chances = contract_chances(view, 0, cancel) if view.table.phase is Phase.BIDDING else {}
    return _compared(view, better, worse, _count(view, chances, cancel), cancel, chosen=True)


def _count(
    view: View, chances: Mapping[Suit, ContractChances], cancel: threading.Event | None
) -> HandCount | None:
    if view.table.phase is not Phase.BIDDING:
        return None
    return count_hand(view, chances or contract_chances(view, 0, cancel), cancel)


def claims_for(turn: Comparison, count: HandCount | None) -> Iterator[Claim]:
    """All that could be said of the two choices in this position, before any of it is tested."""
    if isinstance(turn, CardComparison):
        if turn.table.stock:
            return stock.claims(turn)
        return follows.claims(turn) if turn.table.trick else leads.claims(turn)
    if turn.table.phase is Phase.BIDDING:
        return calls.claims(turn, count)
    return stock.meld_claims(turn) if turn.table.phase is Phase.MELD else contract.claims(turn)


def comparison_of(
    view: View, better: Action, worse: Action, tried: Sequence[Trial], *, chosen: bool
) -> Comparison:
    if isinstance(better, Play) and isinstance(worse, Play):
        return CardComparison(view, better, worse, tried, chosen=chosen)
    return Comparison(view, better, worse, tried)


def _finding(turn: Comparison, count: HandCount | None) -> Finding | None:
    return main_point(
        claims_for(turn, count), turn.trials, 0 if turn.table.phase is Phase.BIDDING else turn.gain()
    )


def _by_the_total(turn: Comparison, count: HandCount | None, *, proved: bool) -> Finding | None:
    """The most evident claim, resting on the gain as a whole, which a grade may have `proved` already."""
    for claim in islice(claims_for(turn, count), 1):
        finding = tested(replace(claim, by_the_total=True), turn.measure.margin(), turn.trials)
        if finding.holds or (proved and finding.weight > 0):
            return finding
    return None


def _compared(
    view: View,
    better: Action,
    worse: Action,
    count: HandCount | None,
    cancel: threading.Event | None,
    estimates: tuple[Estimate, Estimate] | None = None,
    *,
    chosen: bool = False,
) -> Explanation:
    """`estimates` are a grade's, which rest on more deals, and which the verdict has already quoted.

    `chosen` says that the player did make the worse choice.
    """
    deals = _DEALS // 2 if view.table.phase is Phase.BIDDING else _DEALS  # a call is a whole hand to play
    tried = trials(view, (better, worse), deals, _SEED, cancel)
    exact = len(tried) == 1
    finding = _finding(both := comparison_of(view, better, worse, tried, chosen=chosen), count)
    if finding is None and not exact:
        tried += trials(view, (better, worse), 2 * deals, _SEED + 1, cancel)  # a small difference needs more
        finding = _finding(both := comparison_of(view, better, worse, tried, chosen=chosen), count)
    finding = finding or _by_the_total(both, count, proved=estimates is not None)
    good, bad = estimates or (_estimate(view, tried, 0), _estimate(view, tried, 1))
    if good.margin <= bad.margin:
        return Explanation(view, better, worse, None, (), count=count)
    numbers = (*measured(view, finding, worse), *overall(view, good, bad, exact=exact))
    idea, words = (finding.claim.idea, [finding.claim.advice]) if finding else (None, [])
    close = good.margin - bad.margin < _CLOSE * view.rules.total_counters
    if close and not exact and idea not in (None, *_NEVER_CLOSE):
        words.append(phrase(later("It is a close choice.")))
    example = typical_example(view, tried, finding)
    return Explanation(view, better, worse, idea, tuple(words), numbers, finding, example, count)


def _estimate(view: View, tried: Sequence[Trial], line: int) -> Estimate:
    play_outs = [trial.play_outs[line] for trial in tried]
    made = fmean([bool(each.contract and each.contract.made) for each in play_outs])
    margin = fmean([each.margin(view.side) for each in play_outs])
    counters = fmean([each.counters[view.side] for each in play_outs])
    return Estimate(
        play_outs[0].turns[0].action, margin, 0, made if view.rules.has_auction else None, counters
    )


def _for_other_ends(
    grade: Grade, count: HandCount | None, cancel: threading.Event | None
) -> Explanation | None:
    """A choice made to tell partner, to be sure of a meld or to win the game, and not for average points."""
    view, action, richest = grade.view, grade.played.action, grade.evaluation.best
    if calls.is_a_signal(view, action):
        words = phrase(later("Tell your partner what you hold, so that your side can judge how high to go."))
        return Explanation(view, action, None, Idea.TELL_PARTNER, (words,), count=count)
    if not grade.apart(richest, grade.played):
        if not isinstance(action, LayMeld | Dix):
            return None
        words = phrase(later("Score it now, while you can: you may meld only just after winning a trick."))
        equals = [each for each in level_choices.equals_of(grade) if each != Draw()]
        also = level_choices.just_as_good(grade, equals)
        return Explanation(view, action, None, Idea.MELD_IN_ORDER, (words, also) if also else (words,))
    tried = trials(view, (action, richest.action), _DEALS, _SEED, cancel)
    both, other = Comparison(view, action, richest.action, tried), choice_name(view, richest.action)
    text = later(
        "Play to the score. On average {other} brings more points, but this does more to win the game."
    )
    measures = both.measure.game_won(), both.measure.game_lost()
    if finding := main_point([both.claim(Idea.PLAY_TO_THE_SCORE, text, *measures, other=other)], tried):
        numbers = tuple(measured(view, finding, richest.action))
        claim = finding.claim
        return Explanation(
            view, action, richest.action, claim.idea, (claim.advice,), numbers, finding, count=count
        )
    return None
