"""The referee: the only holder of hidden cards."""

from pinochle_engine.game.dealing import Deal, DealError, shuffled_deal
from pinochle_engine.game.hand import Hand
from pinochle_engine.game.match import Game
from pinochle_engine.game.record import Record, RecordError, parse_record, read_record, write_record

__all__ = [
    "Deal", "DealError", "Game", "Hand", "Record", "RecordError", "parse_record", "read_record",
    "shuffled_deal", "write_record",
]  # fmt: skip
