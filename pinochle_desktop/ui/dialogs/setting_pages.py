"""The preferences that are not rules: players, the look of the table, and the manner of play."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSlider, QWidget

from pinochle_desktop.settings import COURT_NAMES, Settings
from pinochle_desktop.ui.cards.geometry import CARD_SHARES
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import ASPECT, CardArt, quick_art
from pinochle_desktop.ui.kit.fields import Choice, check, form
from pinochle_desktop.ui.kit.files import choose_folder
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import (
    ElidedLabel,
    Part,
    Slot,
    boxed,
    button,
    centred,
    column,
    label,
    row,
    scrolled,
    small_print,
)
from pinochle_desktop.ui.kit.wording import level_choices
from pinochle_engine.language import tr
from pinochle_engine.rules import parse_cards
from pinochle_engine.words.names import MAX_NAME
from pinochle_engine.words.seating import Chair

_SAMPLE_TABLE = 560
"""The preview shows the cards as large as on a table of this height."""


class SettingsPage(QWidget):
    """Makes fields that are bound to settings by name."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self._readers: dict[str, Callable[[], object]] = {}

    def changes(self) -> dict[str, Any]:
        return {key: read() for key, read in self._readers.items()}

    def choice(self, key: str, choices: Iterable[tuple[object, str]]) -> Choice:
        field = Choice(key, choices, getattr(self.settings, key))
        self._readers[key] = lambda: field.value
        return field

    def named(self, key: str, **choices: str) -> Choice:
        return self.choice(key, choices.items())

    def switch(self, key: str, text: str) -> QCheckBox:
        field = check(key, text, getattr(self.settings, key))
        self._readers[key] = field.isChecked
        return field

    def slider(self, key: str, least: int, most: int) -> QSlider:
        field = QSlider(Qt.Orientation.Horizontal)
        field.setRange(least, most)
        field.setValue(getattr(self.settings, key))
        field.setObjectName(key)
        self._readers[key] = field.value
        return field

    def hold(self, *parts: Part) -> None:
        self.setLayout(column(scrolled(boxed(column(*parts, None, spacing=10, margin=10)))))


def _portrait_choice(art: CardArt, chair: int, title: str, face: str) -> Choice:
    size = round(46 * theme.chrome_scale())
    choice = Choice(
        f"portrait {chair}", ((code, parse_cards(code)[0].spoken.capitalize()) for code in COURT_NAMES), face
    )
    choice.setAccessibleName(tr("{seat}: face", seat=title))
    choice.setIconSize(QSize(size, size))
    choice.setMaxVisibleItems(7)
    for index, code in enumerate(COURT_NAMES):
        choice.setItemIcon(index, portrait(art, code, size))
    return choice


class PlayersPage(SettingsPage):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        titles = (
            tr("Your name"),
            tr("Computer on your left"),
            tr("Computer across the table"),
            tr("Computer on your right"),
        )
        usual = tr("You"), *(chair.compass_name for chair in list(Chair)[1:])
        names = [QLineEdit(name, maxLength=MAX_NAME) for name in settings.names]
        self._readers["names"] = lambda: tuple(field.text() for field in names)
        art = CardArt(settings)
        faces = [
            _portrait_choice(art, chair, titles[chair], face) for chair, face in enumerate(settings.portraits)
        ]
        self._readers["portraits"] = lambda: tuple(face.value for face in faces)
        for chair, name in enumerate(names):
            name.setObjectName(f"name {chair}")
            name.setAccessibleName(titles[chair])
            name.setPlaceholderText(usual[chair])
        levels = form(
            (tr("Your partner"), self.choice("partner_level", level_choices())),
            (tr("Your opponents"), self.choice("opponent_level", level_choices())),
        )
        self.hold(
            label(tr("Computers"), "heading"),
            levels,
            small_print(
                tr(
                    "No computer ever sees a card that it could not see at a real table. "
                    "New levels begin with the next game."
                )
            ),
            label(tr("Names and faces"), "heading"),
            form(*zip(titles, map(row, names, faces), strict=True)),
            small_print(
                tr("Your statistics follow you if you change your name. New Game seats other people.")
            ),
        )


