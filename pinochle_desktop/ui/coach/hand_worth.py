"""What any cards are worth: their meld under each trump, and for a whole hand what to bid."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from pinochle_desktop.ui.coach.chances import chances_table
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.breakdown import captioned_picture
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import (
    Working,
    card_box,
    paragraphs,
    scaled,
)
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    boxed,
    column,
    label,
    row,
    small_print,
)
from pinochle_engine.language import tr
from pinochle_engine.review import appraisal
from pinochle_engine.rules import (
    Cards,
    Rules,
    Suit,
    count_melds,
    meld_points,
)
from pinochle_engine.rules.cards import joined
from pinochle_engine.rules.melds import has_roundhouse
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


class HandWorth(QWidget):
    def __init__(self, art: CardArt, rules: Rules) -> None:
        super().__init__()
        self._art, self._rules = art, rules
        self._cards: Cards = ()
        self.melds, self.advice, self.working = Slot(), Slot(), Working()
        self.setLayout(column(self.working, self.advice, self.melds, spacing=scaled(8)))
        self.melds.put(label(self._invitation(), wrap=True))

    def follow(self, cards: Cards) -> None:
        held, rules = joined(cards, ()), self._rules
        if held == self._cards:
            return
        self._cards = held
        self.working.stop()
        self.advice.put(None)
        suits = sorted(Suit, key=lambda suit: -meld_points(count_melds(held, suit, rules)))
        heading = (
            tr("Meld under each trump, in the order to lay it")
            if rules.has_stock
            else tr("Meld under each trump")
        )
        self.melds.put(
            column(label(heading, "heading", wrap=True), *map(self._under, suits), spacing=scaled(6))
            if held
            else label(self._invitation(), wrap=True)
        )
        if appraisal.can_bid_on(held, rules):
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
        melds = count_melds(self._cards, suit, rules)
        total = label(rules.show(meld_points(melds)), "heading")
        total.setFixedWidth(scaled(58))
        total.setAccessibleName(tr("With {suit} as trump: {points}", suit=suit.spoken, points=total.text()))
        shown: list[QWidget] = [
            captioned_picture(self._art.strip(meld.cards, scaled(40)), meld.name, rules.show(meld.points))
            for meld in melds
        ]
        if not appraisal.can_name(self._cards, suit, rules):
            shown.append(label(tr("No marriage to name it with"), "small", "muted"))
        if has_roundhouse(melds):
            shown.append(label(tr("A roundhouse"), "small", "muted"))
        pip = self._art.suit_label(suit, scaled(30))
        line = row(pip, total, Stretched(Flow(shown, scaled(14))), margin=scaled(8))
        if why := not_laid(self._cards, suit, rules):
            note = row(small_print(why), margin=scaled(8))
            return boxed(column(line, note, spacing=0), "card")
        return boxed(line, "card")

    def _advise(self, advice: appraisal.BidAdvice) -> None:
        words, beside = column(*paragraphs(advice.lines), None, spacing=scaled(4)), column(spacing=0)
        if advice.chances:
            view = appraisal.opening_view(self._cards, self._rules)
            table = chances_table(
                view, advice.chances, self._art, appraisal.bids_to_show(view, advice.chances, 5)
            )
            table.setFixedWidth(scaled(50 + 54 * len(advice.chances)))
            beside = column(label(tr("Chance of making it"), "small", "muted"), table, None, spacing=0)
        self.advice.put(
            card_box(tr("First to speak: {action}", action=advice.headline), _Beside(words, beside))
        )
