"""An explanation on screen: the idea, the teacher's words, and the ways to more."""

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import paragraphs, scaled
from pinochle_desktop.ui.kit.widgets import Part, button, column, label
from pinochle_desktop.ui.review.example import ExampleDialog
from pinochle_engine.language import tr
from pinochle_engine.review.explanation import Explanation
from pinochle_engine.review.wording import action_name
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.words.names import Names

_NO_IDEAS = Idea.NO_CHOICE, Idea.EITHER_WILL_DO
"""Their words say all that there is to say."""


class IdeaPage(Dialog):
    def __init__(self, parent: QWidget, idea: Idea) -> None:
        super().__init__(parent, idea.heading)
        self.setAccessibleDescription(" ".join(idea.page))
        heading = label(idea.heading, "heading", wrap=True)
        self.fill(column(heading, *paragraphs(idea.page), None, spacing=scaled(10)))


class MorePage(Dialog):
    """All that waits behind “More”. `extra` follows the figures."""

    def __init__(
        self, parent: QWidget, explanation: Explanation, names: Names, art: CardArt, *extra: Part
    ) -> None:
        title = action_name(explanation.view, explanation.better)
        super().__init__(parent, title)
        self.setAccessibleDescription(" ".join([f"{title}.", *explanation.paragraphs(names)]))
        parts = *idea_and_words(explanation, names), *paragraphs(explanation.more(names)), *extra
        self.fill(
            column(label(title, "heading", wrap=True), *parts, None, spacing=scaled(10)),
            *_example_and_idea(self, explanation, names, art),
            None,
            self.close_button(),
            width=720,
        )


def idea_and_words(explanation: Explanation, names: Names) -> list[Part]:
    words, idea = label(explanation.advice(names), wrap=True), explanation.idea
    return [label(idea.heading, "strong", wrap=True), words] if idea and idea not in _NO_IDEAS else [words]


def _example_and_idea(owner: QWidget, explanation: Explanation, names: Names, art: CardArt) -> list[QWidget]:
    buttons: list[QWidget] = []
    if explanation.example:
        buttons.append(
            button(
                tr("Show me"), lambda: ExampleDialog(owner, explanation, names, art).open(), name="show me"
            )
        )
    if (idea := explanation.idea) and idea not in _NO_IDEAS:
        buttons.append(button(tr("The idea"), lambda: IdeaPage(owner, idea).open(), name="idea"))
        buttons[-1].setAccessibleName(tr("More about the idea: {idea}", idea=idea.heading))
    return buttons


def explained(owner: QWidget, explanation: Explanation, names: Names, art: CardArt) -> list[Part]:
    """The buttons' dialogs open over `owner`."""
    buttons = _example_and_idea(owner, explanation, names, art)
    if explanation.more(names):
        buttons.append(
            button(tr("More…"), lambda: MorePage(owner, explanation, names, art).open(), name="more")
        )
    return [*idea_and_words(explanation, names), *([Flow(buttons, scaled(6))] if buttons else [])]
