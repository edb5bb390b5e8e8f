"""The kinds of reason and their wording.

No text says “you”, or hangs a present-tense verb on a name: the same words explain any seat's choice, and a
seat may be called “You”.
"""

from dataclasses import dataclass
from enum import Enum

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Card, Rules, Seat, Suit
from pinochle_engine.words.names import Names

_FOR, _AGAINST = False, True


class Why(Enum):
    FORCED = _FOR, later("The rules allow nothing else.")

    SURE_LEAD = _FOR, later("Nobody can beat it.")
    TOP_OF_SUIT = _FOR, later("No higher card in {suit} is out, so only a trump can take it.")
    DRAWS_TRUMP = _FOR, later("It draws trump: this hand has {count}, the other hands {other} in all.")
    LEADS_TO_PARTNER = _FOR, later("It leads toward the {card}, which {seat} showed and can still play.")
    PARTNER_CAN_TRUMP = _FOR, later("{seat} ran out of {suit}, and may be able to trump it.")
    FORCES_TRUMP = _FOR, later("{seat} ran out of {suit}, and must spend a trump on it if able.")
    FORCES_HIGHER = _FOR, later("It risks no counter, and the next player must beat it if able.")
    CHEAP_LEAD = _FOR, later("If it loses the trick, it gives away nothing.")
    EMPTIES_SUIT = _FOR, later("It is this hand’s last card in {suit}, which clears the way to trump them.")
    MAY_BE_TRUMPED = _AGAINST, later("{seat} ran out of {suit}, and may trump this counter.")
    EXPOSED_COUNTER = _AGAINST, later("It puts {points} at risk while the {card} is still out.")
    LEAVES_TOP = _AGAINST, later("It leaves the {card} uncashed, though nothing higher in that suit is out.")
    SHORT_TRUMP_LEAD = (
        _AGAINST,
        later("It spends a trump, and this hand has only {count} to the others’ {other}."),
    )

    TAKES = _FOR, later("It is sure to take the trick, with {points} in it so far.")
    TAKES_EMPTY = _FOR, later("It is sure to take the trick, and with it the lead.")
    TOPS = _FOR, later("It beats the {card}, though the trick is not yet certain.")
    CHEAPEST_WINNER = _FOR, later("It is the lowest card that does so, and saves the {card}.")
    FEEDS_PARTNER = _FOR, later("The trick is safe with {seat}, so its {points} will count for this side.")
    BACKS_PARTNER = _FOR, later("{seat} played the best card so far, and this adds {points} to the trick.")
    GIVES_NOTHING = _FOR, later("It does not take the trick, and puts no points in it.")
    GIVES_LEAST = _FOR, later("It does not take the trick, and no card that may be played puts less in it.")
    KEEPS_TOP = _FOR, later("It saves the {card}, and nothing higher in that suit is out.")
    STARVES_PARTNER = (
        _AGAINST,
        later("The trick is safe with {seat}, and the {card} would have counted in it."),
    )
    FEEDS_OPPONENT = (
        _AGAINST,
        later("It puts {points} on a trick in which {seat} played the best card so far."),
    )
    WASTES_TOP = _AGAINST, later("No higher card in {suit} is out, yet it takes nothing here.")
    OVERPAYS = _AGAINST, later("The {card} would have taken the trick just as surely.")
    RISKS_COUNTER = _AGAINST, later("It puts {points} at risk, since {seat} may still beat it.")
    DUCKS = _AGAINST, later("It lets the trick go, though the {card} would have beaten the best card in it.")

    WINS_TO_MELD = _FOR, later("Taking the trick earns the right to lay a meld: {meld}, for {points}.")
    KEEPS_MELD = _FOR, later("It keeps a meld together: {meld}, for {points}.")
    ALREADY_MELDED = _FOR, later("It has already scored in a meld.")
    BREAKS_MELD = _AGAINST, later("It breaks up a meld that is ready to lay: {meld}, for {points}.")
    BREAKS_PROMISE = (
        _AGAINST,
        later("It gives up on a meld that lacks only the {card}: {meld}, for {points}."),
    )
    SPENDS_TRUMP = _AGAINST, later("It spends a trump before the stock is gone.")
    SCORES = _FOR, later("It scores {points} at once.")
    CAN_GROW = _FOR, later("The rest of the run is in hand, and can be added for {points} more.")
    TAKES_TURNED = _FOR, later("It brings the {card} into the hand.")
    SMALLER_MELD = _AGAINST, later("A bigger meld has to wait for another trick: {meld}, for {points}.")
    LEAVES_MELD = _AGAINST, later("It leaves {points} undeclared, and there may not be another chance.")

    STRENGTH = _FOR, later("With {suit} as trump the hand melds {points} (trumps: {count}, aces: {other}).")
    STILL_TO_FIND = _FOR, later("That leaves {points} to come from partner’s meld and the tricks.")
    MELD_COVERS = _FOR, later("That meld alone reaches the bid.")
    STUCK = _FOR, later("Everybody else passed, so the dealer has to bid.")
    TOO_FAR = _FOR, later("The hand melds {points} at best, and the lowest bid open is {amount}.")
    LEAVES_TO_PARTNER = _FOR, later("{seat} made the highest bid, so this side still has it.")
    NO_MARRIAGE = _FOR, later("The hand has no marriage, so it could not name trump.")
    BIDS_UNMARRIED = _AGAINST, later("The hand has no marriage: if the bid stands, it is lost at once.")
    RAISES_PARTNER = (
        _AGAINST,
        later("Both opponents have passed, so it only raises this side’s own contract."),
    )
    JUMPS = _AGAINST, later("A bid of {amount} was enough to stay in, and is easier to make.")
    SELLS_MELD = _AGAINST, later("It gives up the chance to name {suit}, in which the hand melds {points}.")
    NEW_DEAL = _FOR, later("With five nines and no ace, the hand can be thrown in at no cost.")

    LONGEST_SUIT = _FOR, later("No suit in the hand is longer.")
    MOST_MELD = _FOR, later("No other trump melds as much.")
    SHORTER_SUIT = _AGAINST, later("The hand is longer in {suit}: {count} cards to {other}.")
    LESS_MELD = _AGAINST, later("With {suit} as trump the hand would meld {points} more.")

    PASSES_STRENGTH = _FOR, later("It gives the bidder strength (trumps: {count}, other aces: {other}).")
    PASSES_NO_STRENGTH = _FOR, later("It keeps every trump and every ace.")
    PASS_KEEPS_MELD = _FOR, later("It keeps all {points} of the hand’s meld.")
    PASS_EMPTIES_SUIT = _FOR, later("It leaves the bidder no {suit}, so they can be trumped.")
    PASS_BREAKS_MELD = _AGAINST, later("It takes {points} off this hand’s meld.")
    PASS_HOLDS_TRUMP = _AGAINST, later("It holds back the {card}, a trump that the bidder could use.")
    PASS_LOSES_TRUMP = _AGAINST, later("It gives away the {card}, one of the bidder’s trumps.")

    NEEDS = _FOR, later("The bid needs {points} of the {amount} in counters.")
    OUT_OF_REACH = _FOR, later("The bid needs {points} in counters, and there are only {amount}.")
    DENIES_COUNTERS = (
        _FOR,
        later("A surrender costs the same as being set, and the defenders take no counters."),
    )
    GIVES_UP_BID = _AGAINST, later("It loses {amount} for certain.")
    MOON_STAKE = _FOR, later("Taking every trick scores {amount}; losing one costs as much.")


@dataclass(frozen=True)
class Reason:
    """One fact about an action. `points` and `amount` are scores; `count` and `other` count cards."""

    why: Why
    seat: Seat | None = None
    card: Card | None = None
    suit: Suit | None = None
    meld: str = ""
    points: int = 0
    amount: int = 0
    count: int = 0
    other: int = 0

    @property
    def against(self) -> bool:
        return bool(self.why.value[0])

    def text(self, rules: Rules, names: Names) -> str:
        return tr(
            self.why.value[1],
            seat="" if self.seat is None else names[self.seat],
            card="" if self.card is None else self.card.spoken,
            suit="" if self.suit is None else self.suit.spoken,
            meld=self.meld,
            points=rules.show(self.points),
            amount=rules.show(self.amount),
            count=self.count,
            other=self.other,
        )
