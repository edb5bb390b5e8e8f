"""Dialogs that fit the screen, and never block the turn loop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QLabel, QLayout, QLineEdit, QPushButton, QWidget

from pinochle_desktop.storage import StorageError
from pinochle_desktop.ui.kit import mac, theme
from pinochle_desktop.ui.kit.tab_order import move_focus
from pinochle_desktop.ui.kit.widgets import Part, Stretched, boxed, button, column, label, row, scrolled
from pinochle_engine.language import tr

_WINDOW_FRAME = QMargins(8, 40, 8, 8)
"""What the system puts round a window, at most. Its true size is not known before the window is shown."""


class Dialog(QDialog):
    """Call `fill`, then `open`. It deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.scale = theme.chrome_scale()

    def fill(
        self, body: QWidget | QLayout, *footer: Part, width: int = 560, height: int | None = None
    ) -> None:
        """A layout scrolls when it does not fit, a widget only if it cannot shrink. Sizes are at scale 1."""
        gap = round(14 * self.scale)
        content = boxed(body) if isinstance(body, QLayout) else body
        footer = footer or (None, self.close_button())
        buttons = row(*footer, spacing=gap)
        page = Stretched(body if content is body else scrolled(content))
        whole = column(page, buttons, spacing=gap, margin=gap)
        heading = self._heading(content)
        if heading:
            whole.insertWidget(0, heading)
        self.setLayout(whole)
        self.ensurePolished()
        least = max(whole.minimumSize().width(), content.minimumSizeHint().width() + 2 * gap)
        wide = max(round(width * self.scale), least)
        natural = content.heightForWidth(wide - 2 * gap) if content.hasHeightForWidth() else -1
        natural = content.sizeHint().height() if natural < 0 else natural
        natural += heading.sizeHint().height() + gap if heading else 0
        high = round(height * self.scale) if height else natural + buttons.sizeHint().height() + 3 * gap + 4
        spare = self.room.width() - 2 * gap - buttons.minimumSize().width()
        for part in footer:
            if isinstance(part, QPushButton):
                extra = min(max(round(110 * self.scale) - part.sizeHint().width(), 0), max(spare, 0))
                part.setMinimumWidth(part.sizeHint().width() + extra)
                spare -= extra
            if isinstance(part, QPushButton) and part.property("primary"):
                part.setDefault(True)
                part.setFocus()
        whole.activate()
        if content is body and self.minimumSizeHint().expandedTo(self.room.size()) != self.room.size():
            whole.removeWidget(content)
            whole.insertWidget(whole.count() - 1, scrolled(content), 1)
            whole.activate()
        self.resize(QSize(wide, high).boundedTo(self.room.size()))

    def _heading(self, content: QWidget) -> QLabel | None:
        """On a Mac a dialog is a sheet, which has no title bar. Its title goes inside, unless it is there."""
        title = self.windowTitle()
        shown = (found.text() for found in content.findChildren(QLabel) if found.isVisibleTo(content))
        if not mac.on_mac() or next(shown, None) == title:
            return None
        heading = label(title, "heading", wrap=True)
        self.windowTitleChanged.connect(heading.setText)
        return heading

    @property
    def room(self) -> QRect:
        """Where the dialog can be with its title bar in sight."""
        return (self.parentWidget() or self).screen().availableGeometry().marginsRemoved(_WINDOW_FRAME)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        place, room = self.geometry(), self.room
        if not event.spontaneous() and not room.contains(place):
            place.moveLeft(max(min(place.left(), room.right() - place.width() + 1), room.left()))
            place.moveTop(max(min(place.top(), room.bottom() - place.height() + 1), room.top()))
            self.setGeometry(place)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward=forward)

    def close_button(self) -> QPushButton:
        return button(tr("Close"), self.reject, name="close")

    def cancel_button(self) -> QPushButton:
        return button(tr("Cancel"), self.reject, name="cancel")


class Message(Dialog):
    """A sentence or two. With `yes`, a question: that button calls `agreed`."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        yes: str = "",
        agreed: Callable[[], object] | None = None,
        no: str = "",
    ) -> None:
        super().__init__(parent, title)
        self.text = label(text, wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setAccessibleDescription(text)
        confirm = button(yes or tr("OK"), self.accept, primary=True, name="yes")
        self.cancel = button(no or tr("Cancel"), self.reject, name="cancel")
        footer = (None, self.cancel, confirm) if yes else (None, confirm)
        self.fill(column(label(title, "heading", wrap=True), self.text, None), *footer, width=520)
        if agreed:
            self.accepted.connect(agreed)


class NamePrompt(Dialog):
    """Asks for a name under which to save something."""

    def __init__(self, parent: QWidget, title: str, suggestion: str, named: Callable[[str], object]) -> None:
        super().__init__(parent, title)
        self.field = QLineEdit(suggestion)
        self.field.setAccessibleName(tr("Name"))
        save = button(tr("Save"), self.accept, primary=True, name="yes")
        self.field.textChanged.connect(lambda text: save.setEnabled(bool(text.strip())))
        self.fill(
            column(label(title, "heading"), label(tr("Name")), self.field, None),
            None,
            self.cancel_button(),
            save,
            width=480,
        )
        self.field.setFocus()
        self.field.selectAll()
        self.accepted.connect(lambda: named(self.field.text()))


def tell(parent: QWidget, title: str, text: str) -> None:
    Message(parent, title, text).open()


@contextmanager
def telling_failure(parent: QWidget, title: str) -> Iterator[None]:
    """If storage refuses, the rest of the block is skipped, and the player is told why under `title`."""
    try:
        yield
    except StorageError as error:
        tell(parent, title, str(error))


def ask(parent: QWidget, title: str, text: str, yes: str, agreed: Callable[[], object], no: str = "") -> None:
    """Cancel has the focus, so that a stray Enter agrees to nothing."""
    question = Message(parent, title, text, yes, agreed, no)
    question.cancel.setFocus()
    question.open()
