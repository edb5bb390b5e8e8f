"""Choices played out on the same deals as Hard would sample, and read back card by card."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pinochle_engine.ai import weights
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.levels import stop_if_cancelled
from pinochle_engine.ai.play_outs import Contract, PlayOut, Trial, Turn
from pinochle_engine.ai.players import endings
from pinochle_engine.ai.players.questions import question
from pinochle_engine.ai.search.budget import scaled
from pinochle_engine.ai.search.lanes import seat_others_as, simulations
from pinochle_engine.ai.search.positions import public_state
from pinochle_engine.ai.search.terms import unpacked
from pinochle_engine.ai.search.transcript import Transcript
from pinochle_engine.ai.styles import USUAL
from pinochle_engine.rules import (
    CARDS,
    Action,
    Bid,
    Bury,
    Cards,
    Give,
    NameTrump,
    Pass,
    PassWithHelp,
    Phase,
    Play,
    Seat,
    Suit,
    Surrender,
)
from pinochle_engine.rules.cards import without
from pinochle_engine.tactics.knowledge import played_by
from pinochle_engine.view import View

_LEAST_DEALS = 32  # even uncompiled, enough to show a plain difference
_NODES = scaled(100_000)  # between looks at the cancel event
_MOST_LOOKS = 120  # for one card of an ending; after that card sense plays it


def trials(
    view: View, actions: Sequence[Action], deals: int, seed: int, cancel: threading.Event | None = None
) -> list[Trial]:
    """Legal actions on about so many deals; or, where no card is hidden, on the one deal with best play."""
    if endings.is_open(view):
        hands = tuple(view.cards if seat == view.seat else view.unseen for seat in range(view.rules.seats))
        return [Trial(hands, (), tuple(_best_play(view, action, cancel) for action in actions))]
    asked = question(view, seed)
    return list(_tried(view, asked.lanes, {a: asked.codes(a)[0] for a in actions}, deals, cancel))


def as_bidder(
    view: View, trump: Suit, deals: int, seed: int, cancel: threading.Event | None = None
) -> list[Trial]:
    """During the auction: the hand played with this seat as the bidder, whatever the bid."""
    return list(_tried(view, simulations(view, seed, core.TRUMP), {NameTrump(trump): trump}, deals, cancel))


def _tried(
    view: View, lanes: Sequence[object], codes: dict[Action, int], deals: int, cancel: threading.Event | None
) -> Iterator[Trial]:
    seat_others_as([USUAL], lanes, view.rules)  # a careless card would look foolish in an example
    for lane in lanes:
        assert isinstance(lane, core.Simulation | core.StockSimulation)
        for _ in range(max(scaled(deals), _LEAST_DEALS) // len(lanes)):
            stop_if_cancelled(cancel)
            lane.begin([*codes.values()][:1])
            lane.run(1)
            if isinstance(lane, core.StockSimulation):
                yield _with_stock(view, lane, codes)
            else:
                yield _with_auction(view, lane, codes)


def _cards_in(masks: Iterable[int]) -> Cards:
    cards = []
    for mask in masks:
        while mask:
            cards.append(CARDS[highest := mask.bit_length() - 1])
            mask ^= 1 << highest
    return tuple(sorted(cards))


def _held(hands: core.Holdings, holder: int) -> Cards:
    return _cards_in(hands.layers[holder * core.MAX_COPIES : (holder + 1) * core.MAX_COPIES])


def _with_stock(view: View, lane: core.StockSimulation, codes: dict[Action, int]) -> Trial:
    deal, other = lane.sampled, view.rules.left_of(view.seat)
    laid = (each.card for each in view.table.spreads[other])
    theirs = without(_cards_in((deal.once[other], deal.twice[other])), laid)
    play_outs = []
    for action, code in codes.items():
        written = Transcript(view, action)
        written.add_stock(core.stock_after(lane, code))
        written.add_cards(core.cards_after_stock(lane))
        play_outs.append(written.without_auction())
    hands = tuple(view.cards if seat == view.seat else theirs for seat in range(view.rules.seats))
    stock = tuple(CARDS[code] for code in reversed(deal.pile[: deal.size]))
    return Trial(hands, stock, tuple(play_outs))


def _best_play(view: View, action: Action, cancel: threading.Event | None) -> PlayOut:
    assert isinstance(action, Play)
    state, written = public_state(view), Transcript(view, action)
    solver = core.Solver(state.shape, len(view.cards))
    sense = core.CardSense(weights.network(weights.network_name(view.rules)))
    state.play_card(view.seat, action.card.code)
    while state.tricks:
        for _ in range(_MOST_LOOKS):
            stop_if_cancelled(cancel)
            if (card := core.exact_card(sense, solver, state, _NODES)) != core.UNSOLVED:
                break
        else:
            card = core.sensible_card(sense, state)
        state.play_card(state.turn, card)
        written.add_cards([card], to_the_end=True)
    return written.without_auction()


def _with_auction(view: View, lane: core.Simulation, codes: dict[Action, int]) -> Trial:
    table, dealt = view.table, lane.sampler.hands
    hands = tuple(
        view.cards if seat == view.seat else without(_held(dealt, seat), played_by(table, seat))
        for seat in range(view.rules.seats)
    )
    in_hand = table.widow and table.buried_trumps is None  # the widow, between being turned and the burial
    aside = () if in_hand else _held(dealt, core.PILE)
    play_outs = []
    for action, code in codes.items():
        written = Transcript(view, action)
        if lane.kind == core.CARD:
            written.add_cards(core.cards_after(lane, code))
            assert table.bidder is not None and table.bid is not None
            play_outs.append(_settled(lane, written, Contract(table.bidder, table.bid, table.trump, False)))
        else:
            for entry in core.calls_after(lane, code):
                call, seat = divmod(entry, core.MAX_SEATS)
                passed = PassWithHelp() if call == core.PASS_WITH_HELP else Pass()
                written.turns.append(Turn(seat, Bid(call) if call > core.PASS else passed))
            play_outs.append(_from_the_auction_on(view, lane, written, hands))
    return Trial(hands, aside, tuple(play_outs))


def _contract(view: View, lane: core.Simulation, choice: Action) -> Contract | None:
    table, auction = view.table, lane.bidder.auction
    if lane.kind != core.CALL:
        bidder = view.seat if table.bidder is None or lane.kind == core.TRUMP else table.bidder
        return Contract(
            bidder, table.bid or 0, choice.suit if isinstance(choice, NameTrump) else table.trump, False
        )
    if lane.contract.result.redealt:
        return None
    if lane.progress[auction.holder] == core.NO_SUIT:
        return Contract(auction.holder, auction.high, None, False)
    trump = lane.contract.state.trump if view.rules.widow else lane.bidder.trump[auction.holder]
    return Contract(auction.holder, auction.high, Suit(trump), False)


def _from_the_auction_on(
    view: View, lane: core.Simulation, written: Transcript, hands: Sequence[Cards]
) -> PlayOut:
    contract, result = _contract(view, lane, written.turns[0].action), lane.contract.result
    if contract is None or contract.trump is None or not any(result.figures):
        return _settled(lane, written, contract)
    bidder, trump = contract.bidder, contract.trump
    if lane.kind == core.CALL:
        written.turns.append(Turn(bidder, NameTrump(trump)))
    written.turns += _exchanges(view, lane, written.turns[-1], bidder, trump, hands)
    melds = tuple(core.melds_held(lane, trump))
    if result.figures[core.MELD + result.bidders] >= view.rules.min_meld:
        if result.surrendered and not (lane.kind == core.TRUMP and view.table.phase is Phase.BIDDING):
            written.turns.append(Turn(bidder, Surrender()))
        else:
            written.begin_play(bidder, trump)
            written.add_cards(core.cards_of_contract(lane, bidder, trump))
    return replace(_settled(lane, written, contract), melds=melds)


def _exchanges(
    view: View, lane: core.Simulation, last: Turn, bidder: Seat, trump: Suit, hands: Sequence[Cards]
) -> Iterator[Turn]:
    """The burial or the passes that are still to come."""
    rules, after = view.rules, lane.contract.hands
    if rules.widow and not isinstance(last.action, Bury):
        yield Turn(bidder, Bury(_held(after, core.PILE)))
    if not rules.passing or (isinstance(last.action, Give) and last.seat == bidder):
        return
    if not isinstance(last.action, Give):
        partner = rules.partner_of(bidder)
        last = Turn(partner, Give(unpacked(core.first_pass(lane, partner, trump))))
        yield last
    assert isinstance(last.action, Give)
    yield Turn(bidder, Give(without((*hands[bidder], *last.action.cards), _held(after, bidder))))


def _settled(lane: core.Simulation, written: Transcript, contract: Contract | None) -> PlayOut:
    result, sides = lane.contract.result, range(lane.terms.shape.sides)
    figures, winner = result.figures, core.winner_of_game(lane)
    counters = (
        figures[core.COUNTERS + side] + figures[core.BURIED] * (side == result.bidders)
        if written.tricks
        else 0
        for side in sides
    )
    return PlayOut(
        tuple(written.turns),
        tuple(written.tricks),
        tuple(result.points[: len(sides)]),
        tuple(counters),
        None if winner == core.NO_WINNER else winner,
        contract and contract._replace(made=bool(result.made)),
    )
