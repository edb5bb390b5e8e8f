"""What one seat knows of a hand with an auction, in the kernel's numbers."""

from . import cython
from .auction import AuctionState
from .bits import CARD_KINDS, MAX_COPIES, MAX_PACK, SUITS, check_card, check_range
from .holdings import HOLDERS, PILE, Holdings
from .shape import MAX_SEATS, NOBODY
from .terms import Terms

UNKNOWN = -1
MAX_CALLS = 320  # every bid from the lowest minimum to the highest bid, and the passes
COPY_COSTS = MAX_COPIES + 1


@cython.cclass
class Knowledge:
    """Read only once filled in and checked."""

    seat: int
    dealer: int
    calls = cython.declare(cython.longlong[MAX_CALLS])
    call_count: int
    last_bids = cython.declare(cython.longlong[MAX_SEATS])  # the index of each seat's last bid
    judged: int  # a bit for each other seat whose cards at the auction a sampled deal tells
    bidder: int
    bid: int
    trump: int  # UNKNOWN until it is named
    moon: int
    to_pass_back: int  # the cards that the bidder has had from partner, until he returns as many
    plays = cython.declare(cython.longlong[MAX_PACK])
    play_count: int
    legal: int  # the cards that the seat may play now

    fixed: Holdings  # every card whose holder is known, played or not
    shown: Holdings  # the meld cards that everybody saw, and in the pile's place the turned widow
    loose = cython.declare(cython.longlong[MAX_PACK])  # the other cards
    owners = cython.declare(cython.longlong[MAX_PACK])  # each holder as often as it has loose cards, in order
    loose_count: int
    possible = cython.declare(cython.longlong[HOLDERS])  # the cards that play has not ruled out
    melds = cython.declare(cython.longlong[MAX_SEATS])  # the points that each seat showed, or UNKNOWN
    withheld: int  # whether the defenders showed only aces around
    burial_hidden: int  # whether the pile is what another seat has buried
    buried_trumps: int
    # For each holder, card and copy of it, the cost of the holder's having that copy.
    holding_cost = cython.declare(cython.short[HOLDERS * CARD_KINDS * COPY_COSTS])
    constrained: int  # whether anything makes one deal more likely than another before the players are judged

    def __init__(self) -> None:
        self.fixed, self.shown = Holdings(), Holdings()

    def check(self, terms: Terms) -> None:
        """Refuses facts from which no whole deal could be made."""
        for seat in (self.seat, self.bidder):
            terms.shape.check_seat(seat)
        check_range("a number of calls", self.call_count, 0, MAX_CALLS)
        AuctionState(terms).replay(
            self.dealer, list(self.calls)[: self.call_count], [NOBODY] * self.call_count
        )
        check_range("a number of cards played", self.play_count, 0, terms.shape.seats * terms.hand_size)
        check_range("a trump", self.trump, 0 if self.play_count or self.constrained else UNKNOWN, SUITS - 1)
        for card in list(self.plays)[: self.play_count]:
            check_card(card)
        check_range("a number of unseen cards", self.loose_count, terms.widow * self.burial_hidden, MAX_PACK)
        loose, owners = list(self.loose)[: self.loose_count], list(self.owners)[: self.loose_count]
        for index in range(self.loose_count):
            check_card(loose[index])
            check_range("a holder", owners[index], owners[index - 1] if index else 0, PILE)
        partner = terms.shape.partner_of[self.bidder]
        in_pack = [loose.count(card) for card in range(CARD_KINDS)]
        for holder in range(HOLDERS):
            size = owners.count(holder)
            for card in range(CARD_KINDS):
                size += self.fixed.count(holder, card)
                in_pack[card] += self.fixed.count(holder, card)
            dealt = terms.widow if holder == PILE else terms.hand_size if holder < terms.shape.seats else 0
            dealt += self.to_pass_back * ((holder == self.bidder) - (holder == partner))
            check_range("a hand's cards", size, dealt, dealt)
        check_range("the copies of a card", max(in_pack), 1, terms.copies)
