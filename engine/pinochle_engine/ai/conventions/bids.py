"""The bidding conventions, each written once.

A row says when a bid has a meaning, what it promises, and how to put that in words. The screens read the rows
through `meanings`; the kernel is given the same rows as numbers, to choose and to read calls by. Nothing here
loads the kernel, so any screen may ask.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, Flag, auto

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Rules
from pinochle_engine.view.agreements import STANDARD_AGREEMENTS, Agreements

_ANY = range(10**6)


class When(Flag):
    """What is so at the moment of a bid."""

    ALWAYS = 0
    STUCK = auto()
    OPENING = auto()
    FIRST_TURN = auto()
    JUMPING = auto()
    """A lower bid was open."""
    PARTNER_TO_CALL = auto()
    """Partner has not passed, and will have another turn."""
    PARTNER_MAY_BE_STUCK = auto()
    PARTNER_ASKED = auto()
    """Partner has shown meld, and the seat has not yet bid for the contract."""
    SHOWED_MELD = auto()


class Purpose(Enum):
    """What a bid is for, which settles what partner does next."""

    SHOWS_NOTHING = auto()
    WANTS_CONTRACT = auto()
    SHUTS_OUT = auto()
    """It wants the contract, and partner stays out of the auction."""
    SAVES_DEALER = auto()
    SHOWS_MELD = auto()
    """Partner answers if he has a suit, and is then left the contract."""


def is_double_deck(rules: Rules) -> bool:
    return rules.has_partners and rules.copies > 2


def is_single_deck(rules: Rules) -> bool:
    return rules.has_partners and rules.copies == 2


def is_partnership(rules: Rules) -> bool:
    return rules.has_partners


@dataclass(frozen=True, kw_only=True)
class Convention:
    title: str
    explanation: str
    """These two may hold the figures that `_figures` names. Read them through `titled` and `explained`."""
    played_in: Callable[[Rules], bool]
    switch: str = ""
    """The field of `Agreements` that turns it on. With none, it is always agreed."""

    def is_in_force(self, rules: Rules, agreements: Agreements) -> bool:
        return self.played_in(rules) and (not self.switch or getattr(agreements, self.switch))

    def titled(self, rules: Rules) -> str:
        return tr(self.title, **_figures(rules))

    def explained(self, rules: Rules) -> str:
        return tr(self.explanation, **_figures(rules))


def _figures(rules: Rules) -> dict[str, int]:
    """The double-deck bids of which agreements speak."""
    return {"fives": rules.fives_from, "one_over": rules.min_bid + 1, "two_over": rules.min_bid + 2}


@dataclass(frozen=True, kw_only=True)
class BidConvention(Convention):
    when: When = When.ALWAYS
    jumps: range = _ANY
    """By how much the bid tops the last one, or an opening bid the minimum."""
    amounts: Callable[[Rules], range] = lambda _: _ANY

    purpose: Purpose
    meld: int = 0
    """Promised whatever is trump, with `meld_a_point` more for each point of the jump."""
    meld_a_point: int = 0
    aces_around: bool = False
    suit: bool = False
    """Whether it promises a suit worth naming."""

    brief: str
    says: str
    """This and `brief` tell of one such bid. They may hold its {jump} and the {meld} that it shows."""


_TO_PARTNER = When.FIRST_TURN | When.PARTNER_TO_CALL

STUCK_DEALER = BidConvention(
    title=later("A stuck dealer"),
    explanation=later("A dealer who has to bid promises nothing."),
    played_in=lambda rules: rules.has_partners and not rules.all_pass,
    when=When.STUCK,
    jumps=range(-_ANY.stop, _ANY.stop),
    purpose=Purpose.SHOWS_NOTHING,
    brief=later("Stuck"),
    says=later("The dealer was stuck, so this bid shows nothing."),
)
ACES_OPENING = BidConvention(
    title=later("An opening {one_over} shows aces around"),
    explanation=later(
        "Opening one above the minimum shows an ace in every suit, and asks for partner’s suit."
    ),
    played_in=lambda rules: is_double_deck(rules) and rules.min_bid < rules.fives_from,
    switch="aces_opening",
    when=_TO_PARTNER | When.OPENING,
    jumps=range(1, 2),
    purpose=Purpose.SHOWS_MELD,
    aces_around=True,
    brief=later("Aces around"),
    says=later("Shows aces around, and asks partner to name trump."),
)
MELD_BID = BidConvention(
    title=later("Meld bids"),
    explanation=later(
        "At your first turn and below {fives}, a jump of 2 shows 20 in meld, a jump of 3 shows 30, and so "
        "on. An opening bid counts from the minimum, so {two_over} shows 20."
    ),
    played_in=lambda rules: is_double_deck(rules) and rules.min_bid + 2 < rules.fives_from,
    switch="meld_bids",
    when=_TO_PARTNER,
    jumps=range(2, _ANY.stop),
    amounts=lambda rules: range(rules.fives_from),  # by fives, a jump can no longer count out meld
    purpose=Purpose.SHOWS_MELD,
    meld_a_point=10,
    brief=later("{meld} meld"),
    says=later("A meld bid: the jump of {jump} shows about {meld} in meld, and asks partner to name trump."),
)
ACES_JUMP = BidConvention(
    title=later("A jump of 30 shows aces around"),
    explanation=later("A first bid that jumps by 30 shows an ace in every suit."),
    played_in=is_single_deck,
    switch="meld_jumps",
    when=_TO_PARTNER,
    jumps=range(30, 31),
    purpose=Purpose.SHOWS_MELD,
    aces_around=True,
    brief=later("Aces around"),
    says=later("The jump of {jump} shows aces around, and asks partner to name trump."),
)
MELD_JUMP = BidConvention(
    title=later("A jump of 20 shows 100 in meld"),
    explanation=later(
        "At your first turn, a jump of 20 shows 100 or more in meld. An opening bid counts from the minimum."
    ),
    played_in=is_single_deck,
    switch="meld_jumps",
    when=_TO_PARTNER,
    jumps=range(20, 21),
    purpose=Purpose.SHOWS_MELD,
    meld=100,
    brief=later("{meld} meld"),
    says=later("The jump of {jump} shows {meld} or more in meld, and asks partner to name trump."),
)
SHUT_OUT = BidConvention(
    title=later("A jump to {fives} or more shuts out"),
    explanation=later(
        "In double deck, it shows a good suit and no meld in particular. Partner stays out of the auction."
    ),
    played_in=is_double_deck,
    when=When.JUMPING,
    amounts=lambda rules: range(rules.fives_from, _ANY.stop),
    purpose=Purpose.SHUTS_OUT,
    suit=True,
    brief=later("Shuts out"),
    says=later("A shut-out: it wants the contract, has a good suit, and needs no bid from partner."),
)
SAVE = BidConvention(
    title=later("The save"),
    explanation=later(
        "The dealer’s partner may open at the minimum with little, so that the dealer is not stuck. "
        "A dealer with a suit takes over."
    ),
    played_in=lambda rules: rules.has_partners and not rules.all_pass,
    switch="save",
    when=When.OPENING | When.PARTNER_MAY_BE_STUCK,
    jumps=range(1),
    purpose=Purpose.SAVES_DEALER,
    brief=later("May be a save"),
    says=later("The minimum from the dealer’s partner: it may only be saving the dealer from being stuck."),
)
ANSWER = BidConvention(
    title=later("Meld that is shown is answered"),
    explanation=later(
        "A partner with a suit worth naming bids, and is then left the contract. In double deck that is "
        "a run, six cards with a marriage, or any marriage beside double aces."
    ),
    played_in=is_partnership,
    when=When.PARTNER_ASKED,
    purpose=Purpose.WANTS_CONTRACT,
    brief=later("Answers"),
    says=later("Answers partner’s meld: it offers a suit for trump, and wants the contract."),
)
AFTER_MELD = BidConvention(
    title=later("A bid after showing meld wants the contract"),
    explanation=later("Meld is shown once. A later bid adds none: it offers a suit for trump."),
    played_in=is_partnership,
    when=When.SHOWED_MELD,
    purpose=Purpose.WANTS_CONTRACT,
    brief=later("Wants it"),
    says=later("Wants the contract after all: it has a suit for trump, and shows no more meld."),
)
PLAIN_BID = BidConvention(
    title=later("Any other bid wants the contract"),
    explanation=later("A raise of one step offers a suit for trump, and says nothing about meld."),
    played_in=lambda rules: rules.has_auction,
    jumps=range(-_ANY.stop, _ANY.stop),
    purpose=Purpose.WANTS_CONTRACT,
    brief=later("Wants it"),
    says=later("Wants the contract: it offers a suit for trump, and says nothing about meld."),
)

BID_CONVENTIONS = (
    STUCK_DEALER, ACES_OPENING, MELD_BID, ACES_JUMP, MELD_JUMP, SHUT_OUT, SAVE, ANSWER, AFTER_MELD, PLAIN_BID,
)  # fmt: skip
"""A bid means what the first row that fits it says."""

PASS_WITH_HELP = Convention(
    title=later("Pass with help"),
    explanation=later(
        "Where that house rule is on, it shows clearly more meld or more aces than usual, and partner "
        "bids higher for it."
    ),
    played_in=lambda rules: rules.pass_with_help,
)
JACK_ASKS = Convention(
    title=later("A jack on partner’s ace asks for the suit again"),
    explanation=later(
        "It shows an ace of that plain suit. Partner may cash other aces first, and then leads the suit."
    ),
    played_in=is_double_deck,
    switch="jack_asks",
)


def bid_conventions(rules: Rules, agreements: Agreements) -> tuple[BidConvention, ...]:
    return tuple(row for row in BID_CONVENTIONS if row.is_in_force(rules, agreements))


def conventions_in_force(rules: Rules, agreements: Agreements = STANDARD_AGREEMENTS) -> list[Convention]:
    """All that partners need to know of each other in this game. Players who have no partner need none."""
    rows = bid_conventions(rules, agreements)
    is_meld_shown = any(row.purpose is Purpose.SHOWS_MELD for row in rows)
    idle = [STUCK_DEALER] if is_meld_shown else [STUCK_DEALER, ANSWER, AFTER_MELD]
    others = [each for each in (PASS_WITH_HELP, JACK_ASKS) if each.is_in_force(rules, agreements)]
    return [row for row in (*rows, *others) if row not in idle and rules.has_partners]
