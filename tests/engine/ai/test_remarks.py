"""The regulars' remarks, over random hands of every game."""

import random
from collections import Counter
from string import Formatter

import pytest

from pinochle_engine.ai import Level, Regular
from pinochle_engine.ai.regulars import REGULARS
from pinochle_engine.ai.remarks import line_number, remark
from pinochle_engine.ai.remarks.lines import LINES
from pinochle_engine.ai.remarks.moments import Moment, causes
from pinochle_engine.game import Game
from pinochle_engine.rules import Bid, LayMeld, Outcome, make_rules, meld_points, parse_cards
from pinochle_engine.rules import events as ev
from pinochle_engine.view.learning import table_after

RULES = [
    make_rules("partnership", {"fixed_hands": 4, "pass_with_help": True, "passing": 3}),
    make_rules("double_deck", {"fixed_hands": 3}),
    make_rules("three_handed", {"fixed_hands": 4}),
    make_rules("two_handed"),
]
NAMES = "Ann", "Bob", "Cy", "Di"
ALL_LINES = [
    (moment, line) for by_moment in LINES.values() for moment in by_moment for line in by_moment[moment]
]
HABITS = {Moment.LED_TRUMP, Moment.LED_ACE, Moment.OPENED_OFF_TRUMP}
WITH_PARTNER = {Moment.FED_BY_PARTNER, Moment.PARTNER_MADE, Moment.PARTNER_WENT_SET}
(OWN_CARD,) = parse_cards("KS")


def random_game(rules, seed):
    """Each event of a game, with the table just after it and the referee's hand at its end."""
    game, chance = Game.from_seed(rules, seed), random.Random(seed)
    while not game.over and (game.to_act is not None or len(game.hands) < 4):
        if game.to_act is None:
            game = game.next_from_seed(seed)
            continue
        bids = [action for action in game.legal if isinstance(action, Bid)]
        melds = [action for action in game.legal if isinstance(action, LayMeld)]
        game = game.apply(chance.choice(melds or [each for each in game.legal if each not in bids[1:]]))
    story = []
    for hand in game.hands:
        table = hand.table.at_deal()
        story += [(table := table_after(table, event), event, hand) for event in hand.events]
    return story


@pytest.fixture(scope="module")
def games():
    return [
        random_game(rules, seed) for rules in RULES for seed in range(6 if rules.game == "partnership" else 2)
    ]


def is_true(moment, about, me, table, event, hand):
    """Each moment's claim, judged by the referee's own record of the hand."""
    side, result, M = table.rules.side_of, hand.table.result, Moment
    partner = about not in (None, me) and side(about) == side(me)
    opponent = about is not None and side(about) != side(me)
    trump = hand.table.trump
    match event:
        case ev.Called(seat, amount):
            bids = [call.seat for call in table.calls if call.amount]
            return {
                M.HELLO: len(table.calls) == 1 and table.scores_before == (0,) * table.rules.sides,
                M.PASSED: seat == me and amount is None and me not in table.passed_with_help,
                M.STUCK: me == table.dealer == hand.bidder and bids == [me] == [seat],
                M.OUTBID_THEM: opponent and seat == me and amount and bids[-2:] == [about, me],
            }[moment]
        case ev.TrumpTurned():
            return moment is M.HELLO and not any(table.scores_before)
        case ev.TrumpNamed():
            return moment is M.NAMED_TRUMP and hand.bidder == me
        case ev.MeldShown():
            totals = [meld_points(melds) for melds in hand.melds]
            return {
                M.OWN_FINE_MELD: totals[me] == max(totals),
                M.ANOTHERS_FINE_MELD: about not in (None, me) and totals[about] == max(totals),
                M.NO_MELD: totals[me] == 0,
                M.PINOCHLE: {"QS", "JD"} <= set(map(str, table.exposed[me])),
            }[moment]
        case ev.MeldLaid(seat, _, meld):
            return {
                M.OWN_FINE_MELD: seat == me and meld.points >= 100,
                M.ANOTHERS_FINE_MELD: seat == about != me and meld.points >= 100,
                M.PINOCHLE: seat == me and set(map(str, meld.cards)) == {"QS", "JD"},
            }[moment]
        case ev.DixDeclared(seat):
            return moment is M.DIX and seat == me
        case ev.PickedUp():
            return moment is M.STOCK_GONE and not table.stock
        case ev.CardPlayed(_, (card, _)):
            return (
                table.trick == ((me, card),)
                and {
                    M.LED_TRUMP: card.suit == trump,
                    M.LED_ACE: str(card)[0] == "A",
                    M.OPENED_OFF_TRUMP: card.suit != trump and me == table.bidder and not table.tricks,
                }[moment]
            )
        case ev.TrickWon(trick):
            cards, mine = dict(trick.plays), trick.winner == me
            ranks = {seat: str(card)[0] for seat, card in cards.items()}

            def trumped(loser, winner):
                return ranks[loser] == "A" and cards[loser].suit != trump == cards[winner].suit

            return {
                M.WON_WITH_OWN_CARD: mine and cards[me] == OWN_CARD,
                M.TRUMPED_THEIR_ACE: mine and opponent and trumped(about, me),
                M.ACE_WAS_TRUMPED: opponent and trick.winner == about and trumped(me, about),
                M.RICH_TRICK: mine and set(ranks.values()) <= {"A", "T"},
                M.FED_BY_PARTNER: mine and partner and ranks[about] == "T",
                M.LAST_TRICK: mine and not any(table.sizes) and not table.stock,
            }[moment]
    made, went_set = result.outcome is Outcome.MADE, result.outcome is Outcome.SET
    return {
        M.MADE: made and table.bidder == me,
        M.WENT_SET: went_set and table.bidder == me,
        M.PARTNER_MADE: made and partner and table.bidder == about,
        M.PARTNER_WENT_SET: went_set and partner and table.bidder == about,
        M.THEY_MADE: made and opponent and table.bidder == about,
        M.THEY_WENT_SET: went_set and opponent and table.bidder == about,
        M.BETTER_HAND: table.bid is None and result.points[side(me)] > min(result.points),
        M.WORSE_HAND: table.bid is None and result.points[side(me)] < max(result.points),
        M.WON: result.winner == side(me),
        M.LOST: result.winner not in (None, side(me)),
    }[moment]


