"""The players' manual, shown from its Markdown pages."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QAccessible,
    QKeyEvent,
    QKeySequence,
    QShortcut,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

import pinochle_desktop
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import boxed, button, row
from pinochle_engine.language import tr

CONTENTS = "README.md"
_PACKAGE = Path(pinochle_desktop.__file__).parent
FOLDER = _PACKAGE / "manual" if (_PACKAGE / "manual").is_dir() else _PACKAGE.parent / "docs" / "play"
"""setup.py copies the pages into the package. A clone has them only where they are written."""
_TABLE_WIDTH = QTextLength(QTextLength.Type.PercentageLength, 99)
"""At the full width, the rounding of its columns can make the page scroll sideways."""


def pages() -> dict[str, str]:
    """Each page's Markdown by its file's name, in the order in which the contents link to them."""
    linked = re.findall(r"\]\(([\w-]+\.md)\)", (FOLDER / CONTENTS).read_text("utf-8"))
    return {name: (FOLDER / name).read_text("utf-8") for name in (CONTENTS, *linked)}


def anchor(heading: str) -> str:
    """What follows the # in a link to this heading, spelled as GitHub spells it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _typeset(document: QTextDocument) -> None:
    """Qt takes no style sheet for Markdown. It leaves lines cramped, links plain and headings unanchored."""
    cursor = QTextCursor(document)
    cursor.beginEditBlock()
    for block in map(document.findBlockByNumber, range(document.blockCount())):
        spacing = block.blockFormat()
        for run in block.textFormats():
            letters = QTextCharFormat(run.format)
            letters.setFontUnderline(letters.isAnchor())
            if spacing.headingLevel():
                letters.setAnchor(True)
                letters.setAnchorNames([anchor(block.text())])
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(cursor.position() + run.length, cursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(letters)
        cursor.setPosition(block.position())
        if not cursor.currentTable():
            spacing.setTopMargin(scaled(26 if spacing.headingLevel() > 1 else 0))
            spacing.setBottomMargin(scaled(12))
            cursor.setBlockFormat(spacing)
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            grid = table.format()
            grid.setBorderCollapse(True)
            grid.setBorder(1)
            grid.setCellPadding(scaled(7))
            grid.setTopMargin(scaled(12))
            grid.setBottomMargin(scaled(6))
            grid.setWidth(_TABLE_WIDTH)
            table.setFormat(grid)
    cursor.endEditBlock()


class Manual(Dialog):
    """A link leads to another of its pages or nowhere, so none can open the network."""

    def __init__(self, parent: QWidget, first: str) -> None:
        super().__init__(parent, tr("Manual"))
        self._pages, self.shown = pages(), first
        self._trail: list[tuple[str, int]] = []
        """The pages to go back to, each with how far it was scrolled."""
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setSpacing(scaled(3))
        self.contents.setObjectName("contents")
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.addItems([text.partition("\n")[0].removeprefix("# ") for text in self._pages.values()])
        self.contents.setFixedWidth(scaled(235))
        self.contents.currentRowChanged.connect(self._choose)
        self.page = QTextBrowser(openLinks=False)
        self.page.setProperty("role", "reading")
        self.page.document().setDocumentMargin(scaled(20))
        self.page.anchorClicked.connect(self._follow)
        if QAccessible.isActive():  # a screen reader reads the line that has the caret
            caret = Qt.TextInteractionFlag.TextSelectableByKeyboard
            self.page.setTextInteractionFlags(self.page.textInteractionFlags() | caret)
        self._back = button(tr("‹ Back"), self._go_back, name="back")
        QShortcut(QKeySequence.StandardKey.Back, self, self._back.click)
        body = boxed(row(self.contents, self.page, spacing=scaled(12)))
        self.fill(body, self._back, None, self.close_button(), width=1100, height=900)
        self._show(first)

    def _show(self, name: str) -> None:
        self.shown, place = name, list(self._pages).index(name)
        self.contents.setCurrentRow(place)
        self.page.setAccessibleName(self.contents.item(place).text())
        self.page.setMarkdown(self._pages[name])
        _typeset(self.page.document())
        if not self.contents.hasFocus():
            self.page.setFocus()
        self._back.setEnabled(bool(self._trail))

    def _choose(self, place: int) -> None:
        if (name := list(self._pages)[place]) != self.shown:
            self._follow(QUrl(name))

    def _follow(self, link: QUrl) -> None:
        name = link.toString().partition("#")[0] or self.shown
        if name in self._pages:
            self._trail.append((self.shown, self.page.verticalScrollBar().value()))
            self._show(name)
            self.page.scrollToAnchor(link.fragment())

    def _go_back(self) -> None:
        name, scrolled = self._trail.pop()
        self._show(name)
        self.page.document().size()  # lays all of it out, or the scroll bar would not reach so far yet
        self.page.verticalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the contents goes to the page, and presses no button."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.page.setFocus()
        else:
            super().keyPressEvent(event)
