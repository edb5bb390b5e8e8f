"""The procedures of a hand: how each stage opens, what each legal action brings about, and how it ends."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pinochle_engine.game.dealing import Deal
from pinochle_engine.game.hand import Hand
from pinochle_engine.rules import actions as act
from pinochle_engine.rules import events as ev
from pinochle_engine.rules import scoring
from pinochle_engine.rules.cards import Held, Rank, Seat
from pinochle_engine.rules.checks import changed
from pinochle_engine.rules.events import HandEnded, Surrendered
from pinochle_engine.rules.laying import dix_meld
from pinochle_engine.rules.meld_kinds import MeldKind
from pinochle_engine.rules.melds import married_suits, meld_points
from pinochle_engine.rules.ruleset import Phase, Stage
from pinochle_engine.rules.scoring import HandResult, Outcome, SideScore, Take, Verdict
from pinochle_engine.rules.tricks import Trick, winning
from pinochle_engine.view import Table
from pinochle_engine.view.decisions import Melding


def begin(table: Table, deal: Deal) -> Hand:
    """`table` is as it stands before the deal."""
    hand = Hand(deal, table, ((),) * table.rules.seats)
    dealt = (ev.Dealt(seat, tuple(sorted(cards))) for seat, cards in enumerate(deal.cards))
    return _OPENINGS[table.rules.stages[0]](hand.after(*dealt))


def resolve(hand: Hand, seat: Seat, action: act.Action) -> Hand:
    """Carry out an action that is known to be legal."""
    hand = changed(hand, actions=(*hand.actions, action))
    match action:
        case act.Play(card, place):
            return _play(hand, seat, Held(card, place))
        case act.Pass():
            return _call(hand, ev.Called(seat, None, isinstance(action, act.PassWithHelp)))
        case act.Bid(amount):
            return _call(hand, ev.Called(seat, amount))
        case act.Redeal():
            why = Verdict.NO_ACES if hand.rules.no_aces else Verdict.FIVE_NINES
            return _deal_again(hand.after(ev.RedealAsked(seat)), why)
        case act.NameTrump(suit):
            return _after(Stage.NAME_TRUMP, hand.after(ev.TrumpNamed(seat, suit)))
        case act.Bury(buried):
            trumps = sum(card.suit == hand.trump for card in buried)
            return _after(Stage.BURY, hand.after(ev.CardsBuried(seat, trumps, buried)))
        case act.Give():
            return _give(hand, seat, action)
        case act.PlayOn():
            return _after(Stage.SHOW_MELD, hand.after(ev.PlayedOn(seat)))
        case act.Surrender():
            return _surrender(hand, Verdict.GAVE_UP)
        case act.Moon():
            return hand.after(ev.MoonDeclared(seat))
        case act.LayMeld(cards):
            meld = Melding(hand.table, seat, hand.held[seat]).offers()[action]
            return _scored(hand.after(ev.MeldLaid(seat, cards, meld)))
        case act.Dix():
            turned = hand.table.turned
            taken = turned if turned and turned.rank is not Rank.NINE else None
            return _scored(hand.after(ev.DixDeclared(seat, dix_meld(hand.trump, hand.rules), taken)))
        case act.Draw():
            return _draw(hand, seat)


def _after(stage: Stage, hand: Hand) -> Hand:
    stages = hand.rules.stages
    return _OPENINGS[stages[stages.index(stage) + 1]](hand)


def _turn(hand: Hand, seat: Seat, phase: Phase) -> Hand:
    return hand.after(ev.TurnBegan(seat, phase))


def _scored(hand: Hand) -> Hand:
    return _count_up(hand) if _target_reached(hand) else hand


def _open_auction(hand: Hand) -> Hand:
    return _turn(hand, hand.rules.left_of(hand.table.dealer), Phase.BIDDING)


def _call(hand: Hand, call: ev.Called) -> Hand:
    hand, seat = hand.after(call), call.seat
    rules, passed = hand.rules, hand.table.passed
    around = (rules.left_of(seat, steps) for steps in range(1, rules.seats + 1))
    still_in = [other for other in around if other not in passed]
    if not still_in:
        return _deal_again(hand, Verdict.ALL_PASSED)
    if still_in == [hand.table.bidder] or (rules.one_round and seat == hand.table.dealer):
        return _after(Stage.AUCTION, hand)
    return _turn(hand, still_in[0], Phase.BIDDING)


def _take_widow(hand: Hand) -> Hand:
    if hand.rules.widow:
        hand = hand.after(ev.WidowTaken(hand.bidder, tuple(sorted(hand.deal.widow))))
    return _after(Stage.TAKE_WIDOW, hand)


def _open_trump(hand: Hand) -> Hand:
    if hand.rules.marriage_needed and not married_suits(hand.held[hand.bidder]):
        return _surrender(hand, Verdict.NO_MARRIAGE)
    return _turn(hand, hand.bidder, Phase.TRUMP)


def _open_burying(hand: Hand) -> Hand:
    return _turn(hand, hand.bidder, Phase.BURYING) if hand.rules.widow else _after(Stage.BURY, hand)


def _open_passing(hand: Hand) -> Hand:
    if not hand.rules.passing:
        return _after(Stage.PASS_CARDS, hand)
    return _turn(hand, hand.rules.partner_of(hand.bidder), Phase.PASSING)


def _give(hand: Hand, seat: Seat, action: act.Give) -> Hand:
    hand = hand.after(ev.CardsPassed(seat, hand.rules.partner_of(seat), len(action.cards), action.cards))
    return _after(Stage.PASS_CARDS, hand) if seat == hand.bidder else _turn(hand, hand.bidder, Phase.PASSING)


def _show_meld(hand: Hand) -> Hand:
    rules, melds, bidders = hand.rules, hand.melds, hand.table.bidders
    assert melds is not None
    short = {side for side, take in enumerate(_takes(hand)) if take.meld < rules.min_meld}
    withheld = frozenset(seat for side in short - {bidders} for seat in rules.seats_of(side))
    shown = tuple(
        tuple(meld for meld in own if seat not in withheld or meld.kind is MeldKind.ACES)
        for seat, own in enumerate(melds)
    )
    hand = hand.after(ev.MeldShown(shown, withheld))
    if bidders in short:
        return _surrender(hand, Verdict.LOW_MELD)
    return _turn(hand, hand.bidder, Phase.SURRENDER) if rules.throw_in else _after(Stage.SHOW_MELD, hand)


def _turn_trump(hand: Hand) -> Hand:
    card = hand.deal.stock[0]
    dix = dix_meld(card.suit, hand.rules) if card.rank is Rank.NINE else None
    hand = _scored(hand.after(ev.TrumpTurned(card, dix)))
    return hand if hand.table.result else _after(Stage.TURN_TRUMP, hand)


def _open_tricks(hand: Hand) -> Hand:
    table = hand.table
    return _turn(hand, hand.rules.left_of(table.dealer) if table.bidder is None else table.bidder, Phase.PLAY)


def _play(hand: Hand, seat: Seat, held: Held) -> Hand:
    hand = hand.after(ev.CardPlayed(seat, held))
    rules, table = hand.rules, hand.table
    if len(table.trick) < rules.seats:
        return _turn(hand, rules.left_of(seat), Phase.PLAY)
    last = not table.stock and not hand.held[seat]
    winner = winning(table.trick, hand.trump).seat
    points = sum(rules.value(play.card) for play in table.trick)
    hand = hand.after(ev.TrickWon(Trick(table.trick, winner, points, rules.last_trick if last else 0)))
    if last and rules.widow:
        hand = hand.after(ev.BuriedCounted(hand.bidder, hand.buried))
    if last or _target_reached(hand):
        return _count_up(hand)
    return _turn(hand, winner, Phase.MELD if table.stock else Phase.PLAY)


def _draw(hand: Hand, winner: Seat) -> Hand:
    rules = hand.rules
    for steps in range(rules.seats):
        left = hand.table.stock
        card = hand.table.turned if left == 1 else hand.deal.stock[1 - left]
        hand = hand.after(ev.Drew(rules.left_of(winner, steps), card, face_up=left == 1))
    if not hand.table.stock:
        for seat, spread in enumerate(hand.table.spreads):
            hand = hand.after(ev.PickedUp(seat, tuple(laid.card for laid in spread)))
    return _turn(hand, winner, Phase.PLAY)


def _takes(hand: Hand) -> list[Take]:
    """By side, with all the meld held, shown or not."""
    rules, melds = hand.rules, hand.melds or ((),) * hand.rules.seats
    return [
        replace(hand.table.take(side), meld=sum(meld_points(melds[seat]) for seat in rules.seats_of(side)))
        for side in range(rules.sides)
    ]


def _end(hand: Hand, outcome: Outcome, sides: Sequence[SideScore]) -> Hand:
    table = hand.table
    scores = [score + side.points for score, side in zip(table.scores_before, sides, strict=True)]
    winner = scoring.game_winner(hand.rules, scores, table.bidders, outcome, table.hands_before + 1)
    return hand.after(HandEnded(HandResult(outcome, tuple(sides), hand.melds, winner)))


def _deal_again(hand: Hand, why: Verdict) -> Hand:
    return _end(hand, Outcome.REDEALT, [SideScore(take, 0, why) for take in _takes(hand)])


def _surrender(hand: Hand, why: Verdict) -> Hand:
    table = hand.table
    assert table.bid is not None and table.bidders is not None
    sides = scoring.score_surrender(hand.rules, _takes(hand), table.bidders, table.bid, why)
    return _end(hand.after(Surrendered(hand.bidder, why)), Outcome.SURRENDERED, sides)


def _count_up(hand: Hand) -> Hand:
    """Score the tricks and melds, against the bid if there is one."""
    table, rules = hand.table, hand.rules
    if table.bid is None or table.bidders is None:
        return _end(hand, Outcome.PLAYED, [scoring.score_defenders(rules, take) for take in _takes(hand)])
    return _end(hand, *scoring.score_contract(rules, _takes(hand), table.bidders, table.bid, moon=table.moon))


def _target_reached(hand: Hand) -> bool:
    """Where points count at once, the game ends there and then."""
    return hand.rules.has_stock and max(hand.table.scores) >= hand.rules.target


_OPENINGS: dict[Stage, Callable[[Hand], Hand]] = {
    Stage.AUCTION: _open_auction,
    Stage.TAKE_WIDOW: _take_widow,
    Stage.NAME_TRUMP: _open_trump,
    Stage.BURY: _open_burying,
    Stage.PASS_CARDS: _open_passing,
    Stage.SHOW_MELD: _show_meld,
    Stage.TURN_TRUMP: _turn_trump,
    Stage.TRICKS: _open_tricks,
}
