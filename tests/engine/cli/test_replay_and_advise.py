import json
import subprocess
import sys

import pytest

from pinochle_engine.cli import main
from pinochle_engine.game import write_record
from tests.positions import EXAMPLE, after, dealt, played_out

GAME = after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S, play AS")
LINE = json.dumps(write_record(GAME))
COMMAND = [sys.executable, "-m", "pinochle_engine.cli"]


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(game, *arguments):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(write_record(game)), encoding="utf-16")
        return main([*arguments, str(path)]), capsys.readouterr().out

    return ask


def test_replay_gives_the_state_after_the_last_action(ask):
    status, out = ask(GAME, "replay", "--json")
    hand = {"bidder": 0, "bid": 300, "trump": "S", "meld": [190, 10, 0, 70], "counters": [0, 0]}
    assert (status, json.loads(out)) == (
        0,
        {
            "phase": "play",
            "to_act": 1,
            "legal": ["play AS", "play 9S"],
            "scores": [0, 0],
            "winner": None,
            "hands": [hand | {"outcome": None, "points": None}],
        },
    )


def test_replay_for_people_is_the_score_sheet(ask):
    _, out = ask(played_out(GAME), "replay")
    assert "Meld of South: 190 = Run (AS TS KS QS JS) 150, Pinochle (QS JD) 40" in out
    assert "+ 10 for the last trick" in out
    assert "South & North: 190 meld + " in out


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_advise_keeps_the_ace_that_cannot_win(ask, level):
    assert ask(GAME, "advise", "--level", level, "--json") == (0, '{"action": "play 9S"}\n')


def test_advise_with_nobody_to_act_is_an_error(ask):
    status, out = ask(played_out(GAME), "advise", "--level", "easy", "--json")
    assert (status, json.loads(out)) == (1, {"error": "hand 1 is over, so nobody is to act"})


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.json")]) == 1
    assert "none.json" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [[], ["replay"], ["advise", "-"], ["advise", "--level", "best", "-"]])
def test_a_wrong_call_exits_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


def test_each_line_is_answered_before_the_next_is_read_and_an_error_does_not_stop_the_rest():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "replay", "--json", "-"], **pipes) as process:
        answers = []
        for line in (b"\xef\xbb\xbf" + LINE.encode() + b"\r", b"\n \n\xff{", b"x" * 6_000_000, LINE.encode()):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            answers.append(json.loads(process.stdout.readline()))
        process.stdin.close()
        assert process.stdout.read() == b""
    assert ["error" in answer for answer in answers] == [False, True, True, False]
    assert process.returncode == 1


def test_the_score_sheet_tells_of_house_rules_and_passed_cards(ask):
    game = after(dealt("partnership", *EXAMPLE, passing=2), "bid 300, pass, pass, pass, trump S, give KS TS")
    _, out = ask(game, "replay")
    assert "Rules: passing 2" in out
    assert "North passed TS KS" in out


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(("redirect", "cause"), [("<&-", "input is closed"), (">/dev/full", "No space")])
def test_a_broken_stream_is_named_without_a_traceback(redirect, cause):
    shell = ["sh", "-c", f'"$@" {redirect}', "sh", *COMMAND, "replay", "-"]
    done = subprocess.run(shell, input=LINE, text=True, capture_output=True)
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False)
