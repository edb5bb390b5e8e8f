"""The pages of preferences that are not rules: players, partner, look, play and speech."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSlider, QWidget

from pinochle_desktop.settings import COURT_NAMES, Settings
from pinochle_desktop.ui.cards.geometry import CARD_SHARES
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import ASPECT, CardArt, quick_art
from pinochle_desktop.ui.kit.fields import Choice, Explained, check, form
from pinochle_desktop.ui.kit.files import choose_folder
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.portraits import portrait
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
    scrolled,
    small_print,
)
from pinochle_desktop.ui.kit.wording import level_choices
from pinochle_desktop.ui.speech.speaker import FASTEST, ScreenReader
from pinochle_desktop.ui.speech.voice import Voice
from pinochle_engine.ai.conventions import bids
from pinochle_engine.language import later, tr
from pinochle_engine.rules import games, parse_cards
from pinochle_engine.view.agreements import STANDARD_AGREEMENTS, Agreements
from pinochle_engine.words.names import MAX_NAME
from pinochle_engine.words.seating import Chair

_SAMPLE_TABLE = 560
"""The preview shows the cards as large as on a table of this height."""
_STYLES = {
    False: later(
        "A steady partner does not bid on the mere hope of your cards, expects less once you have passed, "
        "and takes no risk with a game that defending would win."
    ),
    True: later("A bold partner bids higher, and on hope. It takes more contracts, and is set more often."),
}


class SettingsPage(QWidget):
    """Makes fields that are bound to settings by name."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self._readers: dict[str, Callable[[], object]] = {}

    def changes(self) -> dict[str, Any]:
        return {key: read() for key, read in self._readers.items()}

    def choice(self, key: str, choices: Iterable[tuple[object, str]]) -> Choice[Any]:
        field = Choice(key, choices, getattr(self.settings, key))
        self._readers[key] = lambda: field.value
        return field

    def named(self, key: str, **choices: str) -> Choice[Any]:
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


def _portrait_choice(art: CardArt, chair: int, title: str, face: str) -> Choice[Any]:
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
                    "New levels begin with the next game. A seat that you have given to a regular in New "
                    "Game stays theirs."
                )
            ),
            self.switch("remarks", tr("Let the regulars make a remark now and then")),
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
        self._source = FittedLabel()
        self._ours = button(tr("Use ours"), lambda: self._use_folder(""), name="our faces")
        choose = partial(choose_folder, self, tr("A folder of card faces"), self._use_folder)
        pick = button(tr("Choose a folder…"), choose, name="face folder")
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
            row(label(tr("Card faces")), Stretched(self._source), pick, self._ours),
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

    def _use_folder(self, folder: Path | str) -> None:
        self._folder = str(folder)
        self._show_sample()

    def _show_sample(self) -> None:
        settings = self.settings.changed(**self.changes())
        self._preview.setStyleSheet(
            f"#preview {{ background: {theme.felt_colours(settings)[0]}; border-radius: 10px; }}"
        )
        self._source.set_text(self._folder or tr("Our own deck"), Path(self._folder).name)
        self._ours.setEnabled(bool(self._folder))
        self._show_deck(quick_art(settings, self, self._show_deck))

    def _show_deck(self, art: CardArt) -> None:
        settings = self.settings.changed(**self.changes())
        if not art.matches(settings):  # the choice has changed meanwhile
            return
        width = round(_SAMPLE_TABLE * CARD_SHARES[settings.card_size] / ASPECT)
        faces, back = art.strip(parse_cards("AS KH QC JD"), width, step=0.55), pictured(art.card(None, width))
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
            self.switch("lay_down", tr("Let a computer lay its cards down when the rest are its own")),
            self.switch("meld_waits", tr("Keep the meld on the table until I go on")),
            self.switch(
                "keep_meld_on_view", tr("Keep each player’s shown cards on view until they are played")
            ),
            label(tr("Coach"), "heading"),
            self.switch("warn_costly", tr("Warn me before a costly move")),
            self.switch("memory_aid", tr("Show the memory aid: cards gone, meld still out, known voids")),
        )


