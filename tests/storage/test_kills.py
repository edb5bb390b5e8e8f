import json

from tests.storage.kills import Witness, trial


def test_every_move_that_was_shown_survives_a_kill(folder):
    witness = trial(folder, kills=6, seed=1)
    assert witness.faults == []
    assert witness.moves >= 4


def test_the_witness_notices_a_lost_move_and_a_lost_game(folder):
    witness = Witness()
    for report in ["shown", "a", 5, False], ["resumed", "a", 4, False], ["shown", "b", 0, False]:
        witness.hear(json.dumps(report) + "\n")
    witness.audit(folder, replay=True)
    assert len(witness.faults) == 3
