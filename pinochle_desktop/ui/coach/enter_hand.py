"""Enter a hand: real cards, their meld under each trump, and what to bid."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from pinochle_desktop.ui.cards.order import arranged
from pinochle_desktop.ui.coach.chances import chances_table
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.art import ASPECT, CardArt
from pinochle_desktop.ui.kit.breakdown import captioned_picture
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import (
    Working,
    captioned,
    card_box,
    game_choice,
    paragraphs,
    readable,
    scaled,
    scaled_grid,
)
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    boxed,
    button,
    column,
    label,
    restyle,
    row,
    scrolled,
    small_print,
)
from pinochle_engine.language import tr
from pinochle_engine.review import appraisal
from pinochle_engine.rules import (
    CARDS,
    Card,
    Cards,
    NotationError,
    Rules,
    Suit,
    count_melds,
    meld_points,
    parse_cards,
)
from pinochle_engine.rules.cards import joined, written
from pinochle_engine.words.events import not_laid


class _Beside(QWidget):
    """Words with a table beside them, or under them where that would leave the words too narrow."""

    def __init__(self, words: QLayout, table: QLayout) -> None:
        super().__init__()
        self._table, self._box = table, row(Stretched(words), table, spacing=scaled(14))
        self.setLayout(self._box)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() - self._table.minimumSize().width() >= scaled(240)
        self._box.setDirection(
            QBoxLayout.Direction.LeftToRight if roomy else QBoxLayout.Direction.TopToBottom
        )


def _card_button(
    art: CardArt, card: Card, width: int, pressed: Callable[[], object], name: str
) -> QPushButton:
    made = button("", pressed, name=name)
    made.setIcon(QIcon(art.card(card, width)))
    made.setIconSize(QSize(width, round(width * ASPECT)))
    made.setStyleSheet("QPushButton { padding: 2px; }")
    made.setFixedSize(made.iconSize() + QSize(12, 12))
    made.setAccessibleName(card.spoken)
    return made


class EnterHandDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Enter a hand"))
        self._context, self._art = context, context.art()
        self.cards: Cards = ()
        self.game = game_choice(context.game, self._read)
        self.typed = QLineEdit()
        self.typed.setAccessibleName(tr("Click the cards, or type them"))
        self.typed.setPlaceholderText("AS 10S KS QS JS JD")
        self.typed.textChanged.connect(lambda _: self._read())
        self.status = small_print("")
        self._hand, self.melds, self.advice = Slot(), Slot(), Slot()
        self.working = Working()
        grid = scaled_grid(3, 3)
        self._pack = {
            card: _card_button(self._art, card, scaled(46), partial(self._add, card), str(card))
            for card in CARDS
        }
        for card, pick in self._pack.items():
            grid.addWidget(pick, card.suit, card.rank)
        left = boxed(column(captioned(self.game), row(grid, None), captioned(self.typed), self.status, None))
        left.setFixedWidth(grid.sizeHint().width() + scaled(4))
        picker = scrolled(left)
        picker.setFixedWidth(left.width() + scaled(20))
        found = boxed(column(self._hand, self.working, self.advice, self.melds, None, spacing=scaled(8)))
        self._read()
        back = button(tr("Take one back"), self._take_back, name="back")
        clear = button(tr("Clear"), self.typed.clear, name="clear")
        for each in (back, clear, *self._pack.values()):
            each.setAutoDefault(False)  # Enter after typing must not press one
        body = boxed(row(picker, readable(found, tr("Meld and bid"))))
        close = self.close_button()
        close.setAutoDefault(False)
        self.fill(body, back, clear, None, close, width=1160, height=780)
        self.typed.setFocus()

    @property
    def _rules(self) -> Rules:
        return self._context.settings.rules_for(self.game.value)

    def _add(self, card: Card) -> None:
        self.typed.setText(written([*self.cards, card]).replace("T", "10"))

    def _take_back(self) -> None:
        self.typed.setText(" ".join(self.typed.text().replace(",", " ").split()[:-1]))

    def _read(self) -> None:
        rules = self._rules
        self.working.stop()
        self.advice.put(None)
        try:
            cards = parse_cards(self.typed.text())
            appraisal.check_hand(cards, rules)
        except (NotationError, appraisal.HandError) as error:
            self.status.setText(f"{str(error)[:1].upper()}{str(error)[1:]}.")
            restyle(self.status, "tone", "bad")
            return
        self.cards, held = cards, joined(cards, ())
        self.status.setText(tr("{count} of {size} cards", count=len(cards), size=rules.hand_size))
        restyle(self.status, "tone", "muted")
        for card, pick in self._pack.items():
            pick.setVisible(card.rank in rules.ranks)
            pick.setEnabled(cards.count(card) < rules.copies and len(cards) < rules.hand_size)
        width = scaled(min(54, 760 / rules.hand_size + 6))
        suits = sorted(Suit, key=lambda suit: -meld_points(count_melds(held, suit, rules)))
        in_order = arranged(held, self._context.settings.sort_order, None)
        by_suit = (tuple(run) for _, run in groupby(in_order, lambda card: card.suit))
        strips = Flow((self._art.strip(run, width, step=0.46) for run in by_suit), scaled(6))
        self._hand.put(strips if held else label(self._invitation(), wrap=True))
        heading = (
            tr("Meld under each trump, in the order to lay it")
            if rules.has_stock
            else tr("Meld under each trump")
        )
        self.melds.put(
            column(label(heading, "heading", wrap=True), *map(self._under, suits), spacing=scaled(6))
            if held
            else None
        )
        if appraisal.can_bid_on(cards, rules):
            self.working.run(
                tr("Working out the bid…"),
                lambda cancel, _: appraisal.advise_bid(held, rules, cancel),
                self._advise,
            )

    def _invitation(self) -> str:
        if self._rules.widow:
            return tr(
                "Enter any cards to count their meld, by your own house rules. A whole hand, as it was dealt "
                "and without the widow, also gets advice on the bid."
            )
        if not self._rules.has_stock:
            return tr(
                "Enter any cards to count their meld, by your own house rules. A whole hand also gets "
                "advice on the bid."
            )
        return tr(
            "Enter any cards to see the melds in them. In this game each must be laid after a trick of its "
            "own."
        )

    def _under(self, suit: Suit) -> QWidget:
        rules = self._rules
        melds = count_melds(self.cards, suit, rules)
        total = label(rules.show(meld_points(melds)), "heading")
        total.setFixedWidth(scaled(58))
        total.setAccessibleName(tr("With {suit} as trump: {points}", suit=suit.spoken, points=total.text()))
        shown: list[QWidget] = [
            captioned_picture(self._art.strip(meld.cards, scaled(40)), meld.name, rules.show(meld.points))
            for meld in melds
        ]
        if not appraisal.can_name(self.cards, suit, rules):
            shown.append(label(tr("No marriage to name it with"), "small", "muted"))
        pip = self._art.suit_label(suit, scaled(30))
        line = row(pip, total, Stretched(Flow(shown, scaled(14))), margin=scaled(8))
        if why := not_laid(self.cards, suit, rules):
            note = row(small_print(why), margin=scaled(8))
            return boxed(column(line, note, spacing=0), "card")
        return boxed(line, "card")

    def _advise(self, advice: appraisal.BidAdvice) -> None:
        words, beside = column(*paragraphs(advice.lines), None, spacing=scaled(4)), column(spacing=0)
        if advice.chances:
            view = appraisal.opening_view(self.cards, self._rules)
            table = chances_table(
                view, advice.chances, self._art, appraisal.bids_to_show(view, advice.chances, 5)
            )
            table.setFixedWidth(scaled(50 + 54 * len(advice.chances)))
            beside = column(label(tr("Chance of making it"), "small", "muted"), table, None, spacing=0)
        self.advice.put(
            card_box(tr("First to speak: {action}", action=advice.headline), _Beside(words, beside))
        )
