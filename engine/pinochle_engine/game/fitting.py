"""Deals the cards that a player has forgotten at random, so that all that they remember can have happened."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from pinochle_engine.game import stages
from pinochle_engine.game.dealing import Deal, Dice, shuffled_deal
from pinochle_engine.game.hand import Hand
from pinochle_engine.game.match import Game
from pinochle_engine.game.retracing import Retracing, Way, deal_with_stock
from pinochle_engine.game.unplaced import Unplaced, Want
from pinochle_engine.language import later, tr
from pinochle_engine.rules import (
    CARDS,
    Action,
    Bid,
    Bury,
    Cards,
    Give,
    IllegalAction,
    NameTrump,
    Pass,
    Phase,
    PlayOn,
    Suit,
    Surrender,
    meld_points,
)
from pinochle_engine.rules.cards import joined, without
from pinochle_engine.rules.checks import changed
from pinochle_engine.rules.melds import check_in_pack, marriage, melds_at_once
from pinochle_engine.tactics.knowledge import played_by
from pinochle_engine.view import Table
from pinochle_engine.view.recollection import Recollection, RecollectionError, cards_of, check_count

_STEPS, _STEPS_A_TRY = 12_000, 200
"""A search that strays early seldom recovers, so it is begun afresh after a few steps."""
_REDEALS = 150
"""So many times part of a deal is dealt again, to find the meld that the bidders needed."""


@dataclass(frozen=True)
class Fitted:
    game: Game
    """As it stood after the last thing that is remembered."""
    remembered: frozenset[int]
    """The indices of the hand's actions that were remembered, and not made up."""


class _Step(NamedTuple):
    action: Action
    is_remembered: bool


class _Opening(NamedTuple):
    """One way in which the hand may have begun: with all that is remembered, and a guess at trump."""

    memory: Recollection
    calls: list[_Step]
    way: Way


def fit(memory: Recollection, seed: int, pause: Callable[[], object] = lambda: None) -> Fitted:
    """Raises `RecollectionError` for what cannot have happened. `pause` may raise to end a long search."""
    _check_counts(memory)
    dice = Dice(f"fit {seed}")
    openings, search = _openings(memory, dice), Retracing(memory, dice)
    steps, fault = _STEPS + _STEPS_A_TRY * len(openings), None
    while openings and steps > 0:
        pause()
        opening, search.steps = openings.pop(0), _STEPS_A_TRY
        for way in search.ways(opening.way):
            try:
                return _replayed(memory, *_completed(memory, opening, way, dice))
            except RecollectionError as error:
                fault, search.steps = error, search.steps - _REDEALS
        steps -= _STEPS_A_TRY - search.steps
        if search.steps <= 0:
            openings.append(opening)
    if openings and not fault and not all(move.action for move in memory.plays):
        text = later("No way was found to fill in the forgotten cards: enter more of them, or fewer tricks.")
        raise RecollectionError("plays", tr(text))
    raise fault or search.fault or RecollectionError("plays", tr("No deal fits these plays."))


def _check_counts(memory: Recollection) -> None:
    rules = memory.rules
    dealt = [(cards_of(seat), cards, rules.hand_size) for seat, cards in enumerate(memory.cards)]
    dealt += [("widow", memory.widow, rules.widow), ("turned", (memory.turned,) if memory.turned else (), 1)]
    moved = [("passed", memory.passed, rules.passing), ("returned", memory.returned, rules.passing)]
    so_far: Cards = ()
    for index, (entry, cards, most) in enumerate([*dealt, *moved, ("buried", memory.buried, rules.widow)]):
        check_count(entry, cards, most)
        so_far = (*so_far, *cards) if index < len(dealt) else cards
        try:
            check_in_pack(so_far, rules)
        except ValueError as why:
            raise RecollectionError(entry, tr("With these cards, {why}.", why=why)) from None
    if memory.turned and memory.trump not in (None, memory.turned.suit):
        raise RecollectionError("trump", tr("Trump is the suit of the card that was turned up."))


