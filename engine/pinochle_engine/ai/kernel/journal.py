"""Play-outs that are written down, so that the coach can read them back call by call and card by card.

The simulations keep only totals. These functions play a candidate in the same way, on the deal that the
simulation last ran, and return what was done.
"""

from . import cython
from .auction import DEAL_AGAIN
from .bits import check_range, first_card
from .card_sense import pick
from .exchanges import pass_to_bidder
from .melds import meld
from .network import CardSense
from .play import PlayState
from .shape import MAX_SEATS
from .simulation import CALL, CARD, EXACT_TRICKS, GIVE, MOON, PLAY_ON, SURRENDER, TRUMP, Simulation
from .solver import UNSOLVED, Solver
from .stock import MELD_SPAN, NO_MELD, THE_DIX
from .stock_sense import rate_with_stock
from .stock_simulation import StockSimulation

NODES_FOR_A_CARD = 4000
A_CARD = -1  # in the journal of a stock, where a meld would stand


@cython.cfunc
def _exact_card(sense: CardSense, solver: Solver, state: PlayState, trial: PlayState, nodes: int) -> int:
    """Card sense's card if that is as good as any, else another that is; or UNSOLVED."""
    card, cards = pick(sense, state), state.legal()
    if not cards & (cards - 1):
        return card
    best = solver.solve(state, -1, nodes)
    while best != UNSOLVED and cards:
        trial.copy(state)
        trial.play(card)
        rest = best - (trial.won[0] - state.won[0])
        found = solver.solve(trial, rest, nodes)
        if found == rest:
            return card
        if found == UNSOLVED:
            break
        cards &= ~(1 << card)
        if cards:
            card = first_card(cards)
    return UNSOLVED


def exact_card(sense: CardSense, solver: Solver, state: PlayState, nodes: int) -> int:
    """A best card between two sides, or UNSOLVED. Another call goes on from what this one has learned."""
    check_range("the sides in play", state.shape.sides, 2, 2)
    state.check_hands()
    trial: PlayState = state.twin()
    with cython.nogil:
        nodes = _exact_card(sense, solver, state, trial, nodes)
    return nodes  # noqa: RET504 (a Python number cannot be made without the GIL)


def sensible_card(sense: CardSense, state: PlayState) -> int:
    state.check_hands()
    return pick(sense, state)


def cards_after(simulation: Simulation, candidate: int) -> list[int]:
    """The cards that follow a card, PLAY_ON, SURRENDER or MOON, which is then settled in the result."""
    check_range("a kind of decision", simulation.kind, CARD, CARD)
    simulation.begin([candidate])
    simulation.contract.result.surrendered = candidate == SURRENDER
    state: PlayState = simulation.contract.state
    state.copy(simulation.sampler.evidence.state)
    if candidate < PLAY_ON:
        state.play(candidate)
    moon = simulation.facts.moon or candidate == MOON
    exact_tricks = 0 if moon or state.shape.sides > 2 else EXACT_TRICKS
    cards = [] if candidate == SURRENDER else _rest_of_tricks(simulation, exact_tricks)
    simulation.contract.count_tricks()
    simulation.contract.result.settle(simulation.facts.bid, moon)
    return cards


def _rest_of_tricks(simulation: Simulation, exact_tricks: int) -> list[int]:
    state: PlayState = simulation.contract.state
    sense: CardSense = simulation.contract.sense
    cards = []
    while state.tricks:
        card: int = UNSOLVED
        if state.tricks <= exact_tricks:
            solver: Solver = simulation.contract.solver
            card = _exact_card(sense, solver, state, simulation.contract.ending, NODES_FOR_A_CARD)
        if card == UNSOLVED:
            card = pick(sense, state)
        state.play(card)
        cards.append(card)
    return cards


def calls_after(simulation: Simulation, candidate: int) -> list[int]:
    """Try a call, trump, burial or pass, and return each call that follows, as `call * MAX_SEATS + seat`.

    The result is then settled, and the contract's hands are as at the first lead.
    """
    check_range("a kind of decision", simulation.kind, CALL, GIVE)
    simulation.begin([candidate])
    calls: list[int] = []
    if simulation.kind != CALL:
        if simulation.kind == TRUMP:
            simulation.try_trumps()
        else:
            simulation.try_passes()
        return calls
    simulation.try_calls()
    if candidate == DEAL_AGAIN:
        return calls
    simulation.bidder.auction.begin(simulation.facts.dealer)
    for made in range(simulation.facts.call_count):
        simulation.bidder.auction.call(simulation.facts.calls[made])
    simulation.bidder.auction.call(candidate)
    while not simulation.bidder.auction.over():
        seat: int = simulation.bidder.auction.turn
        call: int = simulation.bidder.choice(simulation.styles.past_limit[seat])
        simulation.bidder.auction.call(call)
        calls.append(call * MAX_SEATS + seat)
    return calls


def first_pass(simulation: Simulation, giver: int, trump: int) -> int:
    """The packed cards that the bidder's partner passes on this deal."""
    simulation.terms.shape.check_seat(giver)
    return pass_to_bidder(simulation.terms, simulation.sampler.hands, giver, trump)


def melds_held(simulation: Simulation, trump: int) -> list[int]:
    """After `calls_after`: each seat's meld."""
    points = []
    for seat in range(simulation.terms.shape.seats):
        points += [meld(simulation.terms, simulation.contract.hands, seat, trump)]
    return points


def cards_of_contract(simulation: Simulation, bidder: int, trump: int) -> list[int]:
    """After `calls_after`: the cards by which the contract went as it did."""
    simulation.terms.shape.check_seat(bidder)
    simulation.contract.lay_meld(bidder, trump)
    return _rest_of_tricks(simulation, 0)


def stock_after(simulation: StockSimulation, candidate: int) -> list[tuple[int, int, int]]:
    """What follows a candidate until the stock is gone or the game is won.

    A card is (A_CARD, card, place), and a meld or the dix is (meld, points, its cards from the table).
    """
    simulation.begin([candidate])
    simulation.stock.copy(simulation.sampled)
    simulation.act(candidate)
    journal = []
    while simulation.stock.size and not simulation.stock.over():
        seat: int = simulation.stock.turn
        if not simulation.stock.may_meld and not simulation.stock.may_dix:
            card: int = rate_with_stock(simulation.early, simulation.stock)
            place: int = simulation.stock.spare_place(seat, card)
            simulation.stock.play(card, place)
            journal.append((A_CARD, card, place))
            continue
        before: int = simulation.stock.points[seat]
        simulation.stock.declare_dix()
        if simulation.stock.points[seat] > before:
            journal.append((THE_DIX, simulation.stock.points[seat] - before, 0))
        best: int = simulation.stock.next_meld()
        if best != NO_MELD and simulation.stock.may_meld and not simulation.stock.over():
            cards: int = simulation.stock.table_cards_for(seat, best % MELD_SPAN, best // MELD_SPAN)
            journal.append((best % MELD_SPAN, best // MELD_SPAN, cards))
        simulation.stock.meld_and_draw()
    return journal


def cards_after_stock(simulation: StockSimulation) -> list[int]:
    """After `stock_after`: the last tricks."""
    cards: list[int] = []
    if not simulation.stock.over():
        simulation.stock.pick_up(simulation.state)
        while simulation.state.tricks:
            card: int = pick(simulation.late, simulation.state)
            simulation.state.play(card)
            cards.append(card)
    return cards


def winner_of_game(simulation: Simulation) -> int:
    """By the result last settled, or NO_WINNER."""
    return simulation.contract.result.winner()
