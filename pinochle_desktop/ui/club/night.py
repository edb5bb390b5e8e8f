"""The room between rounds: the standings, the next table, and at the end the winners."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from pinochle_desktop.services.nights import Evening
from pinochle_desktop.ui.club import news
from pinochle_desktop.ui.club.compare import compare
from pinochle_desktop.ui.club.parts import Roll, Watch, face_of, name_of, night_words
from pinochle_desktop.ui.club.sharing import CopyCodeDialog, PasteCodeDialog
from pinochle_desktop.ui.club.trophies import cup
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog, ask, tell, telling_failure
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.parts import card_box, readable, scaled
from pinochle_desktop.ui.kit.widgets import (
    Part,
    Slot,
    Stretched,
    boxed,
    button,
    centred,
    column,
    label,
    pictured,
    row,
    small_print,
)
from pinochle_desktop.ui.kit.wording import manner_of
from pinochle_engine.ai import Regular
from pinochle_engine.ai.levels import stop_if_cancelled
from pinochle_engine.club.codes import NightResult, read_results
from pinochle_engine.club.numbers import number_of, spaced
from pinochle_engine.club.standings import Standing, standing_of
from pinochle_engine.club.tables import ClubTable, Sheet
from pinochle_engine.club.wording import ordinal
from pinochle_engine.daily.deals import SEAT
from pinochle_engine.language import tr
from pinochle_engine.words.aloud import sentences
from pinochle_engine.words.names import short_name, side_name

Checked = tuple[NightResult, tuple[Sheet, ...]]
_ROOMY = 1250
"""On a screen narrower than this, at scale 1, the standings have a column for the latest round only."""
_PODIUM = 3


def _checked(text: str, cancel: threading.Event) -> list[Checked]:
    found = []
    for result in read_results(text):
        stop_if_cancelled(cancel)
        found.append((result, result.sheets()))
    return found


class NightDialog(Dialog):
    def __init__(
        self,
        context: DialogContext,
        evening: Evening,
        another: Callable[[], None],
        season: Callable[[int], None],
    ) -> None:
        """`another` opens the club to begin a night, and `season` that season's table."""
        super().__init__(context.window, tr("Club night"))
        self._context, self._club, self.evening = context, context.games.club, evening
        self._id, self._person = evening.stored.id, evening.stored.profile
        self._another, self._season = another, season
        self.heading, self.standings = label("", "title"), Roll(tr("Standings"), stretch=1)
        self._side = Slot()
        self._watch = Watch(self, context, self._reload)
        self._on = button("", self._go_on, primary=True, name="go on")
        self._share = button("", self._send, name="share")
        self._compare = button(tr("Compare tables"), self._compare_tables, name="compare")
        friend = button(tr("Add a friend’s result…"), self._paste_code, name="friend")
        about = night_words(evening.night)
        number = tr("Night {number}", number=spaced(evening.stored.number))
        subtitle = FittedLabel("body", f"{about} · {number}", about, about.partition(",")[0], tone="muted")
        subtitle.setMinimumHeight(scaled(24))
        side = readable(self._side, tr("The scorekeeper, and your next table"))
        halves = row(Stretched(self.standings, 11), Stretched(side, 10), spacing=scaled(14))
        top = row(Stretched(column(self.heading, subtitle, spacing=0)), self._compare)
        body = boxed(column(top, Stretched(halves), spacing=scaled(6)))
        self._club.play_night(self._id)
        self._show()
        footer = self._share, friend, None, self.close_button(), self._on
        self.fill(body, *footer, width=1180, height=660)
        self._compare.setVisible(self._can_compare)

    @property
    def _can_compare(self) -> bool:
        evening = self.evening
        return bool((evening.night.duplicate or evening.friends) and (evening.played or evening.begun))

    def _reload(self) -> None:
        with telling_failure(self, tr("The night cannot be opened")):
            before, self.evening = self.evening, self._club.evening(self._id)
            if self.evening != before:
                self._show()
                self._compare.setVisible(self._can_compare)

    def _show(self) -> None:
        evening, night = self.evening, self.evening.night
        if evening.played == night.rounds:
            self.heading.setText(tr("The final standings"))
            self._on.setText(tr("Another night"))
        else:
            self.heading.setText(
                tr("Round {number} of {count}", number=evening.played + 1, count=night.rounds)
            )
            self._on.setText(tr("Back to my table") if evening.begun else tr("Take my seat"))
        self._on.setEnabled(evening.over or evening.played < night.rounds)
        self._share.setText(tr("Share my result…") if evening.over else tr("Invite a friend…"))
        self._list_standings()
        parts, said = self._ending() if evening.over else self._interval()
        self._side.put(column(*parts, *self._friends(), None, spacing=scaled(8)))
        self.setAccessibleDescription(sentences([self.heading.text(), *said]))
        self._side.setAccessibleDescription(sentences(said))
        if self._watch.isActive() and not evening.waiting:
            self._on.setAccessibleDescription(
                sentences(said)
            )  # it was not known when the dialog was read out
            self._on.setFocus()
        self._watch.waiting(evening.waiting, partial(self._club.hurry_round, self._id))

    def _list_standings(self) -> None:
        night, standings = self.evening.night, self.evening.standings
        played, before = len(standings[0].scores), news.a_round_ago(standings)
        roomy = self.room.width() >= scaled(_ROOMY)
        rounds = range(played) if roomy else range(played)[-1:]

        def cells(each: Standing) -> list[str]:
            name, was = name_of(each.member, self._person), standing_of(each.member, before).place
            if not played:
                return ["", name]
            move = "" if played == 1 or was == each.place else " ▲" if each.place < was else " ▼"
            scores = (*(each.scores[at] for at in rounds), each.total)
            return [f"{each.place}{move}", name, *(news.score_words(night, score) for score in scores)]

        titles = [tr("Round {number}", number=at + 1) if at == rounds[0] else str(at + 1) for at in rounds]
        members = [each.member for each in standings]
        self.standings.present(
            self._context,
            [tr("Place"), tr("Player"), *titles, tr("Total")] if played else ["", tr("Playing tonight")],
            [cells(each) for each in standings],
            [member or self._person for member in members],
            members.index(None),
            named_in=1,
            figures_from=2,
        )
        self.standings.setColumnHidden(0, not played)

    def _scorekeeper(self, words: str) -> QWidget:
        keeper = self.evening.night.scorekeeper
        who = small_print(tr("{name} keeps the scores tonight", name=name_of(keeper, self._person)))
        face = column(pictured(face_of(self._context, keeper, 52)), None)
        return boxed(
            row(
                face,
                Stretched(column(who, label(words, wrap=True), None, spacing=0)),
                margin=scaled(10),
                spacing=scaled(10),
            ),
            "note",
        )

    def _interval(self) -> tuple[list[Part], list[str]]:
        """What stands beside the standings, and the same in words for the ear."""
        evening, night = self.evening, self.evening.night
        said = [news.between_rounds(evening)]
        parts: list[Part] = [self._scorekeeper(said[0])]
        if evening.played == night.rounds:
            return parts, said
        own, *others = night.tables(evening.played)
        title = tr("You are at table {number}", number=night.table_number(evening.played, 0))
        partner = night.rules.partner_of(SEAT)
        lines: list[Part] = []
        for seat in sorted(range(1, night.rules.seats), key=lambda seat: seat != partner):
            regular = Regular(str(own.players[seat]))
            who = (
                tr("With {name}", name=name_of(regular, self._person))
                if seat == partner
                else tr("Against {name}", name=name_of(regular, self._person))
            )
            if evening.own.scores:
                who = tr(
                    "{who}, who is {place}",
                    who=who,
                    place=ordinal(standing_of(regular, evening.standings).place),
                )
            words = column(None, label(who, "strong"), small_print(manner_of(regular)), None, spacing=0)
            lines.append(
                row(pictured(face_of(self._context, regular, 66)), Stretched(words), spacing=scaled(10))
            )
            said.append(who)
        elsewhere = {night.table_number(evening.played, at): each for at, each in enumerate(others, 1)}
        room = small_print(
            "\n".join(self._table_words(number, elsewhere[number]) for number in sorted(elsewhere))
        )
        return [*parts, card_box(title, *lines), room], said

    def _table_words(self, number: int, table: ClubTable) -> str:
        names, rules = [name_of(Regular(str(each)), self._person) for each in table.players], table.rules
        sides = (tr(" against ") if rules.sides == 2 else ", ").join(
            side_name(rules, names, side) for side in range(rules.sides)
        )
        return tr("Table {number}: {sides}", number=number, sides=sides)

    def _ending(self) -> tuple[list[Part], list[str]]:
        evening, context = self.evening, self._context
        number = evening.stored.season or 1
        said = [
            news.night_headline(evening),
            news.after_the_night(evening, self._club.season(self._person, number)),
        ]
        first, second, third = evening.standings[:_PODIUM]

        def on_podium(each: Standing, size: int) -> Stretched:
            whole = name_of(each.member, self._person)
            name = FittedLabel("strong", whole, short_name(whole), short_name(whole, 6))
            face, prize = (
                face_of(context, each.member or self._person, size),
                cup(context.art(), each.place, scaled(40), mark=str(each.place)),
            )
            score = label(news.score_words(evening.night, each.total))
            under = row(None, pictured(prize, ordinal(each.place)), score, None, spacing=scaled(4))
            return Stretched(column(None, centred(pictured(face)), centred(name), under, spacing=2))

        podium = row(on_podium(second, 76), on_podium(first, 108), on_podium(third, 76), margin=scaled(12))
        headline = row(centred(label(said[0], "title", wrap=True)), margin=scaled(10))
        table = button(
            tr("The season’s table"), partial(self._leave, partial(self._season, number)), name="season"
        )
        banner = boxed(headline, "banner" if evening.own.place <= _PODIUM else "card")
        return [banner, boxed(podium, "card"), self._scorekeeper(said[1]), row(table, None)], said

    def _friends(self) -> list[Part]:
        lines: list[Part] = []
        for code, name, standing in self.evening.friends:
            score = news.score_words(self.evening.night, standing.total)
            words = tr(
                "{name}: {score}, which would be {place}",
                name=name,
                score=score,
                place=ordinal(standing.place),
            )
            remove = button(tr("Remove"), partial(self._ask_to_remove, code, name), name="remove")
            remove.setAccessibleDescription(name)
            lines.append(row(Stretched(label(words if standing.scores else name, wrap=True)), remove))
        title = tr("Friends in your seat") if self.evening.over else tr("Friends in your seat, so far")
        return [card_box(title, *lines)] if lines else []

    def _leave(self, then: Callable[[], None]) -> None:
        self.accept()
        then()

    def _go_on(self) -> None:
        if self.evening.over:
            self._leave(self._another)
            return
        with telling_failure(self, tr("The round cannot be opened")):
            self._club.take_seat(self._id)
            self.accept()

    def _compare_tables(self) -> None:
        compare(self._context, self, self._club.games_of(self._id))

    def _send(self) -> None:
        evening, number = self.evening, spaced(self.evening.stored.number)
        if not evening.over:
            QGuiApplication.clipboard().setText(
                tr("Come to my Pinochle club night. Its number is {number}", number=number)
            )
            text = tr(
                "The number is copied, ready to paste into a mail or a chat. A friend who types it into Club "
                "Night gets your seat, your cards and your rules. Afterwards you can swap results."
            )
            tell(self, tr("Night {number}", number=number), text)
            return
        result, own = self._club.result(self._id), evening.own
        words = tr(
            "Pinochle club night {number}: I came {place}, with {score}.",
            number=number,
            place=ordinal(own.place),
            score=news.score_words(evening.night, own.total),
        )
        CopyCodeDialog(self, self._person, lambda name: f"{words}\n{replace(result, name=name).code}").open()

    def _paste_code(self) -> None:
        def add(found: list[Checked]) -> list[str]:
            refusals = [
                why
                for result, sheets in found
                if (why := self._refusal(result) or self._club.add_friend(self._person, result, sheets))
            ]
            self._reload()
            return refusals

        PasteCodeDialog(self, _checked, add).open()

    def _refusal(self, result: NightResult) -> str:
        if (number := number_of(result.night)) == self.evening.stored.number:
            return ""
        return tr(
            "That result is for another night, {number}. Type that number into Club Night, and add it there.",
            number=spaced(number),
        )

    def _ask_to_remove(self, code: str, name: str) -> None:
        def remove() -> None:
            self._club.remove_friend(code)
            self._reload()

        text = tr("The result of {name} leaves this night. Pasting its code brings it back.", name=name)
        ask(self, tr("Remove this result?"), text, tr("Remove"), remove)
