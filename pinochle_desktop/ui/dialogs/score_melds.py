"""Picks a side's meld from pictures, for the score pad."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QTabBar, QWidget

from pinochle_desktop.ui.kit.art import ASPECT, CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.parts import Picker, scaled, scaled_grid
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    button,
    centred,
    column,
    label,
    no_mnemonic,
    restyle,
    row,
)
from pinochle_engine.language import tr
from pinochle_engine.rules import Cards, Meld, MeldKind, Melds, Rank, Rules, Suit, meld_points
from pinochle_engine.rules.meld_kinds import meld_name
from pinochle_engine.rules.melds import marriage, meld_cards, melds_at_once, patterns
from pinochle_engine.words.events import melds_with_points, spoken
from pinochle_engine.words.names import Names

_ACROSS = 4
_ABOVE_AND_BELOW = 190
"""The height, at scale 1, that the dialog needs apart from the pictures."""
Picks = Counter[int]
"""How many copies of each picture, by its place."""


def trump_picker(art: CardArt, changed: Callable[[], object], *, may_be_empty: bool) -> Picker[Suit | None]:
    suits = [(suit, suit.spoken.capitalize()) for suit in Suit]
    made = Picker[Suit | None](tr("Trump"), [*[(None, "")] * may_be_empty, *suits], changed)
    made.setIconSize(QSize(scaled(24), scaled(24)))
    for suit in Suit:
        made.setItemIcon(suit + may_be_empty, QIcon(art.suit(suit, scaled(24))))
    return made


def pictures(rules: Rules, trump: Suit) -> list[tuple[MeldKind, Cards]]:
    """A lone king or queen is one to spare beside a run, and so is of the royal marriage's kind."""
    spares = [(MeldKind.ROYAL_MARRIAGE, (card,)) for card in marriage(trump) if rules.run_extras]
    return [(kind, cards) for kind, cards in patterns(trump) if kind in rules.meld_values] + spares


def picked_melds(rules: Rules, trump: Suit, picks: Picks) -> Melds | None:
    """What one player's picks score, or None if nobody could hold them.

    Where meld is shown all at once, the cards are counted afresh: kings and queens around bring their
    marriages along. Where it is laid one by one, only what is picked was laid.
    """
    shown = pictures(rules, trump)
    picked = [Meld(shown[at][0], count, shown[at][1] * count, 0) for at, count in sorted((+picks).items())]
    cards = meld_cards(picked)
    if max(Counter(cards).values(), default=0) > rules.copies:
        return None
    if rules.has_stock:
        alone = ((each.kind, melds_at_once(each.cards, trump, rules)) for each in picked)
        return tuple(meld for kind, melds in alone for meld in melds if meld.kind is kind)
    return melds_at_once(cards, trump, rules) if len(cards) <= rules.hand_size else None


def _title(kind: MeldKind, cards: Cards, copies: int = 1) -> str:
    if kind is MeldKind.ROYAL_MARRIAGE and len(cards) == 1:
        return tr("Spare king") if cards[0].rank is Rank.KING else tr("Spare queen")
    return meld_name(kind, copies)


class MeldPicker(Dialog):
    """Partners pick apart, since two single melds are no double. `picked` gets each one's points."""

    def __init__(
        self,
        parent: QWidget,
        art: CardArt,
        rules: Rules,
        names: Names,
        trump: Suit | None,
        picked: Callable[[list[int], Suit], object],
    ) -> None:
        super().__init__(parent, tr("Pick the meld"))
        self._art, self._rules, self._names = art, rules, names
        self._picks = [Picks() for _ in names]
        self.trump = trump_picker(art, self._lay_out, may_be_empty=False)
        self.trump.choose(trump)
        self.whose = QTabBar()
        self.whose.setAccessibleName(tr("Whose meld"))
        self.whose.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.whose.setDrawBase(False)
        for name in names:
            self.whose.addTab(no_mnemonic(name))
        self.whose.currentChanged.connect(self._show)
        self._tiles: list[tuple[QPushButton, FittedLabel]] = []
        self._grid, self.counted = Slot(), label("", wrap=True)
        self._done = button("", self.accept, primary=True, name="done")
        self._lay_out()
        top = row(self.whose, None, label(tr("Trump")), self.trump)
        body = column(top, self._grid, self.counted, None, spacing=scaled(8))
        clear = button(tr("Clear"), self._clear, name="clear")
        self.fill(body, clear, None, self.cancel_button(), self._done, width=860)
        (self.trump if trump is None else self._tiles[0][0]).setFocus()
        self.accepted.connect(lambda: picked(self._points(), self._suit))

    @property
    def _suit(self) -> Suit:
        assert self.trump.value is not None
        return self.trump.value

    def _points(self) -> list[int]:
        return [meld_points(picked_melds(self._rules, self._suit, picks) or ()) for picks in self._picks]

    def _lay_out(self) -> None:
        grid, self._tiles = scaled_grid(8, 8), []
        shown = pictures(self._rules, self._suit)
        spare = (self.room.height() - scaled(_ABOVE_AND_BELOW)) / ceil(len(shown) / _ACROSS) - scaled(52)
        width = max(min(spare / ASPECT, scaled(76)), 36)
        for at, (_, cards) in enumerate(shown):
            tile = button("", partial(self._add, at), name=f"picture {at}")
            tile.setCheckable(True)
            tile.setAccessibleDescription(spoken(cards))
            picture, title = centred(self._art.strip(cards, width)), FittedLabel("strong")
            for part in picture, centred(title):
                part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            tile.setLayout(column(picture, Stretched(title), spacing=2, margin=scaled(7)))
            tile.setMinimumSize(picture.sizeHint() + QSize(scaled(16), scaled(44)))
            grid.addWidget(tile, at // _ACROSS, at % _ACROSS)
            grid.setColumnStretch(at % _ACROSS, 1)
            self._tiles.append((tile, title))
        self._grid.put(grid)
        self._show()

    def _add(self, at: int) -> None:
        """One more copy; after the most that can be held, none again."""
        picks = self._picks[self.whose.currentIndex()]
        picks[at] += 1
        no_room = picked_melds(self._rules, self._suit, picks) is None
        first = picks[at] == 1
        picks[at] *= not no_room
        self._show()
        if no_room and first:
            self.counted.setText(tr("One hand cannot hold that as well."))

    def _clear(self) -> None:
        self._picks[self.whose.currentIndex()].clear()
        self._show()

    def _show(self) -> None:
        rules, picks, points = self._rules, self._picks[self.whose.currentIndex()], self._points()
        for at, ((tile, title), (kind, cards)) in enumerate(
            zip(self._tiles, pictures(rules, self._suit), strict=True)
        ):
            tile.setChecked(bool(picks[at]))
            title.set_text("✓ " * bool(picks[at]) + _title(kind, cards, picks[at] or 1))
            tile.setAccessibleName(_title(kind, cards, picks[at] or 1))
            restyle(title, "on_accent", bool(picks[at]))
        for at, name in enumerate(self._names):
            self.whose.setTabText(
                at, no_mnemonic(tr("{name}: {points}", name=name, points=rules.show(points[at])))
            )
        melds = melds_with_points(picked_melds(rules, self._suit, picks) or (), rules)
        how = tr("Click a meld once for each copy in this player’s hand.")
        self.counted.setText(tr("Counted: {melds}.", melds=melds) if melds else how)
        self._done.setText(tr("Enter {points}", points=rules.show(sum(points))))
