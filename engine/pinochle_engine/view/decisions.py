"""For each kind of decision, what the seat to act may do, and why not the rest.

All of it follows from the public table and that seat's own cards.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import actions as act
from pinochle_engine.rules.actions import Action
from pinochle_engine.rules.bidding import earns_redeal
from pinochle_engine.rules.cards import Card, Cards, Held, Rank, Seat, Suit, without
from pinochle_engine.rules.house_rules import ALL_OPTIONS
from pinochle_engine.rules.laying import places, possible_melds
from pinochle_engine.rules.melds import Meld, married_suits
from pinochle_engine.rules.ruleset import Phase
from pinochle_engine.rules.tricks import Duty, playable, winning
from pinochle_engine.view.table import Table

_HOUSE_ACTIONS: dict[type[Action], str] = {
    act.Moon: "shoot_the_moon",
    act.Give: "passing",
    act.Bury: "widow",
    act.PassWithHelp: "pass_with_help",
    act.PlayOn: "throw_in",
    act.Surrender: "throw_in",
}
"""The actions that exist only under some rule, each with that rule's key."""


@dataclass(frozen=True)
class Decision:
    table: Table
    seat: Seat
    cards: Cards

    def legal(self) -> tuple[Action, ...]:
        raise NotImplementedError

    def refusal(self, action: Action) -> str | None:
        """Why the action is illegal, or None if it is legal."""
        raise NotImplementedError

    def _legal_among(self, *actions: Action) -> tuple[Action, ...]:
        return tuple(action for action in actions if self.refusal(action) is None)

    def _instead(self, action: Action, owed: str) -> str:
        """Why an action of another kind is refused: its rule is off, or else something else is `owed`."""
        key = _HOUSE_ACTIONS.get(type(action))
        if isinstance(action, act.Redeal):
            key = "five_nines" if Rank.NINE in self.table.rules.ranks else "no_aces"
        rule = next((each for each in ALL_OPTIONS if each.key == key), None)
        if rule and not rule.write(self.table.rules):
            return tr("The rule “{rule}” is not in force in this game.", rule=tr(rule.title))
        return owed

    def _parting_with_marriage(self, gone: Cards) -> str | None:
        """Where trump needs a marriage, the bidder may neither pass nor bury the last one."""
        must_keep = self.table.rules.marriage_needed and self.seat == self.table.bidder
        if must_keep and self.trump not in married_suits(without(self.cards, gone)):
            return tr("The bidder must keep a marriage in trump.")
        return None

    @property
    def trump(self) -> Suit:
        assert self.table.trump is not None
        return self.table.trump


class Bidding(Decision):
    def legal(self) -> tuple[Action, ...]:
        passes = self._legal_among(act.Pass(), act.PassWithHelp())
        return (*passes, *map(act.Bid, self.table.open_bids), *self._legal_among(act.Redeal()))

    def refusal(self, action: Action) -> str | None:
        table = self.table
        match action:
            case act.PassWithHelp() if not table.rules.pass_with_help:
                pass
            case act.Pass():
                return tr("The dealer is stuck and must bid.") if table.dealer_stuck else None
            case act.Bid(amount):
                return None if amount in table.open_bids else self._not_open(amount)
            case act.Redeal() if table.rules.allows_redeal:
                if any(call.seat == self.seat for call in table.calls):
                    return tr("A new deal can be asked for only at your first turn.")
                if earns_redeal(self.cards, table.rules):
                    return None
                if table.rules.no_aces:
                    return tr("A new deal takes a hand with no ace.")
                return tr("A new deal takes five nines and no ace.")
        return self._instead(action, tr("It is time to bid or pass."))

    def _not_open(self, amount: int) -> str:
        rules = self.table.rules
        open_bids = self.table.open_bids
        if not open_bids or amount > open_bids[-1]:
            return tr("No bid can be higher than {most}.", most=rules.show(rules.max_bid))
        if rules.small_scores and amount * 10 in open_bids:
            return tr("Small scores change only what is shown: write {full}.", full=amount * 10)
        if amount < open_bids[0]:
            return tr("The lowest bid now is {least}.", least=rules.show(open_bids[0]))
        step = next(step for high, step in rules.bid_steps if amount <= high)
        return tr("A bid of that size must be a multiple of {step}.", step=step)


class NamingTrump(Decision):
    def legal(self) -> tuple[Action, ...]:
        return self._legal_among(*map(act.NameTrump, Suit))

    def refusal(self, action: Action) -> str | None:
        if not isinstance(action, act.NameTrump):
            return self._instead(action, tr("It is time to name trump."))
        if self.table.rules.marriage_needed and action.suit not in married_suits(self.cards):
            return tr("Trump needs a marriage, and you have none in {suit}.", suit=action.suit.spoken)
        return None


class Passing(Decision):
    def legal(self) -> tuple[Action, ...]:
        choices = dict.fromkeys(combinations(self.cards, self.table.rules.passing))
        return self._legal_among(*map(act.Give, choices))

    def refusal(self, action: Action) -> str | None:
        count = self.table.rules.passing
        if not isinstance(action, act.Give) or len(action.cards) != count:
            return tr(plural("Choose {count} card to pass.", "Choose {count} cards to pass."), count=count)
        if missing := without(action.cards, self.cards):
            if missing[0] in self.cards:
                return tr("You have too few of the {card} to pass that many.", card=missing[0].spoken)
            return tr("You have no {card} to pass.", card=missing[0].spoken)
        return self._parting_with_marriage(action.cards)


