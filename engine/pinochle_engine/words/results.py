"""The arithmetic of a finished hand and the reason that a game ended."""

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import Outcome, Rules, Side
from pinochle_engine.rules.scoring import SideScore, Verdict, counters_needed, game_score, sole_leader
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, side_name

_ARITHMETIC = {
    Verdict.MADE: later("{sum}: made {bid}"),
    Verdict.SHORT: later("{sum}: {short} short of {bid}, so set and {penalty}"),
    Verdict.FEW_COUNTERS: later("{sum}, but bidders need {min_counters} in counters: set and {penalty}"),
    Verdict.SET_WITHOUT_TRICK: later("{sum}, but took no {trick}: set and {penalty}"),
    Verdict.MOON_MADE: later("Shot the moon and took every trick: score {target}"),
    Verdict.MOON_MISSED: later("Shot the moon but took only {tricks} of the {all} tricks: lose {target}"),
    Verdict.NO_MARRIAGE: later("The bidder has no marriage to name as trump: surrender and {penalty}"),
    Verdict.LOW_MELD: later("{meld} meld, and bidders need {min_meld}: surrender and {penalty}"),
    Verdict.GAVE_UP: later("With {meld} meld and {needed} needed in counters, chose to surrender: {penalty}"),
    Verdict.KEPT_ALL: "{sum}",
    Verdict.NO_TRICK: later("Took no {trick}, so {meld} meld is not saved: score 0"),
    Verdict.NOT_SAVED: later("{counted}, and it takes {to_save} to save anything: score 0"),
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
    Verdict.NO_ACES: later("Dealt again for a hand with no ace: no score"),
}
_HEADLINES = {
    Verdict.MADE: later("{side} made {bid}"),
    Verdict.SHORT: later("{side} went set at {bid}"),
    Verdict.FEW_COUNTERS: later("{side} went set at {bid}"),
    Verdict.SET_WITHOUT_TRICK: later("{side} went set at {bid}"),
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
    template = _ARITHMETIC[score.verdict]
    if score.verdict is Verdict.NO_TRICK and not take.meld:
        template = later("Took no {trick}: score 0")
    if score.verdict is Verdict.MOON_MISSED and not table.tricks:  # a score pad does not count them
        template = later("Shot the moon but lost a trick: lose {target}")
    counted = tr(plural("{count} counter", "{count} counters"), count=int(show(take.counters)))
    if take.buried:
        counted = tr("{counted} ({buried} buried)", counted=counted, buried=show(take.buried))
    text = tr(
        template,
        penalty=_penalty(rules, score, bid),
        trick=tr("counter in tricks") if take.tricks else tr("trick"),
        to_save=show(rules.counter_threshold),
        sum=tr("{meld} meld + {counted} = {total}", meld=show(take.meld), counted=counted, total=show(total)),
        meld=show(take.meld),
        counters=show(take.counters),
        counted=counted,
        bid=show(bid),
        short=show(bid - total),
        needed=show(counters_needed(rules, bid, take.meld)),
        target=show(rules.target),
        min_meld=show(rules.min_meld),
        min_counters=show(rules.min_counters),
        tricks=take.tricks,
        all=rules.hand_size,
    )
    extras = []
    if score.from_set:
        lost = (
            later("twice the lost bid of {bid}") if score.from_set > bid else later("the lost bid of {bid}")
        )
        extras.append(tr(lost, bid=show(bid)))
    if score.bonus:
        extras.append(tr("{bonus} for taking every trick", bonus=show(score.bonus)))
    if not extras:
        return text
    template = later("{text}; with {extras}, score {points}")
    return tr(template, text=text, extras=tr(" and ").join(extras), points=show(score.points))


def _penalty(rules: Rules, score: SideScore, bid: int) -> str:
    if not score.points:
        return tr("score 0")
    text = later("lose twice the bid, {points}") if -score.points > bid else later("lose {points}")
    return tr(text, points=rules.show(-score.points))


def headline(table: Table, names: Names) -> str:
    """A finished hand in a few words."""
    result, rules = table.result, table.rules
    assert result is not None
    if table.redeal_asked_by is not None:
        name = names[table.redeal_asked_by]
        if rules.no_aces:
            return tr("{name} had no aces: a new deal", name=name)
        return tr("{name} showed five nines: a new deal", name=name)
    if result.outcome is Outcome.REDEALT:
        return tr("Everybody passed: a new deal")
    if table.bidder is None or table.bidders is None:
        scored = enumerate(map(rules.show, result.points))
        return ", ".join(
            tr("{side} scored {points}", side=side_name(rules, names, s), points=p) for s, p in scored
        )
    bidders = result.sides[table.bidders]
    return tr(
        later("{side} made {bid} and took every trick") if bidders.bonus else _HEADLINES[bidders.verdict],
        side=side_name(rules, names, table.bidders),
        bidder=names[table.bidder],
        bid=rules.show(table.bid or 0),
    )


def why_play_goes_on(table: Table, names: Names) -> str:
    """For a finished hand that might have been expected to end the game, and did not; otherwise nothing."""
    rules, scores = table.rules, table.scores
    if table.result is None or table.result.winner is not None or rules.round_of:
        return ""
    shared = tr("The top score is shared, so another hand is played.")
    if rules.fixed_hands:
        return shared if table.hands_played >= rules.fixed_hands else ""
    out = [side for side, score in enumerate(scores) if score >= rules.target]
    if out and rules.bid_to_win:
        return tr(
            "{sides} reached {target}, but under “bid to win” a side wins only by making a bid: "
            "play goes on.",
            sides=_sides_name(rules, names, out),
            target=rules.show(rules.target),
        )
    return shared if out or (rules.mercy and min(scores) <= -rules.target) else ""


def _sides_name(rules: Rules, names: Names, sides: list[Side]) -> str:
    if len(sides) == rules.sides:
        return tr("Both sides") if rules.sides == 2 else tr("Everybody")
    called = [side_name(rules, names, side) for side in sides]
    return called[0] if len(called) == 1 else tr("{one} and {other}", one=called[0], other=called[1])


def _why_won(table: Table, winner: Side) -> str:
    assert table.result is not None
    rules, scores = table.rules, table.scores
    out = [side for side, score in enumerate(scores) if score >= rules.target]
    made_the_bid = winner == table.bidders and table.result.outcome is Outcome.MADE
    if rules.fixed_hands:
        return plural(
            "{side} had the highest score after the one hand: {score}.",
            "{side} had the highest score after {count} hands: {score}.",
        )
    if winner not in out or (rules.bid_to_win and not made_the_bid):
        return later("A score sank to −{target}, so by the mercy rule the highest wins: {score}.")
    if rules.bid_to_win:
        return later("{side} made the bid and reached {target}, as the “bid to win” rule asks: {score}.")
    if len(out) == 1:
        return later("{side} reached {target} first: {score}.")
    if made_the_bid and not rules.higher_wins:
        if rules.has_partners:
            return later("{out} reached {target} in the same hand, and then the bidders win: {score}.")
        return later("{out} reached {target}, and then the bidder wins: {score}.")
    return later("{out} reached {target}, and then the highest score wins: {score}.")


def _final_score(table: Table, first: Side) -> str:
    """Such as "1520 to 1180", or for three sides "1520 to 1180 and 640"."""
    show = table.rules.show
    others = sorted((score for side, score in enumerate(table.scores) if side != first), reverse=True)
    lost = tr(" and ").join(map(show, others))
    return tr("{won} to {lost}", won=show(table.scores[first]), lost=lost)


def victory(table: Table, names: Names) -> tuple[str, str]:
    """Who won the game with this hand, and why."""
    assert table.result is not None
    rules, winner = table.rules, table.result.winner
    assert winner is not None
    side = side_name(rules, names, winner)
    out = [each for each, score in enumerate(table.scores) if score >= rules.target]
    why = tr(
        _why_won(table, winner),
        side=side,
        out=_sides_name(rules, names, out or [winner]),
        target=rules.show(rules.target),
        count=table.hands_played,
        score=_final_score(table, winner),
    )
    return tr("{side} won the game", side=side), why


def agreed_ending(table: Table, names: Names) -> tuple[str, str]:
    """Who won a game that was ended by agreement at this table, and why."""
    winner = sole_leader(table.scores)
    score = _final_score(table, table.scores.index(max(table.scores)))
    why = tr("It was ended by agreement, on the score so far: {score}.", score=score)
    if winner is None:
        return tr("The game is a draw"), why
    return tr("{side} won the game", side=side_name(table.rules, names, winner)), why


def game_score_arithmetic(table: Table, side: Side) -> str:
    """The ranking score of a finished game without an auction."""
    score = game_score(table.rules, table.scores, side)
    if score.bonus:
        text = later("{own} (a tenth of {points}) + {short} (a tenth of the shortfall) + {bonus} for winning")
    else:
        text = later("{own} (a tenth of {points}), and nothing for a shortfall or a win")
    parts = tr(text, own=score.own, points=table.scores[side], short=score.shortfall, bonus=score.bonus)
    return f"{parts} = {score.total}"
