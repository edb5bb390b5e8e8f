"""The end of a hand and the end of the game. Each game brings its deals."""

from collections.abc import Iterator

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import Rules, Suit
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.teaching.course.script import ScriptedHand
from pinochle_engine.teaching.exercise import Exercise, quiz
from pinochle_engine.teaching.positions import on_show
from pinochle_engine.view import View


def trumps_out(view: View, teaching: str) -> Exercise:
    """`teaching` comes before the sum, which is worked for the learner up to its last step."""
    turn = Reading(view)
    in_pack = len(view.rules.pack) // len(Suit)
    own, out = len(turn.held(turn.trump)), turn.trumps_out
    gone = in_pack - own - out
    told = tr(
        plural(
            "The pack has {pack} trumps, and {count} has been played.",
            "The pack has {pack} trumps, and {count} have been played.",
        ),
        pack=in_pack,
        count=gone,
    )
    wrong = tr("Take away those that are played, and those in your own hand too.")
    answers = {str(count): wrong for count in range(max(out + own, 3) + 1)}
    answers[str(out)] = tr(
        "{pack}, less {gone} played and {own} in your hand, leaves {out}.",
        pack=in_pack,
        gone=gone,
        own=own,
        out=out,
    )
    return quiz(view, f"{teaching} {told}", tr("How many trumps are still out?"), answers, str(out))


def the_last_trick(hand: ScriptedHand, loser: str, then: str) -> Exercise:
    rules = hand.view.rules
    return hand.decide(
        tr(
            "You hold the only trump left, and a card that will lose. You take one trick of these two either "
            "way, but the last trick scores {last} extra.",
            last=rules.show(rules.last_trick),
        ),
        tr("Which do you lead?"),
        loser,
        tr("Lose the loser first. Whatever comes back, your trump takes the last trick and its bonus."),
        otherwise=tr("Then you must lead your loser to the last trick, and the bonus goes with it."),
        then=then,
    )


def two_tricks_left(hand: ScriptedHand, loser: str, then: str) -> Iterator[Exercise]:
    text = later("Two tricks are left, and {suit} are trump. Endings are won by counting.")
    yield trumps_out(hand.view, tr(text, suit=hand.game.hand.trump.spoken))
    yield the_last_trick(hand, loser, then)


def who_wins(rules: Rules) -> Exercise:
    show, step = rules.show, rules.target // 50
    ours, theirs = tr("The bidders"), tr("The defenders")
    if not rules.has_partners:
        ours, theirs = tr("The bidder"), tr("The defender")
    answers = {
        ours: tr(
            "The bidder goes out first. So when an opponent is close to the target, a bid of your own is "
            "worth more risk than usual."
        ),
        theirs: tr(
            "The higher score does not decide it. When both reach the target in one hand, the bid does."
        ),
        tr("Nobody yet"): tr("The game ends after any hand that leaves somebody at the target."),
    }
    teaching = tr(
        "A game goes on, hand after hand, to {target}. Say that a bid is made, and brings its side to {low}. "
        "In the same hand a defending side reaches {high}.",
        target=show(rules.target),
        low=show(rules.target + step),
        high=show(rules.target + 3 * step),
    )
    return quiz(on_show(rules, ()), teaching, tr("Who wins the game?"), answers, ours)
