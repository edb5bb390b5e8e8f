"""Real hands, of which a random part is then forgotten."""

from pinochle_engine.game import Game
from pinochle_engine.rules import (
    Bid,
    Bury,
    Dix,
    Draw,
    Give,
    Held,
    LayMeld,
    Moon,
    Pass,
    Play,
    Redeal,
    Surrender,
)
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.events import Drew
from pinochle_engine.view.recollection import Move, Recollection
from pinochle_engine.words.names import compass_names
from tests.positions import lively


def real_hand(rules, rng):
    """Played at random: the first deal, and each action with its seat and the game after it."""
    game, steps = Game.from_seed(rules, rng.randrange(10**9)), []
    while (seat := game.to_act) is not None:
        if game.table.phase in ("passing", "burying"):  # listing these is slow
            kind, count = (Give, rules.passing) if rules.passing else (Bury, rules.widow)
            action = kind(rng.sample(game.hand.held[seat], count))
        else:
            action = lively(game, rng)
        if action != Redeal() and not game.view(seat).refusal(action):
            game = game.apply(action)
            steps.append((seat, action, game))
    return game.hand, steps


def part_of(hand, steps, rng, gaps):
    """Each card in the tricks that are remembered is forgotten with the chance `gaps`."""

    def some(cards):
        return tuple(rng.sample(cards, rng.choice([0, len(cards), rng.randint(0, len(cards))])))

    def maybe(fact):
        return fact if rng.random() < 0.8 else None

    def start(moves):
        return tuple(moves[: rng.choice([len(moves), rng.randint(0, len(moves))])])

    def parted_with(kind):
        return [some(action.cards) for _, action, _ in steps if isinstance(action, kind)] + [(), ()]

    plays = []
    for seat, action, game in steps:
        if isinstance(action, Play):
            plays.append(Move(None if rng.random() < gaps else Play(action.card), maybe(seat)))
        elif isinstance(action, LayMeld) and maybe(True):
            plays.append(Move(LayMeld([Held(held.card) for held in action.cards])))
        elif isinstance(action, Dix) and maybe(True):
            plays.append(Move(action))
        elif isinstance(action, Draw) and rng.random() < 0.3:
            drew = [event for event in game.hand.events if isinstance(event, Drew) and event.seat == 0]
            plays.append(Move(action, drawn=drew[-1].card))
    deal, table = hand.deal, hand.table
    return Recollection(
        rules=hand.rules,
        names=compass_names(hand.rules),
        dealer=deal.dealer,
        cards=tuple(map(some, deal.cards)),
        widow=some(deal.widow),
        turned=maybe(deal.stock[0]) if deal.stock else None,
        calls=start(
            [Move(action, maybe(seat)) for seat, action, _ in steps if isinstance(action, Bid | Pass)]
        ),
        bidder=maybe(table.bidder),
        bid=maybe(table.bid),
        trump=maybe(table.trump),
        passed=parted_with(Give)[0],
        returned=parted_with(Give)[1],
        buried=parted_with(Bury)[0],
        declared=next((action for action in hand.actions if isinstance(action, Moon | Surrender)), None),
        plays=start(plays),
    )


def check_fit(memory, game):
    hand, table = game.hand, game.table
    gives = [action.cards for action in hand.actions if isinstance(action, Give)] + [(), ()]
    wanted = *memory.cards, memory.widow, memory.buried, memory.passed, memory.returned
    found = *hand.deal.cards, hand.deal.widow, hand.buried, *gives[:2]
    assert not any(map(without, wanted, found))
    assert hand.actions[: len(memory.calls)] == tuple(move.action for move in memory.calls)
    for fact in "bidder", "bid", "trump":
        assert getattr(memory, fact) in (None, getattr(table, fact))
    assert memory.turned in (None, *hand.deal.stock[:1]) and memory.declared in (None, *hand.actions)
    played = [*(play for trick in table.tricks for play in trick.plays), *table.trick]
    for move, play in zip([move for move in memory.plays if move.is_a_card], played, strict=True):
        assert move.action in (None, Play(play.card)) and move.seat in (None, play.seat)
    drawn = [event.card for event in hand.events if isinstance(event, Drew) and event.seat == 0]
    assert not without([move.drawn for move in memory.plays if move.drawn], drawn)
    laid = [meld.cards for melds in table.melds for meld in melds]
    for move in memory.plays:
        assert not isinstance(move.action, LayMeld) or tuple(held.card for held in move.action.cards) in laid
