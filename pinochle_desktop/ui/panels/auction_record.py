"""The auction so far, in order, with what each call means."""

import html
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from pinochle_desktop.controller import Frame
from pinochle_engine.ai import bid_meaning
from pinochle_engine.language import isolated, tr


def _calls(frame: Frame) -> list[tuple[str, str]]:
    """Each call with its caller, and its meaning if it has one."""
    table, calls = frame.table, []
    for index, (seat, amount) in enumerate(table.calls):
        passed = tr("pass, with help") if seat in table.passed_with_help else tr("pass")
        call = passed if amount is None else frame.rules.show(amount)
        calls.append((f"{isolated(frame.names[seat])}: {call}", bid_meaning(table, index) or ""))
    return calls


def write_auction(record: QLabel, frame: Frame) -> None:
    """A call with a meaning has a line of its own; calls that have none share one."""
    calls, lines = _calls(frame), []
    for explained, run in groupby(calls, key=lambda call: bool(call[1])):
        said = [
            (f"<big><b>{html.escape(call).replace(' ', '&nbsp;')}</b></big>", html.escape(meaning))
            for call, meaning in run
        ]
        if explained:
            lines += [
                f"<td>{call}&nbsp;&nbsp;</td><td valign=middle>{meaning}</td>" for call, meaning in said
            ]
        else:
            lines.append(f"<td colspan=2>{' &nbsp;›&nbsp; '.join(call for call, _ in said)}</td>")
    record.setTextFormat(Qt.TextFormat.RichText)
    record.setProperty("role", "small")
    record.setWordWrap(True)
    record.setText(f"<table cellspacing=2>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>")
    record.setAccessibleName(tr("The auction"))
    record.setAccessibleDescription(" ".join(f"{call}. {meaning}".strip() for call, meaning in calls))
