"""Why one card is better than another while a stock lasts."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Who, meld_phrase, sentences
from pinochle_engine.review.reasons import stock_keeping
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, OFTEN, CardComparison
from pinochle_engine.rules import Meld, Play, Rank
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import possible_melds
from pinochle_engine.tactics.ideas import Idea


def claims(c: CardComparison) -> Iterator[Claim]:
    """Each says what the better card does, and why the other is kept."""
    aims = list(purposes(c))
    reasons = [*stock_keeping.for_meld(c), *stock_keeping.for_tricks(c)]
    slight = list(stock_keeping.slight(c)) if c.chosen else []
    keeping = list(filter(c.holds, reasons + slight))
    keep = next((each.advice for each in (*keeping, *slight[-1:])), None)
    if c.table.trick and c.takes(c.good) and not c.takes(c.bad) and not c.chosen:
        keep = None  # the point is to win the trick, and not which card would have been thrown
    by_aim = [each.followed_by(keep) for each in aims]
    by_keeping = [replace(each, advice=sentences(aims[0].advice, each.advice)) for each in keeping]
    if c.with_good.mine - c.with_bad.mine < AT_TIMES and (c.good.rank > Rank.TEN or c.table.trick):
        return chain(by_keeping, by_aim)
    return chain(by_aim, by_keeping if c.chosen else ())


def purposes(c: CardComparison) -> Iterator[Claim]:
    """There is always at least one."""
    if not c.table.trick:
        return _leading(c)
    return _winning(c) if c.takes(c.good) else _letting_go(c)


def _meld_in_hand(c: CardComparison) -> Meld | None:
    """The best that could be laid after the better card, if that wins."""
    assert isinstance(c.better, Play)
    hand, spread = c.view.cards, c.table.spreads[c.view.seat]
    ready = possible_melds(hand if c.better.place else without(hand, [c.good]), spread, c.trump, c.rules)
    left = without(c.own, [c.good])
    whole = (meld for meld in ready.values() if meld.points and not without(meld.cards, left))
    return max(whole, key=lambda meld: meld.points, default=None)


def _letting_go(c: CardComparison) -> Iterator[Claim]:
    m, led = c.measures, c.table.trick[0].card
    if not any(c.takes(card) for card in c.own):
        text = later("You cannot win this trick, so throw {spare}.")
    elif led.rank > Rank.TEN:
        text = later("This trick is not worth a good card, so throw {spare}.")
    else:
        text = later("Let this trick go, and throw {spare}.")
    yield c.claim(Idea.KEEP_MELD_CARDS, text, m.meld_to_come(c.view.seat), spare=stock_keeping.spare_card(c))


def _winning(c: CardComparison) -> Iterator[Claim]:
    m, good, led, other = c.measures, c.good, c.table.trick[0].card, c.rules.left_of(c.view.seat)
    how = (
        later("Take the trick with the {good}")
        if good.suit == led.suit
        else later("Trump it with the {good}")
    )
    words = {"how": c.say(how), "name": Who(other), "led": led, "spare": stock_keeping.spare_card(c)}
    if meld := _meld_in_hand(c):
        text = later("{how}: you have {meld} to lay, and may meld only after winning a trick.")
        if not c.takes(c.bad):
            yield c.claim(
                Idea.WIN_TO_MELD,
                text,
                m.meld_to_come(c.view.seat),
                m.this_trick(),
                meld=meld_phrase(meld),
                **words,
            )
    if good.rank is Rank.TEN and good.suit != c.trump and c.dearer > 0:
        text = later(
            "{how}. That brings its points home, where later it could be caught or trumped, and it makes no "
            "meld."
        )
        yield c.claim(Idea.BRING_IT_HOME, text, m.saved(good), m.taken_now(), **words)
    if c.takes(c.bad):
        text = (
            later("Take the trick with {spare}.")
            if good.suit == led.suit
            else later("Trump it with {spare}.")
        )
        if led.rank <= Rank.TEN:
            text = later("Capture the {led} with {spare}.")
        elif good.rank <= Rank.TEN:
            text = later("{how}, which brings its points home.")
        then = c.say(later("You can then lay {meld}."), meld=meld_phrase(meld)) if meld else None
        yield c.claim(Idea.TAKE_THE_TRICK, text, m.saved(good), m.taken_now(), **words).followed_by(then)
        return
    if led.rank <= Rank.TEN:
        text = later(
            "{how}. The {led} is well worth capturing, and {name} cannot meld without winning a trick."
        )
        yield c.claim(Idea.TAKE_THE_TRICK, text, m.taken_now(), **words)
    if _late(c):
        text = later("{how}. The stock is running out, and {name} can meld only after winning a trick.")
        yield c.claim(Idea.STOP_THEIR_MELD, text, m.meld_to_come(other), **words)
    text = later("{how}. You gain its points and the lead, and {name} cannot meld this turn.")
    yield c.claim(Idea.TAKE_THE_TRICK, text, m.taken_now(), m.meld_to_come(other), **words)


def _late(c: CardComparison) -> bool:
    """Earlier, a meld that is stopped is only put off."""
    return 2 * c.table.stock < c.rules.stock_size


def _leading(c: CardComparison) -> Iterator[Claim]:
    m, good, other, wins = c.measures, c.good, c.rules.left_of(c.view.seat), c.with_good.mine
    sure = good.suit == c.trump and c.is_top(good)
    how = (
        later("Lead the {good}, a trump that cannot be beaten")
        if sure
        else later("Lead the {good}, which should win")
    )
    words = {"how": c.say(how), "name": Who(other), "spare": stock_keeping.spare_card(c)}
    if wins >= MOSTLY and wins - c.with_bad.mine >= AT_TIMES and (meld := _meld_in_hand(c)):
        text = later("{how}: you have {meld} to lay, and may meld only after winning a trick.")
        yield c.claim(
            Idea.WIN_TO_MELD,
            text,
            m.meld_to_come(c.view.seat),
            m.this_trick(),
            meld=meld_phrase(meld),
            **words,
        )
    if good.suit != c.trump and good.rank <= Rank.TEN:
        if c.is_top(good):
            text = later(
                "Lead the {good}, which only a trump can beat. Either you bring it home and keep {name} "
                "from melding, or {name} spends a trump that will be missed when the stock is gone."
            )
        else:
            text = later(
                "Lead the {good}, which makes no meld. Either you bring it home and keep {name} from "
                "melding, or {name} must spend the ace or a trump on it."
            )
        idea = (
            Idea.FORCE_TRUMP
            if c.with_good.trumped_by(other) >= OFTEN
            else Idea.CASH_WINNERS
            if c.is_top(good)
            else Idea.BRING_IT_HOME
        )
        first = m.trumped_by(other) if idea is Idea.FORCE_TRUMP else m.saved(good)
        yield c.claim(idea, text, first, m.this_trick(), m.meld_to_come(other), m.after_the_stock(), **words)
    elif sure or (wins >= MOSTLY and good.suit == c.trump):
        text = later("{how}. You keep the lead, and {name} cannot meld without winning a trick.")
        idea = Idea.STOP_THEIR_MELD if _late(c) else Idea.TAKE_THE_TRICK
        yield c.claim(idea, text, m.meld_to_come(other), m.this_trick(), **words)
    elif good.suit == c.trump:
        text = later("Lead {spare}. {name} must either let you keep the lead or spend a higher trump.")
        idea = Idea.DRIVE_OUT if len(c.held(c.trump)) > 1 else Idea.TAKE_THE_TRICK
        yield c.claim(idea, text, m.spent_above(good), m.this_trick(), **words)
    elif c.is_top(good):
        text = later(
            "Lead the {good}. Nothing higher is out in {suit}, so {name} must either let it win or spend a "
            "trump on it."
        )
        yield c.claim(Idea.FORCE_TRUMP, text, m.trumped_by(other), m.this_trick(), m.given_now(), **words)
    elif wins >= OFTEN and wins > c.with_bad.mine:
        text = later(
            "Lead {spare}. It risks little, and {name} must spend a useful card to win the trick and meld."
        )
        yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), m.this_trick(), m.meld_to_come(other), **words)
    else:
        text = later("Lead {spare}: little is lost if {name} takes it.")
        yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), **words)
