"""Why one card or meld is better than another while a stock lasts."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, meld_phrase, sentences
from pinochle_engine.review.reasons import stock_keeping
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, OFTEN, CardComparison, Comparison
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.rules import Dix, Draw, LayMeld, Meld, MeldKind, Rank
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import possible_melds
from pinochle_engine.tactics.ideas import Idea


def claims(turn: CardComparison) -> Iterator[Claim]:
    """Each says what the better card does, and why the other is kept."""
    aims = list(purposes(turn))
    reasons = [*stock_keeping.for_meld(turn), *stock_keeping.for_tricks(turn)]
    slight = list(stock_keeping.slight(turn)) if turn.chosen else []
    keeping = list(filter(turn.holds, reasons + slight))
    keep = next((each.advice for each in (*keeping, *slight[-1:])), None)
    if turn.table.trick and turn.takes(turn.good) and not turn.takes(turn.bad) and not turn.chosen:
        keep = None  # the point is to win the trick, and not which card would have been thrown
    by_aim = [each.followed_by(keep) for each in aims]
    by_keeping = [replace(each, advice=sentences(aims[0].advice, each.advice)) for each in keeping]
    if turn.with_good.mine - turn.with_bad.mine < AT_TIMES and (
        turn.good.rank > Rank.TEN or turn.table.trick
    ):
        return chain(by_keeping, by_aim)
    return chain(by_aim, by_keeping if turn.chosen else ())


def purposes(turn: CardComparison) -> Iterator[Claim]:
    """There is always at least one."""
    if not turn.table.trick:
        return _leading(turn)
    return _winning(turn) if turn.takes(turn.good) else _letting_go(turn)


def _meld_in_hand(turn: CardComparison) -> Meld | None:
    """The best that could be laid after the better card, if that wins."""
    hand, spread = turn.view.cards, turn.table.spreads[turn.seat]
    ready = possible_melds(
        hand if turn.better.place else without(hand, [turn.good]), spread, turn.trump, turn.rules
    )
    left = without(turn.own, [turn.good])
    whole = (meld for meld in ready.values() if meld.points and not without(meld.cards, left))
    return max(whole, key=lambda meld: meld.points, default=None)


def _to_meld(turn: CardComparison, how: Phrase, meld: Meld) -> Claim:
    text = later("{how}: you have {meld} to lay, and must win a trick first.")
    measures = turn.measure.meld_to_come(turn.seat), turn.measure.this_trick()
    return turn.claim(Idea.WIN_TO_MELD, text, *measures, how=how, meld=meld_phrase(meld)).promising(
        turn.measure.taken_by(turn.seat)
    )


def _letting_go(turn: CardComparison) -> Iterator[Claim]:
    measure, led = turn.measure, turn.table.trick[0].card
    if not turn.takers:
        text = later("You cannot win this trick, so throw {spare}.")
    elif led.rank > Rank.TEN:
        text = later("This trick is not worth a good card, so throw {spare}.")
    else:
        text = later("Let this trick go, and throw {spare}.")
    yield turn.claim(
        Idea.KEEP_MELD_CARDS, text, measure.meld_to_come(turn.seat), spare=stock_keeping.spare_card(turn)
    )


def _winning(turn: CardComparison) -> Iterator[Claim]:
    measure, good, led = turn.measure, turn.good, turn.table.trick[0].card
    other = turn.rules.left_of(turn.seat)
    how = (
        later("Take the trick with the {good}")
        if good.suit == led.suit
        else later("Trump it with the {good}")
    )
    words = {"how": turn.say(how), "led": led, "spare": stock_keeping.spare_card(turn)}
    if (meld := _meld_in_hand(turn)) and not turn.takes(turn.bad):
        yield _to_meld(turn, turn.say(how), meld)
    if good.rank is Rank.TEN and good.suit != turn.trump and turn.good_counts_more:
        text = later("{how}. It makes no meld, and later it could be caught or trumped.")
        yield turn.claim(Idea.BRING_IT_HOME, text, measure.brought_home(good), measure.taken_now(), **words)
    if turn.takes(turn.bad):
        text = (
            later("Take the trick with {spare}.")
            if good.suit == led.suit
            else later("Trump it with {spare}.")
        )
        if led.rank <= Rank.TEN:
            text = later("Capture the {led} with {spare}.")
        elif good.rank <= Rank.TEN:
            text = later("{how}, which brings its points home.")
        then = turn.say(later("You can then lay {meld}."), meld=meld_phrase(meld)) if meld else None
        yield turn.claim(
            Idea.TAKE_THE_TRICK, text, measure.brought_home(good), measure.taken_now(), **words
        ).followed_by(then)
        return
    if led.rank <= Rank.TEN:
        text = later("{how}: the {led} is well worth capturing.")
        yield turn.claim(Idea.TAKE_THE_TRICK, text, measure.taken_now(), **words)
    if _late(turn):
        text = later("{how}. The stock is running out, and {name} can meld only after winning a trick.")
        yield turn.claim(Idea.STOP_THEIR_MELD, text, measure.meld_to_come(other), **words)
    text = later("{how}. You gain its points and the lead, and {name} cannot meld this turn.")
    yield turn.claim(Idea.TAKE_THE_TRICK, text, measure.taken_now(), measure.meld_to_come(other), **words)


def _late(turn: CardComparison) -> bool:
    """Earlier, a meld that is stopped is only put off."""
    return 2 * turn.table.stock < turn.rules.stock_size


def _leading(turn: CardComparison) -> Iterator[Claim]:
    measure, good, other, wins = turn.measure, turn.good, turn.rules.left_of(turn.seat), turn.with_good.mine
    sure = good.suit == turn.trump and turn.is_top(good)
    how = (
        given(later("Lead the {good}, a trump that cannot be beaten"), If.GOOD_IS_TOP, If.GOOD_IS_TRUMP)
        if sure
        else later("Lead the {good}, which should win")
    )
    words = {"how": turn.say(how), "spare": stock_keeping.spare_card(turn)}
    if wins >= MOSTLY and wins - turn.with_bad.mine >= AT_TIMES and (meld := _meld_in_hand(turn)):
        yield _to_meld(turn, turn.say(how), meld)
    if good.suit != turn.trump and good.rank <= Rank.TEN:
        if turn.is_top(good):
            text = given(
                later(
                    "Lead the {good}, which only a trump can beat. Either you bring it home, or {name} "
                    "spends a trump."
                ),
                If.GOOD_IS_TOP,
            )
        else:
            text = later(
                "Lead the {good}, which makes no meld. {name} must spend the ace or a trump to take it."
            )
        idea, first = (
            Idea.CASH_WINNERS if turn.is_top(good) else Idea.BRING_IT_HOME,
            measure.brought_home(good),
        )
        if turn.with_good.trumped_by(other) >= OFTEN:
            idea, first = Idea.FORCE_TRUMP, measure.trumped_by(other)
        measures = first, measure.this_trick(), measure.meld_to_come(other), measure.after_the_stock()
        yield turn.claim(idea, text, *measures, **words)
    elif sure or (wins >= MOSTLY and good.suit == turn.trump):
        text = later("{how}. {name} cannot meld without winning a trick.")
        idea = Idea.STOP_THEIR_MELD if _late(turn) else Idea.TAKE_THE_TRICK
        yield turn.claim(idea, text, measure.meld_to_come(other), measure.this_trick(), **words)
    elif good.suit == turn.trump:
        text = later("Lead {spare}. {name} must either let you keep the lead or spend a higher trump.")
        idea = Idea.DRIVE_OUT if len(turn.held(turn.trump)) > 1 else Idea.TAKE_THE_TRICK
        yield turn.claim(idea, text, measure.driven_out_by(good), measure.this_trick(), **words)
    elif turn.is_top(good):
        text = given(
            later(
                "Lead the {good}. Nothing higher is out, so {name} must either let it win or spend a trump."
            ),
            If.GOOD_IS_TOP,
        )
        forcing = measure.trumped_by(other), measure.this_trick(), measure.given_now()
        yield turn.claim(Idea.FORCE_TRUMP, text, *forcing, **words)
    elif wins >= OFTEN and wins > turn.with_bad.mine:
        text = later("Lead {spare}. {name} must spend a useful card to win it.")
        risking = measure.given_now(), measure.this_trick(), measure.meld_to_come(other)
        yield turn.claim(Idea.GIVE_NOTHING, text, *risking, **words)
    else:
        text = later("Lead {spare}: little is lost if {name} takes it.")
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.given_now(), **words)


def meld_claims(turn: Comparison) -> Iterator[Claim]:
    """Why one meld is better than another, or than none."""
    measure, offers, turned = turn.measure, turn.view.meld_offers, turn.table.turned
    good, bad = (
        offers[action] if isinstance(action, LayMeld) else None for action in (turn.better, turn.worse)
    )
    if isinstance(turn.better, Dix):
        text = later("Declare the dix now: it scores, and does not use up your meld for this trick.")
        if turned and turned.rank is not Rank.NINE:
            text = later("Declare the dix now: it scores, and brings you the {turned} in exchange.")
    elif isinstance(turn.better, Draw):
        text = later("Wait. Laid now, these cards could not serve in a better meld that may come.")
    elif good is None or bad is None:
        text = later("Meld {good} now: you may not win another trick in time.")
    elif good.cards == bad.cards:
        text = later("Use these copies for {good}: the rest stay free for a later meld.")
    elif good.kind is MeldKind.ROYAL_MARRIAGE and bad.kind is MeldKind.RUN:
        text = later("Lay the royal marriage first, and add the rest of the run after another trick.")
    elif good.points > bad.points:
        text = later("Lay the bigger meld first: {good}. You may not get to lay {bad} as well.")
    else:
        text = later(
            "Lay {good} first, and {bad} after another trick. In that order more of your meld gets laid."
        )
    yield turn.claim(Idea.MELD_IN_ORDER, text, measure.meld_to_come(turn.seat), turned=turned)
    if good and bad:
        text = later(
            "Lay {good} first. Its cards are then free to play to tricks, and you can keep better ones."
        )
        yield turn.claim(Idea.MELD_IN_ORDER, text, measure.counters())
