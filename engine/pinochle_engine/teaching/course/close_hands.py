"""For each game, a close hand that the learner plays freely.

The plan makes each, by whichever card a rule allows, and a beginner who leads losers first is set.
`benchmarks.lessons` checks the plan's line against the verdict. The bid is no higher than the sum that the
course teaches.
"""

from collections.abc import Iterator

from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.rules import Rank, Rules
from pinochle_engine.teaching.attempt import Attempt, turn_of
from pinochle_engine.teaching.exercise import Exercise, quiz
from pinochle_engine.teaching.positions import LEARNER, after, dealt


def partnership(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "AJ.AATTKQJ.A9.9 TKQ9.Q99.TK.KQJ TQ.KJ.QQJ9.ATTQ", 3)
    return _contract(after(game, "bid 250, pass, pass, bid 360, bid 370, pass, trump H"))


def double_deck(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "AAK.AAJJ.AQJ.AATTKKQJJJ ATTQJJ.KQ.AATKKQJ.TTKQQ KKKJ.ATKQQQJJ.ATTTQJ.QJ", 3)
    return _contract(after(game, "bid 50, pass, pass, bid 59, bid 60, pass, trump C, play_on"))


def three_handed(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "AK9.AT.AATTKQJ.AJ9 ATTKJ.TKQJJ9.99.KJ", 2, aside="AH TC KH")
    return _contract(after(game, "bid 250, bid 440, pass, bid 450, pass, trump D, bury KS KH TC, play_on"))


def _contract(game: Game) -> Iterator[Exercise]:
    view, rules, show = game.view(LEARNER), game.rules, game.rules.show
    table = view.table
    assert table.needed is not None and table.bid is not None and table.trump is not None
    spare = rules.total_counters - table.needed
    figures = {"needed": show(table.needed), "total": show(rules.total_counters), "spare": show(spare)}
    answers = {
        spare - rules.card_values[Rank.ACE]: tr("You can spare more: reaching the bid exactly is enough."),
        spare: tr(
            "You need {needed} of the {total}. If they take more than {spare}, you are set.", **figures
        ),
        table.needed: tr(
            "That is what you must take. The defenders may have the rest of the {total}.", **figures
        ),
    }
    teaching = tr(
        "Now a hand of your own, which you can lose. You bid {bid} and named {trump}, and have {meld} in "
        "meld to count toward it. The counters come to {total}, with the last trick.",
        bid=show(table.bid),
        trump=table.trump.spoken,
        meld=show(table.take(view.side).meld),
        **figures,
    )
    question = tr("What is the most that you can afford to lose?")
    yield quiz(view, teaching, question, {show(n): answers[n] for n in sorted(answers)}, show(spare))
    yield turn_of(Attempt(game))


def two_handed(rules: Rules) -> Iterator[Exercise]:
    stock = "AH KS TH QH JC JH AC AS TD 9S TS 9D TC JS JH TD QH 9H 9C AH JD 9H KD AC"
    game = after(
        dealt(rules, "TQ.KK.KQ9.TKQQJ", 1, aside=stock, scores=(626, 863)),
        "JC KC, meld QS JD, draw, JS TS, meld KD QD, draw, TC TH, meld KS QS@1, draw, 9C QC, meld QS QH QD@1 "
        "QC, draw, 9D QD, draw, 9S TS, meld KH QH@1, draw, 9D 9S, meld KC QC@1, draw, QD@1 AD, draw, KS@1 "
        "AS, meld KH QH, draw, QH@1 9C, dix, draw, JS JD@1, draw, AH JC, dix, draw",
    )
    teaching = tr(
        "Now an ending of your own, which you can lose. The stock is gone, and hearts are trump. You need "
        "114 to go out, and North only 34. The last twelve tricks hold 147, so just one of you will get "
        "there. “The hand so far” shows the cards that are still out, and North holds them all."
    )
    trumped = tr("The second is trumped")
    answers = {
        tr("Both win"): tr("Look at what is still out. How many clubs does North have?"),
        trumped: tr("North has one club, and must then trump. Your clubs are safe once the trumps are gone."),
        tr("Both are trumped"): tr("One club is still out, and North must follow suit with it."),
    }
    question = tr("What happens if you begin with your two aces of clubs?")
    yield quiz(game.view(LEARNER), teaching, question, answers, trumped)
    yield turn_of(Attempt(game))
