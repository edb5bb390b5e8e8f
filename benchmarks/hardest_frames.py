"""Each kind of moment of each game, with the richest melds, the longest names and the widest scores."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.controller.beats import beats_since, view_at
from pinochle_desktop.sitting import Kind, Player
from pinochle_engine.ai import Level
from pinochle_engine.game import Deal, Game
from pinochle_engine.rules import Action, Bid, NameTrump, Phase, Rules, Suit, make_rules, parse_cards
from pinochle_engine.rules.cards import without

LONGEST_NAMES = (
    "Wilhelmina Featherstone",
    "Maximilian Throckmorton",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "Anna-Margarethe von Ulm",
)
_MANY_MELDS = "AS TS KS QS JS 9S KH QH KD QD KC QC"
_ONE_OF_EACH = " ".join(rank + suit for suit in "SHDC" for rank in "ATKQJ")
_BIDS = 9
"""So long is the auction. An odd number of bids and then passes leaves it with seat 0, in every game."""


def _dealt(rules: Rules, *hands: str, score: int) -> Game:
    given = [list(parse_cards(cards))[: rules.hand_size] for cards in hands]
    given += [[] for _ in range(rules.seats - len(hands))]
    rest = list(without(rules.pack, [card for hand in given for card in hand]))
    cards = []
    for hand in given:
        cards.append((*hand, *(rest.pop() for _ in range(rules.hand_size - len(hand)))))
    left = tuple(sorted(rest))
    deal = Deal(rules.seats - 1, tuple(cards), left[: rules.stock_size], left[rules.stock_size :])
    return Game.begin(rules, deal, [score] * rules.sides)


def hardest_games() -> dict[str, Game]:
    house = {"throw_in": True, "pass_with_help": True, "shoot_the_moon": True, "five_nines": True}
    double = make_rules("double_deck", {"passing": 4, "pass_with_help": True})
    return {
        "partnership": _dealt(
            make_rules("partnership", house | {"passing": 4}), _MANY_MELDS, _MANY_MELDS, score=-1250
        ),
        "widow": _dealt(
            make_rules("partnership", house | {"widow": 4}), _MANY_MELDS, _MANY_MELDS, score=1490
        ),
        "double-deck": _dealt(make_rules("double_deck"), *[_ONE_OF_EACH] * 4, score=-450),
        "double-deck-passing": _dealt(double, *[_ONE_OF_EACH] * 4, score=490),
        "double-deck-dealt": Game.from_seed(make_rules("double_deck"), 400747193492),
        "two-handed": _dealt(make_rules("two_handed"), _MANY_MELDS, score=0),
        "three-handed": _dealt(
            make_rules("three_handed"), f"{_MANY_MELDS} AH AD AC", _MANY_MELDS, score=-1250
        ),
    }


def _next_action(game: Game) -> Action:
    """Bid on and on, name spades, lay every meld, and otherwise do what comes first."""
    table, legal = game.table, game.legal
    bids = [action for action in legal if isinstance(action, Bid)]
    if bids and (len(table.calls) < _BIDS or game.to_act == 0):
        return bids[len(table.calls) % 3]
    if table.stock and table.phase is Phase.PLAY:  # seat 0 wins with cards that it has melded
        return legal[0] if game.to_act == 0 else legal[-1]
    return NameTrump(Suit.SPADES) if NameTrump(Suit.SPADES) in legal else legal[0]


def players_of(rules: Rules) -> tuple[Player, ...]:
    return tuple(
        Player(name, Level.MEDIUM if seat else None) for seat, name in enumerate(LONGEST_NAMES[: rules.seats])
    )


def played(game: Game) -> Iterator[Game]:
    yield game
    while game.to_act is not None:
        yield (game := game.apply(_next_action(game)))


def _frame(players: tuple[Player, ...], game: Game, cue: Cue, seen: int | None = None) -> Frame:
    hidden = cue is Cue.CURTAIN
    view = view_at(game.hand, seen or len(game.hand.events), 0, hidden=hidden)
    return Frame(
        revision=-1,
        cue=cue,
        view=view,
        event=view.events[-1] if seen else None,
        hidden=hidden,
        players=players,
        kind=Kind.REGULAR,
        earlier=(),
        hand_limit=None,
        snap=True,
        rushing=False,
        can_undo=True,
        can_redo=False,
    )


def _weight(frame: Frame) -> tuple[int, ...]:
    """Of the frames of one kind, that with most on the table is kept."""
    table = frame.table
    shown = sum(map(len, (*table.exposed, *table.spreads)))
    return len(frame.view.meld_offers), bool(table.tricks), len(table.trick), shown, len(table.calls)


def hardest_frames(states: Iterable[Game], players: tuple[Player, ...]) -> dict[str, Frame]:
    """One frame for each kind of moment in the states of one hand, as seat 0 sees it."""
    frames, seen = list[Frame](), 0
    for state in states:
        frames += (_frame(players, state, *beat) for beat in beats_since(state.hand, seen))
        seen = len(state.hand.events)
        if state.to_act is None:
            frames.append(_frame(players, state, Cue.OVER if state.over else Cue.BREAKDOWN))
        else:
            frames.append(_frame(players, state, Cue.THINKING if state.to_act else Cue.DECIDE))
            if state.table.phase is Phase.PLAY and not state.table.tricks:
                frames.append(_frame(players, state, Cue.CURTAIN))
            if state.to_act and state.table.tricks and not (state.table.trick or state.table.stock):
                claim = _frame(players, state, Cue.CLAIM, seen)
                frames.append(replace(claim, event=None, laid_down=state.view(state.to_act).cards))
    kinds = {}
    for frame in sorted(frames, key=_weight):
        what = type(frame.event).__name__ if frame.event else frame.table.phase.value
        first_lead = frame.cue is Cue.DECIDE and not (frame.table.tricks or frame.table.trick)
        kinds[
            f"{frame.cue.name.lower()}-{what}{'-first' * first_lead}{'-stock' * bool(frame.table.stock)}"
        ] = frame
    return kinds
