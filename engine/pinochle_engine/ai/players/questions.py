"""For each kind of decision, the candidates that Hard weighs and the simulations that weigh them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pinochle_engine.ai.conventions import burying, manners, signals
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import calls, game_end, going_out, medium, passes
from pinochle_engine.ai.search.budget import NOISE, one_percent
from pinochle_engine.ai.search.contest import Lane
from pinochle_engine.ai.search.lanes import simulations, stock_simulations
from pinochle_engine.ai.search.positions import meld_index, table_cards
from pinochle_engine.ai.search.terms import packed, padded
from pinochle_engine.rules import (
    Action,
    Bid,
    Bury,
    Card,
    Cards,
    Dix,
    Draw,
    Give,
    LayMeld,
    Moon,
    NameTrump,
    Pass,
    PassWithHelp,
    Phase,
    Play,
    PlayOn,
    Redeal,
    Suit,
    Surrender,
)
from pinochle_engine.tactics.reading import playable_cards
from pinochle_engine.view import View

# The budgets, in play-outs with the kernel compiled.
_CALL_BUDGET = 16000
TRUMP_BUDGET = 10000
_EXCHANGE_BUDGET = 24000
_SURRENDER_BUDGET = 4000
_CARD_BUDGET = 8000
_STOCK_CARD_BUDGET = 16000
_MELD_BUDGET = 6000

# What a choice must gain to be preferred, in percent of all the counters.
_TRUMP_LACKING = 24  # a suit as trump, for each card that it is short of a fair share
_MOON = 40
_ACE_CASHED = 0.2  # a side ace has this in its favour, which settles a choice that the search finds level
_DOUBT = 0.5  # a card, for each RATING_SCALE by which card sense rates it below the best
_STOCK_DOUBT = 0.4  # as _DOUBT, while a stock lasts
_OTHER_COPY = 0.8  # of a card held twice, the copy that Medium would keep
_OTHER_MELD = 0.8  # any meld but the one that Medium would lay
_MOST_DOUBT = 4  # a card that is rated more RATING_SCALEs than this below the best is doubted no further

# How many candidates are weighed.
_PASSES = 36
_BURIALS = 24
_BURIALS_FOR_A_SUIT = 6
_SUIT_IN_REACH = 20  # a suit more than this percent of the counters behind the best gets only one burial

_FIXED_CODES: dict[Action, int] = {
    Pass(): core.PASS,
    PassWithHelp(): core.PASS_WITH_HELP,
    Redeal(): core.DEAL_AGAIN,
    PlayOn(): core.PLAY_ON,
    Surrender(): core.SURRENDER,
    Moon(): core.MOON,
    Dix(): core.THE_DIX,
    Draw(): core.NO_MELD,
}


def _plain_codes(action: Action) -> list[int]:
    match action:
        case Play(card, place):
            return [card.code + core.CARD_SPAN * place]
        case Bid(amount):
            return [amount]
        case NameTrump(suit):
            return [suit]
        case Give(cards):
            return [packed(cards)]
    return [_FIXED_CODES[action]]


@dataclass
class Question:
    handicaps: dict[Action, float]
    """The actions that Hard may take, with the points that each must gain to be preferred."""
    lanes: Sequence[Lane]
    play_outs: int
    others: list[Action] = field(default_factory=list)
    """Actions that Hard never takes, but that a review should measure."""
    codes: Callable[[Action], list[int]] = _plain_codes
    """The kernel's candidates for an action: one, or for a trump one for each burial that may follow."""


def question(view: View, seed: int) -> Question:
    if view.table.stock:
        return _lay(view, seed) if view.table.phase is Phase.MELD else _play_with_stock(view, seed)
    return _QUESTIONS[view.table.phase](view, seed)


def _call(view: View, seed: int) -> Question:
    handicaps, others = calls.shortlist(view)
    return Question(handicaps, simulations(view, seed, core.CALL), _CALL_BUDGET, others)


def _plan_code(trump: Suit, buried: Cards) -> int:
    return trump + core.SUITS * packed(buried)


def _name_trump(view: View, seed: int) -> Question:
    unit, lanes = one_percent(view.rules), simulations(view, seed, core.TRUMP)
    suits = [action.suit for action in view.legal if isinstance(action, NameTrump)]
    plans = {suit: burying.burials(view, suit) for suit in suits} if view.rules.widow else {}
    worth = {suit: max(burials.values()) for suit, burials in plans.items()}
    handicaps: dict[Action, float] = {
        NameTrump(suit): _TRUMP_LACKING * unit * medium.shortage(view, suit)
        for suit in sorted(suits, key=lambda suit: -worth.get(suit, 0))
    }
    if not plans:
        return Question(handicaps, lanes, TRUMP_BUDGET)

    def codes(action: Action) -> list[int]:
        assert isinstance(action, NameTrump)
        in_reach = worth[action.suit] >= max(worth.values()) - _SUIT_IN_REACH * unit
        burials = list(plans[action.suit])[: _BURIALS_FOR_A_SUIT if in_reach else 1]
        return [_plan_code(action.suit, buried) for buried in burials]

    return Question(handicaps, lanes, TRUMP_BUDGET, codes=codes)


