"""Every hand of the game, and a graph of it; each row reopens its breakdown."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.storage import files
from pinochle_desktop.ui.dialogs.score_pdf import game_document
from pinochle_desktop.ui.dialogs.score_rows import FIGURES, contract_line, headings, rows, side_names
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.breakdown import breakdown
from pinochle_desktop.ui.kit.charts import ScoreGraph
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.files import choose_destination
from pinochle_desktop.ui.kit.paper import pdf_of
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import boxed, button, column, label
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr
from pinochle_engine.words.results import agreed_ending, headline, victory
from pinochle_engine.words.rule_summary import rules_summary


class BreakdownDialog(Dialog):
    def __init__(
        self, parent: QWidget, frame: Frame, index: int, art: CardArt, review: Callable[[int], None]
    ) -> None:
        super().__init__(parent, tr("Hand {number}", number=index + 1))
        table = frame.finished[index]
        body = column(
            label(headline(table, frame.names), "title", wrap=True),
            label(contract_line(table, frame.names), tone="muted", wrap=True),
            breakdown(table, frame.names, art, self.scale),
            None,
        )
        again = button(tr("Review this hand"), lambda: review(index), name="review")
        self.fill(body, again, None, self.close_button(), width=1240)


def _ending(frame: Frame) -> str:
    if frame.ended_by_agreement:
        return ". ".join(agreed_ending(frame.table, frame.names))
    if frame.table.result and frame.table.result.winner is not None:
        return ". ".join(victory(frame.table, frame.names))
    return ""


def _listing(frame: Frame) -> Listing:
    titles = headings(frame.rules)
    sheet = Listing(tr("Score sheet"), titles, stretch=len(titles) - FIGURES - 1)
    sheet.setStyleSheet(f"QTableView::item, QHeaderView::section {{ padding: {scaled(3)}px {scaled(5)}px; }}")
    sheet.setWordWrap(False)  # a side's name must stay level with its figures
    sheet.fill(
        [["\n".join(cell) for cell in cells] for cells in rows(frame.finished, frame.names)], chosen=-1
    )
    with sheet.changing():
        for place in range(len(titles) - FIGURES, len(titles)):
            items = (
                sheet.horizontalHeaderItem(place),
                *(sheet.item(line, place) for line in range(sheet.rowCount())),
            )
            for item in filter(None, items):
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return sheet


class ScoreSheet(Dialog):
    def __init__(self, parent: QWidget, frame: Frame, art: CardArt, review: Callable[[int], None]) -> None:
        super().__init__(parent, tr("Score sheet"))
        self._frame, self._art = frame, art
        rules, hands = frame.rules, frame.finished
        self.sheet = _listing(frame)

        def reopen() -> None:
            if not self.findChild(BreakdownDialog):
                BreakdownDialog(self, frame, self.sheet.currentRow(), art, review).open()

        self.sheet.cellClicked.connect(reopen)
        show = button(tr("Show the breakdown"), reopen, primary=True, name="breakdown")
        save = button(tr("Save as PDF…"), self._choose_file, name="pdf")
        for needs_a_hand in (show, save):
            needs_a_hand.setEnabled(bool(hands))
        note = _ending(frame) or (
            tr("Click a hand to see where its points came from.") if hands else tr("No hand is finished yet.")
        )
        title = label(f"{game_title(rules.game)}. {rules_summary(rules)}", "strong", wrap=True)
        graph = [ScoreGraph(hands, side_names(rules, frame.names))] if hands else []
        body = column(title, self.sheet, *graph, label(note, "small", wrap=True))
        for chart in graph:
            chart.setFixedHeight(min(self.screen().availableSize().height() // 5, scaled(190)))
        self.fill(boxed(body), save, None, self.close_button(), show, width=1040, height=720)
        self.sheet.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.sheet.scrollToBottom()

    def _choose_file(self) -> None:
        def save(path: Path) -> None:
            document = game_document(self._frame, self._art, _ending(self._frame))
            files.write_file(path, pdf_of(document, tr("Pinochle score sheet")))

        title, failure = tr("Save the score sheet"), tr("The PDF was not saved")
        choose_destination(self, title, tr("PDF (*.pdf)"), "pinochle-score-sheet.pdf", save, failure)
