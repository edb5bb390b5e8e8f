"""Why one card is better than another for heading a trick, when everybody must follow suit."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, Who
from pinochle_engine.review.reasons import discards
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import (
    ALWAYS,
    AT_TIMES,
    HALF,
    MOSTLY,
    OFTEN,
    SELDOM,
    CardComparison,
    by_chance,
)
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.review.reasons.last_trick import for_the_last_trick
from pinochle_engine.tactics.ideas import Idea


def claims(turn: CardComparison) -> Iterator[Claim]:
    measure = turn.measure
    match turn.takes(turn.good), turn.takes(turn.bad):
        case False, False:
            yield from discards.claims(turn)
        case False, True:
            text = later("Let this trick go, with the {good}. The {bad} is worth more on a later one.")
            measures = measure.kept_card_wins(turn.good, turn.bad), measure.brought_home(turn.bad)
            yield turn.claim(Idea.KEEP_WINNERS, text, *measures)
        case True, False:
            text = later("Go for the trick with the {good}. The {bad} lets it go, and the lead with it.")
            yield turn.claim(Idea.TAKE_THE_TRICK, text, measure.this_trick(), measure.brought_home(turn.good))
        case _:
            yield from _going_high(turn) if turn.good.rank < turn.bad.rank else _going_low(turn)
    yield from for_the_last_trick(turn)


def _going_high(turn: CardComparison) -> Iterator[Claim]:
    measure, good, high, low = turn.measure, turn.good, turn.with_good, turn.with_bad
    play = turn.say(
        later("Go up with the {good}") if good.suit == turn.led else later("Trump high, with the {good}")
    )
    name = max(turn.opponents, key=lambda seat: low.won_by(seat) - high.won_by(seat), default=turn.seat)
    words = {"play": play, "name": Who(name)}
    safer = sum(low.won_by(seat) - high.won_by(seat) for seat in turn.opponents)
    if safer >= SELDOM:
        if high.mine >= ALWAYS:
            text = given(
                later(
                    "{play}, which makes sure of the trick. {name} plays after you, and could beat the {bad}."
                ),
                If.OPPONENT_TO_PLAY,
            )
        elif turn.is_top(good):
            text = given(
                later("{play}. {name} plays after you, and could beat the {bad}."),
                If.OPPONENT_TO_PLAY,
                If.GOOD_IS_TOP,
            )
        else:
            text = given(
                later("{play}. {name} could beat the {bad} cheaply, but needs {beaters} for this."),
                If.OPPONENT_TO_PLAY,
            )
        yield turn.claim(Idea.TAKE_THE_TRICK, text, measure.this_trick(), measure.counters_of(name), **words)
    if turn.good_counts_more and high.won_by(turn.friend) >= OFTEN:
        yield discards.feeding(turn)
    if (
        turn.friend is not None
        and turn.friend in turn.to_come
        and low.won_by(turn.friend) - high.won_by(turn.friend) >= AT_TIMES
    ):
        text = given(later("{play}, or {friend} must waste a high card to beat the {bad}."), If.MORE_TO_PLAY)
        yield turn.claim(Idea.TAKE_THE_TRICK, text, measure.overtaken_by(turn.friend), **words)
    if high.mine >= OFTEN and turn.rules.value(good):
        yield _bringing_home(turn)
    if turn.opponents and not turn.is_top(good) and turn.after_better(measure.driven_out_by(good)) >= SELDOM:
        text = given(later("{play}, so that {name} must spend {beaters} to beat you."), If.OPPONENT_TO_PLAY)
        yield turn.claim(
            Idea.DRIVE_OUT, text, measure.driven_out_by(good), measure.taken_with(good.suit), **words
        )
    if high.mine - low.mine >= SELDOM:
        text = given(
            later("{play}. It has a better chance to hold the trick than the {bad}."), If.MORE_TO_PLAY
        )
    elif high.mine < MOSTLY:
        text = later(
            "Play the {good}, which you would hardly save anyway. Keep the {bad} to get off lead with later."
        )
    else:
        text = later("Win with the {good}, and keep the {bad} to get off lead with later.")
    yield turn.claim(Idea.TAKE_THE_TRICK, text, measure.this_trick(), measure.brought_home(good), **words)


def _bringing_home(turn: CardComparison) -> Claim:
    measure, good = turn.measure, turn.good
    wins = by_chance(
        turn.with_good.mine,
        later("It wins the trick"),
        later("It should win the trick"),
        later("It has a fair chance of this trick"),
    )
    if not turn.is_top(good):
        text = later("Use the {good} now. {wins}; held back, it may be caught by {beaters}.")
    elif turn.after_worse(measure.lost_in_its_suit(good, trumped=True)) >= SELDOM:
        text = given(later("Use the {good} now. {wins}; held back, it may be trumped."), If.TRUMPS_ARE_OUT)
    elif good in turn.out and turn.after_worse(measure.lost_in_its_suit(good, trumped=False)) >= SELDOM:
        text = given(
            later("Use the {good} now. {wins}; held back, it may fall under its twin."),
            If.GOOD_HAS_A_TWIN_OUT,
        )
    else:
        text = later("Use the {good} now. {wins}; held back, it may never get one.")
        if turn.after_worse(measure.wins_with(good)) >= 1 - SELDOM:
            text = later("Use the {good} now. {wins}, and the {bad} is the easier card to part with later.")
    measures = measure.brought_home(good), measure.wins_with(good), measure.taken_now()
    return turn.claim(Idea.BRING_IT_HOME, text, *measures, wins=turn.say(wins)).promising(
        measure.taken_by(turn.seat)
    )


def _what_it_is_kept_for(turn: CardComparison) -> Phrase:
    if turn.bad_wins_later() >= HALF:
        return turn.say(later("Keep the {bad} to take another trick."))
    if turn.bad_counts_more and turn.with_good.mine < MOSTLY:
        return turn.say(
            given(later("Keep the {bad}, a counter that you may still save."), If.BAD_IS_A_COUNTER)
        )
    return turn.say(later("Keep the {bad}, which is the stronger card for later."))


def _going_low(turn: CardComparison) -> Iterator[Claim]:
    measure, good, bad, low, high = turn.measure, turn.good, turn.bad, turn.with_good, turn.with_bad
    keeping = (
        measure.kept_card_wins(good, bad),
        measure.taken_with(good.suit),
        measure.brought_home(bad),
        measure.captured_with(bad),
    )
    seat, risk = turn.likeliest_to_trump(high)
    words: dict[str, object] = {}
    idea, risking = Idea.KEEP_WINNERS, Idea.GIVE_NOTHING if turn.bad_counts_more else Idea.KEEP_WINNERS
    if low.mine >= MOSTLY and high.mine - low.mine < AT_TIMES:
        if not turn.is_cheapest_winner(good):
            text = later("The {good} is high enough for this trick.")
        elif not turn.to_come:
            text = given(
                later("You play last, so win as cheaply as you can, with the {good}."), If.LAST_TO_PLAY
            )
        elif low.mine >= ALWAYS:
            text = later("Win as cheaply as you can: the {good} is enough.")
        else:
            text = later("Win as cheaply as you can: the {good} should be enough.")
    elif risk >= OFTEN:
        words["lack"] = turn.lacks(seat, turn.led, high.trumped_by(seat))
        text = later("{lack}, and would trump whatever you play. Give up only the {good}.")
        if good.suit != turn.led:
            text = later("{lack} too, and may overtrump. Risk only the {good}.")
        idea = risking
    elif low.won_by(turn.friend) >= HALF:
        text = given(
            later("{friend} plays after you and may well take this trick, so the {good} is enough."),
            If.MORE_TO_PLAY,
        )
    elif high.ours < HALF and turn.opponents:
        words["name"] = Who(max(turn.opponents, key=high.won_by))
        text = given(
            later("{name} plays after you and may well beat either card, so risk only the {good}."),
            If.OPPONENT_TO_PLAY,
        )
        idea = risking
    elif turn.is_top(good):
        text = given(
            later("Nothing higher than the {good} is out, so it does as well as the {bad} here."),
            If.GOOD_IS_TOP,
        )
    else:
        text = given(
            later("Play the {good}, even though it may lose: it takes {beaters} to beat it."), If.MORE_TO_PLAY
        )
    giving = (measure.brought_home(bad), measure.given_now()) if idea is Idea.GIVE_NOTHING else ()
    yield turn.claim(idea, text, *giving, *keeping, **words).followed_by(_what_it_is_kept_for(turn))
