"""What a panel is given, what it hands back to the table, and the keyboard's ways into it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.spots import Marks, Spot
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.widgets import button
from pinochle_desktop.ui.panels.inputs import Inputs
from pinochle_engine.rules import Held


def with_keys(made: QPushButton, *keys: str) -> QPushButton:
    for key in keys:
        QShortcut(QKeySequence(key), made, made.click, autoRepeat=False)
    return made


def on_enter(made: QPushButton) -> QPushButton:
    """Enter and Space press it wherever the ring is, unless that is on another button with words on it."""

    def press() -> None:
        focus = made.window().focusWidget()
        (focus if isinstance(focus, QAbstractButton) and focus.text() else made).click()

    for key in ("Return", "Enter", "Space"):
        QShortcut(QKeySequence(key), made, press, autoRepeat=False)
    return made


def focus_on_no_button(content: QWidget, name: str) -> QWidget:
    """The panel itself takes the focus first, and Tab or an arrow goes on to its buttons."""
    content.setAccessibleName(name)
    content.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for arrow in ("Left", "Right", "Up", "Down"):
        only_here = Qt.ShortcutContext.WidgetShortcut
        QShortcut(QKeySequence(arrow), content, content.focusNextChild, context=only_here)
    for earlier, later in pairwise([content, *content.findChildren(QPushButton)]):
        QWidget.setTabOrder(earlier, later)
    return content


class Pointing(QObject):
    """Calls back whenever the pointer or the keyboard arrives at `target`, which owns it."""

    def __init__(self, target: QWidget, pointed: Callable[[], None]) -> None:
        super().__init__(target)
        self._pointed = pointed
        target.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._pointed()
        return False


class Region(Enum):
    """Where a panel's content goes."""

    CENTRE = auto()
    """Between the seats, taking only the room that it needs."""
    BAR = auto()
    """At the foot of the centre, under the auction."""
    HAND = auto()
    """Over the person's cards."""
    SHEET = auto()
    """Over everything below the boards."""


@dataclass(frozen=True)
class Context:
    frame: Frame
    marks: Marks
    own: Sequence[Spot]
    """The person's cards, by slot."""
    settings: Settings
    art: CardArt
    geometry: Geometry
    do: Inputs
    earned: Callable[[], Sequence[str]]
    """Gives a sentence for each achievement that this hand has earned."""
    put_up: "Callable[[Panel], None]"
    """Shows another panel in this one's place, until the table next makes its panel."""

    def px(self, size: float) -> int:
        return round(size * self.geometry.scale)


@dataclass(frozen=True)
class Panel:
    prompt: str
    content: QWidget | None = None
    region: Region = Region.CENTRE
    buttons: Sequence[QPushButton] = ()
    """For the hint line."""
    focus: QWidget | None = None
    """With none, the keyboard goes to the cards."""
    lit: tuple[Held, ...] = ()
    """The cards to light at first."""
    picked: Callable[[Spot], None] | None = None
    """Set if the person's cards can be clicked."""
    thrown: Callable[[Spot], None] | None = None
    """Set if dragging a card out of the hand differs from clicking it."""
    keys: str = ""
    """Said on Enter while no button has the focus: a key that hurries the table must not decide."""
    on_keys: Callable[[], None] | None = None
    """Shows `keys`, for a panel that covers the hint line."""
    apart: QPushButton | None = None
    """A costly choice, for the far end of the hint line from `buttons`."""
    wide: bool = False
    """The hint line takes the tools' room as well."""
    width: int = 0
    """The width that the content would like, at scale 1."""


def pause_panel(context: Context, prompt: str, onward: str, *, wide: bool = False) -> Panel:
    """Only a button to go on with, which says `onward`."""
    go_on = on_enter(button(onward, context.do.proceed, primary=True, name="continue"))
    return Panel(prompt, buttons=[go_on], focus=go_on, wide=wide)
