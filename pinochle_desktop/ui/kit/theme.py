"""The colours and the type scale. Every text colour has 4.5:1 against each surface that it is used on."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

import pinochle_assets as assets
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.kit import system_look


@dataclass(frozen=True)
class Theme:
    window: str
    base: str
    """Lists, fields and cards of content."""
    button: str
    hover: str
    border: str
    text: str
    muted: str
    good: str
    bad: str
    focus: str
    accent: str = "#f5c451"
    on_accent: str = "#211900"
    plate: str = "#101c18"
    """What lies on the felt is dark in every theme."""
    on_plate: str = "#ffffff"
    muted_on_plate: str = "#e2eae5"
    gold_on_plate: str = "#ffe29a"
    wood: str = "#33200f"
    """The name plates."""
    disabled: str = "#8a8a85"
    alarm: str = "#8e1b1b"
    high_contrast: bool = False


LIGHT = Theme(
    window="#f6f2e8", base="#fffdf8", button="#ffffff", hover="#f0e9d6", border="#857f70",
    text="#1d211f", muted="#555a55", good="#17652f", bad="#a82020", focus="#0b57c2",
)  # fmt: skip
DARK = Theme(
    window="#222826", base="#2c3431", button="#39433f", hover="#46524d", border="#87938d",
    text="#f4f3ee", muted="#c6cec9", good="#8fe0a4", bad="#ffb3a9", focus="#8ec5ff",
)  # fmt: skip
CONTRAST = Theme(
    window="#000000", base="#000000", button="#000000", hover="#303030", border="#ffffff",
    text="#ffffff", muted="#ffffff", good="#7dff9b", bad="#ffa8a8", focus="#00e5ff",
    accent="#ffe600", on_accent="#000000", plate="#000000", muted_on_plate="#ffffff", high_contrast=True,
    wood="#000000",
)  # fmt: skip

FELTS = {
    "green": ("#23734d", "#0f4029"),
    "blue": ("#2a6394", "#12304f"),
    "burgundy": ("#7d2d3c", "#42131d"),
    "slate": ("#505b66", "#252b32"),
}
"""The colour at the middle of each felt, and at its edge."""

TEXT_FACTORS = {"small": 0.9, "normal": 1.0, "large": 1.15, "largest": 1.3}
TYPE_SCALE = {"small": 14, "body": 17, "heading": 20, "title": 27}
"""Pixels at scale 1, by a label's role."""

_CHROME_SCALE = 0.9
_current = LIGHT
_scale = _CHROME_SCALE


def current() -> Theme:
    return _current


def chrome_scale() -> float:
    """How large dialogs draw their text and pictures, 1 being the type scale."""
    return _scale


def felt_colours(settings: Settings) -> tuple[str, str]:
    stark = settings.theme == "contrast" or (settings.theme == "system" and system_look.high_contrast())
    return ("#0a0a0a", "#000000") if stark else FELTS[settings.felt]


def contrast_theme(system: QPalette) -> Theme:
    """High contrast in the colours that the player chose for the system, which may be dark on light."""
    ground, ink = system.window().color(), system.windowText().color()
    theme = CONTRAST
    if ground.lightness() > ink.lightness():
        theme = replace(theme, hover=LIGHT.hover, good=LIGHT.good, bad=LIGHT.bad, focus=LIGHT.focus)
    theme = replace(theme, window=ground.name(), base=ground.name(), button=ground.name())
    return replace(theme, text=ink.name(), muted=ink.name(), border=ink.name())


