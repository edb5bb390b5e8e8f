"""What to call a control, taken from what it tells a screen reader."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from pinochle_engine.language import tr
from pinochle_engine.words.aloud import sentences


def control_aloud(widget: QWidget) -> str:
    found = QAccessible.queryAccessibleInterface(widget)
    name, value = found.text(QAccessible.Text.Name), found.text(QAccessible.Text.Value)
    state = found.state()
    ticked = (tr("on") if state.checked else tr("off")) if state.checkable else ""
    parts = widget.accessibleName() or name, value, ticked, widget.accessibleDescription()
    return sentences(dict.fromkeys(parts))