def _openings(memory: Recollection, dice: Dice) -> list[_Opening]:
    """One for each bidder and trump, or each turned card, that is possible."""
    rules = memory.rules
    suits = list(Suit) if memory.trump is None else [memory.trump]
    if rules.has_stock:
        turned = [memory.turned] if memory.turned else [card for card in CARDS if card.suit in suits]
        guesses = [replace(memory, turned=card) for card in turned]
    else:
        needs_trump = _reaches_trump(memory)
        seats = (
            range(rules.seats) if memory.bidder is None and (needs_trump or memory.bid) else [memory.bidder]
        )
        trumps = suits if needs_trump else [None]
        guesses = [replace(memory, bidder=seat, trump=trump) for seat in seats for trump in trumps]
    openings, faults = [], []
    for guess in guesses:
        try:
            openings.append(_with_stock(guess) if rules.has_stock else _with_auction(guess))
        except RecollectionError as error:
            faults.append(error)
    if not openings:
        # A fault in the bidder, and less so one in the bid, may come from a wrong guess at the bidder.
        raise min(faults, key=lambda fault: (fault.entry == "bidder", fault.entry == "bid"))
    return dice.shuffled(openings)


def _reaches_trump(memory: Recollection) -> bool:
    later_on = memory.passed, memory.returned, memory.buried, memory.declared, memory.plays
    return memory.trump is not None or any(later_on)


def _holding(unplaced: Unplaced, pile: int, cards: Cards, entry: str, why: str) -> Unplaced:
    held = unplaced.holding(pile, cards)
    if held is None or not held.is_possible():
        raise RecollectionError(entry, why)
    return held


def _with_stock(memory: Recollection) -> _Opening:
    rules, turned = memory.rules, memory.turned
    assert turned is not None
    unplaced = Unplaced.of(
        without(rules.pack, [turned]), [rules.hand_size] * rules.seats + [rules.stock_size - 1]
    )
    for seat, cards in enumerate(memory.cards):
        unplaced = _holding(unplaced, seat, cards, "trump", tr("No card of that suit is left to turn up."))
    blank = Deal(memory.dealer, ((),) * rules.seats, (turned,) * rules.stock_size)
    hand = stages.begin(Table.before_deal(rules, memory.dealer, (0,) * rules.sides), blank)
    return _Opening(memory, [], Way(hand, unplaced))


def _with_auction(memory: Recollection) -> _Opening:
    rules, (calls, table) = memory.rules, _auction(memory)
    if memory.trump is not None:
        table = changed(table.at_deal(), bidder=table.bidder, bid=table.bid, trump=memory.trump)
        table = changed(table, to_act=table.bidder, phase=Phase.PLAY, meld_shown=True)
    nothing = ((),) * rules.seats
    return _Opening(
        memory, calls, Way(Hand(Deal(memory.dealer, nothing), table, nothing), _at_first_lead(memory))
    )


def _auction(memory: Recollection) -> tuple[list[_Step], Table]:
    """The remembered calls, and then the fewest that give the bidder the contract. Any cards will do."""
    game, steps = Game.begin(memory.rules, shuffled_deal(memory.rules, 0, 0, memory.dealer)), list[_Step]()

    def call(action: Action, entry: str, where: str = "") -> None:
        nonlocal game
        try:
            game = game.apply(action)
        except IllegalAction as why:
            raise RecollectionError(entry, f"{where} {why}".strip()) from None
        steps.append(_Step(action, bool(where)))

    def is_open() -> bool:
        return game.table.phase is Phase.BIDDING

    for number, (action, seat, _) in enumerate(memory.calls, 1):
        where = tr("Call {number}:", number=number)
        if seat in game.table.passed:
            text = tr("{name} had passed already.", name=memory.names[seat or 0])
            raise RecollectionError("calls", f"{where} {text}")
        while is_open() and seat not in (None, game.to_act):
            call(Pass(), "calls")
        if not is_open():
            raise RecollectionError("calls", f"{where} {tr('The bidding was over by then.')}")
        call(action or Pass(), "calls", where)
    bidder, bid = memory.bidder, memory.bid
    while bidder is not None and is_open():
        table = game.table
        must_be_pushed = table.bidder == bidder and bid is not None and bid > (table.bid or 0)
        if table.open_bids and (game.to_act == bidder or must_be_pushed):
            call(Bid(bid if bid and not must_be_pushed else table.open_bids[0]), "bid")
        else:
            call(Pass(), "bidder")
    if bidder not in (None, game.table.bidder):
        text = later("After those calls, {name} cannot have taken the bid.")
        raise RecollectionError("bidder", tr(text, name=memory.names[bidder or 0]))
    if bid not in (None, game.table.bid):
        raise RecollectionError("bid", tr("After those calls, the bidding cannot have ended at that figure."))
    return steps, game.table