class LookPage(SettingsPage):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._folder = settings.face_folder
        self._readers["face_folder"] = lambda: self._folder
        sizes = {"small": tr("Small"), "normal": tr("Normal"), "large": tr("Large"), "largest": tr("Largest")}
        felt = self.named(
            "felt", green=tr("Green"), blue=tr("Blue"), burgundy=tr("Burgundy"), slate=tr("Slate")
        )
        back = self.named("card_back", blue=tr("Blue"), red=tr("Red"), green=tr("Green"))
        themes = self.named(
            "theme",
            system=tr("Follow the system"),
            light=tr("Light"),
            dark=tr("Dark"),
            contrast=tr("High contrast"),
        )
        order = self.named(
            "sort_order",
            descending=tr("High to low"),
            ascending=tr("Low to high"),
            trump_first=tr("Trump first"),
        )
        switches = (
            self.switch("big_index", tr("Big corner indices")),
            self.switch("four_colours", tr("Four colours")),
        )
        self._source = ElidedLabel()
        self._ours = button(tr("Use ours"), lambda: self._use_folder(""), name="our faces")
        pick = button(tr("Choose a folder…"), self._choose_folder, name="face folder")
        self.problems = label("", "small", "bad", wrap=True)
        self._sample = Slot()
        self._preview = boxed(row(self._sample, margin=10))
        self._preview.setObjectName("preview")
        self._preview.setFixedHeight(round(_SAMPLE_TABLE * max(CARD_SHARES.values())) + 22)
        card_size, text_size = self.named("card_size", **sizes), self.named("text_size", **sizes)
        left = form(
            (tr("Card size"), card_size),
            (tr("Card backs"), back),
            (tr("Sort my hand"), order),
        )
        right = form((tr("Text size"), text_size), (tr("Felt"), felt), (tr("Theme"), themes))
        self.hold(
            self._preview,
            row(left, right, spacing=24),
            row(*switches, None, spacing=24),
            row(label(tr("Card faces")), self._source, pick, self._ours),
            small_print(
                tr("Your own faces are SVG or PNG files named AS, TS, KS, QS, JS, 9S, AH and so on.")
            ),
            self.problems,
        )
        for switch in switches:
            switch.toggled.connect(self._show_sample)
        for choice in (felt, back, themes, card_size, text_size):
            choice.currentIndexChanged.connect(self._show_sample)
        self._show_sample()

    def _choose_folder(self) -> None:
        choose_folder(self, tr("A folder of card faces"), self._use_folder)

    def _use_folder(self, folder: Path | str) -> None:
        self._folder = str(folder)
        self._show_sample()

    def _show_sample(self) -> None:
        settings = self.settings.changed(**self.changes())
        self._preview.setStyleSheet(
            f"#preview {{ background: {theme.felt_colours(settings)[0]}; border-radius: 10px; }}"
        )
        self._source.set_text(self._folder or tr("Our own deck"))
        self._ours.setEnabled(bool(self._folder))
        self._show_deck(quick_art(settings, self, self._show_deck))

    def _show_deck(self, art: CardArt) -> None:
        settings = self.settings.changed(**self.changes())
        if not art.matches(settings):  # the choice has changed meanwhile
            return
        width = round(_SAMPLE_TABLE * CARD_SHARES[settings.card_size] / ASPECT)
        faces, back = art.strip(parse_cards("AS KH QC JD"), width, step=0.55), label("")
        back.setPixmap(art.card(None, width))
        self.words = label(tr("Your lead: play any card."), wrap=True)
        size = round(theme.TYPE_SCALE["heading"] * theme.TEXT_FACTORS[settings.text_size])
        self.words.setStyleSheet(f"font-size: {size}px; color: {theme.current().on_plate};")
        self._sample.put(row(*map(centred, (faces, back, self.words))))
        self.problems.setText(art.trouble)


class PlayPage(SettingsPage):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        pace = self.named(
            "pace", slow=tr("Slow"), normal=tr("Normal"), fast=tr("Fast"), instant=tr("Instant")
        )
        pause = self.named(
            "trick_pause",
            none=tr("None"),
            short=tr("Short"),
            normal=tr("Normal"),
            long=tr("Long"),
            wait=tr("Wait for me"),
        )
        volume = self.slider("volume", 0, 100)
        volume.setSingleStep(5)
        self.hold(
            label(tr("Speed and sound"), "heading"),
            form((tr("Speed"), pace), (tr("Pause after a trick"), pause), (tr("Volume"), volume)),
            self.switch("reduced_motion", tr("Reduced motion: cards appear in place")),
            label(tr("Playing a card"), "heading"),
            self.switch(
                "confirm_plays", tr("Select, then confirm: no single click plays, bids or surrenders")
            ),
            self.switch("play_forced", tr("When only one card can be played, play it for me")),
            self.switch("offer_finish", tr("Offer to finish the hand when the rest of the tricks are mine")),
            self.switch(
                "keep_meld_on_view", tr("Keep each player’s shown cards on view until they are played")
            ),
            label(tr("Coach"), "heading"),
            self.switch("warn_costly", tr("Warn me before a costly move")),
            self.switch("memory_aid", tr("Show the memory aid: cards gone, meld still out, known voids")),
        )
