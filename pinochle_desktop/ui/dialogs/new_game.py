"""Chooses the game, its rules and the players."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QLayout, QLineEdit, QRadioButton, QWidget

from pinochle_desktop.settings import RuleSet, Settings
from pinochle_desktop.sitting import DEAL_NUMBERS
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.dialogs.forecast import ForecastPanel
from pinochle_desktop.ui.dialogs.rules_page import RulesPage
from pinochle_desktop.ui.dialogs.seating import SeatFields
from pinochle_desktop.ui.kit.art import ASPECT, STRIP_STEP, CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fields import ChoiceCard, Explained
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    boxed,
    button,
    centred,
    column,
    label,
    no_mnemonic,
    row,
    scrolled,
    small_print,
)
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS, Rules, make_rules, parse_cards, settings_of
from pinochle_engine.rules.presets import presets_of
from pinochle_engine.words.rule_summary import rules_summary

_TITLE_LETTERS = 20
"""A longer name would leave the sentences no room."""
_WIDEST_EMBLEM = 190
_DIGITS = len(str(DEAL_NUMBERS[-1]))


def rule_sets(
    rules: Rules, own: Mapping[str, RuleSet], unnamed: Rules | None
) -> list[tuple[str, str, Rules]]:
    """The titles, sentences and rules that there are to choose from, for the game of `rules`."""
    ready_made = presets_of(rules.game, settings_of(unnamed or rules))
    rows = [(tr(preset.title), preset.sentence, preset.rules) for preset in ready_made]
    kept = ((name, make_rules(one.game, one.rules)) for name, one in sorted(own.items()))
    rows += [(name, rules_summary(each), each) for name, each in kept if each.game == rules.game]
    if unnamed and all(each != unnamed for _, _, each in rows):
        rows.append((tr("Your own"), rules_summary(unnamed), unnamed))
    return rows


class PresetList(QWidget):
    """One game's ready-made rules and the player's own, each in a sentence, to choose from.

    `unnamed` are rules that the player set by hand. They are listed unless they have a name already.
    """

    chosen = Signal(object)
    """The `Rules` that were chosen."""

    def __init__(self, rules: Rules, own: Mapping[str, RuleSet], unnamed: Rules | None) -> None:
        super().__init__()
        grid = Explained(gap=14)
        self.setLayout(grid)
        for title, sentence, each in rule_sets(rules, own, unnamed):
            shown = title if len(title) <= _TITLE_LETTERS else title[: _TITLE_LETTERS - 1] + "…"
            choice = QRadioButton(no_mnemonic(shown), self)
            choice.setAccessibleName(title)
            choice.setObjectName(f"preset {title}")
            choice.setAccessibleDescription(sentence)
            choice.setChecked(each == rules)
            choice.toggled.connect(partial(self._toggled, each))
            grid.add(choice, label(sentence, "small", wrap=True))

    def _toggled(self, rules: Rules, on: bool) -> None:
        if on:
            self.chosen.emit(rules)


class _RulesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, chosen: Callable[[Settings], None]) -> None:
        super().__init__(parent, tr("Rules"))
        page = RulesPage(settings, settings.game)
        ok = button(tr("OK"), self.accept, primary=True, name="ok")
        page.checked.connect(lambda: ok.setEnabled(page.valid))
        self.fill(page, None, self.cancel_button(), ok, width=900, height=700)
        self.accepted.connect(lambda: chosen(settings.changed(game=page.game.value, **page.changes())))


def _game_card(game: str, art: CardArt, scale: float) -> ChoiceCard:
    card, summary = ChoiceCard(game, game_title(game)), tr(VARIANTS[game].summary)
    card.choice.setAccessibleDescription(summary)
    emblem = parse_cards(VARIANTS[game].emblem)
    across = 1 + max(STRIP_STEP, art.index(52).wide) * (len(emblem) - 1)
    picture = centred(art.strip(emblem, min(52 * scale, _WIDEST_EMBLEM / across)))
    picture.setMinimumHeight(round(52 * scale * ASPECT))
    card.setLayout(column(picture, card.choice, label(summary, "small", wrap=True), None, margin=10))
    return card


class NewGameDialog(Dialog):
    def __init__(self, context: DialogContext, teach: Callable[[], None]) -> None:
        """`teach` opens the course."""
        super().__init__(context.window, tr("New game"))
        self._context, self._profiles = context, context.data.profiles()
        self._settings = settings = context.settings
        self._choices = QButtonGroup(self)
        games = row(spacing=8)
        for game in VARIANTS:
            card = _game_card(game, context.art(), self.scale)
            self._choices.addButton(card.choice)
            games.addWidget(card, 1)
        self._choices.buttonClicked.connect(lambda choice: self._show_game(choice.objectName()))
        self._presets, self.forecast = Slot(), ForecastPanel()
        self.forecast.remedied.connect(self._take_remedy)
        self._set_by_hand: dict[str, Rules] = {}
        """By game. They stay on offer while the player looks at the presets."""
        self._seating = SeatFields(context, settings, self._profiles)
        self._seats = column(self._seating)
        self.number = QLineEdit(placeholderText=tr("Optional: from a friend"))
        self.number.setAccessibleName(tr("Deal number"))
        self.problem = label("", "strong", "bad", wrap=True)
        self._deal = button(tr("Deal"), self.accept, primary=True, name="deal")
        people = column(label(tr("Who is playing?"), "heading"), self._seats, None)
        halves = row(Stretched(self._rules_column()), Stretched(people), spacing=28)
        choices = column(label(tr("Which game?"), "heading"), games, Stretched(halves), spacing=10)
        body = column(Stretched(scrolled(boxed(choices))), self.problem, self.forecast)  # these stay in sight
        self._show_game(settings.game)
        on_table = context.games.on_table
        aside = small_print(
            tr("The game in progress stays in your history.") if on_table and not on_table.over else ""
        )
        lesson = button(tr("Teach me"), lambda: self._teach(teach), name="teach")
        self.fill(boxed(body), lesson, aside, None, self.cancel_button(), self._deal, width=1120, height=690)
        self.number.textChanged.connect(self._check)
        self.accepted.connect(self._begin)

    def _rules_column(self) -> QLayout:
        change = button(tr("Change the rules…"), self._change_rules, name="rules")
        heading = label(tr("Which rules?"), "heading")
        number = row(label(tr("Deal number")), self.number, spacing=12)
        return column(heading, self._presets, row(change, None), number, None)

    def _show_rules(self) -> None:
        game = self._settings.game
        rules = self._settings.rules_for(game)
        presets = PresetList(rules, self._settings.rule_sets, self._set_by_hand.setdefault(game, rules))
        presets.chosen.connect(self._take_rules)
        self._presets.put(presets)
        self.forecast.follow(rules)

    def _take_rules(self, rules: Rules) -> None:
        self._settings = self._settings.changed(rules=self._settings.rules | {rules.game: settings_of(rules)})
        self.forecast.follow(rules)

    def _take_remedy(self, rules: Rules) -> None:
        self._take_rules(rules)
        self._set_by_hand[rules.game] = rules
        self._show_rules()
        self._deal.setFocus()

    def _chosen_settings(self) -> Settings:
        """The seats' fields know who plays, and the dialog by which rules."""
        return self._seating.settings().changed(
            rules=self._settings.rules, rule_sets=self._settings.rule_sets
        )

    def _show_game(self, game: str) -> None:
        self._settings = self._chosen_settings().changed(game=game)
        for choice in self._choices.buttons():
            choice.setChecked(choice.objectName() == game)
        self._show_rules()
        self._seating.hide()
        self._seating.deleteLater()
        self._seating = SeatFields(self._context, self._settings, self._profiles)
        self._seating.changed.connect(self._check)
        self._seats.addWidget(self._seating)
        self._check()

    def _change_rules(self) -> None:
        def take(settings: Settings) -> None:
            self._settings = settings
            self._set_by_hand.clear()
            self._keep(settings)
            self._show_game(settings.game)

        _RulesDialog(self, self._settings, take).open()

    def _typed_number(self) -> str:
        return re.sub(r"[\s,.#-]", "", self.number.text())

    def _check(self) -> None:
        readable = re.fullmatch(f"[0-9]{{0,{_DIGITS}}}", self._typed_number())
        problem = self._seating.problem() or (
            "" if readable else tr("A deal number has up to {most} digits.", most=_DIGITS)
        )
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self._deal.setEnabled(not problem)

    def _teach(self, teach: Callable[[], None]) -> None:
        self._keep(self._chosen_settings())
        self.reject()
        teach()

    def _keep(self, new: Settings) -> None:
        """An owner who gives their name for the first time keeps the games played without one."""
        old = self._context.settings
        self._context.change_settings(new)
        if old.own_name == Settings().own_name:
            self._context.games.follow_names(old, new)

    def _begin(self) -> None:
        settings, number = self._chosen_settings(), self._typed_number()
        self._keep(settings)
        rules = settings.rules_for(settings.game)
        self._context.games.begin(rules, self._seating.players(), int(number) if number else None)
