"""What the club's screens share: faces, a list that can be heard, and waiting for the other tables."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from pinochle_desktop.settings import regular_player
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.ai import Regular
from pinochle_engine.ai.regulars import REGULARS
from pinochle_engine.club.night import ENDINGS, Night
from pinochle_engine.club.standings import Member
from pinochle_engine.language import plural, tr
from pinochle_engine.words.aloud import sentences
from pinochle_engine.words.rule_summary import rule_changes

PATIENCE_MS = 200
"""After so long the other tables are hurried, which lets them finish a round within two seconds."""
_LOOK_MS = 50
_FACE = 28


def name_of(member: Member, person: str) -> str:
    return regular_player(member, [person]).name if member else person


def face_of(context: DialogContext, who: Regular | str, size: float) -> QPixmap:
    """Every court card is some regular's, so anybody else gets the first letter of their name."""
    wide, colours = scaled(size), theme.current()
    if isinstance(who, Regular):
        return portrait(context.art(), REGULARS[who].portrait, wide)

    def draw(painter: QPainter) -> None:
        disc, font = QRectF(1, 1, wide - 2, wide - 2), painter.font()
        font.setPixelSize(round(wide * 0.55))
        font.setBold(True)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.wood))
        painter.drawEllipse(disc)
        painter.setFont(font)
        painter.setPen(QColor(colours.gold_on_plate))
        painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, who[:1].upper())

    return context.art().picture(("initial", who[:1], colours.wood), QSizeF(wide, wide), draw)


def night_words(night: Night) -> str:
    """Such as "Partnership, 4 rounds, duplicate, pass 3"."""
    rules = night.rules
    parts = [game_title(rules.game), tr(plural("{count} round", "{count} rounds"), count=night.rounds)]
    changes = rule_changes(rules, leaving_out=ENDINGS if rules.round_of else ())
    return ", ".join([*parts, *[tr("duplicate")] * night.duplicate, *changes])


class Roll(Listing):
    """A row for each player or table, with a face. The game's own voice reads the chosen row."""

    def __init__(self, name: str, stretch: int) -> None:
        super().__init__(name, [""] * (stretch + 1), stretch)
        self._heard: Sequence[str] = ()
        self.setIconSize(QSize(scaled(_FACE), scaled(_FACE)))
        self.setStyleSheet(f"QTableView::item {{ padding: {scaled(1)}px {scaled(6)}px; }}")
        self.currentCellChanged.connect(lambda *_: self._describe())

    def present(
        self,
        context: DialogContext,
        headers: Sequence[str],
        rows: Sequence[Sequence[str]],
        players: Sequence[Regular | str],
        own: int | None,
        *,
        named_in: int,
        figures_from: int,
    ) -> None:
        """Column `named_in` has the faces, and those from `figures_from` are set to the right."""
        self.setColumnCount(len(headers))
        self.setHorizontalHeaderLabels(list(headers))
        self._heard = [
            sentences(
                f"{header} {cell}" if at != named_in else cell
                for at, (header, cell) in enumerate(zip(headers, cells, strict=True))
                if cell
            )
            for cells in rows
        ]
        self.fill(rows, own or 0)
        right, bold = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, self.font()
        bold.setBold(True)
        with self.changing():
            for place in range(len(headers)):
                if place >= figures_from and (header := self.horizontalHeaderItem(place)):
                    header.setTextAlignment(right)
                for line, player in enumerate(players):
                    item = self.item(line, place)
                    assert item is not None
                    if place == named_in:
                        icon = QIcon(face := face_of(context, player, _FACE))
                        icon.addPixmap(face, QIcon.Mode.Selected)  # or Qt would tint it
                        item.setIcon(icon)
                    if place >= figures_from:
                        item.setTextAlignment(right)
                    if line == own:
                        item.setFont(bold)
        self.resizeRowsToContents()
        self._describe()

    def _describe(self) -> None:
        line = self.currentRow()
        self.setAccessibleDescription(self._heard[line] if line in range(len(self._heard)) else "")


class Watch(QTimer):
    """While it is `waiting`, calls `changed` whenever another table has finished a deal."""

    def __init__(self, owner: QObject, context: DialogContext, changed: Callable[[], object]) -> None:
        super().__init__(owner, interval=_LOOK_MS)
        self._club, self._changed = context.games.club, changed
        self._seen = self._club.deals_played
        self._hurry: Callable[[], object] | None = None
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._urge)
        self.timeout.connect(self._look)

    def waiting(self, waiting: bool, hurry: Callable[[], object] | None = None) -> None:
        """`hurry` is called once the person's patience is up, and again with each later wait in a row."""
        self._hurry = hurry
        if not waiting:
            self.stop()
            self._patience.stop()
        elif not self.isActive():
            self.start()
            self._patience.start()
        elif not self._patience.isActive():
            self._urge()

    def _urge(self) -> None:
        if self._hurry:
            self._hurry()

    def _look(self) -> None:
        if self._seen != self._club.deals_played:
            self._seen = self._club.deals_played
            self._changed()
