"""An explanation on screen: the idea, the teacher's words, the ways to more, and then the figures."""

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import paragraphs, scaled
from pinochle_desktop.ui.kit.widgets import Part, button, column, label
from pinochle_desktop.ui.review.example import ExampleDialog
from pinochle_engine.language import tr
from pinochle_engine.review.explanation import Explanation
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.words.names import Names


class IdeaPage(Dialog):
    def __init__(self, parent: QWidget, idea: Idea) -> None:
        super().__init__(parent, idea.heading)
        self.setAccessibleDescription(" ".join(idea.page))
        heading = label(idea.heading, "heading", wrap=True)
        self.fill(column(heading, *paragraphs(idea.page), None, spacing=scaled(10)))


def idea_and_words(explanation: Explanation, names: Names) -> list[Part]:
    if explanation.idea is None:
        return []
    words: Part = label(explanation.advice(names), wrap=True)
    if explanation.idea is Idea.EITHER_WILL_DO:  # its words begin by saying so
        return [words]
    return [label(explanation.idea.heading, "strong", wrap=True), words]


def figures(explanation: Explanation, names: Names) -> list[Part]:
    return [label(line, "small", wrap=True) for line in explanation.figures(names)]


def ways_to_more(owner: QWidget, explanation: Explanation, names: Names, art: CardArt) -> list[Part]:
    """Their dialogs open over `owner`."""
    buttons, idea = [], explanation.idea
    if explanation.example:
        shown = button(
            tr("Show me"), lambda: ExampleDialog(owner, explanation, names, art).open(), name="show me"
        )
        buttons.append(shown)
    if idea not in (None, Idea.NO_CHOICE, Idea.EITHER_WILL_DO) and idea:
        buttons.append(button(tr("The idea"), lambda: IdeaPage(owner, idea).open(), name="idea"))
        buttons[-1].setAccessibleName(tr("More about the idea: {idea}", idea=idea.heading))
    return [Flow(buttons, scaled(6))] if buttons else []


def explained(owner: QWidget, explanation: Explanation, names: Names, art: CardArt) -> list[Part]:
    return [
        *idea_and_words(explanation, names),
        *ways_to_more(owner, explanation, names, art),
        *figures(explanation, names),
    ]
