import pytest

from pinochle_engine.ai import ContractChances
from pinochle_engine.review.appraisal import bids_to_show
from pinochle_engine.rules import Suit
from tests.positions import dealt


@pytest.mark.parametrize(
    ("sure", "hopeless", "shown"),
    [
        (300, 400, (250, 310, 330, 350, 370, 390)),
        (240, 300, (250, 260, 270, 280, 290)),
        (100, 200, (250, 260, 270)),
    ],
)
def test_the_table_of_chances_covers_the_bids_where_the_chance_changes(sure, hopeless, shown):
    falling = (min(max((hopeless - bid) / (hopeless - sure), 0), 1) for bid in range(0, 500, 10))
    chances = {Suit.SPADES: ContractChances(10, tuple(falling))}
    assert bids_to_show(dealt("partnership").view(0), chances, 6) == shown
