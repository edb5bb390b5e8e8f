"""The auction so far, as a grid with a column to a seat. Only a call with a special meaning gets words."""

from collections.abc import Iterable
from html import escape
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from pinochle_desktop.controller import Frame
from pinochle_engine.ai.conventions.bids import AFTER_MELD, PLAIN_BID
from pinochle_engine.ai.conventions.meanings import Meaning, call_meaning
from pinochle_engine.language import isolated, tr
from pinochle_engine.rules import Seat
from pinochle_engine.words.names import short_names

_NAME_LETTERS = 8
_MARGIN = "&nbsp;" * 4


def special(meaning: Meaning | None) -> Meaning | None:
    """That a bid wants the contract goes without saying."""
    return None if meaning is None or meaning.convention in (PLAIN_BID, AFTER_MELD) else meaning


class _Call(NamedTuple):
    seat: Seat
    amount: str
    """Empty for a pass."""
    meaning: Meaning | None

    @property
    def cell(self) -> str:
        call = f"<big><strong>{self.amount}</strong></big>" if self.amount else escape(tr("Pass"))
        words = escape(self.meaning.brief).replace(" ", "&nbsp;") if self.meaning else ""
        return f"{call} ({words})" if words else call

    def in_words(self, frame: Frame) -> str:
        told = self.meaning.text if self.meaning else ""
        return f"{isolated(frame.names[self.seat])}: {self.amount or tr('pass')}. {told}".strip()


def _calls(frame: Frame) -> list[_Call]:
    table = frame.table
    return [
        _Call(seat, "" if amount is None else frame.rules.show(amount), special(call_meaning(table, index)))
        for index, (seat, amount) in enumerate(table.calls)
    ]


def _cells(calls: list[_Call], *, brief: bool) -> list[str]:
    """One seat's column."""
    if not brief:
        return [call.cell for call in calls]
    return [", ".join(call.cell for call in calls if call.meaning or call is calls[-1])]


def _row(cells: Iterable[str], style: str = "") -> str:
    opening = f'<td align=center valign=middle style="padding: 0 5px; {style}">'
    return f"<tr>{''.join(f'{opening}{cell}</td>' for cell in cells)}</tr>"


def write_auction(record: QLabel, frame: Frame, *, brief: bool = False, explained: bool = False) -> None:
    """The first to call is on the left, and each round has a row.

    If `brief`, one row has each seat's special calls and its latest. If `explained`, a sentence for each
    special call follows the grid.
    """
    rules, calls = frame.rules, _calls(frame)
    seats = [rules.left_of(frame.table.dealer, steps) for steps in range(1, rules.seats + 1)]
    record.setTextFormat(Qt.TextFormat.RichText)
    record.setProperty("role", "small")
    record.setWordWrap(True)
    names = (escape(isolated(short_names(frame.names, _NAME_LETTERS)[seat])) for seat in seats)
    margin, place = ("", 'width="100%"') if explained else (_MARGIN, "align=center")
    heads = _row((f"{margin}{name}{margin}" for name in names), "border-bottom: 1px solid #8c9690")
    columns = (_cells([call for call in calls if call.seat == seat], brief=brief) for seat in seats)
    rounds = "".join(map(_row, zip_longest(*columns, fillvalue="")))
    notes = "".join(f"<p>{escape(call.in_words(frame))}</p>" for call in calls if explained and call.meaning)
    record.setText(f'<table {place} style="border-collapse: collapse">{heads}{rounds}</table>{notes}')
    record.setAccessibleName(tr("The auction"))
    record.setAccessibleDescription(" ".join(call.in_words(frame) for call in calls))
