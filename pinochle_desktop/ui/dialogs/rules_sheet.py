"""A table's rules and meld values on one page, in the largest type that fits, to hand to a guest."""

from collections.abc import Callable
from html import escape
from pathlib import Path

from PySide6.QtGui import QPageSize, QTextDocument
from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.storage import files
from pinochle_desktop.ui.kit import paper
from pinochle_desktop.ui.kit.files import choose_destination
from pinochle_desktop.ui.kit.widgets import button, tip
from pinochle_desktop.ui.kit.wording import COPIES, game_title
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules
from pinochle_engine.teaching.handbook import for_a_guest, meld_table, roundhouse_in_words

_LARGEST_TYPE, _SMALLEST_TYPE = 18, 6


def _sized(text: str, points: float) -> str:
    return f'<span style="font-size: {points}pt">{escape(text)}</span>'


def _melds(rules: Rules, points: float) -> str:
    """What a meld is made of is in smaller type, so that each takes one line."""
    melds = meld_table(rules)
    columns = max(len(meld.values) for meld in melds)
    lines = (
        [
            f"<b>{escape(meld.name)}</b> {_sized(meld.made_of, points * 0.85)}",
            *map(rules.show, meld.values),
            *[""] * (columns - len(meld.values)),
        ]
        for meld in melds
    )
    copies = (
        [tr(each) for each in COPIES[:columns]] if columns <= 2 else [f"×{n + 1}" for n in range(columns)]
    )
    return paper.grid([tr("Meld"), *copies], lines, columns, padding=2)


def _document(rules: Rules, title: str, points: float) -> QTextDocument:
    def paragraph(html: str) -> str:
        return f'<p style="margin-top: {round(points / 2)}px; margin-bottom: 0">{html}</p>'

    parts = [
        f'<p style="margin-top: 0; margin-bottom: 6px"><b>{_sized(title, points * 1.4)}</b></p>',
        _melds(rules, points),
        paragraph(escape(roundhouse_in_words(rules))),
        *(
            paragraph(f"<b>{escape(section.title)}.</b> {escape(' '.join(section.paragraphs))}")
            for section in for_a_guest(rules)
        ),
    ]
    document = paper.new_document(points)
    document.setHtml("".join(parts))
    return document


def _title(rules: Rules, name: str) -> str:
    return tr("{rules}: {game} pinochle", rules=name or tr("Our rules"), game=game_title(rules.game).lower())


def one_page(rules: Rules, name: str, size: QPageSize) -> QTextDocument:
    """`name` is the rule set's, if it has one."""
    for halves in range(2 * _LARGEST_TYPE, 2 * _SMALLEST_TYPE - 1, -1):
        document = _document(rules, _title(rules, name), halves / 2)
        if paper.page_count(document, size) == 1:
            break
    return document


def rules_sheet_button(parent: QWidget, shown: Callable[[], tuple[Rules, str]]) -> QPushButton:
    """`shown` gives the rules to print, and their name if they have one."""

    def save(path: Path) -> None:
        rules, name = shown()
        files.write_file(path, paper.pdf_of(one_page(rules, name, paper.usual_paper()), _title(rules, name)))

    def choose() -> None:
        title, failure = tr("Save a page of these rules"), tr("The PDF was not saved")
        choose_destination(parent, title, tr("PDF (*.pdf)"), "our-pinochle-rules.pdf", save, failure)

    made = button(tr("Page to print…"), choose, name="rules sheet")
    about = tr("These rules and meld values on one page, as a PDF to print for a guest.")
    made.setToolTip(tip(about))
    made.setAccessibleDescription(about)
    return made
