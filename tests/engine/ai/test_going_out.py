"""The end of the game, the choice between two copies of a card, and the order of melds."""

import random
from functools import cache, reduce

import pytest

from pinochle_engine.ai import Level, choose, evaluate
from pinochle_engine.ai.conventions.signals import cards_as_agreed
from pinochle_engine.ai.players import going_out, medium
from pinochle_engine.ai.players.trials import trials
from pinochle_engine.game import Game
from pinochle_engine.rules import LayMeld, Phase, Play, make_rules, parse_action
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.scoring import score_defenders
from pinochle_engine.rules.tricks import Played, beats, playable
from pinochle_engine.tactics.reading import Reading, playable_cards
from tests.engine.ai.positions import CONTRACT_GAMES, choose_quickly, needs_compiled, position, states, to_act

GOOD = [Level.MEDIUM, pytest.param(Level.HARD, marks=needs_compiled)]


def choice(game, level=Level.MEDIUM):
    return str(choose_quickly(to_act(game), level))


def two_handed(mine, theirs, actions="", *, scores=None, stock="JH 9S 9D JS JC", dealer=1):
    """Hearts are trump, and seat 0 leads unless it deals."""
    return position("two_handed", [mine, theirs], actions, dealer=dealer, scores=scores, stock=stock)


def ace_led_to_a_royal_marriage():
    """The only trumps that can take it are the marriage on the table and a second king."""
    actions = "play AC, play 9C, meld KH QH, draw, play 9S, play TS, draw, play AD"
    mine, theirs = "KH KH QH AC 9S TC TC JC QS JD TD TD", "9C TS AD"
    return two_handed(mine, theirs, actions, stock="JH AH 9D JS TH")


@pytest.mark.parametrize("level", Level)
def test_the_king_that_the_run_needs_stays_on_the_table(level):
    view = to_act(ace_led_to_a_royal_marriage())
    assert medium.play_of(view, parse_action("play KH").card) == parse_action("play KH")
    assert str(choose_quickly(view, level)) not in ("play KH@1", "play QH@1")


@needs_compiled
def test_the_hint_and_the_review_tell_the_copies_apart():
    found = evaluate(to_act(ace_led_to_a_royal_marriage()))
    assert found.of(parse_action("play KH")).margin > found.of(parse_action("play KH@1")).margin + 10


def test_a_copy_with_no_meld_left_in_it_goes_before_a_fresh_one():
    game = two_handed("KS KS QS AC", "9C", "play AC, play 9C, meld KS QS, draw")
    assert str(medium.play_of(to_act(game), parse_action("play KS").card)) == "play KS@1"


def queens_after_kings():
    mine = "KS KH KD KC QS QH QD QC AC AS 9S JC"
    return two_handed(
        mine, "9C JS", "play AC, play 9C, meld KS KH KD KC, draw, play AS, play JS", stock="JH 9D"
    )


def test_marriages_are_laid_before_the_queens_that_would_spoil_them():
    game = queens_after_kings()
    assert choice(game) == "meld KH@1 QH"


def test_play_outs_lay_melds_in_that_order_too():
    mine = "KS KH KD KC QS QH QD QC AC AH 9S JC"
    game = two_handed(mine, "9C", "play AC, play 9C, meld KS KH KD KC, draw", stock="JH 9D")
    trial = trials(to_act(game), [parse_action("play AH")], 1, 0)[0]
    laid = next(turn.action for turn in trial.play_outs[0].turns if isinstance(turn.action, LayMeld))
    assert str(laid) == "meld KH@1 QH"


@pytest.mark.parametrize("level", GOOD)
def test_the_meld_that_wins_the_game_is_laid_whatever_it_spoils(level):
    mine = "KS KH KD KC QS QH QD QC AC AS 9S JC"
    actions = "play AC, play 9C, meld KS KH KD KC, draw, play AS, play JS"
    assert (
        choice(two_handed(mine, "9C JS", actions, scores=[840, 0], stock="JH 9D"), level)
        == "meld QS QH QD QC"
    )


PLAIN = "9S JS TS 9D JD TD 9C JC TC"


@pytest.mark.parametrize("level", GOOD)
@pytest.mark.parametrize(
    ("mine", "score", "led", "expected"),
    [
        (f"AH KS KD {PLAIN}", 989, "", "play AH"),
        (f"AH AH KD {PLAIN}", 978, "", "play AH"),  # and then the other
        (f"AH 9H KH {PLAIN}", 939, "", "play AH"),  # the dix brings the queen for a royal marriage
        (f"TH KS KD {PLAIN}", 979, "play AC", "play TH"),
    ],
)
def test_a_certain_win_is_taken_while_the_stock_lasts(level, mine, score, led, expected):
    game = two_handed(mine, "AC", led, scores=[score, 900], stock="QH", dealer=0 if led else 1)
    assert choice(game, level) == expected


