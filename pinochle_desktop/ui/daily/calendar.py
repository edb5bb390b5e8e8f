"""A month of days, with a tick on each whose deals were played."""

from collections.abc import Collection
from datetime import date

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QHeaderView, QWidget

from pinochle_desktop.services.daily_play import last_day_shown
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.charts import faded
from pinochle_desktop.ui.kit.parts import day_name, qt_date, scaled
from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label, row
from pinochle_engine.daily.deals import FIRST_DAY
from pinochle_engine.language import tr

_TICK = (-0.16, 0.22), (-0.05, 0.33), (0.17, 0.12)
"""Its three points, from the middle of a cell, in cell heights."""


class Calendar(QCalendarWidget):
    def __init__(self, today: date) -> None:
        super().__init__()
        self._played: Collection[QDate] = ()
        self.setAccessibleName(tr("Day"))
        self.setNavigationBarVisible(False)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        self.set_today(today)
        self.setSelectedDate(qt_date(today))
        self.setMinimumHeight(scaled(280))
        self.setStyleSheet(f"QTableView {{ font-size: {scaled(16)}px; }} QTableView::item {{ padding: 0; }}")
        for header in self.findChildren(QHeaderView):
            header.setMinimumSectionSize(scaled(24))
        heading = QTextCharFormat()
        heading.setForeground(QColor(theme.current().muted))
        heading.setBackground(QColor(theme.current().base))
        self.setHeaderTextFormat(heading)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)

    @property
    def day(self) -> date:
        chosen = self.selectedDate()
        return date(chosen.year(), chosen.month(), chosen.day())

    def set_today(self, today: date) -> None:
        self._today = qt_date(max(today, FIRST_DAY))
        self.setDateRange(qt_date(FIRST_DAY), qt_date(max(last_day_shown(today), FIRST_DAY)))

    def tick(self, days: Collection[date]) -> None:
        self._played = {qt_date(day) for day in days}
        self.updateCells()

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate | date) -> None:
        assert isinstance(day, QDate)
        colours, cell = theme.current(), QRectF(rect).adjusted(2, 2, -2, -2)
        painter.save()
        painter.fillRect(rect, QColor(colours.base))
        if day.month() == self.monthShown():
            chosen, played = day == self.selectedDate(), day in self._played
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.text), 2) if day == self._today else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(QColor(colours.accent) if chosen else faded(colours.good, 0.18 * played))
            painter.drawRoundedRect(cell, 6, 6)
            ink = colours.on_accent if chosen else colours.border if day > self._today else colours.text
            painter.setPen(QColor(ink))
            painter.drawText(
                cell.translated(0, -cell.height() * 0.16 * played),
                Qt.AlignmentFlag.AlignCenter,
                str(day.day()),
            )
            if played:
                painter.setPen(QPen(QColor(ink if chosen else colours.good), 2))
                painter.drawPolyline(
                    QPolygonF([cell.center() + QPointF(*at) * cell.height() for at in _TICK])
                )
        painter.restore()

    def with_heading(self) -> QWidget:
        """The calendar under its month's name, with buttons to turn the page."""
        month = centred(label("", "strong"))
        earlier = button(
            "‹",
            lambda: self.setSelectedDate(max(self.selectedDate().addMonths(-1), self.minimumDate())),
            name="earlier",
        )
        later = button(
            "›",
            lambda: self.setSelectedDate(min(self.selectedDate().addMonths(1), self._today)),
            name="later",
        )
        earlier.setAccessibleName(tr("The month before"))
        later.setAccessibleName(tr("The month after"))

        def name_month() -> None:
            month.setText(day_name(date(self.yearShown(), self.monthShown(), 1), "MMMM yyyy"))

        name_month()
        self.currentPageChanged.connect(lambda *_: name_month())
        return boxed(column(row(earlier, None, month, None, later), self, margin=scaled(8)), "card")
