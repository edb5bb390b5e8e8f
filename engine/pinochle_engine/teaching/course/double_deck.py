"""The lessons of the double-deck game, from its meld on."""

from collections.abc import Iterator

from pinochle_engine.language import tr
from pinochle_engine.rules import Rules, Suit, make_rules
from pinochle_engine.teaching.course import auctions, defending, endings, supporting
from pinochle_engine.teaching.course.finding_meld import finding_meld
from pinochle_engine.teaching.course.overview import with_an_auction
from pinochle_engine.teaching.course.replies import poor_gift, poor_lead, poor_parting
from pinochle_engine.teaching.course.script import ScriptedHand
from pinochle_engine.teaching.exercise import Exercise, quiz
from pinochle_engine.teaching.positions import after, by_suit, dealt, on_show

_RUN_IN_SPADES = "AATKKQJ.AKQJ.TKJJ.ATQQJ TKQQQJ.TKQJ.TKQQQ.ATKQJ AAT.AATKKQJ.AAATJ.ATKKJ"
_WON_AT_60 = "bid 50, bid 55, pass, pass, bid 56, bid 59, bid 60, pass, trump S"
_AFTER_FOUR_TRICKS = (
    "AC QC TC QC, AD QD TD QD, AD KD JD QD, AH JH KH QH, AH TH QH KH, JH TH JH TH, JS KS TS AS, KC AC JC "
    "KC, KS AS QS TS, QC TC JC KC, JS TC TS AS, TS QS KH KD, JD KD TD AD, TD KS TD JD, QC AC QH TC, QS "
    "TH AH JS"
)


def overview(rules: Rules) -> Iterator[Exercise]:
    script = (
        f"{_WON_AT_60}, play_on, AH JH KH QH, AC JC KC JC, QS KS AS JS, AD JD KD QD, {_AFTER_FOUR_TRICKS}"
    )
    return with_an_auction(after(dealt(rules, _RUN_IN_SPADES, 3), script))


def meld(rules: Rules) -> Iterator[Exercise]:
    yield from finding_meld(rules)
    yield quiz(
        on_show(rules, by_suit("JJ.JJ.JJ.JJ"), Suit.HEARTS),
        tr(
            "With four of each card, melds often come twice, and a double run or around scores ten times the "
            "single one. But a side needs 20 in meld between its two hands. With less, defenders score "
            "none, and bidders lose the bid at once."
        ),
        tr("Jacks around is 4. What are these worth?"),
        {
            "4": tr("There are two jacks in every suit."),
            "8": tr("A double around is much more than two single ones."),
            "40": tr("Double jacks, ten times 4. Always look twice for a double."),
        },
        "40",
    )


