"""Positions written down in a line or two, for lessons and puzzles. The learner is always at the bottom."""

from collections.abc import Iterator
from dataclasses import replace

from pinochle_engine.game import Deal, Game
from pinochle_engine.rules import Action, Cards, Phase, Rules, Suit, parse_action, parse_cards
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.tricks import Played
from pinochle_engine.view import Table, View

LEARNER = 0
"""The learner's seat in a lesson."""


def by_suit(text: str) -> Cards:
    """Reads a hand as card books print it: “ATK.Q9..JJ” is spades, hearts, no diamonds, and clubs."""
    suits = zip(Suit, text.split("."), strict=True)
    return tuple(sorted(parse_cards(" ".join(r + suit.letter for suit, ranks in suits for r in ranks))))


def actions_in(script: str) -> Iterator[Action]:
    """Reads actions between commas. Bare cards are played in turn: “bid 250, pass, …, AS 9S KS JS”."""
    for part in filter(None, map(str.strip, script.split(","))):
        if part[0].islower():
            yield parse_action(part)
        else:
            yield from (parse_action(f"play {card}") for card in part.split())


def after(game: Game, script: str) -> Game:
    for action in actions_in(script):
        game = game.apply(action)
    return game


def dealt(
    rules: Rules, hands: str, dealer: int, *, aside: str = "", scores: tuple[int, ...] | None = None
) -> Game:
    """`hands` are from the learner's round to the left, and the last seat gets the cards that remain.

    `aside` is the widow, or the stock in drawing order after its turned card.
    """
    given, others = [by_suit(hand) for hand in hands.split()], parse_cards(aside)
    rest = without(rules.pack, [*others, *(card for hand in given for card in hand)])
    stock, widow = (others, ()) if rules.has_stock else ((), others)
    return Game.begin(rules, Deal(dealer, (*given, rest), stock, widow), scores)


def on_show(rules: Rules, cards: Cards, trump: Suit | None = None) -> View:
    """Cards to look at, which belong to no deal."""
    table = replace(Table.before_deal(rules, LEARNER, (0,) * rules.sides), trump=trump, stock=0)
    return View(LEARNER, table, tuple(sorted(cards)))


def to_play(rules: Rules, hand: str, trump: Suit, trick: str) -> View:
    """One trick that belongs to no deal. `trick` is what the seats before the learner have played."""
    played = parse_cards(trick)
    plays = (Played((at - len(played)) % rules.seats, card) for at, card in enumerate(played))
    view = on_show(rules, by_suit(hand), trump)
    return replace(view, table=replace(view.table, phase=Phase.PLAY, to_act=LEARNER, trick=tuple(plays)))


def script_of(actions: tuple[Action, ...]) -> str:
    """The script that `actions_in` reads back."""
    return ", ".join(str(action).removeprefix("play ") for action in actions)
