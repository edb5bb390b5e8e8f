"""A season's table, and the way back to each of its nights."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QWidget

from pinochle_desktop.services.nights import night_with
from pinochle_desktop.storage import StorageError
from pinochle_desktop.storage.nights import StoredNight
from pinochle_desktop.ui.club.news import season_words
from pinochle_desktop.ui.club.parts import Roll, name_of
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.parts import Picker, day_name, scaled
from pinochle_desktop.ui.kit.widgets import Stretched, button, column, label, row
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.club.standings import SEASON_NIGHTS, Standing
from pinochle_engine.club.wording import ordinal
from pinochle_engine.language import tr


def _night_title(night: StoredNight) -> str:
    parts = [day_name(night.day), ordinal(night.place) if night.place else tr("unfinished")]
    with suppress(StorageError):  # opening it says what is wrong
        parts.insert(1, game_title(night_with(night.number).rules.game))
    return ", ".join(parts)


class SeasonPage(QWidget):
    def __init__(
        self, context: DialogContext, person: str, number: int | None, open_night: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._context, self._club, self._person = context, context.games.club, person
        self._latest = self._club.season(person).number
        seasons = ((each, tr("Season {number}", number=each)) for each in range(self._latest, 0, -1))
        self.season = Picker(tr("Season"), seasons, self._show)
        self.season.choose(number)
        self.words, self.table = label("", "strong", wrap=True), Roll(tr("The season’s table"), stretch=1)
        self.night: Picker[str] = Picker(tr("Night"), (), lambda: None)
        self._open = button(tr("Open this night"), lambda: open_night(self.night.value), name="open night")
        top = row(self.season, Stretched(self.words), spacing=scaled(12))
        self.setLayout(
            column(top, Stretched(self.table), row(self.night, self._open, None), margin=scaled(6))
        )
        self._show()

    def _show(self) -> None:
        season = self._club.season(self._person, self.season.value)
        self.words.setText(season_words(season, self._person))
        self.season.setAccessibleDescription(self.words.text())
        nights = range(max(SEASON_NIGHTS, len(season.nights)))

        def cells(each: Standing) -> list[str]:
            points = [*map(str, each.scores), *[""] * (len(nights) - len(each.scores))]
            return [
                str(each.place) if each.scores else "",
                name_of(each.member, self._person),
                *points,
                str(each.total),
            ]

        members = [each.member for each in season.standings]
        titles = [str(at + 1) if at else tr("Night 1") for at in nights]
        self.table.present(
            self._context,
            [tr("Place"), tr("Player"), *titles, tr("Points")],
            [cells(each) for each in season.standings],
            [member or self._person for member in members],
            members.index(None),
            named_in=1,
            figures_from=2,
        )
        unfinished = self._club.unfinished(self._person) if season.number == self._latest else []
        listed = [*reversed(unfinished), *reversed(season.nights)]
        self.night.offer(((each.id, _night_title(each)) for each in listed), None)
        for part in (self.night, self._open):
            part.setHidden(not listed)
