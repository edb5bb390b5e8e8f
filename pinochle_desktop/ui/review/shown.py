"""What a review shows of one step: the cards that can be seen, and a caption for each seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from pinochle_desktop.ui.cards.order import arranged
from pinochle_desktop.ui.cards.widow import lying_aside
from pinochle_engine.language import isolated, tr
from pinochle_engine.review.hand_review import Step
from pinochle_engine.rules import Card, Held, Play, Seat, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import places
from pinochle_engine.rules.tricks import Played
from pinochle_engine.words.names import Names, short_name

_SHORT_NAME = 8  # letters

Faces = Sequence[Held | None]


@dataclass(frozen=True)
class Shown:
    step: Step
    seat: Seat
    names: Names
    face_up: bool
    advised: tuple[Held, ...] = ()
    """The seat `adviser` should rather have used these."""
    adviser: Seat | None = None
    swept: bool = False
    """The person is choosing again, so a finished trick has been taken away."""

    def faces(self, seat: Seat, order: str = "descending") -> Faces:
        """A seat's hand, then its cards on the table. What the reviewing seat cannot see is None."""
        table, cards = self.step.table, self.step.held[seat]
        known = (
            cards
            if self.face_up or seat == self.seat
            else without(cards, without(cards, table.exposed[seat]))
        )
        played = tuple(
            card
            for plays in (*(t.plays for t in table.tricks), table.trick)
            for by, card in plays
            if by == seat
        )
        in_hand = map(Held, arranged(known, order, table.trump, () if table.rules.has_stock else played))
        return [*[None] * (len(cards) - len(known)), *in_hand, *places(table.spreads[seat])]

    @property
    def trick(self) -> tuple[Sequence[Played], Seat | None]:
        """The cards in the middle, and who has taken them."""
        table = self.step.table
        if isinstance(self.step.action, Play) and not table.trick and not self.swept:
            return table.tricks[-1].plays, table.tricks[-1].winner
        return table.trick, None

    @property
    def widow(self) -> tuple[str, Sequence[Card | None]]:
        """The widow or the buried cards with their caption, as far as the reviewing seat can see them."""
        table = self.step.table
        if table.buried_trumps is not None:
            assert table.bidder is not None
            known = self.step.views[table.bidder if self.face_up else self.seat].buried
            return tr("Buried"), known or lying_aside(table)
        if table.widow:
            return tr("Widow"), table.widow
        dealt = without(table.rules.pack, [card for cards in self.step.held for card in cards])
        return tr("Widow"), dealt if self.face_up and table.rules.widow else lying_aside(table)

    def caption(self, seat: Seat, *, short: bool = False) -> str:
        table = self.step.table
        calls = [call.amount for call in table.calls if call.seat == seat]
        name = short_name(self.names[seat], _SHORT_NAME) if short else self.names[seat]
        words = [isolated(name), *([tr("dealer")] if seat == table.dealer and not short else [])]
        if seat in table.withheld and not table.melds[seat]:
            words.append(tr("no meld shown"))
        elif table.meld_shown or table.melds[seat]:
            words.append(tr("meld {points}", points=table.rules.show(meld_points(table.melds[seat]))))
        elif calls:
            passed = tr("passed with help") if seat in table.passed_with_help else tr("passed")
            words.append(passed if calls[-1] is None else tr("bid {bid}", bid=table.rules.show(calls[-1])))
        return " · ".join(words)
