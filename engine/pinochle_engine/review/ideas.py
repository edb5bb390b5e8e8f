"""The ideas by which a decision is explained: each has an id, a name and a short page for the help."""

from enum import StrEnum, auto

from pinochle_engine.language import tr
from pinochle_engine.review.idea_pages import PAGES
from pinochle_engine.rules import Rules


class Topic(StrEnum):
    """The part of the game to which an idea belongs, in the order of a hand."""

    BIDDING = auto()
    BEFORE_PLAY = auto()
    LEADING = auto()
    FOLLOWING = auto()
    STOCK = auto()
    GENERAL = auto()


class Idea(StrEnum):
    """The values are stored in statistics and printed by `review --json`, so they never change."""

    BID_YOUR_HAND = auto()
    KNOW_YOUR_LIMIT = auto()
    BID_LOW = auto()
    LEAVE_IT_TO_PARTNER = auto()
    PUSH_THEM = auto()
    TELL_PARTNER = auto()
    THROW_IT_IN = auto()

    LONG_TRUMP = auto()
    MELD_TRUMP = auto()
    PASS_STRENGTH = auto()
    KEEP_STRENGTH = auto()
    MIND_THE_MELD = auto()
    BURY_COUNTERS = auto()
    PLAY_OR_SURRENDER = auto()
    SHOOT_THE_MOON = auto()

    CASH_WINNERS = auto()
    DRAW_TRUMP = auto()
    TRUMP_TO_PARTNER = auto()
    LEAD_TO_PARTNER = auto()
    FORCE_TRUMP = auto()
    AVOID_THE_TRUMP = auto()
    SAVE_TRUMP = auto()
    LONG_SUIT = auto()
    LET_THEM_LEAD = auto()
    SHORTEN_A_SUIT = auto()

    FEED_PARTNER = auto()
    GIVE_NOTHING = auto()
    TAKE_THE_TRICK = auto()
    DRIVE_OUT = auto()
    KEEP_WINNERS = auto()
    BRING_IT_HOME = auto()

    KEEP_MELD_CARDS = auto()
    WIN_TO_MELD = auto()
    STOP_THEIR_MELD = auto()
    MELD_IN_ORDER = auto()

    LAST_TRICK = auto()
    PLAY_TO_THE_SCORE = auto()
    EITHER_WILL_DO = auto()
    NO_CHOICE = auto()

    @property
    def heading(self) -> str:
        """The idea's name, as a player reads it."""
        return tr(PAGES[self][0])

    @property
    def page(self) -> tuple[str, ...]:
        """Its paragraphs in the help."""
        return tuple(map(tr, PAGES[self][1:]))

    @property
    def topic(self) -> Topic:
        order = list(Idea)
        return [topic for topic, first in _FIRST_OF.items() if order.index(first) <= order.index(self)][-1]

    def arises_in(self, rules: Rules) -> bool:
        """Whether a game under these rules can call for it."""
        if self in _WITH_PARTNER and not rules.has_partners:
            return False
        if self is Idea.FEED_PARTNER:
            return rules.seats > 2  # of three, the two defenders help each other
        exchanges = bool(rules.passing or rules.widow)
        needs = {
            Idea.PASS_STRENGTH: bool(rules.passing),
            Idea.KEEP_STRENGTH: exchanges,
            Idea.MIND_THE_MELD: exchanges,
            Idea.BURY_COUNTERS: bool(rules.widow),
            Idea.THROW_IT_IN: rules.five_nines,
            Idea.PLAY_OR_SURRENDER: rules.throw_in,
            Idea.SHOOT_THE_MOON: rules.shoot_the_moon,
        }
        if self.topic in (Topic.BIDDING, Topic.BEFORE_PLAY):
            return rules.has_auction and needs.get(self, True)
        return rules.has_stock or self.topic is not Topic.STOCK


_FIRST_OF = {
    Topic.BIDDING: Idea.BID_YOUR_HAND,
    Topic.BEFORE_PLAY: Idea.LONG_TRUMP,
    Topic.LEADING: Idea.CASH_WINNERS,
    Topic.FOLLOWING: Idea.FEED_PARTNER,
    Topic.STOCK: Idea.KEEP_MELD_CARDS,
    Topic.GENERAL: Idea.LAST_TRICK,
}
_WITH_PARTNER = (
    Idea.LEAVE_IT_TO_PARTNER,
    Idea.TELL_PARTNER,
    Idea.TRUMP_TO_PARTNER,
    Idea.LEAD_TO_PARTNER,
)
