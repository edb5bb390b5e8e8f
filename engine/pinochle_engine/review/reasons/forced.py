"""Why a seat has no choice."""

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, phrase
from pinochle_engine.rules.tricks import Duty
from pinochle_engine.view import View

_DUTIES = {
    Duty.FOLLOW: later("You must follow suit, and nothing else in your hand does."),
    Duty.BEAT: later(
        "You must follow suit and beat the trick if you can, and nothing else in your hand does."
    ),
    Duty.TRUMP: later("You cannot follow suit, so you must trump, and you have no other trump to choose."),
    Duty.OVERTRUMP: later(
        "You cannot follow suit, so you must overtrump, and nothing else in your hand does."
    ),
}


def why_forced(view: View) -> Phrase:
    if view.duty and len(view.cards) == 1:
        return phrase(later("It is your last card."))
    return phrase(_DUTIES.get(view.duty or Duty.LEAD, later("The rules allow nothing else.")))
