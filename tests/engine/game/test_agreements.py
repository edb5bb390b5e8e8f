"""A side's agreements stay with the game: through its hands, its replays and its record."""

import pytest

from pinochle_engine.game import Game, RecordError, read_record, write_record
from pinochle_engine.rules import make_rules
from pinochle_engine.view import Agreements
from tests.positions import played_out

OURS = Agreements(bold=True, meld_jumps=True)
PLAIN = Game.from_seed(make_rules("partnership"), 1)
RECORD = write_record(PLAIN)


def test_agreements_go_on_to_later_hands_and_into_every_view_and_replay():
    game = played_out(PLAIN.with_agreements(0, OURS)).next_from_seed(1)
    tables = [game.view(1).table, game.table.at_deal(), *(state.table for state in game.states(0))]
    assert {table.agreements for table in tables} == {(OURS, Agreements())}
    assert read_record(write_record(game)).game == game


def test_a_record_states_agreements_only_if_some_are_not_standard():
    assert "agreements" not in RECORD
    assert read_record(RECORD).game.table.agreements == (Agreements(),) * 2
    typed = read_record(RECORD | {"agreements": [{}, {"bold": True, "meld_jumps": True}]})
    assert (typed.game, typed.extras) == (PLAIN.with_agreements(1, OURS), {})


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"bold": True}, "agreements: it should be a list"),
        ([{}], "there should be 2, one for each side"),
        ([{}, 3], "should be a JSON object, not 3"),
        ([{"blod": True}, {}], "side 0: .blod. is none of bold, save"),
        ([{}, {"save": 1}], "side 1: save should be true or false, not 1"),
    ],
)
def test_bad_agreements_in_a_record_are_refused_with_the_cause(written, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(RECORD | {"agreements": written})


@pytest.mark.parametrize(("side", "agreements"), [(2, OURS), (-1, OURS), (0, {"bold": True})])
def test_a_wrong_side_or_value_is_refused(side, agreements):
    with pytest.raises(ValueError, match=r"sides 0 to 1|not an Agreements"):
        PLAIN.with_agreements(side, agreements)
