"""The taught rules of the auction: count the hand, keep your agreements, and bid up to the sum."""

from dataclasses import dataclass

from pinochle_engine.ai.conventions.bids import Purpose
from pinochle_engine.ai.conventions.meanings import call_meaning, meaning_if_made
from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.ai.search.positions import club_bidder
from pinochle_engine.language import later, tr
from pinochle_engine.review.taught.advice import Advice, TaughtRule
from pinochle_engine.rules import VARIANTS, Bid, MeldKind, Pass, Rank, Rules, Suit, count_melds, meld_points
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.knowledge import of_suit
from pinochle_engine.view import View

SHOW_MELD = TaughtRule(
    Idea.TELL_PARTNER,
    later("Show your meld"),
    later("With enough for a meld bid, make it at your first turn."),
)
ANSWER = TaughtRule(
    Idea.TELL_PARTNER,
    later("Answer your partner’s meld"),
    later("After a meld bid, bid if you have a suit."),
)
LEAVE_IT = TaughtRule(
    Idea.LEAVE_IT_TO_PARTNER,
    later("Leave the bid to your partner"),
    later("If your partner wants it, take it away only with a run."),
)
DEFEND = TaughtRule(
    Idea.KNOW_YOUR_LIMIT,
    later("With no suit, pass and defend"),
    later("A suit is a run, or at least {suit} cards that you could name as trump."),
)
SAVE = TaughtRule(
    Idea.TELL_PARTNER,
    later("Save the dealer"),
    later("If nobody has bid and your partner dealt, add {allowance} more to your sum for the opening bid."),
)
BID_UP = TaughtRule(
    Idea.BID_YOUR_HAND,
    later("Bid up to your sum"),
    later("One step is enough. Jump only to shut an opponent out, and with {spare} to spare."),
)
STOP = TaughtRule(
    Idea.KNOW_YOUR_LIMIT, later("Stop at your sum"), later("Pass when the next bid is above it.")
)

_TO_SPARE = 1 / 5  # of all the counters: how far a jump stays below the sum
_LONGEST_JUMP = 1 / 5  # likewise: how far it goes above the lowest bid


@dataclass(frozen=True)
class Sum:
    """How a hand is counted: its meld, so much for each ace and each long trump, and an allowance."""

    a_trick: int
    short: int
    """The trumps after so many are the long ones."""
    allowance: int
    """For partner, or for the widow."""
    suit: int
    """The fewest cards that are worth bidding on, without a run."""

    def of(self, view: View, trump: Suit) -> int:
        aces = sum(card.rank is Rank.ACE for card in view.cards)
        long_trumps = max(len(of_suit(trump, view.cards)) - self.short, 0)
        meld = meld_points(count_melds(view.cards, trump, view.rules))
        return meld + self.a_trick * (aces + long_trumps) + self.allowance


def sum_for(rules: Rules) -> Sum:
    if not rules.has_partners:
        return Sum(a_trick=20, short=3, allowance=40, suit=0)
    if rules.copies > 2:
        return Sum(a_trick=3, short=4, allowance=15, suit=7)
    return Sum(a_trick=20, short=2, allowance=60, suit=5)


def sum_holds(rules: Rules) -> bool:
    """It allows for no pass, for no widow but the game's own, and for a second turn to bid."""
    return not (rules.passing or rules.one_round) and rules.widow == VARIANTS[rules.game].standard.widow


def rules_in_words(rules: Rules) -> list[str]:
    """In the order in which they are tried."""
    taught = [SHOW_MELD, ANSWER] if rules.copies > 2 else []
    taught += [LEAVE_IT, DEFEND, SAVE] if rules.has_partners else []
    return [rule.in_full(**_figures(rules)) for rule in (*taught, BID_UP, STOP)]


def _figures(rules: Rules) -> dict[str, str]:
    count, spare = sum_for(rules), round(_TO_SPARE * rules.total_counters)
    return {"suit": str(count.suit), "allowance": rules.show(count.allowance), "spare": rules.show(spare)}


def advice_for(view: View) -> Advice | None:
    table, rules = view.table, view.rules
    if not (table.open_bids and Pass() in view.legal and sum_holds(rules)):
        return None
    lowest, count, figures = Bid(table.open_bids[0]), sum_for(rules), _figures(rules)
    passes = [call for call in view.legal if isinstance(call, Pass) and not broken_promise(view, call)]
    if meld_bid := club_bidder(view).meld_bid():
        return SHOW_MELD.picks([Bid(meld_bid)])
    if not passes:
        return ANSWER.picks([lowest])
    named = married_suits(view.cards) if rules.marriage_needed else tuple(Suit)
    suits = [suit for suit in named if _has_run(view, suit)]
    if broken_promise(view, lowest) or (_partner_wants_it(view) and not suits):
        return LEAVE_IT.picks(passes)
    suits += [suit for suit in named if len(of_suit(suit, view.cards)) >= count.suit]
    if not suits:
        return DEFEND.picks(passes, **figures)
    limit, trump = max((count.of(view, suit), suit) for suit in suits)
    facts = tr("In {suit} your sum is {sum}.", suit=trump.spoken, sum=rules.show(limit))
    if lowest.amount <= limit:
        return BID_UP.picks([lowest, *_jumps(view, limit)], facts, **figures)
    if _purpose(view, lowest) is Purpose.SAVES_DEALER and lowest.amount <= limit + count.allowance:
        return SAVE.picks([lowest], facts, **figures)
    return STOP.picks(passes, facts)


def _has_run(view: View, trump: Suit) -> bool:
    return any(meld.kind is MeldKind.RUN for meld in count_melds(view.cards, trump, view.rules))


def _purpose(view: View, bid: Bid) -> Purpose:
    meaning = meaning_if_made(view.table, bid)
    return meaning.convention.purpose if meaning and meaning.convention else Purpose.WANTS_CONTRACT


def _partner_wants_it(view: View) -> bool:
    """Whether the standing bid is partner's, and was neither a save nor a meld bid."""
    table = view.table
    if table.bidders != view.side:
        return False
    meaning = call_meaning(table, [call.amount for call in table.calls].index(table.bid))
    purpose = meaning and meaning.convention and meaning.convention.purpose
    return purpose in (Purpose.WANTS_CONTRACT, Purpose.SHUTS_OUT)


def _jumps(view: View, limit: int) -> list[Bid]:
    """Those that partner will not take for a meld bid."""
    table, total = view.table, view.rules.total_counters
    if table.bidders in (None, view.side):
        return []
    most = min(limit - _TO_SPARE * total, table.open_bids[0] + _LONGEST_JUMP * total)
    bids = (Bid(amount) for amount in table.open_bids[1:] if amount <= most)
    return [
        bid for bid in bids if _purpose(view, bid) is not Purpose.SHOWS_MELD and not broken_promise(view, bid)
    ]
