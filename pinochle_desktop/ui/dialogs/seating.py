"""Who sits where in a new game."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Player
from pinochle_desktop.ui.kit.fields import Choice
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import label, row, tip
from pinochle_desktop.ui.kit.wording import level_choices, level_name
from pinochle_engine.ai import Level
from pinochle_engine.ai.levels import Computer
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules
from pinochle_engine.words.names import MAX_NAME, tidy_name
from pinochle_engine.words.seating import Chair, Seating


class _Seat:
    def __init__(self, seat: int, title: str, player: Player, profiles: Sequence[str]) -> None:
        self.title = label(title)
        computers = (
            [(level, tr("Computer, {level}", level=level_name(level))) for level in Level] if seat else []
        )
        self.kind = Choice(f"seat {seat}", [*computers, (None, tr("A person"))], player.level)
        self.kind.setAccessibleName(title)
        self.kind.setToolTip(tip(". ".join(text for _, text in level_choices()) + "."))
        self.kind.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.kind.setMinimumWidth(scaled(130))
        self.name = QComboBox(editable=True)
        self.name.setSizePolicy(self.kind.sizePolicy())
        self.name.setObjectName(f"person {seat}")
        self.name.setAccessibleName(tr("{seat}: name", seat=title))
        self.name.addItems(list(profiles))
        self.name.setCompleter(None)  # type: ignore[arg-type]
        unnamed = player.level or (not seat and player.name == Settings().own_name)
        self.name.setEditText("" if unnamed else player.name)
        if field := self.name.lineEdit():
            field.setMaxLength(MAX_NAME)
            field.setPlaceholderText(tr("Name") if seat else Settings().own_name)

    @property
    def level(self) -> Computer | None:
        return self.kind.value


class SeatFields(QWidget):
    """The computers against the owner all play at one level."""

    changed = Signal()

    def __init__(self, settings: Settings, rules: Rules, profiles: Sequence[str]) -> None:
        super().__init__()
        self._settings, self._rules = settings, rules
        self._seats: list[_Seat] = []
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        for seat, player in enumerate(settings.seated(rules)):
            made = _Seat(seat, self._title(seat), player, profiles)
            self._seats.append(made)
            grid.addWidget(made.title, seat, 0)
            grid.addLayout(row(made.kind, made.name) if seat else row(made.name), seat, 1)
            if seat:
                made.name.setVisible(made.level is None)
            made.kind.currentIndexChanged.connect(lambda _, seat=seat: self._kind_changed(seat))
            made.name.editTextChanged.connect(lambda: self.changed.emit())

    def line_up(self, title: QWidget) -> None:
        """Make the title of a row below as wide as the seats' titles."""
        titles = title, *(seat.title for seat in self._seats)
        for each in titles:
            each.ensurePolished()
        width = max(each.sizeHint().width() for each in titles)
        for each in titles:
            each.setMinimumWidth(width)

    def _title(self, seat: int) -> str:
        if not seat:
            return tr("Your name")
        if self._rules.side_of(seat) == self._rules.side_of(0):
            return tr("Partner")
        titles = {Chair.LEFT: tr("Left opponent"), Chair.RIGHT: tr("Right opponent")}
        return titles.get(Seating(self._rules).chair(seat), tr("Opponent"))

    def _kind_changed(self, seat: int) -> None:
        level = self._seats[seat].level
        self._seats[seat].name.setVisible(level is None)
        opponents = [
            at for at in range(self._rules.seats) if self._rules.side_of(at) != self._rules.side_of(0)
        ]
        for other in opponents:
            if level and seat in opponents and self._seats[other].level:
                self._seats[other].kind.choose(level)
        self.changed.emit()

    def settings(self) -> Settings:
        """The settings that remember this seating."""
        rules, old = self._rules, self._settings
        people: list[str] = list(old.people)
        changes: dict[str, object] = {"names": (self._seats[0].name.currentText(), *old.names[1:])}
        for seat, made in enumerate(self._seats[1:], 1):
            people[Seating(rules).chair(seat)] = "" if made.level else made.name.currentText()
            if made.level:
                changes["partner_level" if rules.side_of(seat) == rules.side_of(0) else "opponent_level"] = (
                    made.level
                )
        return old.changed(people=tuple(people), **changes)

    def players(self) -> tuple[Player, ...]:
        usual = self.settings().seated(self._rules)
        return tuple(
            usual[seat] if made.level or not seat else Player(tidy_name(made.name.currentText()))
            for seat, made in enumerate(self._seats)
        )

    def problem(self) -> str:
        people = [player.name for player in self.players() if player.level is None]
        if "" in people:
            return tr("Each person needs a name.")
        if len(people) > 1 and people[0] == Settings().own_name:
            return tr("Type your own name too, so that the table can say whose turn it is.")
        return tr("Two people cannot have the same name.") if len(set(people)) < len(people) else ""
