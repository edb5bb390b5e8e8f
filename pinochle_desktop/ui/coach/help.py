"""How to play: the rules in force, the melds in pictures, the ideas of good play, and the glossary."""

from collections.abc import Callable, Iterator
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QTabWidget

from pinochle_desktop.ui.coach.glossary import glossary_page
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import game_choice, paragraphs, readable, scaled, scaled_grid
from pinochle_desktop.ui.kit.widgets import (
    Part,
    Slot,
    Stretched,
    boxed,
    button,
    column,
    label,
    row,
    small_print,
)
from pinochle_desktop.ui.kit.wording import COPIES
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Rules
from pinochle_engine.tactics.ideas import Idea, Topic
from pinochle_engine.teaching.handbook import handbook, meld_table, roundhouse_in_words
from pinochle_engine.words.rule_summary import rules_summary

_TOPICS = {
    Topic.BIDDING: later("Bidding"),
    Topic.BEFORE_PLAY: later("Before the play"),
    Topic.LEADING: later("Leading"),
    Topic.FOLLOWING: later("Following"),
    Topic.STOCK: later("While the stock lasts"),
    Topic.GENERAL: later("At any time"),
}


class HelpDialog(Dialog):
    def __init__(
        self, context: DialogContext, learn: Callable[[str], object], *, melds_first: bool = False
    ) -> None:
        """`learn` opens the course of a game."""
        super().__init__(context.window, tr("How to play"))
        self._context, self._learn = context, learn
        self.game = game_choice(context.game, self._write)
        self.in_force = small_print("")
        self.rules_page, self.melds_page, self.ideas_page = Slot(), Slot(), Slot()
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Pages"))
        for page, title in (
            (self.rules_page, tr("The rules")),
            (self.melds_page, tr("The melds")),
            (self.ideas_page, tr("Ideas")),
            (boxed(glossary_page()), tr("Glossary")),
        ):
            self.tabs.addTab(readable(page, title), title)
        self.tabs.setCurrentIndex(int(melds_first))
        self._write()
        top = row(self.game, Stretched(self.in_force), spacing=scaled(12))
        course = button(tr("Take the course"), self._go_to_course, name="lesson")
        self.fill(boxed(column(top, self.tabs)), course, None, self.close_button(), width=820, height=800)

    @property
    def _rules(self) -> Rules:
        """Those of the game on the table, or for another game those that it would begin with."""
        on_table = self._context.games.on_table
        if on_table and on_table.rules.game == self.game.value:
            return on_table.rules
        return self._context.settings.rules_for(self.game.value)

    def _write(self) -> None:
        rules = self._rules
        self.in_force.setText(rules_summary(rules))
        parts: list[Part] = []
        for section in handbook(rules, self._context.settings.agreements):
            parts.append(
                column(label(section.title, "heading"), *paragraphs(section.paragraphs), spacing=scaled(6))
            )
        self.rules_page.put(column(*parts, None, spacing=scaled(18), margin=scaled(14)))
        note = small_print(f"{tr('The pictures take hearts as trump.')} {roundhouse_in_words(rules)}")
        self.melds_page.put(column(self._melds(rules), note, None, margin=scaled(14)))
        self.ideas_page.put(column(*self._ideas(rules), None, spacing=scaled(14), margin=scaled(14)))

    def _ideas(self, rules: Rules) -> Iterator[Part]:
        for topic, ideas in groupby(
            (idea for idea in Idea if idea.arises_in(rules)), lambda idea: idea.topic
        ):
            yield label(tr(_TOPICS[topic]), "title")
            for idea in ideas:
                yield column(
                    label(idea.heading, "heading", wrap=True), *paragraphs(idea.page), spacing=scaled(6)
                )

    def _melds(self, rules: Rules) -> QLayout:
        grid, art, rows = (
            scaled_grid(20, 5, stretch=1),
            self._context.art(),
            meld_table(rules),
        )
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for place in range(max(len(meld.values) for meld in rows)):
            grid.addWidget(label(tr(COPIES[place]), "small", "muted"), 0, 2 + place, right)
        for line, meld in enumerate(rows, 1):
            grid.addWidget(art.strip(meld.cards, scaled(43), step=0.55), line, 0)
            words = label(meld.name, "strong"), small_print(meld.made_of)
            grid.addLayout(column(None, *words, None, spacing=0), line, 1)
            for place, points in enumerate(meld.values):
                cell = label(rules.show(points), "body" if place else "heading")
                cell.setAccessibleName(f"{meld.name}, {tr(COPIES[place])}: {cell.text()}")
                grid.addWidget(cell, line, 2 + place, right)
        return grid

    def _go_to_course(self) -> None:
        self.accept()
        self._learn(self.game.value)
