"""The kinds of blunder, in positions found at random, each defined afresh as a player would put it."""

import random
from functools import cache

import pytest

from pinochle_engine.ai import Level, compiled
from pinochle_engine.game import Game
from pinochle_engine.rules import (
    Bid,
    NameTrump,
    Pass,
    Phase,
    Play,
    Rank,
    count_melds,
    make_rules,
    meld_points,
)
from pinochle_engine.rules.tricks import winning
from tests.engine.ai.positions import PARTNER_GAMES, choose_quickly, position, states, to_act

COUNTERS = Rank.ACE, Rank.TEN, Rank.KING


def cards(view, *ranks):
    return {a for a in view.legal if isinstance(a, Play) and a.card.rank in ranks}


def trumps(view):
    return {a for a in view.legal if isinstance(a, Play) and a.card.suit == view.table.trump}


def following(view):
    trick = view.table.trick
    return trick and any(card.suit == trick[0].card.suit != view.table.trump for card in view.cards)


def under_an_ace(view):
    """The seat that is winning with an ace the first round of a plain suit, which we can follow."""
    table = view.table
    if following(view) and all(t.plays[0].card.suit != table.trick[0].card.suit for t in table.tricks):
        best = winning(table.trick, table.trump)
        if best.card.rank is Rank.ACE and best.card.suit != table.trump:
            return best.seat
    return None


def withholding_a_counter(view):
    ours = under_an_ace(view) == view.rules.partner_of(view.seat) and len(view.table.trick) == 3
    return (
        ours and cards(view, Rank.TEN, Rank.KING) and cards(view, Rank.ACE, Rank.QUEEN, Rank.JACK, Rank.NINE)
    )


def giving_a_counter_away(view):
    theirs = under_an_ace(view) not in (None, view.rules.partner_of(view.seat)) and len(view.table.trick) > 1
    return theirs and cards(view, Rank.QUEEN, Rank.JACK, Rank.NINE) and cards(view, *COUNTERS)


def parting_with_the_ten_before_the_king(view):
    return under_an_ace(view) is not None and cards(view, Rank.KING) and cards(view, Rank.TEN)


def leading_the_trump_ace_on_defence(view):
    guarded = any(action.card.rank is not Rank.ACE for action in trumps(view))
    leading = not view.table.trick and view.side != view.table.bidders
    return leading and guarded and trumps(view) & cards(view, Rank.ACE)


def opening_with_trump_in_double_deck(view):
    opening = view.rules.copies > 2 and not view.table.tricks and not view.table.trick
    return opening and sum(card.suit == view.table.trump for card in view.cards) < 10 and trumps(view)


def finessing_third_hand(view):
    table = view.table
    if len(table.trick) != 2 or len(table.tricks) > 2 or not following(view):
        return None
    aces, best = cards(view, Rank.ACE), winning(table.trick, table.trump).card
    if not aces or best.suit == table.trump or best.rank <= Rank.KING:
        return None
    out = [card for card in view.unseen if card.suit == best.suit]
    ace = aces.pop().card
    lurking = ace in out and not any(ace in table.exposed[play.seat] for play in table.trick)
    return lurking and len(out) >= 2 * view.rules.copies and cards(view, Rank.TEN, Rank.KING)


def naming_a_two_card_suit(view):
    named = [action for action in view.legal if isinstance(action, NameTrump)]
    return {action for action in named if sum(card.suit == action.suit for card in view.cards) <= 2}


@cache
def early_views():
    views = []
    for name, hands in zip(PARTNER_GAMES, (80, 30), strict=True):
        for seed in range(hands):
            for game in states(make_rules(name), seed, wildness=0.1):
                if len(game.table.tricks) > 4 or game.to_act is None:
                    break
                views.append(to_act(game))
    return views


