"""Playing as the bidder's partner. Each game brings its deals."""

from collections.abc import Iterator

from pinochle_engine.language import tr
from pinochle_engine.teaching.course.replies import poor_lead
from pinochle_engine.teaching.course.script import ScriptedHand
from pinochle_engine.teaching.exercise import Exercise, quiz


def on_partners_ace(hand: ScriptedHand, trick: str, counters: str, then: str) -> Iterator[Exercise]:
    """North is about to lead an ace. `trick` is that and East's card."""
    view, show = hand.view, hand.view.rules.show
    assert view.table.bid is not None and view.table.trump is not None
    both = tr("Both of you")
    answers = {
        tr("Only North"): tr("Partners have one score. The bid is yours as much as North’s."),
        both: tr("Your meld and your tricks count toward it, and you win or lose together."),
    }
    teaching = tr(
        "In about one hand in four, your partner is the bidder. North bid {bid}, and named {trump}.",
        bid=show(view.table.bid),
        trump=view.table.trump.spoken,
    )
    yield quiz(view, teaching, tr("Who loses {bid} if it fails?", bid=show(view.table.bid)), answers, both)
    hand.skip(trick)
    yield hand.decide(
        tr("Your first task is to fatten your partner’s tricks. North leads an ace, and East follows."),
        tr("Which card do you play?"),
        counters,
        tr("That counter is home. Left in your hand, it might have fallen to their ace."),
        otherwise=tr(
            "The trick is North’s already. Give it a king or a ten, and keep any ace for a trick of its own."
        ),
        then=then,
    )


def with_the_lead(hand: ScriptedHand, ace: str, then: str) -> Exercise:
    return hand.decide(
        tr(
            "Another hand, with North as the bidder, and you have just taken a trick. Your second task is to "
            "bring in your own winners. You may not have the lead again."
        ),
        tr("What do you lead?"),
        ace,
        tr("Now North can put a counter on your trick."),
        otherwise=poor_lead,
        then=then,
    )
