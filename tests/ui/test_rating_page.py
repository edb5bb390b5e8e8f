import pytest

from pinochle_desktop.services.rating import player_rating
from pinochle_desktop.sitting import Sitting
from pinochle_engine.ai import Regular
from pinochle_engine.club.rating import ladder, title
from pinochle_engine.rules import make_rules
from tests.engine.ai.positions import needs_compiled
from tests.positions import EXAMPLE, after, dealt
from tests.rated_hands import store_graded
from tests.sittings import played
from tests.ui.fit import dialog_faults

GAME = "partnership"


@pytest.fixture
def hand(window):
    rules = make_rules(GAME)
    return played(Sitting.new(rules, window.settings.against_computers(rules), 1), 1)


def test_the_page_gives_the_rating_to_the_eye_and_the_ear(window, hand, menu, said):
    store_graded(window.store, hand, 12, lambda count: [("pass", 40)] * (count % 2))
    rating = player_rating(GAME, window.context.data.hands_for_rating("You", GAME)).rating
    dialog = menu("rating")
    nearest = ladder(GAME).nearest(rating).title()
    for words in (str(rating.value), f"Give or take {rating.margin}", title(rating), nearest, "Defence"):
        assert words in said(dialog) and words in dialog.page.accessibleDescription()
    assert not dialog_faults(dialog)
    dialog.reject()
    regulars = said(menu("regulars"))
    assert f"You are rated {rating.value}" in regulars
    assert f"Rated {ladder(GAME).regulars[Regular.LOU].value}" in regulars


@needs_compiled
def test_a_stored_hand_is_graded_when_the_page_opens(window, hand, pilot, menu, said):
    store_graded(window.store, hand, 9, lambda _: [])
    dialog = menu("rating")
    assert "1 more hand to your first rating" in said(dialog)
    dialog.reject()
    short = after(dealt(GAME, *EXAMPLE, throw_in=True), "pass, bid 900, pass, pass, trump S, surrender")
    window.store.autosave(Sitting(short, hand.players))
    dialog = menu("rating")
    pilot.wait(lambda: not dialog.working.busy, "the grades")
    assert "from your last 10 hands" in said(dialog)