@pytest.mark.parametrize(
    "blunders",
    [
        withholding_a_counter,
        giving_a_counter_away,
        parting_with_the_ten_before_the_king,
        leading_the_trump_ace_on_defence,
        opening_with_trump_in_double_deck,
        finessing_third_hand,
        naming_a_two_card_suit,
    ],
)
def test_no_blunder_in_play(blunders):
    found = [(view, bad) for view in early_views() if (bad := blunders(view)) and bad != set(view.legal)]
    assert len(found) >= 4
    for index, (view, bad) in enumerate(found):
        assert choose_quickly(view, Level.MEDIUM) not in bad
        if index < (4 if compiled() else 1):
            assert choose_quickly(view, Level.HARD) not in bad


def hands_with(start, count):
    """Partnership hands that begin with these cards."""
    rules, rng = make_rules("partnership"), random.Random(start)
    for _ in range(count):
        rest = [str(card) for card in rules.pack]
        for card in start.split():
            rest.remove(card)
        yield " ".join([start, *rng.sample(rest, rules.hand_size - len(start.split()))])


def auction(hand, calls):
    """The view of a seat that holds `hand` and is to speak after these calls."""
    seat = len(calls.split(", ")) if calls else 0
    return to_act(position("partnership", [*[""] * seat, hand], calls))


@pytest.mark.parametrize("calls", ["", "pass", "bid 250", "bid 250, pass", "pass, bid 250, pass"])
def test_a_long_run_is_bid_even_over_partner(calls):
    for index, hand in enumerate(hands_with("AD TD KD QD JD JD 9D", 30)):
        for level in (Level.MEDIUM, Level.HARD)[: 1 + (index < 2)]:
            assert isinstance(choose_quickly(auction(hand, calls), level), Bid), hand


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_run_is_not_passed_in_the_hope_of_sticking_the_dealer(level):
    assert choose_quickly(auction("AS KS QS AH KH AD TD KD QD JD JC 9C", ""), level) == Bid(250)


@pytest.mark.parametrize("calls", ["bid 250, pass", "pass, bid 250, pass"])
def test_partner_is_left_the_bid_with_nothing(calls):
    views = (auction(hand, calls) for hand in hands_with("9S JH 9H JC 9D", 60))
    poor = [
        view
        for view in views
        if sum(card.rank is Rank.ACE for card in view.cards) < 2
        and all(meld_points(count_melds(view.cards, card.suit, view.rules)) <= 40 for card in view.cards)
    ]
    assert len(poor) > 10
    assert {choose_quickly(view, Level.MEDIUM) for view in poor} == {Pass()}
    assert {choose_quickly(view, Level.HARD) for view in poor[:3]} == {Pass()}


@pytest.mark.parametrize("name", PARTNER_GAMES)
def test_partners_left_alone_do_not_bid_each_other_up(name):
    longest = 0
    for seed in range(150):
        game, raises = Game.from_seed(make_rules(name, {"passing": 3}), seed), 0
        while game.table.phase is Phase.BIDDING:
            view = to_act(game)
            action = choose_quickly(view, Level.MEDIUM) if view.side else Pass()
            action = action if action in view.legal else view.legal[0]
            raises += isinstance(action, Bid) and view.table.bidders == view.side
            game = game.apply(action)
        longest = max(longest, raises)
    assert 1 <= longest <= 3  # one answer to a meld bid or a save, and then once each


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_hand_that_holds_the_bid_by_itself_is_opened(level):
    for hand in ("AS AS TS AH JH 9H AD AD KD QD AC TC", "QS QS JD JD 9S JS KH QH TH 9H AC 9C"):
        assert choose_quickly(auction(hand, ""), level) == Bid(250), hand


def test_a_bare_long_suit_does_not_take_the_bid_from_partner():
    for hand in ("AS TS KS KS JS 9S TH QH JH 9H KD TC", "TS QS KH JH 9H AD TD KD KD 9D 9D TC"):
        assert choose_quickly(auction(hand, "pass, bid 250, pass"), Level.HARD) == Pass(), hand


def test_hard_does_not_bluff_to_push_the_opponents_up():
    hands = ["", "", "", "TS TS JS JS TH QH JH JH KD 9D KC 9C"]
    game = position("partnership", hands, "bid 250, pass, bid 260", settings={"passing": 3})
    assert choose_quickly(to_act(game), Level.HARD) == Pass()
