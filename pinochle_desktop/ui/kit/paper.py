"""What every printed page shares: the paper, the type, a ruled table, and the PDF."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPdfWriter, QTextDocument

_DOTS_PER_INCH = 96
"""So that a size in pixels means on paper what it does on a plain screen."""
_MARGIN_MM = 13
RULED = 'width="100%" border="1" style="border-collapse: collapse; border-color: #999"'


def new_document(points: float) -> QTextDocument:
    """With its plain text in type of this size."""
    document = QTextDocument()
    font = QFont(document.defaultFont())
    font.setPointSizeF(points)
    document.setDefaultFont(font)
    document.setDocumentMargin(0)
    return document


def grid(titles: list[str], lines: Iterable[list[str]], figures: int, padding: int = 3) -> str:
    """A table in HTML, as `lines` are. The last so many columns hold `figures`."""
    aligns = ["left"] * (len(titles) - figures) + ["right"] * figures

    def line(tag: str, cells: Iterable[str]) -> str:
        inner = "".join(
            f'<{tag} align="{align}">{cell}</{tag}>' for cell, align in zip(cells, aligns, strict=True)
        )
        return f"<tr>{inner}</tr>"

    head, body = line("th", map(escape, titles)), "".join(line("td", cells) for cells in lines)
    return f'<table {RULED} cellpadding="{padding}"><thead>{head}</thead>{body}</table>'


def usual_paper() -> QPageSize:
    """Letter where the system measures in inches, and otherwise A4."""
    inches = QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    return QPageSize(QPageSize.PageSizeId.Letter if inches else QPageSize.PageSizeId.A4)


def _laid_out(document: QTextDocument, paper: QPageSize, file: QBuffer) -> QPdfWriter:
    """The document measures its text with the writer, which therefore lives as long as it does."""
    writer = QPdfWriter(file)
    writer.setParent(document)
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(paper)
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    document.documentLayout().setPaintDevice(writer)
    document.setPageSize(writer.pageLayout().paintRectPixels(_DOTS_PER_INCH).size().toSizeF())
    return writer


def page_count(document: QTextDocument, paper: QPageSize) -> int:
    _laid_out(document, paper, QBuffer(document))
    return document.pageCount()


def pdf_of(document: QTextDocument, title: str, paper: QPageSize | None = None) -> bytes:
    file = QBuffer(document)
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = _laid_out(document, paper or usual_paper(), file)
    writer.setTitle(title)
    document.print_(writer)
    return bytes(file.data().data())
