"""One idea's page of the help."""

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import paragraphs, scaled
from pinochle_desktop.ui.kit.widgets import column, label
from pinochle_engine.tactics.ideas import Idea


class IdeaPage(Dialog):
    def __init__(self, parent: QWidget, idea: Idea) -> None:
        super().__init__(parent, idea.heading)
        self.setAccessibleDescription(" ".join(idea.page))
        heading = label(idea.heading, "heading", wrap=True)
        self.fill(column(heading, *paragraphs(idea.page), None, spacing=scaled(10)))
