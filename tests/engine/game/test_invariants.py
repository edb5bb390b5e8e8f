"""One contract for every game, under standard rules and random house rules."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pinochle_engine.game import parse_record, write_record
from pinochle_engine.rules import CARDS, VARIANTS, IllegalAction, Outcome, parse_action
from pinochle_engine.rules import events as ev
from pinochle_engine.view import View
from pinochle_engine.words.events import describe
from pinochle_engine.words.names import compass_names
from pinochle_engine.words.results import agreed_ending, arithmetic, victory, why_play_goes_on
from tests.positions import all_cards, random_states
from tests.strategies import SEEDS, rule_sets, seeded

TRIES = [
    *["pass", "redeal", "play_on", "surrender", "moon", "dix", "draw", "meld KS QS", "meld QS@1 JD"],
    *[f"bid {amount}" for amount in (0, 50, 49, 61, 240, 250, 255, 300)],
    *[f"trump {suit}" for suit in "SHDC"],
    *[f"play {card}{place}" for card in CARDS for place in ("", "@1", "@2")],
    *[
        "pass_help",
        "bury AS AH AD",
        "bury 9S 9H 9D",
        "bury KS QS KH QH",
        "give AS AH",
        "give AS AH AD",
        "give KS QS KH QH",
    ],
]
ACTIONS = [parse_action(text) for text in TRIES]


def in_every_game(check):
    """Runs `check(states)` on two hands of each game, played at random under rules that Hypothesis picks."""

    @pytest.mark.parametrize("game", VARIANTS)
    @seeded(8)
    @given(data=st.data())
    def test(game, data):
        check(list(random_states(data.draw(rule_sets(game)), data.draw(SEEDS))))

    return test


@in_every_game
def test_cards_are_conserved(states):
    pack = Counter(states[0].rules.pack)
    for game in states:
        assert all_cards(game) == pack
        assert game.table.sizes == tuple(map(len, game.hand.held))


@in_every_game
def test_a_hand_played_out_has_all_the_counters_and_the_scores_add_up(states):
    game = states[-1]
    for hand in game.hands:
        table = hand.table
        if table.result.outcome in (Outcome.MADE, Outcome.SET) or not any(table.sizes):
            assert sum(table.counters) == (50 if game.rules.copies == 4 else 250)
    assert game.scores == tuple(
        map(sum, zip(*(hand.table.result.points for hand in game.hands), strict=True))
    )


@in_every_game
def test_exactly_the_offered_actions_are_accepted(states):
    for game in states[::3]:
        offered = set(game.legal)
        assert len(offered) == len(game.legal)
        for action in ACTIONS:
            if action in offered:
                assert game.apply(action).hand.actions[-1] == action
            else:
                with pytest.raises(IllegalAction, match=r"\w"):
                    game.apply(action)


@in_every_game
def test_replay_equals_live_play(states):
    for game in [*states[::17], states[-1]]:
        assert parse_record(json.dumps(write_record(game))).game == game
    assert [state for number in range(len(game.hands)) for state in game.states(number)] == states


@in_every_game
def test_a_view_follows_from_the_events_that_its_seat_may_see_and_holds_no_other_cards(states):
    for game in states[::7]:
        table = game.table
        for seat in range(game.rules.seats):
            view = game.view(seat)
            blank = View(seat, table.at_deal())
            assert blank.after(view.events) == view
            assert not Counter(table.exposed[seat]) - Counter(view.cards)
            for event in view.events:
                if isinstance(event, ev.Dealt) and event.seat != seat:
                    assert event.cards == ()
                if isinstance(event, ev.Drew) and event.seat != seat and not event.face_up:
                    assert event.card is None
                if isinstance(event, ev.CardsBuried) and event.seat != seat:
                    assert event.cards == ()
                if isinstance(event, ev.CardsPassed) and game.rules.side_of(event.giver) != view.side:
                    assert event.cards == ()


@in_every_game
def test_everything_that_happens_can_be_told(states):
    for hand in states[-1].hands:
        names = compass_names(hand.rules)
        told = [describe(event, hand.table, names) for event in hand.view(0).events]
        told += [arithmetic(hand.table, side) for side in range(hand.rules.sides)]
        told += [why_play_goes_on(hand.table, names), *agreed_ending(hand.table, names)]
        told += victory(hand.table, names) if hand.table.result.winner is not None else []
        assert sum(map(bool, told)) > len(hand.actions)
        assert "{" not in "".join(told)