def _as_dealt(memory: Recollection) -> list[Cards]:
    """By seat, with what a pass shows: its cards, and the marriage with which trump was named before it."""
    rules, bidder, dealt = memory.rules, memory.bidder, list(memory.cards)
    if rules.passing and bidder is not None and memory.trump is not None:
        partner = rules.partner_of(bidder)
        dealt[partner] = _either(dealt[partner], memory.passed)
        dealt[bidder] = _either(dealt[bidder], marriage(memory.trump) * rules.marriage_needed)
    return dealt


def _either(cards: Cards, others: Cards) -> Cards:
    """The fewest cards that include both lists."""
    return tuple((Counter(cards) | Counter(others)).elements())


def _at_first_lead(memory: Recollection) -> Unplaced:
    """The piles are the hands after any exchange, and then the buried cards; or with no trump, the widow."""
    rules, bidder, trump, aside = memory.rules, memory.bidder, memory.trump, memory.rules.seats
    held, wants = [*_as_dealt(memory), memory.widow], []
    needs: list[tuple[int, Cards, str, str]] = []
    if bidder is not None and trump is not None:
        name = memory.names[bidder]
        not_theirs = tr("{name} cannot have held all these cards.", name=name)
        if rules.widow:
            wants = [Want((bidder, aside), (*held[bidder], *memory.widow))]
            held[bidder] = held[aside] = ()
            needs.append((aside, memory.buried, "buried", not_theirs))
        elif rules.passing:
            partner = rules.partner_of(bidder)
            _check_pass(memory, held[bidder], held[partner])
            wants = [Want((bidder, partner), (*held[bidder], *held[partner]))]
            for seat, gave, got in (
                (bidder, memory.returned, memory.passed),
                (partner, memory.passed, memory.returned),
            ):
                after = (
                    without((*held[seat], *got), gave)
                    if seat == bidder
                    else (*without(held[seat], gave), *got)
                )
                if forgotten := rules.passing - len(gave):
                    wants.append(Want((seat,), after, forgotten))
                else:
                    needs.append((seat, after, "returned", not_theirs))
                held[seat] = ()
            needs.append((partner, memory.returned, "returned", not_theirs))
        if rules.marriage_needed:
            text = later("Trump needs a marriage, and {name} cannot have had one in {suit}.")
            needs.append((bidder, marriage(trump), "trump", tr(text, name=name, suit=trump.spoken)))
    unplaced = Unplaced.of(rules.pack, [rules.hand_size] * rules.seats + [rules.widow], wants)
    misfit = tr("These cards do not go with the hands.")
    for need in (*((pile, cards, "passed", misfit) for pile, cards in enumerate(held)), *needs):
        unplaced = _holding(unplaced, *need)
    return unplaced


def _check_pass(memory: Recollection, bidders: Cards, partners: Cards) -> None:
    """Whether the two hands can have held what the pass and the naming of trump add to them."""
    rules, bidder = memory.rules, memory.bidder or 0
    others = [
        card
        for seat, cards in enumerate(memory.cards)
        if rules.side_of(seat) != rules.side_of(bidder)
        for card in cards
    ]
    if len(partners) > rules.hand_size or without([*others, *memory.cards[bidder], *partners], rules.pack):
        name = memory.names[rules.partner_of(bidder)]
        raise RecollectionError("passed", tr("{name} cannot have held all these cards.", name=name))
    if len(bidders) > rules.hand_size or without([*others, *bidders, *partners], rules.pack):
        text = later("Trump needs a marriage, and {name} cannot have been dealt one in that suit.")
        raise RecollectionError("trump", tr(text, name=memory.names[bidder]))


