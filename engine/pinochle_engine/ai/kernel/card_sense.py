"""Card sense in strict play: the network's inputs, from what the seat to play can know.

Hands other than the player's are read only through their union, or through what they have shown, and the
buried cards count as still out for all but the bidder. So a play-out is played as at a real table.
"""

from . import cython
from .bits import (
    ACE,
    ACES,
    CARD_BITS,
    RANK_OF,
    RANKS,
    SUIT_OF,
    SUITS,
    above,
    cards_in,
    check_range,
    copies,
    first_card,
    length,
    ranks_in,
    suit_mask,
)
from .inputs import (
    ACE_OUT_STEPS,
    ACE_STEPS,
    CARD_BY_RULES,
    CARD_IN_TRICK,
    CARD_STANDING,
    CARD_THREATS,
    CONTROLS,
    COPY_STEPS,
    HIGHER_HELD_STEPS,
    HIGHER_OUT_STEPS,
    HOLDINGS,
    LED_OUT_STEPS,
    LENGTH_STEPS,
    NOTHING_LED,
    OUT_STEPS,
    PLACES,
    POT,
    POT_STEPS,
    RANK_SETS,
    RANKS_HELD,
    RANKS_OUT,
    SEAT_SETS,
    SEATING,
    SIDE_SUIT_STEPS,
    SIDE_SUITS,
    STRICT_CARD_END,
    STRICT_POSITION_END,
    STRICT_SUIT_END,
    SUIT_ACES,
    SUIT_LED,
    SUIT_LENGTHS,
    SUIT_ROLES,
    SUIT_ROUND,
    THREATS,
    TRICKS_LEFT,
    TRUMP_LENGTHS,
    TRUMP_STEPS,
    TRUMPS_ROUND,
    YES_NO,
)
from .network import LOWEST_RATING, CardSense
from .play import BEAT_ALWAYS, PlayState
from .shape import MAX_SEATS, MAX_TRICKS


@cython.cfunc
def _holding(could: int, known: int, suit: int, trumps: int) -> int:
    """0: the seat has shown the suit; 1: it may hold it; 2: it is out of it; 3: and of trump."""
    is_out = (could & suit) == 0
    return ((known & suit) == 0) + is_out + (is_out & ((could & trumps) == 0))


@cython.cfunc
def _trump_holding(state: PlayState, seat: int, could: int) -> int:
    """0: the seat is out of trump; 1: it may hold some; 2: it has shown one or two; 3: it has shown more."""
    shown = length(state.shown[seat * SUITS + state.trump])
    return ((could & state.trumps) != 0) + (shown > 0) + (shown > 2)


@cython.cfunc
def _reach(could: int, led: int, trumps: int) -> int:
    """The cards with which a seat is expected to contest a trick."""
    return could & (led if could & led else trumps)


@cython.cfunc
def _threat(reach: int, known: int, beaters: int) -> int:
    return ((reach & beaters) != 0) + ((reach & known & beaters) != 0)


@cython.cfunc
def _who_led_no_ace(state: PlayState) -> int:
    """A bit for each other chair, clockwise. Two players count as neighbours at a table for four."""
    chairs = MAX_SEATS if state.shape.seats == 2 else state.shape.seats
    twice_round = state.led_no_ace | (state.led_no_ace << chairs)
    return (twice_round >> (state.turn + 1)) & ((1 << (chairs - 1)) - 1)


@cython.cfunc
def _out(state: PlayState, suit: int) -> int:
    """The tally of the cards of a suit that the seat to play has not seen go, and does not hold."""
    others = state.unplayed[suit] - state.held[state.turn * SUITS + suit]
    return others + state.buried[suit] * (state.turn != state.bidder)


