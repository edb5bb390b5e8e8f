"""Every reason is checked against the real, hidden cards, by a second reading of what it says."""

import random
from dataclasses import dataclass
from itertools import product

from pinochle_engine.game import Deal, Game
from pinochle_engine.review.reasons import Why, contrast, reasons_for
from pinochle_engine.rules import (
    Bid,
    Card,
    Dix,
    LayMeld,
    MeldKind,
    Pass,
    Play,
    Rank,
    Redeal,
    Suit,
    Surrender,
    count_melds,
    make_rules,
    meld_points,
    parse_action,
    parse_cards,
)  # fmt: skip
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import possible_melds
from pinochle_engine.rules.tricks import Played, winning

NAMES = "South", "West", "North", "East"


@dataclass
class Truth:
    """A position with all its cards face up, and one action in it."""

    game: Game
    action: object

    def __post_init__(self):
        game = self.game
        self.table, self.rules, self.me, self.trump = game.table, game.rules, game.to_act, game.table.trump
        self.card = getattr(self.action, "card", None)
        self.hand, self.value = self.held(self.me), game.rules.value
        stock = (
            game.hand.deal.stock[len(game.hand.deal.stock) - self.table.stock + 1 :]
            if self.table.stock
            else ()
        )
        self.out = [c for s in range(self.rules.seats) if s != self.me for c in self.held(s)] + list(stock)
        self.out += [self.table.turned] if self.table.turned else []
        self.buried = game.hand.buried if self.me != self.table.bidder else ()
        self.out += self.buried
        self.options = [a.card for a in game.legal if isinstance(a, Play)]

    def held(self, seat):
        return [*self.game.hand.held[seat], *(laid.card for laid in self.table.spreads[seat])]

    def count(self, suit, cards=None):
        return sum(card.suit == suit for card in (self.hand if cards is None else cards))

    def ours(self, seat):
        return (seat - self.me) % self.rules.sides == 0

    def winners(self, card=None):
        """Everybody who can end up with this trick, by any legal play of the real cards."""
        games, number = (
            [
                self.game.apply(
                    Play(card) if card and card in self.game.hand.held[self.me] else self.play(card)
                )
            ],
            len(self.table.tricks),
        )
        while len(games[0].table.tricks) == number:
            games = [game.apply(action) for game in games for action in game.legal]
        return {game.table.tricks[-1].winner for game in games}

    def play(self, card):
        return next(a for a in self.game.legal if a.card == card) if card else self.action

    def leader(self, card=None):
        return winning([*self.table.trick, Played(self.me, card or self.card)], self.trump).seat

    def top(self, card):
        return all(other.rank >= card.rank for other in self.out if other.suit == card.suit)

    def meld(self, suit, cards=None):
        return meld_points(count_melds(self.hand if cards is None else cards, suit, self.rules))

    def married(self):
        return [s for s in Suit if {Card(s, Rank.KING), Card(s, Rank.QUEEN)} <= set(self.hand)]

    def nameable(self):
        return self.married() if self.rules.marriage_needed else list(Suit)

    def layable(self, after=False, extra=()):
        game = self.game.apply(self.action) if after else self.game
        cards, spread = (*game.hand.held[self.me], *extra), game.table.spreads[self.me]
        return list(possible_melds(cards, spread, self.trump, self.rules).values())

    def can_lay(self, r, **when):
        return any((m.name.lower(), m.points) == (r.meld, r.points) for m in self.layable(**when))

    def loses(self, r, extra=()):
        before = {(m.kind, m.cards) for m in self.layable(extra=extra) if m.name.lower() == r.meld}
        return self.can_lay(r, extra=extra) and before - {
            (m.kind, m.cards) for m in self.layable(True, extra)
        }

    @property
    def kept(self):
        return without(self.hand, self.action.cards)

    @property
    def lowest_bid(self):
        return min(a.amount for a in self.game.legal if isinstance(a, Bid))

    @property
    def pot(self):
        return self.value(self.card) + sum(self.value(play.card) for play in self.table.trick)

    def stuck(self):
        """Who has to bid if everybody passes who may."""
        game = self.game
        while Pass() in game.legal:
            game = game.apply(Pass())
        assert game.table.dealer_stuck
        return game.to_act

    def surrender_is_exact(self):
        result = self.game.apply(Surrender()).table.result
        lost = result.points[self.rules.side_of(self.me)] == -self.table.bid
        return lost and not any(side.take.counters for side in result.sides)


