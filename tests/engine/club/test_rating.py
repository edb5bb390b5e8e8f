import json
import random

import pytest

from pinochle_engine.ai import Regular
from pinochle_engine.cli import main
from pinochle_engine.club.rating import (
    CLUB_AVERAGE,
    FLAWLESS,
    LOWEST,
    WHOLE_GAME,
    Rating,
    Yardstick,
    demerits,
    ladder,
    next_title,
    title,
)
from pinochle_engine.game import write_record
from pinochle_engine.review.hand_review import Skill
from pinochle_engine.rules import VARIANTS, Outcome, make_rules
from tests.engine.ai.positions import needs_compiled
from tests.positions import EXAMPLE, after, dealt

CALL, CARD = True, False


@pytest.mark.parametrize(
    ("game", "bidder", "outcome", "faults", "expected"),
    [
        ("partnership", 2, "made", [(CALL, 15), (CARD, 75)], {"all": 6, "bidding": 2, "as_bidder": 4}),
        ("three_handed", 2, "set", [(CARD, 75)], {"all": 4, "bidding": 0, "defence": 4}),
        ("double_deck", 1, "made", [(CARD, 15)], {"all": 4, "bidding": 0, "defence": 4}),
        ("partnership", 1, "surrendered", [], {"all": 0, "bidding": 0}),
        ("two_handed", None, "played", [(CARD, 15)], {"all": 2, "play": 2}),
    ],
)
def test_a_fault_counts_by_the_logarithm_of_its_share_under_the_skill_that_it_tested(
    game, bidder, outcome, faults, expected
):
    assert demerits(make_rules(game), 0, bidder, Outcome(outcome), faults) == pytest.approx(expected)


def test_the_scale_runs_from_the_clubs_average_to_faultless_play():
    rate = Yardstick(2, 3).rate
    assert [rate([each] * 10).value for each in (0, 4, 16, 400)] == [FLAWLESS, CLUB_AVERAGE, 1000, LOWEST]
    assert 0 < rate([0] * 40).margin == pytest.approx(rate([0] * 10).margin / 2, abs=1)


@pytest.mark.parametrize("often", [0.03, 0.08, 0.3])
def test_the_margin_of_twenty_hands_holds_the_long_run_nine_times_in_ten(often):
    chance = random.Random(1)
    hands = [sum(chance.uniform(1, 5) for _ in range(10) if chance.random() < often) for _ in range(20_000)]
    rate = Yardstick.of([hands]).rate
    long_run, runs = rate(hands).value, [rate(hands[at : at + 20]) for at in range(0, len(hands), 20)]
    assert 850 < sum(abs(run.value - long_run) <= run.margin for run in runs) < 950


@pytest.mark.parametrize("game", VARIANTS)
def test_each_game_has_its_ladder(game):
    scale = ladder(game)
    values = [rating.value for rating in scale.regulars.values()]
    assert sum(values) / 12 == pytest.approx(CLUB_AVERAGE, abs=1)
    assert max(values[:4]) < min(values[-3:])
    assert scale.nearest(scale.regulars[Regular.BENNY]) is Regular.BENNY
    assert len(scale.skills) == 3 * make_rules(game).has_auction
    assert scale.rate([{WHOLE_GAME: 1}], Skill.DEFENCE) is None


def test_titles():
    low, edge, top = (Rating(value, 50, 20) for value in (LOWEST, 1350, FLAWLESS))
    assert [title(each) for each in (low, edge, top)] == ["Beginner", "Club player", "Master"]
    assert (next_title(edge), next_title(top)) == (("Strong player", 1550), None)


def test_players_lists_the_regulars_with_their_ratings(capsys):
    assert main(["players", "--json"]) == 0
    players = json.loads(capsys.readouterr().out)["players"]
    assert [each["id"] for each in players] == list(Regular)
    assert players[1]["name"] == "Lou" and "Overbids" in players[1]["style"]
    assert players[1]["ratings"] == {game: ladder(game).regulars[Regular.LOU].value for game in VARIANTS}
    assert main(["players"]) == 0 and len(capsys.readouterr().out.splitlines()) == 13


@needs_compiled
def test_review_rates_the_hands_that_it_grades(capsys, tmp_path):
    game = after(
        dealt("partnership", *EXAMPLE, throw_in=True), "bid 900, pass, pass, pass, trump S, surrender"
    )
    (path := tmp_path / "game.json").write_text(json.dumps(write_record(game)), encoding="utf-8")
    assert main(["review", "--json", str(path)]) == 0
    answer = json.loads(capsys.readouterr().out)
    faults = [(each["action"].startswith("bid"), each["loss"]) for each in answer["hands"][0]["actions"]]
    expected = ladder("partnership").rate([demerits(game.rules, 0, 0, Outcome.SURRENDERED, faults)])
    assert (answer["rating"], answer["rating_error"]) == pytest.approx(expected[:2], abs=1)
    assert answer["rating"] < CLUB_AVERAGE
