"""A course for each game: short lessons in order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pinochle_engine.language import later, tr
from pinochle_engine.review.taught import calls, cards, stock
from pinochle_engine.rules import Phase, Rules, make_rules
from pinochle_engine.tactics.ideas import Idea, Topic
from pinochle_engine.teaching.course import (
    basics,
    close_hands,
    double_deck,
    partnership,
    three_handed,
    two_handed,
)
from pinochle_engine.teaching.course.finding_meld import finding_meld
from pinochle_engine.teaching.course.your_table import what_is_different
from pinochle_engine.teaching.exercise import Exercise
from pinochle_engine.view import View
from pinochle_engine.view.agreements import STANDARD_AGREEMENTS, Agreements

Teach = Callable[[Rules], Iterator[Exercise]]

GUIDED_HAND = "guided_hand"
"""The key under which the course's last step, a whole hand at the table, is stored as finished."""

_TITLES = {
    "overview": (later("A hand and a game"), later("How it all goes, from the deal to the winner")),
    "cards": (later("The cards"), later("How they rank, and which ones score")),
    "tricks": (later("Tricks and trump"), later("Who takes a trick, and what you must play")),
    "meld": (later("Meld"), later("Marriages, pinochles, arounds and runs")),
    "stock": (later("Playing to meld"), later("The stock, the dix, and one meld to a trick")),
    "counting": (later("Counting a hand"), later("What it is worth, and what it may become")),
    "bidding": (later("Bidding"), later("When to speak, and when to pass")),
    "saving": (later("Saving the dealer"), later("A bid that spares your partner from being stuck")),
    "setting": (later("Passing to set them"), later("When a good hand scores more by defending")),
    "passing": (later("Passing cards"), later("What to send the bidder, and what to send back")),
    "burying": (later("The widow"), later("Naming trump, burying, and giving up")),
    "keeping": (later("Keeping and throwing"), later("Which cards your melds still need")),
    "contract": (
        later("Planning the play"),
        later("A contract step by step, from the first lead to the score"),
    ),
    "making": (later("Playing a contract"), later("You choose every card, and the bid can be lost")),
    "partner": (later("The bidder’s partner"), later("Helping to make a bid that is not your own")),
    "racing": (later("Playing for the game"), later("You choose every card, and the game can be lost")),
    "going_out": (later("Going out"), later("A game that one trick can lose")),
    "defending": (later("Defending"), later("Keeping points from the other side")),
    "defending_leads": (
        later("Defending with the lead"),
        later("Taking your tricks, and costing them trumps"),
    ),
    "endings": (later("Endings"), later("Counting trumps, and the last trick")),
    "your_table": (later("What is different at your table"), later("Your own rules, beside the course’s")),
}
"""Each lesson's title and what it covers. Progress is stored under its key, so that never changes."""

_BASICS: dict[str, Teach] = {
    "cards": basics.the_cards,
    "tricks": basics.tricks_and_trump,
    "meld": finding_meld,
}
_COURSES: dict[str, dict[str, Teach]] = {
    "partnership": {
        "overview": partnership.overview,
        **_BASICS,
        "counting": partnership.counting_a_hand,
        "bidding": partnership.bidding,
        "saving": partnership.saving_the_dealer,
        "setting": partnership.passing_to_set,
        "passing": partnership.passing,
        "contract": partnership.planning_the_play,
        "making": close_hands.partnership,
        "partner": partnership.as_partner,
        "defending": partnership.defence,
        "defending_leads": partnership.defence_on_lead,
        "endings": partnership.ending,
    },
    "double_deck": {
        "overview": double_deck.overview,
        **_BASICS,
        "meld": double_deck.meld,
        "counting": double_deck.counting_a_hand,
        "bidding": double_deck.bidding,
        "saving": double_deck.saving_the_dealer,
        "setting": double_deck.passing_to_set,
        "passing": double_deck.passing,
        "contract": double_deck.planning_the_play,
        "making": close_hands.double_deck,
        "partner": double_deck.as_partner,
        "defending": double_deck.defence,
        "defending_leads": double_deck.defence_on_lead,
        "endings": double_deck.ending,
    },
    "two_handed": {
        "overview": two_handed.overview,
        **_BASICS,
        "stock": two_handed.the_stock,
        "counting": two_handed.counting_a_hand,
        "keeping": two_handed.keeping_and_throwing,
        "going_out": two_handed.going_out,
        "defending": two_handed.defence,
        "endings": two_handed.ending,
        "racing": close_hands.two_handed,
    },
    "three_handed": {
        "overview": three_handed.overview,
        **_BASICS,
        "counting": three_handed.counting_a_hand,
        "bidding": three_handed.bidding,
        "setting": three_handed.passing_to_set,
        "burying": three_handed.burying,
        "contract": three_handed.planning_the_play,
        "making": close_hands.three_handed,
        "defending": three_handed.defence,
        "endings": three_handed.ending,
    },
}

