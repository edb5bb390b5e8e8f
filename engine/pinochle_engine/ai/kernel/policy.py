"""Card sense: a small integer network that rates each playable card from what its seat can know.

A position is described by rows of the network: some for the whole position, some for a card's suit and some
for the card. Their sum, clipped at zero and weighted, is the card's rating. Hands other than the player's are
read only through their union, or through what they have shown, so a play-out is played as at a real table.
"""

from . import cython
from .bits import (
    ACE,
    ACES,
    CERTAIN,
    RANK_OF,
    above,
    cards_in,
    copies,
    decay,
    first_card,
    length,
    suit_mask,
)
from .table import Table

WIDTH = 32
ROWS = 3584
WEIGHTS = 114688  # ROWS * WIDTH
POSITION_ROWS = 7
SUIT_ROWS = 5
CARD_ROWS = 4
FIRST_SUIT_ROW = 8  # where the rows are noted in Policy.rows
FIRST_CARD_ROW = 32
RATING_SHIFT = 6  # from ratings to costs


@cython.cclass
class Net:
    """Read only, and so shared between threads."""

    weights = cython.declare(cython.short[WEIGHTS])
    output = cython.declare(cython.short[WIDTH])


@cython.cclass
class Policy:
    net: Net
    rows = cython.declare(cython.longlong[128])
    position_sum = cython.declare(cython.short[WIDTH])
    suit_sum = cython.declare(cython.short[WIDTH])
    rating = cython.declare(cython.longlong[24])

    def __init__(self, net: Net) -> None:
        self.net = net

    @cython.cfunc
    def note_position(self, a: int, b: int, c: int, d: int, e: int, f: int, g: int) -> None:
        self.rows[0], self.rows[1], self.rows[2], self.rows[3] = a, b, c, d
        self.rows[4], self.rows[5], self.rows[6] = e, f, g
        for unit in range(WIDTH):
            self.position_sum[unit] = (
                self.net.weights[a * WIDTH + unit]
                + self.net.weights[b * WIDTH + unit]
                + self.net.weights[c * WIDTH + unit]
                + self.net.weights[d * WIDTH + unit]
                + self.net.weights[e * WIDTH + unit]
                + self.net.weights[f * WIDTH + unit]
                + self.net.weights[g * WIDTH + unit]
            )

    @cython.cfunc
    def note_suit(self, suit: int, a: int, b: int, c: int, d: int, e: int) -> None:
        at = FIRST_SUIT_ROW + suit * SUIT_ROWS
        self.rows[at], self.rows[at + 1], self.rows[at + 2] = a, b, c
        self.rows[at + 3], self.rows[at + 4] = d, e
        for unit in range(WIDTH):
            self.suit_sum[unit] = (
                self.position_sum[unit]
                + self.net.weights[a * WIDTH + unit]
                + self.net.weights[b * WIDTH + unit]
                + self.net.weights[c * WIDTH + unit]
                + self.net.weights[d * WIDTH + unit]
                + self.net.weights[e * WIDTH + unit]
            )

    @cython.cfunc
    def note_card(self, card: int, a: int, b: int, c: int, d: int) -> int:
        """Rate a card of the suit last noted. The greatest result has the best card in its low five bits."""
        at = FIRST_CARD_ROW + card * CARD_ROWS
        self.rows[at], self.rows[at + 1], self.rows[at + 2], self.rows[at + 3] = a, b, c, d
        rating: cython.sint = 0
        for unit in range(WIDTH):
            total: cython.sshort = (
                self.suit_sum[unit]
                + self.net.weights[a * WIDTH + unit]
                + self.net.weights[b * WIDTH + unit]
                + self.net.weights[c * WIDTH + unit]
                + self.net.weights[d * WIDTH + unit]
            )
            active: cython.sshort = total if total > 0 else 0
            rating += active * self.net.output[unit]
        self.rating[card] = rating
        return self.rating[card] * 32 + card

    @cython.cfunc
    def chance_of(self, card: int, cards: int, best: int, blur: int) -> int:
        """How likely a player is to pick `card` of those just rated; each step of `blur` halves our trust."""
        total = 0
        while cards:
            total += decay((self.rating[best] - self.rating[first_card(cards)]) >> (RATING_SHIFT + blur))
            cards &= cards - 1
        return CERTAIN * decay((self.rating[best] - self.rating[card]) >> (RATING_SHIFT + blur)) // total


@cython.cfunc
def _holding(could: int, known: int, suit: int, trumps: int) -> int:
    """0: the seat has shown the suit; 1: it may hold it; 2: it is out of it; 3: and of trump."""
    void = (could & suit) == 0
    return ((known & suit) == 0) + void + (void & ((could & trumps) == 0))


@cython.cfunc
def _trump_holding(table: Table, seat: int, could: int) -> int:
    shown = length(table.shown[seat * 4 + table.trump])
    return ((could & table.trumps) != 0) + (shown > 0) + (shown > 2)


@cython.cfunc
def _reach(could: int, led: int, trumps: int) -> int:
    """The cards with which a seat is expected to contest a trick."""
    return could & (led if could & led else trumps)


@cython.cfunc
def _threat(reach: int, known: int, beaters: int) -> int:
    return ((reach & beaters) != 0) + ((reach & known & beaters) != 0)


