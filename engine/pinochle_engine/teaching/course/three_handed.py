"""The lessons of the three-handed game, from bidding on."""

from collections.abc import Iterator

from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules, Suit
from pinochle_engine.teaching.course import auctions, defending, endings
from pinochle_engine.teaching.course.overview import with_an_auction
from pinochle_engine.teaching.course.replies import poor_lead, poor_parting
from pinochle_engine.teaching.course.script import ScriptedHand
from pinochle_engine.teaching.exercise import Exercise, quiz
from pinochle_engine.teaching.positions import after, dealt

_WON_AT_290 = "bid 250, bid 280, pass, bid 290, pass"
_READY_TO_LEAD = f"{_WON_AT_290}, trump H, bury TD TD KD, play_on"
_AFTER_FOUR_TRICKS = (
    "AD KD KH, 9C KC KH, 9D TH QD, QS KS TS, 9D 9H QD, JS TS AS, JD JH JD, KS 9S JS, JH TH AH, AD QH 9H, AH "
    "TC QH"
)


def _run_in_hearts(rules: Rules) -> Game:
    return dealt(rules, "AKQJ.ATKQJ9.TK.AA9 TK99.T9.AQQJ.TTKQQ", 2, aside="TD JH JC")


def overview(rules: Rules) -> Iterator[Exercise]:
    script = f"{_READY_TO_LEAD}, AS 9S QS, AC QC 9C, AC QC JC, JC TC KC, {_AFTER_FOUR_TRICKS}"
    return with_an_auction(after(_run_in_hearts(rules), script))


