"""The arithmetic of a finished hand and the reason that a game ended."""

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Outcome, Side
from pinochle_engine.rules.scoring import Verdict, game_score
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, side_name

_ARITHMETIC = {
    Verdict.MADE: later("{sum}: made {bid}"),
    Verdict.SHORT: later("{sum}: {short} short of {bid}, so set and lose {bid}"),
    Verdict.FEW_COUNTERS: later("{sum}, but bidders need {min_counters} in counters: set and lose {bid}"),
    Verdict.MOON_MADE: later("Shot the moon and took every trick: score {target}"),
    Verdict.MOON_MISSED: later("Shot the moon but took only {tricks} of the {all} tricks: lose {target}"),
    Verdict.NO_MARRIAGE: later("The bidder has no marriage to name as trump: surrender and lose {bid}"),
    Verdict.LOW_MELD: later("{meld} meld, and bidders need {min_meld}: surrender and lose {bid}"),
    Verdict.GAVE_UP: later(
        "With {meld} meld and {needed} needed in counters, chose to surrender: lose {bid}"
    ),
    Verdict.KEPT_ALL: "{sum}",
    Verdict.NO_TRICK: later("Took no trick, so {meld} meld is not saved: score 0"),
    Verdict.NOT_SAVED: later("{counted}, and it takes {min_counters} to save anything: score 0"),
    Verdict.COUNTERS_ONLY: later(
        "{meld} meld is under {min_meld} and scores nothing; {counted} = {counters}"
    ),
    Verdict.MELD_ONLY: later("Keep {meld} meld; no tricks were played"),
    Verdict.MELD_TOO_SMALL: later(
        "{meld} meld is under {min_meld} and scores nothing; no tricks were played"
    ),
    Verdict.NO_TRUMP: later("No trump was named, so there is no meld to score"),
    Verdict.ALL_PASSED: later("Everybody passed: no score"),
    Verdict.FIVE_NINES: later("Dealt again for five or more nines and no ace: no score"),
}
_HEADLINES = {
    Verdict.MADE: later("{side} made {bid}"),
    Verdict.SHORT: later("{side} went set at {bid}"),
    Verdict.FEW_COUNTERS: later("{side} went set at {bid}"),
    Verdict.MOON_MADE: later("{side} shot the moon"),
    Verdict.MOON_MISSED: later("{side} missed the moon"),
    Verdict.NO_MARRIAGE: later("{bidder} had no marriage and surrendered {bid}"),
    Verdict.LOW_MELD: later("{side} had too little meld and surrendered {bid}"),
    Verdict.GAVE_UP: later("{bidder} chose to surrender {bid}"),
}


def arithmetic(table: Table, side: Side) -> str:
    """How a side's score for a finished hand came about."""
    assert table.result is not None
    rules, score, bid = table.rules, table.result.sides[side], table.bid or 0
    take, show = score.take, rules.show
    total = take.meld + take.counters
    if score.verdict is Verdict.NO_TRICK and not take.meld:
        return tr("Took no trick: score 0")
    counters = show(take.counters)
    counted = tr("1 counter") if counters == "1" else tr("{counters} counters", counters=counters)
    return tr(
        _ARITHMETIC[score.verdict],
        sum=tr("{meld} meld + {counted} = {total}", meld=show(take.meld), counted=counted, total=show(total)),
        meld=show(take.meld),
        counters=counters,
        counted=counted,
        bid=show(bid),
        short=show(bid - total),
        needed=show(table.needed or 0),
        target=show(rules.target),
        min_meld=show(rules.min_meld),
        min_counters=show(rules.min_counters),
        tricks=take.tricks,
        all=rules.hand_size,
    )


def headline(table: Table, names: Names) -> str:
    """A finished hand in a few words."""
    result, rules = table.result, table.rules
    assert result is not None
    if table.redeal_asked_by is not None:
        return tr("{name} showed five nines: a new deal", name=names[table.redeal_asked_by])
    if result.outcome is Outcome.REDEALT:
        return tr("Everybody passed: a new deal")
    if table.bidder is None or table.bidders is None:
        scored = enumerate(map(rules.show, result.points))
        return ", ".join(
            tr("{side} scored {points}", side=side_name(rules, names, s), points=p) for s, p in scored
        )
    return tr(
        _HEADLINES[result.sides[table.bidders].verdict],
        side=side_name(rules, names, table.bidders),
        bidder=names[table.bidder],
        bid=rules.show(table.bid or 0),
    )


def why_play_goes_on(table: Table, names: Names) -> str:
    """For a finished hand that leaves a side at the target without winning; otherwise nothing."""
    rules = table.rules
    out = [side for side, score in enumerate(table.scores) if score >= rules.target]
    if not (out and table.result and table.result.winner is None):
        return ""
    return tr(
        "{sides} reached {target}, but under “bid to win” a side wins only by making a bid: play goes on.",
        sides=tr("Both sides") if len(out) > 1 else side_name(rules, names, out[0]),
        target=rules.show(rules.target),
    )


def victory(table: Table, names: Names) -> tuple[str, str]:
    """Who won the game with this hand, and why."""
    assert table.result is not None
    rules, winner, scores = table.rules, table.result.winner, table.scores
    assert winner is not None
    other = max(score for side, score in enumerate(scores) if side != winner)
    if rules.bid_to_win:
        why = later(
            "{side} made the bid and reached {target}, as the “bid to win” rule asks: {won} to {lost}."
        )
    elif other >= rules.target:
        why = later(
            "Both sides reached {target} in the same hand, and then the bidders win: {won} to {lost}."
        )
    else:
        why = later("{side} reached {target} first: {won} to {lost}.")
    side, show = side_name(rules, names, winner), rules.show
    return (
        tr("{side} won the game", side=side),
        tr(why, side=side, target=show(rules.target), won=show(scores[winner]), lost=show(other)),
    )


def game_score_arithmetic(table: Table, side: Side) -> str:
    """The ranking score of a finished game without an auction."""
    score = game_score(table.rules, table.scores, side)
    if score.bonus:
        text = later("{own} (a tenth of {points}) + {short} (a tenth of the shortfall) + {bonus} for winning")
    else:
        text = later("{own} (a tenth of {points}), and nothing for a shortfall or a win")
    parts = tr(text, own=score.own, points=table.scores[side], short=score.shortfall, bonus=score.bonus)
    return f"{parts} = {score.total}"
