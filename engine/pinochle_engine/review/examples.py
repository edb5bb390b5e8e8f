"""A typical deal on which two choices go differently, told up to where the points change hands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import median

from pinochle_engine.ai.play_outs import PlayOut, Trial, Turn
from pinochle_engine.game import Deal, Hand
from pinochle_engine.game.stages import resolve
from pinochle_engine.language import isolated, later, tr
from pinochle_engine.review.reasons.claims import BEFORE_PLAY, Claim, Finding, tested
from pinochle_engine.review.wording import points_text
from pinochle_engine.rules import Action, Bid, Bury, Give, NameTrump, Pass, Phase, Play, Redeal, Surrender
from pinochle_engine.rules import actions as act
from pinochle_engine.rules.tricks import Trick
from pinochle_engine.view import View
from pinochle_engine.words.events import spoken
from pinochle_engine.words.names import Names, side_name

_IMPLIED: dict[Phase, Action] = {Phase.MELD: act.Draw(), Phase.SURRENDER: act.PlayOn()}
"""A play-out leaves these out."""


@dataclass(frozen=True)
class Row:
    """One trick of an example, or something said or done before the play."""

    text: str
    trick: Trick | None = None
    number: int = 0
    """The trick's, from 1."""

    def spoken(self, names: Names) -> str:
        if self.trick is None:
            return self.text
        plays = ", ".join(f"{isolated(names[seat])} {card.spoken}" for seat, card in self.trick.plays)
        return tr("Trick {number}: {plays}. {text}", number=self.number, plays=plays, text=self.text)


@dataclass(frozen=True)
class Example:
    view: View
    trial: Trial
    """Its first play-out is of the better choice."""
    tricks_shown: int
    telling_trick: int
    """Of those, from 1, the one in which the promised thing happens; 0 if that is before the play."""
    exact: bool = False
    """Whether these are the real cards, known by elimination."""

    def turns(self, line: int) -> tuple[Turn, ...]:
        """Of the better choice (0) or the worse one, as far as they are shown."""
        turns = self.trial.play_outs[line].turns
        cards = self.tricks_shown * self.view.rules.seats - len(self.view.table.trick)
        played = accumulate(isinstance(turn.action, Play) for turn in turns)
        return tuple(turn for turn, count in zip(turns, played, strict=True) if count <= cards)

    def hands(self, line: int) -> list[Hand]:
        """The deal at the choice, or once it is ready for play; and then after each trick that is shown."""
        view, trial, table = self.view, self.trial, self.view.table
        stock = (table.turned, *trial.aside[:-1]) if table.turned else ()
        hand = Hand(
            Deal(table.dealer, trial.hands, stock, () if stock else trial.aside),
            table,
            trial.hands,
            view.events,
        )
        found = [hand]
        for seat, action in self.turns(line):
            implied = _IMPLIED.get(hand.table.phase)
            if (
                implied
                and hand.table.to_act is not None
                and not (seat == hand.table.to_act and action in hand.view(seat).legal)
            ):
                hand = resolve(hand, hand.table.to_act, implied)
            if hand.table.to_act is None:  # a two-handed game can end before its hand does
                break
            before, hand = hand, resolve(hand, seat, action)
            if len(hand.table.tricks) > len(before.table.tricks):
                found.append(hand)
            elif not isinstance(action, Play):
                found[-1] = hand
        return found

    def rows(self, line: int, names: Names) -> Iterator[Row]:
        play_out, rules = self.trial.play_outs[line], self.view.rules
        if self.view.table.phase not in (Phase.PLAY, Phase.MELD) or not play_out.tricks:
            yield from map(Row, _before_play(self.view, play_out, names))
        if melds := _melds_after(self.view, play_out, BEFORE_PLAY, names):
            yield Row(" ".join(melds))
        elif isinstance(play_out.turns[0].action, act.Draw):
            yield Row(tr("Nothing is melded."))
        for index, trick in enumerate(play_out.tricks[: self.tricks_shown]):
            text = (
                later("{points} for {name}, with the last trick.")
                if trick.bonus
                else later("{points} for {name}.")
            )
            taken = tr(text, name=names[trick.winner], points=points_text(rules, trick.points + trick.bonus))
            told = " ".join([taken, *_melds_after(self.view, play_out, index, names)])
            yield Row(told, trick, len(self.view.table.tricks) + index + 1)

    def ending(self, line: int, names: Names) -> str:
        """How the whole hand comes out."""
        play_out, rules = self.trial.play_outs[line], self.view.rules
        if rules.has_auction and play_out.contract is None:
            return tr("The cards are dealt again.")
        sides = sorted(range(rules.sides), key=lambda side: side != self.view.side)
        scores = ", ".join(
            f"{side_name(rules, names, side)}\N{NO-BREAK SPACE}{rules.show(play_out.points[side])}"
            for side in sides
        )
        if play_out.contract is None:
            return tr("The hand ends: {scores}.", scores=scores)
        made = play_out.contract.made
        text = (
            later("The bid of {bid} is made: {scores}.")
            if made
            else later("The bid of {bid} fails: {scores}.")
        )
        return tr(text, bid=rules.show(play_out.contract.bid), scores=scores)


