"""Rules for what happens between naming trump and the first lead: passing, meld and throwing in."""

from dataclasses import dataclass, field

from pinochle_engine.language import later, plural
from pinochle_engine.rules import games
from pinochle_engine.rules.meld_kinds import MeldValues
from pinochle_engine.rules.options.kinds import (
    MELD,
    MeldTable,
    Minimum,
    Pick,
    Switch,
)


@dataclass(frozen=True, kw_only=True)
class MeldRules:
    meld_values: MeldValues = field(hash=False)
    min_meld: int = 0
    """A side with less meld than this scores none; bidders with less must surrender."""
    passing: int = 0
    run_extras: bool = False
    throw_in: bool = False

    @property
    def need_meld(self) -> bool:
        return self.min_meld > 0


MELD_VALUES = MeldTable(
    "meld_values", MELD, later("Meld values"), later("What each meld is worth."), games=games.ALL
)
OPTIONS = (
    Pick(
        "passing",
        MELD,
        later("Passing"),
        later("After trump is named, partner passes cards to the bidder, who passes as many back."),
        (
            (0, later("No passing")),
            *((count, plural("{count} card", "{count} cards")) for count in (2, 3, 4)),
        ),
        games=games.WITH_PARTNERS,
    ),
    Switch(
        "run_extras",
        MELD,
        later("Run with extras"),
        later("A spare trump king or queen beside a run adds 40 each."),
        games=games.SINGLE_DECK_AUCTION,
    ),
    Switch(
        "throw_in",
        MELD,
        later("Throw in"),
        later("After the meld the bidder may surrender, losing the bid; the defenders keep their meld."),
        games=games.SINGLE_DECK_AUCTION,
    ),
    Minimum(
        "need_meld",
        MELD,
        later("Twenty in meld"),
        later("A side needs 20 in meld to score any, and bidders with less must surrender."),
        "min_meld",
        games=(games.DOUBLE_DECK,),
    ),
    MELD_VALUES,
)
