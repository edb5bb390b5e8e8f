"""Whether a call keeps the side's agreements, in words. No computer makes a call that does not."""

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.positions import club_bidder
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Action, Bid, Pass, PassWithHelp, Phase
from pinochle_engine.view import View

_BREACHES = {
    core.MELD_NOT_HELD: later("This jump shows {shown} in meld, and the hand has {held} without a trump."),
    core.ACES_NOT_HELD: later("This bid shows aces around, which the hand does not have."),
    core.SUIT_NOT_HELD: later("This jump shuts partner out, and the hand has no suit worth naming."),
    core.HELP_NOT_HELD: later("A pass with help shows more meld or more aces than this hand has."),
    core.HELP_NOT_TOLD: later("A plain pass denies help, and this hand has meld or aces to offer."),
    core.NO_ANSWER: later("Partner showed meld and asked for a suit, and this hand has one to answer with."),
    core.ANSWER_OUTBID: later("This hand has shown its meld, so it leaves the contract to partner’s suit."),
    core.SHUT_OUT_IGNORED: later("Partner’s jump was a shut-out, which asks this hand to stay out."),
}


def code_of(call: Bid | Pass) -> int:
    """A call as the kernel has it."""
    if isinstance(call, Bid):
        return call.amount
    return core.PASS_WITH_HELP if isinstance(call, PassWithHelp) else core.PASS


def call_of(code: int) -> Bid | Pass:
    return Pass() if code == core.PASS else PassWithHelp() if code == core.PASS_WITH_HELP else Bid(code)


def broken_promise(view: View, action: Action) -> str | None:
    """Why this legal call would mislead partner or let them down. None for any other action."""
    if view.table.phase is not Phase.BIDDING or not isinstance(action, Bid | Pass):
        return None
    bidder, code = club_bidder(view), code_of(action)
    if not (breach := bidder.breach(code)):
        return None
    shown, held = bidder.auction.meld_shown(code), bidder.plain_meld[view.seat]
    return tr(_BREACHES[breach], shown=view.rules.show(shown), held=view.rules.show(held))
