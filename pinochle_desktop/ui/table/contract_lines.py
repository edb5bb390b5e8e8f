"""What the boards say of trump, the bid and the counters."""

from dataclasses import replace

from pinochle_desktop.controller import Frame
from pinochle_engine.language import tr
from pinochle_engine.rules import Outcome, Phase, Side
from pinochle_engine.rules.scoring import Verdict, score_bidders, score_defenders
from pinochle_engine.view import Table, View
from pinochle_engine.words.names import MAX_NAME, short_names, side_name

Wordings = tuple[str, ...]
"""The same thing, from its fullest wording to its shortest."""


def _with_stock(frame: Frame, trump: str) -> tuple[Wordings, ...]:
    table, rules = frame.table, frame.rules
    points = [rules.show(take.meld + take.counters) for take in map(table.take, range(rules.sides))]
    named = ", ".join(f"{side_name(rules, frame.names, side)} {each}" for side, each in enumerate(points))
    so_far = (tr("This hand: {points}", points=each) for each in (named, tr(" to ").join(points)))
    if table.stock:
        return (
            (trump or tr("Dealing"),),
            tuple(so_far),
            (tr("Free play while the stock lasts"), tr("Free play")),
        )
    return (trump,), tuple(so_far), (tr("Strict play: follow or trump"), tr("Strict play"))


def contract(frame: Frame) -> tuple[Wordings, ...]:
    """The contract board's lines."""
    table, show = frame.table, frame.rules.show
    trump = "" if table.trump is None else tr("{suit} are trump", suit=table.trump.spoken).capitalize()
    if frame.rules.has_stock:
        return _with_stock(frame, trump)
    if table.bidder is None or table.bid is None:
        least = show(table.open_bids[0])
        return ((tr("No bid yet · minimum {least}", least=least), tr("No bid yet")),)
    values = {"name": frame.names[table.bidder], "bid": show(table.bid)}
    bid = tr("{name} bid {bid}", **values)
    if table.phase is Phase.BIDDING and not table.widow:
        return ((tr("{name} bid {bid}, the highest", **values), bid),)
    bids: Wordings = (tr("{name} got stuck at {bid}", **values), bid) if table.dealer_stuck else (bid,)
    if table.meld_shown and table.bidders is not None:
        meld = tr("meld {points}", points=show(table.take(table.bidders).meld))
        bids = (*(f"{each} · {meld}" for each in bids), bid)
    return (trump or tr("No trump yet"),), bids, (_progress(frame.view),), _to_save(frame)


def _progress(view: View) -> str:
    """How the bidders stand. Only the bidder's own view can count what is buried."""
    table, rules, show = view.table, view.rules, view.rules.show
    needed = table.needed
    if needed is None or table.bidders is None or table.bid is None:
        return ""
    take, buried = table.take(table.bidders), sum(map(rules.value, view.buried))
    take = replace(take, counters=take.counters - take.buried + buried, buried=buried)
    if take.meld < rules.min_meld and not table.result:
        return tr("Too little meld to play")
    if table.result and table.result.outcome is Outcome.SURRENDERED:
        return tr("Surrendered")
    if table.moon:
        if table.out_of_reach:
            return tr("The moon is missed")
        return tr("Moon: {taken} of {all} tricks", taken=take.tricks, all=rules.hand_size)
    values = {"taken": show(take.counters), "needed": show(needed), "more": show(needed - take.counters)}
    verdict = score_bidders(rules, table.bid, take).verdict
    if verdict is Verdict.MADE:
        return tr("Bid made · counters {taken}", **values)
    if verdict is Verdict.SET_WITHOUT_TRICK:
        if table.result:
            return tr("No counter taken: set") if take.tricks else tr("No trick taken: set")
        return tr("Need only a counter") if rules.counter_to_save else tr("Need only a trick")
    if table.result:
        return tr("Counters {taken} of {needed}: set", **values)
    if table.out_of_reach:
        return tr("Out of reach: {taken} of {needed}", **values)
    if buried:
        return tr("Need {more} more · {buried} buried", buried=show(buried), **values)
    if rules.widow and not view.buried:
        return tr("{taken} of {needed}, plus buried", **values)
    return tr("Counters {taken} · need {more} more", **values)


def _lacking(table: Table, side: Side) -> str:
    """What a defending side must still take so as to score."""
    rules, take = table.rules, table.take(side)
    if score_defenders(rules, take).verdict not in (Verdict.NO_TRICK, Verdict.NOT_SAVED):
        return ""
    short = rules.counters_to_save - take.counters
    if short > rules.total_counters - sum(table.counters):
        return tr("cannot save")
    if short > 0:
        return tr("{points} to save", points=rules.show(short))
    return tr("a counter to save") if rules.counter_to_save else tr("a trick to save")


def _to_save(frame: Frame) -> Wordings:
    """How the defenders stand, where the rules ask something of them and they have something to lose."""
    table, rules = frame.table, frame.rules
    at_stake = [
        side
        for side in range(rules.sides)
        if side != table.bidders
        and (rules.counters_to_save or (rules.defenders_need_trick and table.take(side).meld))
    ]
    if not (at_stake and table.meld_shown) or table.result:
        return ("",)
    lacking = {side: need for side in at_stake if (need := _lacking(table, side))}
    if not lacking:
        return tr("The defenders have saved"), tr("Defenders: saved")
    need = next(iter(lacking.values()))  # two defending sides can lack only the same thing, a trick
    shorter = (short_names(frame.names, most) for most in (MAX_NAME, 6))
    who = [", ".join(side_name(rules, names, side) for side in lacking) for names in shorter]
    if len(lacking) == rules.sides - 1:
        who[1:] = [tr("Defenders")]
    return (*(f"{each}: {need}" for each in who), need.capitalize())


def taken(table: Table, side: Side) -> Wordings:
    """A side's meld and counters, while they are not yet in the score."""
    take, show = table.take(side), table.rules.show
    if table.result or not table.meld_shown:
        return ("",)
    points = 0 if table.rules.seats_of(side)[0] in table.withheld else take.meld
    meld = tr("meld {points}", points=show(points)) if points else tr("no meld")
    if not table.tricks:
        return meld, show(points)
    won = tr("took {points}", points=show(take.counters)) if take.tricks else tr("no trick")
    counters = show(take.counters)
    return (
        f"{meld} · {won}",
        f"{meld} + {counters}",
        f"{show(points)} + {counters}",
        f"{show(points)}+{counters}",
    )