@cython.cfunc
def rate(sense: CardSense, state: PlayState, cards: int) -> int:
    """Rate `cards` for the seat to play, and return the best."""
    me, place, trumps = state.turn, state.in_trick, state.trumps
    left, partner, right = state.shape.left_of[me], state.shape.partner_of[me], state.shape.right_of[me]
    hand = state.hand[me]
    leading = place == 0
    buried = state.buried_cards * (me != state.bidder)
    others = state.hand[left] | state.hand[partner] | state.hand[right] | buried
    unplaced = state.hidden[left] | state.hidden[partner] | state.hidden[right] | buried
    left_known, partner_known, right_known = state.known[left], state.known[partner], state.known[right]
    left_could = left_known | (state.possible[left] & unplaced)
    partner_could = partner_known | (state.possible[partner] & unplaced)
    right_could = right_known | (state.possible[right] & unplaced)
    ours = (state.team_of(state.winner) == state.team_of(me)) & (place != 0)

    to_bidder = state.shape.steps[me * MAX_SEATS + state.bidder]
    to_winner = state.shape.steps[me * MAX_SEATS + state.winner] * (place != 0)
    sense.note(SEATING, (place * PLACES + to_bidder) * PLACES + to_winner)
    sense.note(TRICKS_LEFT, state.tricks * YES_NO + leading)
    my_trumps = min(length(state.held[me * SUITS + state.trump]), TRUMP_STEPS - 1)
    sense.note(TRUMP_LENGTHS, my_trumps * OUT_STEPS + min(length(_out(state, state.trump)), OUT_STEPS - 1))
    around = _trump_holding(state, left, left_could) * HOLDINGS + _trump_holding(
        state, partner, partner_could
    )
    around = around * HOLDINGS + _trump_holding(state, right, right_could)
    sense.note(TRUMPS_ROUND, around * YES_NO + leading)
    sense.note(POT, (min(state.pot_weight, POT_STEPS - 1) * PLACES + place) * YES_NO + ours)
    top_trump = (hand | others) & trumps
    top_trump &= -top_trump
    control = ((hand & top_trump) != 0) + ((top_trump & ~others) != 0)
    suits = hand | (hand >> 1) | (hand >> 2)  # with the next shift, folds all six ranks onto the ace's bit
    side_suits = cards_in((suits | (suits >> 3)) & ACES & ~trumps)
    side_suits += cards_in(hand & ACES & ~trumps) * SIDE_SUIT_STEPS
    sense.note(SIDE_SUITS, (side_suits * CONTROLS + control) * YES_NO + leading)
    behind = NOTHING_LED
    if place:
        behind = _holding(left_could, left_known, state.led, trumps) * HOLDINGS
        behind += _holding(partner_could, partner_known, state.led, trumps)
        led_out = length(_out(state, SUIT_OF[first_card(state.led)]))
        behind = behind * LED_OUT_STEPS + min(led_out, LED_OUT_STEPS - 1)
    sense.note(SUIT_LED, behind)
    sense.sum_position(STRICT_POSITION_END)

    led_no_ace = _who_led_no_ace(state)
    rules = state.value_style * YES_NO + (state.duty != BEAT_ALWAYS)
    best = LOWEST_RATING
    while cards:
        suit = SUIT_OF[first_card(cards)]
        mask = suit_mask(suit)
        is_trump = suit == state.trump
        role = is_trump * YES_NO + leading
        mine, out = state.held[me * SUITS + suit], _out(state, suit)
        sense.note(RANKS_HELD, role * RANK_SETS + ranks_in(hand, suit))
        sense.note(RANKS_OUT, role * RANK_SETS + ranks_in(others, suit))
        lengths = role * LENGTH_STEPS + min(length(mine), LENGTH_STEPS - 1)
        sense.note(SUIT_LENGTHS, lengths * OUT_STEPS + min(length(out), OUT_STEPS - 1))
        around = role * HOLDINGS + _holding(left_could, left_known, mask, trumps)
        around = around * HOLDINGS + _holding(partner_could, partner_known, mask, trumps)
        sense.note(SUIT_ROUND, around * HOLDINGS + _holding(right_could, right_known, mask, trumps))
        aces = role * ACE_STEPS + min(copies(mine, ACE), ACE_STEPS - 1)
        aces = aces * ACE_OUT_STEPS + min(copies(out, ACE), ACE_OUT_STEPS - 1)
        sense.note(SUIT_ACES, aces * SEAT_SETS + led_no_ace)
        sense.sum_suit(STRICT_POSITION_END, STRICT_SUIT_END)

        # Only the seats that have still to play to the trick are a threat.
        led = state.led if place else mask
        left_reach = _reach(left_could, led, trumps) * (place < state.shape.seats - 1)
        partner_reach = _reach(partner_could, led, trumps) * (place < 2)
        right_reach = _reach(right_could, led, trumps) * leading
        to_beat = state.beaters[state.best] if place else mask
        group = cards & mask
        cards ^= group
        while group:
            card = first_card(group)
            group &= group - 1
            rank = RANK_OF[card]
            takes = (to_beat >> card) & 1
            in_trick = (rank * YES_NO + is_trump) * PLACES + place
            sense.note(CARD_IN_TRICK, (in_trick * YES_NO + takes) * YES_NO + ours)
            standing = min(above(out, rank), HIGHER_OUT_STEPS - 1) * HIGHER_HELD_STEPS
            standing += min(above(mine, rank), HIGHER_HELD_STEPS - 1)
            standing = standing * YES_NO + ((others >> card) & 1)
            standing = standing * COPY_STEPS + min(copies(mine, rank), COPY_STEPS) - 1
            sense.note(CARD_STANDING, standing * SUIT_ROLES + role)
            beaters = state.beaters[card] if takes else to_beat
            threats = _threat(left_reach, left_known, beaters) * THREATS
            threats += _threat(partner_reach, partner_known, beaters)
            threats = threats * THREATS + _threat(right_reach, right_known, beaters)
            sense.note(CARD_THREATS, (threats * YES_NO + (takes | ours)) * PLACES + place)
            sense.note(CARD_BY_RULES, ((rules * RANKS + rank) * YES_NO + takes) * YES_NO + is_trump)
            leaning = sense.leaning(me, card, leading, is_trump)
            best = max(best, sense.rate_card(card, STRICT_SUIT_END, STRICT_CARD_END, leaning))
    return best & CARD_BITS


@cython.cfunc
def pick(sense: CardSense, state: PlayState) -> int:
    cards = state.sensible()
    return rate(sense, state, cards) if cards & (cards - 1) else first_card(cards)


@cython.cfunc
def play_out(sense: CardSense, state: PlayState, tricks_left: int) -> None:
    """Let every seat play by card sense until only so many tricks remain."""
    while state.tricks > tricks_left:
        state.play(pick(sense, state))


def rate_legal_cards(sense: CardSense, state: PlayState) -> None:
    """`rate`, for Python, which then reads `sense.rating`."""
    state.check_hands()
    rate(sense, state, state.legal())


def play_until(sense: CardSense, state: PlayState, tricks_left: int) -> None:
    """`play_out`, for Python."""
    check_range("a number of tricks", tricks_left, 0, MAX_TRICKS)
    state.check_hands()
    play_out(sense, state, tricks_left)
