"""The player's rating: its title, the nearest regular, each skill, and how it has gone."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from pinochle_desktop.services.rating import PlayerRating, player_rating
from pinochle_desktop.storage import Filter
from pinochle_desktop.ui.club.parts import face_of, name_of
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit import charts, theme
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import Picker, Working, card_box, day_name, game_choice, readable, scaled
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    boxed,
    column,
    label,
    pictured,
    row,
    small_print,
)
from pinochle_desktop.ui.statistics.catching_up import grading
from pinochle_engine.ai import compiled
from pinochle_engine.club.rating import (
    CLUB_AVERAGE,
    FLAWLESS,
    LEAST_HANDS,
    LOWEST,
    Rating,
    ladder,
    next_title,
    title,
)
from pinochle_engine.language import later, plural, tr
from pinochle_engine.review.hand_review import Skill
from pinochle_engine.words.aloud import sentences

_SKILLS = {
    Skill.BIDDING: later("Bidding"),
    Skill.AS_BIDDER: later("Play as bidder"),
    Skill.DEFENCE: later("Defence"),
}


def _doubt(rating: Rating) -> str:
    return tr("give or take {margin}", margin=rating.margin)


class RatingGraph(charts.Graph):
    """The rating over time, in the band of its doubt."""

    def __init__(self, history: Sequence[tuple[date, Rating]]) -> None:
        ratings = [rating for _, rating in history]
        told = tr(
            "It began at {first}, and has been as high as {best}.",
            first=ratings[0].value,
            best=max(rating.value for rating in ratings),
        )
        super().__init__(tr("Your rating, hand by hand"), told, 110)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._values = [rating.value for rating in ratings]
        self._lows = [max(rating.value - rating.margin, LOWEST) for rating in ratings]
        self._highs = [min(rating.value + rating.margin, FLAWLESS) for rating in ratings]
        self._length, self._ticks = len(ratings) - 1, charts.round_ticks(min(self._lows), max(self._highs))
        self._text = lambda value: str(round(value))
        days = [day for day, _ in history]
        self._labels = [(days.index(day), day_name(day, "d MMM")) for day in dict.fromkeys(days)]

    def _line(self, values: Sequence[int]) -> list[QPointF]:
        return [self._at(place, value) for place, value in enumerate(values)]

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        self._draw_axes(painter, colours)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(charts.faded(colours.focus, 0.16))
        painter.drawPolygon(QPolygonF([*self._line(self._highs), *reversed(self._line(self._lows))]))
        line = self._line(self._values)
        painter.setPen(QPen(QColor(colours.focus), 3))
        painter.drawPolyline(QPolygonF(line))
        painter.setBrush(QColor(colours.focus))
        painter.drawEllipse(line[-1], scaled(4), scaled(4))


class RatingDialog(Dialog):
    """Hands that wait are graded while it is open, so that a player of long standing soon has a rating."""

    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Your rating"))
        self._context, self._page, self._said = context, Slot(), list[str]()
        self.profile = Picker(tr("Player"), ((name, name) for name in context.profiles()), self._begin)
        self.game = game_choice(context.game, self._begin)
        self.working = Working(self._show)
        self.page = readable(self._page, tr("Your rating"))
        body = boxed(column(Stretched(self.page), self.working, spacing=scaled(10)))
        self._begin()
        self.fill(body, self.game, self.profile, None, self.close_button(), width=940, height=620)
        self.profile.setVisible(self.profile.count() > 1)
        self.page.setFocus()

    @property
    def _chosen(self) -> Filter:
        return Filter(self.profile.value, self.game.value, assisted=False)

    def _begin(self) -> None:
        self.working.stop()
        self._waited = self._context.data.progress.hands_to_grade(self._chosen)
        self._go_on()

    def _go_on(self) -> None:
        """The page is drawn again after each batch of hands."""
        if left := self._context.data.progress.hands_to_grade(self._chosen):
            work = grading(self._context, self._chosen, self._waited, max(left - LEAST_HANDS, 0))
            self.working.run(tr("Grading your recent hands…"), work, lambda _: self._go_on())
        self._show()

    def _show(self) -> None:
        game = self.game.value
        found = player_rating(game, self._context.data.hands_for_rating(self.profile.value, game))
        self._said.clear()
        self._page.put(self._rated(found, found.rating) if found.rating else self._unrated(found.hands))
        self.page.setAccessibleDescription(sentences(self._said))

    def _unrated(self, hands: int) -> QLayout:
        text = plural("{count} more hand to your first rating", "{count} more hands to your first rating")
        heading = tr(text, count=LEAST_HANDS - hands)
        about = tr(
            "Your rating comes from the choices that you make, and not from the cards that you are dealt. "
            "Hands count if the game is played without hints, warnings or undo."
        )
        if self.working.busy:
            heading = tr("Working out your rating…")
        elif not compiled():
            heading = tr("No rating")
            about = tr("Hands are not graded on this computer. Help › About Pinochle says why.")
        so_far = tr("{part} of {whole}", part=hands, whole=LEAST_HANDS)
        meter = row(Stretched(charts.Meter(so_far, hands / LEAST_HANDS)), label(so_far), spacing=scaled(10))
        self._said += heading, about
        parts = label(heading, "title", wrap=True), meter, label(about, wrap=True)
        return column(None, boxed(column(*parts, spacing=scaled(14), margin=scaled(24)), "card"), None)

    def _rated(self, found: PlayerRating, rating: Rating) -> QLayout:
        top = row(
            Stretched(self._headline(rating), 3), Stretched(self._nearest(rating), 2), spacing=scaled(10)
        )
        tiles = [Stretched(self._skill(*each)) for each in found.skills.items()]
        key = tr(
            "The club’s average is {average}, and play without a fault is {top}.",
            average=CLUB_AVERAGE,
            top=FLAWLESS,
        )
        graph: QWidget = small_print(tr("The graph begins with your next hand."))
        if len(found.history) > 1:
            graph = RatingGraph(found.history)
            self._said.append(graph.accessibleDescription())
        self._said.append(key)
        skills = [row(*tiles, spacing=scaled(10))] if tiles else []
        story = card_box(tr("How it has gone"), Stretched(graph), small_print(key))
        return column(top, *skills, Stretched(story), spacing=scaled(10))

    def _headline(self, rating: Rating) -> QWidget:
        name = tr("{rating} · {title}", rating=rating.value, title=title(rating))
        text = tr(
            "Give or take {margin}, from your last {count} hands.", margin=rating.margin, count=rating.hands
        )
        above = next_title(rating)
        goal = tr("{title} begins at {rating}.", title=above[0], rating=above[1]) if above else ""
        self._said += str(rating.value), title(rating), text, goal
        lines = label(name, "title", wrap=True), label(text, wrap=True), *[small_print(goal)] * bool(goal)
        return boxed(column(None, *lines, None, spacing=scaled(2), margin=scaled(12)), "note")

    def _nearest(self, rating: Rating) -> QWidget:
        scale = ladder(self.game.value)
        regular = scale.nearest(rating)
        caption, name = tr("The regular nearest to you"), name_of(regular, self.profile.value)
        rated = tr("Rated {rating}", rating=scale.regulars[regular].value)
        self._said += f"{caption}: {name}", rated
        words = column(None, small_print(caption), label(name, "heading"), label(rated), None, spacing=0)
        face = pictured(face_of(self._context, regular, 76))
        return boxed(row(face, Stretched(words), spacing=scaled(12), margin=scaled(12)), "card")

    def _skill(self, skill: Skill, rating: Rating | None) -> QWidget:
        name = tr(_SKILLS[skill])
        value, note = (str(rating.value), _doubt(rating)) if rating else ("–", tr("no hands yet"))
        self._said.append(f"{name}: {value}, {note}" if rating else f"{name}: {note}")
        figures = row(label(value, "heading"), Stretched(small_print(note)), spacing=scaled(8))
        return boxed(column(label(name, "strong"), figures, spacing=0, margin=scaled(12)), "card")
