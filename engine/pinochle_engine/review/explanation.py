"""Explains a decision by one idea: what goes differently when two choices are played on the same deals."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from pinochle_engine.ai import Estimate
from pinochle_engine.ai.conventions import signals
from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.ai.estimates import Drawback
from pinochle_engine.ai.play_outs import Trial
from pinochle_engine.ai.players.trials import trials
from pinochle_engine.language import later
from pinochle_engine.review import figures, level_choices
from pinochle_engine.review.counting import HandCount, count_hand, count_in_words
from pinochle_engine.review.examples import Example, typical_example
from pinochle_engine.review.phrases import Phrase, any_of, names_for, phrase, separately
from pinochle_engine.review.reasons import calls, contract, follows, leads, parting, stock
from pinochle_engine.review.reasons.claims import Claim, Finding, main_point, tested
from pinochle_engine.review.reasons.comparison import CardComparison, Comparison
from pinochle_engine.review.taught import Advice
from pinochle_engine.review.verdict import Grade, Mark, Verdict, verdict_on
from pinochle_engine.review.wording import action_name, choice_name
from pinochle_engine.rules import Action, Bid, Bury, Draw, Give, Pass, Phase, Play
from pinochle_engine.rules.tricks import Duty
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.reading import Reading, playable_cards
from pinochle_engine.view import View
from pinochle_engine.words.names import Names

_DEALS = 240
_SEED = 3  # neither the table's nor the verdict's, so that a claim is tested on deals of its own
_WORDS = 27
"""A sentence that would take the advice past so many words waits behind “More”."""
_WORDS_FOR_A_FAULT = 36  # it has two things to say: what was wrong, and what was right
_EQUALS_NAMED = 3
_THE_LEAST_COST = later("That cost is the least of three: against timid, usual and bold players.")
"""Or else a hint's larger figure for the same two choices would seem to contradict it."""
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
    """None where no claim fits, so that the words only name the better choice."""
    words: tuple[Phrase, ...]
    """The most telling first."""
    numbers: tuple[Phrase, ...] = ()
    finding: Finding | None = None
    example: Example | None = None
    count: HandCount | None = None
    as_good: tuple[Action, ...] = ()
    """The choices that the words call as good."""
    exception: Phrase | None = None
    """Names the taught rule from which the better choice departs."""
    most_words: int = _WORDS

    def names(self, names: Names) -> Names:
        """The players' names as the explanation uses them."""
        return names_for(self.view.seat, names, self.view.rules)

    def _told(self, names: Names) -> tuple[list[str], list[str]]:
        """The sentences that are said at once, and those that wait."""
        rest = [part.text(self.names(names)) for each in self.words for part in separately(each)]
        said = [*([self.exception.text(names)] if self.exception else []), rest.pop(0)]
        while rest and len(" ".join([*said, rest[0]]).split()) <= self.most_words:
            said.append(rest.pop(0))
        return said, rest

    def advice(self, names: Names) -> str:
        """What a teacher would say: one idea, and then silence."""
        return " ".join(self._told(names)[0])

    def more(self, names: Names) -> list[str]:
        """Paragraphs: the rest of the words, the count of a hand in the auction, and the figures."""
        counted = count_in_words(self.view, self.count, self.better, self.worse) if self.count else ()
        texts = (" ".join(each.text(self.names(names)) for each in part) for part in (counted, self.numbers))
        return list(
            filter(None, [" ".join(self._told(names)[1]), calls.meaning_of(self.view, self.better), *texts])
        )

    def paragraphs(self, names: Names) -> list[str]:
        return [self.advice(names), *self.more(names)]


def explain(grade: Grade, cancel: threading.Event | None = None) -> Explanation:
    """A fault is set against the better choice; a sound choice against one that is worse."""
    verdict, view, action, advised = grade.verdict, grade.view, grade.action, grade.advised.action
    count = _count(verdict, cancel)
    if grade.mark is Mark.FORCED:
        return Explanation(view, action, None, Idea.NO_CHOICE, (_why_forced(view),), count=count)
    if grade.cost:
        found = _compared(view, advised, action, count, cancel, (grade.advised, grade.played), chosen=True)
        least = () if verdict.exact else (phrase(_THE_LEAST_COST),)
        found = replace(found, numbers=(*found.numbers, *least), most_words=_WORDS_FOR_A_FAULT)
        if verdict.taught and action in verdict.taught.actions:
            found = _as_an_exception(found, verdict.taught)
    elif action in (verdict.hint, verdict.best, *verdict.as_good):
        return _sound(verdict, action, count, cancel)
    else:
        found = Explanation(view, action, None, Idea.EITHER_WILL_DO, (_why_spared(grade),), count=count)
    if breach := _breach(verdict, action):
        words = phrase(later("Keep to your agreements. {breach}"), breach=breach)
        return replace(found, idea=Idea.TELL_PARTNER, words=(words,), exception=None)
    return found


