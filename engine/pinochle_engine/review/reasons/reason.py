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
    TOP_OF_SUIT = _FOR, later("It cashes the top card in {suit}: only a trump can take it.")
    DRAWS_TRUMP = _FOR, later("It draws trump: this hand holds {count} of them, with {other} still out.")
    LEADS_TO_PARTNER = _FOR, later("It leads toward the {card}, which {seat} showed and can still play.")
    PARTNER_CAN_TRUMP = _FOR, later("{seat} ran out of {suit}, and may be able to trump it.")
    FORCES_TRUMP = _FOR, later("{seat} ran out of {suit}, and must spend a trump on it if able.")
    FORCES_HIGHER = (
        _FOR,
        later("It is a cheap lead: no counter is risked, and the next player must beat it if able."),
    )
    CHEAP_LEAD = _FOR, later("If it loses the trick, it gives away nothing.")
    EMPTIES_SUIT = _FOR, later("It is this hand’s last card in {suit}, which clears the way to trump them.")
    LONG_SUIT = _FOR, later("It leads from this hand’s longest side suit, of {count} cards.")
    MAY_BE_TRUMPED = _AGAINST, later("{seat} ran out of {suit}, and may trump this counter.")
    EXPOSED_COUNTER = _AGAINST, later("It leads {worth} into the {card}, which is still out.")
    THIN_SUIT = _AGAINST, later("The other hands hold only {count} more in {suit}, so it may be trumped.")
    LEAVES_TOP = _AGAINST, later("It leaves the {card} uncashed, the top card in its suit.")
    SHORT_TRUMP_LEAD = (
        _AGAINST,
        later("It spends a trump, and this hand has only {count} to the others’ {other}."),
    )

    TAKES = _FOR, later("It is sure to take the trick, with {worth} in it so far.")
    TAKES_EMPTY = _FOR, later("It is sure to take the trick, and with it the lead.")
    TOPS = _FOR, later("It beats the {card}, though the trick is not yet certain.")
    CHEAPEST_WINNER = _FOR, later("It is the cheapest way to go over the trick, and keeps the {card}.")
    FEEDS_PARTNER = _FOR, later("The trick is safe with {seat}, and this adds {worth} to it.")
    BACKS_PARTNER = _FOR, later("{seat} played the best card so far, and this adds {worth} to the trick.")
    GIVES_NOTHING = _FOR, later("The other side has the trick so far, and this gives it nothing.")
    HOLDS_COUNTER = _FOR, later("Partner’s trick is not yet safe, and this risks nothing on it.")
    GIVES_LEAST = _FOR, later("The other side has the trick so far, and no legal card gives it less.")
    HOPES_FOR_PARTNER = _FOR, later("{seat} may still take the trick, and this adds {worth} to it.")
    KEEPS_HIGHER = _FOR, later("It goes under the trick, and keeps the {card} for later.")
    KEEPS_TOP = _FOR, later("It keeps the {card}, the top card in its suit, for later.")
    STARVES_PARTNER = (
        _AGAINST,
        later("The trick is safe with {seat}, and the {card} would have counted in it."),
    )
    RISKY_FEED = _AGAINST, later("It puts {worth} on a trick that {seat} may still take from partner.")
    FEEDS_OPPONENT = (
        _AGAINST,
        later("It gives {worth} to a trick that the other side has so far."),
    )
    WASTES_TOP = _AGAINST, later("It is the top card in {suit}, and takes nothing here.")
    OVERPAYS = _AGAINST, later("The {card} would have taken the trick just as surely.")
    RISKS_COUNTER = _AGAINST, later("It puts {worth} at risk, since {seat} may still beat it.")
    DUCKS = _AGAINST, later("It lets the trick go, though the hand could have beaten it.")

    WINS_TO_MELD = _FOR, later("Taking the trick earns the right to lay a meld: {meld}, for {points}.")
    KEEPS_MELD = _FOR, later("It keeps a meld together: {meld}, for {points}.")
    SPARE = _FOR, later("It breaks up no meld that is ready to lay, or that lacks only one card.")
    ALREADY_MELDED = _FOR, later("It has already scored in a meld, so it is the easier to spare.")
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

    STRENGTH = _FOR, later("With {suit} as trump the hand melds {points}, and holds {trumps} and {aces}.")
    STILL_TO_FIND = _FOR, later("That leaves {points} to come from partner’s meld and the tricks.")
    STILL_TO_GET = _FOR, later("That leaves {points} to come from the pass, partner’s meld and the tricks.")
    STILL_WITH_WIDOW = (
        _FOR,
        later("That leaves {points} to come from the widow, partner’s meld and the tricks."),
    )
    STILL_ALONE_WITH_WIDOW = _FOR, later("That leaves {points} to come from the widow and the tricks.")
    STILL_ALONE = _FOR, later("That leaves {points} to come from the tricks.")
    SHOWS_HELP = _FOR, later("It tells partner that this hand can help.")
    PUSHES = _FOR, later("The other side must then go higher, or give up the bid.")
    SAVES_PARTNER = _FOR, later("It saves partner, the dealer, from being stuck.")
    STICKS_DEALER = _FOR, later("If nobody bids, the dealer, an opponent, is stuck with {amount}.")
    STICKS_PARTNER = _AGAINST, later("If nobody bids, partner is the dealer who is stuck with {amount}.")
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

    PASSES_STRENGTH = _FOR, later("It gives the bidder {trumps} and {aces} on the side.")
    PASSES_PINOCHLE = _FOR, later("With {suit} as trump, the {card} may well complete a pinochle.")
    PASSES_NO_STRENGTH = _FOR, later("It keeps every trump and every ace.")
    MELD_KEPT = _FOR, later("It keeps all {points} of the hand’s meld.")
    LEAVES_VOID = _FOR, later("It leaves the bidder no {suit}, so they can be trumped.")
    MELD_LOST = _AGAINST, later("It takes {points} off this hand’s meld.")
    PASS_HOLDS_TRUMP = _AGAINST, later("It holds back the {card}, a trump that the bidder could use.")
    PASS_LOSES_TRUMP = _AGAINST, later("It gives away the {card}, one of the bidder’s trumps.")

    BURIES_COUNTERS = _FOR, later("It puts {worth} where nobody can take them.")
    BURIES_TRUMP = _AGAINST, later("It buries the {card}, a trump that could have taken a trick.")
    BURIES_ACE = _AGAINST, later("It buries the {card}, which could have taken a trick.")

    NEEDS = _FOR, later("The bid needs {points} of the {amount} in counters.")
    OUT_OF_REACH = _FOR, later("The bid needs {points} in counters, and there are only {amount}.")
    DENIES_COUNTERS = (
        _FOR,
        later("A surrender costs the same as being set, and the defenders take no counters."),
    )
    GIVES_UP_BID = _AGAINST, later("It loses {amount} for certain.")
    MOON_STAKE = _FOR, later("Taking every trick scores {amount}; losing one costs as much.")


def in_points(figure: str) -> str:
    return tr("1 point") if figure == "1" else tr("{figure} points", figure=figure)


def _counted(count: int, *forms: str) -> str:
    """`forms` are for none, one, and more."""
    return tr(forms[min(count, 2)], count=count)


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
            worth=in_points(rules.show(self.points)),
            trumps=_counted(self.count, later("no trumps"), later("one trump"), later("{count} trumps")),
            aces=_counted(self.other, later("no aces"), later("one ace"), later("{count} aces")),
        )
