"""Moves as one number, for a result code or a club table's sheet. See docs/dev/result-codes.md.

Sent codes and stored sheets rely on every detail here, so a change needs a new format of both.
"""

from collections.abc import Iterator

from pinochle_engine.daily.deals import SEAT, Chooser
from pinochle_engine.game import Game
from pinochle_engine.rules import Action, Bid, Pass, Phase
from pinochle_engine.view import View


def _decisions(game: Game) -> Iterator[tuple[View, Action]]:
    for number, hand in enumerate(game.hands):
        for state, action in zip(game.states(number), hand.actions, strict=False):
            assert state.to_act is not None
            yield state.view(state.to_act), action


def was_played_against(game: Game, computer: Chooser) -> bool:
    """Whether `computer` would have made every move that was not the person's."""
    return all(view.seat == SEAT or computer(view) == action for view, action in _decisions(game))


def _by_notation(view: View) -> list[Action]:
    return sorted(view.legal, key=str)


def _groups(view: View) -> list[list[Action]]:
    """The legal actions. Of the hundreds of calls, the two usual ones stand apart, to take less room."""
    legal = _by_notation(view)
    if view.table.phase is not Phase.BIDDING:
        return [legal]
    usual = [call for call in (Pass(), *map(Bid, view.table.open_bids[:1])) if call in legal]
    others = [call for call in legal if call not in usual]
    return [group for group in (*([call] for call in usual), others) if group]


def pack_moves(game: Game) -> int:
    """Every seat's moves. Each is two digits: its group, and its place in the group."""
    number, base = 0, 1
    for view, action in _decisions(game):
        groups = _groups(view)
        group = next(group for group in groups if action in group)
        for digit, size in (groups.index(group), len(groups)), (group.index(action), len(group)):
            number, base = number + base * digit, base * size
    return number


class MoveReader:
    """Takes the moves out of a number, one for each view that it is shown."""

    def __init__(self, number: int) -> None:
        self.rest = number

    def _digit(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit

    def move(self, view: View) -> Action:
        groups = _groups(view)
        group = groups[self._digit(len(groups))]
        return group[self._digit(len(group))]

    def first_format_move(self, view: View) -> Action:
        """A PNC1 code has one digit for each move."""
        return _by_notation(view)[self._digit(len(view.legal))]
