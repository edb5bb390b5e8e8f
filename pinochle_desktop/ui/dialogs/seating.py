"""Who sits where in a new game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from pinochle_desktop.settings import RegularOrNone, Settings
from pinochle_desktop.sitting import Player
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fields import Choice
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, label, row, small_print, tip
from pinochle_desktop.ui.kit.wording import level_choices, level_name, manner_of
from pinochle_engine.ai import Level, Regular
from pinochle_engine.ai.levels import Computer
from pinochle_engine.ai.regulars import REGULARS
from pinochle_engine.language import tr
from pinochle_engine.words.names import MAX_NAME, tidy_name
from pinochle_engine.words.seating import Chair, Seating


class _Seat:
    def __init__(
        self,
        seat: int,
        title: str,
        player: Player,
        profiles: Sequence[str],
        art: CardArt,
        pick: Callable[[int], None],
    ) -> None:
        self.title, self._art = label(title), art
        self.kind: Choice[Computer | None] = Choice(f"seat {seat}")
        self.kind.setAccessibleName(title)
        self.kind.setToolTip(tip(". ".join(text for _, text in level_choices()) + "."))
        self.kind.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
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
        self.pick = button(tr("A regular…"), partial(pick, seat), name=f"regular {seat}")
        self.pick.setAccessibleName(tr("{seat}: choose a regular", seat=title))
        self.pick.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._face, self._manner = label(""), small_print("")
        self.about = boxed(row(self._face, Stretched(self._manner)))
        """A regular's portrait and line."""
        self.give_to(player.level)

    def give_to(self, level: Computer | None) -> None:
        """The list stays a quick choice: of the regulars it has only the one who was given this seat."""
        regular = [(level, REGULARS[level].name)] if isinstance(level, Regular) else []
        computers = [(each, tr("Computer, {level}", level=level_name(each))) for each in Level]
        with QSignalBlocker(self.kind):
            self.kind.offer([*regular, *computers, (None, tr("A person"))], level)

    def show_player(self) -> None:
        level = self.level
        self.kind.ensurePolished()
        self.name.setVisible(level is None)
        self.kind.setMinimumWidth(
            self.kind.fontMetrics().horizontalAdvance(self.kind.currentText()) + scaled(40)
        )
        self.pick.setVisible(level is not None)
        self.about.setVisible(isinstance(level, Regular))
        self._manner.setText(manner_of(level))
        self.kind.setAccessibleDescription(manner_of(level))
        if isinstance(level, Regular):
            self._face.setPixmap(portrait(self._art, REGULARS[level].portrait, scaled(40)))

    @property
    def level(self) -> Computer | None:
        return self.kind.value


class SeatFields(QWidget):
    """The computers against the owner all play at one level, unless they are regulars."""

    changed = Signal()

    def __init__(self, context: DialogContext, settings: Settings, profiles: Sequence[str]) -> None:
        super().__init__()
        self._context, self._settings, self._rules = context, settings, settings.rules_for(settings.game)
        self._seats: list[_Seat] = []
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        for seat, player in enumerate(settings.seated(self._rules)):
            made = _Seat(seat, self._title(seat), player, profiles, context.art(), self._pick_regular)
            self._seats.append(made)
            grid.addWidget(made.title, 2 * seat, 0)
            grid.addLayout(row(made.kind, made.name, made.pick) if seat else row(made.name), 2 * seat, 1)
            if seat:
                grid.addWidget(made.about, 2 * seat + 1, 1)
                made.show_player()
            made.kind.currentIndexChanged.connect(lambda _, seat=seat: self._kind_changed(seat))
            made.name.editTextChanged.connect(lambda: self.changed.emit())

    def _title(self, seat: int) -> str:
        if not seat:
            return tr("Your name")
        if self._rules.side_of(seat) == self._rules.side_of(0):
            return tr("Partner")
        titles = {Chair.LEFT: tr("Left opponent"), Chair.RIGHT: tr("Right opponent")}
        return titles.get(Seating(self._rules).chair(seat), tr("Opponent"))

    def _level_setting(self, seat: int) -> str:
        return "partner_level" if self._rules.side_of(seat) == self._rules.side_of(0) else "opponent_level"

    def _kind_changed(self, seat: int) -> None:
        level = self._seats[seat].level
        self._seats[seat].show_player()
        for other, made in enumerate(self._seats):
            alike = self._level_setting(other) == self._level_setting(seat)
            if alike and isinstance(level, Level) and isinstance(made.level, Level):
                made.kind.choose(level)
        self.changed.emit()

    def _pick_regular(self, seat: int) -> None:
        from pinochle_desktop.ui.dialogs.regulars import RegularChooser  # most games are begun without it

        seated = {made.level: made.title.text() for made in self._seats if isinstance(made.level, Regular)}
        title, give = self._seats[seat].title.text(), partial(self._give, seat)
        RegularChooser(self._context, self, self._rules.game, title, seated, give).open()

    def _give(self, seat: int, regular: Regular) -> None:
        """A regular who has another seat leaves it: to the regular who had this one, or else to its level."""
        before, settings = self._seats[seat].level, self.settings()
        for at, made in enumerate(self._seats[1:], 1):
            if at == seat:
                made.give_to(regular)
            elif made.level is regular:
                level = getattr(settings, self._level_setting(at))
                made.give_to(before if isinstance(before, Regular) else level)
            else:  # or its list might still offer a regular who once sat there
                made.give_to(made.level)
            made.show_player()
        self.changed.emit()

    def settings(self) -> Settings:
        """The settings that remember this seating."""
        old, levels = self._settings, [made.level for made in self._seats]
        people: list[str] = list(old.people)
        regulars: list[RegularOrNone] = ["" if each in levels else each for each in old.regulars]
        changes: dict[str, object] = {"names": (self._seats[0].name.currentText(), *old.names[1:])}
        for seat, made in enumerate(self._seats[1:], 1):
            chair = Seating(self._rules).chair(seat)
            people[chair] = "" if made.level else made.name.currentText()
            regulars[chair] = made.level if isinstance(made.level, Regular) else ""
            if isinstance(made.level, Level):
                changes[self._level_setting(seat)] = made.level
        return old.changed(people=tuple(people), regulars=tuple(regulars), **changes)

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