def _void(t, r):
    return r.suit == t.card.suit != t.trump and not t.count(r.suit, t.held(r.seat))


def _trump_counts(t, r):
    return t.card.suit == t.trump and (r.count, r.other) == (
        t.count(t.trump),
        t.count(t.trump, without(t.out, t.buried)),
    )


def _aces(cards):
    return sum(card.rank is Rank.ACE for card in cards)


def _next_must_beat(t):
    after = t.game.apply(t.action)
    higher = {c for c in t.held(after.to_act) if c.suit == t.card.suit and c.rank < t.card.rank}
    return not higher or {action.card for action in after.legal} == higher


def _short(t, r):
    return t.action.amount - r.points in map(t.meld, Suit) and r.points > 0


CLAIMS = {
    Why.FORCED: lambda t, r: len(t.game.legal) == 1,
    Why.SURE_LEAD: lambda t, r: t.winners() == {t.me},
    Why.TOP_OF_SUIT: lambda t, r: t.top(t.card) and r.suit == t.card.suit,
    Why.DRAWS_TRUMP: lambda t, r: _trump_counts(t, r) and not t.table.stock and r.other,
    Why.SHORT_TRUMP_LEAD: lambda t, r: _trump_counts(t, r) and r.count < r.other,
    Why.LEADS_TO_PARTNER: lambda t, r: (
        t.ours(r.seat) and r.card in t.held(r.seat) and r.card.suit == t.card.suit
    ),
    Why.PARTNER_CAN_TRUMP: lambda t, r: _void(t, r) and t.ours(r.seat),
    Why.FORCES_TRUMP: lambda t, r: _void(t, r) and not t.ours(r.seat),
    Why.LONG_SUIT: lambda t, r: (
        r.count == t.count(t.card.suit)
        and t.card.suit != t.trump
        and all(t.count(s) < r.count for s in Suit if s not in (t.trump, t.card.suit))
    ),
    Why.MAY_BE_TRUMPED: lambda t, r: _void(t, r) and t.value(t.card),
    Why.FORCES_HIGHER: lambda t, r: not t.value(t.card) and _next_must_beat(t),
    Why.CHEAP_LEAD: lambda t, r: not t.value(t.card),
    Why.EMPTIES_SUIT: lambda t, r: (
        t.count(r.suit) == 1 and t.count(t.trump) and r.suit == t.card.suit != t.trump
    ),
    Why.EXPOSED_COUNTER: lambda t, r: r.card in t.out and r.card < t.card and r.points == t.value(t.card),
    Why.THIN_SUIT: lambda t, r: r.count == t.count(t.card.suit, t.out) and r.suit == t.card.suit != t.trump,
    Why.LEAVES_TOP: lambda t, r: r.card in t.hand and t.top(r.card) and r.card != t.card,
    Why.TAKES: lambda t, r: t.winners() == {t.me} and r.points == t.pot,
    Why.TAKES_EMPTY: lambda t, r: t.winners() == {t.me},
    Why.TOPS: lambda t, r: t.leader() == t.me and len(t.table.trick) < t.rules.seats - 1,
    Why.CHEAPEST_WINNER: lambda t, r: (
        t.leader(r.card) == t.me
        and r.card != t.card
        and not any(t.leader(c) == t.me and c.suit == t.card.suit and c.rank > t.card.rank for c in t.options)
    ),
    Why.FEEDS_PARTNER: lambda t, r: (
        t.winners() == {r.seat} and t.ours(r.seat) and r.points == t.value(t.card)
    ),
    Why.BACKS_PARTNER: lambda t, r: t.leader() == r.seat and t.ours(r.seat) and r.points == t.value(t.card),
    Why.GIVES_NOTHING: lambda t, r: not t.ours(t.leader()) and not t.value(t.card),
    Why.HOLDS_COUNTER: lambda t, r: (
        t.leader() == (t.me + 2) % 4 and not t.value(t.card) and len(t.table.trick) == 2
    ),
    Why.RISKY_FEED: lambda t, r: (
        t.ours(t.leader()) and r.seat == (t.me + 1) % 4 and r.points == t.value(t.card)
    ),
    Why.GIVES_LEAST: lambda t, r: not t.ours(t.leader()) and t.value(t.card) == min(map(t.value, t.options)),
    Why.HOPES_FOR_PARTNER: lambda t, r: (
        r.seat == (t.me + 2) % 4 and len(t.table.trick) == 1 and r.points == t.value(t.card) > 0
    ),
    Why.KEEPS_HIGHER: lambda t, r: (
        t.leader() != t.me and r.card in t.hand and r.card.suit == t.card.suit and r.card < t.card
    ),
    Why.KEEPS_TOP: lambda t, r: t.top(r.card) and r.card in without(t.hand, [t.card]),
    Why.STARVES_PARTNER: lambda t, r: (
        t.winners() == {r.seat} and all(map(t.ours, t.winners(r.card))) and t.value(r.card)
    ),
    Why.FEEDS_OPPONENT: lambda t, r: (
        t.leader() == r.seat and not t.ours(r.seat) and r.points == t.value(t.card)
    ),
    Why.WASTES_TOP: lambda t, r: t.top(t.card) and t.leader() != t.me,
    Why.OVERPAYS: lambda t, r: t.winners(r.card) == {t.me} and r.card != t.card,
    Why.RISKS_COUNTER: lambda t, r: not t.ours(r.seat) and r.seat not in [p.seat for p in t.table.trick],
    Why.DUCKS: lambda t, r: t.leader() != t.me and t.me in map(t.leader, t.options),
    Why.WINS_TO_MELD: lambda t, r: t.winners() == {t.me} and t.can_lay(r, after=True),
    Why.KEEPS_MELD: lambda t, r: t.can_lay(r, after=True),
    Why.SPARE: lambda t, r: all(
        {(m.kind, m.cards) for m in t.layable(extra=[card]) if t.card in m.cards}
        <= {(m.kind, m.cards) for m in t.layable(True, [card])}
        for card in set(without(t.out, [*t.held(1 - t.me), t.table.turned]))
    ),
    Why.ALREADY_MELDED: lambda t, r: any(t.card in meld.cards for meld in t.table.melds[t.me]),
    Why.BREAKS_MELD: lambda t, r: t.loses(r),
    Why.BREAKS_PROMISE: lambda t, r: r.card in t.out and t.loses(r, [r.card]),
    Why.SPENDS_TRUMP: lambda t, r: t.card.suit == t.trump and t.table.stock,
    Why.SCORES: lambda t, r: t.game.apply(t.action).scores[t.me] - t.game.scores[t.me] == r.points,
    Why.CAN_GROW: lambda t, r: any((m.kind, m.points) == (MeldKind.RUN, r.points) for m in t.layable(True)),
    Why.TAKES_TURNED: lambda t, r: (
        t.game.apply(Dix()).hand.held[t.me].count(r.card) > t.game.hand.held[t.me].count(r.card)
    ),
    Why.SMALLER_MELD: lambda t, r: t.can_lay(r) and r.points > t.game.view(t.me).meld_offers[t.action].points,
    Why.LEAVES_MELD: lambda t, r: any(isinstance(a, LayMeld | Dix) for a in t.game.legal),
    Why.STRENGTH: lambda t, r: (
        (r.points, r.count, r.other) == (t.meld(r.suit), t.count(r.suit), _aces(t.hand))
        and r.suit in t.nameable()
    ),
    Why.STILL_TO_FIND: lambda t, r: t.action.amount - r.points in map(t.meld, Suit) and r.points > 0,
    Why.STILL_TO_GET: lambda t, r: t.action.amount - r.points in map(t.meld, Suit) and t.rules.passing,
    Why.STILL_WITH_WIDOW: lambda t, r: _short(t, r) and t.rules.widow and t.rules.seats == 4,
    Why.STILL_ALONE_WITH_WIDOW: lambda t, r: _short(t, r) and t.rules.widow and t.rules.seats == 3,
    Why.STILL_ALONE: lambda t, r: _short(t, r) and not t.rules.widow and t.rules.seats == 3,
    Why.SHOWS_HELP: lambda t, r: str(t.action) == "pass_help",
    Why.BURIES_COUNTERS: lambda t, r: r.points == sum(map(t.value, t.game.apply(t.action).hand.buried)) > 0,
    Why.BURIES_TRUMP: lambda t, r: r.card in t.action.cards and r.card.suit == t.trump,
    Why.BURIES_ACE: lambda t, r: r.card in t.action.cards and _aces([r.card]),
    Why.PUSHES: lambda t, r: not t.ours(t.table.bidder),
    Why.SAVES_PARTNER: lambda t, r: t.stuck() == (t.me + 2) % 4,
    Why.STICKS_DEALER: lambda t, r: (
        not t.ours(t.stuck()) and r.amount == t.lowest_bid - 10 * t.rules.stuck_under
    ),
    Why.STICKS_PARTNER: lambda t, r: t.stuck() == (t.me + 2) % 4 and r.amount == t.lowest_bid,
    Why.MELD_COVERS: lambda t, r: max(map(t.meld, Suit)) >= t.action.amount,
    Why.STUCK: lambda t, r: parse_action("pass") not in t.game.legal,
    Why.TOO_FAR: lambda t, r: (r.points, r.amount) == (max(map(t.meld, t.nameable())), t.lowest_bid),
    Why.LEAVES_TO_PARTNER: lambda t, r: r.seat == t.table.bidder and t.ours(r.seat),
    Why.NO_MARRIAGE: lambda t, r: not t.nameable(),
    Why.BIDS_UNMARRIED: lambda t, r: not t.nameable(),
    Why.RAISES_PARTNER: lambda t, r: t.ours(t.table.bidder) and len(t.table.passed) == 2,
    Why.JUMPS: lambda t, r: r.amount == t.lowest_bid < t.action.amount,
    Why.SELLS_MELD: lambda t, r: t.meld(r.suit) == r.points and r.suit in t.nameable(),
    Why.NEW_DEAL: lambda t, r: t.game.apply(Redeal()).table.result.points == (0, 0),
    Why.LONGEST_SUIT: lambda t, r: t.count(t.action.suit) == max(map(t.count, Suit)),
    Why.MOST_MELD: lambda t, r: all(
        t.meld(s) < t.meld(t.action.suit) for s in t.nameable() if s != t.action.suit
    ),
    Why.SHORTER_SUIT: lambda t, r: t.count(r.suit) == r.count > r.other == t.count(t.action.suit),
    Why.LESS_MELD: lambda t, r: t.meld(r.suit) - t.meld(t.action.suit) == r.points > 0,
    Why.PASSES_STRENGTH: lambda t, r: r.count == t.count(t.trump, t.action.cards) and t.me != t.table.bidder,
    Why.PASSES_PINOCHLE: lambda t, r: (
        r.card in t.action.cards and (str(r.card), t.trump.letter) in (("QS", "D"), ("JD", "S"))
    ),
    Why.PASSES_NO_STRENGTH: lambda t, r: not t.count(t.trump, t.action.cards) and not _aces(t.action.cards),
    Why.MELD_KEPT: lambda t, r: t.meld(t.trump, t.kept) == t.meld(t.trump) == r.points,
    Why.LEAVES_VOID: lambda t, r: not t.count(r.suit, t.kept) and r.suit != t.trump,
    Why.MELD_LOST: lambda t, r: t.meld(t.trump) - t.meld(t.trump, t.kept) == r.points > 0,
    Why.PASS_HOLDS_TRUMP: lambda t, r: r.card in t.kept and r.card.suit == t.trump,
    Why.PASS_LOSES_TRUMP: lambda t, r: r.card in t.action.cards and r.card.suit == t.trump,
    Why.NEEDS: lambda t, r: r.points == t.table.needed <= r.amount,
    Why.OUT_OF_REACH: lambda t, r: (
        t.table.bid - t.table.take(t.rules.side_of(t.me)).meld > t.rules.total_counters
    ),
    Why.DENIES_COUNTERS: lambda t, r: t.surrender_is_exact(),
    Why.GIVES_UP_BID: lambda t, r: t.surrender_is_exact() and r.amount == t.table.bid,
    Why.MOON_STAKE: lambda t, r: r.amount == t.rules.target,
}


