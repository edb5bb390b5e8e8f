"""What the controller asks the screen to show, and what the screen may ask of the controller."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Protocol

from pinochle_desktop.sitting import Kind, Player, WithPlayers
from pinochle_engine.rules import Action, Cards, Rules, Side
from pinochle_engine.rules.events import Event
from pinochle_engine.view import Table, View

if TYPE_CHECKING:
    from pinochle_engine.club.comparison import Comparison


class Cue(Enum):
    """The kind of moment. The screen calls `proceed` when it is past, except at DECIDE and OVER."""

    DEAL = auto()
    EVENT = auto()
    """Something was called, played, laid or drawn."""
    TRICK = auto()
    """A finished trick still lies on the table."""
    COLLECT = auto()
    WIDOW = auto()
    """The widow, or after the last trick the buried cards, lie turned up for all to see."""
    MELD = auto()
    """Everybody's meld is on view until dismissed."""
    CLAIM = auto()
    """The computer that is to lead has laid its cards down: the rest of the tricks are its own."""
    THINKING = auto()
    CURTAIN = auto()
    """Another person is to act, and has not yet asked to see the cards."""
    DECIDE = auto()
    BREAKDOWN = auto()
    OVER = auto()


@dataclass(frozen=True, kw_only=True)
class Frame(WithPlayers):
    """One moment, as the person at the screen may see it."""

    revision: int
    cue: Cue
    view: View
    event: Event | None
    hidden: bool
    """Several people are looking, so the view holds nobody's cards."""
    players: tuple[Player, ...]
    kind: Kind
    earlier: tuple[Table, ...]
    """The hands before this one."""
    hand_limit: int | None
    round: int | None = None
    """The round of a club night, from 0."""
    practice: str | None = None
    """In a practice deal, the kind of hand that was asked for."""
    comparison: "Comparison | None" = None
    """At the end of a hand whose cards other tables have too."""
    snap: bool
    """It does not follow from the last frame: show it without motion."""
    rushing: bool
    """The hand is being finished for the person, who has all the rest or has asked for it."""
    laid_down: Cards = ()
    """From a claim to the end of its hand: the cards that the computer showed."""
    ended_by_agreement: bool = False
    taken_back: Action | None = None
    """Just after an undo: the decision that is open again. Never one that a curtain would have to hide."""
    can_undo: bool
    can_redo: bool

    @property
    def table(self) -> Table:
        return self.view.table

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def number(self) -> int:
        """This hand's number, from 1."""
        return len(self.earlier) + 1

    def has_a_person(self, side: Side) -> bool:
        return any(self.rules.side_of(seat) == side for seat in self.people)

    @property
    def can_play_out(self) -> bool:
        """Whether the person may hand the rest of this hand to a computer."""
        return self.cue is Cue.DECIDE and not self.kind.is_contest

    @property
    def can_end_by_agreement(self) -> bool:
        return self.cue is not Cue.OVER and not self.kind.is_contest

    @property
    def finished(self) -> tuple[Table, ...]:
        return (*self.earlier, self.table) if self.table.result else self.earlier


class Controls(Protocol):
    """The controller's inputs. None gives anything back: the answer is the next `Frame`."""

    def proceed(self, revision: int) -> None: ...

    def act(self, action: Action, revision: int) -> None: ...

    def bid_up_to(self, limit: int, revision: int) -> None: ...

    def finish_hand(self, revision: int) -> None: ...

    def play_out(self, revision: int) -> None: ...

    def end_by_agreement(self) -> None: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    def mark_assisted(self) -> None: ...
