"""The hand so far as lines of text, for screen readers and for anyone who missed something."""

from PySide6.QtWidgets import QDockWidget, QListWidget, QWidget

from pinochle_desktop.controller import Frame
from pinochle_engine.language import tr
from pinochle_engine.words.events import describe


class HandLog(QDockWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Log of the hand"), parent)
        self.setObjectName("log")
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.lines = QListWidget()
        self.lines.setAccessibleName(tr("Log of the hand"))
        self.lines.setWordWrap(True)
        self.lines.setAlternatingRowColors(True)
        self.setWidget(self.lines)
        self._frame: Frame | None = None
        self._shown: list[str] = []
        self.visibilityChanged.connect(self._fill)
        self.hide()

    def follow(self, frame: Frame) -> None:
        self._frame = frame
        self._fill()

    def clear(self) -> None:
        self._frame, self._shown = None, []
        self.lines.clear()

    def _fill(self) -> None:
        """Lines that stay are left alone, so that a reader keeps its place."""
        frame = self._frame
        if frame is None or self.isHidden():
            return
        told = [text for event in frame.view.events if (text := describe(event, frame.table, frame.names))]
        if told[: len(self._shown)] != self._shown:
            self.lines.clear()
        self.lines.addItems(told[self.lines.count() :])
        if told != self._shown and not self.lines.hasFocus():
            self.lines.scrollToBottom()
        self._shown = told
