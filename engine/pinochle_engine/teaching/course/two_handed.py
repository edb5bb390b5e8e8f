"""The lessons of the two-handed game, from the stock on."""

from collections.abc import Iterator

from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.rules import Play, Rank, Rules
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.teaching.course import endings
from pinochle_engine.teaching.course.basics import pointing
from pinochle_engine.teaching.course.overview import with_a_stock
from pinochle_engine.teaching.course.script import ScriptedHand
from pinochle_engine.teaching.exercise import Exercise, quiz
from pinochle_engine.teaching.positions import after, by_suit, dealt, on_show
from pinochle_engine.view import View

_FIRST_TWO_TRICKS = "9C JC, meld KD QD, draw, QC TC, dix, meld AS TS KS QS JS, draw"


def _nearly_a_run(rules: Rules, scores: tuple[int, int] | None = None) -> Game:
    stock = "AS 9H AD TH KD TD KS QH JS JH KH 9H KC KC JD QC AH QS QD TD AC 9S TS AH"
    return dealt(rules, "TKQJ9.KQ.J9.TJ9", 1, aside=stock, scores=scores)


def _two_tricks_left(rules: Rules) -> ScriptedHand:
    stock = "KC QC QC 9S JC TS 9H TH KD TS JD TH 9S AD 9C JD 9D KD TC QH KS JS KS QS"
    return ScriptedHand(
        dealt(rules, "AQ.J9.TTQ9.ATK9", 0, aside=stock),
        "AH TC, dix, draw, 9H KH, meld AS AH AD AC, draw, 9S 9D, meld KH QH, draw, KH@1 9H, draw, TH KC, "
        "meld KC QC, draw, JH AH@1, meld JS JH JD JC, draw, TH JC, meld KD QD, draw, KD@1 JC@1, dix, draw, "
        "JH@1 9D, draw, QH@1 9S, meld KD QD, draw, QH QC@1, meld KS QS, draw, QS@1 TS, draw, JD TD, AC 9C, "
        "KS AS, QS AS, KC AC, JS TS, AD QD, TC QC, JS KS, KD TD",
    )


def overview(rules: Rules) -> Iterator[Exercise]:
    return with_a_stock(after(_two_tricks_left(rules).game, "QD AD, JD 9C"))


def _worth_keeping(view: View, action: Play) -> str:
    """Why a card should not be thrown away while the stock lasts."""
    card = action.card
    if card.suit == view.table.trump:
        return tr("Keep your trumps. They make the run, and win the tricks that you really want.")
    if card.rank in (Rank.ACE, Rank.TEN):
        return tr(
            "The {rank} scores {value} for whoever takes it. Use it to win a trick that you need.",
            rank=card.rank.spoken,
            value=view.rules.value(card),
        )
    if card.rank is Rank.NINE:
        return tr("A nine is the right kind of card. Take it from the suit with fewest cards out.")
    if card.rank is Rank.JACK:
        return tr(
            "That jack may yet meld, in a pinochle or in jacks around. You have a card that is worth less."
        )
    return tr("Kings and queens make marriages and arounds. Keep them while you have anything else to spare.")


def _does_not_win(view: View, action: Play) -> str:
    if action.card.suit == view.table.trump:
        return tr("That wins, but spends a trump when a plain card would do.")
    if Reading(view).takes(action.card):
        return tr("That wins, but it is a card that you need for meld.")
    return tr("That does not take the trick, and only the trick’s winner may meld.")