def _melds_after(view: View, play_out: PlayOut, index: int, names: Names) -> list[str]:
    text = later("{meld} for {name}: {points}.")
    return [
        tr(text, meld=meld.name, name=names[seat], points=view.rules.show(meld.points))
        for after, seat, meld in play_out.melded
        if after == index
    ]


def _deed(view: View, action: Action) -> str:
    match action:
        case Bid(amount):
            return view.rules.show(amount)
        case NameTrump(suit):
            return tr("{suit} are trump", suit=suit.spoken)
        case Give(cards):
            return tr("passes the {cards}", cards=spoken(cards))
        case Bury(cards):
            return tr("buries the {cards}", cards=spoken(cards))
        case act.PassWithHelp():
            return tr("pass with help")
    others = {
        Pass(): later("pass"),
        Redeal(): later("a new deal"),
        Surrender(): later("surrender"),
        act.Moon(): later("the moon"),
    }
    return tr(others.get(action, later("play on")))


def _before_play(view: View, play_out: PlayOut, names: Names) -> Iterator[str]:
    turns = [turn for turn in play_out.turns if not isinstance(turn.action, Play)]
    calls = [turn for turn in turns if isinstance(turn.action, Bid | Pass | Redeal)]
    if calls:
        yield ", ".join(f"{isolated(names[seat])} {_deed(view, action)}" for seat, action in calls) + "."
    yield from (f"{isolated(names[seat])}: {_deed(view, action)}." for seat, action in turns[len(calls) :])
    if play_out.melds:
        melds = (
            f"{isolated(names[seat])} {view.rules.show(points)}" for seat, points in enumerate(play_out.melds)
        )
        yield tr("Meld: {melds}.", melds=", ".join(melds))


def _lead_by_trick(view: View, play_out: PlayOut) -> list[float]:
    """The side's running gain over the others: before the first trick, and after each."""
    gains = [0.0] * (len(play_out.tricks) + 1)
    takings = [(at, trick.winner, trick.points + trick.bonus) for at, trick in enumerate(play_out.tricks)]
    for at, seat, points in (
        *takings,
        *((after, seat, meld.points) for after, seat, meld in play_out.melded),
    ):
        gains[at + 1] += points if view.rules.side_of(seat) == view.side else -points
    return list(accumulate(gains))


def _tricks_to_show(view: View, trial: Trial, finding: Finding | None) -> tuple[int, int]:
    """So many that the idea shows and the better choice is ahead for good; and the one that tells."""
    better, worse = trial.play_outs
    shown: Counter[int] = Counter()
    for play_out, sign in (better, 1), (worse, -1):
        for at, amount in finding.measure.events(play_out) if finding else ():
            shown[at] += round(sign * amount)
    last = max((at for at, amount in shown.items() if amount), default=BEFORE_PLAY)
    if view.table.phase is Phase.BIDDING or (last == BEFORE_PLAY and view.table.phase is not Phase.PLAY):
        return 0, 0
    ahead = [
        one > other
        for one, other in zip(_lead_by_trick(view, better), _lead_by_trick(view, worse), strict=False)
    ]
    for_good = next((count for count in range(1, len(ahead)) if all(ahead[count:])), len(better.tricks))
    running = accumulate(shown[at] for at in range(BEFORE_PLAY, last + 1))
    sign = 1 if finding is None or finding.measure.worth > 0 else -1
    first = next((count for count, total in enumerate(running) if sign * total > 0), 0)
    promise = finding and finding.claim.promise
    promised = next((at + 1 for at, amount in promise.events(better) if amount), 0) if promise else 0
    return max(first, for_good, promised, 1), promised or first or 1


def _kept_promises(trial: Trial, claim: Claim) -> int:
    """How many of the things that the claim speaks of go the better choice's way on this deal."""
    return sum(tested(claim, measure, [trial]).gains[0] > 0 for measure in claim.measures)


def typical_example(view: View, trials: Sequence[Trial], finding: Finding | None) -> Example | None:
    """Among the deals on which the whole claim comes true and pays, a short one with an ordinary gain."""
    gains = [trial.play_outs[0].margin(view.side) - trial.play_outs[1].margin(view.side) for trial in trials]
    fitting = [at for at, gain in enumerate(gains) if gain > 0]
    if finding:
        promise = finding.claim.promise
        fitting = [
            at
            for at in fitting
            if finding.gains[at] > 0 and (not promise or promise.of(trials[at].play_outs[0]))
        ]
        kept = {at: _kept_promises(trials[at], finding.claim) for at in fitting}
        most = max([1, *kept.values()])
        fitting = [at for at in fitting if kept[at] == most]
    if not fitting:
        return None
    usual = median(gains[at] for at in fitting)
    fitting.sort(key=lambda at: abs(gains[at] - usual))
    candidates = [(_tricks_to_show(view, trials[at], finding), at) for at in fitting[: len(fitting) // 3 + 1]]
    tricks, at = min(candidates, key=lambda candidate: candidate[0])
    return Example(view, trials[at], *tricks, exact=len(trials) == 1)
