import random
import re

import pytest

from pinochle_engine.ai import Level, choose
from pinochle_engine.game import Game
from pinochle_engine.review.taught import advice_for
from pinochle_engine.review.verdict import verdict_on
from pinochle_engine.rules import (
    VARIANTS,
    Bid,
    Dix,
    Draw,
    LayMeld,
    Outcome,
    Pass,
    Phase,
    Surrender,
    make_rules,
)
from pinochle_engine.teaching.course import course_for
from pinochle_engine.teaching.guided_hand import SEEDS, note_for

NAMES = "You", "West", "North", "East"


def first_turn(name):
    game = Game.from_seed(make_rules(name), SEEDS[name])
    while game.to_act:
        game = game.apply(Pass())
    return game.view(0)


@pytest.mark.parametrize("name", ["partnership", "double_deck"])
def test_the_coach_has_the_learner_bid(name):
    assert isinstance(verdict_on(first_turn(name)).hint, Bid)


def played_by_rule(name, losers_first=False):
    game = Game.from_seed(make_rules(name), SEEDS[name])
    while game.to_act is not None:
        view = game.view(game.to_act)
        advice = advice_for(view) if view.seat == 0 else None
        action = advice.actions[0] if advice else choose(view, Level.EASY if view.side else Level.MEDIUM)
        if losers_first and advice and view.table.phase is Phase.PLAY and not view.table.trick:
            side = (play for play in view.legal if play.card.suit != view.table.trump)
            action = max(side, key=lambda play: play.card.rank, default=action)
        game = game.apply(action)
    return game.table


@pytest.mark.parametrize("name", ["partnership", "double_deck", "three_handed"])
def test_the_bid_takes_play_to_make(name):
    table = played_by_rule(name)
    assert (table.bidder, table.result.outcome) == (0, Outcome.MADE)
    assert played_by_rule(name, losers_first=True).result.outcome is Outcome.SET


@pytest.mark.parametrize("name", VARIANTS)
def test_no_lesson_has_shown_the_deal(name):
    shown = {each.view.cards for lesson in course_for(name) for each in lesson.exercises()}
    assert first_turn(name).cards not in shown


@pytest.mark.parametrize("name", SEEDS)
def test_there_is_a_true_note_at_every_turn_whatever_is_played(name):
    titles = set()
    for seed in range(12):
        chance, game = random.Random(seed), Game.from_seed(make_rules(name), SEEDS[name])
        while True:
            view = game.view(0)
            note = note_for(view, NAMES)
            assert note.paragraphs
            if game.to_act in (0, None):
                titles.add(note.title)
                assert not any("{" in line for line in note.paragraphs)
                suits = {action.card.suit for action in view.legal if hasattr(action, "card")}
                if note.title in ("Follow suit", "Beat the trick"):
                    assert suits == {view.table.trick[0].card.suit}
                if note.title in ("You must trump", "Overtrump"):
                    assert suits == {view.table.trump}
            if game.to_act is None:
                break
            legal = [action for action in game.legal if not isinstance(action, Bid)]
            game = game.apply(chance.choice(legal * 2 + [a for a in game.legal if isinstance(a, Bid)][:1]))
    assert {"Follow suit", "Beat the trick", "Your lead", "The hand is over"} <= titles


@pytest.mark.parametrize("name", SEEDS)
def test_a_note_leaves_room_for_whatever_the_hint_may_say(name):
    """It names each kind of move that is open, and no sentence of it tells the learner what to choose."""
    words = {
        Bid: "bid",
        Pass: "pass",
        LayMeld: "lay one meld",
        Dix: "dix",
        Draw: "draw",
        Surrender: "surrender",
    }
    advice = re.compile(
        r"(^|[.,] |so )(lead|keep|bury|name|put|give|play|bid|try|cash) |best|worth doing|only if", re.I
    )
    for seed in range(12):
        chance, game = random.Random(seed), Game.from_seed(make_rules(name), SEEDS[name])
        while game.to_act is not None:
            if game.to_act == 0:
                text = " ".join(note_for(game.view(0), NAMES).paragraphs)
                assert all(words.get(type(action), "") in text for action in game.legal)
                assert not advice.search(text), text
            legal = [action for action in game.legal if not isinstance(action, Bid)]
            game = game.apply(chance.choice(legal + [a for a in game.legal if isinstance(a, Bid)][:1]))