def the_stock(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(_nearly_a_run(rules))
    yield hand.decide(
        tr(
            "There is no auction. One card is turned up under the stock, and its suit is trump: spades. "
            "After each trick both players draw a card. While the stock lasts you need not follow suit, and "
            "meld matters more than tricks."
        ),
        tr("Lead a card that you can spare."),
        "9C",
        tr(
            "It is worth next to nothing, and no meld of yours needs it. North takes it, and melds a "
            "marriage."
        ),
        {
            "TC": tr(
                "Some players do lead a ten. But it may cost you 10, and you will want it to win a trick "
                "with."
            )
        },
        _worth_keeping,
        "JC, meld KD QD, draw",
    )
    hand.skip("QC")
    yield hand.decide(
        tr(
            "Only the winner of a trick may meld, and you have melds waiting. North leads the queen of clubs."
        ),
        tr("Take the trick."),
        "TC",
        tr("A ten is the ideal card for this. It is in no meld but the run, and scores 10 as it wins."),
        otherwise=_does_not_win,
    )
    yield hand.decide(
        tr(
            "You may now lay one meld, and declare the dix as well. The first dix is exchanged for the "
            "turned card. Look at which card that is."
        ),
        tr("What do you do first?"),
        "dix",
        tr("The dix scores 10 and brings you the ace of spades, the one card that your run lacked."),
        {"draw": tr("Drawing ends your turn. You won this trick in order to meld.")},
        tr(
            "That would be your one meld for this trick. Exchange the dix first, and you will have a better "
            "one."
        ),
    )
    yield hand.decide(
        tr("One meld to a trick: the others must wait until you win again."),
        tr("Which do you lay?"),
        "meld AS TS KS QS JS",
        tr(
            "Lay the biggest first, as you may not win as many tricks as you have melds. The cards stay on "
            "the table, but are still yours to play."
        ),
        {
            "draw": tr("You have not melded yet, and there is 150 in your hand."),
            "meld KS QS": tr(
                "A royal marriage can grow into the run later, but only to the same 150, and it takes "
                "another trick."
            ),
        },
        tr("That can wait. Make sure of the 150 first."),
        "draw",
    )


def counting_a_hand(rules: Rules) -> Iterator[Exercise]:
    view = on_show(rules, by_suit("KQ9.KJ.KT.AJ9"), None)
    yield quiz(
        view,
        tr(
            "You will draw twelve more cards, so count a hand by what it is close to. A meld that lacks one "
            "card comes in often. One that lacks three is a dream."
        ),
        tr("Which big meld is only one card away?"),
        {
            tr("Aces around"): tr("You have one ace, and would need three more."),
            tr("Kings around"): tr(
                "You lack only the king of clubs, and there are two of them to draw. Keep all three kings."
            ),
            tr("Jacks around"): tr("You have two jacks, and would need two more."),
        },
        tr("Kings around"),
    )
    yield pointing(
        view,
        tr(
            "Each turn you must part with a card, so know which ones do nothing for you. Say that hearts are "
            "trump."
        ),
        tr("Pick the two cards that you can best spare."),
        "9S 9C",
        tr("A nine outside trump is in no meld and scores nothing. Plain jacks go next."),
        lambda picked: tr(
            "The {card} can score, in a meld or in a trick. Two of your cards never can.",
            card=next(card for card in picked if card.rank is not Rank.NINE).spoken,
        ),
    )


def keeping_and_throwing(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(_nearly_a_run(rules), _FIRST_TWO_TRICKS)
    yield hand.decide(
        tr(
            "Your run is on the table, and you lead. You still hold a marriage in hearts, and the jack of "
            "diamonds, which makes a pinochle with the queen in your run."
        ),
        tr("Lead a card that no meld needs."),
        "9D",
        tr("Nothing is lost with it. North takes the trick."),
        {"JD QS@1": tr("That is half of your pinochle, which you have not melded yet.")},
        _worth_keeping,
        "QD@1, draw",
    )
    hand.skip("9H")
    yield hand.decide(
        tr("North leads the nine of hearts."),
        tr("Win the trick without breaking a meld."),
        "TH",
        tr("The ten wins, and the king and queen stay together."),
        otherwise=_does_not_win,
    )
    yield hand.decide(
        tr(
            "A card on the table may serve again in another kind of meld, so long as one card comes from "
            "your hand."
        ),
        tr("Lay a meld that uses a card on the table."),
        "meld QS@1 JD",
        tr(
            "The queen has now served in the run and in a pinochle. The marriage can wait for your next "
            "trick."
        ),
        {"draw": tr("You won the trick in order to meld. Do that before you draw.")},
        tr("That is a good meld, but all from your hand. Look at the queen of spades in your run."),
        "draw",
    )


def going_out(rules: Rules) -> Iterator[Exercise]:
    hand = ScriptedHand(_nearly_a_run(rules, (930, 970)), "9C JC, meld KD QD, draw, QC")
    yield quiz(
        hand.view,
        tr(
            "Points count the moment that they are won, and the first player to 1000 wins there and then. "
            "You have 930. North has 992, and has led the queen of clubs."
        ),
        tr("What can lose you the game?"),
        {
            tr("Only the end of the hand"): tr("The game does not wait for the hand to end."),
            tr("Any trick worth 8"): tr(
                "Or any meld at all. From here on, every trick that North takes may be the last."
            ),
            tr("Only a big meld"): tr("North needs just 8, and cards in tricks count too."),
        },
        tr("Any trick worth 8"),
    )
    yield hand.decide(
        tr("You need 70."),
        tr("What do you play?"),
        "TC",
        tr("That keeps North from melding, and brings you to 943."),
        otherwise=_does_not_win,
    )
    yield hand.decide(
        tr("You need 57, and can lay only one meld. A pinochle or a royal marriage is 40."),
        tr("Which declaration leaves your one meld still to come?"),
        "dix",
        tr("953, and the ace of trump is in your hand."),
        {"draw": tr("You can win the game now. Do not give North another turn.")},
        tr(
            "That is your one meld, and it is not enough by itself. Take the dix first, and see what it "
            "brings."
        ),
    )
    yield hand.decide(
        tr("You need 47."),
        tr("Go out."),
        "meld AS TS KS QS JS",
        tr("The game is yours, in the middle of the hand."),
        otherwise=tr("That leaves you short of 1000, and North needs only 8."),
    )


def defence(rules: Rules) -> Iterator[Exercise]:
    def not_the_small_trump(view: View, action: Play) -> str:
        if action.card.suit == view.table.trump:
            return tr("That wins, but your smallest trump does the same.")
        return tr("North would keep the ten and whatever you throw, and could meld as well.")

    stock = "TC QD KS TS QS AH QC KC 9C AD KD AD TD QS JS KH JD AS QC QH 9H AC JH KC"
    yield ScriptedHand(
        dealt(rules, "ATKJ99.TK9.K.AJ", 1, aside=stock), "9S 9D, draw, TS TC, dix, draw, 9D 9S, draw, TH"
    ).decide(
        tr(
            "Defence in this game means keeping your opponent from scoring. Let the cheap tricks go, but not "
            "an ace or a ten. North leads the ten of hearts, and clubs are trump."
        ),
        tr("Take it as cheaply as you can."),
        "JC",
        tr("The ten is yours, and North cannot meld this turn."),
        {"TH": tr("Of two identical cards the first wins. You would give North a second ten.")},
        not_the_small_trump,
    )
    stock = "QC 9D KH 9C JC KD AS TH JS QC QS 9C AS TC AD KH JD TH 9H KS TS KC AH QS"
    so_far = (
        "JH QH, meld KD QD, draw, TD 9H, draw, TD JC, meld KH QH, draw, QH@1 TC, dix, meld KC QC, draw, "
        "9D 9D, draw, QD@1 JH, draw, QD JC, meld AS AH AD AC, draw, JS JS, meld KS QS, draw, KH@1 TH, "
        "dix, draw, 9S TS, draw, TC TH, draw"
    )
    yield ScriptedHand(dealt(rules, "TK.AQJJ9.A9.AAJ", 1, aside=stock), so_far).decide(
        tr(
            "Another hand, with clubs as trump. Two cards are left to draw, so this trick is the last after "
            "which anybody can meld. North may still be holding a meld, and you have none to lay."
        ),
        tr("Make sure that North cannot meld."),
        "AC AC@1",
        tr("Nothing beats the ace of trump when it is led. Any meld still in North’s hand is lost for good."),
        otherwise=tr(
            "North could beat that card, and then lay one last meld. Only one lead is certain to win."
        ),
        then="JD",
    )


def ending(rules: Rules) -> Iterator[Exercise]:
    stock = "TD TC 9C QH QC KH AC AC 9H AH AH KD AD AD TD 9C QH JS 9D TH JS 9S TC QD"
    hand = ScriptedHand(
        dealt(rules, "ATKK9.9.K9.KQJJ", 1, aside=stock),
        "TS AS, meld QS QS JD JD, draw, JH 9S, draw, JH 9C, meld KH QH, draw, TS AS, dix, meld KC QC, draw, "
        "JC TC, draw, KH@1 QC@1, draw, 9H 9H, meld KD QD, draw, TH AH, draw, JC KC, meld KH QH, draw, JS KS, "
        "dix, draw, TD AD, draw, QS@1 KS, draw, TC KD, AH TH, 9S 9D, 9C JD, QH QD, QC QD, KH KD, KC JD, JS "
        "AD",
    )
    yield endings.trumps_out(
        hand.view,
        tr(
            "When the stock is gone the melds are picked up, and play turns strict: follow suit, else trump, "
            "and win if you can. Every card that you have not seen is in North’s hand. Diamonds are trump."
        ),
    )
    yield hand.decide(
        tr("That trump is the nine, and North has no clubs."),
        tr("What do you lead?"),
        "TD",
        tr("Draw the last trump first. Then both of your aces win, and the last trick with them."),
        otherwise=tr("North has no clubs, and would trump your ace with the nine."),
        then="9D",
    )
    yield endings.the_last_trick(_two_tricks_left(rules), "QD", "AD")
