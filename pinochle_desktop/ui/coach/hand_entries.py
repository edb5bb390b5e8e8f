"""The pages on which a remembered hand is entered, and what their fields say."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any, TypeVar

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLayout, QLineEdit, QPlainTextEdit, QWidget

from pinochle_desktop.ui.cards.order import SUIT_ORDER, arranged
from pinochle_desktop.ui.coach.hand_worth import HandWorth
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import Picker, captioned, scaled
from pinochle_desktop.ui.kit.widgets import Part, Slot, Stretched, boxed, column, label, row, small_print
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Card, Cards, NotationError, Rules, Seat, Suit
from pinochle_engine.rules.bidding import bids_above
from pinochle_engine.view import Table
from pinochle_engine.view.recollection import Recollection, RecollectionError, cards_of, check_count
from pinochle_engine.words import typed_hand
from pinochle_engine.words.names import short_names

T = TypeVar("T")
Draft = dict[str, Any]
"""What has been typed or chosen, by the name of its entry in a `Recollection`. It outlasts the fields."""

_MOST_IN_A_LINE = 600


def _as_typed(card: Card) -> str:
    return str(card).replace("T", "10")


class CardsField(QLineEdit):
    """So many cards at `most`, typed or clicked, with their `pictures`."""

    def __init__(self, title: str, most: int) -> None:
        super().__init__(maxLength=_MOST_IN_A_LINE)
        self.setAccessibleName(title)
        self.most, self.pictures = most, Slot()
        self.cards: Cards = ()

    def add(self, card: Card, rules: Rules) -> None:
        """The text is written afresh if it can be read, since “♠ A K” cannot be followed by “QH”."""
        try:
            before = " ".join(map(_as_typed, typed_hand.read_cards(self.text(), rules)))
        except NotationError:
            before = self.text()
        self.setText(f"{before} {_as_typed(card)}".strip())

    def take_back(self) -> None:
        self.setText(" ".join(self.text().replace(",", " ").split()[:-1]))


class TricksField(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(tr("The tricks, one to a line"))
        self.setMinimumHeight(scaled(150))
        self.is_mid_trick = False

    def text(self) -> str:
        return self.toPlainText()

    def setText(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def add(self, card: Card | None, rules: Rules) -> None:
        """A new trick begins a new line, unless a word on this one is waiting for cards."""
        text = self.text().rstrip(" ")
        last_line = text.rpartition("\n")[2].lower()
        goes_on = self.is_mid_trick or not last_line or last_line.endswith(":") or "meld" in last_line
        joint = "" if not last_line else " " if goes_on or last_line.endswith("drew") else "\n"
        self.setText(text + joint + (_as_typed(card) if card else typed_hand.FORGOTTEN))

    def take_back(self) -> None:
        text = self.text().rstrip()
        self.setText(text.removesuffix("".join(text.split()[-1:])).rstrip())


class HandEntries:
    """The fields for one rule set. They write into `draft`, then call `changed`."""

    def __init__(
        self, context: DialogContext, rules: Rules, draft: Draft, changed: Callable[[], None]
    ) -> None:
        self.rules, self._draft, self._changed = rules, draft, changed
        self._art, self._order = context.art(), context.settings.sort_order
        self.players = context.settings.against_computers(rules)
        self._names = tuple(player.name for player in self.players)
        self.fields: dict[str, QWidget] = {}
        self.worth, self.tricks, self._tricks_taken = HandWorth(self._art, rules), TricksField(), Slot()
        self.pages: dict[str, list[Part]] = {
            tr("My hand"): [self._cards(cards_of(0), tr("My cards, as dealt"), rules.hand_size), self.worth],
            tr("Others"): self._others(),
            tr("Bidding") if rules.has_auction else tr("Trump"): self._opening(),
            tr("Tricks"): self._play(),
        }

    def _keep(self, entry: str, value: object) -> None:
        self._draft[entry] = value
        self._changed()

    def _typed(self, entry: str, field: QLineEdit | TricksField, example: str = "") -> QWidget:
        field.setObjectName(entry)
        field.setPlaceholderText(example)
        field.setText(self._draft.get(entry, ""))
        field.textChanged.connect(lambda *_: self._keep(entry, field.text()))
        self.fields[entry] = field
        return captioned(field)

    def _line(self, entry: str, title: str, example: str) -> QWidget:
        field = QLineEdit(maxLength=_MOST_IN_A_LINE)
        field.setAccessibleName(title)
        return self._typed(entry, field, example)

    def _cards(self, entry: str, title: str, most: int) -> QLayout:
        field = CardsField(title, most)
        example = tr("Click the cards, or type them: AS 10S KS") if entry == cards_of(0) else ""
        return column(self._typed(entry, field, example), field.pictures, spacing=scaled(4))

    def _chosen(self, entry: str, title: str, options: Iterable[tuple[int | None, str]]) -> QWidget:
        field: Picker[int | None] = Picker(title, options, lambda: self._keep(entry, field.value))
        field.setObjectName(entry)
        field.choose(self._draft.get(entry))
        self.fields[entry] = field
        return captioned(field)

    def _others(self) -> list[Part]:
        rules, text = self.rules, later("Cards that {name} was dealt")
        parts: list[Part] = [
            small_print(tr("Any that you saw, such as their meld. The rest are dealt at random."))
        ]
        for seat in range(1, rules.seats):
            parts.append(self._cards(cards_of(seat), tr(text, name=self._called(seat)), rules.hand_size))
        return [*parts, *([self._cards("widow", tr("The widow"), rules.widow)] if rules.widow else [])]

    def _called(self, seat: Seat) -> str:
        """With where they sat, for the table of last night had other names."""
        name, rules = short_names(self._names)[seat], self.rules
        if not seat or rules.seats == 2:
            return name
        if seat == rules.partner_of(0):
            return tr("{name} (partner)", name=name)
        return tr(later("{name} (left)") if seat == 1 else later("{name} (right)"), name=name)

    def _opening(self) -> list[Part]:
        rules, forgotten = self.rules, (None, tr("Not sure"))
        seats = [(seat, self._called(seat)) for seat in range(rules.seats)]
        dealer = self._chosen("dealer", tr("Who dealt"), seats[-1:] + seats[:-1])
        suits = ((int(suit), suit.spoken.capitalize()) for suit in SUIT_ORDER)
        trump = self._chosen("trump", tr("Trump"), [forgotten, *suits])
        if rules.has_stock:
            return [Flow([dealer, trump], scaled(14)), self._cards("turned", tr("The card turned up"), 1)]
        low, high = rules.show(rules.min_bid), rules.show(bids_above(rules, rules.min_bid)[0])
        bidder, bid = (
            self._chosen("bidder", tr("Who took the bid"), [forgotten, *seats]),
            self._line("bid", tr("The bid"), ""),
        )
        self.fields["bid"].setFixedWidth(scaled(90))
        parts: list[Part] = [
            row(dealer, None),
            self._line(
                "calls",
                tr("The calls, from the dealer’s left"),
                tr("For example: {low}, pass, {high}", low=low, high=high),
            ),
            Flow([bidder, bid, trump], scaled(14)),
        ]
        if rules.passing:
            parts.append(self._cards("passed", tr("Passed to the bidder"), rules.passing))
            parts.append(self._cards("returned", tr("Passed back"), rules.passing))
        return [*parts, *([self._cards("buried", tr("Buried"), rules.widow)] if rules.widow else [])]

    def _play(self) -> list[Part]:
        how = tr("Begin with the first lead, and stop where you like. Write ? for a card that you forget.")
        if self.rules.has_stock:
            how += " " + tr("After a trick you may add “meld KH QH”, “dix”, or for your own card “drew AS”.")
        self.tricks.setAccessibleDescription(how)
        example = tr("For example: {cards}", cards=" ".join(["AS", "JS", "?", "KS"][: self.rules.seats]))
        return [small_print(how), Stretched(self._typed("plays", self.tricks, example)), self._tricks_taken]

    def _read(self, entry: str, read: Callable[[str], T]) -> T:
        field = self.fields.get(entry)
        try:
            return read(field.text() if isinstance(field, QLineEdit | TricksField) else "")
        except NotationError as why:
            raise RecollectionError(entry, f"{str(why)[:1].upper()}{str(why)[1:]}.") from None

    def _value(self, entry: str) -> int | None:
        field = self.fields.get(entry)
        return field.value if isinstance(field, Picker) else None

    def _cards_in(self, entry: str) -> Cards:
        """The pictures follow, and for the player's own cards their worth."""
        cards, field = (
            self._read(entry, lambda text: typed_hand.read_cards(text, self.rules)),
            self.fields.get(entry),
        )
        if not isinstance(field, CardsField) or cards == field.cards:
            return cards
        check_count(entry, cards, field.most)
        field.cards, width = cards, scaled(min(54, 760 / self.rules.hand_size + 6))
        by_suit = (
            tuple(run) for _, run in groupby(arranged(cards, self._order, None), lambda card: card.suit)
        )
        strips = Flow((self._art.strip(run, width, step=0.46) for run in by_suit), scaled(6))
        field.pictures.put(strips if cards else None)
        if entry == cards_of(0):
            self.worth.follow(cards)
        return cards

    def recollection(self) -> Recollection:
        """Raises `RecollectionError` for the first entry that cannot be read, having read all that can be."""
        rules, names, faults = self.rules, self._names, list[RecollectionError]()

        def cards(entry: str) -> Cards:
            try:
                return self._cards_in(entry)
            except RecollectionError as fault:
                faults.append(fault)
                return ()

        dealt = tuple(cards(cards_of(seat)) for seat in range(rules.seats))
        widow, turned, passed, returned, buried = map(
            cards, ("widow", "turned", "passed", "returned", "buried")
        )
        declared, plays = self._read("plays", lambda text: typed_hand.read_tricks(text, rules, names))
        self.tricks.is_mid_trick = sum(move.is_a_card for move in plays) % rules.seats > 0
        if faults:
            raise faults[0]
        return Recollection(
            rules=rules,
            names=names,
            dealer=self._value("dealer") or 0,
            cards=dealt,
            widow=widow,
            turned=turned[0] if turned else None,
            calls=self._read("calls", lambda text: typed_hand.read_calls(text, rules, names)),
            bidder=self._value("bidder"),
            bid=self._read("bid", lambda text: typed_hand.read_bid(text, rules) if text.strip() else None),
            trump=None if (trump := self._value("trump")) is None else Suit(trump),
            passed=passed,
            returned=returned,
            buried=buried,
            declared=declared,
            plays=plays,
        )

    def show_tricks(self, table: Table | None) -> None:
        """The tricks as they were understood, so that a card in the wrong place is noticed."""
        shown = []
        for number, trick in enumerate(table.tricks if table else (), 1):
            leader, winner = (short_names(self._names)[seat] for seat in (trick.plays[0].seat, trick.winner))
            cards = tuple(play.card for play in trick.plays)
            picture = self._art.indices(
                cards, scaled(46), [play.seat for play in trick.plays].index(trick.winner)
            )
            text = tr("{number}. {leader} led\n{winner} won", number=number, leader=leader, winner=winner)
            shown.append(boxed(column(row(picture, None), label(text, "small", "muted"), spacing=0)))
        self._tricks_taken.put(Flow(shown, scaled(16)) if shown else None)