@pytest.mark.parametrize("level", GOOD)
def test_the_trick_that_would_put_the_other_player_out_is_taken(level):
    mine = "AH KS KD 9S 9S JS TS 9D 9D JD TD TD"
    game = two_handed(mine, "JC", "play JC", scores=[900, 998], stock="QH", dealer=0)
    assert choice(game, level) == "play AH"


def winning_cards(view):
    """By trying every way to play the rest of a two-handed hand."""
    rules, table = view.rules, view.table

    @cache
    def wins(card, seat, lead, hands, to_go):
        hands = tuple(without(cards, [card]) if each == seat else cards for each, cards in enumerate(hands))
        if lead is None:
            lead, seat = card, 1 - seat
        else:
            seat = seat if beats(card, lead, table.trump) else 1 - seat
            points = rules.value(card) + rules.value(lead) + rules.last_trick * (not hands[0])
            to_go, lead = tuple(left - points * (each == seat) for each, left in enumerate(to_go)), None
            if to_go[seat] <= 0 or not hands[0]:
                return to_go[view.seat] <= 0
        cards, _ = playable(hands[seat], [Played(1 - seat, lead)] if lead else [], table.trump)
        return (any if seat == view.seat else all)(wins(each, seat, lead, hands, to_go) for each in cards)

    hands = (view.cards, view.unseen) if view.seat == 0 else (view.unseen, view.cards)
    lead, to_go = table.trick[0].card if table.trick else None, tuple(rules.target - s for s in table.scores)
    return [play for play in view.legal if wins(play.card, view.seat, lead, hands, to_go)]


def test_medium_takes_every_certain_win_in_the_last_six_tricks():
    rules, choices = make_rules("two_handed"), 0
    for seed in range(14):
        *_, last = states(rules, seed, 0)
        rng = random.Random(seed)
        scores = [min(rules.target - points + rng.randrange(20), 990) for points in last.scores]
        for game in states(rules, seed, 0, scores):
            if game.table.phase is Phase.PLAY and not game.table.stock and len(to_act(game).cards) <= 6:
                view = to_act(game)
                winning = winning_cards(view)
                if 0 < len(winning) < len(view.legal):
                    choices += 1
                    assert choose(view, Level.MEDIUM) in winning
    assert choices > 5


def last_to_play(rules):
    """Each position at the end of a trick in which the seat holds no sure trump to score with later."""
    for seed in range(12):
        for game in states(rules, seed, 0):
            if len(game.table.trick) == rules.seats - 1 and len(game.legal) > 1:
                turn = Reading(to_act(game))
                if not any(map(turn.is_top, turn.held(turn.trump))):
                    yield game


def with_score(game, side, score):
    scores = [score * (each == side) for each in range(game.rules.sides)]
    return reduce(Game.apply, game.hand.actions, Game.begin(game.rules, game.hand.deal, scores))


@pytest.mark.parametrize("name", CONTRACT_GAMES)
def test_a_defender_goes_out_if_he_can_and_is_not_helped_out_by_another_side(name):
    rules, tried = make_rules(name), 0
    for game in last_to_play(rules):
        view = to_act(game)
        agreed = cards_as_agreed(view, playable_cards(view))
        for side in set(range(rules.sides)) - {game.table.bidders}:
            points = {
                card: score_defenders(rules, game.apply(Play(card)).table.take(side)).points
                for card in agreed
            }
            if len(set(points.values())) > 1:
                is_own = side == view.side
                best = (max if is_own else min)(points.values())
                close = to_act(with_score(game, side, rules.target - best - (not is_own)))
                assert {points[card] for card in going_out.by_contract(close, agreed)} == {best}
                assert points[choose(close, Level.MEDIUM).card] == best
                tried += 1
    assert tried > 5


def test_the_last_of_a_fixed_number_of_hands_ends_the_game_too():
    """The bidders have the bid in meld, and one counter would make theirs the higher score."""
    hands = ["AH TH KH QH JH AS AD AC", "AH TH 9S QS", "JS KS TS 9D 9D 9C 9C JC JC QC QC JD", "9S QS"]
    actions, settings = "bid 250, pass, pass, pass, trump H", {"fixed_hands": 1}
    game = position("partnership", hands, actions, settings=settings)
    ahead = game.table.take(1).meld + 250 - game.table.take(0).meld - 10
    assert choice(game) != "play AH"
    assert choice(position("partnership", hands, actions, settings=settings, scores=[ahead, 0])) == "play AH"
