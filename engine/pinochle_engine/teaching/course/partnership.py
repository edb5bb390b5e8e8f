"""The lessons of the partnership game, from bidding on."""

from collections.abc import Iterator

from pinochle_engine.language import tr
from pinochle_engine.rules import Rules, Suit, make_rules
from pinochle_engine.teaching.course import auctions, defending, endings, supporting
from pinochle_engine.teaching.course.overview import with_an_auction
from pinochle_engine.teaching.course.replies import poor_gift, poor_lead, poor_parting
from pinochle_engine.teaching.course.script import ScriptedHand
from pinochle_engine.teaching.exercise import Exercise, quiz
from pinochle_engine.teaching.positions import after, dealt

_RUN_IN_SPADES = "ATKQJ9.A9.AQ.J9 AQ.KQJ.T9.ATKQJ K9.TK9.AKQJ.TQ9"
_NO_SUIT = "KQ.QJ9.TT9.TQJ9 T9.AAT.QJ9.AKQ9 ATQJ.TKQ.AKQ.AJ"


def overview(rules: Rules) -> Iterator[Exercise]:
    script = (
        "bid 250, bid 300, pass, pass, bid 310, bid 350, bid 360, pass, trump S, AS QS KS JS, QS AS 9S TS, "
        "AC 9C KC 9C, JC QC AC JC, AH 9H KH 9H, JH AH JH KH, AD 9D KD 9D, QD TD AD JD, TC QH 9S QC, "
        "JS QH TH KD, TS KC JD TH, KS TC QD TD"
    )
    return with_an_auction(after(dealt(rules, _RUN_IN_SPADES, 3), script))


