"""Practice deals: ordinary shuffles, passed over until one gives the person the kind of hand asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from pinochle_engine.ai import Level, choose
from pinochle_engine.daily.deals import SEAT
from pinochle_engine.game import Game
from pinochle_engine.language import later
from pinochle_engine.rules import MeldKind, Phase, Rules, Seat, Suit, count_melds, meld_points

TRIES = 600
"""The rarest hand, a run in two-handed's turned trump, comes about once in thirty deals."""
_CLOSE = 0.45, 0.8
"""A contract can go either way if the bidders need a share of all the counters between these."""
_RICH = 120
"""Meld in twelve cards, under the turned trump, that about one hand in seven has at the standard values."""


class Practice(StrEnum):
    """The values are stored with a practice game."""

    STRONG = auto()
    RUN = auto()
    DEFENCE = auto()


def _by_medium(game: Game, until: Callable[[Phase], bool]) -> Game:
    while (seat := game.to_act) is not None and not until(game.table.phase):
        game = game.apply(choose(game.view(seat), Level.MEDIUM))
    return game


def _has_run(game: Game, seat: Seat) -> bool:
    suits = list(Suit) if game.table.trump is None else [game.table.trump]
    melds = (meld for suit in suits for meld in count_melds(game.hand.held[seat], suit, game.rules))
    return any(meld.kind is MeldKind.RUN for meld in melds)


def _run(game: Game) -> Game | None:
    return game if _has_run(game, SEAT) else None


def _worth_bidding(game: Game) -> Game | None:
    """Medium, holding it, would outbid the table of its own free will."""
    table = _by_medium(game, lambda phase: phase is not Phase.BIDDING).table
    return game if table.bidder == SEAT and not (table.dealer_stuck or table.result) else None


def _defence(game: Game) -> Game | None:
    """It begins after the auction, or the person might end up as the bidder."""
    game = _by_medium(game, lambda phase: phase is Phase.PLAY)
    table, (low, high) = game.table, _CLOSE
    if table.result or table.needed is None or table.bidders == game.rules.side_of(SEAT):
        return None
    return game if low <= table.needed / game.rules.total_counters <= high else None


def _rich_in_meld(game: Game) -> Game | None:
    return (
        game if meld_points(count_melds(game.hand.held[SEAT], game.hand.trump, game.rules)) >= _RICH else None
    )


def _against_a_run(game: Game) -> Game | None:
    return game if _has_run(game, game.rules.left_of(SEAT)) else None


@dataclass(frozen=True)
class Offer:
    title: str
    about: str
    emblem: str
    """Cards that stand for it in a picture."""
    fits: Callable[[Game], Game | None]
    """Given a fresh deal: the position from which to play it, or None if it will not do."""


_RUN = "AH TH KH QH JH"
_WITH_AUCTION = {
    Practice.STRONG: Offer(
        later("A hand worth bidding"),
        later("Judge how high to go, and then make it."),
        "AS AH AC AD",
        _worth_bidding,
    ),
    Practice.RUN: Offer(
        later("A run"), later("Ace to jack in one suit. Win the bid, and draw their trumps."), _RUN, _run
    ),
    Practice.DEFENCE: Offer(
        later("A defence"),
        later("They have the bid, and it could go either way. Set them."),
        "9C JC AD TD",
        _defence,
    ),
}
_WITH_STOCK = {
    Practice.STRONG: Offer(
        later("A hand full of meld"),
        later("Win enough tricks to lay it all down."),
        "KS QS JD KD QD",
        _rich_in_meld,
    ),
    Practice.RUN: Offer(
        later("A run"), later("Ace to jack of trump. Lay it without breaking it up."), _RUN, _run
    ),
    Practice.DEFENCE: Offer(
        later("A defence"),
        later("Your opponent holds the run. Keep the lead, and keep it off the table."),
        "9C JC AD TD",
        _against_a_run,
    ),
}


def offers(rules: Rules) -> dict[Practice, Offer]:
    return _WITH_AUCTION if rules.has_auction else _WITH_STOCK


def practice_deal(kind: Practice, deal: Callable[[], Game]) -> Game | None:
    """The first that fits, of the games that `deal` gives. None if the rules make such a hand too rare."""
    games = (deal() for _ in range(TRIES))
    return next(filter(None, (offers(game.rules)[kind].fits(game) for game in games)), None)