class Burying(Decision):
    def legal(self) -> tuple[Action, ...]:
        choices = dict.fromkeys(combinations(self.cards, self.table.rules.widow))
        return self._legal_among(*map(act.Bury, choices))

    def refusal(self, action: Action) -> str | None:
        count = self.table.rules.widow
        if not isinstance(action, act.Bury) or len(action.cards) != count:
            return tr(plural("Choose {count} card to bury.", "Choose {count} cards to bury."), count=count)
        if missing := without(action.cards, self.cards):
            if missing[0] in self.cards:
                return tr("You have too few of the {card} to bury that many.", card=missing[0].spoken)
            return tr("You have no {card} to bury.", card=missing[0].spoken)
        return self._parting_with_marriage(action.cards)


class Surrendering(Decision):
    def legal(self) -> tuple[Action, ...]:
        return act.PlayOn(), act.Surrender()

    def refusal(self, action: Action) -> str | None:
        if isinstance(action, act.PlayOn | act.Surrender):
            return None
        return self._instead(action, tr("The bidder must first choose to play on or surrender."))


class Playing(Decision):
    def allowed(self) -> tuple[Cards, Duty]:
        """The cards of the hand that may be played. While a stock lasts, that is all of them."""
        table, rules = self.table, self.table.rules
        if table.stock and table.trick:
            return self.cards, Duty.ANYTHING
        if rules.lead_trump and not (table.tricks or table.trick):
            return tuple(card for card in self.cards if card.suit == self.trump) or self.cards, Duty.LEAD
        return playable(
            self.cards,
            table.trick,
            self.trump,
            beat_only_in_trump=rules.beat_only_in_trump,
            never_beat=rules.never_beat,
        )

    def legal(self) -> tuple[Action, ...]:
        on_table = (act.Play(*held) for held in places(self.table.spreads[self.seat]))
        return (*map(act.Play, dict.fromkeys(self.allowed()[0])), *on_table, *self._legal_among(act.Moon()))

    def refusal(self, action: Action) -> str | None:
        table = self.table
        match action:
            case act.Play(card, 0):
                if card not in self.cards:
                    return tr("The {card} is not in your hand.", card=card.spoken)
                allowed, duty = self.allowed()
                return None if card in allowed else self._against(duty, card)
            case act.Play(card, place):
                if Held(card, place) in places(table.spreads[self.seat]):
                    return None
                return tr("You have no such {card} on the table.", card=card.spoken)
            case act.Moon() if table.rules.shoot_the_moon:
                if table.moon or table.trick or table.tricks:
                    return tr("The moon is declared once, by the bidder, before the first lead.")
                return None
        return self._instead(action, tr("It is time to play a card."))

    def _against(self, duty: Duty, card: Card) -> str:
        if duty is Duty.LEAD:
            return tr("The first lead must be a trump: one of your {trump}.", trump=self.trump.spoken)
        led, best = self.table.trick[0].card.suit, winning(self.table.trick, self.trump).card
        if duty in (Duty.FOLLOW, Duty.BEAT):
            if card.suit != led:
                return tr("You must follow suit: {suit} were led, and you have some.", suit=led.spoken)
            return tr("You must beat the {card}, since you can.", card=best.spoken)
        if card.suit != self.trump:
            return tr(
                "You have no {led}, so you must trump with {trump}.", led=led.spoken, trump=self.trump.spoken
            )
        return tr("You must overtrump the {card}, since you can.", card=best.spoken)


class Melding(Decision):
    def offers(self) -> dict[act.LayMeld, Meld]:
        """The melds that can be laid now."""
        table = self.table
        if table.meld_laid:
            return {}
        found = possible_melds(self.cards, table.spreads[self.seat], self.trump, table.rules)
        return {act.LayMeld(cards): meld for cards, meld in found.items()}

    def legal(self) -> tuple[Action, ...]:
        return (*self.offers(), *self._legal_among(act.Dix()), act.Draw())

    def refusal(self, action: Action) -> str | None:
        match action:
            case act.Draw():
                return None
            case act.Dix():
                if self.table.dix_declared:
                    return tr("Only one dix can be declared after a trick.")
                return (
                    None if Card(self.trump, Rank.NINE) in self.cards else tr("You have no dix in your hand.")
                )
            case act.LayMeld():
                if self.table.meld_laid:
                    return tr("Only one meld can be laid after a trick.")
                return None if action in self.offers() else self._no_meld(action.cards)
        return self._instead(action, tr("It is time to meld or draw."))

    def _no_meld(self, chosen: tuple[Held, ...]) -> str:
        cards = tuple(sorted(held.card for held in chosen))
        melds = possible_melds(cards, (), self.trump, self.table.rules).values()
        if all(len(meld.cards) != len(cards) for meld in melds):
            return tr("Those cards are not a meld.")
        own = [*map(Held, self.cards), *places(self.table.spreads[self.seat])]
        if missing := next(iter(Counter(chosen) - Counter(own)), None):
            text = (
                later("You have no such {card} on the table.")
                if missing.place
                else later("Your hand lacks the {card}.")
            )
            return tr(text, card=missing.card.spoken)
        if all(held.place for held in chosen):
            return tr("A meld needs at least one card from the hand.")
        return tr("A card serves only once in each kind of meld.")


_DECISIONS: dict[Phase, type[Decision]] = {
    Phase.BIDDING: Bidding,
    Phase.TRUMP: NamingTrump,
    Phase.PASSING: Passing,
    Phase.BURYING: Burying,
    Phase.SURRENDER: Surrendering,
    Phase.PLAY: Playing,
    Phase.MELD: Melding,
}


def decision_owed(table: Table, seat: Seat, cards: Cards) -> Decision:
    return _DECISIONS[table.phase](table, seat, cards)
