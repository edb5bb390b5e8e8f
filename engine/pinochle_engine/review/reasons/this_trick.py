"""How the trick in progress goes after one card, over all the deals that were tried."""

from collections import Counter
from collections.abc import Callable, Iterable

from pinochle_engine.ai.play_outs import PlayOut
from pinochle_engine.review.reasons.measures import was_trumped
from pinochle_engine.rules import Seat
from pinochle_engine.rules.tricks import Trick
from pinochle_engine.view import View


class ThisTrick:
    """Every figure is a share of the deals."""

    def __init__(self, view: View, play_outs: Iterable[PlayOut]) -> None:
        self._trump = view.table.trump
        self._tricks = Counter(trick for each in play_outs for trick in each.tricks[:1])
        self.mine = self.won_by(view.seat)
        self.ours = sum(map(self.won_by, view.rules.seats_of(view.side)))

    def _share(self, test: Callable[[Trick], bool]) -> float:
        return sum(count for trick, count in self._tricks.items() if test(trick)) / max(
            self._tricks.total(), 1
        )

    def won_by(self, seat: Seat | None) -> float:
        return self._share(lambda trick: trick.winner == seat)

    def trumped_and_won_by(self, seat: Seat | None) -> float:
        return self._share(lambda trick: trick.winner == seat and was_trumped(trick))

    def trumped_by(self, seat: Seat | None) -> float:
        """Whether or not that takes the trick."""

        def test(trick: Trick) -> bool:
            led = trick.plays[0].card.suit
            return any(by == seat and led != card.suit == self._trump for by, card in trick.plays)

        return self._share(test)
