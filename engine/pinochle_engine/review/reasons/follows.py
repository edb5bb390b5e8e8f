"""Why one card is better than another for heading a trick, when everybody must follow suit."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, Who
from pinochle_engine.review.reasons import discards
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import (
    ALWAYS,
    AT_TIMES,
    MOSTLY,
    OFTEN,
    SELDOM,
    CardComparison,
    by_chance,
)
from pinochle_engine.review.reasons.last_trick import for_the_last_trick
from pinochle_engine.tactics.ideas import Idea

_EVEN = 0.5


def claims(c: CardComparison) -> Iterator[Claim]:
    m = c.measures
    match c.takes(c.good), c.takes(c.bad):
        case False, False:
            yield from discards.claims(c)
        case False, True:
            text = later("Let this trick go, with the {good}. The {bad} is worth more on a later one.")
            yield c.claim(Idea.KEEP_WINNERS, text, m.kept_card_wins(c.good, c.bad), m.saved(c.bad))
        case True, False:
            text = later("Go for the trick with the {good}. The {bad} lets it go, and the lead with it.")
            yield c.claim(Idea.TAKE_THE_TRICK, text, m.this_trick(), m.saved(c.good))
        case _:
            yield from _going_high(c) if c.good.rank < c.bad.rank else _going_low(c)
    yield from for_the_last_trick(c)


def _going_high(c: CardComparison) -> Iterator[Claim]:
    m, good, high, low = c.measures, c.good, c.with_good, c.with_bad
    play = c.say(
        later("Go up with the {good}") if good.suit == c.led else later("Trump high, with the {good}")
    )
    name = max(c.opponents, key=lambda seat: low.won_by(seat) - high.won_by(seat), default=c.view.seat)
    words = {"play": play, "name": Who(name), "beaters": c.beaters(good)}
    safer = sum(low.won_by(seat) - high.won_by(seat) for seat in c.opponents)
    if safer >= SELDOM:
        if high.mine >= ALWAYS:
            text = later(
                "{play}, which makes sure of the trick. {name} plays after you, and could beat the {bad}."
            )
        elif c.is_top(good):
            text = later(
                "{play}. {name} plays after you and could beat the {bad}, but has nothing higher than this "
                "in the suit."
            )
        else:
            text = later(
                "{play}. {name} plays after you and could beat the {bad} cheaply, but needs {beaters} to "
                "beat this."
            )
        yield c.claim(Idea.TAKE_THE_TRICK, text, m.this_trick(), m.counters_of(name), **words)
    if c.dearer > 0 and high.won_by(c.friend) >= OFTEN:
        yield discards.feeding(c)
    if (
        c.friend in c.to_come
        and c.friend is not None
        and low.won_by(c.friend) - high.won_by(c.friend) >= AT_TIMES
    ):
        text = later(
            "{play}, and hold the trick yourself. {friend} must beat the {bad} if able, and would waste a "
            "high card doing it."
        )
        yield c.claim(Idea.TAKE_THE_TRICK, text, m.overtaken_by(c.friend), **words)
    if high.mine >= OFTEN and c.rules.value(good):
        yield _bringing_home(c)
    if c.opponents and not c.is_top(good) and c.after_better(m.spent_above(good)) >= SELDOM:
        text = later(
            "{play}. {name} must then spend {beaters} to beat you, where the {bad} would let the trick go "
            "cheaply."
        )
        yield c.claim(Idea.DRIVE_OUT, text, m.spent_above(good), m.won_with(good.suit), **words)
    if high.mine - low.mine >= SELDOM:
        text = later(
            "{play}. It has a better chance to hold the trick than the {bad}, and would hardly do better "
            "later."
        )
    elif high.mine < MOSTLY:
        text = later(
            "Play the {good}, although it will probably lose: you would hardly save it anyway. Keep the "
            "{bad}, a low card with which to get off lead later."
        )
    elif high.mine > low.mine:
        text = later(
            "{play}. It gives you a little more chance of the trick, and would hardly do better later."
        )
    else:
        text = later(
            "Win with the {good}, and keep the {bad} as a low card with which to give up the lead later."
        )
    yield c.claim(Idea.TAKE_THE_TRICK, text, m.this_trick(), m.saved(good), **words)


def _bringing_home(c: CardComparison) -> Claim:
    m, good = c.measures, c.good
    wins = by_chance(
        c.with_good.mine,
        later("It wins the trick"),
        later("It should win the trick"),
        later("It has a fair chance of this trick"),
    )
    if not c.is_top(good):
        text = later(
            "Use the {good} now. {wins}, which brings its points home; kept, it may be caught by {beaters}."
        )
    elif c.after_worse(m.fate_of(good, trumped=True)) >= SELDOM:
        text = later("Use the {good} now. {wins}; held back, it may be trumped.")
    elif good in c.out and c.after_worse(m.fate_of(good, trumped=False)) >= SELDOM:
        text = later(
            "Use the {good} now. {wins}; held back, it may fall under its twin, since the first one played "
            "wins."
        )
    else:
        text = later(
            "Use the {good} now. {wins}; held back, it may never get a trick, and the {bad} is the easier "
            "card to part with later."
        )
        if c.after_worse(m.wins_with(good)) >= 1 - SELDOM:
            text = later("Use the {good} now. {wins}, and the {bad} is the easier card to part with later.")
    measures = m.saved(good), m.wins_with(good), m.taken_now()
    return c.claim(Idea.BRING_IT_HOME, text, *measures, wins=c.say(wins), beaters=c.beaters(good))


def _what_it_is_kept_for(c: CardComparison) -> Phrase:
    if c.kept_card_wins() >= _EVEN:
        return c.say(later("Keep the {bad} to take another trick."))
    if c.dearer < 0 and c.with_good.mine < MOSTLY:
        return c.say(later("Keep the {bad}, a counter that you may still save."))
    return c.say(later("Keep the {bad}, which is the stronger card for later."))


def _going_low(c: CardComparison) -> Iterator[Claim]:
    m, good, bad, low, high = c.measures, c.good, c.bad, c.with_good, c.with_bad
    keeping = m.kept_card_wins(good, bad), m.won_with(good.suit), m.saved(bad), m.caught_with(bad)
    seat, risk = c.likeliest_to_trump(high)
    words: dict[str, object] = {"keep": _what_it_is_kept_for(c), "beaters": c.beaters(good)}
    idea = Idea.KEEP_WINNERS
    if low.mine >= MOSTLY and high.mine - low.mine < AT_TIMES:
        if not c.is_cheapest_winner(good):
            text = later("The {good} is high enough for this trick. {keep}")
        elif not c.to_come:
            text = later("You play last, so win as cheaply as you can, with the {good}. {keep}")
        elif low.mine >= ALWAYS:
            text = later("Win as cheaply as you can: the {good} is enough. {keep}")
        else:
            text = later("Win as cheaply as you can: the {good} should be enough. {keep}")
    elif risk >= OFTEN:
        words["lack"] = c.lacks(seat, c.led, high.trumped_by(seat))
        text = later("{lack}, and would trump whatever you play. Give up only the {good}. {keep}")
        if good.suit != c.led:
            text = later("{lack} too, and may overtrump. Risk only the {good}. {keep}")
        idea = Idea.GIVE_NOTHING if c.dearer < 0 else idea
    elif low.won_by(c.friend) >= _EVEN:
        text = later(
            "{friend} plays after you and has a good chance to take this trick, so the {good} is enough. "
            "{keep}"
        )
    elif high.ours < _EVEN and c.opponents:
        words["name"] = Who(max(c.opponents, key=high.won_by))
        text = later("{name} plays after you and may well beat either card, so risk only the {good}. {keep}")
        idea = Idea.GIVE_NOTHING if c.dearer < 0 else idea
    elif c.is_top(good):
        text = later("Nothing higher than the {good} is out, so it does as well as the {bad} here. {keep}")
    else:
        text = later(
            "Play the {good}, even though it may lose. They must spend {beaters} to beat it, and your {bad} "
            "is worth more on a later trick than as insurance for this one."
        )
    yield c.claim(
        idea, text, *((m.saved(bad), m.given_now()) if idea is Idea.GIVE_NOTHING else ()), *keeping, **words
    )
