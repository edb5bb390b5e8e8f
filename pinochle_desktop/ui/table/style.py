"""The style sheet of what lies on the felt."""

from pinochle_desktop.ui.kit import theme


def table_sheet(scale: float) -> str:
    """Boards are let into the felt, a shade darker. Only what waits for the person is bright."""
    t, radius, pad = theme.current(), round(12 * scale), round(6 * scale)
    inlay = t.plate if t.high_contrast else "rgba(0, 0, 0, 64)"
    edge = t.on_plate if t.high_contrast else "rgba(245, 214, 140, 70)"
    seat_radius, small = int(26 * scale), round(theme.TYPE_SCALE["small"] * scale)
    return (
        theme.sizes_sheet(scale)
        + f"""
    QFrame[plate] {{ background: {inlay}; border: 1px solid {edge}; border-radius: {radius}px; }}
    QFrame[plate] QLabel {{ color: {t.on_plate}; }}
    QFrame[plate] QLabel[tone="muted"] {{ color: {t.muted_on_plate}; }}
    QFrame[plate] QLabel[tone="gold"] {{ color: {t.gold_on_plate}; }}
    QFrame[plate="seat"], QFrame[plate="turn"] {{ background: {t.wood}; border-radius: {seat_radius}px; }}
    QFrame[plate="turn"] {{ border: 3px solid {t.accent}; }}
    QFrame[plate="asking"] {{ background: {t.window}; border: 2px solid {t.accent}; }}
    QFrame[plate="asking"] QLabel {{ color: {t.text}; }}
    QFrame[plate="alarm"] {{ background: {t.alarm}; border: 2px solid {t.on_plate}; }}
    QFrame[plate="zone"] {{ background: transparent; border: 1px dashed rgba(255, 255, 255, 110); }}
    QLabel[hint_line] {{ font-size: {round((theme.TYPE_SCALE["heading"] - 1) * scale)}px; }}
    QLabel[role="name"] {{ font-size: {round(64 * scale)}px; font-weight: 700; color: {t.gold_on_plate}; }}
    QLabel[bubble] {{ color: {t.on_accent}; }}
    QLabel[chip] {{ border-radius: {pad}px; padding: 1px {pad}px; font-weight: 700; }}
    QFrame[plate] QLabel[chip="light"], QLabel[chip="dealer"] {{
        background: {t.on_plate}; color: {t.on_accent};
    }}
    QLabel[chip="dealer"] {{ font-size: {small - 2}px; padding: 0 {pad // 2}px; border: 1px solid {t.wood}; }}
    QFrame[plate] QLabel[chip="accent"] {{ background: {t.accent}; color: {t.on_accent}; }}
    QLabel[chip="dark"] {{ background: {t.wood}; color: {t.on_plate}; border: 1px solid {edge}; }}
    QToolButton {{
        background: {inlay}; color: {t.on_plate}; border: 1px solid {edge}; border-radius: {radius}px;
        font-size: {small}px; font-weight: 600; padding: 0;
    }}
    QToolButton#buried {{ background: {t.wood}; border-radius: {pad}px; }}
    QToolButton:hover {{ border: 2px solid {t.muted_on_plate}; }}
    QToolButton:checked {{ background: {t.accent}; color: {t.on_accent}; }}
    QToolButton:focus {{ border: 3px solid {theme.DARK.focus}; }}
    QToolButton:disabled {{ background: rgba(0, 0, 0, 24); color: rgba(255, 255, 255, 120); border: none; }}
    """
    )