def hint_for(view: View, cancel: threading.Event | None = None) -> tuple[Grade, Explanation]:
    """The verdict's hint, with the grade and the words that the review would give it."""
    verdict = verdict_on(view, cancel)
    verdict.chances(cancel)  # here, so that a screen need not wait for them
    found = verdict.grade(verdict.hint, cancel)
    return found, explain(found, cancel)


def compare(view: View, better: Action, worse: Action, cancel: threading.Event | None = None) -> Explanation:
    """Why one legal action is better than another, if the play-outs find that it is."""
    count = _count(verdict_on(view, cancel), cancel) if view.table.phase is Phase.BIDDING else None
    return _compared(view, better, worse, count, cancel, chosen=True)


def _count(verdict: Verdict, cancel: threading.Event | None) -> HandCount | None:
    is_a_call = verdict.view.table.phase is Phase.BIDDING
    return count_hand(verdict.view, verdict.chances(cancel), cancel) if is_a_call else None


def _why_forced(view: View) -> Phrase:
    if view.duty and len(view.cards) == 1:
        return phrase(later("It is your last card."))
    return phrase(_DUTIES.get(view.duty or Duty.LEAD, later("The rules allow nothing else.")))


def _breach(verdict: Verdict, action: Action) -> str | Phrase | None:
    if verdict.drawback(action) is not Drawback.AGREEMENT:
        return None
    return broken_promise(verdict.view, action) or phrase(
        later("That jack shows an ace, which you do not hold.")
    )


def _as_an_exception(found: Explanation, taught: Advice) -> Explanation:
    """Where only the card differs, that is said too, or the advice would seem to be the rule itself."""
    text, usual, card = later("An exception to “{rule}”."), taught.actions[0], object()
    if isinstance(usual, Play) and isinstance(found.better, Play):
        if usual.card == found.better.card:  # only the copy differs
            return found
        if usual.card.suit == found.better.card.suit:
            text, card = later("An exception to “{rule}”, which picks the {card}."), usual.card.rank
        elif found.idea is taught.rule.idea or not any(
            map(Reading(found.view).is_counter, (usual.card, found.better.card))
        ):
            text, card = later("An exception to “{rule}”, which picks the {card}."), usual.card
    if found.view.table.phase is Phase.BIDDING:
        found = replace(
            found, numbers=(*found.numbers, phrase(later("By the rule: {reason}"), reason=taught.reason))
        )
    return replace(found, exception=phrase(text, rule=taught.rule.name, card=card))


def _why_spared(grade: Grade) -> Phrase:
    """For a choice that the hint does not name, and that is no fault either."""
    verdict = grade.verdict
    text = {
        Drawback.SCORE: later("It costs few points, if any, but {hint} does more to win the game."),
        Drawback.SIGNAL: later("It costs little, but your agreed signal asks for {hint}."),
        Drawback.HABIT: later("It costs little here, but {hint} is the steadier choice."),
        None: later("The coach prefers {hint}, but the gain is too small or too unsure to count."),
    }.get(verdict.drawback(grade.action), "")
    if grade.by_style:
        text = later("Against some players {hint} does better, but not against all.")
    return phrase(text, hint=choice_name(grade.view, verdict.hint))


def _sound(
    verdict: Verdict, action: Action, count: HandCount | None, cancel: threading.Event | None
) -> Explanation:
    """The hint, a choice that is as good, or the best."""
    view, taught = verdict.view, verdict.taught
    equals = [each for each in (verdict.hint, *verdict.as_good) if each != action]
    is_exception = taught is not None and not {action, *equals} & {*taught.actions}
    rivals = _rivals(verdict, action, equals)
    if taught and is_exception:
        rivals = [taught.actions[0]]
    found = _by_agreement(verdict, action, rivals) or _for_the_game(verdict, action, cancel)
    if found is None and rivals:
        ahead = rivals[0] in verdict.choices and verdict.is_ahead(action, rivals[0])
        known = (verdict.choices[action], verdict.choices[rivals[0]]) if ahead else None
        found = _compared(view, action, rivals[0], count, cancel, known)
    if found is None or found.idea is None:
        found = _level(
            view,
            action,
            [*equals, *rivals] or [each for each in verdict.choices if each != action],
            count,
            cancel,
        )
    words, numbers = found.words, found.numbers
    if isinstance(action, Give | Bury):
        words, equals = (parting.what_it_does(view, action), *words[: found.finding is not None]), []
    if verdict.is_ahead(verdict.best, action):
        numbers = (figures.given_up(view, verdict.choices[verdict.best], verdict.choices[action]), *numbers)
        if isinstance(action, Pass) and isinstance(verdict.best, Bid) and view.table.bidders != view.side:
            text = later("Pass. That is the steady call, though a bolder player would try {bid}.")
            words, numbers = (phrase(text, bid=view.rules.show(verdict.best.amount)),), numbers[:1]
            found = replace(found, idea=Idea.KNOW_YOUR_LIMIT, finding=None, example=None)
    elif action == verdict.best != verdict.hint:
        text = (
            later("This scores most, though a partner expects {hint}.")
            if view.rules.has_partners
            else later("This scores most, though the steady choice is {hint}.")
        )
        why = words if isinstance(action, Play) else ()
        words, equals = (phrase(text, hint=choice_name(view, verdict.hint)), *why), []
    named = _named_as_good(view, action, equals, found)
    if named:
        words += (
            phrase(later("Just as good: {others}."), others=any_of([choice_name(view, a) for a in named])),
        )
    found = replace(found, words=words, numbers=numbers, count=count, as_good=named)
    return _as_an_exception(found, taught) if taught and is_exception else found


