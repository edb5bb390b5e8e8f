"""The styles in which the other seats play a sampled deal. `ai/styles.py` explains the fields."""

from . import cython
from .bits import CARD_KINDS, check_range
from .chances import Dice
from .network import CardSense
from .shape import MAX_SEATS

MAX_STYLES = 8
MOST_LEANING = 1 << 20


@cython.cclass
class Styles:
    """A list of styles, and one of them for each seat. Bids are in points here, and cards in ratings."""

    count: int
    boldness = cython.declare(cython.longlong[MAX_STYLES])
    hand_error = cython.declare(cython.longlong[MAX_STYLES])
    card_error = cython.declare(cython.longlong[MAX_STYLES])
    trump_leads = cython.declare(cython.longlong[MAX_STYLES])
    ace_leads = cython.declare(cython.longlong[MAX_STYLES])
    seed: int
    dice: Dice
    past_limit = cython.declare(cython.longlong[MAX_SEATS])  # how far past its limit each seat bids this deal

    def __init__(self, seed: int) -> None:
        self.seed, self.dice = seed, Dice(seed)

    def add(self, boldness: int, hand_error: int, card_error: int, trump_leads: int, ace_leads: int) -> None:
        check_range("a number of styles", self.count + 1, 1, MAX_STYLES)
        for error in hand_error, card_error:
            check_range("a style's error", error, 0, MOST_LEANING)
        at = self.count
        self.boldness[at], self.hand_error[at], self.card_error[at] = boldness, hand_error, card_error
        self.trump_leads[at], self.ace_leads[at] = trump_leads, ace_leads
        self.count += 1

    @cython.cfunc
    def shuffle(self, deal: int) -> None:
        """What is drawn next follows from the key of the deal, so a deal that comes again is played alike."""
        self.dice.state = 1 + self.seed + deal

    @cython.cfunc
    def error(self, most: int) -> int:
        """Small errors are likelier than large ones."""
        over = self.dice.below(most + 1)
        return over - self.dice.below(most + 1)

    @cython.ccall
    def draw_for(self, seat: int, sense: CardSense) -> None:
        """Give the seat one of the styles, and this deal's misjudgments."""
        style = self.dice.below(self.count)
        self.past_limit[seat] = self.boldness[style] + self.error(self.hand_error[style])
        sense.trump_leads[seat], sense.ace_leads[seat] = self.trump_leads[style], self.ace_leads[style]
        for card in range(seat * CARD_KINDS, (seat + 1) * CARD_KINDS):
            sense.misjudged[card] = self.error(self.card_error[style]) if self.card_error[style] else 0
