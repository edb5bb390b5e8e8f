"""A game's score sheet and its hands as a PDF. Each page has the largest type that it has room for."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QImage, QPageSize, QPainter, QTextDocument
from PySide6.QtWidgets import QWidget

from pinochle_desktop.storage import files
from pinochle_desktop.ui.dialogs.score_rows import Row, Sheet, contract_line, told_apart
from pinochle_desktop.ui.kit import paper, theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.breakdown import counters_sum
from pinochle_desktop.ui.kit.charts import ScoreGraph
from pinochle_desktop.ui.kit.files import choose_destination
from pinochle_desktop.ui.kit.parts import day_name
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import isolated, tr
from pinochle_engine.rules import Card, Side, Suit
from pinochle_engine.rules.events import CardsPassed
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, side_name
from pinochle_engine.words.results import arithmetic, headline
from pinochle_engine.words.rule_summary import rules_summary

_GRAPH = QSize(680, 230)
_SHARPNESS = 3
"""Pictures have this many pixels to each dot, so that they print well."""
_PIP = 96
_TYPES = [halves / 2 for halves in range(34, 21, -1)]
"""In points, the largest first."""
_USUAL_TYPE = 13
"""A page takes as much as fits in this type. Only a hand too long for a page gets a smaller one."""
_SLACK = '<p style="font-size: 9pt; margin: 0">&nbsp;</p>'
"""Room left free when a page is measured: a top margin counts on every page but the first."""
_SHARES = {"title": 1.4, "large": 1.2, "small": 0.85}
_PARAGRAPH = '<p style="margin-top: 5px; margin-bottom: 5px">'


class _Piece(NamedTuple):
    """What stays together on one page. Its sizes are left to `_typeset`."""

    html: str
    is_row: bool = False


def _typeset(html: str, points: float) -> str:
    for name, share in _SHARES.items():
        html = html.replace(f"<span {name}>", f'<span style="font-size: {points * share:.1f}pt">')
    html = html.replace("<img pip", f'<img width="{points:.0f}" height="{points:.0f}"')
    return f'<div style="font-size: {points}pt">{html}</div>'


def _on_a_new_page(html: str) -> str:
    """Qt breaks a page only before a paragraph or a table, so the first of those gets the mark."""
    return re.sub(r'(<(?:p|table) [^>]*?style=")', r"\1page-break-before: always; ", html, count=1)


def _paragraph(html: str) -> str:
    return f"{_PARAGRAPH}{html}</p>"


def _small_print(text: str) -> str:
    return _paragraph(f"<span small>{escape(text)}</span>")


def _cards(cards: Iterable[Card]) -> str:
    """Suits are pictures, since a font may lack them."""
    return " ".join(
        f'{str(card)[0].replace("T", "10")}\N{WORD JOINER}<img pip src="{card.suit.letter}">'
        for card in cards
    )


def _side(table: Table, side: Side, names: Names) -> str:
    assert table.result is not None
    rules = table.rules
    lines = [f"<b>{escape(side_name(rules, names, side))}:</b> {escape(arithmetic(table, side))}"]
    for seat in rules.seats_of(side):
        if table.result.melds and (melds := table.result.melds[seat]):
            each = (f"{escape(meld.name)} ({rules.show(meld.points)}) {_cards(meld.cards)}" for meld in melds)
            whose = f"{escape(isolated(names[seat]))}: " if rules.has_partners else ""
            lines.append(whose + "; ".join(each))
    if table.tricks:
        lines.append(escape(counters_sum(table, side)))
    return _paragraph("<br>".join(lines))


def _auction(table: Table, names: Names) -> str:
    def said(seat: int, amount: int | None) -> str:
        passed = tr("pass with help") if seat in table.passed_with_help else tr("pass")
        return f"{isolated(names[seat])} {passed if amount is None else table.rules.show(amount)}"

    return ", ".join(said(*call) for call in table.calls)


def _tricks(table: Table, names: Names) -> str:
    """A star marks the lead and bold type the winner, so that no column of names is needed for either."""
    lines = []
    for number, trick in enumerate(table.tricks, 1):
        played = []
        for play in sorted(trick.plays):
            card = _cards([play.card]) + "&nbsp;*" * (play == trick.plays[0])
            played.append(f"<b>{card}&nbsp;{escape(tr('won'))}</b>" if play.seat == trick.winner else card)
        lines.append([str(number), *played, table.rules.show(trick.points + trick.bonus)])
    titles = [tr("Trick"), *map(isolated, told_apart(names)), tr("Points")]
    key = _small_print(tr("* marks the card that was led."))
    ruled = re.sub(
        "(<th [^>]*>)(.*?)</th>", r"\1<span small>\2</span></th>", paper.grid(titles, lines, 1, padding=2)
    )
    return ruled + key


def _hand(number: str, table: Table, names: Names, passes: Sequence[CardsPassed]) -> _Piece:
    title = headline(table, names)
    title = tr("Hand {number}: {result}", number=number, result=title) if number else title
    facts = [escape(contract_line(table, names))]
    if table.calls:
        facts.append(escape(tr("The auction: {calls}", calls=_auction(table, names))))
    moved = [(tr("The widow:"), table.widow), (tr("Buried:"), table.buried)]
    for each in passes:
        words = tr("{giver} passed to {taker}:", giver=names[each.giver], taker=names[each.taker])
        moved.append((words, each.cards))
    facts += (f"{escape(words)} {_cards(cards)}" for words, cards in moved if cards)
    parts = [
        f'<p style="margin-top: 12px; margin-bottom: 0"><span large><b>{escape(title)}</b></span></p>',
        _paragraph("<br>".join(facts)),
        *(_side(table, side, names) for side in range(table.rules.sides)),
    ]
    return _Piece("".join([*parts, _tricks(table, names) if table.tricks else ""]))


def _row(row: Row) -> _Piece:
    who, *how = map(escape, row.contract)
    contract = who + "".join(f"<br><span small>{each}</span>" for each in how)
    cells = [f'<td align="center">{row.number}</td><td>{contract}</td>']
    for meld, counters, score, total in row.sides:
        made_of = " + ".join(filter(None, (meld, counters))) or "&nbsp;"
        sums = f"{score}&nbsp;&nbsp;<span large><b>{total}</b></span>"
        cells.append(f'<td align="right"><span small>{made_of}</span><br>{sums}</td>')
    return _Piece(f"<tr>{''.join(cells)}</tr>", is_row=True)


def _ruled(sheet: Sheet, rows: str) -> str:
    number, contract, *sides = map(escape, sheet.headings)
    share = 64 // len(sides)
    names = "".join(f'<th width="{share}%">{name}</th>' for name in sides)
    head = f'<tr><th width="8%"><span small>{number}</span></th><th align="left">{contract}</th>{names}</tr>'
    key = _small_print(tr("For each side: meld + counters; then the hand’s score, and the total."))
    return f'<table {paper.RULED} cellpadding="3">{head}{rows}</table>{key}'


def splits_a_word(document: QTextDocument) -> bool:
    """Whether a name or a number is too wide for its column, in a document that has been laid out."""
    block = document.begin()
    while block.isValid():
        letters, lines = block.text().encode("utf-16-le"), block.layout()
        for start in (lines.lineAt(line).textStart() for line in range(1, lines.lineCount())):
            if letters[2 * start - 2 : 2 * start + 2].decode("utf-16-le", "replace").isalnum():
                return True
        block = block.next()
    return False


def _graph(sheet: Sheet) -> QImage:
    graph = ScoreGraph(sheet.hands, sheet.short_sides)
    graph.setStyleSheet("font-size: 15px;")
    graph.ensurePolished()
    graph.resize(_GRAPH)
    image = QImage(_GRAPH * _SHARPNESS, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SHARPNESS, _SHARPNESS)
        painter.setFont(graph.font())
        graph.draw(painter, theme.LIGHT)
    return image


def _pieces(sheet: Sheet) -> Iterator[_Piece]:
    title = escape(tr("Pinochle: {game}", game=game_title(sheet.rules.game)))
    about = f"{day_name(sheet.day, 'd MMMM yyyy')}. {rules_summary(sheet.rules)}"
    ending = _paragraph(f"<b>{escape(sheet.ending)}</b>") if sheet.ending else ""
    yield _Piece(_paragraph(f"<span title><b>{title}</b></span>") + _paragraph(escape(about)) + ending)
    yield from map(_row, rows := sheet.rows)
    yield _Piece(_paragraph(f'<img src="graph" width="{_GRAPH.width()}" height="{_GRAPH.height()}">'))
    for index, (row, table) in enumerate(zip(rows, sheet.hands, strict=True)):
        yield _hand(row.number, table, sheet.names, sheet.passes[index] if index < len(sheet.passes) else ())


def game_document(sheet: Sheet, art: CardArt, size: QPageSize | None = None) -> QTextDocument:
    """There must be a finished hand."""
    size = size or paper.usual_paper()
    pictures = {suit.letter: art.pip(suit, _PIP) for suit in Suit} | {"graph": _graph(sheet)}

    def document(html: str) -> QTextDocument:
        made = paper.new_document(_USUAL_TYPE)
        for name, picture in pictures.items():
            made.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        made.setHtml(html)
        return made

    def page(pieces: Sequence[_Piece], points: float) -> str:
        runs = groupby(pieces, lambda piece: piece.is_row)
        joined = ((are_rows, "".join(piece.html for piece in run)) for are_rows, run in runs)
        return _typeset("".join(_ruled(sheet, run) if are_rows else run for are_rows, run in joined), points)

    def fits(pieces: Sequence[_Piece], points: float, *, in_whole_words: bool = False) -> bool:
        trial = document(page(pieces, points) + _SLACK)
        return paper.page_count(trial, size) == 1 and not (in_whole_words and splits_a_word(trial))

    def filled(pieces: Sequence[_Piece]) -> str:
        largest = bisect_left(_TYPES[:-1], True, key=lambda points: fits(pieces, points, in_whole_words=True))
        return page(pieces, _TYPES[largest])

    pages: list[list[_Piece]] = []
    for piece in _pieces(sheet):
        if pages and fits([*pages[-1], piece], _USUAL_TYPE):
            pages[-1].append(piece)
        else:
            pages.append([piece])
    first, *others = map(filled, pages)
    return document("".join([first, *map(_on_a_new_page, others)]))


def save_as_pdf(parent: QWidget, sheet: Sheet, art: CardArt) -> None:
    def save(path: Path) -> None:
        files.write_file(path, paper.pdf_of(game_document(sheet, art), tr("Pinochle score sheet")))

    title, failure = tr("Save the score sheet"), tr("The PDF was not saved")
    choose_destination(parent, title, tr("PDF (*.pdf)"), f"pinochle-{sheet.day}.pdf", save, failure)
