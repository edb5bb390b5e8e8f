"""Every hand of the game; each row reopens its breakdown."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.breakdown import breakdown
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.widgets import boxed, button, column, label
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr
from pinochle_engine.rules import Outcome
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, side_name
from pinochle_engine.words.results import agreed_ending, headline, victory
from pinochle_engine.words.rule_summary import rules_summary


class BreakdownDialog(Dialog):
    def __init__(
        self, parent: QWidget, frame: Frame, index: int, art: CardArt, review: Callable[[int], None]
    ) -> None:
        super().__init__(parent, tr("Hand {number}", number=index + 1))
        table = frame.finished[index]
        title = label(headline(table, frame.names), "title", wrap=True)
        body = column(
            title,
            label(_contract(table, frame.names), tone="muted", wrap=True),
            breakdown(table, frame.names, art, self.scale),
            None,
        )
        again = button(tr("Review this hand"), lambda: review(index), name="review")
        self.fill(body, again, None, self.close_button(), width=1240)


def _contract(table: Table, names: Names) -> str:
    parts = [tr("{name} dealt", name=names[table.dealer])]
    if table.bidder is not None and table.bid is not None:
        parts.append(tr("{name} bid {bid}", name=names[table.bidder], bid=table.rules.show(table.bid)))
    if table.trump is not None:
        parts.append(tr("{suit} were trump", suit=table.trump.spoken))
    return " · ".join(parts)


def _row(number: int, table: Table, names: Names) -> list[str]:
    assert table.result is not None
    show = table.rules.show
    trump = "" if table.trump is None else table.trump.spoken.capitalize()
    scores = (
        f"{'+' * (points >= 0)}{show(points)}  →  {show(total)}"
        for points, total in zip(table.result.points, table.scores, strict=True)
    )
    if table.rules.fixed_hands:  # only the hands that count toward the fixed number have one
        number = table.hands_played if table.result.outcome is not Outcome.REDEALT else 0
    return [str(number or ""), headline(table, names), trump, *scores]


class ScoreSheet(Dialog):
    def __init__(self, parent: QWidget, frame: Frame, art: CardArt, review: Callable[[int], None]) -> None:
        super().__init__(parent, tr("Score sheet"))
        rules, names, hands = frame.rules, frame.names, frame.finished
        sides = [side_name(rules, names, side) for side in range(rules.sides)]
        self.sheet = Listing(tr("Score sheet"), [tr("Hand"), tr("Result"), tr("Trump"), *sides], stretch=1)
        self.sheet.fill([_row(number, table, names) for number, table in enumerate(hands, 1)], chosen=-1)

        def reopen() -> None:
            if not self.findChild(BreakdownDialog):
                BreakdownDialog(self, frame, self.sheet.currentRow(), art, review).open()

        self.sheet.cellClicked.connect(reopen)
        if frame.ended_by_agreement:
            note = ". ".join(agreed_ending(frame.table, names))
        elif frame.table.result and frame.table.result.winner is not None:
            note = ". ".join(victory(frame.table, names))
        else:
            note = (
                tr("Click a hand to see where its points came from.")
                if hands
                else tr("No hand is finished yet.")
            )
        show = button(tr("Show the breakdown"), reopen, primary=True, name="breakdown")
        show.setEnabled(bool(hands))
        title = label(f"{game_title(rules.game)}. {rules_summary(rules)}", "strong", wrap=True)
        body = boxed(column(title, self.sheet, label(note, wrap=True)))
        self.fill(body, None, self.close_button(), show, width=960, height=560)
        self.sheet.setFocus()
