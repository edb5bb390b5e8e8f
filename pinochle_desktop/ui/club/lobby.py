"""The club's front door: tonight's game, the season's table, and the trophies."""

from enum import IntEnum

from PySide6.QtWidgets import QButtonGroup, QLayout, QLineEdit, QPushButton, QTabWidget, QWidget

from pinochle_desktop.services.nights import Evening
from pinochle_desktop.ui.club.news import season_words
from pinochle_desktop.ui.club.night import NightDialog
from pinochle_desktop.ui.club.parts import face_of, name_of, night_words
from pinochle_desktop.ui.club.rules_choice import RulesChoice
from pinochle_desktop.ui.club.season import SeasonPage
from pinochle_desktop.ui.club.trophies import cabinet
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog, telling_failure
from pinochle_desktop.ui.kit.fields import ChoiceCard
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.parts import Picker, captioned, readable, scaled, scaled_grid
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    boxed,
    button,
    centred,
    column,
    label,
    pictured,
    restyle,
    row,
    scrolled,
    tip,
)
from pinochle_desktop.ui.kit.wording import manner_of
from pinochle_engine.ai import Regular
from pinochle_engine.club.codes import night_named_in
from pinochle_engine.club.night import ROUNDS, Night, club_rules
from pinochle_engine.club.wording import ordinal
from pinochle_engine.daily.envelope import CodeError
from pinochle_engine.language import plural, tr

_USUAL_ROUNDS = 4
_ROOMY = 690


class Page(IntEnum):
    TONIGHT = 0
    SEASON = 1
    TROPHIES = 2


def open_night(context: DialogContext, night_id: str) -> None:
    with telling_failure(context.window, tr("The night cannot be opened")):
        evening = context.games.club.evening(night_id)
        person = evening.stored.profile
        NightDialog(
            context,
            evening,
            lambda: ClubDialog(context, person).open(),
            lambda season: ClubDialog(context, person, Page.SEASON, season).open(),
        ).open()


def _scoring_card(name: str, title: str, about: str) -> ChoiceCard:
    card = ChoiceCard(name, title)
    card.choice.setAccessibleDescription(about)
    card.setLayout(column(card.choice, label(about, "small", wrap=True), None, margin=scaled(10), spacing=2))
    return card