def _completed(memory: Recollection, opening: _Opening, way: Way, dice: Dice) -> tuple[Deal, list[_Step]]:
    """The deal, and every action as far as the last that is remembered."""
    guess, rules = opening.memory, memory.rules
    plays = [
        _Step(action, bool(move and move.action))
        for action, move in zip(way.hand.actions, way.moves, strict=True)
    ]
    piles = _piles(guess, way, dice)
    if rules.has_stock:
        return deal_with_stock(guess, way, piles, dice), plays
    *hands, aside = _with_cards_played(piles, way)
    steps, bidder = list(opening.calls), guess.bidder
    if bidder is None or guess.trump is None:
        return Deal(memory.dealer, tuple(hands), widow=aside), steps
    steps.append(_Step(NameTrump(guess.trump), memory.trump is not None))
    goes_on, dealt = bool(memory.declared or memory.plays), _as_dealt(guess)
    if rules.widow:
        steps += [_Step(Bury(aside), len(memory.buried) == rules.widow)] * bool(goes_on or memory.buried)
        taken = (*hands[bidder], *aside)
        aside = _filled(memory.widow, without(taken, dealt[bidder]), rules.widow, dice)
        hands[bidder] = without(taken, aside)
    elif rules.passing:
        partner = rules.partner_of(bidder)
        passed, returned = _passes(memory, dealt[bidder], dealt[partner], hands[bidder], hands[partner], dice)
        goes_back = bool(goes_on or memory.returned)
        steps += [_Step(Give(passed), len(memory.passed) == rules.passing)] * bool(goes_back or memory.passed)
        steps += [_Step(Give(returned), len(memory.returned) == rules.passing)] * goes_back
        hands[bidder] = without((*hands[bidder], *returned), passed)
        hands[partner] = (*without(hands[partner], returned), *passed)
    if goes_on and rules.throw_in and memory.declared != Surrender():
        steps.append(_Step(PlayOn(), True))
    steps += [_Step(memory.declared, True)] if memory.declared else []
    return Deal(memory.dealer, tuple(joined(cards, ()) for cards in hands), widow=aside), steps + plays


def _with_cards_played(piles: tuple[Cards, ...], way: Way) -> list[Cards]:
    table = way.hand.table
    return [(*cards, *played_by(table, pile)) for pile, cards in enumerate(piles)]


def _piles(memory: Recollection, way: Way, dice: Dice) -> tuple[Cards, ...]:
    """The cards that are not yet played. Bidders who need meld to play are given it, if they can be."""
    rules = memory.rules

    def meld_lacking(piles: tuple[Cards, ...]) -> int:
        if not rules.min_meld or memory.bidder is None or memory.trump is None:
            return 0
        hands, seats = _with_cards_played(piles, way), rules.seats_of(rules.side_of(memory.bidder))
        meld = sum(meld_points(melds_at_once(hands[seat], memory.trump, rules)) for seat in seats)
        return max(rules.min_meld - meld, 0)

    best = None
    for _ in range(_REDEALS):
        piles = _partly_as(best, way.unplaced, dice).dealt(dice)
        if piles and (best is None or meld_lacking(piles) <= meld_lacking(best)):
            best = piles
            if not meld_lacking(best):
                return best
    if best is None:
        raise RecollectionError("plays", tr("No pass fits both the hands and the plays."))
    if memory.plays or memory.declared:
        text = later("The bidders needed {least} in meld to go on, and no deal was found that has it.")
        raise RecollectionError("plays", tr(text, least=rules.show(rules.min_meld)))
    return best


def _partly_as(piles: tuple[Cards, ...] | None, unplaced: Unplaced, dice: Dice) -> Unplaced:
    """With all but a few of each pile's loose cards fixed where they lie in `piles`."""
    for pile, cards in enumerate(piles or ()):
        kept = dice.shuffled(without(cards, unplaced.known[pile]))[1 + dice.below(6) :]
        unplaced = unplaced.holding(pile, (*unplaced.known[pile], *kept)) or unplaced
    return unplaced


def _filled(cards: Cards, source: Cards, size: int, dice: Dice) -> Cards:
    """`cards`, made up to `size` with others from `source`, which includes them."""
    return (*cards, *dice.shuffled(without(source, cards)))[:size]


def _passes(
    memory: Recollection,
    bidder_had: Cards,
    partner_had: Cards,
    bidder_has: Cards,
    partner_has: Cards,
    dice: Dice,
) -> tuple[Cards, Cards]:
    """The cards passed and those passed back, given what each was known to be dealt and now holds."""
    count = memory.rules.passing
    returned = _either(memory.returned, without((*bidder_had, *memory.passed), bidder_has))
    # If possible, none that partner is known to have been dealt and kept: it would have had to go both ways.
    returned = _filled(returned, without(partner_has, without(partner_had, memory.passed)), count, dice)
    returned = _filled(returned, partner_has, count, dice)
    passed = _either(memory.passed, without(partner_had, without(partner_has, returned)))
    return _filled(passed, without((*bidder_has, *returned), bidder_had), count, dice), returned


def _replayed(memory: Recollection, deal: Deal, steps: list[_Step]) -> Fitted:
    """The referee has the last word."""
    game = Game.begin(memory.rules, deal)
    try:
        for step in steps:
            game = game.apply(step.action)
    except IllegalAction as why:
        raise RecollectionError("plays", str(why)) from None
    return Fitted(game, frozenset(index for index, step in enumerate(steps) if step.is_remembered))