def counting_a_hand(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(_run_in_hearts(rules))
    yield quiz(
        hand.view,
        tr(
            "Each hand begins with an auction. A bid promises that you alone will score that much in meld "
            "and tricks. The highest bidder takes the widow, three cards dealt face down, and names trump. "
            "First count your meld in your best suit."
        ),
        tr("With hearts as trump, what do you meld?"),
        {
            "160": tr("That is the run and the dix. Look at the spades too."),
            "180": tr("The run is 150, the dix 10, and the marriage in spades 20."),
            "220": tr("The king and queen of a run are not also a marriage."),
        },
        "180",
    )
    yield quiz(
        hand.view,
        tr(
            "Next count your tricks: one for each ace, and one more for each trump after your third. Each is "
            "worth about 20 in counters. Then allow 40 for what the widow may bring. The sum is your limit."
        ),
        tr("You have 180 in meld. How high can you bid?"),
        {
            "300": tr("Count the long trumps too: you have three after the third."),
            "360": tr("Four aces and three long trumps are 140. 180 + 140 + 40 is 360."),
            "460": tr(
                "That counts on finding the ace of diamonds in the widow, for aces around. Usually it is not "
                "there."
            ),
        },
        "360",
    )
    yield hand.decide(
        tr(
            "You speak first. Bids start at 250 and rise by tens. A player who passes is out. A bidder who "
            "falls short is set: no score, and the bid is lost."
        ),
        tr("Your limit is 360. What do you say?"),
        "bid 250",
        tr(
            "Start low. You score what you meld and take, whatever you bid. Jump only to shut out somebody "
            "who has bid, and stay 50 below your limit."
        ),
        {
            "pass": tr("Pass, and somebody else’s trump turns your run into a marriage."),
            "bid 360": tr("That is your limit, not your opening. You may get the bid for much less."),
        },
        then="bid 400, pass",
    )
    yield hand.decide(
        tr("West jumps to 400, and East passes."),
        tr("And now?"),
        "pass",
        tr("It is past your limit. Let West try to make it against your four aces."),
        {"bid 410": tr("You counted 360. At 410 you would usually be set, and lose 410.")},
    )


def bidding(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "A9.ATKQ99.KQJ9.TJ9 TTKQQJ9.T.TQ9.AATJ", 1, aside="AS KS JS")
    yield ScriptedHand(game, "bid 330").decide(
        tr(
            "East has bid 330. You lack only the jack of hearts for a run. But the widow has three of the 33 "
            "cards that you cannot see, so it holds one of the two jacks only about one time in six."
        ),
        tr("What do you say?"),
        "pass",
        tr(
            "As it stands the hand counts to 220: 80 in meld, 100 for tricks and 40. Never bid on one card "
            "from the widow."
        ),
        {"bid 340": tr("Five times in six the jack is not there, and you have a hand worth 220.")},
    )
    game = dealt(rules, "AJ9.ATKQJ.KJ9.TQJ9 TTKQQ9.AK.TQJ9.AAJ", 1, aside="AS KS JS")
    yield ScriptedHand(game, "bid 250").decide(
        tr(
            "Now count one by yourself: meld, 20 for each ace and each trump after the third, and 40 for the "
            "widow. East has bid 250."
        ),
        tr("What do you say?"),
        "bid 260",
        tr(
            "The run and jacks around are 190. Two aces and two long trumps are 80, and the widow 40: you "
            "can go to 310."
        ),
        {
            "pass": tr("Look at the hearts again, and at the jacks. The hand counts to 310."),
            "bid 310": tr("That is the right limit, but you may get the bid for less."),
        },
    )


def passing_to_set(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "AAKQJ.AATK.QQ9.TTJ T99.QJJ99.KJJ.KQ99", 1, aside="TS KS QS")
    hand = ScriptedHand(game, "bid 250")
    yield auctions.what_a_set_is_worth(hand)
    yield auctions.past_the_sum(hand, Suit.SPADES)


def burying(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(_run_in_hearts(rules), _WON_AT_290)
    yield hand.decide(
        tr(
            "You won the bid at 290, and took the widow: the jack of hearts, the ten of diamonds and the "
            "jack of clubs. Look at the hand afresh, as the widow can change which suit is best."
        ),
        tr("Name trump."),
        "trump H",
        tr("Seven hearts, with the run."),
        otherwise=tr("Your run counts only if hearts are trump, and they are your longest suit too."),
    )
    yield hand.decide(
        tr(
            "Now bury three cards, face down. They cannot meld, but their counters are yours at the end. "
            "Keep your meld, trumps and aces. Bury tens and kings that you might lose, and empty a suit if "
            "you can."
        ),
        tr("Pick three cards to bury."),
        "bury TD TD KD",
        tr("Three counters are safe that would have fallen to aces, and you can trump the first diamond."),
        otherwise=poor_parting,
    )
    game = dealt(rules, "A9.ATKQ99.KQJ9.TJ9 TTQQ.ATQJ.Q9.AKQJ9", 2, aside="JS 9S QC")
    yield ScriptedHand(game, "bid 330, pass, pass, trump H, bury TC JC 9C").decide(
        tr(
            "Another hand. You bid 330, hoping for the jack of hearts, and it did not come. You meld 80. "
            "Having seen the meld, a bidder may surrender: the bid is lost, but the others take no counters."
        ),
        tr("Do you play on?"),
        "surrender",
        tr("You would need all 250. The bid is lost either way, so do not let them score in tricks as well."),
        otherwise=tr(
            "330 less 80 is 250: every counter, with two aces in your hand. Playing on only adds to their "
            "scores."
        ),
    )


def planning_the_play(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(_run_in_hearts(rules), _READY_TO_LEAD)
    yield quiz(
        hand.view,
        tr(
            "Back to the run in hearts. You bid 290 and meld 180, and you have buried three counters. The "
            "cards that the others showed stay face up here until they are played."
        ),
        tr("How much must you still win in tricks?"),
        {
            "80": tr(
                "290 less 180 is 110, and 30 of that is buried. All that you take beyond it scores too."
            ),
            "110": tr("The 30 that you buried count for you too."),
            "290": tr("Meld counts toward the bid. Take it away first."),
        },
        "80",
    )
    yield hand.decide(
        tr(
            "Five trumps are out, with an ace among them, and you have only one top trump. That is too few "
            "to draw them. So begin with your side aces, while both opponents can follow."
        ),
        tr("What do you lead?"),
        "AS AC",
        tr("The other ace of spades is out, so yours is safest when it is led."),
        otherwise=poor_lead,
        then="9S QS",
    )
    hand.skip("AC QC 9C, AC QC JC")
    yield hand.decide(
        tr(
            "You cashed both aces of clubs too. You must lose some spades and clubs, so lose them cheaply, "
            "and keep your trumps to win the lead back. Fewer clubs are out than spades."
        ),
        tr("Lead a loser."),
        "JC 9C",
        tr("They must climb over each other, and you lose no counter of your own."),
        {
            "KS TH KH": tr("A higher card is out, and would capture that counter."),
            "AH QH JH 9H": tr("Your trumps will do more by trumping their diamonds."),
        },
        tr("The clubs are nearer to running out, and then your last one is good."),
        "TC KC",
    )
    hand.skip(_AFTER_FOUR_TRICKS)
    yield quiz(
        hand.view,
        tr(
            "You trumped their diamonds, and lost small cards in between: 120 in tricks, 30 buried, and 180 "
            "in meld. The bid was 290."
        ),
        tr("What do you score?"),
        {
            "150": tr("A bidder who makes the bid scores the meld as well."),
            "290": tr("The bid is only the least that you must reach. You score all that you made."),
            "330": tr("Made, with 40 to spare."),
        },
        "330",
    )


def defence(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(
        dealt(rules, "ATQ9.A9.AKQ9.TQJJ9 KKJ.ATKQJ9.ATQ.AK9", 0, aside="TS TC KD"),
        "bid 250, bid 260, pass, bid 320, pass, trump H, bury TS TC KD, play_on",
    )
    yield from defending.following(hand, "AH QH", "AD JD", "9C AC")
    game = dealt(rules, "AKJJ9.AT9.AAQJ.TK9 ATQ.AKJJ.TT.ATKQJ9", 1, aside="QH KD 9D")
    so_far = (
        "pass, pass, bid 330, trump C, bury TD TD KD, play_on, QH KH TH, AS QS KS, JS TS QS, AH 9H 9H, JH "
        "QH AH"
    )
    yield defending.cash_the_ace(ScriptedHand(game, so_far), "AD", "9D KD")


def ending(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(
        dealt(rules, "KQ9.AKQJJ9.AKQ9.AQ AATQJ.TKQ.KQJ.TKQ9", 1, aside="TH KS TC"),
        "pass, bid 330, pass, trump H, bury KS 9S TC, play_on, JH KH AH, AD 9D KD, 9H TH QH, AH TH JC, QS TS "
        "JS, KC AC QC, 9C AC QC, QD JD TD, KC 9H TC, KS AS TS, 9C JC JH, KH JS 9D, AD QD JD",
    )
    yield from endings.two_tricks_left(hand, "KD", "QS TD")
    yield endings.who_wins(rules)
