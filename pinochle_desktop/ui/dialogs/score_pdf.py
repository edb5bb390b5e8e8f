"""A game's score sheet and breakdowns as a PDF."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QImage, QPainter, QTextDocument

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.dialogs.score_rows import FIGURES, contract_line, headings, rows, side_names
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.breakdown import counters_sum
from pinochle_desktop.ui.kit.charts import ScoreGraph
from pinochle_desktop.ui.kit.paper import grid, new_document
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import isolated, tr
from pinochle_engine.rules import Card, Side, Suit
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, side_name
from pinochle_engine.words.results import arithmetic, headline
from pinochle_engine.words.rule_summary import rules_summary

_GRAPH = QSize(660, 200)
_SHARPNESS = 3
"""Pictures have this many pixels to each dot, so that they print well."""


def _cards(cards: Iterable[Card]) -> str:
    """Suits are pictures, since a font may lack them."""
    return " ".join(
        f'{str(card)[0].replace("T", "10")}<img src="{card.suit.letter}" width="11" height="11">'
        for card in cards
    )


def _side(table: Table, side: Side, names: Names) -> str:
    assert table.result is not None
    rules = table.rules
    lines = [f"<b>{escape(side_name(rules, names, side))}: {escape(arithmetic(table, side))}</b>"]
    for seat in rules.seats_of(side):
        if table.result.melds and (melds := table.result.melds[seat]):
            each = (f"{escape(meld.name)} ({rules.show(meld.points)}) {_cards(meld.cards)}" for meld in melds)
            lines.append(f"{escape(isolated(names[seat]))}: {'; '.join(each)}")
    if table.tricks:
        lines.append(escape(counters_sum(table, side)))
    return f"<p>{'<br>'.join(lines)}</p>"


def _tricks(table: Table, names: Names) -> str:
    called, lines = [escape(isolated(name)) for name in names], []
    for number, trick in enumerate(table.tricks, 1):
        played = [_cards([play.card]) for play in sorted(trick.plays)]
        points = table.rules.show(trick.points + trick.bonus)
        lines.append([str(number), called[trick.plays[0].seat], *played, called[trick.winner], points])
    return grid([tr("Trick"), tr("Led by"), *map(isolated, names), tr("Won by"), tr("Counters")], lines, 1)


def _hand(number: int, table: Table, names: Names) -> str:
    title = tr("Hand {number}: {result}", number=number, result=headline(table, names))
    parts = [f'<h2 style="page-break-before: {"always" if table.tricks else "auto"}">{escape(title)}</h2>']
    parts.append(f"<p>{escape(contract_line(table, names))}</p>")
    for words, cards in ((tr("The widow:"), table.widow), (tr("Buried:"), table.buried)):
        if cards:
            parts.append(f"<p>{escape(words)} {_cards(cards)}</p>")
    parts += (_side(table, side, names) for side in range(table.rules.sides))
    return "".join([*parts, _tricks(table, names) if table.tricks else ""])


def _graph(frame: Frame) -> QImage:
    graph = ScoreGraph(frame.finished, side_names(frame.rules, frame.names))
    graph.setStyleSheet("font-size: 12px;")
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


def game_document(frame: Frame, art: CardArt, ending: str) -> QTextDocument:
    """`ending` says how the game ended, if it has. There must be a finished hand."""
    rules, names, document = frame.rules, frame.names, new_document(10)
    pictures = {suit.letter: art.pip(suit, 11 * _SHARPNESS * 2) for suit in Suit} | {"graph": _graph(frame)}
    for name, picture in pictures.items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
    sheet = (["<br>".join(map(escape, cell)) for cell in cells] for cells in rows(frame.finished, names))
    sides = tr(" against ").join(side_name(rules, names, side) for side in range(rules.sides))
    parts = [
        f"<h1>{escape(tr('Pinochle: {game}', game=game_title(rules.game)))}</h1>",
        *(f"<p>{escape(text)}</p>" for text in (sides, rules_summary(rules), ending) if text),
        grid(headings(rules), sheet, FIGURES),
        f'<p><img src="graph" width="{_GRAPH.width()}" height="{_GRAPH.height()}"></p>',
        *(_hand(number, table, names) for number, table in enumerate(frame.finished, 1)),
    ]
    document.setHtml("".join(parts))
    return document
