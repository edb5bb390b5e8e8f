"""The game by ear, with Qt's mock voice."""

import os
import re
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QAbstractButton, QTabWidget

from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Player, Sitting
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.ui.dialogs.setting_pages import SpeechPage
from pinochle_desktop.ui.speech import script
from pinochle_desktop.ui.speech.voice import pronounced
from pinochle_engine.game import Game
from pinochle_engine.rules import CARDS, make_rules, parse_cards
from tests.positions import EXAMPLE, dealt
from tests.sittings import last_hand
from tests.ui.by_ear import CARD, ENTER, BlindPlayer
from tests.ui.clock import delays_of, run_out


@pytest.mark.parametrize(
    ("game", "rules", "level"),
    [
        ("partnership", {"target": 500, "passing": 3, "throw_in": True}, "full"),
        ("double_deck", {}, "brief"),
        ("three_handed", {}, "brief"),
        ("two_handed", {}, "full"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_is_played_to_its_end_by_keys_and_ears_alone(sound_libraries, window, game, rules, level):
    """Partnership is played from its first hand, and the others from near their end."""
    player, rules = BlindPlayer(window), make_rules(game, rules)
    window.change_settings(window.settings.changed(speech=level, partner_level="easy", opponent_level="easy"))
    window.change_settings(window.settings.changed(lay_down=False))  # so that every card is heard
    players = window.settings.against_computers(rules)
    window.start(Sitting.new(rules, players, 5) if game == "partnership" else last_hand(rules, players))
    ending = player.play_game()

    played, names = window.sitting.game, window.sitting.names
    plays = [play for hand in played.hands for trick in hand.table.tricks for play in trick.plays]
    way = "(?:,| led the| played the| (?:over)?trumped with the)"
    heard = re.findall(f"({'|'.join(names)}){way} ({CARD})", " ".join(player.transcript))
    assert heard == [(names[seat], card.spoken) for seat, card in plays]
    assert player.chosen == [card.spoken for seat, card in plays if seat == 0]
    spoken_scores = re.findall(r", ((?:minus )?\d+)\.", ending.partition("The score:")[2])
    assert [int(score.replace("minus ", "-")) for score in spoken_scores] == list(played.table.scores)


IN_PLAY = "bid 300, pass, pass, pass, trump S, play JD, play TD, play AD, play KD, play AC"
"""North took the first trick and leads a club; East is to play, and then the person."""


def test_the_keys_say_my_hand_the_trick_the_score_and_what_is_needed(at, ear):
    at(IN_PLAY + ", play TC", speech="brief")
    first = ear.hear("Your play")
    assert ear.ask("Down") == "nine of clubs."
    assert ear.ask("Y") == "Your hand. Spades: ace, ten, king, queen, jack. Hearts: ace, ten, king. " + (
        "Clubs: queen, nine. Diamonds: ace."
    )
    assert (
        ear.ask("T") == "North led the ace of clubs. East played the ten of clubs. So far it goes to North."
    )
    assert ear.ask("G") == "The score: You and North, 0. West and East, 0. Game is 1500."
    assert ear.ask("N") == (
        "Spades are trump. You bid 300, meld 190. Counters 30, need 80 more. West and East: a trick to save. "
        "Follow suit: clubs were led."
    )
    assert ear.ask("A") == first
    assert ear.ask("L").startswith("You led the jack of diamonds. West played the ten of diamonds.")


def test_a_raised_bid_a_refusal_and_an_undo_are_spoken(at, ear, window):
    at("", speech="brief")
    assert "Your call. 250, or pass?" in ear.hear("pass")
    assert ear.ask("Plus").startswith("Bid 260.")
    at(IN_PLAY + ", play TC")
    ear.hear("Your play")
    ear.ask("Right")
    assert ear.ask("H") == "ace of hearts, cannot be played."
    assert ear.ask("Return") == window.table.prompt.said[0]
    window.menus.undo.trigger()
    assert ear.hear().startswith("Taken back: the jack of diamonds. Spades are trump.")


def test_one_key_turns_speech_to_full_to_brief_and_off(at, ear, window):
    at("")
    assert ear.transcript == []
    for level, answer in (("full", "Your hand"), ("brief", "Brief speech"), ("off", "Speech is off")):
        ear.ask("F3", answer)
        assert window.settings.speech == level


def lead_and_follow(at, ear, window):
    """Leads a card, and notes for each frame whether the voice had finished when it came."""
    at("bid 300, pass, pass, pass, trump S", speech="brief", speech_rate=10)
    ear.hear("Your lead")
    ear.ask("Home")
    ear.ask("Home")
    frames = []
    window.table.shown.connect(lambda frame: frames.append((frame.cue, ear.voice.engine.speech.state().name)))
    return frames


def test_the_table_waits_for_the_voice(at, ear, window):
    frames = lead_and_follow(at, ear, window)
    ear.patient, lines_ended = True, []
    ear.voice.engine.speech.sayingWord.connect(lambda word, *place: lines_ended.append(word))
    heard = ear.ask("Return", "Your (lead|play)")
    assert {state for _, state in frames} == {"Ready"}
    assert " ".join(lines_ended).count(" of ") == len(re.findall(f", {CARD}", heard)) >= 4


@pytest.mark.parametrize("fault", ["never begins", "never ends", "reports an error"])
def test_a_voice_that_fails_holds_nothing_up(at, ear, window, pilot, top, said, fault):
    frames = lead_and_follow(at, ear, window)
    ear.patient, engine = True, ear.voice.engine
    speech = engine.speech
    engine.say = {
        "never begins": lambda *line: None,
        "never ends": lambda *line: speech.stateChanged.emit(speech.State.Speaking),
        "reports an error": lambda *line: speech.errorOccurred.emit(speech.ErrorReason.Playback, ""),
    }[fault]
    ear.press("Return")
    pilot.wait(lambda: top() or ear.voice.busy, "the line")
    if fault != "reports an error":
        run_out(delays_of(ear.voice))
    idle(20)
    assert "The voice does not answer" in said(top())
    top().accept()
    pilot.wait(lambda: frames[-1][0] is Cue.DECIDE, "the next turn")
    assert top() is None


@pytest.mark.parametrize(
    "fault",
    ["sys.modules['PySide6.QtTextToSpeech'] = None", "os.kill(os.getpid(), 9)"],
    ids=["no library", "crash"],
)
def test_a_voice_that_cannot_start_is_told_of_once_and_every_launch_goes_on(
    launch, top, said, monkeypatch, tmp_path, fault
):
    (tmp_path / "sitecustomize.py").write_text(f"import os, sys; {fault}")  # the voice's process runs it
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    for first in True, False:
        with launch() as window:
            pilot = Pilot(window)
            if first:
                top().close()
                rules = make_rules("partnership")
                window.start(Sitting.new(rules, window.settings.against_computers(rules), 1))
                window.speech.step_level()
            pilot.wait(top, "the message")
            assert "This computer has no voice, or it cannot be started" in said(top())
            top().accept()
            pilot.play_until(lambda frame, tricks=1 if first else 2: len(frame.table.tricks) >= tricks)
            assert (top(), window.settings.speech) == (None, "full")


def test_preferences_try_the_voice_or_say_that_there_is_none(sound_libraries, pilot, menu):
    dialog = menu("preferences")
    heard = []
    dialog.findChild(QTabWidget).setCurrentWidget(dialog.findChild(SpeechPage))
    dialog.findChild(SpeechPage).voice.began.connect(heard.append)
    dialog.findChild(QAbstractButton, "try speech").click()
    pilot.wait(lambda: heard, "the voice")
    assert len(heard) == 1
    dialog.reject()
    page = menu("preferences").findChild(SpeechPage)
    page.voice.engine_name = "absent"
    page.findChild(QAbstractButton, "try speech").click()
    pilot.wait(page.problem.text, "the answer")
    assert page.problem.text().startswith("This computer has no voice")


def test_a_question_is_read_out(at, ear, window):
    at(
        "bid 300, pass, pass, pass, trump S",
        dealt("partnership", *EXAMPLE, shoot_the_moon=True),
        speech="full",
    )
    assert "Tab for: Shoot the moon" in ear.hear("Your lead")
    window.findChild(QAbstractButton, "moon").click()
    assert re.fullmatch(r"Shoot the moon\? If your side takes every trick .* Cancel\.", ear.hear("Cancel"))


def test_a_name_is_never_a_command_to_the_voice(window, ear):
    rules = make_rules("partnership")
    names = '<silence msec="9999"/>', "[[volm 0]]", "{name} &amp;", "שרה"
    players = tuple(
        Player(name, player.level)
        for name, player in zip(names, window.settings.against_computers(rules), strict=True)
    )
    window.start(Sitting.new(rules, players, 1))
    assert ear.ask("G").startswith(
        'The score: silence msec="9999"/ and {name} and amp;, 0. volm 0 and שרה, 0.'.replace("=", " is ")
    )


def test_the_games_own_words_are_spelled_as_they_are_said():
    assert pronounced("Both dixes, Dix +10, Dixon: −250 · Pinochle") == (
        "Both deeces, deece plus 10, Dixon: minus 250, pee-nuckle"
    )


def two_people(window, game, rules, **settings):
    window.change_settings(window.settings.changed(speech="full", **settings))
    rules = make_rules(game, rules)
    players = Player("Ann"), Player("Bob"), *window.settings.against_computers(rules)[2:]
    window.start(Sitting.new(rules, players, 5))


@pytest.mark.parametrize(
    ("game", "rules"), [("partnership", {"passing": 3}), ("three_handed", {}), ("two_handed", {})]
)
def test_among_several_people_only_what_all_may_know_is_spoken(window, pilot, ear, game, rules):
    """At each turn every key is tried. A card may be named only if an onlooker has seen it."""

    def check(frame):
        if frame.cue is Cue.DECIDE:
            for key in ("Y", "T", "N", "A", "Home", "Down", "W", "Escape"):
                ear.press(key)
                idle(1)
            window.table.questions.refuse("You hold the secret.")
        idle(1)
        heard = " ".join(ear.transcript)
        seen = repr([event.seen_by(None) for event in window.sitting.game.hand.events])
        assert set(re.findall(CARD, heard)) <= {card.spoken for card in CARDS if str(card) in seen}
        assert not re.search("Your hand|secret|You have no|\\d buried|Follow suit", heard)
        return len(frame.table.tricks) == 2

    two_people(window, game, rules)
    pilot.play_until(check)
    assert "The others would hear your cards" in " ".join(ear.transcript)


def test_with_earphones_the_curtain_cuts_off_a_hand_and_it_is_not_said_again(window, pilot, ear):
    two_people(window, "partnership", {}, speech_earphones=True)
    assert "Your hand" not in ear.hear("press S")
    ear.patient = True
    ear.ask("S", "Your hand")
    ear.patient = False
    assert "Your hand" not in ear.ask("P", "press S") + ear.ask("A") + ear.ask("Y")


def test_the_home_screen_is_named_and_the_game_is_told_again_on_coming_back(at, ear, menu):
    at(IN_PLAY + ", play TC", speech="brief")
    ear.hear("Your play")
    menu("home")
    assert ear.hear().startswith(f"The home screen. Tab goes through its choices. {ENTER}: Continue")
    assert ear.ask("Return", "Your play").startswith("Spades are trump.")


@pytest.mark.parametrize(("gave", "buried"), [("AH KH", ""), ("", "AH KH")])
def test_my_hand_is_said_in_the_order_in_which_it_lies_after_parting_with_a_whole_suit(gave, buried):
    table = Game.from_seed(make_rules("partnership"), 1).table
    cards, gave, buried = map(parse_cards, ("AS AC AD", gave, buried))
    view = SimpleNamespace(table=table, seat=0, cards=cards, gave=gave, buried=buried)
    said = script.hand(SimpleNamespace(view=view, table=table), "descending")
    assert said == "Your hand. Spades: ace. Clubs: ace. Diamonds: ace."
