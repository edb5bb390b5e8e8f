"""Checks a sampled deal against a seat's view, and its play-outs against the rules."""

from collections import Counter
from dataclasses import replace

from pinochle_engine.game import Game
from pinochle_engine.rules import Draw, Outcome, Phase, PlayOn
from pinochle_engine.rules.events import CardsBuried
from pinochle_engine.rules.tricks import playable


def check_fits(view, trial):
    table, rules = view.table, view.rules
    assert trial.hands[view.seat] == view.cards
    assert tuple(map(len, trial.hands)) == table.sizes
    others = [card for seat, cards in enumerate(trial.hands) if seat != view.seat for card in cards]
    seen_aside = [table.turned] if table.turned else view.buried
    assert Counter([*others, *trial.aside]) == Counter([*view.unseen, *seen_aside])
    assert all(
        Counter(shown) <= Counter(cards) for shown, cards in zip(table.exposed, trial.hands, strict=True)
    )
    hands = [list(cards) for cards in trial.hands]
    tricks = [*(trick.plays for trick in table.tricks), table.trick][rules.stock_size // rules.seats :]
    duties = {"beat_only_in_trump": rules.beat_only_in_trump, "never_beat": rules.never_beat}
    for plays in reversed(tricks):
        for place, (seat, card) in enumerate(plays):
            hands[seat].append(card)
            assert card in playable(tuple(hands[seat]), plays[:place], table.trump, **duties)[0]


def with_deal(game, trial):
    """The game, had the hidden cards lain as in the trial."""
    hand, deal = game.hand, game.hand.deal
    if game.table.stock:
        drawn = deal.stock[: len(deal.stock) - len(trial.aside) + 1]
        deal = replace(deal, stock=(*drawn, *trial.aside[:-1]))
    elif not game.table.widow:
        deal = replace(deal, widow=trial.aside)
    events = (
        replace(each, cards=trial.aside) if isinstance(each, CardsBuried) else each for each in hand.events
    )
    return Game((*game.hands[:-1], replace(hand, deal=deal, held=trial.hands, events=tuple(events))))


def after_turns(game, turns):
    for seat, action in turns:
        implied = {Phase.MELD: Draw(), Phase.SURRENDER: PlayOn()}.get(game.table.phase)
        if implied and (seat != game.to_act or action not in game.legal):
            game = game.apply(implied)
        if game.over:  # an exact ending is played on past the target
            break
        assert seat == game.to_act
        game = game.apply(action)
    return game


def check_play_out(game, trial, play_out):
    before = game.table
    table = after_turns(with_deal(game, trial), play_out.turns).table
    assert table.result is not None
    assert table.tricks[len(before.tricks) :] == play_out.tricks[: len(table.tricks) - len(before.tricks)]
    if not (before.rules.has_stock and not before.stock and table.result.winner is not None):
        assert table.result.points == play_out.points
        assert table.result.winner == play_out.winner
    if contract := play_out.contract:
        assert contract == (table.bidder, table.bid, table.trump, table.result.outcome is Outcome.MADE)
