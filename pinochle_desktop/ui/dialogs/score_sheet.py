"""Every hand of the game, and a graph of it; each row reopens its breakdown."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.dialogs.score_columns import Columns
from pinochle_desktop.ui.dialogs.score_pdf import save_as_pdf
from pinochle_desktop.ui.dialogs.score_rows import Sheet, contract_line, ending_of
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.breakdown import breakdown
from pinochle_desktop.ui.kit.charts import ScoreGraph
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import boxed, button, column, label
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr
from pinochle_engine.rules.events import CardsPassed
from pinochle_engine.words.results import headline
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


def sheet_of(context: DialogContext, frame: Frame) -> Sheet:
    """Of the game on the table."""
    on_table = context.games.on_table
    assert on_table is not None
    hands = context.games.finished_hands(on_table.id).game.hands
    passes = [[event for event in hand.events if isinstance(event, CardsPassed)] for hand in hands]
    ending = ending_of(frame.table, frame.names, by_agreement=frame.ended_by_agreement)
    return Sheet(frame.rules, frame.names, frame.finished, on_table.begun, ending, passes)


class ScoreSheet(Dialog):
    def __init__(self, context: DialogContext, frame: Frame, review: Callable[[int], None]) -> None:
        super().__init__(context.window, tr("Score sheet"))
        sheet, art = sheet_of(context, frame), context.art()
        rules, hands = sheet.rules, sheet.hands
        self.sheet = Columns(sheet)

        def reopen() -> None:
            if not self.findChild(BreakdownDialog):
                BreakdownDialog(self, frame, self.sheet.currentRow(), art, review).open()

        self.sheet.cellClicked.connect(reopen)
        show = button(tr("Show the breakdown"), reopen, primary=True, name="breakdown")
        save = button(tr("Save as PDF…"), lambda: save_as_pdf(self, sheet, art), name="pdf")
        for needs_a_hand in (show, save):
            needs_a_hand.setEnabled(bool(hands))
        note = sheet.ending or (
            tr("Click a hand to see where its points came from.") if hands else tr("No hand is finished yet.")
        )
        title = label(f"{game_title(rules.game)}. {rules_summary(rules)}", "strong", wrap=True)
        graph = [ScoreGraph(hands, sheet.short_sides)] if hands else []
        body = column(title, self.sheet, *graph, label(note, "small", wrap=True))
        for chart in graph:
            chart.setFixedHeight(min(self.screen().availableSize().height() // 5, scaled(190)))
        self.fill(boxed(body), save, None, self.close_button(), show, width=1040, height=820)
        self.sheet.setFocus()
