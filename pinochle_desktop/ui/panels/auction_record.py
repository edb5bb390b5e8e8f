"""The auction so far, in order, with what each call means."""

from html import escape
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from pinochle_desktop.controller import Frame
from pinochle_engine.ai.conventions.meanings import call_meaning
from pinochle_engine.language import isolated, tr


def _calls(frame: Frame, *, brief: bool) -> list[tuple[str, str]]:
    """Each call with its caller, and its meaning if it has one."""
    table, calls = frame.table, []
    for index, (seat, amount) in enumerate(table.calls):
        passed = tr("pass, with help") if seat in table.passed_with_help else tr("pass")
        call = passed if amount is None else frame.rules.show(amount)
        meaning = call_meaning(table, index)
        told = "" if meaning is None else meaning.brief if brief else meaning.text
        calls.append((f"{isolated(frame.names[seat])}: {call}", told))
    return calls


def write_auction(record: QLabel, frame: Frame, *, brief: bool = False) -> None:
    """A call with a meaning has a line of its own. Calls that have none share one, as all do if `brief`."""
    lines = []
    for own_line, run in groupby(_calls(frame, brief=brief), key=lambda call: bool(call[1]) and not brief):
        said = [(f"<big><strong>{_unbroken(call)}</strong></big>", meaning) for call, meaning in run]
        if own_line:
            lines += [
                f"<td>{call}&nbsp;&nbsp;</td><td valign=middle>{escape(meaning)}</td>"
                for call, meaning in said
            ]
        else:
            joined = (f"{call}&nbsp;({_unbroken(meaning)})" if meaning else call for call, meaning in said)
            lines.append(f"<td colspan=2>{'&nbsp;&nbsp;›&nbsp; '.join(joined)}</td>")
    record.setTextFormat(Qt.TextFormat.RichText)
    record.setProperty("role", "small")
    record.setWordWrap(True)
    record.setText(f"<table cellspacing=2>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>")
    record.setAccessibleName(tr("The auction"))
    record.setAccessibleDescription(
        " ".join(f"{call}. {meaning}".strip() for call, meaning in _calls(frame, brief=False))
    )


def _unbroken(text: str) -> str:
    return escape(text).replace(" ", "&nbsp;")
