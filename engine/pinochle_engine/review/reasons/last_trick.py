"""Near the end, a card may be chosen for what it leaves for the last trick."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import AT_TIMES, CardComparison
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.tactics.ideas import Idea

_THE_ENDING = 4  # tricks


def for_the_last_trick(turn: CardComparison) -> Iterator[Claim]:
    last = turn.measure.last_trick()
    if len(turn.own) > _THE_ENDING or turn.change_in(last) < AT_TIMES:
        return
    if turn.held(turn.trump) and turn.good.suit != turn.trump:
        text = given(
            later(
                "Play for the last trick and its bonus. Part with the {good} now, and keep a trump for the "
                "end."
            ),
            If.HOLDS_TRUMP,
        )
    else:
        text = later("Play for the last trick and its bonus: part with the {good} now, and keep the {bad}.")
    yield turn.claim(Idea.LAST_TRICK, text, last).promising(last)