def _named_as_good(
    view: View, action: Action, equals: Sequence[Action], found: Explanation
) -> tuple[Action, ...]:
    if found.idea is not Idea.EITHER_WILL_DO:
        equals = level_choices.in_the_same_spirit(
            view, action, [a for a in equals if a != Draw()], found.worse
        )
    by_name = {
        action_name(view, each): each
        for each in equals
        if not (isinstance(each, Bid) and isinstance(action, Bid))
    }
    by_name.pop(action_name(view, action), None)  # the same meld of other copies
    return tuple(by_name.values())[:_EQUALS_NAMED]


def _rivals(verdict: Verdict, action: Action, equals: Sequence[Action]) -> list[Action]:
    """The worse choices, beginning with the best of those that differ in what a player decides first.

    That is whether to bid; on lead, the suit; otherwise whether to play a counter, or with a stock to win.
    """
    view, table = verdict.view, verdict.view.table
    if table.phase is Phase.BIDDING:
        passes = [each for each in view.legal if isinstance(each, Pass)]
        bids = [each for each in view.legal if isinstance(each, Bid) and each != action]
        return [
            *(passes if isinstance(action, Bid) and passes else bids),
            *(a for a in passes if a != action),
        ][:1]

    def kind(choice: Action) -> object:
        if not isinstance(choice, Play):
            return None
        if not table.trick:
            return None if table.stock else choice.card.suit
        return Reading(view).takes(choice.card) if table.stock else view.rules.value(choice.card)

    behind = [
        each for each in verdict.choices if each not in equals and verdict.weighing.lead(action, each)[0] > 0
    ]
    return sorted(
        behind, key=lambda rival: (not verdict.is_ahead(action, rival), kind(rival) == kind(action))
    )


def _by_agreement(verdict: Verdict, action: Action, rivals: Sequence[Action]) -> Explanation | None:
    """Where an agreement asks for the choice, or rules out its rival, that is the point."""
    view, words = verdict.view, None
    if view.table.phase is Phase.BIDDING and rivals and not calls.is_a_signal(view, action):
        if breach := _breach(verdict, rivals[0]):
            words = phrase(later("{call}. {breach}"), call=action_name(view, action), breach=breach)
    elif isinstance(action, Play) and Drawback.SIGNAL in map(verdict.drawback, view.legal):
        agreed = signals.cards_as_agreed(view, playable_cards(view))
        if action.card in agreed and view.table.trick:
            words = phrase(later("Play the jack, as agreed: it shows your ace, and asks for the suit again."))
        elif action.card in agreed and action.card.suit in signals.suits_asked_for(
            view.table, view.rules.partner_of(view.seat)
        ):
            words = phrase(later("Lead {suit}, as your partner’s jack asked."), suit=action.card.suit)
    return Explanation(view, action, None, Idea.TELL_PARTNER, (words,)) if words else None


def _for_the_game(verdict: Verdict, action: Action, cancel: threading.Event | None) -> Explanation | None:
    """A choice that is made to win the game, and not for the hand's points."""
    view, richest = verdict.view, verdict.weighing.evaluation.best.action
    if verdict.drawback(richest) is not Drawback.SCORE or not verdict.is_ahead(richest, action):
        return None
    both = Comparison(view, action, richest, trials(view, (action, richest), _DEALS, _SEED, cancel))
    text = later("{advice}, with an eye on the score: it does most to win the game.")
    measures = both.measure.game_won(), both.measure.game_lost()
    claim = both.claim(Idea.PLAY_TO_THE_SCORE, text, *measures, advice=action_name(view, action))
    finding = main_point([claim], both.trials)
    numbers = tuple(figures.measured(view, finding, richest))
    return Explanation(view, action, richest, claim.idea, (claim.advice,), numbers, finding)


