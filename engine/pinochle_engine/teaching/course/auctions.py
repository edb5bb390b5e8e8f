"""Saving the dealer, and passing to set an opponent. Each game brings its deals."""

from collections.abc import Iterator

from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.review.taught.calls import sum_for
from pinochle_engine.rules import Suit
from pinochle_engine.teaching.course.script import ScriptedHand
from pinochle_engine.teaching.exercise import Exercise, names_for, quiz
from pinochle_engine.view import View


def _figures(view: View, trump: Suit) -> dict[str, str]:
    rules, count = view.rules, sum_for(view.rules)
    return {
        "trump": trump.spoken,
        "sum": rules.show(count.of(view, trump)),
        "allowance": rules.show(count.allowance),
        "with_more": rules.show(count.of(view, trump) + count.allowance),
        "next": rules.show(view.table.open_bids[0]),
    }


def _next_bid(view: View) -> str:
    return f"bid {view.table.open_bids[0]}"


def save(game: Game, trump: Suit) -> Exercise:
    """North dealt. The learner has a long suit, in a hand that counts to less than the least bid."""
    hand = ScriptedHand(game, "pass")
    figures = _figures(hand.view, trump)
    return hand.decide(
        tr(
            "North, your partner, dealt, and East has passed. If you and West pass too, North is stuck: the "
            "dealer must bid {next} on any cards at all. You can save the dealer by bidding it yourself. "
            "With a suit to name, add {allowance} more to your sum for that one bid.",
            **figures,
        ),
        tr("In {trump} your sum is {sum}. What do you say?", **figures),
        _next_bid(hand.view),
        tr(
            "That makes {with_more}. Your long suit is a better trump than North is likely to have.",
            **figures,
        ),
        {
            "pass": tr(
                "Your side will probably have to play {next} anyway. Let it be in your long suit.", **figures
            )
        },
    )


def no_save(game: Game) -> Exercise:
    hand = ScriptedHand(game, "pass")
    return hand.decide(
        tr("Again North dealt, and East has passed. This time look for your suit."),
        tr("What do you say?"),
        "pass",
        tr("You have no suit, so you cannot save North, whose best suit is likely to be better."),
        {
            _next_bid(hand.view): tr(
                "A save helps only if you have a better trump than the dealer. You have none."
            )
        },
    )


def take_over(game: Game, trump: Suit) -> Exercise:
    """The learner dealt."""
    hand = ScriptedHand(game, f"pass, bid {game.rules.min_bid}, pass")
    return hand.decide(
        tr(
            "Now you dealt, and North has opened at the minimum. From the dealer’s partner that may be only "
            "a save, on a poor hand. So count your own as usual."
        ),
        tr("Both opponents have passed. What do you say?"),
        _next_bid(hand.view),
        tr(
            "Your run in {trump} counts to {sum}. Take the bid off North’s hands.",
            **_figures(hand.view, trump),
        ),
        {"pass": tr("North may have very little, and your run scores only if you name trump.")},
    )


def what_a_set_is_worth(hand: ScriptedHand) -> Exercise:
    view, show = hand.view, hand.view.rules.show
    assert view.table.bid is not None and view.table.bidder is not None
    bid, name = view.table.bid, names_for(view)[view.table.bidder]
    answers = {
        show(0): tr("It is worse than that. The bid is taken off their score."),
        show(-bid): tr("They lose the bid and their meld, while you score all that you meld and take."),
        show(bid): tr("That is the least that they would score by making it."),
    }
    teaching = tr(
        "You need not win the auction to win the hand. Aces take tricks whatever is trump, and most meld "
        "scores for a defender too. {name} has bid {bid}.",
        name=name,
        bid=show(bid),
    )
    return quiz(view, teaching, tr("If that bid is set, what does the bidder score?"), answers, show(-bid))


def with_no_suit(hand: ScriptedHand) -> Iterator[Exercise]:
    yield what_a_set_is_worth(hand)
    yield hand.decide(
        tr(
            "This hand is rich in aces, and its sum is well above the bid. But the sum holds only with a "
            "suit: a run, or at least {cards} cards that you could name as trump.",
            cards=sum_for(hand.view.rules).suit,
        ),
        tr("What do you say?"),
        "pass",
        tr("As the bidder you would soon be out of trumps. As a defender your aces may well set them."),
        {
            _next_bid(hand.view): tr(
                "You have no suit, so that would trade a good defence for a poor contract."
            )
        },
    )


def past_the_sum(hand: ScriptedHand, trump: Suit) -> Exercise:
    figures = _figures(hand.view, trump)
    return hand.decide(
        tr(
            "Here you have a suit, and plenty of aces. It is hard to let such a hand go, but each ace that "
            "you hold is one that the bidder lacks."
        ),
        tr("In {trump} your sum is {sum}. What do you say?", **figures),
        "pass",
        tr("Let them try to make it against your aces."),
        {
            _next_bid(hand.view): tr(
                "At {next} you are likely to be set, when they might have been.", **figures
            )
        },
    )
