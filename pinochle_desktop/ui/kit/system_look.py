"""What the player has asked of the whole system: dark colours, high contrast, less motion."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QLibraryInfo, Qt, QVersionNumber
from PySide6.QtGui import QGuiApplication, QPalette, QStyleHints

_KNOWS_CONTRAST = QLibraryInfo.version() >= QVersionNumber(6, 10)
_KNOWS_MOTION = QLibraryInfo.version() >= QVersionNumber(6, 12)


@cache
def _hints() -> QStyleHints:
    """Kept, because PySide takes the accessibility hints for deleted once nothing refers to their parent."""
    return QGuiApplication.styleHints()


def dark() -> bool:
    return _hints().colorScheme() == Qt.ColorScheme.Dark


def high_contrast() -> bool:
    return _KNOWS_CONTRAST and (
        _hints().accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    )


def reduced_motion() -> bool:
    return _KNOWS_MOTION and (
        _hints().accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
    )


def palette() -> QPalette:
    """The system's own colours. Qt gives them only while the application has set none of its own."""
    ours = QGuiApplication.palette()
    QGuiApplication.setPalette(QPalette())
    theirs = QGuiApplication.palette()
    QGuiApplication.setPalette(ours)
    return theirs


def on_change(changed: Callable[[], None]) -> None:
    """Give a method of a `QObject`, so that the calls end when that object does."""
    hints = _hints()
    hints.colorSchemeChanged.connect(changed)
    if _KNOWS_CONTRAST:
        hints.accessibility().contrastPreferenceChanged.connect(changed)
    if _KNOWS_MOTION:
        hints.accessibility().motionPreferenceChanged.connect(changed)


def let_tab_reach_every_control() -> None:
    """As macOS comes, Qt's Tab skips whatever a click would not focus too: our cards, tools and panels."""
    _hints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
