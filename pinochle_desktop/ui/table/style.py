"""The style sheet of what lies on the felt."""

from pinochle_desktop.ui.kit import theme


def table_sheet(scale: float) -> str:
    t, radius, pad = theme.current(), round(10 * scale), round(6 * scale)
    edge = t.on_plate if t.high_contrast else "#3d5149"
    return (
        theme.sizes_sheet(scale)
        + f"""
    QFrame[plate] {{ background: {t.plate}; border: 1px solid {edge}; border-radius: {radius}px; }}
    QFrame[plate] QLabel {{ color: {t.on_plate}; }}
    QFrame[plate] QLabel[tone="muted"] {{ color: {t.muted_on_plate}; }}
    QFrame[plate="turn"] {{ border: 3px solid {t.accent}; }}
    QFrame[plate="asking"] {{ border: 2px solid {t.accent}; }}
    QFrame[plate="alarm"] {{ background: {t.alarm}; border: 2px solid {t.on_plate}; }}
    QFrame[plate="zone"] {{ background: transparent; border: 1px dashed rgba(255, 255, 255, 110); }}
    QFrame QLabel[chip] {{ border-radius: {pad}px; padding: 1px {pad}px; font-weight: 700; }}
    QFrame QLabel[chip="light"] {{ background: {t.on_plate}; color: {t.on_accent}; }}
    QFrame QLabel[chip="accent"] {{ background: {t.accent}; color: {t.on_accent}; }}
    QFrame QLabel[chip="dark"] {{ background: {t.plate}; color: {t.on_plate}; border: 1px solid {edge}; }}
    QToolButton {{
        background: {t.plate}; color: {t.on_plate}; border: 1px solid {edge}; border-radius: {radius}px;
        font-size: {round(theme.TYPE_SCALE["small"] * scale)}px; font-weight: 600; padding: 0;
    }}
    QToolButton:hover {{ border: 2px solid {t.muted_on_plate}; }}
    QToolButton:checked {{ background: {t.accent}; color: {t.on_accent}; }}
    QToolButton:focus {{ border: 3px solid {theme.DARK.focus}; }}
    QToolButton:disabled {{ background: rgba(0, 0, 0, 50); color: rgba(255, 255, 255, 120); border: none; }}
    """
    )