def _level(
    view: View,
    action: Action,
    others: Sequence[Action],
    count: HandCount | None,
    cancel: threading.Event | None,
) -> Explanation:
    """Where nothing is shown to be worse: what the choice is for."""
    said: Iterator[tuple[Idea, Phrase]] = iter(())
    if isinstance(action, Play) and (cards := [each for each in others if isinstance(each, Play)]):
        other = max(cards, key=lambda each: abs(view.rules.value(each.card) - view.rules.value(action.card)))
        turn = CardComparison(view, action, other, trials(view, (action, other), _DEALS // 2, _SEED, cancel))
        said = (each for each in level_choices.in_words(turn) if turn.allows(each[1]))
    elif view.table.phase in (Phase.BIDDING, Phase.MELD, Phase.SURRENDER) and others:
        rival = Draw() if Draw() in view.legal and action != Draw() else others[-1]
        both = Comparison(
            view, action, rival, trials(view, (action, rival), _DEALS // 2, _SEED, cancel), count
        )
        said = ((claim.idea, claim.advice) for claim in claims_for(both))
    words = phrase(later("{advice}. Nothing else does clearly better."), advice=action_name(view, action))
    idea, words = next(said, (Idea.EITHER_WILL_DO, words))
    return Explanation(view, action, None, idea, (words,))


def claims_for(turn: Comparison) -> Iterator[Claim]:
    """All that could truly be said of the two choices in this position, before any of it is tested."""
    if isinstance(turn, CardComparison):
        kind = stock if turn.table.stock else follows if turn.table.trick else leads
        found: Iterator[Claim] = kind.claims(turn)
    elif turn.table.phase is Phase.BIDDING:
        found = calls.claims(turn)
    else:
        found = stock.meld_claims(turn) if turn.table.phase is Phase.MELD else contract.claims(turn)
    return filter(None, map(turn.as_far_as_true, found))


def comparison_of(
    view: View,
    better: Action,
    worse: Action,
    tried: Sequence[Trial],
    count: HandCount | None,
    *,
    chosen: bool,
) -> Comparison:
    if isinstance(better, Play) and isinstance(worse, Play):
        return CardComparison(view, better, worse, tried, chosen=chosen)
    return Comparison(view, better, worse, tried, count)


def _finding(turn: Comparison) -> Finding | None:
    return main_point(claims_for(turn), turn.trials, 0 if turn.table.phase is Phase.BIDDING else turn.gain())


def _by_the_total(turn: Comparison, *, proved: bool) -> Finding | None:
    """The most evident claim, resting on the gain as a whole, which the verdict may have `proved` already."""
    if claim := next(claims_for(turn), None):
        finding = tested(claim.unquoted(), turn.measure.margin(), turn.trials)
        return finding if proved or finding.holds else None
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
    """`estimates` are the verdict's, which rest on more deals. `chosen`: the player did choose worse."""
    is_a_call = view.table.phase is Phase.BIDDING  # and so a whole hand to play
    tried = trials(view, (better, worse), _DEALS * 2 // 3 if is_a_call else _DEALS, _SEED, cancel)
    exact = len(tried) == 1
    finding = _finding(both := comparison_of(view, better, worse, tried, count, chosen=chosen))
    if finding is None and not exact and (chosen or estimates) and not is_a_call:
        tried += trials(view, (better, worse), 2 * _DEALS, _SEED + 1, cancel)  # a small difference needs more
        finding = _finding(both := comparison_of(view, better, worse, tried, count, chosen=chosen))
    finding = finding or _by_the_total(both, proved=estimates is not None)
    plain = phrase(later("{advice}. It does better here."), advice=action_name(view, better))
    good, bad = estimates or (_estimate(view, tried, 0), _estimate(view, tried, 1))
    if good.margin <= bad.margin:
        words = phrase(later("There is little between the two."))
        return Explanation(view, better, worse, None, (words,), count=count)
    numbers = tuple(figures.measured(view, finding, worse))
    if estimates or chosen:  # otherwise a few deals would quote a gain that the verdict does not vouch for
        numbers += tuple(figures.overall(view, good, bad, exact=exact))
    idea, words = (finding.claim.idea, finding.claim.advice) if finding else (None, plain)
    example = typical_example(view, tried, finding)
    return Explanation(view, better, worse, idea, (words,), numbers, finding, example, count)


def _estimate(view: View, tried: Sequence[Trial], line: int) -> Estimate:
    play_outs = [trial.play_outs[line] for trial in tried]
    made = fmean([bool(each.contract and each.contract.made) for each in play_outs])
    margin = fmean([each.margin(view.side) for each in play_outs])
    counters = fmean([each.counters[view.side] for each in play_outs])
    return Estimate(
        play_outs[0].turns[0].action, margin, 0, made if view.rules.has_auction else None, counters
    )
