"""What the table is showing at this moment, as one value for its parts to work from."""

from typing import NamedTuple

from pinochle_desktop.controller import Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.layout import Middle
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.panels.look_back import LookBack


class Showing(NamedTuple):
    frame: Frame
    settings: Settings
    art: CardArt
    geometry: Geometry
    look_back: LookBack | None

    @property
    def middle(self) -> Middle:
        return {None: Middle.PLAY, LookBack.MELD: Middle.MELD}.get(self.look_back, Middle.PANEL)
