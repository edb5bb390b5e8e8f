"""A hand that the learner plays freely and can lose, and what the lesson says at each turn and at the end.

The other seats play as Easy does, each from its own view. No trained network has a part in its cards, so a
lesson goes the same way in every release.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from pinochle_engine.ai import Level, choose
from pinochle_engine.game import Game
from pinochle_engine.language import later, tr
from pinochle_engine.review.taught import advice_for
from pinochle_engine.rules import Action, Card, Outcome, Play, Rank
from pinochle_engine.rules.tricks import Trick
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.teaching.exercise import Exercise, names_for
from pinochle_engine.teaching.positions import LEARNER
from pinochle_engine.view import View


@dataclass(frozen=True)
class Attempt:
    """At the learner's turn, or at the end. The learner is the bidder, or with a stock is close to game."""

    game: Game
    before: "Attempt | None" = None
    """At the learner's previous turn."""
    played: Card | None = None
    """The learner's card at that turn."""
    since: tuple[Game, ...] = ()
    """After that card, and after each of the others' that followed."""

    @property
    def view(self) -> View:
        return self.game.view(LEARNER)

    @property
    def won(self) -> bool:
        result = self.game.table.result
        return bool(result and (result.outcome is Outcome.MADE or result.winner == LEARNER))

    @property
    def over(self) -> bool:
        """A bid that is out of reach is not played on."""
        return self.game.to_act is None or self.game.table.out_of_reach

    def after(self, action: Action) -> "Attempt":
        assert isinstance(action, Play)
        games = [self.game.apply(action)]
        while (seat := games[-1].to_act) is not None and seat != LEARNER and not games[-1].table.out_of_reach:
            games.append(games[-1].apply(choose(games[-1].view(seat), Level.EASY)))
        return Attempt(games[-1], self, action.card, tuple(games))

    def by_the_plan(self) -> "Attempt":
        """The end that it comes to if the learner takes every hint from here."""
        attempt = self
        while not attempt.over:
            attempt = attempt.after(_plan(attempt.view)[0][0])
        return attempt

    def backward(self) -> Iterator["Attempt"]:
        """This turn and each earlier one, but for the first."""
        attempt = self
        while attempt.before:
            yield attempt
            attempt = attempt.before


def _plan(view: View) -> tuple[list[Play], str]:
    """The cards that keep to the taught rules, the hint's first, and why."""
    advice = advice_for(view)
    plays = [each for each in (advice.actions if advice else view.legal) if isinstance(each, Play)]
    return plays, advice.rule.in_full() if advice else tr("You have no other choice.")


def turn_of(attempt: Attempt) -> Exercise:
    """Its words are facts alone. The advice is all in the plan and the hint."""
    view = attempt.view
    plays, reason = _plan(view)
    question = (
        later("Trick {number}: your turn.") if view.table.trick else later("Trick {number}: your lead.")
    )
    return Exercise(
        view=view,
        teaching=" ".join([*_latest_trick(attempt), _still_needed(view), _trumps_out(view)]),
        question=tr(question, number=_trick_number(view)),
        right=tuple(plays),
        reason=reason,
        picks=1,
        shows_last_trick=attempt.before is not None,
        played_on_from=attempt.game,
    )


def _trick_number(view: View) -> int:
    return len(view.table.tricks) + 1


def _latest_trick(attempt: Attempt) -> Iterator[str]:
    if attempt.before:
        view = attempt.view
        trick = view.table.tricks[-1]
        yield tr(
            "{name} took trick {number} with the {card}, for {points}.",
            name=names_for(view)[trick.winner],
            number=len(view.table.tricks),
            card=trick.winning_card.spoken,
            points=view.rules.show(trick.points + trick.bonus),
        )


def counters_won(view: View) -> int:
    """By the learner's side. Buried counters are known to the bidder before the table counts them."""
    table = view.table
    return table.counters[view.side] + (0 if table.buried else sum(map(view.rules.value, view.buried)))


def _lost_to_defenders(view: View) -> int:
    return sum(view.table.counters) - view.table.counters[view.side]


def _still_needed(view: View) -> str:
    table, rules, show = view.table, view.rules, view.rules.show
    if table.needed is None:
        ours, theirs = (show(rules.target - score) for score in table.scores)
        return tr("You need {ours} more, and North {theirs}.", ours=ours, theirs=theirs)
    short, spare = table.needed - counters_won(view), rules.total_counters - table.needed
    if short <= 0:
        return tr("The bid is safe, and all that you take now adds to your score.")
    if not (spare := spare - _lost_to_defenders(view)):
        return tr("You need {short} more: all that is left.", short=show(short))
    return tr("You need {short} more, and can afford to lose {spare}.", short=show(short), spare=show(spare))