def _chosen(settings: Settings) -> Theme:
    if settings.theme == "system":
        if system_look.high_contrast():
            return contrast_theme(system_look.palette())
        return DARK if system_look.dark() else LIGHT
    return {"light": LIGHT, "dark": DARK, "contrast": CONTRAST}[settings.theme]


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.button), QColor(theme.window))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.base, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.accent, (role.Highlight, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.focus, (role.Link,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return palette


def sizes_sheet(scale: float) -> str:
    """The part of the style sheet that grows with the text."""
    px = {role: round(size * scale) for role, size in TYPE_SCALE.items()}
    pad, radius = round(7 * scale), round(8 * scale)
    return f"""
    QWidget {{ font-size: {px["body"]}px; }}
    QToolTip {{ font-size: {px["heading"]}px; }}
    *[role="small"] {{ font-size: {px["small"]}px; }}
    *[role="reading"] {{ font-size: {px["heading"]}px; }}
    *[role="heading"] {{ font-size: {px["heading"]}px; font-weight: 600; }}
    *[role="title"] {{ font-size: {px["title"]}px; font-weight: 700; }}
    *[role="strong"] {{ font-weight: 600; }}
    QPushButton {{ padding: {pad}px {2 * pad}px; border-radius: {radius}px; }}
    QPushButton[role="heading"] {{ padding: {pad + 3}px {3 * pad}px; }}
    QFrame[surface] {{ border-radius: {round(12 * scale)}px; }}
    QTableView::item, QHeaderView::section {{ padding: {pad - 1}px {pad + 2}px; }}
    QComboBox, QLineEdit, QAbstractSpinBox {{ min-height: {px["title"] + 4}px; }}
    QCheckBox::indicator, QRadioButton::indicator {{ width: {px["body"]}px; height: {px["body"]}px; }}
    QCheckBox::indicator {{ border-radius: 4px; }}
    QRadioButton::indicator {{ border-radius: {px["body"] // 2 + 2}px; }}
    QCheckBox, QRadioButton {{ spacing: {pad + 2}px; }}
    QTabBar::tab {{ padding: {pad}px {2 * pad + 4}px; }}
    QScrollBar:vertical {{ width: {px["body"] + 2}px; }}
    QScrollBar:horizontal {{ height: {px["body"] + 2}px; }}
    QSlider {{ min-height: {px["title"] + 4}px; }}
    """


def _colours_sheet(t: Theme) -> str:
    hairline = QColor(t.window).darker(118).name() if t is LIGHT else t.border
    chosen = QColor(t.accent).darker(120).name()
    return f"""
    *[tone="muted"] {{ color: {t.muted}; }}
    *[tone="good"] {{ color: {t.good}; }}
    *[tone="bad"] {{ color: {t.bad}; }}
    QPushButton {{ background: {t.button}; color: {t.text}; border: 2px solid {t.border}; outline: none; }}
    QPushButton:hover {{ background: {t.hover}; }}
    QPushButton[primary="true"], QPushButton:checked {{
        background: {t.accent}; color: {t.on_accent}; border-color: {QColor(t.accent).darker(150).name()};
    }}
    QPushButton[primary="true"] {{ font-weight: 700; }}
    QPushButton[primary="true"]:hover {{ background: {QColor(t.accent).lighter(112).name()}; }}
    QPushButton:pressed {{ background: {QColor(t.accent).darker(115).name()}; color: {t.on_accent}; }}
    QPushButton:focus {{ border: 3px solid {t.focus}; }}
    QPushButton:disabled {{ background: {t.window}; color: {t.disabled}; border: 2px dotted {t.disabled}; }}
    QCheckBox:focus, QRadioButton:focus {{ color: {t.focus}; text-decoration: underline; }}
    QFrame[surface="panel"] {{ background: {t.window}; border: 1px solid {t.border}; }}
    QFrame[surface="card"] {{ background: {t.base}; border: 1px solid {hairline}; }}
    QFrame[surface="banner"] {{ background: {t.accent}; }}
    QFrame[surface="banner"] QLabel {{ color: {t.on_accent}; }}
    QFrame[surface="note"] {{ background: {t.hover}; }}
    QFrame[divider] {{ background: {hairline}; }}
    QLabel[points] {{ border: 1px solid {t.border}; border-radius: 5px; padding: 0 2px; font-weight: 700; }}
    QLabel[on_accent="true"] {{ color: {t.on_accent}; }}
    QPlainTextEdit, QTextBrowser, #contents {{ border: 2px solid {t.border}; }}
    QPlainTextEdit:focus, QTextBrowser:focus, #contents:focus {{ border-color: {t.focus}; }}
    QScrollArea {{ background: transparent; }}
    QScrollBar {{ background: transparent; }}
    QScrollBar::handle {{ background: {t.border}; border-radius: 5px; margin: 3px; }}
    QScrollBar::handle:vertical {{ min-height: 40px; }}
    QScrollBar::handle:horizontal {{ min-width: 40px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QTabWidget::pane {{ border-top: 1px solid {t.border}; top: -1px; }}
    QTabBar {{ outline: none; }}
    QTabBar::tab {{ color: {t.muted}; background: transparent; border-bottom: 4px solid transparent; }}
    QTabBar::tab:hover {{ background: {t.hover}; }}
    QTabBar::tab:selected {{ color: {t.text}; background: {t.hover}; border-color: {chosen}; }}
    QTabBar::tab:selected:focus {{ border-color: {t.focus}; }}
    QSlider::groove {{ height: 6px; border-radius: 3px; background: {t.border}; }}
    QSlider::handle {{
        width: 22px; margin: -10px 0; border-radius: 12px; background: {t.accent}; border: 2px solid {chosen};
    }}
    QSlider::handle:focus {{ border-color: {t.focus}; }}
    QCheckBox::indicator, QRadioButton::indicator {{ border: 2px solid {t.border}; background: {t.base}; }}
    QCheckBox::indicator:checked, QRadioButton::indicator:checked {{
        background: {t.accent}; image: url("{assets.tick().as_posix()}");
    }}
    QFrame[surface="card"][chosen="true"] {{ border: 3px solid {chosen}; }}
    QToolTip {{ background: {t.base}; color: {t.text}; border: 1px solid {t.border}; padding: 5px; }}
    """


def _outlines_sheet(t: Theme) -> str:
    """Fusion outlines a field in a darker shade of the window, which on black is nothing."""
    return f"""
    QComboBox, QLineEdit, QAbstractSpinBox, QAbstractItemView, QMenu {{ border: 2px solid {t.border}; }}
    QComboBox, QLineEdit {{ padding-left: 6px; }}
    QComboBox:focus, QLineEdit:focus, QAbstractSpinBox:focus {{ border-color: {t.focus}; }}
    QHeaderView {{ border: none; }}
    QMenu::item:selected {{ background: {t.accent}; color: {t.on_accent}; }}
    """


def apply_theme(settings: Settings) -> None:
    """Dress the whole application."""
    global _current, _scale
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    _current, _scale = _chosen(settings), _CHROME_SCALE * TEXT_FACTORS[settings.text_size]
    sheet = _colours_sheet(_current) + sizes_sheet(_scale)
    if _current.high_contrast:
        sheet += _outlines_sheet(_current)
    system_look.let_tab_reach_every_control()
    if sheet != app.styleSheet():
        if not app.styleSheet():
            app.setStyle("Fusion")  # the one style that takes any palette on every system
        app.setPalette(_palette(_current))
        app.setStyleSheet(sheet)