def _bury(view: View, seed: int) -> Question:
    trump = view.table.trump
    assert trump is not None

    def codes(action: Action) -> list[int]:
        assert isinstance(action, Bury)
        return [_plan_code(trump, action.cards)]

    burials, unit = list(burying.burials(view, trump))[:_BURIALS], one_percent(view.rules)
    handicaps: dict[Action, float] = {
        Bury(cards): unit * burying.objection(cards, trump) for cards in burials
    }
    return Question(handicaps, simulations(view, seed, core.TRUMP), _EXCHANGE_BUDGET, codes=codes)


def _give(view: View, seed: int) -> Question:
    return Question(passes.shortlist(view, _PASSES), simulations(view, seed, core.GIVE), _EXCHANGE_BUDGET)


def _face_the_bid(view: View, seed: int) -> Question:
    both: list[Action] = [PlayOn(), Surrender()]
    answer = game_end.answer_by_score(view)
    handicaps = dict.fromkeys([answer] if answer else both, 0.0)
    return Question(handicaps, simulations(view, seed, core.CARD), _SURRENDER_BUDGET, both)


def _doubts(view: View, points: float) -> dict[Card, float]:
    """Card sense is evidence too: a card that it rates lower starts a little behind."""
    rated = medium.ratings(view)
    best = max(rated.values())
    return {
        card: min((best - rating) / core.RATING_SCALE, _MOST_DOUBT) * points for card, rating in rated.items()
    }


def _play(view: View, seed: int) -> Question:
    unit, objections = one_percent(view.rules), manners.objections(view)
    handicaps: dict[Action, float] = {}
    others: list[Action] = []
    agreed, aces = signals.cards_as_agreed(view, playable_cards(view)), manners.aces_to_cash(view)
    for card, doubt in _doubts(view, _DOUBT * unit).items():
        expected = manners.expected_of(view, card)
        if card in agreed and (expected == card or expected not in agreed):
            manner = objections.get(card, 0) - _ACE_CASHED * (card in aces)
            handicaps[Play(card)] = NOISE * (doubt + unit * manner)
        else:
            others.append(Play(card))
    if Moon() in view.legal:
        handicaps[Moon()] = _MOON * unit
    if certain := medium.lay_down(view):
        handicaps, others = {certain: 0}, [*handicaps, *others]
    return Question(handicaps, simulations(view, seed, core.CARD), _CARD_BUDGET, others)


def _play_with_stock(view: View, seed: int) -> Question:
    unit = NOISE * one_percent(view.rules)
    doubts = _doubts(view, _STOCK_DOUBT * unit)
    usual = {medium.play_of(view, card) for card in doubts}
    handicaps: dict[Action, float] = {
        play: doubts[play.card] + _OTHER_COPY * unit * (play not in usual)
        for play in going_out.with_stock(view)
        if isinstance(play, Play)
    }
    others = [action for action in view.legal if action not in handicaps]
    return Question(handicaps, stock_simulations(view, seed), _STOCK_CARD_BUDGET, others)


def _lay(view: View, seed: int) -> Question:
    offers = view.meld_offers
    points = sorted({meld.points for meld in offers.values()})
    lanes = stock_simulations(view, seed)
    for lane in lanes:
        lane.meld_points = padded(points, core.MAX_CANDIDATES)

    def codes(action: Action) -> list[int]:
        if not isinstance(action, LayMeld):
            return _plain_codes(action)
        cards_and_points = table_cards(action) * core.MAX_CANDIDATES + points.index(offers[action].points)
        return [cards_and_points * core.MELD_SPAN + meld_index(offers[action])]

    habit = medium.choose(view)
    room = core.MAX_CANDIDATES - 4  # for the habit, the dix, the draw, and an action under review
    richest = sorted(offers, key=lambda action: -offers[action].points)[:room]
    rivals = [action for action in (*richest, Dix(), Draw()) if action in view.legal and action != habit]
    sound, handicap = going_out.with_stock(view), NOISE * _OTHER_MELD * one_percent(view.rules)
    handicaps = {habit: 0} | {action: handicap for action in rivals if action in sound}
    return Question(
        handicaps, lanes, _MELD_BUDGET, [action for action in rivals if action not in sound], codes
    )


_QUESTIONS: dict[Phase, Callable[[View, int], Question]] = {
    Phase.BIDDING: _call,
    Phase.TRUMP: _name_trump,
    Phase.BURYING: _bury,
    Phase.PASSING: _give,
    Phase.SURRENDER: _face_the_bid,
    Phase.PLAY: _play,
}