def _dealt(game, first, *actions, **rules):
    """A game in which seat 0 acts first with these cards, and the rest lie in order."""
    rules, own = make_rules(game, rules), parse_cards(first)
    rest, size = without(rules.pack, own), rules.hand_size
    others = [rest[n * size : (n + 1) * size] for n in range(rules.seats - 1)]
    state = Game.begin(rules, Deal(rules.seats - 1, (own, *others), rest[size * len(others) :][::-1]))
    for action in actions:
        state = state.apply(parse_action(action))
    return state


def _rare_positions():
    yield _dealt("partnership", "AS TS KS QS JS AH KH AD JD QC 9C 9D", "bid 250", "pass", "bid 260", "pass")
    yield _dealt("partnership", "9S 9S 9H 9H 9D JS JH JD JC QC QH KS", five_nines=True)
    yield _dealt("partnership", "AS AS TS TS KS KS QS QS JS JS 9H 9D")
    to_pass = "pass", "pass", "bid 250", "pass", "trump S"
    yield _dealt("partnership", "JD JD 9D 9D AC AC TC TC KC KC QC QC", *to_pass, passing=2)
    yield _dealt("two_handed", "AC AC TC KC QC JC 9H 9D 9D JH JH JD", "play AC", "play 9S")


def test_every_reason_is_true_of_the_real_cards(positions, rule_sets):
    chance, seen = random.Random(1), set()
    games = [game for rules, seed in product(rule_sets, range(4)) for game in positions(rules, seed)]
    for game in (*games, *_rare_positions()):
        legal = game.legal
        for action in {*legal[:2], *legal[-1:], *chance.sample(legal, min(2, len(legal)))}:
            truth = Truth(game, action)
            for reason in reasons_for(game.view(game.to_act), action):
                text = reason.text(game.rules, NAMES)
                assert CLAIMS[reason.why](truth, reason), (
                    text,
                    str(action),
                    game.hand.held,
                    game.table.trick,
                )
                assert "{" not in text and "  " not in text
                seen.add(reason.why)
    assert set(Why) - seen == set()


def test_a_contrast_names_the_counter_for_partner():
    hands = (
        "AS TS KS QS JS KH 9H AD JD QC 9C 9D",
        "AS 9S QH JH TD KD 9D AC TC JC 9C JD",
        "AH TS KS TH AD QD QD AC KC KC JC 9S",
        "QS JS KH QH JH TD KD TC QC AH TH 9H",
    )
    game = Game.begin(make_rules("partnership"), Deal(1, tuple(map(parse_cards, hands))))
    for action in ("bid 250", "pass", "pass", "pass", "trump S", "play AH", "play 9H"):
        game = game.apply(parse_action(action))
    good, _ = contrast(game.view(0), parse_action("play KH"), parse_action("play 9H"))
    assert (
        good[0].text(game.rules, NAMES)
        == "North played the best card so far, and this adds 10 points to the trick."
    )
