"""A label for a place of fixed size, which never cuts its text off."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from pinochle_desktop.ui.kit.widgets import Role, Tone, tip

SMALLEST_TYPE = 11
_GIVE = 0.8
"""A wording may shrink to this share of the label's type before a shorter one is tried."""


class FittedLabel(QLabel):
    """It takes a smaller type, and then a shorter wording, until its text fits."""

    def __init__(
        self,
        role: Role = "body",
        *wordings: str,
        tone: Tone = "plain",
        wrap: bool = False,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._wordings: tuple[str, ...] = ("",)
        self._font = self.font()
        self.fits = True
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        self.setProperty("tone", tone)
        tall = QSizePolicy.Policy.Ignored if wrap else QSizePolicy.Policy.Preferred
        self.setSizePolicy(QSizePolicy.Policy.Ignored, tall)
        self.set_text(*wordings or self._wordings)

    @property
    def full_text(self) -> str:
        return self._wordings[0]

    def set_text(self, *wordings: str) -> None:
        """The fullest wording comes first. A screen reader gets it, and so does the others' tool tip."""
        if wordings != self._wordings:
            self._wordings = wordings
            self.setAccessibleName(wordings[0])
            self._fit()

    def _flags(self) -> int:
        return self.alignment().value | Qt.TextFlag.TextWordWrap.value * self.wordWrap()

    def _choose(self, room: QRect) -> tuple[str, QFont, bool]:
        font, largest = QFont(self.font()), max(self.font().pixelSize(), SMALLEST_TYPE)
        for count, text in enumerate(self._wordings, 1):
            least = SMALLEST_TYPE if count == len(self._wordings) else max(largest * _GIVE, SMALLEST_TYPE + 1)
            for size in range(largest, round(least) - 1, -1):
                font.setPixelSize(size)
                needed = QFontMetrics(font).boundingRect(room, self._flags(), text)
                if needed.width() <= room.width() and needed.height() <= room.height():
                    return text, font, True
        return self._wordings[-1], font, not self._wordings[-1]

    def _fit(self) -> None:
        text, self._font, self.fits = self._choose(self.contentsRect())
        self.setText(text)
        self.setToolTip(tip(self.full_text) if text != self.full_text or not self.fits else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.full_text) + 2, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Qt sends one while making the label, before it has `fits`.
        if event.type() is QEvent.Type.FontChange and hasattr(self, "fits") and any(self._wordings):
            self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self._font)
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(self.contentsRect(), self._flags(), self.text())
