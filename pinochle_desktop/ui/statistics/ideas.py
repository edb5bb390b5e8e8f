"""The player's costliest ideas, each with the way to its lesson and its puzzles."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.services.figures import HANDS_FOR_A_TREND, CostlyIdea, Trend
from pinochle_desktop.storage import Filter
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.parts import card_box, scaled_grid
from pinochle_desktop.ui.kit.widgets import Tone, button, column, label, small_print
from pinochle_desktop.ui.learn.lesson import open_lesson
from pinochle_desktop.ui.learn.puzzles import open_puzzles
from pinochle_desktop.ui.review.advice import IdeaPage
from pinochle_engine.ai import compiled
from pinochle_engine.language import later, tr
from pinochle_engine.review.wording import figure, points_text
from pinochle_engine.rules import Rules
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching.course import lesson_on
from pinochle_engine.teaching.puzzles import puzzles_for

_TRENDS: dict[Trend, tuple[str, Tone]] = {
    Trend.TOO_EARLY: (later("A trend takes {hands} graded hands."), "muted"),
    Trend.IMPROVING: (later("Improving: from {earlier} to {lately}."), "good"),
    Trend.LEVEL: (later("No clear change: {earlier}, then {lately}."), "muted"),
    Trend.WORSENING: (later("Costing more: from {earlier} to {lately}."), "bad"),
}


def ideas_card(owner: QWidget, context: DialogContext, chosen: Filter, rules: Rules) -> QWidget:
    """`chosen` names a profile and a game. Lessons and puzzles open over `owner`."""
    title, ideas = tr("Your costliest ideas"), context.data.progress.costliest_ideas(chosen)
    if not ideas:
        note = tr("None yet. Your finished hands are graded whenever the table is waiting for you.")
        if not compiled():
            note = tr("Hands are not graded on this computer. Help › About Pinochle says why.")
        return card_box(title, small_print(note))
    grid = scaled_grid(8, 8, stretch=0)
    for line, each in enumerate(ideas):
        words = label(each.idea.heading, "strong", wrap=True), _cost(each, rules)
        grid.addLayout(column(*words, spacing=0), line, 0)
        for place, way in enumerate(_ways(owner, context, chosen, each.idea), 1):
            way.setAccessibleName(f"{way.text()}: {each.idea.heading}")
            grid.addWidget(way, line, place)
    return card_box(title, grid)


def _cost(each: CostlyIdea, rules: Rules) -> QWidget:
    text, tone = _TRENDS[each.trend]
    trend = tr(
        text, hands=HANDS_FOR_A_TREND, earlier=figure(rules, each.earlier), lately=figure(rules, each.lately)
    )
    return label(
        tr("{points} a hand. {trend}", points=points_text(rules, each.loss), trend=trend),
        "small",
        tone,
        wrap=True,
    )


def _ways(owner: QWidget, context: DialogContext, chosen: Filter, idea: Idea) -> list[QPushButton]:
    """An idea with no puzzle of its own leads to the game's others."""
    profile, game = chosen.profile, chosen.game
    assert profile is not None and game is not None
    own = idea if puzzles_for(game, idea) else None
    return [
        button(tr("The idea"), lambda: IdeaPage(owner, idea).open(), name=f"about {idea}"),
        button(
            tr("Lesson"),
            partial(open_lesson, owner, context, profile, lesson_on(idea, game)),
            name=f"lesson {idea}",
        ),
        button(
            tr("Puzzles"), partial(open_puzzles, owner, context, profile, game, own), name=f"puzzles {idea}"
        ),
    ]
