"""The ideas behind the rules of thumb, by which the coach explains a decision."""

from enum import StrEnum, auto
from typing import Self

from pinochle_engine.language import later, tr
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
    """Each is written as its id, its topic, its name and the paragraphs of its page in the help.

    The ids are stored in statistics and printed by `review --json`, so they never change.
    """

    topic: Topic
    _texts: tuple[str, ...]

    def __new__(cls, key: str, topic: Topic = Topic.GENERAL, *texts: str) -> Self:
        idea = str.__new__(cls, key)
        idea._value_, idea.topic, idea._texts = key, topic, texts
        return idea

    @property
    def heading(self) -> str:
        return tr(self._texts[0])

    @property
    def page(self) -> tuple[str, ...]:
        return tuple(map(tr, self._texts[1:]))

    def arises_in(self, rules: Rules) -> bool:
        """Whether a game under these rules can call for it."""
        match self:
            case Idea.LEAVE_IT_TO_PARTNER | Idea.TELL_PARTNER | Idea.TRUMP_TO_PARTNER | Idea.LEAD_TO_PARTNER:
                return rules.has_partners
            case Idea.FEED_PARTNER:
                return rules.seats > 2  # of three, the two defenders help each other
        needs = {
            Idea.PASS_STRENGTH: rules.passing,
            Idea.KEEP_STRENGTH: rules.passing or rules.widow,
            Idea.MIND_THE_MELD: rules.passing or rules.widow,
            Idea.BURY_COUNTERS: rules.widow,
            Idea.THROW_IT_IN: rules.allows_redeal,
            Idea.PLAY_OR_SURRENDER: rules.throw_in,
            Idea.SHOOT_THE_MOON: rules.shoot_the_moon,
        }
        if self.topic in (Topic.BIDDING, Topic.BEFORE_PLAY):
            return rules.has_auction and bool(needs.get(self, True))
        return rules.has_stock or self.topic is not Topic.STOCK

    BID_YOUR_HAND = (
        "bid_your_hand",
        Topic.BIDDING,
        later("Bid what the hand is worth"),
        later(
            "Count a hand in your best suit: the meld that you hold, what your tricks should bring, and "
            "what you can fairly expect from a partner, the pass or the widow. While the bid is below that "
            "sum, stay in."
        ),
        later(
            "The bidder names trump and leads first. Pass a good hand, and somebody else names a suit in "
            "which your run is worth nothing."
        ),
    )
    KNOW_YOUR_LIMIT = (
        "know_your_limit",
        Topic.BIDDING,
        later("Know when to stop"),
        later(
            "A bid that fails costs all of it, and your meld too. So count the hand before you speak, "
            "settle on a limit, and pass when the auction goes beyond it."
        ),
        later(
            "Do not count on one particular card turning up: it usually does not. A hand with aces but no "
            "long suit often scores more by defending."
        ),
    )
    BID_LOW = (
        "bid_low",
        Topic.BIDDING,
        later("Bid no more than you must"),
        later(
            "You score what you meld and take, whatever you bid. A higher bid earns nothing extra, and is "
            "harder to make."
        ),
        later("Jump only when the jump tells your partner something, or shuts the others out."),
    )
    LEAVE_IT_TO_PARTNER = (
        "leave_it_to_partner",
        Topic.BIDDING,
        later("Leave the bid to your partner"),
        later(
            "Your meld and your aces count just the same when your partner names trump. Bidding against "
            "each other only raises what your side must make."
        ),
        later("Take the bid from your partner only with a clearly better suit of your own."),
    )
    PUSH_THEM = (
        "push_them",
        Topic.BIDDING,
        later("Do not sell it cheaply"),
        later(
            "An opponent who gets the bid at the minimum nearly always makes it. One more bid from you "
            "makes them pay more, and a higher contract is set more often."
        ),
        later("Push only as far as you could bear to be left with it."),
    )
    TELL_PARTNER = (
        "tell_partner",
        Topic.BIDDING,
        later("Tell your partner"),
        later(
            "Your partner must bid without seeing your cards. A meld bid, a pass with help, or a bid that "
            "saves the dealer tells them what to count on."
        ),
        later("Such a call is worth making even when you do not want to name trump yourself."),
    )
    THROW_IT_IN = (
        "throw_it_in",
        Topic.BIDDING,
        later("Throw in a hopeless hand"),
        later(
            "With no ace, and in a single deck five nines, you may ask for a new deal. Such a hand takes few "
            "tricks, and a fresh one is likely to be better."
        ),
        later("Keep it only if it melds well, or your partner has shown strength."),
    )
    LONG_TRUMP = (
        "long_trump",
        Topic.BEFORE_PLAY,
        later("Name your long suit"),
        later(
            "Trumps take tricks by their number. With more of them than anybody else you can draw the "
            "others’, trump their aces, and still take the last trick."
        ),
        later("A marriage in a short suit is seldom worth the tricks that it costs."),
    )
    MELD_TRUMP = (
        "meld_trump",
        Topic.BEFORE_PLAY,
        later("Name the suit that melds"),
        later(
            "A run, a royal marriage and the dix count only in trump. Between suits of about the same "
            "length, name the one that melds more."
        ),
        later("A run is worth several tricks, so it can outweigh an extra card in another suit."),
    )
    PASS_STRENGTH = (
        "pass_strength",
        Topic.BEFORE_PLAY,
        later("Pass trumps and aces to the bidder"),
        later(
            "The bidder needs trumps to fill a run and keep control, and aces to cash while on lead. They "
            "do more in that hand than in yours."
        ),
        later(
            "Send trumps first, then aces. With spades or diamonds as trump, the queen of spades or the "
            "jack of diamonds may complete a pinochle."
        ),
    )
    KEEP_STRENGTH = (
        "keep_strength",
        Topic.BEFORE_PLAY,
        later("Part with losers"),
        later(
            "When you pass back or bury, keep your trumps and aces, and get rid of the side cards that "
            "would lose tricks."
        ),
        later("The best hand to play has long trumps, aces, and one side suit or none to lose."),
    )
    MIND_THE_MELD = (
        "mind_the_meld",
        Topic.BEFORE_PLAY,
        later("Mind the meld"),
        later(
            "Meld is counted after the cards are passed or buried. Before you part with a card, see whether"
            " a marriage, a pinochle or an around needs it."
        ),
        later("A card that you pass can also make meld in your partner’s hand."),
    )
    BURY_COUNTERS = (
        "bury_counters",
        Topic.BEFORE_PLAY,
        later("Bury counters"),
        later(
            "Buried cards count for the bidder. A ten or a king that would fall to somebody’s ace is safe "
            "there."
        ),
        later(
            "Do not bury an ace or a trump that would take a trick anyway, or a card that your meld needs."
        ),
    )
    PLAY_OR_SURRENDER = (
        "play_or_surrender",
        Topic.BEFORE_PLAY,
        later("Play on or surrender"),
        later(
            "Once the meld is down, take it from the bid: the rest must come from tricks. A surrender loses"
            " the bid for certain, but the defenders take no counters."
        ),
        later("Surrender when the bid is out of reach, or nearly. With a fair chance, play on."),
    )
    SHOOT_THE_MOON = (
        "shoot_the_moon",
        Topic.BEFORE_PLAY,
        later("Shoot the moon only with every trick"),
        later(
            "Shooting the moon wins a game’s worth of points if your side takes every trick, and loses as "
            "much if it drops one."
        ),
        later(
            "It takes the top trumps, enough of them to draw the rest, and nothing but winners on the side."
        ),
    )
    CASH_WINNERS = (
        "cash_winners",
        Topic.LEADING,
        later("Cash your winners"),
        later(
            "Of two equal cards, the first one played wins. An ace that you lead takes the trick; an ace "
            "that you hold may fall under its twin, or be trumped once the suit runs short."
        ),
        later(
            "So lead your side aces early, and first of all one that stands alone. The same goes for a ten "
            "once the aces are gone."
        ),
    )
    DRAW_TRUMP = (
        "draw_trump",
        Topic.LEADING,
        later("Draw their trumps"),
        later(
            "When you hold the long trumps, lead them. Everybody must follow, so the others run out first, "
            "and then they cannot trump your aces or your long suit."
        ),
        later("A low trump does it too: it drives out their high ones while you keep yours."),
    )
    TRUMP_TO_PARTNER = (
        "trump_to_partner",
        Topic.LEADING,
        later("Lead trump to your partner"),
        later(
            "A partner who named trump has length and high cards in it. A trump lead is likely to put your "
            "partner in, and draws the opponents’ trumps on the way."
        ),
        later("Cash your own aces first: you may not get the lead again."),
    )
    LEAD_TO_PARTNER = (
        "lead_to_partner",
        Topic.LEADING,
        later("Put your partner in"),
        later(
            "With nothing of your own to cash, lead a suit that your partner can win: one in which they "
            "melded an ace, or one that they can trump."
        ),
        later("The meld tells you where the aces are, and the tricks tell you who has run out."),
    )
    FORCE_TRUMP = (
        "force_trump",
        Topic.LEADING,
        later("Make them trump"),
        later(
            "A player who is out of the suit led must trump it. Lead that suit with a card that counts "
            "nothing, and a trump is spent on a poor trick."
        ),
        later("Do it often enough and the long trumps are gone, and your side takes the tricks at the end."),
    )
    AVOID_THE_TRUMP = (
        "avoid_the_trump",
        Topic.LEADING,
        later("Do not lead into a trump"),
        later(
            "An opponent who is out of a suit will trump it, and take every counter in the trick. Watch who"
            " fails to follow, and count how many of the suit are left."
        ),
        later(
            "Keep your good cards in that suit until the trumps are gone, or play them on your partner’s "
            "tricks."
        ),
    )
    SAVE_TRUMP = (
        "save_trump",
        Topic.LEADING,
        later("Save your trumps"),
        later(
            "A trump that you keep can take one of their aces or tens later. Leading trump when you are "
            "short in it does the other side’s work."
        ),
        later(
            "In two-handed, trumps are worth most when the stock is gone: only then must a player follow "
            "suit."
        ),
    )
    LONG_SUIT = (
        "long_suit",
        Topic.LEADING,
        later("Work on your long suit"),
        later(
            "Each round of your long side suit drives out a high card or a trump. Once those are gone, even"
            " its small cards take tricks."
        ),
        later("Begin early, while you still have trumps with which to get the lead back."),
    )
    LET_THEM_LEAD = (
        "let_them_lead",
        Topic.LEADING,
        later("Get off lead safely"),
        later(
            "A ten or a king without the ace does best when somebody else leads the suit, and you play "
            "after them. Lead from it yourself, and you strip it of the small cards that protect it."
        ),
        later("Get off lead in a suit where you have nothing to lose."),
    )
    SHORTEN_A_SUIT = (
        "shorten_a_suit",
        Topic.LEADING,
        later("Empty a short suit"),
        later(
            "Once you have no cards in a suit, you can trump it. That turns a small trump into a trick, "
            "often with their ace in it."
        ),
        later("So play, pass or bury the last cards of a short side suit, while you still have trumps."),
    )
    FEED_PARTNER = (
        "feed_partner",
        Topic.FOLLOWING,
        later("Put counters on your partner’s trick"),
        later(
            "When your partner is taking the trick, add a counter that would not win a trick of its own. "
            "Players call it smearing."
        ),
        later(
            "Give a king or a ten, and keep an ace that can still win. Look first at who has yet to play. "
            "In three-handed, do the same for the other defender."
        ),
    )
    GIVE_NOTHING = (
        "give_nothing",
        Topic.FOLLOWING,
        later("Give them nothing"),
        later(
            "When a trick is likely to go to the other side, play a card that counts little or nothing. "
            "That holds for a lead too: a ten led while an ace is out is a gift."
        ),
        later("The counter that you keep may yet win a trick, or go on your partner’s."),
    )
    TAKE_THE_TRICK = (
        "take_the_trick",
        Topic.FOLLOWING,
        later("Take the trick"),
        later(
            "When a trick is worth having, play a card that is high enough to hold it. A card that only "
            "just beats the last one may be beaten in its turn."
        ),
        later("You get the counters in it, and the lead."),
    )
    DRIVE_OUT = (
        "drive_out",
        Topic.FOLLOWING,
        later("Drive out their high card"),
        later(
            "A player who can beat the trick must do so. Play a card just high enough that only their ace "
            "or ten will beat it, and they have to spend it."
        ),
        later("Your own high card in that suit is then the best one left."),
    )
    KEEP_WINNERS = (
        "keep_winners",
        Topic.FOLLOWING,
        later("Keep your winners"),
        later(
            "Do not spend a high card where a lower one does the same job. Win as cheaply as you can, and "
            "when you cannot win, throw the card with the least future."
        ),
        later("The card that you keep takes another trick later."),
    )
    BRING_IT_HOME = (
        "bring_it_home",
        Topic.FOLLOWING,
        later("Bring a counter home"),
        later(
            "A ten or a king that is not the top of its suit is always in danger. When it can take a trick "
            "safely, use it, and keep the card that is in less danger."
        ),
        later("The same goes for trumping: use a counter that their higher trumps would otherwise catch."),
    )
    KEEP_MELD_CARDS = (
        "keep_meld_cards",
        Topic.STOCK,
        later("Keep cards that can meld"),
        later(
            "While the stock lasts, most tricks are worth less than a meld. Hold kings and queens that may "
            "marry, trumps for the run, and the halves of a pinochle."
        ),
        later(
            "Throw nines, spare jacks, and cards that have melded already. Give up on a meld once both "
            "copies of a card that it needs are gone."
        ),
    )
    WIN_TO_MELD = (
        "win_to_meld",
        Topic.STOCK,
        later("Win a trick to meld"),
        later(
            "You may meld only after taking a trick, and only one meld each time. With meld in hand, a "
            "trick is worth an ace or a trump."
        ),
        later("It grows urgent as the stock runs down: what is not laid by the last draw is lost."),
    )
    STOP_THEIR_MELD = (
        "stop_their_meld",
        Topic.STOCK,
        later("Keep them from melding"),
        later(
            "Your opponent can meld only after taking a trick. Near the end of the stock, win the tricks "
            "yourself, and any meld that they are holding is lost."
        ),
        later("High trumps are the surest leads for it."),
    )
    MELD_IN_ORDER = (
        "meld_in_order",
        Topic.STOCK,
        later("Meld, and in the right order"),
        later(
            "Lay a meld whenever you can, since you may not win another trick in time. Usually the biggest "
            "goes first."
        ),
        later(
            "A royal marriage that is laid first can grow into the run, but scores no more that way. Declare "
            "the dix, and take the turned card for it."
        ),
    )
    LAST_TRICK = (
        "last_trick",
        Topic.GENERAL,
        later("Play for the last trick"),
        later("The last trick earns a bonus, and often holds the counters that everybody was saving."),
        later("Count the trumps, and keep back the card that will win at the end."),
    )
    PLAY_TO_THE_SCORE = (
        "play_to_the_score",
        Topic.GENERAL,
        later("Play to the score"),
        later(
            "Near the end of a game, what counts is who gets there first. A choice that scores less on "
            "average is right if it wins the game more often."
        ),
        later(
            "Well ahead, take no risk that you need not. When the others are about to go out, take any risk"
            " that may stop them."
        ),
    )
    EITHER_WILL_DO = (
        "either_will_do",
        Topic.GENERAL,
        later("Either will do"),
        later(
            "Many choices make no real difference: the cards are equals, or what one gains on some deals it"
            " loses on others."
        ),
        later("Save your thought for the choices that matter."),
    )
    NO_CHOICE = (
        "no_choice",
        Topic.GENERAL,
        later("No choice"),
        later(
            "Sometimes the rules allow only one thing. You must follow suit, trump if you cannot, and in "
            "most games beat the trick if you can."
        ),
        later("Such a play is never graded."),
    )
