"""Says how the chosen rules play, and offers a way out of a game that may never end."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from pinochle_desktop.background import Job
from pinochle_desktop.ui.kit.jobs import start_job
from pinochle_desktop.ui.kit.widgets import Slot, button, column, label, row
from pinochle_engine.arena.forecast import CLOSE_LOOK, FIRST_LOOK, Forecast, forecast, remedies
from pinochle_engine.language import plural, tr
from pinochle_engine.rules import Rules

_SETTLE_MS = 300
"""The simulation waits this long after a change, in case another follows."""
_ROUNDING = 5
"""Percentages go by fives, since the sample is too small for more."""


def _percent(share: float) -> str:
    return tr("{number}%", number=round(share * 100 / _ROUNDING) * _ROUNDING)


def _sentences(rules: Rules, found: Forecast) -> str:
    said = []
    if found.usual_hands and not rules.fixed_hands:
        said.append(
            tr(
                plural("A game takes about {count} hand.", "A game takes about {count} hands."),
                count=max(found.usual_hands, 2),
            )
        )
    if rules.has_auction and rules.all_pass:
        said.append(tr("The bid is set in {lost} of hands.", lost=_percent(found.bid_lost)))
    elif rules.has_auction:
        stuck, lost = _percent(found.dealer_stuck), _percent(found.bid_lost)
        said.append(
            tr(
                "The dealer is stuck in {stuck} of hands, and the bid is set in {lost}.",
                stuck=stuck,
                lost=lost,
            )
        )
    return " ".join(said)


class ForecastPanel(QWidget):
    """It works in the background, and only while it is on view."""

    remedied = Signal(object)
    """The `Rules` with the remedy that the player took."""

    def __init__(self) -> None:
        super().__init__()
        self._rules: Rules | None = None
        self._job: Job | None = None
        self.text = label("", "small", wrap=True)
        self._warning = Slot()
        self.setLayout(column(self.text, self._warning, spacing=4))
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(lambda: self._look(FIRST_LOOK))

    def follow(self, rules: Rules | None) -> None:
        """None stands for rules that cannot be played."""
        if rules == self._rules:
            return
        self._rules = rules
        self._stop()
        self._warning.put(None)
        self.text.setText(tr("Finding out how these rules play…") if rules else "")
        if self.isVisible():
            self._settling.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._settling.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _stop(self) -> None:
        self._settling.stop()
        if self._job:
            self._job.cancel()

    def _look(self, deals: int) -> None:
        self._stop()
        if rules := self._rules:
            self._job = start_job(
                self, lambda cancel, _: forecast(rules, deals, cancel), partial(self._show, rules, deals)
            )

    def _show(self, rules: Rules, deals: int, found: Forecast) -> None:
        self.text.setText(tr("{findings} (Tried out by Medium players.)", findings=_sentences(rules, found)))
        if not found.may_not_end:
            self._warning.put(None)
        elif self._warning.content is None:
            self._warn(rules)
        if deals < CLOSE_LOOK:
            self._look(CLOSE_LOOK)

    def _warn(self, rules: Rules) -> None:
        text = tr("This game may never end: by these rules the scores hardly rise. One of these will help:")
        offers = (
            button(name, partial(self.remedied.emit, better), name=name) for name, better in remedies(rules)
        )
        self._warning.put(column(label(text, "strong", "bad", wrap=True), row(*offers, None), spacing=4))