@cython.ccall
def rate(policy: Policy, table: Table, cards: int) -> int:
    """Rate `cards` for the seat to play, and return the best."""
    me = table.turn
    last = table.seats - 1
    left, partner, right = (me + 1) & last, me ^ 2, (me + last) & last
    hand, trumps, place = table.hand[me], table.trumps, table.in_trick
    leading = place == 0
    others = table.hand[left] | table.hand[partner] | table.hand[right]
    unplaced = table.hidden[left] | table.hidden[partner] | table.hidden[right]
    left_known, partner_known, right_known = table.known[left], table.known[partner], table.known[right]
    left_could = left_known | (table.possible[left] & unplaced)
    partner_could = partner_known | (table.possible[partner] & unplaced)
    right_could = right_known | (table.possible[right] & unplaced)
    ours = (table.winner == partner) & (place != 0)
    aceless = ((table.aceless | (table.aceless << 4)) >> (me + 1)) & 7

    my_trumps = table.held[me * 4 + table.trump]
    trumps_out = length(table.unplayed[table.trump] - my_trumps)
    trump_holdings = (
        _trump_holding(table, left, left_could) * 16
        + _trump_holding(table, partner, partner_could) * 4
        + _trump_holding(table, right, right_could)
    )
    top_trump = (hand | others) & trumps
    top_trump &= -top_trump
    control = ((hand & top_trump) != 0) + ((top_trump & ~others) != 0)
    suits = hand | (hand >> 1) | (hand >> 2)
    side_suits = cards_in((suits | (suits >> 3)) & ACES & ~trumps)
    behind = 160
    if place:
        suit = first_card(table.led) // 6
        behind = _holding(left_could, left_known, table.led, trumps) * 4
        behind += _holding(partner_could, partner_known, table.led, trumps)
        behind = behind * 10 + min(length(table.unplayed[suit] - table.held[me * 4 + suit]), 9)
    policy.note_position(
        (place * 4 + ((table.bidder - me) & last)) * 4 + ((table.winner - me) & last) * (place != 0),
        64 + table.tricks * 2 + leading,
        106 + min(length(my_trumps), 11) * 16 + min(trumps_out, 15),
        298 + trump_holdings * 2 + leading,
        426 + (min(table.pot_weight, 7) * 4 + place) * 2 + ours,
        490 + ((cards_in(hand & ACES & ~trumps) * 4 + side_suits) * 3 + control) * 2 + leading,
        586 + behind,
    )

    best = -(1 << 40)
    while cards:
        suit = first_card(cards) // 6
        mask = suit_mask(suit)
        is_trump = suit == table.trump
        kind = is_trump * 2 + leading
        mine = table.held[me * 4 + suit]
        out = table.unplayed[suit] - mine
        holdings = (
            _holding(left_could, left_known, mask, trumps) * 16
            + _holding(partner_could, partner_known, mask, trumps) * 4
            + _holding(right_could, right_known, mask, trumps)
        )
        policy.note_suit(
            suit,
            747 + kind * 64 + ((hand >> (6 * suit)) & 63),
            1003 + kind * 64 + ((others >> (6 * suit)) & 63),
            1259 + (kind * 10 + min(length(mine), 9)) * 16 + min(length(out), 15),
            1899 + kind * 64 + holdings,
            2155 + ((kind * 4 + min(copies(mine, ACE), 3)) * 3 + min(copies(out, ACE), 2)) * 8 + aceless,
        )
        led = table.led if place else mask
        left_reach = _reach(left_could, led, trumps) * (place < last)
        partner_reach = _reach(partner_could, led, trumps) * (place < 2)
        right_reach = _reach(right_could, led, trumps) * leading
        to_beat = table.beaters[table.best] if place else mask
        group = cards & mask
        cards ^= group
        while group:
            card = first_card(group)
            group &= group - 1
            rank = RANK_OF[card]
            takes = (to_beat >> card) & 1
            beaters = table.beaters[card] if takes else to_beat
            threats = (
                _threat(left_reach, left_known, beaters) * 9
                + _threat(partner_reach, partner_known, beaters) * 3
                + _threat(right_reach, right_known, beaters)
            )
            standing = (min(above(out, rank), 5) * 3 + min(above(mine, rank), 2)) * 2 + ((others >> card) & 1)
            rated = policy.note_card(
                card,
                2539 + (((rank * 2 + is_trump) * 4 + place) * 2 + takes) * 2 + ours,
                2731 + (standing * 3 + min(copies(mine, rank), 3) - 1) * 4 + kind,
                3163 + (threats * 2 + (takes | ours)) * 4 + place,
                3379 + ((table.style * 6 + rank) * 2 + takes) * 2 + is_trump,
            )
            best = max(best, rated)
    return best & 31


@cython.cfunc
def pick(policy: Policy, table: Table) -> int:
    cards = table.legal()
    return rate(policy, table, cards) if cards & (cards - 1) else first_card(cards)


@cython.ccall
def play_out(policy: Policy, table: Table, tricks_left: int) -> None:
    """Let every seat play by card sense until only so many tricks remain."""
    while table.tricks > tricks_left:
        table.play(pick(policy, table))
