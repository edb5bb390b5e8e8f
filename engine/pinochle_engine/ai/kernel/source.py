"""What the rest of the package uses of the kernel, from its Python source."""

from .auction import MELD_BIDS_END, PASS, SAVES_DEALER, WANTS_CONTRACT, Auction
from .bits import NAT, NO_TRUMP, Dice
from .deal import Deal
from .hands import (
    best_trump,
    gives_up,
    pass_back,
    pass_to_bidder,
    share,
    use_to_bidder,
    use_to_keep,
    worth,
)
from .policy import ROWS, WIDTH, Net, Policy, play_out, rate
from .quick import Maxims
from .sampler import ANY_MELD, MAX_CALLS, Knowledge, Sampler
from .search import (
    CALL,
    CARD,
    DEAL_AGAIN,
    GIVE,
    MAX_CANDIDATES,
    MAX_TOTAL,
    MOON,
    PLAY_ON,
    SURRENDER,
    TRUMP,
    Scoreboard,
    Search,
)
from .solver import GAME, UNSOLVED, Solver
from .stock import (
    FIRST_AROUND,
    FIRST_MARRIAGE,
    MARKS,
    NO_MELD,
    ONE_PINOCHLE,
    THE_DIX,
    THE_RUN,
    TWO_PINOCHLES,
    Stock,
)
from .stock_policy import rate_with_stock
from .stock_search import TABLE_CARDS, StockSearch
from .table import Table
from .terms import Result, Terms, meld

__all__ = [
    "ANY_MELD", "CALL", "CARD", "DEAL_AGAIN", "FIRST_AROUND", "FIRST_MARRIAGE", "GAME", "GIVE", "MARKS",
    "MAX_CALLS", "MAX_CANDIDATES", "MAX_TOTAL", "MELD_BIDS_END", "MOON", "NAT", "NO_MELD", "NO_TRUMP",
    "ONE_PINOCHLE", "PASS", "PLAY_ON", "ROWS", "SAVES_DEALER", "SURRENDER", "TABLE_CARDS", "THE_DIX",
    "THE_RUN", "TRUMP", "TWO_PINOCHLES", "UNSOLVED", "WANTS_CONTRACT", "WIDTH", "Auction", "Deal", "Dice",
    "Knowledge", "Maxims", "Net", "Policy", "Result", "Sampler", "Scoreboard", "Search", "Solver", "Stock",
    "StockSearch", "Table", "Terms", "best_trump", "gives_up", "meld", "pass_back", "pass_to_bidder",
    "play_out", "rate", "rate_with_stock", "share", "use_to_bidder", "use_to_keep", "worth",
]  # fmt: skip
