"""The auction on the felt, until the cards are about to be played."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.kit.widgets import column, label, scrolled
from pinochle_desktop.ui.panels.auction_record import write_auction
from pinochle_engine.language import tr


class AuctionBoard(QFrame):
    """It grows down from the top of its room. Once that is full the meanings get brief, then it scrolls."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", "plain")
        self.record = label("", "small")
        self._scroll = scrolled(self.record)
        self._scroll.setWidgetResizable(False)
        self._scroll.setAccessibleName(tr("The auction"))
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = self._scroll.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, last: bar.setValue(last))
        self._box = column(self._scroll)
        self.setLayout(self._box)
        self.hide()

    def present(self, frame: Frame, room: QRectF, scale: float) -> None:
        table = frame.table
        over = table.trump is not None or table.result or frame.cue in (Cue.WIDOW, Cue.OVER)
        if over or not table.calls or room.height() < 30 * scale:
            self.hide()
            return
        across, down = round(12 * scale), round(4 * scale)
        self._box.setContentsMargins(across, down, across, down)
        self.record.ensurePolished()
        for brief in (False, True):
            write_auction(self.record, frame, brief=brief)
            self.record.setWordWrap(False)
            width = min(self.record.sizeHint().width() + 2 * across + 6, int(room.width()))
            self.record.setWordWrap(True)
            height = self.record.heightForWidth(int(width) - 2 * across - 2) + 2 * down + 2
            if height <= room.height():
                break
        scrolls, policy = height > room.height(), Qt.ScrollBarPolicy
        self._scroll.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        inner = int(width) - 2 * across - 2 - self._scroll.verticalScrollBar().sizeHint().width() * scrolls
        self.record.resize(inner, self.record.heightForWidth(inner))
        self.setGeometry(
            QRectF(room.center().x() - width / 2, room.top(), width, min(height, room.height())).toRect()
        )
        self.show()
