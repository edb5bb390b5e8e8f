"""What to say where no other choice is clearly worse."""

import threading
from collections.abc import Sequence
from statistics import fmean

from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.ai.players.trials import trials
from pinochle_engine.language import later
from pinochle_engine.review.counting import HandCount
from pinochle_engine.review.grading import Grade
from pinochle_engine.review.phrases import Phrase, any_of, phrase, sentences
from pinochle_engine.review.reasons import calls, discards, lead_purposes, parting, stock
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, SELDOM, CardComparison, Comparison
from pinochle_engine.review.wording import choice_name, round_points
from pinochle_engine.rules import Action, Bury, Give, Pass, Phase, Play
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.view import View

_DEALS, _SEED = 160, 3
_EQUALS_NAMED = 3
_HOPELESS = 0.1  # a chance of the contract
_A_TRIFLE = 0.01  # of a hand's counters


def equals_of(grade: Grade) -> list[Action]:
    """The choices to name as level. Of many passes or burials, that would say nothing."""
    if grade.view.table.phase in (Phase.PASSING, Phase.BURYING):
        return []
    by_name = {choice_name(grade.view, each.action): each.action for each in grade.level_choices}
    by_name.pop(choice_name(grade.view, grade.played.action), None)  # the same meld of other copies
    return list(by_name.values())[:_EQUALS_NAMED]


def _named(view: View, actions: Sequence[Action]) -> object:
    return any_of([choice_name(view, each) for each in actions])


def _apart_in_value(view: View, one: Action, other: Action) -> int:
    if isinstance(one, Play) and isinstance(other, Play):
        return abs(view.rules.value(one.card) - view.rules.value(other.card))
    return 0


def just_as_good(
    grade: Grade, equals: Sequence[Action], worse: Action | None = None, idea: Idea | None = None
) -> Phrase | None:
    """Only those that do not go against the advice, as a weaker card would, or one that counts more."""
    view, played, reading = grade.view, grade.played, Reading(grade.view)
    trifle = _A_TRIFLE * view.rules.total_counters

    def fits(other: Action) -> bool:
        if not (isinstance(other, Play) and isinstance(played.action, Play) and isinstance(worse, Play)):
            return True
        own, card = played.action.card, other.card
        if view.table.trick:
            alike = (
                not view.table.stock or card.suit == own.suit or reading.trump not in (card.suit, own.suit)
            )
            thriftier = idea is Idea.GIVE_NOTHING and view.rules.value(card) < view.rules.value(own)
            return alike and (thriftier or _apart_in_value(view, played.action, other) <= trifle)
        warned_of = own.suit != card.suit == worse.card.suit
        weaker = reading.is_top(own) and not reading.is_top(card)
        return not (warned_of or weaker) and view.rules.value(card) - view.rules.value(own) <= trifle

    named = [
        each for each in equals if fits(each) and played.margin - grade.evaluation.of(each).margin <= trifle
    ]
    return phrase(later("Just as good: {others}."), others=_named(view, named)) if named else None


