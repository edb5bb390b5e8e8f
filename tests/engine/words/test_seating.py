import pytest

from pinochle_engine.rules import make_rules
from pinochle_engine.words.seating import Chair, Seating


def rules_for(seats):
    return make_rules({2: "two_handed", 3: "three_handed", 4: "partnership"}[seats])


@pytest.mark.parametrize(
    ("seats", "names"), [(2, "South North"), (3, "South West East"), (4, "South West North East")]
)
def test_seats_are_named_for_their_chairs(seats, names):
    assert " ".join(Seating(rules_for(seats)).compass_names) == names


def test_the_viewer_sits_at_the_bottom_and_play_goes_clockwise():
    seating = Seating(rules_for(3), viewer=2)
    assert seating.chairs == (Chair.LEFT, Chair.RIGHT, Chair.BOTTOM)
    assert [seating.seat_in(chair) for chair in Chair] == [2, 0, None, 1]
