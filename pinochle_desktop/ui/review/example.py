"""“Show me”: two choices played out side by side on one deal."""

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fitted_label import fitted
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import readable, scaled
from pinochle_desktop.ui.kit.widgets import Part, boxed, centred, column, label, row
from pinochle_engine.language import isolated, tr
from pinochle_engine.review.examples import Row
from pinochle_engine.review.explanation import Explanation
from pinochle_engine.review.wording import choice_name
from pinochle_engine.rules import Cards, Suit
from pinochle_engine.words.names import Names, short_name

_SHORT_NAME = 6  # letters
_IN_TRICK, _IN_HAND = 40, 30  # the heights of the cards' corners


class ExampleDialog(Dialog):
    """Its cards are bare corners, and never on felt, so that they are not taken for the real ones."""

    def __init__(self, parent: QWidget, explanation: Explanation, names: Names, art: CardArt) -> None:
        super().__init__(parent, tr("An example"))
        assert explanation.example is not None
        self._example, self._art, self._names = explanation.example, art, explanation.names(names)
        if self._example.exact:
            title, about = tr("With best play"), tr("Every card is known by now, so these are the real ones.")
        else:
            title = tr("An example, not the real cards")
            about = tr("The cards that you could not see are dealt in a typical way that fits what you knew.")
        page = column(
            label(explanation.advice(names), wrap=True),
            self._lines(),
            label(tr("The cards in this example"), "strong"),
            self._deal(),
            None,
            spacing=scaled(10),
        )
        top = column(label(title, "heading", wrap=True), label(about, "small", "muted", wrap=True), spacing=2)
        body = column(top, readable(boxed(page), title), spacing=scaled(8))
        self.fill(
            boxed(body),
            width=900,
            height=min(round(page.heightForWidth(scaled(860)) / self.scale) + 160, 900),
        )

    def _lines(self) -> QLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(scaled(12))
        for line in (0, 1):
            grid.addWidget(self._line(line), 0, line)
            grid.setColumnStretch(line, 1)
        return grid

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
            name = fitted(
                "small", isolated(self._names[seat]), isolated(short_name(self._names[seat], _SHORT_NAME))
            )
            name.setFixedWidth(scaled(50))
            corner = self._art.indices((card,), scaled(_IN_TRICK), 0 if seat == told.trick.winner else None)
            cards.append(column(centred(corner), centred(name), None, spacing=0))
        words = column(
            label(tr("Trick {number}", number=told.number), "small", "muted"),
            label(told.text, "small", wrap=True),
            None,
            spacing=0,
        )
        line = row(*cards, words, spacing=scaled(4))
        line.setStretch(len(cards), 1)
        made = boxed(line)
        made.setAccessibleName(told.spoken(self._names))
        return made

    def _deal(self) -> QLayout:
        example, grid = self._example, QGridLayout()
        table, trial = example.view.table, example.trial
        lines: list[tuple[str, list[Cards]]] = []
        for name, cards, spread in zip(self._names, trial.hands, table.spreads, strict=True):
            held = sorted([*cards, *(laid.card for laid in spread)])
            lines.append(
                (isolated(name), [tuple(card for card in held if card.suit == suit) for suit in Suit])
            )
        if table.stock:
            lines.append((tr("Stock"), [(card,) for card in trial.aside]))
        elif trial.aside:
            lines.append((tr("Widow") if table.buried_trumps is None else tr("Buried"), [trial.aside]))
        for at, (name, groups) in enumerate(lines):
            strips = (self._art.indices(cards, scaled(_IN_HAND)) for cards in groups if cards)
            grid.addWidget(label(name, "small"), at, 0)
            grid.addLayout(Flow(strips, scaled(8 if len(groups) <= len(Suit) else 0)), at, 1)
        grid.setColumnStretch(1, 1)
        return grid