def in_words(grade: Grade, count: HandCount | None, cancel: threading.Event | None) -> tuple[Idea, Phrase]:
    view, action, equals, richest = grade.view, grade.played.action, equals_of(grade), grade.evaluation.best
    slight = (
        richest.action in equals
        and richest.margin - grade.played.margin < 2 * _A_TRIFLE * view.rules.total_counters
    )
    if grade.apart(richest, grade.played) and not slight and not broken_promise(view, richest.action):
        return _beside_a_richer_choice(grade, count, cancel)
    if count and action == Pass() and (bids := view.table.open_bids) and count.total < bids[0]:
        text = later(
            "Pass. Even with {suit} as trump this hand counts to only about {total}, short of {bid}. A bid "
            "to push the others would cost little, but it could leave you with the contract."
        )
        show = view.rules.show
        return Idea.KNOW_YOUR_LIMIT, phrase(
            text, suit=count.trump, total=show(count.total), bid=show(bids[0])
        )
    if not equals:
        first = (
            parting.what_it_does(view, action)
            if isinstance(action, Give | Bury)
            else phrase(later("This will do."))
        )
        return Idea.EITHER_WILL_DO, sentences(
            first, phrase(later("The other good choices come to about the same."))
        )
    text = (
        later("Either will do: {choices}.") if len(equals) == 1 else later("Any of these will do: {choices}.")
    )
    words, why = phrase(text, choices=_named(view, (action, *equals))), None
    other = max(equals, key=lambda each: _apart_in_value(view, action, each))
    if isinstance(action, Play) and isinstance(other, Play):
        cards = _cards_compared(view, action, other, cancel)
        if usual := habit(cards):
            return usual[0], sentences(usual[1], why_it_hardly_matters(cards))
        why = _why_level(cards)
        if why is None and (aim := _purpose(cards)):
            why = sentences(phrase(later("There is little between them.")), aim)
    elif view.table.phase is Phase.BIDDING:
        tried = trials(view, (action, other), _DEALS, _SEED, cancel)
        why = calls.why_level(Comparison(view, action, other, tried), count)
    elif view.table.phase is Phase.TRUMP and (grade.played.made or 0) < _HOPELESS:
        why = phrase(later("The bid is all but lost, whichever you name."))
    return Idea.EITHER_WILL_DO, sentences(words, why or phrase(later("They come to about the same.")))


def _cards_compared(view: View, one: Play, other: Play, cancel: threading.Event | None) -> CardComparison:
    return CardComparison(view, one, other, trials(view, (one, other), _DEALS, _SEED, cancel))


def _beside_a_richer_choice(
    grade: Grade, count: HandCount | None, cancel: threading.Event | None
) -> tuple[Idea, Phrase]:
    """The usual choice, where an unusual one averages more against the computers."""
    view, action, richest = grade.view, grade.played.action, grade.evaluation.best
    text = later("This is the usual choice, though against the computers {other} averages about {gap} more.")
    gap = round_points(view.rules, richest.margin - grade.played.margin)
    words, why = phrase(text, other=choice_name(view, richest.action), gap=gap), None
    if isinstance(action, Play) and isinstance(richest.action, Play):
        cards = _cards_compared(view, action, richest.action, cancel)
        if usual := habit(cards):
            return usual[0], sentences(usual[1], words)
        why = _purpose(cards)
    elif count and action == Pass():
        text = later(
            "Either will do. A pass is the steady choice: you risk no set, and your meld and aces count "
            "whoever names trump. The hand counts to about {total} with average luck, so a bolder player "
            "would try {other}, which averages about {gap} more."
        )
        return Idea.EITHER_WILL_DO, phrase(text, total=view.rules.show(count.total), **words.values)
    elif count and richest.action == Pass() and view.rules.has_partners:
        text = later(
            "{worth} Your partner relies on you to speak up with such a hand. A pass keeps it a secret, and "
            "although that averages about {gap} more against the computers, it is not how partners bid."
        )
        return Idea.BID_YOUR_HAND, phrase(text, worth=calls.worth_of(view, count), gap=gap)
    elif count:
        why = calls.worth_of(view, count)
    return Idea.EITHER_WILL_DO, sentences(why, words) if why else words


def habit(turn: CardComparison) -> tuple[Idea, Phrase] | None:
    """A card that a good player picks without thinking, however little hangs on it."""
    if not turn.table.trick or turn.table.stock or _rest_is_settled(turn):
        return None
    friendly, wins = turn.with_good.won_by(turn.friend), turn.with_good.mine >= 1 - AT_TIMES
    if turn.good_counts_more and friendly >= MOSTLY:
        text = later("{whose}, so put the {good} on it.")
        idea, words = Idea.FEED_PARTNER, turn.say(text, whose=discards.friends_trick(turn))
    elif turn.bad_counts_more and friendly < 1 - MOSTLY and not turn.takes(turn.good):
        text = (
            later("{whose}, so give it the {good}, and keep your counter.")
            if turn.is_counter(turn.bad) and not turn.is_counter(turn.good)
            else later("{whose}, so give it as little as you can: the {good}.")
        )
        idea, words = Idea.GIVE_NOTHING, turn.say(text, whose=discards.their_trick(turn))
    elif wins and turn.good_counts_more and not turn.is_top(turn.good):
        idea, words = Idea.BRING_IT_HOME, turn.say(later("Win with the {good}, and that counter is safe."))
    elif (
        wins
        and turn.one_suit
        and turn.is_cheapest_winner(turn.good)
        and not turn.are_equals(turn.good, turn.bad)
    ):
        idea, words = Idea.KEEP_WINNERS, turn.say(later("Win as cheaply as you can, with the {good}."))
    else:
        return None
    return idea, words


