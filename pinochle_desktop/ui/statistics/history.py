"""Past games, to search, review and take up again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from pinochle_desktop.sitting import Kind
from pinochle_desktop.storage import GameInfo, Search
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog, tell, telling_failure
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.parts import Picker, captioned, day_name, scaled
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, column, label, row
from pinochle_desktop.ui.kit.wording import KINDS, game_title
from pinochle_desktop.ui.review.dialog import ReviewDialog
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS
from pinochle_engine.words.names import side_name

_PAGE = 50


def _cells(info: GameInfo) -> list[str]:
    rules = info.rules
    if not info.over:
        result = tr("In hand {number}", number=info.hands)
    elif info.winner is None:
        result = tr("Drawn")
    elif len(info.people) == 1:
        result = tr("Won") if rules.side_of(info.people[0]) == info.winner else tr("Lost")
    else:
        result = tr("{side} won", side=side_name(rules, info.names, info.winner))
    notes = [
        *([tr(KINDS[info.kind])] if info.kind in KINDS else []),
        *([tr("ended early")] if info.by_agreement else []),
        *([tr("assisted")] if info.assisted else []),
    ]
    against, to = (tr(" against "), tr(" to ")) if rules.sides == 2 else (", ", ", ")
    return [
        day_name(info.started.date()),
        ", ".join([game_title(rules.game), *notes]),
        against.join(side_name(rules, info.names, side) for side in range(rules.sides)),
        to.join(map(rules.show, info.scores)),
        result,
    ]


class HistoryDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("History"))
        self._context, self._history = context, context.data.history
        self._found: list[GameInfo] = []
        self._first = 0
        self.search = QLineEdit()
        self.search.setAccessibleName(tr("Search"))
        self.search.setPlaceholderText(tr("A name, a date such as 2026-12, or a deal number"))
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(lambda _: self._find())
        games = [(None, tr("Any")), *((game, game_title(game)) for game in VARIANTS)]
        self.game: Picker[str | None] = Picker(tr("Game"), games, self._find)
        self.games = Listing(
            tr("Games"), [tr("Date"), tr("Game"), tr("Players"), tr("Score"), tr("Result")], 2
        )
        self.games.currentCellChanged.connect(lambda *_: self._enable())
        review = partial(self._with_chosen, self._open_review)
        self.games.itemDoubleClicked.connect(lambda *_: review())
        self._newer = button(tr("‹ Newer"), lambda: self._find(self._first - _PAGE), name="newer")
        self._older = button(tr("Older ›"), lambda: self._find(self._first + _PAGE), name="older")
        self.total = label("", "small", "muted")
        self._review = button(tr("Review"), review, primary=True, name="review")
        self._resume = button(
            tr("Continue this game"), partial(self._with_chosen, self._take_up), name="resume"
        )
        self._share = button(
            tr("Share the deals"), partial(self._with_chosen, self._copy_number), name="share"
        )
        top = row(Stretched(captioned(self.search)), captioned(self.game), spacing=scaled(12))
        self._find()
        body = boxed(column(top, self.games, row(self.total, None, self._newer, self._older)))
        footer = self._review, self._resume, self._share, None, self.close_button()
        self.fill(body, *footer, width=1040, height=620)
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down choose among the games while the search is being typed."""
        if self.search.hasFocus() and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.games.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _find(self, first: int = 0) -> None:
        search = Search(self.search.text(), game=self.game.value)
        count = self._history.count(search)
        self._first, self._found = first, self._history.page(search, first, _PAGE)
        self.games.fill([_cells(info) for info in self._found])
        last = first + len(self._found)
        text = tr("Games {first} to {last} of {count}", first=first + 1, last=last, count=count)
        self.total.setText(text if count else tr("No games found."))
        self._newer.setEnabled(first > 0)
        self._older.setEnabled(last < count)
        self._enable()

    @property
    def _chosen(self) -> GameInfo | None:
        index = self.games.currentRow()
        return self._found[index] if index in range(len(self._found)) else None

    def _enable(self) -> None:
        self._review.setEnabled(self._chosen is not None)
        self._resume.setEnabled(self._chosen is not None and not self._chosen.over)
        self._share.setEnabled(self._chosen is not None and self._chosen.kind is Kind.REGULAR)

    def _with_chosen(self, work: Callable[[GameInfo], None]) -> None:
        with telling_failure(self, tr("The game cannot be opened")):
            if self._chosen:
                work(self._chosen)

    def _open_review(self, info: GameInfo) -> None:
        hands = self._context.games.finished_hands(info.id)
        if hands.numbers:
            review = ReviewDialog(self._context, hands, hands.numbers[0], self)
            review.accepted.connect(self.accept)
            review.open()
        else:
            tell(self, tr("Nothing to review yet"), tr("No hand of this game is finished."))

    def _copy_number(self, info: GameInfo) -> None:
        number = self._context.games.deal_number(info.id)
        QApplication.clipboard().setText(str(number))
        text = tr(
            "It is copied, ready to paste. A friend who enters it in New Game, for {game}, gets the same "
            "deals.",
            game=game_title(info.rules.game),
        )
        tell(self, tr("Deal number {number}", number=f"{number:,}".replace(",", " ")), text)

    def _take_up(self, info: GameInfo) -> None:
        self._context.games.resume(info.id)
        self.accept()
