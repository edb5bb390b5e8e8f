"""A person's wish to have single steps bid for them, up to a limit."""

from typing import NamedTuple

from pinochle_engine.rules import Action, Bid, Pass, Phase
from pinochle_engine.view import View


class BidLimit(NamedTuple):
    amount: int
    since: int
    """How many calls had been made when it was set."""

    def call(self, view: View) -> Action | None:
        """None once the auction is over, or partner has bid: then the person must think again."""
        table, side_of = view.table, view.rules.side_of
        bidders = {call.seat for call in table.calls[self.since :] if call.amount} - {view.seat}
        if table.phase is not Phase.BIDDING or view.side in map(side_of, bidders):
            return None
        within = table.open_bids and table.open_bids[0] <= self.amount
        return Bid(table.open_bids[0]) if within else Pass()
