"""What the rest of the trainer uses of its inner loops, from their Python source."""

from .dealer import ContractDealer, StockDealer
from .fitters import AuctionTrials, StrengthFitter
from .learner import Learner

__all__ = ["AuctionTrials", "ContractDealer", "Learner", "StockDealer", "StrengthFitter"]
