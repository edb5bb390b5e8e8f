"""What the table may ask of the turn loop."""

from typing import Protocol

from pinochle_engine.rules import Action


class Controls(Protocol):
    """The controller's inputs. None gives anything back: the answer is the next `Frame`."""

    def proceed(self, revision: int) -> None: ...

    def act(self, action: Action, revision: int) -> None: ...

    def finish_hand(self, revision: int) -> None: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    def mark_assisted(self) -> None: ...
