"""The page of preferences on which a player and their partner agree what their bids mean."""

from typing import Any

from PySide6.QtWidgets import QCheckBox

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.dialogs.setting_pages import SettingsPage
from pinochle_desktop.ui.kit.fields import Choice, Explained, check
from pinochle_desktop.ui.kit.widgets import button, label, row, small_print
from pinochle_engine.ai.conventions import bids
from pinochle_engine.language import later, tr
from pinochle_engine.view.agreements import STANDARD_AGREEMENTS, Agreements

_STYLES = {
    False: later(
        "A steady partner does not bid on the mere hope of your cards, expects less once you have passed, "
        "and takes no risk with a game that defending would win."
    ),
    True: later("A bold partner bids higher, and on hope. It takes more contracts, and is set more often."),
}


class PartnerPage(SettingsPage):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._switches: dict[str, QCheckBox] = {}
        self._grid = Explained()

        self._style = Choice("bold", [(False, tr("A steady partner")), (True, tr("A bold partner"))])
        self._style.setAccessibleName(tr("Your partner’s style"))
        self._about_style = small_print("")
        self._style.currentIndexChanged.connect(self._explain_style)
        self._grid.add_heading(tr("Both games"))
        self._grid.add(self._style, self._about_style)
        self._switch(tr(bids.SAVE.title), bids.SAVE)

        self._grid.add_heading(tr("Double deck"))
        for convention in (bids.MELD_BID, bids.ACES_OPENING, bids.JACK_ASKS):
            self._switch(tr(convention.title), convention)
        self._grid.add_heading(tr("Single deck"))
        self._switch(tr("Jumps show meld"), bids.MELD_JUMP, bids.ACES_JUMP)
        self._grid.add_heading(tr("Always agreed"))
        for convention in (bids.ANSWER, bids.AFTER_MELD, bids.SHUT_OUT, bids.PLAIN_BID, bids.PASS_WITH_HELP):
            about = small_print(tr(convention.explanation))
            self._grid.add(label(tr(convention.title), wrap=True), about)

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
        key, text = conventions[0].switch, " ".join(tr(each.explanation) for each in conventions)
        self._switches[key] = box = check(key, title, False)
        box.setAccessibleDescription(text)
        self._grid.add(box, small_print(text))
