"""What a hint says, at full length and in the shorter versions that a small table has room for."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.coach.adviser import Advice
from pinochle_desktop.ui.coach.chances import chances_table
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import card_box, scaled
from pinochle_desktop.ui.kit.widgets import (
    Part,
    Role,
    Stretched,
    boxed,
    button,
    column,
    label,
    row,
    small_print,
)
from pinochle_desktop.ui.review import advice
from pinochle_engine.language import tr
from pinochle_engine.review.appraisal import bids_to_show
from pinochle_engine.review.wording import action_name
from pinochle_engine.rules import Bury, Give
from pinochle_engine.words.names import Names

_BIDS_SHOWN = 6


class HintCards:
    """Cards to pass or bury are pictured with a button, and not raised in the hand as if chosen."""

    def __init__(
        self, owner: QWidget, hint: Advice, names: Names, art: CardArt, take: Callable[[], object]
    ) -> None:
        self._owner, self._names, self._art, self._take = owner, names, art, take
        self._grade, self._explanation = hint
        self._action = self._grade.action
        self._name = action_name(self._grade.view, self._action)
        brief = {Give: tr("pass these"), Bury: tr("bury these")}.get(type(self._action), self._name)
        self._title = tr("Hint: {action}", action=brief)

    def whole(self, *closing: QWidget) -> QWidget:
        told = advice.idea_and_words(self._explanation, self._names)
        return card_box(self._title, *self._cards(), *told, self._buttons(tr("More…"), *closing))

    def for_the_felt(self, close: Callable[[], object]) -> list[QWidget]:
        """From the fullest to the briefest. The hint line names the move, so only the first needs a title."""

        def closing() -> QWidget:
            return button(tr("Close"), close, name="close hint")

        def untitled(*parts: Part) -> QWidget:
            return boxed(column(*parts, spacing=scaled(6), margin=scaled(8)), "card")

        def words(role: Role) -> QWidget:
            return label(self._explanation.advice(self._names), role, wrap=True)

        def tall(role: Role) -> QWidget:
            return untitled(*self._cards(), words(role), self._buttons(tr("More…"), closing()))

        def low(role: Role) -> QWidget:
            buttons = self._opening(tr("More…")), closing()
            return untitled(row(Stretched(words(role)), *buttons, spacing=scaled(6)))

        def why() -> QWidget:
            return self._opening(tr("Why…"))

        if isinstance(self._action, Give | Bury):
            corners = self._art.indices(self._action.cards, scaled(44))
            pictured = untitled(Flow([corners, self._taking(), why()], scaled(6)))
            shorter = [tall("small"), pictured, boxed(Flow([self._taking(), why()], scaled(4)))]
        else:
            idea = self._explanation.idea
            heading = label(idea.heading if idea else self._title, "strong", wrap=True)
            headed = untitled(heading, self._buttons(tr("Why…"), closing()))
            bare = (boxed(row(self._opening(text))) for text in (tr("Hint: why?"), tr("Why…")))
            shorter = [low("body"), tall("small"), low("small"), headed, *bare]
        return [self.whole(closing()), tall("body"), *shorter]

    def _buttons(self, more: str, *closing: QWidget) -> Part:
        return Flow([self._opening(more), *closing], scaled(6))

    def _opening(self, text: str) -> QWidget:
        def open_it() -> None:
            advice.MorePage(self._owner, self._explanation, self._names, self._art, *self._chances()).open()

        return button(text, open_it, name="whole hint")

    def _cards(self) -> list[Part]:
        if not isinstance(self._action, Give | Bury):
            return []
        return [Flow([self._art.strip(self._action.cards, scaled(52), step=0.6), self._taking()], scaled(10))]

    def _taking(self) -> QWidget:
        text = tr("Pass these") if isinstance(self._action, Give) else tr("Bury these")
        taking = button(text, self._take, primary=True, name="take hint")
        taking.setAccessibleName(self._name)
        return taking

    def _chances(self) -> list[Part]:
        view, chances = self._grade.view, self._grade.verdict.chances()
        if not chances:
            return []
        bids = bids_to_show(view, chances, _BIDS_SHOWN)
        suits = sorted(chances.items(), key=lambda item: -sum(item[1].at_least))
        pairs = (dict(suits[at : at + 2]) for at in range(0, len(suits), 2))  # they wrap where narrow
        tables = (chances_table(view, pair, self._art, bids, small=True) for pair in pairs)
        return [small_print(tr("Your chance of making it")), Flow(tables, scaled(14))]