def counting_a_hand(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(dealt(rules, _RUN_IN_SPADES, 3))
    yield quiz(
        hand.view,
        tr(
            "Each hand begins with an auction. A bid promises that you and your partner, North, will score "
            "that much in meld and tricks. The highest bidder names trump, and must hold a marriage in it. "
            "First count your meld in your best suit."
        ),
        tr("With spades as trump, what do you meld?"),
        {
            "21": tr("There is more. Look for the pinochle, and for jacks."),
            "25": tr("The run is 15, jacks around 4, the pinochle 4, and the marriage in hearts 2."),
            "29": tr("Your spare king of spades has no spare queen, so there is no royal marriage."),
        },
        "25",
    )
    yield quiz(
        hand.view,
        tr(
            "Next count your tricks: one for each ace, and one more for each trump after your fourth. Each "
            "is worth about 3 in counters. Then allow 15 for your partner’s help. The sum is your "
            "limit."
        ),
        tr("You have 25 in meld. How high can you bid?"),
        {
            "52": tr("Count the long trumps too: you have three after the fourth."),
            "60": tr(
                "Four aces and three long trumps are 21. 25 + 21 + 15 is 61, and above 60 bids go by fives."
            ),
            "80": tr("That would take a great deal from North. Count 3 a trick, and only 15 for partner."),
        },
        "60",
    )
    yield hand.decide(
        tr(
            "You speak first. Bids start at 50, and a player who passes is out. Bidders who fall short are "
            "set: they score nothing, and lose the amount of the bid."
        ),
        tr("Your limit is 60. What do you say?"),
        "bid 50",
        tr("Start low. You score what you meld and take, whatever you bid."),
        {
            "pass": tr("Seven trumps with a run is just the hand to bid on."),
            "bid 60": tr("That is your limit, not your opening. You may get the bid for much less."),
        },
        then="bid 51, pass, pass",
    )
    yield hand.decide(
        tr(
            "West bid 51, and the other two passed. One step is enough. A jump has one use: it may shut West "
            "out. It is sound while it leaves you 10 below your limit, and the coach will sometimes make one."
        ),
        tr("What do you say now?"),
        "bid 52",
        tr("You are under your limit, but not by enough for a jump, so go up one step."),
        {
            "pass": tr("You counted 60. Do not let West have it for 51."),
            "bid 60": tr("That jump leaves nothing to spare, and West might have stopped far sooner."),
        },
        then="bid 75",
    )
    yield hand.decide(
        tr("West jumps to 75."),
        tr("And now?"),
        "pass",
        tr("It is past your limit. Your four aces will be useful in defence."),
        {"bid 80": tr("You counted 60. At 80 you would usually be set, and lose 80.")},
    )


def bidding(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "ATTQJ.AKKQJ.ATTQQ.AKQQJ ATKQJ.ATKJ.KKQJ.ATKKKQQ AKQJJ.ATQQJ.ATTJ.AATTJJ", 1)
    yield ScriptedHand(game, "bid 50, pass").decide(
        tr(
            "Double-deck partners tell each other their meld. In the first round, a jump of 2 is a meld bid: "
            "it shows about 20, and asks partner to name trump. A jump of 3 shows 30. North has opened with "
            "50. You have 20 in meld, and no long suit."
        ),
        tr("What do you say?"),
        "bid 52",
        tr("Now North knows that your side has its 20, and can bid on with confidence."),
        {
            "pass": tr(
                "North would have to guess at your hand. Aces around and queens around are worth telling."
            ),
            "bid 51": tr("A raise of 1 says that you want to name trump, and you have no suit for it."),
            "bid 53": tr("A jump of 3 promises 30. North would count on meld that you do not have."),
        },
    )
    game = dealt(rules, "TTKJJ.TQQJJ.AKKJJ.TTQQJ AAKQQ.ATKKQ.ATQQ.AAKKQJ AATKQ.AATKJ.ATTQJ.ATKKJ", 2)
    yield ScriptedHand(game, "bid 50").decide(
        tr(
            "East has bid 50. Before you think of bidding, look for a suit: a run, or at least seven cards "
            "with a marriage. Without a marriage you cannot name trump at all."
        ),
        tr("What do you say?"),
        "pass",
        tr("You have no marriage, one ace and little meld. Most hands are passed."),
        {
            "bid 51": tr(
                "If the others passed, you would have no trump to name, and would lose 51 without a card "
                "played."
            )
        },
    )


def saving_the_dealer(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "AK.TQQ.ATTKKQJ.TTTKKQJJ AATKKJJ.AAKKQQJ.ATJ.AKQ TKQ.AKJ.ATKKQQJJ.AATQQJ", 2)
    yield auctions.save(game, Suit.DIAMONDS)
    game = dealt(rules, "ATKKQQJ.KKKJ.AATT.KKKQJ KKQJ.TTTQJ.AKQQJJJ.AAJJ TTTJ.ATKQQJ.ATKQJ.ATTQJ", 0)
    yield auctions.take_over(game, Suit.SPADES)


def passing_to_set(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "ATJ.AKKK.AKKQJJ.AAAATTK TKQQJ.TQQJJ.TTQJJ.KQQJJ TKKQJ.ATQJJ.ATKQQ.KQQJJ", 2)
    yield from auctions.with_no_suit(ScriptedHand(game, "bid 50"))
    game = dealt(rules, "AAATKKQ.AATKQQQ.KQ.AATT TQJJ.TKJJ.TTKQJJ.KKQQJJ TKQJJ.TKJJ.AKQJJ.TKQQJJ", 0)
    yield auctions.past_the_sum(ScriptedHand(game, "pass, pass, bid 60"), Suit.HEARTS)


def passing(rules: Rules) -> Iterator[Exercise]:
    rules = make_rules(rules.game, {"passing": 3})
    game = dealt(rules, "AKKQQ.TJ.TKKQQ.TTTKQQJJ ATTQJ.ATKQQ.ATKJ.AAKQQJ AKJJJ.ATKKQJ.AAQJJJ.TKK", 1)
    yield ScriptedHand(game, "bid 50, pass, pass, pass, trump H").decide(
        tr(
            "Some tables pass cards; here it is a house rule that you can turn on. After trump is named, the "
            "bidder’s partner passes three cards across. North has won the bid and named hearts. Send "
            "trumps first, then aces."
        ),
        tr("Pick three cards to pass."),
        "give AS TH JH",
        tr("Your trumps may fill a run, the ace is a sure trick, and none of your marriages is broken."),
        otherwise=poor_gift,
    )
    game = dealt(rules, "AAKQ.AATTKQJ.AATKQJ.TJJ TTKQJ.AKQJ.AKJJ.ATKKQQJ AAJJJ.TTQJ.TKQJ.AATTKQQ", 3)
    yield ScriptedHand(game, "bid 50, pass, pass, pass, trump H, give TH JH AS").decide(
        tr(
            "Now you are the bidder, in hearts, and must pass three cards back. Keep your meld, trumps and "
            "aces. If you can, empty a side suit, so that you can trump it."
        ),
        tr("Pick three cards to pass back."),
        "give TC JC JC",
        tr("You are void in clubs and have lost no meld. Every ace of clubs that they lead is yours."),
        otherwise=poor_parting,
    )


def planning_the_play(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(dealt(rules, _RUN_IN_SPADES, 3), _WON_AT_60)
    yield quiz(
        hand.view,
        tr(
            "You won the bid at 60 and named spades. You meld 25 and North 12. Bidders must reach the bid, "
            "and whatever their meld they must take at least 20 of the 50 in the tricks."
        ),
        tr("How much must your side take?"),
        {
            "20": tr("That is the least for any bid. Here 37 and 20 would be only 57."),
            "23": tr("60 less 37: nearly half of all there is."),
            "35": tr("Your partner’s meld counts toward the bid too."),
        },
        "23",
    )
    yield hand.decide(
        tr(
            "Having seen the meld, the bidder may surrender. That loses the bid for certain, but keeps the "
            "defenders from taking any counters. You have seven trumps and four aces, and North has shown "
            "aces around."
        ),
        tr("Do you play on?"),
        "play_on",
        tr(
            "Eight aces and long trump should take well over half. Surrender only when the bid is nearly out "
            "of reach."
        ),
        otherwise=tr("That throws away 60 on a hand that you will usually make."),
    )
    no_drawing = tr(
        "Thirteen trumps are out: too many to draw. Your top trumps can wait, and your side aces cannot."
    )
    yield hand.decide(
        tr(
            "In double deck, begin with your side aces. Each has three twins, and will lose to any of them "
            "that is led first."
        ),
        tr("What do you lead?"),
        "AH AC",
        tr("Your ace wins, and North adds a king to it."),
        {"AS TS KS QS JS": no_drawing},
        poor_lead,
        "JH KH QH",
    )
    yield hand.decide(
        tr("You still have the lead."),
        tr("Cash your other side ace."),
        "AC",
        tr("That is 4 of your 23."),
        {"AS TS KS QS JS": no_drawing},
        poor_lead,
        "JC KC JC",
    )
    yield hand.decide(
        tr(
            "Now North needs the lead, to cash aces before they are trumped. North showed the ace of spades, "
            "and must beat your card if able."
        ),
        tr("Lead a small trump to your partner."),
        "QS JS",
        tr("West must go up, North’s ace takes the trick, and you have kept your high trumps."),
        {
            "AS TS KS": tr(
                "Keep your high trumps to win tricks of their own. A small one reaches North as well."
            )
        },
        tr("That may reach North too, but the sure road is trump, where North’s ace cannot be trumped."),
        "KS AS JS",
    )
    hand.skip("AD JD")
    yield hand.decide(
        tr("North cashes the ace of diamonds."),
        tr("Which diamond do you play?"),
        "KD TD",
        tr("Put a counter on your partner’s winner. This is how your weak kings and tens get home."),
        otherwise=tr(
            "The trick is your side’s. Left in your hand, that king and ten would fall to their aces."
        ),
        then="QD",
    )
    hand.skip(_AFTER_FOUR_TRICKS)
    yield quiz(
        hand.view,
        tr(
            "North cashed five more aces while you fed them counters, and your long trumps did the rest. "
            "Your side took 34, to go with 37 in meld."
        ),
        tr("What does your side score?"),
        {
            "34": tr("Bidders who make the bid score their meld as well."),
            "60": tr("The bid is only the least that you must reach. You score all that you made."),
            "71": tr("Made, with 11 to spare. With 22 in tricks you would have scored nothing and lost 60."),
        },
        "71",
    )


def as_partner(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "TTKQJ.ATK.ATKQQJJ.AKQJJ AKQJ.AKKQJJJ.AQJ.TTKKQJ AAAK.ATTKQ.ATKK.AAATKQJ", 0)
    hand = ScriptedHand(game, "bid 52, bid 53, bid 60, pass, pass, bid 65, pass, trump C, play_on")
    yield from supporting.on_partners_ace(hand, "AH QH", "KH TH", "JH")
    game = dealt(rules, "AAT.KKQQJJJ.ATKQ.AAKQJJ TTQQJ.AATTQ.ATTKJJ.TKJJ KQQJJ.TKJ.AAKKQQJ.ATKKQ", 3)
    so_far = (
        "bid 50, bid 53, bid 55, pass, pass, pass, trump D, play_on, AC QC KC JC, QD TD AD JD, AC JC KC QC, "
        "AC KC KC TC, AS QS KS JS"
    )
    yield supporting.with_the_lead(ScriptedHand(game, so_far), "AS", "QS QS KS")


def defence(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(
        dealt(rules, "ATQJJ.AQJ.AKKQJ.TKKQQJJ ATKJ.AATTKKQJ.ATQJ.TTKJ KKJ.AKKQ.AATTKKQJ.AAAKJ", 0),
        "bid 50, pass, pass, bid 52, bid 60, pass, trump H, play_on",
    )
    yield from defending.following(hand, "AH QH JH", "AD JD JD", "JC AC QC")


def defence_on_lead(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "ATTKQQ.AAATTQQJJ.AA.ATK AAATTKJJ.TTQ.TK.AATTQJJ KKQ.AKQJ.TTKKQJJ.ATKKJJ", 0)
    yield defending.go_up(
        ScriptedHand(game, "pass, bid 50, bid 51, pass, pass, trump D, play_on, JS"), "JS KS"
    )
    game = dealt(rules, "AAQQQJ.AKKKQJ.TKJ.ATTKJ AKKK.ATTQ.ATTKJJ.AATKQJ TJJ.ATKQQJJ.ATKQ.AKKQQJ", 3)
    so_far = (
        "pass, bid 51, pass, bid 52, bid 53, pass, trump C, play_on, AD QD KD JD, AS JS KS QS, AH JH TH "
        "QH, QC KC TC AC, AH QH KH JH"
    )
    yield defending.cash_the_ace(ScriptedHand(game, so_far), "AS", "KS TS JS")
    game = dealt(rules, "AAATKJ.A.ATTQQ.AATTQJJJ KJ.ATTKKKQJ.ATQJJ.ATTKK TTKQ.AKQQJJJ.AKKJ.KKQQQ", 2)
    so_far = (
        "bid 50, pass, pass, pass, trump S, play_on, AC JC KC QC, AD QD TD JD, AH AH KH JH, QS TS JS KS, "
        "AC KC KC JC, AC TC KC KS, JD AD JD KD"
    )
    yield defending.make_them_trump(ScriptedHand(game, so_far), "JC QC", "TC QC JS")


def ending(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(
        dealt(rules, "AQ.AAATTKQJ.ATKKQJ.ATTQ TKKKQQ.KKQQ.AQJJ.ATTKKJ AATKJ.ATTJ.AATQ.AAKQQJJ", 3),
        "bid 50, bid 53, pass, bid 54, bid 59, pass, pass, trump H, play_on, AS QS KS JS, AD JD TD QD, QH KH "
        "AH JH, AC JC TC JC, AC QC TC KC, AD JD KD QD, AD KD KD JD, AS JS QS QS, QD KD TD AD, KS AS QS JH, "
        "TH QH JH QH, AH QH TH JH, TH KH TH KH, AC KC KC KC, QD KS JC TD, TS KH KS TS, JD TS QC TD, AS AH TC "
        "JS",
    )
    yield from endings.two_tricks_left(hand, "QC", "TC JC TS")
    hand = ScriptedHand(
        dealt(rules, "KQ.ATTKQJJ.AAQJJ.ATTKQJ AAQJJ.KKQQ.AKQJJ.AKKQJJ ATTKKJJ.ATTJ.TKKK.AKQQJ", 0),
        "pass, pass, pass, bid 50, trump H, play_on, AD JD KD QD, AD JD KD QD, AC JC KC TC, KC AC QC TC, AS "
        "JS KS QS, AS JS TS KS, AD KD TD QD, KH AH JH KH, AC AC TC JC, AS QS JH JS, QC KC QC KH, QS JH QS "
        "KS, JC KC JC QH, AH QH KH JH, AH TH QH TH, TS TH JS KS, AH QH TH TD",
    )
    yield hand.decide(
        tr(
            "Another hand. Count the aces as well as the trumps: once a suit’s aces are gone, its ten is the "
            "top card. Here no trump is left, and “The hand so far” shows which aces are."
        ),
        tr("Lead your sure winner."),
        "TC",
        tr("Every ace of that suit has been played, so your ten is as good as one."),
        otherwise=poor_lead,
        then="QC TD TD",
    )
    yield endings.who_wins(rules)
