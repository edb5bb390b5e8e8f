"""What the boards say of trump, the bid and the counters."""

from dataclasses import replace

from pinochle_desktop.controller import Frame
from pinochle_engine.language import plural, tr
from pinochle_engine.rules import Outcome, Phase, Side
from pinochle_engine.rules.scoring import Verdict, score_bidders
from pinochle_engine.view import Table, View
from pinochle_engine.words.names import side_name

Wordings = tuple[str, ...]
"""The same thing, from its fullest wording to its shortest."""


def _with_stock(frame: Frame, trump: str) -> tuple[Wordings, Wordings, Wordings]:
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


def contract(frame: Frame) -> tuple[Wordings, Wordings, Wordings]:
    """The contract board's three lines."""
    table, show = frame.table, frame.rules.show
    trump = "" if table.trump is None else tr("{suit} are trump", suit=table.trump.spoken).capitalize()
    if frame.rules.has_stock:
        return _with_stock(frame, trump)
    if table.bidder is None or table.bid is None:
        least = show(table.open_bids[0])
        return (tr("No bid yet · minimum {least}", least=least), tr("No bid yet")), ("",), ("",)
    values = {"name": frame.names[table.bidder], "bid": show(table.bid)}
    bid = tr("{name} bid {bid}", **values)
    if table.phase is Phase.BIDDING and not table.widow:
        return (tr("{name} bid {bid}, the highest", **values), bid), ("",), ("",)
    bids: Wordings = (tr("{name} got stuck at {bid}", **values), bid) if table.dealer_stuck else (bid,)
    if table.meld_shown and table.bidders is not None:
        meld = tr("meld {points}", points=show(table.take(table.bidders).meld))
        bids = (*(f"{each} · {meld}" for each in bids), bid)
    return (trump or tr("No trump yet"),), bids, (_progress(frame.view),)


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


def taken(table: Table, side: Side) -> Wordings:
    """A side's meld until the first trick, and then its counters, while they are not yet in the score."""
    take, show = table.take(side), table.rules.show
    if table.result or not table.meld_shown:
        return ("",)
    if not table.tricks:
        withheld = table.rules.seats_of(side)[0] in table.withheld
        return tr("no meld") if withheld else tr("meld {points}", points=show(take.meld)), ""
    if not take.tricks:
        return tr("no trick yet"), tr("no trick"), ""
    text = plural("{points} in {count} trick", "{points} in {count} tricks")
    return tr(text, points=show(take.counters), count=take.tricks), f"+{show(take.counters)}"
