"""Every agreement holds over random auctions, in which the other calls are those of an erratic person.

Each promise is stated here afresh, from the engine's own count of the meld and the words on the screen.
"""

import random
from collections import Counter
from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pinochle_engine.ai import Level
from pinochle_engine.ai.conventions import bids
from pinochle_engine.ai.conventions.bids import Purpose
from pinochle_engine.ai.conventions.meanings import call_meaning, meaning_if_made
from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import calls
from pinochle_engine.ai.search.positions import club_bidder
from pinochle_engine.game import Game
from pinochle_engine.rules import (
    Bid,
    Pass,
    PassWithHelp,
    Phase,
    Rank,
    Suit,
    count_melds,
    make_rules,
    meld_points,
)
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.view import Agreements
from tests.engine.ai.positions import PARTNER_GAMES, choose_quickly, position, to_act
from tests.strategies import SEEDS, rule_sets, seeded

AGREEMENTS = st.builds(Agreements, **{field.name: st.booleans() for field in fields(Agreements)})
RUN = set(Rank) - {Rank.NINE}


def ranks(view, suit):
    return Counter(card.rank for card in view.cards if card.suit == suit)


def aces_around(view):
    return min(ranks(view, suit)[Rank.ACE] for suit in Suit)


def has_double_run(view):
    return any(all(ranks(view, suit)[rank] > 1 for rank in RUN) for suit in Suit)


def has_suit(view):
    """In either pack, a run or six cards with a marriage."""
    suits = (ranks(view, suit) for suit in married_suits(view.cards))
    return any(held.total() >= 6 or set(held) >= RUN or aces_around(view) > 1 for held in suits)


def purposes(table, seat):
    meanings = (call_meaning(table, index) for index, call in enumerate(table.calls) if call.seat == seat)
    return {meaning.convention.purpose for meaning in meanings if meaning and meaning.convention}


def check_what_it_shows(view, action):
    meaning, meld = (
        meaning_if_made(view.table, action),
        meld_points(count_melds(view.cards, None, view.rules)),
    )
    if isinstance(action, PassWithHelp):
        assert meld > 0 or sum(card.rank is Rank.ACE for card in view.cards) > view.rules.copies
    elif isinstance(action, Bid):
        assert meld >= meaning.meld
        assert aces_around(view) or not meaning.convention.aces_around
        if meaning.convention is bids.SHUT_OUT:
            lengths = [ranks(view, suit).total() for suit in Suit]
            assert has_suit(view) or (not view.rules.marriage_needed and max(lengths) >= 7)


def check_what_follows(view, action):
    table, partner = view.table, view.rules.partner_of(view.seat)
    mine, partners = purposes(table, view.seat), purposes(table, partner)
    if partners == {Purpose.SHOWS_MELD} and not mine and has_suit(view):
        is_cheap = (
            view.rules.copies > 2
            and 50 <= table.bid < min(view.rules.fives_from, 60)
            and table.bidder != partner
        )
        shown = call_meaning(table, [call.seat for call in table.calls].index(partner)).meld
        if table.bidder == partner or (is_cheap and shown):
            assert isinstance(action, Bid), "meld is answered"
    if partner not in table.passed and not has_double_run(view):
        if Purpose.SHUTS_OUT in partners:
            assert not isinstance(action, Bid), "a shut-out is respected"
        if Purpose.SHOWS_MELD in mine and Purpose.WANTS_CONTRACT in partners:
            assert not isinstance(action, Bid), "the answer to meld is left the contract"


def check_the_kernel_reads_alike(view, action):
    if isinstance(action, Bid):
        meaning, auction = meaning_if_made(view.table, action), club_bidder(view).auction
        assert auction.purpose(action.amount) == getattr(core, meaning.convention.purpose.name)
        assert meaning.convention.aces_around or auction.meld_shown(action.amount) == meaning.meld


def hold_every_agreement(game, rng):
    while game.table.phase is Phase.BIDDING:
        view = to_act(game)
        medium = choose_quickly(view, Level.MEDIUM)
        for action in {
            medium,
            choose_quickly(view, Level.EASY),
            *calls.shortlist(view)[0],
        }:  # all that Hard may do
            assert action in view.legal and broken_promise(view, action) is None
            check_what_it_shows(view, action)
            check_what_follows(view, action)
        whim = rng.choice(view.legal[: rng.choice([3, 6, 14])])
        check_the_kernel_reads_alike(view, whim)
        game = game.apply(whim if rng.random() < 0.5 else medium)


@pytest.mark.parametrize("name", PARTNER_GAMES)
@seeded(120)
@given(data=st.data(), seed=SEEDS, ours=AGREEMENTS, theirs=AGREEMENTS)
def test_every_level_keeps_every_agreement(name, data, seed, ours, theirs):
    rng = random.Random(seed)
    rules = data.draw(rule_sets(name)) if rng.random() < 0.4 else make_rules(name)
    scores = [rng.choice([0, rules.target - rng.randrange(1, rules.total_counters)]) for _ in range(2)]
    game = Game.begin(rules, Game.from_seed(rules, seed).hand.deal, scores)
    hold_every_agreement(game.with_agreements(0, ours).with_agreements(1, theirs), rng)


ACES = "AS AH AD AC TS TS JS JS TH TH JH JH TD TD KD QD TC TC JC JC"
SIX_HEARTS = "TH TH KH QH JH JH TS TS JS JS TD TD KD KD JD TC TC KC JC JC"


@pytest.mark.parametrize(
    ("hands", "calls", "call", "why"),
    [
        ([ACES], "", Bid(53), "shows 30 in meld, and the hand has 12"),
        ([SIX_HEARTS], "", Bid(51), "shows aces around"),
        ([ACES], "", Bid(60), "no suit worth naming"),
        (["", "", SIX_HEARTS], "bid 52, pass", Pass(), "has one to answer with"),
        (["", "", SIX_HEARTS], "bid 60, pass", Bid(65), "stay out"),
        ([SIX_HEARTS], "bid 52, pass, bid 53, pass", Bid(54), "leaves the contract"),
    ],
)
def test_a_persons_call_that_breaks_an_agreement_is_told_why(hands, calls, call, why):
    game = position("double_deck", hands, calls).with_agreements(0, Agreements(aces_opening=True))
    assert why in broken_promise(to_act(game), call)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("game", "hand", "key", "call"),
    [
        ("double_deck", ACES, "aces_opening", Bid(51)),
        ("double_deck", "QS QS JD JD TS TS JS TH TH TH JH KH TD TD KD TC TC TC KC KC", "meld_bids", Bid(53)),
        ("partnership", "AS 9S JS AH 9H TH AD 9D QD AC 9C TC", "meld_jumps", Bid(280)),
        ("partnership", "KS 9S JS KH QH 9H KD 9D TD KC 9C TC", "meld_jumps", Bid(270)),
    ],
)
def test_a_convention_is_used_if_and_only_if_it_is_agreed(level, game, hand, key, call):
    for agreed in (True, False):
        view = to_act(position(game, [hand]).with_agreements(0, Agreements(**{key: agreed})))
        assert (choose_quickly(view, level) == call) == agreed


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_the_dealer_is_saved_with_a_suit_if_that_is_agreed(level):
    game = position("double_deck", ["", SIX_HEARTS], "pass")
    assert choose_quickly(to_act(game), level) == Bid(50)
    assert choose_quickly(to_act(game.with_agreements(1, Agreements(save=False))), level) == Pass()
