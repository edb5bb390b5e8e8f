"""Defending against a bid, which is much the same in every game with an auction. Each brings its deals."""

from collections.abc import Iterator

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Play, Rank, parse_cards
from pinochle_engine.tactics.reading import playable_cards
from pinochle_engine.teaching.course.replies import poor_lead
from pinochle_engine.teaching.course.script import ScriptedHand
from pinochle_engine.teaching.exercise import Exercise, names_for, quiz
from pinochle_engine.view import View


def _cards(view: View, *ranks: Rank) -> str:
    """The legal cards of these ranks, in this order, as a script."""
    return " ".join(str(card) for rank in ranks for card in playable_cards(view) if card.rank is rank)


def _small(view: View) -> str:
    return _cards(view, Rank.NINE, Rank.JACK, Rank.QUEEN)


def _what_sets_them(view: View) -> Exercise:
    table, rules, show = view.table, view.rules, view.rules.show
    assert table.needed is not None and table.bid is not None and table.bidders is not None
    step, spare = rules.card_values[Rank.ACE], rules.total_counters - table.needed
    answers = {
        spare: tr(
            "That leaves them exactly {needed}, and reaching the bid is enough. You need one counter more.",
            needed=show(table.needed),
        ),
        spare + step: tr(
            "That leaves them {left}, one counter short. Work this out before the first card, every hand.",
            left=show(table.needed - step),
        ),
        table.needed: tr(
            "That is what they need. The tricks hold {total}: how much can they afford to lose?",
            total=show(rules.total_counters),
        ),
    }
    teaching = tr(
        "When somebody else wins the auction, you are a defender. Your aim is to set the bidder, which costs "
        "them the whole bid. West bid {bid} and has {meld} in meld to count, so needs {needed} of the "
        "{total} in the tricks.",
        bid=show(table.bid),
        meld=show(table.take(table.bidders).meld),
        needed=show(table.needed),
        total=show(rules.total_counters),
    )
    if rules.defenders_need_trick:
        teaching += " " + tr("You also need a trick, or your own meld is lost.")
    question = tr("How much must the defenders take to set the bid?")
    return quiz(view, teaching, question, {show(n): answers[n] for n in sorted(answers)}, show(spare + step))


def following(hand: ScriptedHand, trumps: str, diamonds: str, clubs: str) -> Iterator[Exercise]:
    """West, the bidder, leads these three suits in turn. Each is the cards played before the learner's."""
    yield _what_sets_them(hand.view)
    hand.skip(trumps)
    yield hand.decide(
        tr("West leads the ace of trump, to draw the defenders’ trumps. You hold an ace of trump too."),
        tr("Which trump do you play?"),
        _small(hand.view),
        tr(
            "Your ace could only tie, and the first of two equal cards wins. Kept, it should take a later "
            "trick."
        ),
        otherwise=tr(
            "Of two identical cards the first wins. You would hand West a counter, and lose your best card."
        ),
    )
    hand.skip(diamonds)
    yield hand.decide(
        tr("West cashes the ace of diamonds. This trick is lost, but you decide how much it is worth."),
        tr("Which diamond do you play?"),
        _small(hand.view),
        tr(
            "On the bidder’s tricks, play a card that scores nothing. Defence is mostly this, done every "
            "time."
        ),
        {
            _cards(hand.view, Rank.ACE): tr(
                "Your ace loses to the ace that was led. Keep it for a trick of its own."
            )
        },
        tr("That is a counter, and West would take it. You have a diamond that scores nothing."),
    )
    hand.skip(clubs)
    teaching = later(
        "West leads a small club, and North, your partner, takes it with the ace. You play last."
    )
    if not hand.view.rules.has_partners:
        teaching = later(
            "West leads a small club, and East takes it with the ace. East is no partner of yours, but until "
            "the bid is set or safe you have the same enemy."
        )
    yield hand.decide(
        tr(teaching),
        tr("Which club do you play?"),
        _cards(hand.view, Rank.KING, Rank.TEN),
        tr(
            "When the other defender has the trick, put a counter on it. It is out of the bidder’s reach for "
            "good."
        ),
        otherwise=tr(
            "That card scores nothing. The trick is safe, so use it to bring home a counter that West might "
            "capture later."
        ),
    )


def go_up(hand: ScriptedHand, then: str) -> Exercise:
    return hand.decide(
        tr(
            "You must beat the trick if you can, and you have more than one card that does. "
            "But an opponent plays after you, and an ace of this suit is still out."
        ),
        tr("Which card do you play?"),
        _cards(hand.view, Rank.ACE),
        tr("Your ace is played first, so no other ace can beat it. Take the sure trick."),
        otherwise=tr(
            "If the next player has an ace, the rules make them play it, and your card falls to it."
        ),
        then=then,
    )


def cash_the_ace(hand: ScriptedHand, ace: str, then: str) -> Exercise:
    def why_not(view: View, action: Play) -> str:
        if action.card.suit == view.table.trump:
            return tr("Drawing trump is the bidder’s work. Do not do it for them.")
        return poor_lead(view, action)

    return hand.decide(
        tr(
            "Another hand, and you have just taken a trick. The bidder is long in trump, and so short in the "
            "side suits. You may not have the lead again."
        ),
        tr("What do you lead?"),
        ace,
        tr("Cash a side ace while everybody can still follow. Later it would be trumped."),
        otherwise=why_not,
        then=then,
    )


def make_them_trump(hand: ScriptedHand, small: str, then: str) -> Exercise:
    view = hand.view
    assert view.table.bidder is not None
    suit = parse_cards(small)[0].suit

    def why_not(view: View, action: Play) -> str:
        if action.card.suit == suit:
            return tr("The right suit, but the bidder will trump it. Do not give a counter with it.")
        if action.card.suit == view.table.trump:
            return tr("That spends a trump of your own. Make the bidder spend one while you keep yours.")
        return tr("The bidder may well follow to that suit, and keep every trump. Which suit did they trump?")

    return hand.decide(
        tr(
            "Another hand, with no side ace left to cash. {bidder}, the bidder, has already trumped {suit}, "
            "and so is void there. A player who is void must trump, like it or not.",
            bidder=names_for(view)[view.table.bidder],
            suit=suit.spoken,
        ),
        tr("Make the bidder spend a trump. What do you lead?"),
        small,
        tr(
            "Each trump that goes on a poor trick is one fewer for drawing trump, or for taking the last "
            "trick."
        ),
        otherwise=why_not,
        then=then,
    )