_TAUGHT_IN: dict[Idea | Topic, tuple[str, ...]] = {
    Idea.BID_YOUR_HAND: ("counting",),
    Idea.KNOW_YOUR_LIMIT: ("counting",),
    Idea.BID_LOW: ("counting",),
    Idea.TELL_PARTNER: ("saving",),
    Idea.PUSH_THEM: ("setting",),
    Idea.LEAD_TO_PARTNER: ("partner",),
    Idea.TRUMP_TO_PARTNER: ("partner",),
    Idea.LONG_TRUMP: ("burying", "bidding"),
    Idea.MELD_TRUMP: ("counting",),
    Idea.PLAY_OR_SURRENDER: ("burying", "contract"),
    Idea.CASH_WINNERS: ("defending_leads",),
    Idea.FORCE_TRUMP: ("defending_leads",),
    Idea.TAKE_THE_TRICK: ("defending_leads",),
    Idea.DRIVE_OUT: ("contract",),
    Idea.KEEP_MELD_CARDS: ("keeping",),
    Idea.STOP_THEIR_MELD: ("defending",),
    Idea.PLAY_TO_THE_SCORE: ("going_out",),
    Topic.BIDDING: ("bidding",),
    Topic.BEFORE_PLAY: ("passing", "burying"),
    Topic.LEADING: ("contract",),
    Topic.FOLLOWING: ("defending",),
    Topic.STOCK: ("stock",),
}
"""The lessons nearest to an idea, or else to its topic. The first that a course has is taken."""


@dataclass(frozen=True)
class Lesson:
    game: str
    key: str

    @property
    def title(self) -> str:
        return tr(_TITLES[self.key][0])

    @property
    def summary(self) -> str:
        return tr(_TITLES[self.key][1])

    def exercises(
        self, own_rules: Rules | None = None, agreements: Agreements = STANDARD_AGREEMENTS
    ) -> tuple[Exercise, ...]:
        """By the game's standard rules. Only the lesson on the player's table looks at their own."""
        rules = make_rules(self.game)
        if self.key == "your_table":
            return tuple(what_is_different(own_rules or rules, agreements))
        return tuple(_COURSES[self.game][self.key](rules))

    def taught_rules(self, view: View) -> tuple[str, list[str]] | None:
        """Those that stand beside one of its turns, with their heading."""
        if self.key in ("bidding", "saving", "setting") and view.table.phase is Phase.BIDDING:
            return tr("The rules of thumb for bidding"), calls.rules_in_words(view.rules)
        if view.table.phase is not Phase.PLAY or view.table.result:
            return None
        leading = not view.table.trick
        title = tr("The plan, when you lead") if leading else tr("The plan, when you follow")
        if self.key == "keeping":
            return title, stock.rules_in_words(leading=leading)
        if self.key in ("contract", "making", "racing", "partner", "defending_leads"):
            return title, cards.rules_in_words(view.rules, leading=leading)
        return None


def course_for(game: str) -> tuple[Lesson, ...]:
    return tuple(Lesson(game, key) for key in (*_COURSES[game], "your_table"))


def lesson_on(idea: Idea, game: str) -> Lesson:
    keys = (*_TAUGHT_IN.get(idea, ()), *_TAUGHT_IN.get(idea.topic, ()), "endings")
    return Lesson(game, next(key for key in keys if key in _COURSES[game]))