def test_every_moment_arises_and_is_true_and_its_lines_can_be_filled_in(games):
    met, unnamed, untrumped = set(), set(), set()
    for table, event, hand in (each for story in games for each in story):
        for me in range(table.rules.seats):
            for moment, about in causes(table, event, me, OWN_CARD):
                assert is_true(moment, about, me, table, event, hand), (moment, me, event)
                met.add(moment)
                unnamed |= {moment} if about is None else set()
                untrumped |= {moment} if table.trump is None else set()
    assert met == set(Moment)
    for moment, line in ALL_LINES:
        fields = {field for _, field, _, _ in Formatter().parse(line) if field}
        assert fields <= {"name"} - {"name" * (moment in unnamed)} | {"suit"} - {
            "suit" * (moment in untrumped)
        }


def test_everybody_has_short_lines_of_their_own_for_every_moment():
    assert len({line_number(line) for _, line in ALL_LINES}) == len(ALL_LINES)
    for regular in Regular:
        assert set(Moment) - HABITS <= set(LINES[regular])
        assert all(any("{name}" not in line for line in lines) for lines in LINES[regular].values())
    for moment, line in ALL_LINES:
        assert len(line) <= 44 and (moment in WITH_PARTNER or "partner" not in line), line


def talk(story, players, seed, names=NAMES, heard_lately=()):
    made = []
    for table, event, _ in story:
        said = {each.line for each in made}
        made += filter(None, [remark(table, event, players, names, seed, said, heard_lately)])
    return made


def test_only_regulars_speak_now_and_then_and_never_the_same_line_twice(games):
    remarks, hands = Counter(), Counter()
    for number, story in enumerate(games):
        rules = story[0][0].rules
        players = None, *random.Random(number).sample(list(REGULARS), rules.seats - 1)
        made = talk(story, players, str(number), names=("", *NAMES[1:]))
        assert len({each.words for each in made}) == len(made)
        for each in made:
            own = {line_number(line): line for line in LINES[players[each.seat]][each.moment]}
            assert "{name}" not in own[each.line] or any(name in each.words for name in NAMES[1:])
        remarks[rules.game] += len(made)
        hands[rules.game] += sum(isinstance(event, ev.HandEnded) for _, event, _ in story)
    assert all(0.5 < remarks[game] / hands[game] < 3 for game in hands), (remarks, hands)
    assert talk(games[0], (None, *Level), "0") == []


def test_the_same_game_gives_the_same_remarks_and_a_fresh_line_comes_before_a_stale_one(games):
    story, players = games[0], (None, Regular.LOU, Regular.GUS, Regular.IRENE)
    made = talk(story, players, "a")
    assert made == talk(story, players, "a") != talk(story, players, "b")
    again = talk(story, players, "a", heard_lately={made[-1].line})
    assert len(again) == len(made) and again[-1].line != made[-1].line
