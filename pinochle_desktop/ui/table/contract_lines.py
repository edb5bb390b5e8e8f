"""What the boards say of trump, the bid and the counters."""

from dataclasses import replace

from pinochle_desktop.controller import Frame
from pinochle_engine.language import tr
from pinochle_engine.rules import Outcome, Phase, Side
from pinochle_engine.rules.scoring import Verdict, score_bidders
from pinochle_engine.view import Table, View
from pinochle_engine.words.names import side_name


def contract(frame: Frame) -> tuple[str, str, str]:
    """The contract board's three lines."""
    table, show = frame.table, frame.rules.show
    trump = "" if table.trump is None else tr("{suit} are trump", suit=table.trump.spoken).capitalize()
    if frame.rules.has_stock:
        points = ", ".join(
            f"{side_name(frame.rules, frame.names, side)} {show(take.meld + take.counters)}"
            for side, take in enumerate(map(table.take, range(frame.rules.sides)))
        )
        play = tr("Free play while the stock lasts") if table.stock else tr("Strict play: follow or trump")
        return trump or tr("Dealing"), tr("This hand: {points}", points=points), play
    if table.bidder is None or table.bid is None:
        return tr("Bidding"), tr("No bid yet"), tr("The minimum is {least}", least=show(table.open_bids[0]))
    values = {"name": frame.names[table.bidder], "bid": show(table.bid)}
    if table.phase is Phase.BIDDING and not (table.dealer_stuck or table.widow):
        return tr("Bidding"), tr("{name} bid {bid}, the highest", **values), tr("No trump yet")
    bid = (
        tr("{name} got stuck at {bid}", **values) if table.dealer_stuck else tr("{name} bid {bid}", **values)
    )
    if table.meld_shown and table.bidders is not None:
        bid += " · " + tr("meld {points}", points=show(table.take(table.bidders).meld))
    return trump or tr("No trump yet"), bid, _progress(frame.view)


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


def taken(table: Table, side: Side) -> str:
    """A side's counters so far, while they are not yet in the score."""
    take = table.take(side)
    if table.result or not table.tricks or table.rules.has_stock:
        return ""
    if not take.tricks:
        return tr("no trick yet")
    text = tr("{points} in 1 trick") if take.tricks == 1 else tr("{points} in {count} tricks")
    return text.format(points=table.rules.show(take.counters), count=take.tricks)