def _trumps_out(view: View) -> str:
    out = Reading(view).trumps_out
    return tr("Trumps still out: {count}.", count=out) if out else tr("Nobody else has a trump.")


def outcome(attempt: Attempt) -> tuple[str, str]:
    """Of an attempt that is over: a verdict, and the sum behind it."""
    view = attempt.view
    table, show = view.table, view.rules.show
    if table.needed is None or table.bid is None:
        ours, theirs = map(show, table.scores)
        verdict = tr("You win the game.") if attempt.won else tr("North wins the game.")
        return verdict, tr("You have {ours}, and North {theirs}.", ours=ours, theirs=theirs)
    if attempt.won:
        text = later("You needed {needed} in counters and have {won}. With the meld, you score {score}.")
        figures = {"needed": table.needed, "won": counters_won(view), "score": table.scores[view.side]}
        return tr("You made the bid."), tr(text, **{name: show(each) for name, each in figures.items()})
    return tr("You are set."), tr(
        "The defenders have taken {lost}, and you could afford only {spare}. That costs you the bid, {bid}.",
        lost=show(_lost_to_defenders(view)),
        spare=show(view.rules.total_counters - table.needed),
        bid=show(table.bid),
    )


@dataclass(frozen=True)
class TurningPoint:
    turn: Attempt
    """The learner's turn from which the plan would still have won."""
    trick: int
    why: str


def turning_point(lost: Attempt) -> TurningPoint:
    """Found by playing the plan from each turn at which the learner left it, the latest first, until it wins.

    A card that kept to the plan, though it was not the hint's, is blamed only if no other is to blame.
    """
    steps = sorted(lost.backward(), key=_kept_to_the_plan)
    step, saved = next(
        (step, end) for step in steps if step.before and (end := step.before.by_the_plan()).won
    )
    assert step.before is not None and step.played is not None
    view, played = step.before.view, step.played
    (plays, reason), number = _plan(view), _trick_number(view)
    where = (
        later("The hand was lost at trick {number}, where you played the {card}.")
        if view.table.trick
        else later("The hand was lost at trick {number}, where you led the {card}.")
    )
    instead = later("The plan’s card was the {card}. {reason}")
    if _kept_to_the_plan(step):
        instead = later("That kept to the plan, but as the cards lay the {card} would have done better.")
    sentences = [
        tr(where, number=number, card=played.spoken),
        *_what_followed(lost.view, saved.view, played, number),
        tr(instead, card=plays[0].card.spoken, reason=reason),
        tr("From there the plan still wins.")
        if view.rules.has_stock
        else tr("From there the plan still takes {won}.", won=view.rules.show(counters_won(saved.view))),
    ]
    return TurningPoint(step.before, number, " ".join(sentences))


def _kept_to_the_plan(step: Attempt) -> bool:
    return step.before is not None and any(play.card == step.played for play in _plan(step.before.view)[0])


def _what_followed(lost: View, saved: View, played: Card, number: int) -> Iterator[str]:
    """Harm that came in the lost hand from that trick on, and that does not come by the plan."""
    names, rules = names_for(lost), lost.rules
    tricks, by_plan = (view.table.tricks[number - 1 :] for view in (lost, saved))

    def is_theirs(trick: Trick) -> bool:
        return rules.side_of(trick.winner) != lost.side

    def trumped_ace(trick: Trick) -> Card | None:
        own, taker = dict(trick.plays)[LEARNER], trick.winning_card
        is_led_ace = own.rank is Rank.ACE and own.suit == trick.plays[0].card.suit
        return own if is_theirs(trick) and is_led_ace and taker.suit != own.suit else None

    if is_theirs(tricks[0]) and rules.value(played) and not trumped_ace(tricks[0]):
        yield tr("{name} took that trick, and your counter with it.", name=names[tricks[0].winner])
    for later_number, trick in enumerate(tricks, number):
        if (ace := trumped_ace(trick)) and ace not in map(trumped_ace, by_plan):
            text = later("At trick {number} {name} trumped your {ace}.")
            if later_number == number:
                text = later("{name} trumped it.")
            yield tr(text, number=later_number, name=names[trick.winner], ace=ace.spoken)
            return
    if tricks[-1].bonus and is_theirs(tricks[-1]) and by_plan[-1].bonus and not is_theirs(by_plan[-1]):
        yield tr("In the end you lost the last trick, and its bonus.")
