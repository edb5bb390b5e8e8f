"""The score sheet on the screen: a row for each hand, and a column for each side, as on paper."""

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pinochle_desktop.ui.dialogs.score_rows import Figures, Row, Sheet
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.fitted_label import SMALLEST_TYPE
from pinochle_desktop.ui.kit.widgets import tip
from pinochle_engine.language import tr

FIRST_SIDE = 2
"""The columns before it are the hand's number and its contract."""
_SMALL, _LARGE = 0.85, 1.35
_CONTRACT_SHARE = {2: 1.0, 3: 1.3}
"""By the number of sides, the width of the contract's column against a side's."""
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_HEADING = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
_Index = QModelIndex | QPersistentModelIndex


def _sized(font: QFont, share: float, *, bold: bool = False) -> QFont:
    made = QFont(font)
    made.setPixelSize(round(font.pixelSize() * share))
    made.setBold(bold)
    return made


def _shrunk(font: QFont, text: str, width: int) -> QFont:
    """As far as the text needs to fit, while it can still be read."""
    made = QFont(font)
    while QFontMetrics(made).horizontalAdvance(text) > width and made.pixelSize() > SMALLEST_TYPE:
        made.setPixelSize(made.pixelSize() - 1)
    return made


def _in_words(figures: Figures) -> str:
    sums = tr("score {score}", score=figures.score), tr("total {total}", total=figures.total)
    return ", ".join([*figures.parts, *sums])


class _Cell(QStyledItemDelegate):
    """A side's score stands over its total, so that the sums run down the column's right edge."""

    def __init__(self, columns: "Columns") -> None:
        super().__init__(columns)
        self.rows: list[Row] = []

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, round(option.fontMetrics.height() * (1.4 + _LARGE)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, chosen = theme.current(), bool(option.state & QStyle.StateFlag.State_Selected)
        line, font = option.fontMetrics.height(), option.font
        painter.save()
        painter.fillRect(option.rect, QColor(colours.accent if chosen else colours.base))
        painter.setPen(QColor(colours.border))
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        if index.column() >= FIRST_SIDE:
            painter.drawLine(option.rect.topLeft(), option.rect.bottomLeft())
        room = option.rect.adjusted(line // 3, line // 5, -line // 3, -line // 5)
        upper, lower = room.adjusted(0, 0, 0, line - room.height()), room.adjusted(0, line, 0, 0)

        def write(place: QRect, text: str, face: QFont, align: Qt.AlignmentFlag, ink: str) -> None:
            face = _shrunk(face, text, place.width())
            painter.setFont(face)
            painter.setPen(QColor(colours.on_accent if chosen else ink))
            fitted = QFontMetrics(face).elidedText(text, Qt.TextElideMode.ElideMiddle, place.width() + 1)
            painter.drawText(place, align.value, fitted)

        row, small = self.rows[index.row()], _sized(font, _SMALL)
        if not index.column():
            write(room, row.number, font, Qt.AlignmentFlag.AlignCenter, colours.text)
        elif index.column() < FIRST_SIDE:
            write(upper if row.contract[1:] else room, row.contract[0], font, _LEFT, colours.text)
            write(lower, "".join(row.contract[1:]), small, _LEFT, colours.muted)
        else:
            figures = row.sides[index.column() - FIRST_SIDE]
            score, total, large = figures.score, figures.total, _sized(font, _LARGE, bold=True)
            write(upper, score, font, _RIGHT, colours.bad if score.startswith("−") else colours.text)
            write(lower, total, large, _RIGHT, colours.text)
            spare = room.width() - QFontMetrics(large).horizontalAdvance("0000")
            if spare > QFontMetrics(small).horizontalAdvance(tr("Counters {points}", points=250)):
                for place, part in zip((upper, lower), figures.parts, strict=False):
                    write(place, part, small, _LEFT, colours.muted)
        painter.restore()


class Columns(Listing):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(tr("Score sheet"), sheet.headings)
        self._cell = _Cell(self)
        self.setItemDelegate(self._cell)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(Listing.ScrollMode.ScrollPerPixel)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setDefaultAlignment(Qt.AlignmentFlag(_HEADING))
        self.show_sheet(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        self._cell.rows = rows = sheet.rows
        self._titles = sheet.headings
        self.setHorizontalHeaderLabels(self._titles)
        self.fill([[row.number, ", ".join(row.contract), *map(_in_words, row.sides)] for row in rows], -1)
        with self.changing():
            for line in range(len(rows)):
                for item in filter(None, (self.item(line, place) for place in range(1, self.columnCount()))):
                    item.setToolTip(tip(item.text()))
        self._share_out()
        self.scrollToBottom()

    def _share_out(self) -> None:
        """The sides' columns are equal, and the heading is as deep as their whole names need."""
        header, sides = self.horizontalHeader(), self.columnCount() - FIRST_SIDE
        metrics = QFontMetrics(_sized(self.font(), 1, bold=True))
        number = metrics.horizontalAdvance(self._titles[0]) + metrics.height() // 2
        each = int((self.viewport().width() - number) / (sides + _CONTRACT_SHARE[sides]))
        for place, width in enumerate([number, self.viewport().width() - number - sides * each]):
            header.resizeSection(place, width)
        for place in range(FIRST_SIDE, self.columnCount()):
            header.resizeSection(place, each)
        font = _sized(self.font(), 1, bold=True)
        words = " ".join(self._titles[FIRST_SIDE:]).split()
        widest = max(words, key=metrics.horizontalAdvance)
        metrics = QFontMetrics(font := _shrunk(font, widest, each - 8))
        look = f"QHeaderView {{ font-weight: 600; font-size: {font.pixelSize()}px; }}"
        if header.styleSheet() != (look := look + "QHeaderView::section { padding: 0; }"):
            header.setStyleSheet(look)
        deep = max(metrics.boundingRect(0, 0, each - 8, 0, _HEADING, text).height() for text in self._titles)
        header.setFixedHeight(deep + metrics.height() // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange and self.isVisible():
            self._share_out()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._share_out()
        self.scrollToBottom()