def why_it_hardly_matters(turn: CardComparison) -> Phrase:
    """To follow a `habit`."""
    counter = turn.good if turn.good_counts_more else turn.bad
    text = later("Little hangs on it here, and the {bad} will do too.")
    if turn.values_differ and turn.own.count(counter) == 1:
        chances = [
            after(turn.measure.brought_home(counter)) for after in (turn.after_better, turn.after_worse)
        ]
        if min(chances) >= 1 - AT_TIMES:
            text = later("The {bad} will do too, since the {counter} should come home either way.")
        elif max(chances) < AT_TIMES:
            text = later("The {bad} will do too, since you will hardly save the {counter} either way.")
    return turn.say(text, counter=counter.rank)


def _purpose(turn: CardComparison) -> Phrase | None:
    """What the first of the level cards is for."""
    if turn.table.stock:
        return next(stock.purposes(turn)).advice
    return None if turn.table.trick else next(lead_purposes.purposes(turn)).advice


def _rest_is_settled(turn: CardComparison) -> Phrase | None:
    side = turn.view.side
    ours = [
        [turn.rules.side_of(trick.winner) == side for trick in trial.play_outs[0].tricks]
        for trial in turn.trials
    ]
    if fmean(map(any, ours)) < SELDOM:
        return turn.say(later("Whatever you play, you can hardly expect another trick."))
    if fmean(map(all, ours)) <= 1 - SELDOM:
        return None
    if len(ours) == 1:
        return turn.say(later("Whatever you play, the rest of the tricks are yours."))
    if turn.partner is None:
        return turn.say(later("Whatever you play, you should take the rest of the tricks."))
    return turn.say(later("Whatever you play, your side should take the rest of the tricks."))


def _why_level(turn: CardComparison) -> Phrase | None:
    if turn.table.stock:
        return None
    if turn.are_equals(turn.good, turn.bad):
        return turn.say(later("They count the same, and no card that is still out lies between them."))
    if settled := _rest_is_settled(turn):
        return settled
    if len(turn.trials) == 1:
        return turn.say(
            later("Every card is known by now, and with best play they come to exactly the same.")
        )
    both_win = min(turn.with_good.mine, turn.with_bad.mine) > MOSTLY
    if turn.is_top(turn.good) and turn.is_top(turn.bad) and both_win:
        if turn.one_suit:
            return turn.say(
                later("No higher card in {suit} is out, so the one does the job as well as the other.")
            )
        return turn.say(later("Each should win, and you can lead the other next."))
    if not turn.table.trick:
        return None
    if both_win:
        return turn.say(later("Each should win this trick, and it hardly matters which you keep."))
    friendly = turn.with_good.won_by(turn.friend) >= MOSTLY
    if turn.values_differ:
        text = later("{whose}, and your counter is about as likely to be lost now as later.")
    elif friendly and turn.is_counter(turn.good):
        text = later("{whose}, and each of them puts a counter on it.")
    elif turn.is_counter(turn.good):
        text = later("{whose}, and each of them costs a counter.")
    else:
        text = later("{whose}, and these cards are not counters.")
    if turn.takes(turn.good) or (friendly and turn.values_differ):
        return None
    return turn.say(text, whose=discards.friends_trick(turn) if friendly else discards.their_trick(turn))
