"""The twelve regulars on one page, to look at or to choose from."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QLayout, QWidget

from pinochle_desktop.services.rating import player_rating
from pinochle_desktop.storage import Filter
from pinochle_desktop.storage.statistics import Meetings, Tally
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fields import ChoiceCard
from pinochle_desktop.ui.kit.flow import Tiles
from pinochle_desktop.ui.kit.parts import Picker, captioned, game_choice, scaled
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    boxed,
    button,
    column,
    label,
    pictured,
    restyle,
    row,
    scrolled,
    small_print,
)
from pinochle_desktop.ui.kit.wording import game_title, level_name, manner_of
from pinochle_engine.ai import Regular
from pinochle_engine.ai.regulars import REGULARS
from pinochle_engine.club.rating import ladder
from pinochle_engine.language import tr
from pinochle_engine.words.aloud import sentences


def _tally_words(tally: Tally) -> str:
    words = tr("{won} won, {lost} lost", won=tally.won, lost=tally.lost)
    return tr("{wins}, {count} drawn", wins=words, count=tally.drawn) if tally.drawn else words


def _record(name: str, meetings: Meetings) -> list[str]:
    """A line for the games as partners and one for those as opponents, if there were any."""
    together, apart = meetings.as_partners, meetings.as_opponents
    lines = [
        (together, tr("With {name}: {games}", name=name, games=_tally_words(together))),
        (apart, tr("Against {name}: {games}", name=name, games=_tally_words(apart))),
    ]
    return [line for tally, line in lines if tally != Tally()]


def _standing(regular: Regular, game: str) -> str:
    rating = ladder(game).regulars[regular].value
    return tr("Rated {rating},\nnear {level}", rating=rating, level=level_name(regular))


def _profile(
    art: CardArt, regular: Regular, heading: QWidget, standing: str, meetings: Meetings
) -> tuple[QLayout, str]:
    """What a regular's card holds, and all of it but the name in words for the ear."""
    character, manner = REGULARS[regular], manner_of(regular)
    record = _record(character.name, meetings)
    top = row(
        pictured(portrait(art, character.portrait, scaled(72))),
        Stretched(column(None, heading, small_print(standing), None, spacing=0)),
        spacing=scaled(10),
    )
    results = [label(line, "small", wrap=True) for line in record] or [small_print(tr("No games yet"))]
    rule = QFrame()
    rule.setProperty("divider", True)
    rule.setFixedHeight(1)
    parts = top, label(manner, wrap=True), None, rule, column(*results, spacing=0)
    return column(*parts, spacing=scaled(5), margin=scaled(10)), sentences([standing, manner, *record])


class _ReadableCard(QFrame):
    """Tab stops here, so that the card can be heard."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("surface", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        restyle(self, "chosen", True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        restyle(self, "chosen", False)


class RegularsPage(QWidget):
    """The regulars from the gentlest to the strongest, each with one person's record in one game.

    It does not scroll by itself. With `choices`, each card is a radio button in that group, whose id is the
    regular's place in `Regular`. An entry in `standings`, such as a seat, takes the place of the rating
    under that regular's name.
    """

    def __init__(
        self,
        context: DialogContext,
        profile: str,
        game: str,
        choices: QButtonGroup | None = None,
        standings: Mapping[Regular, str] | None = None,
    ) -> None:
        super().__init__()
        meetings = context.data.statistics.meetings(Filter(profile, game))
        cards: list[QWidget] = []
        for place, regular in enumerate(Regular):
            name, standing = (
                REGULARS[regular].name,
                (standings or {}).get(regular) or _standing(regular, game),
            )
            card = _ReadableCard() if choices is None else ChoiceCard(regular, name)
            heading = card.choice if isinstance(card, ChoiceCard) else label(name, "heading")
            content, spoken = _profile(context.art(), regular, heading, standing, meetings[regular])
            card.setLayout(content)
            heard = heading if isinstance(card, ChoiceCard) else card
            heard.setAccessibleName(name)
            heard.setAccessibleDescription(spoken)
            if choices is not None and isinstance(card, ChoiceCard):
                choices.addButton(card.choice, place)
            cards.append(card)
        self.setLayout(Tiles(cards, narrowest=scaled(250), gap=scaled(10)))


class RegularsDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("The regulars"))
        self._context, self._page = context, Slot()
        self.profile = Picker(tr("Player"), ((name, name) for name in context.profiles()), self._refresh)
        self.game = game_choice(context.game, self._refresh)
        self._about = small_print("")
        top = row(captioned(self.profile), captioned(self.game), Stretched(self._about), spacing=scaled(12))
        self._refresh()
        self.fill(boxed(column(top, Stretched(scrolled(self._page)))), width=1240, height=790)

    def _refresh(self) -> None:
        profile, game = self.profile.value, self.game.value
        about = [tr("From the gentlest to the club champion. New Game gives any of them a seat.")]
        if own := player_rating(game, self._context.data.hands_for_rating(profile, game)).rating:
            about.append(tr("You are rated {rating}.", rating=own.value))
        self._about.setText(" ".join(about))
        self._page.put(column(RegularsPage(self._context, profile, game), None))


class RegularChooser(Dialog):
    def __init__(
        self,
        context: DialogContext,
        parent: QWidget,
        game: str,
        seat: str,
        seated: Mapping[Regular, str],
        chosen: Callable[[Regular], None],
    ) -> None:
        """`seat` is the title of the seat to fill, and `seated` has that of each regular's who has one."""
        super().__init__(parent, tr("{seat}: choose a regular", seat=seat))
        self._choices, regulars = QButtonGroup(self), list(Regular)
        page = RegularsPage(context, context.settings.own_name, game, self._choices, seated)
        area = scrolled(boxed(column(page, None)))
        self._give = button("", self.accept, primary=True, name="seat the regular")
        self._choices.idToggled.connect(
            lambda place, _: self._name_button(regulars[self._choices.checkedId()])
        )
        self._choices.buttonToggled.connect(
            lambda choice, _: area.ensureWidgetVisible(choice.parentWidget(), 0, 0)
        )
        present = [each for each in seated if seated[each] == seat]
        first, *_ = present or [each for each in regulars if each not in seated]
        choice = self._choices.button(regulars.index(first))
        choice.setChecked(True)
        about = small_print(
            tr("From the gentlest to the club champion, with your games of {game}.", game=game_title(game))
        )
        self.fill(area, Stretched(about), self.cancel_button(), self._give, width=1240, height=730)
        choice.setFocus()
        self.accepted.connect(lambda: chosen(regulars[self._choices.checkedId()]))

    def _name_button(self, regular: Regular) -> None:
        self._give.setText(tr("Seat {name}", name=REGULARS[regular].name))
