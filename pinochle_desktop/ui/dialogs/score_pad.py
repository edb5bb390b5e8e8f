"""The score pad, for a game with real cards. Every entry is saved as it is made."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pinochle_desktop.storage.pads import KeptPad
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.dialogs.score_columns import Columns
from pinochle_desktop.ui.dialogs.score_entry import HandForm
from pinochle_desktop.ui.dialogs.score_pdf import save_as_pdf
from pinochle_desktop.ui.dialogs.score_rows import Sheet, ending_of
from pinochle_desktop.ui.dialogs.score_standing import Standing
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.charts import ScoreGraph
from pinochle_desktop.ui.kit.dialog import Dialog, ask
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    announce,
    boxed,
    button,
    column,
    label,
    row,
    scrolled,
)
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import plural, tr
from pinochle_engine.view.pad import Line, Pad
from pinochle_engine.words.results import victory, why_play_goes_on
from pinochle_engine.words.typed_score import Typed

_WIDTH, _HEIGHT = 1240, 680
"""The room that the pad needs at scale 1. Given more, all its type grows."""
_LEAST = 900, 520


class ScorePad(Dialog):
    def __init__(self, context: DialogContext, kept: KeptPad, other_games: Callable[[], object]) -> None:
        rules = kept.pad.rules
        super().__init__(context.window, tr("Score pad: {game}", game=game_title(rules.game)))
        self._context, self.kept, self._other_games = context, kept, other_games
        self._correcting: int | None = None
        self._type_scale = self.scale
        self.form: HandForm | None = None
        self.standing, self.sheet, self._side = Standing(rules), Columns(self._sheet), Slot()
        self.sheet.cellClicked.connect(self._correct)
        self._needing_a_hand = (
            button(tr("Correct a line"), self._correct, name="correct"),
            button(tr("Save as PDF…"), lambda: save_as_pdf(self, self._sheet, context.art()), name="pdf"),
        )
        for part in self.standing, self.sheet, self._side:
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        scores = column(Stretched(self.standing, 10), Stretched(self.sheet, 11), spacing=scaled(10))
        body = boxed(row(Stretched(scores, 3), Stretched(self._side, 2), spacing=scaled(16)))
        games = button(tr("Other games…"), self._leave, name="games")
        self.fill(body, *self._needing_a_hand, games, None, self.close_button())
        self.setMinimumSize(*_LEAST)
        self.resize(self.room.size())
        self._show()

    @property
    def _sheet(self) -> Sheet:
        pad, names = self.kept.pad, self.kept.names
        ending = ending_of(pad.hands[-1], names) if pad.hands else ""
        return Sheet(pad.rules, names, pad.hands, self.kept.begun.date(), ending)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        scale = max(self.scale, round(min(self.width() / _WIDTH, self.height() / _HEIGHT), 1))
        if scale != self._type_scale:
            self._type_scale = scale
            for part in self.sheet, self._side:
                part.setStyleSheet(theme.sizes_sheet(scale))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses no button that lacks the focus, and Escape first leaves a correction."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.sheet.hasFocus():
                self._correct()
        elif event.key() == Qt.Key.Key_Escape and self._correcting is not None:
            self._show()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        self._reveal()
        return moved

    def _reveal(self) -> None:
        """On a low screen the form scrolls, and must follow the focus."""
        for field in self.form.controls if self.form else ():
            if field.hasFocus():
                self._page.ensureWidgetVisible(field, 0, 0)

    def _keep(self, kept: KeptPad) -> None:
        self.kept = kept
        self._context.data.pads.keep(kept)
        self.standing.show_pad(kept.pad, kept.names, kept.draft)

    def _show(self) -> None:
        """The game as it stands, with the next hand's form or the game's end."""
        pad, names, self._correcting = self.kept.pad, self.kept.names, None
        self.standing.show_pad(pad, names, self.kept.draft)
        self.sheet.show_sheet(self._sheet)
        self.sheet.clearSelection()
        for made in self._needing_a_hand:
            made.setEnabled(bool(pad.hands))
        if pad.winner is not None:
            self._show_the_end()
            return
        before = pad.before(len(pad.hands))
        number = len(pad.hands) + 1 if pad.rules.plays_to_target else before.hands_before + 1
        title = tr("Hand {number}", number=number)
        if number <= pad.rules.fixed_hands:
            title = tr("Hand {number} of {count}", number=number, count=pad.rules.fixed_hands)
        note = why_play_goes_on(pad.hands[-1], names) if pad.hands else ""
        self._put_form(
            title,
            note,
            HandForm(self._context.art(), before, names, self.kept.draft, self._drafted, self._add),
        )

    def _put(self, title: str, note: str, content: QWidget, foot: QWidget) -> None:
        notes = [label(note, wrap=True)] if note else []
        self._page = scrolled(boxed(column(label(title, "heading", wrap=True), *notes, content)))
        self._side.put(column(Stretched(self._page), foot))

    def _put_form(self, title: str, note: str, form: HandForm) -> None:
        self.form = form
        self._put(title, note, form, form.foot)
        form.moved_on.connect(self._reveal)
        form.begin()

    def _show_the_end(self) -> None:
        pad, self.form = self.kept.pad, None
        _, why = victory(pad.hands[-1], self.kept.names)
        if unused := len(pad.lines) - len(pad.hands):
            text = plural(
                "One later hand is kept, but does not count unless a correction reopens the game.",
                "{count} later hands are kept, but do not count unless a correction reopens the game.",
            )
            why = f"{why}\n\n{tr(text, count=unused)}"
        graph = ScoreGraph(pad.hands, self._sheet.short_sides)
        graph.setFixedHeight(scaled(240))
        again = button(tr("Play again"), self._play_again, primary=True, name="again")
        self._put(tr("The game is over"), why, boxed(column(graph, None)), again)
        again.setFocus()

    def _drafted(self, draft: Typed) -> None:
        if draft != self.kept.draft:
            self._keep(replace(self.kept, draft=draft))

    def _add(self, line: Line) -> None:
        pad = self.kept.pad.with_line(len(self.kept.pad.lines), line)
        self._go_on(replace(self.kept, pad=pad, draft=Typed.blank(pad.rules, pad.hands[-1].next_dealer)))

    def _go_on(self, kept: KeptPad) -> None:
        self._keep(kept)
        self._show()
        announce(self, self.standing.in_words)

    def _correct(self) -> None:
        pad, index = self.kept.pad, self.sheet.currentRow()
        if index < 0 or index == self._correcting:
            return
        self._correcting = index
        self.sheet.selectRow(index)
        typed, mend = Typed.of(pad.rules, pad.lines[index]), partial(self._mend, index)
        form = HandForm(self._context.art(), pad.before(index), self.kept.names, typed, lambda _: None, mend)
        form.write.setText(tr("Correct it"))
        text = tr("The hand is taken off the sheet, and the totals are worked out again.")
        strike = partial(ask, self, tr("Strike out this hand?"), text, tr("Strike out"), partial(mend, None))
        form.buttons.insertWidget(0, button(tr("Cancel"), self._show, name="cancel"))
        form.buttons.insertWidget(0, button(tr("Strike out…"), strike, name="strike"))
        number = self._sheet.rows[index].number
        self._put_form(
            tr("Correcting hand {number}", number=number) if number else tr("Correcting"), "", form
        )
        form.dealer.setFocus()

    def _mend(self, index: int, line: Line | None) -> None:
        """The next deal follows the correction, unless the hand under way already has entries."""
        old, draft = self.kept.pad, self.kept.draft
        pad = old.with_line(index, line)
        if draft == Typed.blank(pad.rules, old.hands[-1].next_dealer):
            draft = Typed.blank(pad.rules, pad.hands[-1].next_dealer if pad.hands else old.lines[0].dealer)
        self._go_on(replace(self.kept, pad=pad, draft=draft))

    def _play_again(self) -> None:
        rules, dealer = self.kept.pad.rules, self.kept.pad.hands[-1].next_dealer
        self._go_on(KeptPad(Pad(rules), self.kept.names, Typed.blank(rules, dealer)))

    def _leave(self) -> None:
        self.accept()
        self._other_games()
