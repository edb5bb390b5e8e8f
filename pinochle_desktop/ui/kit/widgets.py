"""Labels, buttons and boxes in the house style. Whatever text they are given stays text."""

import html
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPixmap
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from pinochle_engine.language import without_isolates

Role = Literal["small", "body", "strong", "heading", "title"]
Tone = Literal["plain", "muted", "good", "bad", "gold"]


class Stretched(NamedTuple):
    """A part of a row or column that takes spare room, by its `share` against the other such parts."""

    part: QWidget | QLayout
    share: int = 1


Part = QWidget | QLayout | Stretched | None
"""In a row or column, None is a stretch."""
Box = TypeVar("Box", bound=QBoxLayout)


def label(text: str, role: Role = "body", tone: Tone = "plain", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    made.setProperty("tone", tone)
    return made


def pictured(picture: QPixmap, name: str = "") -> QLabel:
    """`name` is what a screen reader calls it."""
    made = QLabel(pixmap=picture)
    made.setAccessibleName(name)
    return made


def small_print(text: str) -> QLabel:
    """A remark beside or under the thing that it explains."""
    return label(text, "small", "muted", wrap=True)


def centred(made: QLabel) -> QLabel:
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def tip(text: str) -> str:
    """A tool tip that shows `text` as it is, wrapped."""
    return f"<p>{html.escape(text)}</p>" if text else ""


def no_mnemonic(text: str) -> str:
    """For buttons, tabs and menus, where a lone & would vanish."""
    return text.replace("&", "&&")


def button(
    text: str, pressed: Callable[[], object], *, primary: bool = False, large: bool = False, name: str = ""
) -> QPushButton:
    """A button that Enter presses when it has the focus. `name` is how tests find it."""
    made = QPushButton(no_mnemonic(text))
    made.setObjectName(name)
    made.setAutoDefault(True)
    made.setProperty("primary", primary)
    made.setProperty("role", "heading" if large else "body")
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: pressed())
    return made


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet reads."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def _filled(box: Box, parts: tuple[Part, ...], spacing: float, margin: float) -> Box:
    box.setSpacing(round(spacing))
    box.setContentsMargins(*[round(margin)] * 4)
    for part in parts:
        content, share = part if isinstance(part, Stretched) else (part, 0)
        if content is None:
            box.addStretch(1)
        elif isinstance(content, QLayout):
            box.addLayout(content, share)
        else:
            box.addWidget(content, share)
    return box


def row(*parts: Part, spacing: float = 8, margin: float = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: float = 8, margin: float = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def boxed(layout: QLayout, surface: Literal["panel", "card", "banner", "note"] | None = None) -> QFrame:
    """A widget that holds `layout`, bare or on a surface of its own."""
    frame = QFrame()
    if surface:
        frame.setProperty("surface", surface)
    frame.setLayout(layout)
    return frame


def own_viewport(area: QAbstractScrollArea) -> None:
    """Given Qt's own, PySide would load every widget class to find its kind, and so slow the launch."""
    area.setViewport(QWidget())


def scrolled(content: QWidget) -> QScrollArea:
    """`content` at its natural size, with scroll bars when there is less room."""
    area = QScrollArea()
    own_viewport(area)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setWidget(content)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area


class Slot(QWidget):
    """A place whose content is replaced as a whole."""

    def __init__(self) -> None:
        super().__init__()
        self._box = column()
        self.setLayout(self._box)
        self.content: QWidget | None = None

    def put(self, content: QWidget | QLayout | None) -> None:
        if self.content:
            self._box.removeWidget(self.content)
            self.content.hide()
            self.content.deleteLater()
        self.content = boxed(content) if isinstance(content, QLayout) else content
        if self.content:
            self._box.addWidget(self.content)
            self.content.show()


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say this, if one is listening."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, without_isolates(text)))