class SpeechPage(SettingsPage):
    def __init__(self, settings: Settings, voice_engine: str) -> None:
        super().__init__(settings)
        self._level = self.named(
            "speech",
            off=tr("Off"),
            brief=tr("Brief: “West, ace of spades”"),
            full=tr("Full: my hand, each meld, what I must play"),
        )
        self._by_reader = self.choice(
            "speech_by_reader", [(False, tr("This computer’s voice")), (True, tr("My screen reader"))]
        )
        self._rate = self.slider("speech_rate", -FASTEST, FASTEST)
        self._rate.setPageStep(2)
        self.voice, self._reader = Voice(self, voice_engine), ScreenReader(self)
        self.problem = label("", "strong", "bad", wrap=True)
        self.voice.failed.connect(self.problem.setText)
        self._level.activated.connect(self._check)
        about = tr(
            "Calls, trump, meld, cards, tricks and results are spoken, and the table waits for them. "
            "With a screen reader, the speed sets how long it waits."
        )
        shared = tr("Without earphones only what everybody may know is spoken, never a person’s own cards.")
        self.hold(
            label(tr("Speech"), "heading"),
            form((tr("Speech"), self._level), (tr("Spoken by"), self._by_reader), (tr("Speed"), self._rate)),
            row(button(tr("Try it"), self._try, name="try speech"), None),
            self.problem,
            small_print(about),
            label(tr("Several people at one screen"), "heading"),
            self.switch("speech_earphones", tr("We use earphones: speak my own cards too")),
            small_print(shared),
        )

    def hideEvent(self, event: QHideEvent) -> None:
        self.voice.close()

    def _check(self) -> None:
        self.problem.clear()
        if self._level.value != "off" and not self._by_reader.value:
            self.voice.load()

    def _try(self) -> None:
        self.problem.clear()
        speaker = self._reader if self._by_reader.value else self.voice
        speaker.hush()
        speaker.rate = self._rate.value()
        speaker.say(tr("North melded 190: run, pinochle. West led the ace of spades."))


class PartnerPage(SettingsPage):
    """Where a player and their partner agree what their bids mean."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._switches: dict[str, QCheckBox] = {}
        self._grid = Explained()
        self._rules = rules = settings.rules_for(games.DOUBLE_DECK)
        """Only there does an agreement's wording depend on the rules."""

        self._style = Choice("bold", [(False, tr("A steady partner")), (True, tr("A bold partner"))])
        self._style.setAccessibleName(tr("Your partner’s style"))
        self._about_style = small_print("")
        self._style.currentIndexChanged.connect(self._explain_style)
        self._grid.add_heading(tr("Both games"))
        self._grid.add(self._style, self._about_style)
        self._switch(bids.SAVE.titled(rules), bids.SAVE)

        self._grid.add_heading(tr("Double deck"))
        for convention in (bids.MELD_BID, bids.ACES_OPENING, bids.JACK_ASKS):
            self._switch(convention.titled(rules), convention)
        self._grid.add_heading(tr("Single deck"))
        self._switch(tr("Jumps show meld"), bids.MELD_JUMP, bids.ACES_JUMP)
        self._grid.add_heading(tr("Always agreed"))
        for convention in (bids.ANSWER, bids.AFTER_MELD, bids.SHUT_OUT, bids.PLAIN_BID, bids.PASS_WITH_HELP):
            about = small_print(convention.explained(rules))
            self._grid.add(label(convention.titled(rules), wrap=True), about)

        note = tr(
            "Your partner keeps to these, and reads your bids by them; so do the hints and the review. "
            "They begin with the next game. Your opponents, and the daily deals, use the standard ones."
        )
        standard = button(
            tr("Back to the standard agreements"),
            lambda: self._set(STANDARD_AGREEMENTS),
            name="standard agreements",
        )
        self.hold(label(note, wrap=True), self._grid, row(standard, None))
        self._set(settings.agreements)

    def changes(self) -> dict[str, Any]:
        switches = {key: box.isChecked() for key, box in self._switches.items()}
        return {"agreements": Agreements(bold=bool(self._style.value), **switches)}

    def _set(self, agreements: Agreements) -> None:
        self._style.choose(agreements.bold)
        self._explain_style()
        for key, box in self._switches.items():
            box.setChecked(getattr(agreements, key))

    def _explain_style(self) -> None:
        text = tr(_STYLES[bool(self._style.value)])
        self._about_style.setText(text)
        self._style.setAccessibleDescription(text)

    def _switch(self, title: str, *conventions: bids.Convention) -> None:
        """For conventions that are turned on together."""
        key, text = conventions[0].switch, " ".join(each.explained(self._rules) for each in conventions)
        self._switches[key] = box = check(key, title, False)
        box.setAccessibleDescription(text)
        self._grid.add(box, small_print(text))
