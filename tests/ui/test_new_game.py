"""Choosing rules in New Game."""

from PySide6.QtWidgets import QComboBox

from pinochle_engine.ai import Level
from pinochle_engine.rules import make_rules


def test_a_preset_is_one_click_and_the_players_own_rules_stay_on_offer(window, pilot, menu, said):
    ours = {"<b>Gran’s & ours": {"game": "partnership", "rules": {"target": 1000}}}
    window.change_settings(
        window.settings.changed(rules={"partnership": {"min_bid": 200, "mercy": True}}, rule_sets=ours)
    )
    dialog = menu("new")
    assert "Game to 1500; mercy, minimum 200." in said(dialog) and "Game to 1000, by the standard" in said(
        dialog
    )
    assert pilot.button("preset Your own", dialog).isChecked()
    for choice in "preset Family game", "double_deck", "preset Tournament style", "partnership":
        pilot.button(choice, dialog).click()
        said(dialog)
    assert pilot.button("preset Family game", dialog).isChecked() and "minimum 200" in said(dialog)
    pilot.press("deal", dialog)
    family = {"passing": 4, "throw_in": True, "small_scores": True, "stuck_under": True}
    assert window.sitting.game.rules == make_rules("partnership", family | {"min_bid": 200})
    assert window.settings.rules_for("double_deck").fixed_hands == 4


def test_an_endless_game_is_named_and_a_remedy_is_one_click(window, pilot, menu, said):
    window.change_settings(window.settings.changed(rules={"partnership": {"min_bid": 350}}))
    dialog = menu("new")
    pilot.wait(lambda: "may never end" in said(dialog), "the forecast")
    pilot.press("Mercy", dialog)
    pilot.wait(lambda: "A game takes about" in said(dialog), "the next forecast")
    assert "may never end" not in said(dialog) and "minimum 350" in said(dialog)
    pilot.press("deal", dialog)
    assert window.sitting.game.rules == make_rules("partnership", {"min_bid": 350, "mercy": True})


def test_both_opponents_of_three_handed_play_at_one_level(window, pilot, menu):
    dialog = menu("new")
    pilot.press("three_handed", dialog)
    left, right = (dialog.findChildren(QComboBox, f"seat {seat}")[-1] for seat in (1, 2))
    left.choose(Level.EASY)
    assert right.value is Level.EASY
    pilot.press("deal", dialog)
    assert [(player.name, player.level) for player in window.sitting.players[1:]] == [
        ("West", Level.EASY),
        ("East", Level.EASY),
    ]