class ClubDialog(Dialog):
    def __init__(
        self,
        context: DialogContext,
        person: str | None = None,
        page: Page = Page.TONIGHT,
        season: int | None = None,
    ) -> None:
        super().__init__(context.window, tr("The club"))
        self._context, self._club, self._season = context, context.games.club, season
        self.profile = Picker(
            tr("Player"), ((name, name) for name in context.profiles()), self._follow_profile
        )
        self.profile.choose(person)
        self.tabs, self._pages = QTabWidget(), [Slot() for _ in Page]
        self.tabs.setAccessibleName(tr("The club"))
        for slot, title in zip(self._pages, (tr("Tonight"), tr("The season"), tr("Trophies")), strict=True):
            self.tabs.addTab(slot, title)
        self.problem = label("", "strong", "bad", wrap=True)
        self.problem.hide()
        self._resume = button(tr("Go on with my night"), self._go_on, primary=True, name="resume")
        self._begin = button("", self._begin_night, name="begin")
        self._follow_profile()
        self.tabs.currentChanged.connect(lambda _: self._fill_page())
        self.tabs.setCurrentIndex(page)
        last = (self._begin, self._resume) if self._under_way else (self._resume, self._begin)
        self.fill(
            boxed(column(Stretched(self.tabs), self.problem)),
            self.profile,
            None,
            self.close_button(),
            *last,
            width=1040,
            height=740,
        )
        self.profile.setVisible(self.profile.count() > 1)
        self._resume.setVisible(self._under_way is not None)
        (self._resume if self._under_way else self._begin).setFocus()

    def _follow_profile(self) -> None:
        self._latest = self._club.latest(self.profile.value)
        self._under_way = self._latest if self._latest and not self._latest.over else None
        self._begin.setText(tr("Begin a new night") if self._under_way else tr("Begin the night"))
        for each, primary in ((self._begin, not self._under_way), (self._resume, bool(self._under_way))):
            restyle(each, "primary", primary)
            each.setDefault(primary)
        if self.isVisible():
            self._resume.setVisible(self._under_way is not None)
        for slot in self._pages:
            slot.put(None)
        self._pages[Page.TONIGHT].put(scrolled(boxed(self._tonight())))
        self._fill_page()

    def _fill_page(self) -> None:
        """The other pages are made when they are first turned to."""
        page, person = Page(self.tabs.currentIndex()), self.profile.value
        if self._pages[page].content is None and page is Page.SEASON:
            self._pages[page].put(SeasonPage(self._context, person, self._season, self._open))
        elif self._pages[page].content is None:
            shelves = cabinet(self._context.art(), self._club.honours(person))
            area = readable(shelves, tr("Trophies"))
            area.setAccessibleDescription(shelves.accessibleDescription())
            self._pages[page].put(area)

    def _regulars(self) -> QWidget:
        """In two rows of large faces, if the screen is high enough."""
        across, size = (6, 84) if self.room.height() >= scaled(_ROOMY) else (12, 56)
        faces = scaled_grid(0, 4)
        faces.setContentsMargins(*[scaled(8)] * 4)
        for at, regular in enumerate(Regular):
            picture, name = (
                pictured(face_of(self._context, regular, size)),
                FittedLabel("strong", name_of(regular, "")),
            )
            face = boxed(column(centred(picture), centred(name), spacing=0))
            face.setToolTip(tip(manner_of(regular)))
            faces.addWidget(face, *divmod(at, across))
            faces.setColumnStretch(at % across, 1)
        return boxed(faces, "note")

    def _greeting(self) -> str:
        person = self.profile.value
        if self._under_way:
            return _waiting_words(self._under_way)
        if self._latest is None:
            return tr("Play an evening with eleven of the regulars. The highest total wins.")
        return f"{tr('Welcome back.')} {season_words(self._club.season(person), person)}"

    def _tonight(self) -> QLayout:
        last = self._latest.night if self._latest else None
        greeting = label(self._greeting(), "strong", wrap=True)
        self.setAccessibleDescription(greeting.text())
        game = last.rules.game if last else self._context.game
        self.rules = RulesChoice(self._context.settings, game, self._list_lengths)
        if last:
            self.rules.choose_like(last)
        self.rounds: Picker[int] = Picker(tr("Length"), (), lambda: None)
        self._list_lengths(last.rounds if last else _USUAL_ROUNDS)
        plain = _scoring_card(
            "plain", tr("Luck of the deal"), tr("Each table has its own cards, and your points add up.")
        )
        same = _scoring_card(
            "duplicate",
            tr("Duplicate"),
            tr("All tables get the same cards. Do better with yours than the others who hold them."),
        )
        self._duplicate, group = same.choice, QButtonGroup(same)
        for card in (plain, same):
            group.addButton(card.choice)
        (same if last and last.duplicate else plain).choice.setChecked(True)
        self.number = QLineEdit(placeholderText=tr("Type or paste it here"))
        self.number.setAccessibleName(tr("Or play a friend’s night: its number"))
        join = button(tr("Play that night"), self._join, name="join")
        self.number.textChanged.connect(lambda text: self._typed(text, join))
        join.setEnabled(False)
        return column(
            self._regulars(),
            greeting,
            row(
                Stretched(self.rules, 2), Stretched(column(captioned(self.rounds), None)), spacing=scaled(12)
            ),
            row(Stretched(plain), Stretched(same), spacing=scaled(12)),
            None,
            row(Stretched(captioned(self.number)), column(None, join), spacing=scaled(12)),
            spacing=scaled(10),
            margin=scaled(8),
        )

    def _list_lengths(self, chosen: int | None = None) -> None:
        rules = self.rules.rules
        text = plural("{count} round: {deals} deals", "{count} rounds: {deals} deals")
        if rules.has_stock:
            text = plural("{count} round of one game", "{count} rounds of one game")
        deals = club_rules(rules).round_of
        self.rounds.offer(
            ((count, tr(text, count=count, deals=count * deals)) for count in ROUNDS),
            chosen or self.rounds.value,
        )

    def _typed(self, text: str, join: QPushButton) -> None:
        """With a number typed, Enter plays that night."""
        self._complain("")
        join.setEnabled(typed := bool(text.strip()))
        (join if typed else self._resume if self._under_way else self._begin).setDefault(True)

    def _complain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.number.setAccessibleDescription(problem)

    def _join(self) -> None:
        try:
            self._enter(night_named_in(self.number.text()))
        except CodeError as error:
            self._complain(str(error))
            self.number.setFocus()

    def _begin_night(self) -> None:
        """A number that has been typed is not passed over."""
        if self.number.text().strip():
            self._join()
            return
        rounds, duplicate = self.rounds.value, self._duplicate.isChecked()
        self._enter(self._club.new_night(self.profile.value, self.rules.rules, rounds, duplicate=duplicate))

    def _enter(self, night: Night) -> None:
        self._open(self._club.enter(self.profile.value, night, self._context.today()))

    def _go_on(self) -> None:
        assert self._under_way is not None
        self._open(self._under_way.stored.id)

    def _open(self, night_id: str) -> None:
        self.accept()
        open_night(self._context, night_id)


def _waiting_words(evening: Evening) -> str:
    about, played, rounds = night_words(evening.night), evening.played, evening.night.rounds
    said = [tr("They are keeping your seat: {night}.", night=about)]
    if played and not evening.waiting:
        text = plural(
            "You are {place}, with {count} round to go.", "You are {place}, with {count} rounds to go."
        )
        said.append(tr(text, place=ordinal(evening.own.place), count=rounds - played))
    return " ".join(said)
