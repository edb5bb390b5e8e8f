"""The order in which Tab goes through a dialog: that of its layouts, which is the order of reading."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QRadioButton, QScrollArea, QTabWidget, QWidget


def _in_layout(layout: QLayout) -> Iterator[QWidget]:
    indices = list(range(layout.count()))
    if isinstance(layout, QGridLayout):
        indices.sort(key=layout.getItemPosition)  # type: ignore[arg-type]
    for item in filter(None, map(layout.itemAt, indices)):
        if widget := item.widget():
            yield from _within(widget)
        elif inner := item.layout():
            yield from _in_layout(inner)


def _passed_over(widget: QWidget) -> bool:
    """A group of radio buttons is one stop, at the chosen one; the arrows move within it."""
    if not isinstance(widget, QRadioButton) or widget.isChecked():
        return False
    parent, group = widget.parentWidget(), widget.group()
    others = group.buttons() if group else parent.findChildren(QRadioButton) if parent else []
    return any(other.isChecked() for other in others)


def _within(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) or isinstance(widget, QRadioButton)
    if isinstance(widget, QTabWidget):
        yield widget.tabBar()
        yield from _within(widget.currentWidget())
    elif isinstance(widget, QScrollArea):
        scrolls = widget.verticalScrollBar().maximum() > 0
        inside = list(_within(content)) if (content := widget.widget()) else []
        if takes_tab and (
            widget.accessibleName() or (scrolls and not inside)
        ):  # a page to read by the arrows
            yield widget
        yield from inside
    elif layout := widget.layout():
        inside = list(_in_layout(layout))
        yield from inside or [widget] * takes_tab
    elif takes_tab and not _passed_over(widget):
        yield widget


def tab_stops(dialog: QWidget) -> list[QWidget]:
    layout = dialog.layout()
    return list(_in_layout(layout)) if layout else []


def move_focus(dialog: QWidget, *, forward: bool) -> bool:
    """Go to the next stop, or the one before. False if there is none."""
    stops, focus = tab_stops(dialog), dialog.focusWidget()
    if not stops:
        return False
    holding = [at for at, stop in enumerate(stops) if focus and (stop is focus or stop.isAncestorOf(focus))]
    at = holding[-1] if holding else -1 if forward else 0
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    stops[(at + (1 if forward else -1)) % len(stops)].setFocus(reason)
    return True
