"""The form in which one hand is written on the score pad."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from pinochle_desktop.ui.dialogs.score_melds import MeldPicker, trump_picker
from pinochle_desktop.ui.dialogs.score_rows import told_apart
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fields import Choice
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.parts import Picker, scaled, scaled_grid
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    announce,
    boxed,
    button,
    centred,
    column,
    label,
    restyle,
    row,
)
from pinochle_engine.language import isolated, later, tr
from pinochle_engine.rules import Rules, Seat, Side, Suit
from pinochle_engine.view import Table
from pinochle_engine.view.pad import Course, Line, Question, courses, is_played_out, questions, table_of
from pinochle_engine.words import typed_score
from pinochle_engine.words.names import Names, side_name
from pinochle_engine.words.results import headline
from pinochle_engine.words.typed_score import Typed, Unfinished

_COURSES = {
    Course.PLAYED: later("Played out"),
    Course.MOON: later("Tried for the moon"),
    Course.SURRENDERED: later("Surrendered"),
    Course.NO_MARRIAGE: later("Bidder had no marriage"),
    Course.ALL_PASSED: later("Everybody passed"),
    Course.REDEAL: later("Dealt again"),
}
_MOST_LETTERS = 40
_FIELDS = """
QPushButton {{ padding-left: 0; padding-right: 0; }}
HandForm > QLineEdit {{ border: 1px solid {colours.border}; border-radius: 3px; }}
HandForm > QLineEdit:focus {{ border: 2px solid {colours.focus}; }}
"""


class Amount(Choice[int]):
    """A number that is typed, or picked from those that can be."""

    def __init__(self, name: str, rules: Rules, amounts: Iterable[int], text: str) -> None:
        super().__init__(name, ((amount, rules.show(amount)) for amount in amounts))
        self.setAccessibleName(name)
        self.typing = QLineEdit(maxLength=_MOST_LETTERS)
        self.setLineEdit(self.typing)
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCurrentIndex(self.findText(text))
        self.setEditText(text)


class HandForm(QWidget):
    """`changed` gets every entry as it is made, and `written` the whole line."""

    moved_on = Signal()
    """The form has moved the focus to another of its fields."""

    def __init__(
        self,
        art: CardArt,
        before: Table,
        names: Names,
        typed: Typed,
        changed: Callable[[Typed], object],
        written: Callable[[Line], object],
    ) -> None:
        super().__init__()
        self._art, self._before, self._names = art, before, names
        self._rules, self._changed, self._written = before.rules, changed, written
        self._answers = dict(typed.answers)
        self._asked: list[Question] = []
        self._answer_buttons: dict[tuple[Question, bool], QPushButton] = {}
        self.controls: list[QWidget] = []
        self._make_fields(typed)
        self._questions, self.status = Slot(), label("", "strong", wrap=True)
        self.write = button(tr("Write it down"), self._write, primary=True, name="write")
        self.buttons = row(Stretched(self.write))
        self.foot = boxed(column(self._questions, self.status, self.buttons, spacing=scaled(8)))
        """The questions, the result and the buttons, which stay in sight when the fields scroll."""
        self.setLayout(column(self._grid(), None))
        self.setStyleSheet(_FIELDS.format(colours=theme.current()))
        for field in self.bidder, self.bid, self.course:
            if not self.isAncestorOf(field):  # this game has no use for it, but it goes when the form does
                field.setParent(self)
                field.hide()
        self._follow()

    def _make_fields(self, typed: Typed) -> None:
        rules, seats = self._rules, list(enumerate(told_apart(self._names)))
        self.dealer = Picker[Seat](tr("Dealer"), seats, self._entered)
        self.bidder = Picker[Seat | None](tr("Bidder"), [(None, ""), *seats], self._entered)
        self.bid = Amount(tr("Bid"), rules, typed_score.possible_bids(rules), typed.bid)
        self.trump = trump_picker(self._art, self._entered, may_be_empty=True)
        ways = ((course, tr(_COURSES[course])) for course in courses(rules))
        self.course = Picker[Course](tr("The hand"), ways, self._entered)
        self.dealer.choose(typed.dealer)
        self.bidder.choose(typed.bidder)
        self.trump.choose(typed.trump)
        self.course.choose(typed.course)
        self.melds: list[QLineEdit] = []
        self.counters: list[Amount] = []
        self._pictures: list[QPushButton] = []
        for side in range(rules.sides):
            whose = side_name(rules, self._names, side)
            self.melds.append(QLineEdit(typed.melds[side], maxLength=_MOST_LETTERS))
            self.melds[side].setAccessibleName(tr("Meld of {side}", side=whose))
            self._pictures.append(button(tr("Pick"), partial(self._pick, side), name=f"pictures {side}"))
            self._pictures[side].setAccessibleName(tr("Pick the meld of {side} from pictures", side=whose))
            name, possible = tr("Counters of {side}", side=whose), typed_score.possible_counters(rules)
            self.counters.append(Amount(name, rules, possible, typed.counters[side]))
        for field in self.bid.typing, *self.melds, *(each.typing for each in self.counters):
            field.textChanged.connect(self._entered)
            field.editingFinished.connect(self._left_a_field)

    def _grid(self) -> QLayout:
        """A column for each side, as on the sheet, so that the fields come in the order of a hand."""
        rules, grid = self._rules, scaled_grid(8, 6)

        def add(title: str, *fields: QWidget) -> None:
            line = grid.rowCount()
            grid.addWidget(label(title), line, 0)
            self.controls += fields
            for place, field in enumerate(fields, 1):
                field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                field.setMinimumWidth(0)
                field.setMaximumWidth(scaled(2000))
                grid.addWidget(field, line, place, 1, rules.sides // len(fields))
                grid.setColumnStretch(place, 1)

        auction: list[QWidget] = [self.bidder, self.bid] if rules.has_auction else []
        for field in self.dealer, *auction, self.trump:
            add(field.accessibleName(), field)
        sides = [side_name(rules, told_apart(self._names), side) for side in range(rules.sides)]
        titles = [FittedLabel("strong", side, wrap=True) for side in sides]
        add("", *map(centred, titles))
        for title in titles:
            title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        grid.setRowMinimumHeight(grid.rowCount() - 1, scaled(44))
        add(tr("Meld"), *self.melds)
        add(tr("Pictures"), *self._pictures)
        add(tr("Counters"), *self.counters)
        if self.course.count() > 1:
            add(self.course.accessibleName(), self.course)
        return grid

    @property
    def typed(self) -> Typed:
        return Typed(
            self.dealer.value,
            tuple(field.text() for field in self.melds),
            tuple(field.currentText() for field in self.counters),
            self.course.value,
            self.bidder.value,
            self.bid.currentText(),
            self.trump.value,
            tuple(self._answers.items()),
        )

    def _entered(self) -> None:
        self._follow()
        self._changed(self.typed)

    def _left_a_field(self) -> None:
        if self.isVisible():  # the focus also leaves a form that is being taken away
            self._follow(questioning=True)

    def _follow(self, *, questioning: bool = False) -> None:
        """A figure is questioned only once it is whole, lest the 3 of 300 be called no bid."""
        rules, typed, asked = self._rules, self.typed, []
        played = typed.course in (Course.PLAYED, Course.MOON)
        worked_out = [""] * rules.sides
        with suppress(Unfinished):
            played = is_played_out(rules, typed_score.read_contract(rules, typed))
        with suppress(Unfinished):
            worked_out = [rules.show(count) for count in typed_score.read_counters(rules, typed)]
        with suppress(Unfinished):
            asked = questions(rules, typed_score.read_figures(self._before, typed))
        for field in self.bidder, self.bid:
            field.setEnabled(typed.course.has_contract)
        for part in self.trump, *self.melds, *self._pictures:
            part.setEnabled(typed.course.has_meld)
        for counters, rest in zip(self.counters, worked_out, strict=True):
            counters.setEnabled(played)
            counters.typing.setPlaceholderText(rest if played else "")
        self._ask(asked)
        try:
            self._say(self._outcome(typed_score.read_line(self._before, typed)), "plain")
        except Unfinished as fault:
            if fault.is_missing:
                self._say("" if fault.field == typed_score.ANSWER else str(fault), "muted")
            elif questioning or not self._field(fault).hasFocus():
                self._say(str(fault), "bad")
            else:
                self._say("", "muted")

    def _outcome(self, line: Line) -> str:
        table, show = table_of(self._before, line), self._rules.show
        assert table.result is not None
        said = headline(table, told_apart(self._names))
        if line.bidder is None:
            return f"{said}."
        scores = ", ".join("+" * (points > 0) + show(points) for points in table.result.points)
        return tr("{result}. Scores: {scores}.", result=said, scores=scores)

    def _say(self, text: str, tone: str) -> None:
        if tone == "bad" and text != self.status.text():
            announce(self, text)
        self.status.setText(text)
        self.status.setMaximumHeight(self.maximumHeight() * bool(text))
        self.write.setAccessibleDescription(text)
        restyle(self.status, "tone", tone)

    def _ask(self, asked: list[Question]) -> None:
        if asked != self._asked:
            self._asked, self._answer_buttons, lines = asked, {}, column()
            for question in asked:
                words = typed_score.question_in_words(self._rules, told_apart(self._names), question)
                line = row(Stretched(label(words, "strong", wrap=True)))
                for answer, text in (True, tr("Yes")), (False, tr("No")):
                    name = f"{'yes' if answer else 'no'} {question.side} {question.least.name.lower()}"
                    made = button(text, partial(self._answer, question, yes=answer), name=name)
                    made.setCheckable(True)
                    made.setAccessibleName(f"{words} {text}")
                    self._answer_buttons[question, answer] = made
                    line.addWidget(made)
                lines.addLayout(line)
            self._questions.put(lines if asked else None)
        for (question, answer), made in self._answer_buttons.items():
            made.setChecked(self._answers.get(question) is answer)

    def _answer(self, question: Question, *, yes: bool) -> None:
        self._answers[question] = yes
        self._entered()
        self.go_to_what_is_owed()

    def _pick(self, side: Side) -> None:
        def take(points: list[int], trump: Suit) -> None:
            self.trump.choose(trump)
            self.melds[side].setText(" + ".join(map(self._rules.show, filter(None, points))) or "0")
            self._entered()

        names = [isolated(told_apart(self._names)[seat]) for seat in self._rules.seats_of(side)]
        MeldPicker(self.window(), self._art, self._rules, names, self.trump.value, take).open()

    def _field(self, fault: Unfinished) -> QWidget:
        if fault.field == typed_score.ANSWER:
            return self._answer_buttons[self._asked[-1], True]
        fields: dict[str, QWidget] = {
            typed_score.BIDDER: self.bidder,
            typed_score.BID: self.bid,
            typed_score.MELD: self.melds[fault.side],
            typed_score.COUNTERS: self.counters[fault.side],
        }
        return fields[fault.field]

    def _go_to(self, field: QWidget) -> None:
        field.setFocus(Qt.FocusReason.TabFocusReason)
        self.moved_on.emit()

    def go_to_what_is_owed(self) -> Line | None:
        """The focus goes to the first field that is empty or wrong. If there is none, the line is whole."""
        try:
            line = typed_score.read_line(self._before, self.typed)
        except Unfinished as fault:
            self._go_to(self._field(fault))
            self._follow(questioning=True)
            return None
        self.write.setFocus()
        return line

    def begin(self) -> None:
        """Puts the focus where the writing starts, or goes on."""
        if self._rules.has_auction or any(self.typed.melds):
            self.go_to_what_is_owed()
        else:
            self.trump.setFocus()

    def _write(self) -> None:
        if line := self.go_to_what_is_owed():
            self._written(line)
        else:
            announce(self, self.status.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes on to the next entry, past the pictures and past counters that are worked out.

        It goes back to an entry that cannot be.
        """
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        entries: list[QWidget] = [self.dealer, self.bidder, self.bid, self.trump, *self.melds]
        entries += (each for each in self.counters if each.currentText() or not each.typing.placeholderText())
        at = next((at for at, each in enumerate(entries) if each.hasFocus()), len(entries))
        following = [each for each in entries[at + 1 :] if each.isVisible() and each.isEnabled()]
        self._follow(questioning=True)
        if following and self.status.property("tone") != "bad":
            self._go_to(following[0])
        else:
            self.go_to_what_is_owed()
