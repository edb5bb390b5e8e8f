"""How the end of the game bears on the cards: take a win that is certain, and hand nobody else one.

Each function narrows a choice, by what is so wherever the unseen cards lie. Far from the end it leaves all.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypeVar

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.positions import public_state
from pinochle_engine.ai.search.terms import LOWEST_SCORE
from pinochle_engine.rules import Action, Card, Cards, Dix, LayMeld, MeldKind, Phase, Play, Rank, Side, Suit
from pinochle_engine.rules.cards import joined, without
from pinochle_engine.rules.laying import Laid, Spread, after_laying, dix_meld, places, possible_melds
from pinochle_engine.rules.melds import meld_points, melds_at_once
from pinochle_engine.rules.scoring import Take, game_winner, score_contract
from pinochle_engine.rules.tricks import Played, beats, playable
from pinochle_engine.tactics.knowledge import might_hold, own_cards
from pinochle_engine.tactics.reading import Reading, playable_cards
from pinochle_engine.view import View
from pinochle_engine.view.claim import winning_lead

_TRICKS_FORESEEN = 3  # while the stock lasts
_RACE_NODES = 5000  # for each card. It is not scaled: Medium must choose alike, compiled or not
_LOST, _OPEN, _WON = -1, 0, 1

_Choice = TypeVar("_Choice")


def _best(choices: Iterable[_Choice], merit: Callable[[_Choice], Any]) -> list[_Choice]:
    merits = {choice: merit(choice) for choice in choices}
    most = max(merits.values())
    return [choice for choice, each in merits.items() if each == most]


def _to_go(view: View, side: Side) -> int:
    return view.rules.target - max(view.table.scores[side], LOWEST_SCORE)


# Two-handed, while the stock lasts.


class _Player(NamedTuple):
    """A player on the way out. The cards that he will draw are left out, since he cannot count on them."""

    cards: Cards
    spread: Spread
    turned: Card
    to_go: int


class _WayOut:
    """Tricks that the other player cannot take, and the melds that they allow."""

    def __init__(self, view: View) -> None:
        table = view.table
        assert table.trump is not None
        self.rules, self.trump = view.rules, table.trump
        self.theirs = might_hold(view, view.rules.left_of(view.seat))
        self.least_reply = min(map(view.rules.value, self.theirs))

    def beaters(self, lead: Card) -> list[Card]:
        return [card for card in self.theirs if beats(card, lead, self.trump)]

    def is_in_reach(self, player: _Player, tricks: int) -> bool:
        """A quick and generous bound: laid one at a time, cards meld at most twice what they do at once."""
        own = (*player.cards, *(laid.card for laid in player.spread), player.turned)
        meld = meld_points(melds_at_once(own, self.trump, self.rules))
        meld = 2 * (meld + self.rules.meld_values[MeldKind.ROYAL_MARRIAGE][0])
        return player.to_go <= meld + 2 * tricks * self.rules.card_values[Rank.ACE]

    def after_trick(self, player: _Player, play: Play, their_points: int) -> _Player:
        return player._replace(
            cards=player.cards if play.place else without(player.cards, [play.card]),
            spread=tuple(
                laid for held, laid in places(player.spread).items() if held != (play.card, play.place)
            ),
            to_go=player.to_go - self.rules.value(play.card) - their_points,
        )

    def after_dix(self, player: _Player) -> _Player:
        dix = dix_meld(self.trump, self.rules)
        if dix.cards[0] not in player.cards:
            return player
        cards, to_go = without(player.cards, dix.cards), player.to_go - dix.points
        if player.turned.rank is Rank.NINE:
            spread = (*player.spread, Laid(player.turned, frozenset({dix.kind})))
            return _Player(cards, spread, player.turned, to_go)
        return _Player(joined(cards, [player.turned]), player.spread, dix.cards[0], to_go)

    def after_melds(self, player: _Player) -> Iterator[tuple[Action, _Player]]:
        for chosen, meld in possible_melds(player.cards, player.spread, self.trump, self.rules).items():
            cards = without(player.cards, (held.card for held in chosen if not held.place))
            spread = after_laying(player.spread, chosen, meld.kind)
            yield LayMeld(chosen), _Player(cards, spread, player.turned, player.to_go - meld.points)

    def melds_out(self, player: _Player, leads: int, *, dix: bool = True, meld: bool = True) -> bool:
        """Whether the winner of a trick is sure to go out, with what he may lay and so many more tricks."""
        if player.to_go <= 0:
            return True
        if not (player.cards or leads) or not self.is_in_reach(player, leads):
            return False
        player = self.after_dix(player) if dix else player
        ways = [player, *(after for _, after in self.after_melds(player) if meld)]
        return any(self.leads_out(way, leads) for way in ways)

    def leads_out(self, player: _Player, leads: int) -> bool:
        if player.to_go <= 0 or not leads:
            return player.to_go <= 0
        plays = (*map(Play, set(player.cards)), *(Play(*held) for held in places(player.spread)))
        return any(self.plays_out(player, play, None, leads - 1) for play in plays)

    def plays_out(self, player: _Player, play: Play, led: Card | None, leads: int) -> bool:
        if led is None:
            takes, their_points = not self.beaters(play.card), self.least_reply
        else:
            takes, their_points = beats(play.card, led, self.trump), self.rules.value(led)
        return takes and self.melds_out(self.after_trick(player, play, their_points), leads)


def with_stock(view: View, *, wary: bool = False) -> list[Action]:
    """The legal actions that are surest to win soonest, or else those that do not put the other player out.

    If `wary`, a lead is left out too if he might take it and go out by the trick's points.
    """
    table, way, other = view.table, _WayOut(view), view.rules.left_of(view.seat)
    assert table.turned is not None
    player = _Player(view.cards, table.spreads[view.seat], table.turned, _to_go(view, view.side))
    led = table.trick[0].card if table.trick else None

    melded = cache(lambda: dict(way.after_melds(player)))

    def wins(action: Action, leads: int) -> bool:
        if isinstance(action, Play):
            return way.plays_out(player, action, led, leads)
        if isinstance(action, Dix):
            return way.melds_out(player, leads, meld=not table.meld_laid)
        if isinstance(action, LayMeld):
            return way.melds_out(melded()[action], leads, dix=not table.dix_declared, meld=False)
        return way.leads_out(player, leads)

    sure_leads = sum(not way.beaters(card) for card in (*own_cards(view), table.turned))
    tricks = min(1 + sure_leads, _TRICKS_FORESEEN, table.stock // view.rules.seats)
    if way.is_in_reach(player, tricks):
        for leads in range(tricks):
            if winning := [action for action in view.legal if wins(action, leads)]:
                return winning
    if table.phase is Phase.MELD:
        return list(view.legal)
    rival = _Player(table.exposed[other], table.spreads[other], table.turned, _to_go(view, other))

    def is_safe(card: Card) -> bool:
        value = view.rules.value
        if led is None:
            return not wary or all(value(card) + value(reply) < rival.to_go for reply in way.beaters(card))
        after = rival._replace(to_go=rival.to_go - value(led) - value(card))
        return beats(card, led, way.trump) or not way.melds_out(after, 0)

    safe = _best(playable_cards(view), is_safe)
    return [play for play in view.legal if isinstance(play, Play) and play.card in safe]


# Two-handed, once the stock is gone and each player knows the other's hand.


def out_with_this_trick(view: View) -> list[Card]:
    """The cards that win the game with this trick, whatever the other player does."""
    rules, trick, trump, to_go = view.rules, view.table.trick, view.table.trump, _to_go(view, view.side)
    assert trump is not None

    def goes_out(card: Card) -> bool:
        if trick:
            return (
                beats(card, trick[0].card, trump) and rules.value(card) + rules.value(trick[0].card) >= to_go
            )
        duties = {"beat_only_in_trump": rules.beat_only_in_trump, "never_beat": rules.never_beat}
        replies, _ = playable(view.unseen, [Played(view.seat, card)], trump, **duties)
        return all(
            not beats(reply, card, trump) and rules.value(card) + rules.value(reply) >= to_go
            for reply in replies
        )

    return list(filter(goes_out, playable_cards(view)))


def race_solver(view: View, state: core.PlayState) -> core.Solver:
    """A solver for which reaching the target first counts for more than any points."""
    solver = core.Solver(state.shape, len(view.cards))
    solver.racing, solver.goal = True, [_to_go(view, side) for side in range(view.rules.sides)]
    return solver


def in_the_race(view: View, cards: Sequence[Card]) -> list[Card]:
    """Of these cards, those that a short count shows to win the game, or else not to lose it."""
    stake = view.rules.total_counters - sum(view.table.counters)
    in_reach = [side for side in (view.side, 1 - view.side) if _to_go(view, side) <= stake]
    if not in_reach:
        return list(cards)
    if at_once := out_with_this_trick(view):
        return _best(cards, at_once.__contains__)
    state = public_state(view)
    solver = race_solver(view, state)

    def outlook(card: Card) -> int:
        trial = state.twin()
        trial.play_card(view.seat, card.code)
        for side in in_reach:
            solver.mark = -core.GAME // 2 if side else core.GAME // 2  # values are those of side 0
            is_out = trial.won[side] >= solver.goal[side]
            if not is_out and trial.won[1 - side] < solver.goal[1 - side]:
                value = solver.run(trial, core.UNKNOWN, _RACE_NODES)
                is_out = value != core.UNSOLVED and (value >= solver.mark) != side
            if is_out:
                return _WON if side == view.side else _LOST
        return _OPEN

    return _best(cards, outlook)


# The games with an auction, in which nobody wins before the hand is scored.


def _taking(takes: Sequence[Take], side: Side, counters: int, tricks: int) -> list[Take]:
    more = replace(takes[side], counters=takes[side].counters + counters, tricks=takes[side].tricks + tricks)
    return [*takes[:side], more, *takes[side + 1 :]]


def _endings(view: View, takes: Sequence[Take]) -> list[int]:
    """How the game would stand if each side in turn took all the rest. Any other ending lies between."""
    table, rules = view.table, view.rules
    assert table.bidders is not None and table.bid is not None
    counters = rules.total_counters - sum(take.counters for take in takes)
    tricks = rules.hand_size - sum(take.tricks for take in takes)
    endings = []
    for side in range(rules.sides):
        final = _taking(takes, side, counters, tricks)
        outcome, sides = score_contract(rules, final, table.bidders, table.bid, moon=table.moon)
        scores = [score + each.points for score, each in zip(table.scores_before, sides, strict=True)]
        winner = game_winner(rules, scores, table.bidders, outcome, table.hands_before + 1)
        endings.append(_OPEN if winner is None else _WON if winner == view.side else _LOST)
    return endings


def by_contract(view: View, cards: Sequence[Card]) -> list[Card]:
    """Of these cards, those that keep the best ending possible, and of them any that make sure of it.

    Making sure only of not losing is not put before a win that is still possible: that loses more games.
    """
    table, rules = view.table, view.rules
    takes = [table.take(side) for side in range(rules.sides)]
    buried, own = sum(map(rules.value, view.buried)), takes[view.side]
    takes[view.side] = replace(own, counters=own.counters + buried, buried=buried)
    endings = _endings(view, takes)
    if len(set(endings)) == 1:
        return list(cards)
    turn, claim = Reading(view), winning_lead(view)

    def outlook(card: Card) -> tuple[int, bool]:
        pot = sum(rules.value(play.card) for play in table.trick) + rules.value(card)
        best = Played(view.seat, card) if not table.trick or turn.takes(card) else turn.best
        holder, led = rules.side_of(best.seat), turn.led if table.trick else card.suit
        takers = {holder} | {
            rules.side_of(seat) for seat in turn.to_come if _may_beat(view, seat, best.card, led)
        }
        after = {side: _endings(view, _taking(takes, side, pot, 1)) for side in takers}
        worst, at_best = min(map(min, after.values())), max(map(max, after.values()))
        if claim == Play(card):
            worst = endings[view.side]
        elif best.seat == view.seat and takers == {view.side} and not _partner_may_beat(turn, card, led):
            tops = [each for each in without(turn.held(turn.trump), [card]) if turn.is_top(each)]
            worst = min(
                _endings(view, _taking(takes, holder, pot + sum(map(rules.value, tops)), 1 + len(tops)))
            )
        # A trick that is going to another side is not fed in the hope that somebody else will take it.
        is_safe = holder == view.side or all(max(each) != _LOST for each in after.values())
        return at_best + (worst == at_best != _LOST), is_safe

    return _best(cards, outlook)


def _may_beat(view: View, seat: int, card: Card, led: Suit) -> bool:
    """Whether the seat might take the trick over. It cannot trump a suit that it has shown."""
    trump = view.table.trump
    assert trump is not None
    must_follow = any(shown.suit == led for shown in view.table.exposed[seat])
    replies = (reply for reply in might_hold(view, seat) if reply.suit == led or not must_follow)
    return any(beats(reply, card, trump) for reply in replies)


def _partner_may_beat(turn: Reading, card: Card, led: Suit) -> bool:
    return turn.partner in turn.to_come and _may_beat(turn.view, turn.rules.partner_of(turn.seat), card, led)
