"""“Show me”: two choices played out side by side on one deal."""

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.cards.board import Board
from pinochle_desktop.ui.cards.layout import Position
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.parts import readable, scaled
from pinochle_desktop.ui.kit.widgets import Part, Stretched, boxed, centred, column, label, row
from pinochle_desktop.ui.review.shown import captions
from pinochle_engine.language import isolated, tr
from pinochle_engine.review.examples import Row
from pinochle_engine.review.explanation import Explanation
from pinochle_engine.review.wording import choice_name
from pinochle_engine.words.names import Names, short_name

_SHORT_NAME = 6  # letters
_CORNER = 50  # the height of a card's corner in the list of tricks
_SLATE = "#56626d", "#333c44"
_SIDE_BY_SIDE = 1200
"""With less width than this at scale 1, the board goes under the words."""


class ExampleDialog(Dialog):
    """Its cards lie on slate, and never on felt, so that they are not taken for the real ones."""

    def __init__(self, parent: QWidget, explanation: Explanation, names: Names, art: CardArt) -> None:
        super().__init__(parent, tr("An example"))
        assert explanation.example is not None
        self._example, self._art, self._names = explanation.example, art, explanation.names(names)
        if self._example.exact:
            title, about = tr("With best play"), tr("Every card is known by now, so these are the real ones.")
        else:
            title = tr("An example, not the real cards")
            about = tr("The cards that you could not see are dealt in a typical way that fits what you knew.")
        board = Board(art, _SLATE)
        view, trial = self._example.view, self._example.trial
        position = Position(view.table, view.seat, trial.hands, trial.aside)
        board.present(position, self._names, captions(position, self._names))
        beside = self.room.width() >= scaled(_SIDE_BY_SIDE)
        board.setMinimumHeight(0 if beside else 420)
        words = label(title, "heading", wrap=True), label(about, "small", "muted", wrap=True)
        advice = label(explanation.advice(names), wrap=True)
        lines = row(Stretched(self._line(0)), Stretched(self._line(1)), spacing=scaled(12))
        page = column(*words, advice, lines, None if beside else board, spacing=scaled(8))
        halves = row(
            Stretched(readable(boxed(page), title)), *[Stretched(board)] * beside, spacing=scaled(12)
        )
        self.fill(boxed(halves), width=1500, height=780)

    def _line(self, line: int) -> QWidget:
        example = self._example
        choice = choice_name(example.view, example.turns(line)[0].action)
        heading = tr("Worse: {choice}", choice=choice) if line else tr("Better: {choice}", choice=choice)
        parts = column(
            label(heading, "strong", "bad" if line else "good", wrap=True),
            *map(self._row, example.rows(line, self._names)),
            None,
            label(example.ending(line, self._names), "strong", wrap=True),
            spacing=scaled(8),
            margin=scaled(10),
        )
        return boxed(parts, "card")

    def _row(self, told: Row) -> Part:
        if told.trick is None:
            return label(told.text, wrap=True)
        cards: list[Part] = []
        for seat, card in told.trick.plays:
            name = FittedLabel(
                "small", isolated(self._names[seat]), isolated(short_name(self._names[seat], _SHORT_NAME))
            )
            name.setFixedWidth(scaled(50))
            corner = self._art.indices((card,), scaled(_CORNER), 0 if seat == told.trick.winner else None)
            cards.append(column(centred(corner), centred(name), None, spacing=0))
        words = column(
            label(tr("Trick {number}", number=told.number), "small", "muted"),
            label(told.text, "small", wrap=True),
            None,
            spacing=0,
        )
        made = boxed(row(*cards, Stretched(words), spacing=scaled(4)))
        made.setAccessibleName(told.spoken(self._names))
        return made