def counting_a_hand(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(dealt(rules, _RUN_IN_SPADES, 3))
    yield quiz(
        hand.view,
        tr(
            "Each hand begins with an auction. A bid promises that you and your partner, North, will score "
            "that much in meld and tricks. The highest bidder names trump. So first find your best suit, and "
            "count your meld with it as trump."
        ),
        tr("With spades as trump, what do you meld?"),
        {
            "150": tr("That is the run. The nine of trump, the dix, scores too."),
            "160": tr("The run is 150 and the dix 10."),
            "200": tr("The king and queen of a run are not also a marriage."),
        },
        "160",
    )
    yield quiz(
        hand.view,
        tr(
            "Next count your tricks. Count one for each ace, and one more for each trump after your second: "
            "by then the others are running out of them."
        ),
        tr("How many tricks do you count?"),
        {
            "3": tr("Those are the aces. Long trumps take tricks too."),
            "7": tr(
                "Three aces, and four of your six trumps. With about 20 in counters to a trick, that is 140."
            ),
            "9": tr("Not every trump wins. Leave out two of the six."),
        },
        "7",
    )
    yield quiz(
        hand.view,
        tr(
            "Last, allow 60 for your partner, who usually has a little meld and a trick or two. Your meld, "
            "20 a trick, and 60 for partner: that sum is your limit."
        ),
        tr("You have 160 in meld and seven tricks. How high can you bid?"),
        {
            "300": tr("That is your own meld and tricks. Add 60 for your partner."),
            "360": tr("160 + 140 + 60. Settle on a limit before you speak, and keep to it."),
            "410": tr("That would need every counter in the pack, or a lot of meld from North."),
        },
        "360",
    )
    yield hand.decide(
        tr(
            "You speak first. Bids start at 250 and rise by tens. A player who passes is out of the auction. "
            "Bidders who fall short are set: they score nothing, and lose the amount of the bid."
        ),
        tr("Your limit is 360. What do you say?"),
        "bid 250",
        tr("Start low. You score what you meld and take, whatever you bid."),
        {
            "pass": tr(
                "This hand is worth 360 with spades as trump. Pass, and somebody else’s trump turns your run "
                "into a marriage."
            ),
            "bid 360": tr("That is your limit, not your opening. You may get the bid for much less."),
        },
        then="bid 260, pass, pass",
    )
    yield hand.decide(
        tr(
            "West bid 260, and the other two passed. One step is enough. A jump has one use: it may "
            "shut West out. It is sound while it leaves you 50 below your limit, and the coach will "
            "sometimes make one."
        ),
        tr("What do you say now?"),
        "bid 270, bid 290",
        tr("You are well under your limit, so a step and a small jump are both sound."),
        {
            "pass": tr("You counted 360. Do not let West have it for 260."),
            "bid 360": tr("That jump leaves nothing to spare, and West might have stopped far sooner."),
        },
        then="bid 400",
    )
    yield hand.decide(
        tr("West jumps to 400."),
        tr("And now?"),
        "pass",
        tr("It is past your limit. Let West try to make it, with your three aces in the way."),
        {"bid 410": tr("You counted 360. At 410 you would usually be set, and lose 410.")},
    )


def bidding(rules: Rules) -> Iterator[Exercise]:
    yield ScriptedHand(dealt(rules, "KQ9.AJ9.TJ9.KQJ ATJ.TKQ.AKQ.AT9 ATJ.AKQ.AKJ.TQ9", 2), "bid 250").decide(
        tr(
            "Most hands are not worth a bid. First you need a suit: a run, or at least five cards. This hand "
            "has pretty meld, 110 with spades as trump. East has bid 250."
        ),
        tr("What do you say?"),
        "pass",
        tr(
            "You have no suit, and only one ace. Your marriages and your pinochle will count whoever names "
            "trump, if your side takes a trick."
        ),
        {"bid 260": tr("Meld does not take tricks. With one ace and no long suit, the hand counts to 210.")},
    )
    yield ScriptedHand(
        dealt(rules, "AK9.AKQJ9.Q9.TJ TQJ.TJ9.TKJ.KQ9 A9.AQ.ATKQJ.AKJ", 1), "bid 250, pass"
    ).decide(
        tr(
            "Your partner has bid 250, and East has passed. You have two aces, and five hearts "
            "with a marriage."
        ),
        tr("What do you say?"),
        "pass",
        tr("Your side has the bid already. Your aces and your marriage will help in North’s suit too."),
        {
            "bid 260": tr(
                "You would be bidding against your own partner. Do that only with a clearly better suit, "
                "such as a run."
            )
        },
    )
    yield ScriptedHand(dealt(rules, "A9.ATKQJ.Q9.KJ9 TKJ.K9.ATKJ.ATQ AQ9.TQJ.AJ9.AK9", 2), "bid 250").decide(
        tr(
            "Now count one by yourself: meld, 20 for each ace and each trump after the second, and 60 for "
            "partner. East has bid 250."
        ),
        tr("What do you say?"),
        "bid 260",
        tr(
            "The run in hearts is 150. Two aces and three long trumps are 100, and partner 60: you can go to "
            "310."
        ),
        {
            "pass": tr("Look at the hearts again. With a run the hand counts to 310."),
            "bid 310": tr("That is the right limit, but you may get the bid for less."),
        },
    )
    hand = ScriptedHand(
        dealt(rules, "AJ.KQ.AATTJJ.KQ TK9.ATJ.KQ9.AT9 AQ9.AK9.K9.ATJJ", 0), "pass, pass, pass, bid 250"
    )
    short = tr("A royal marriage adds only 20, and with two trumps you would soon have none.")
    yield hand.decide(
        tr(
            "If the first three players pass, the dealer is stuck and must bid. That has happened to you, at "
            "250, and now you name trump."
        ),
        tr("Which suit?"),
        "trump D",
        tr(
            "Length comes first. Six diamonds will take far more in tricks than a royal marriage adds in "
            "meld."
        ),
        {
            "trump H, trump C": short,
            "trump S": tr("Two spades give you neither meld nor control. Name your long suit."),
        },
    )


def saving_the_dealer(rules: Rules) -> Iterator[Exercise]:
    yield auctions.save(dealt(rules, "K.AAK9.TTQQJJ9. AAQJ.QJ.AKK.ATQ TK.TTQJ.A.TKQJ9", 2), Suit.DIAMONDS)
    yield auctions.no_save(dealt(rules, _NO_SUIT, 2))
    yield auctions.take_over(dealt(rules, "ATKQJ.KQJ9.TQ.Q TKJ9.T.AK.AKJ99 A.AKQJ9.TQJ.ATT", 0), Suit.SPADES)


def passing_to_set(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "ATQ9.AKQJ.AK.AK KJJ.T99.TQ9.TJ9 TKQ9.TQJ.KJ9.Q9", 1)
    yield from auctions.with_no_suit(ScriptedHand(game, "pass, bid 250"))
    game = dealt(rules, "KJ.AQ.ATQ.ATKQ9 TQ99.TJ9.KJ9.JJ TQJ.K9.KQJ9.TQ9", 2)
    yield auctions.past_the_sum(ScriptedHand(game, "bid 250"), Suit.CLUBS)


def passing(rules: Rules) -> Iterator[Exercise]:
    rules = make_rules(rules.game, {"passing": 3})
    hand = ScriptedHand(
        dealt(rules, "AJ9.TQ.KJ9.TKJ9 TKQ.J9.ATQ.AKQ9 AK.AATKKJ9.AQ.A", 1),
        "bid 250, pass, pass, pass, trump H",
    )
    yield hand.decide(
        tr(
            "Many tables pass cards; here it is a house rule that you can turn on. After trump is named, the "
            "bidder’s partner passes three cards across. North has won the bid and named hearts. Send "
            "trumps first, then aces."
        ),
        tr("Pick three cards to pass."),
        "give AS TH QH",
        tr("Your trumps may fill a run, and the ace is a sure trick for the player who leads."),
        otherwise=poor_gift,
    )
    hand = ScriptedHand(
        dealt(rules, "A9.ATKQ9.QJ.KQ9 TKJ.K9.ATK9.ATJ AK9.TQJ.AT9.AJ9", 3),
        "bid 250, pass, pass, pass, trump H, give JH TH AC",
    )
    yield hand.decide(
        tr(
            "Now you are the bidder, in hearts. North’s cards have filled your run, and you must pass three "
            "back. Keep your meld, trumps and aces. If you can, empty a side suit, so that you can trump it."
        ),
        tr("Pick three cards to pass back."),
        "give 9S QD JD",
        tr(
            "You are void in diamonds and have lost no meld. Whoever leads an ace of diamonds will lose it "
            "to a trump."
        ),
        otherwise=poor_parting,
    )


def planning_the_play(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "Q.AATKKQ9.Q9.AT AKJ9.T.KJ.TKQJ9 ATKJ.QJJ.AJ9.Q9", 1)
    hand = ScriptedHand(game, "pass, bid 250, bid 260, pass, pass, trump H")
    yield quiz(
        hand.view,
        tr(
            "You won the bid at 260, and named hearts. Everybody has shown their meld: you have 50, and "
            "North has none. The cards that the others showed stay face up here until they are played."
        ),
        tr("How much must your side take in tricks?"),
        {
            "210": tr("260 less 50. The tricks hold 250, so you can lose only 40. This will be close."),
            "250": tr("That is all that there is. Take your meld from the bid."),
            "260": tr("Meld counts toward the bid. Take your side’s from it."),
        },
        "210",
    )
    too_soon = tr("An opponent who is out of clubs would trump that ace. Make it safe first.")
    yield hand.decide(
        tr(
            "The bidder leads. You hold seven of the twelve trumps. Lead them until the opponents have none, "
            "and nobody can trump your side’s aces. That is called drawing trump."
        ),
        tr("Begin to draw trump, with a card that is sure to win."),
        "TH AH",
        tr("You hold both aces, so your ten is as good as one. It even catches the other ten."),
        {"AC": too_soon},
        poor_lead,
        "TH QH 9H",
    )
    yield endings.trumps_out(hand.view, tr("Everybody followed. Before you lead again, count trumps."))
    yield hand.decide(
        tr("Those are the two jacks, and an opponent may have one."),
        tr("Draw once more."),
        "QH KH",
        tr("Any trump above the jack will do. Neither opponent can follow, so their trumps are gone."),
        {"AC": too_soon, "AH": tr("A lower trump beats the jacks as well.")},
        poor_lead,
        "KD JH QD",
    )
    yield hand.decide(
        tr("The last jack must be North’s, so there is nothing more to draw."),
        tr("Cash your side winner."),
        "AC",
        tr("No opponent can trump it now, and the other ace can only tie."),
        {"AH KH 9H": tr("The opponents have no trumps to draw. Yours will win whenever you need them.")},
        poor_lead,
        "9C QC JC",
    )
    hand.skip(
        "TC KC 9C AC, AD 9D JD JD, TD QD JC AD, AS 9S QS JS, JS TS 9H 9S, KH QC JH QS, KH KS KS KC, AH TC TS "
        "KD, AH AS 9D TD"
    )
    yield quiz(
        hand.view,
        tr(
            "Then you gave up your losers, and kept your trumps for the last five tricks. Your side has 210 "
            "in counters to go with its 50 in meld. The bid was 260."
        ),
        tr("What does your side score?"),
        {
            "−260": tr("You did not fall short. Reaching the bid exactly is enough."),
            "210": tr("Bidders who make the bid score their meld as well."),
            "260": tr("Made exactly. One counter fewer, and you would have scored nothing and lost 260."),
        },
        "260",
    )


def as_partner(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(dealt(rules, _NO_SUIT, 2), "pass, pass, pass, bid 250, trump H")
    yield from supporting.on_partners_ace(hand, "AS 9S", "KS", "9S")
    game = dealt(rules, "T99.AQJ9.ATTK.Q ATKQ.T9.QJ99.AK AK.AKK.KQJ.AK99", 0)
    so_far = "pass, bid 250, pass, pass, trump C, AH JH 9H 9H, AS JS TS QS, KH TH AH TH"
    yield supporting.with_the_lead(ScriptedHand(game, so_far), "AD", "JD KD AD")


def defence(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(
        dealt(rules, "AT9.A9.AK9.TQJ9 J9.ATTKQJ.AQ.AJ AJ.Q9.TQJJ.AKKQ", 0),
        "bid 250, pass, bid 260, pass, bid 350, pass, trump H",
    )
    yield from defending.following(hand, "AH QH JH", "AD JD 9D", "JC AC 9C")


def defence_on_lead(rules: Rules) -> Iterator[Exercise]:
    game = dealt(rules, "Q.AKJ.ATKQ.AKQ9 KJ9.TT9.AJ99.T9 ATKJ9.AKQ.TKJ.J", 0)
    so_far = "pass, pass, bid 330, pass, trump C, QH AH 9H KH, KH TH AH JH, AS QS QS 9S, KD QD"
    yield defending.go_up(ScriptedHand(game, so_far), "JD")
    game = dealt(rules, "AK.AKJ.AJ.TTQQJ T.ATTKJ9.KQ9.KJ ATKJ9.Q.AK9.A99", 1)
    so_far = "pass, pass, pass, bid 250, trump H, AH QH QH JH, QD KD TD AD"
    yield defending.cash_the_ace(ScriptedHand(game, so_far), "AS", "TS KS JS")
    game = dealt(rules, "TKQ9.ATJ9.AQ.AK .AKJ.ATKKQJ.AJ9 AJJ.TKQ9.J9.TKQ", 1)
    so_far = (
        "pass, pass, pass, bid 330, trump D, AC QC TC KC, JC KC 9C AC, AH JH KH QH, KS KD JS KS, 9C TC JC "
        "QD, 9S TD JS TS, QD JD TD AD"
    )
    yield defending.make_them_trump(ScriptedHand(game, so_far), "QS", "KD")


def ending(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(
        dealt(rules, "AQ.TJ.TJ9.ATKQJ TKJ.AT9.TKQ9.A9 AT9.AKQ9.J.TQJ9", 1),
        "pass, bid 330, bid 340, pass, pass, trump C, JC AC 9C KC, AH 9H KH JH, 9C QC QH KC, JD TD JD AD, QS "
        "AS JS TS, TC 9D TC JH, 9D KD JC QD, AH 9S TH 9H, AS JS QS KS, KH KS QC TH",
    )
    yield from endings.two_tricks_left(hand, "TD", "QD QH AD")
    yield endings.who_wins(rules)
