"""The glossary, and texts whose terms lead to it."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from pinochle_desktop.ui.kit.dialog import Dialog, Message
from pinochle_desktop.ui.kit.parts import readable, scaled
from pinochle_desktop.ui.kit.widgets import boxed, column, label
from pinochle_engine.language import tr
from pinochle_engine.teaching.glossary import glossary, with_terms


def glossary_page() -> QLayout:
    entries = (
        column(label(term.name, "strong"), label(term.meaning, wrap=True), spacing=0) for term in glossary()
    )
    return column(*entries, None, spacing=scaled(10), margin=scaled(14))


class GlossaryDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Glossary"))
        page = readable(boxed(glossary_page()), tr("Glossary"))
        self.fill(page, width=680, height=720)
        page.setFocus()


def linked(text: str, parent: QWidget) -> QLabel:
    """A paragraph in which a click on a term gives its meaning. For the keyboard there is the dialog."""
    pieces, made = list(with_terms(text)), label("", wrap=True)

    def define(place: str) -> None:
        if term := pieces[int(place)][1]:
            Message(parent, term.name, term.meaning).open()

    made.setTextFormat(Qt.TextFormat.RichText)
    made.setText(
        "".join(
            f'<a href="{place}">{html.escape(piece)}</a>' if term else html.escape(piece)
            for place, (piece, term) in enumerate(pieces)
        )
    )
    made.setAccessibleName(text)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
    made.linkActivated.connect(define)
    return made
