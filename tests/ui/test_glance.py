"""What a player reads at a glance: the meld, the cards on the table, a signal, and the defenders' need."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtWidgets import QLabel

from pinochle_desktop.controller import Cue
from pinochle_desktop.settings import Settings
from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.ui.cards.geometry import measure
from pinochle_desktop.ui.cards.laid_meld import laid_melds
from pinochle_desktop.ui.cards.spots import Marks, Zone
from pinochle_desktop.ui.kit.widgets import label
from pinochle_desktop.ui.table.contract_lines import contract
from pinochle_desktop.ui.table.free_felt import bare_places
from pinochle_desktop.ui.table.showing import Showing
from pinochle_engine.rules import MeldKind, make_rules
from pinochle_engine.rules.checks import changed
from pinochle_engine.rules.laying import Laid
from pinochle_engine.words.seating import Chair, Seating
from tests.positions import after, dealt, random_states
from tests.sittings import begun
from tests.ui.at_table import texts
from tests.ui.fit import hint_faults, table_faults
from tests.ui.on_board import card_faults
from tests.ui.test_layout import SIZES, frame_of

LOOKS = [Settings(), Settings(card_size="large"), Settings(card_size="largest", text_size="largest")]
MANY_MELDS = "AS TS KS QS JS 9S KH QH KD QD KC QC"
ONE_OF_EACH = " ".join(rank + suit for suit in "SHDC" for rank in "ATKQJ")
RICH = {
    "partnership": ([MANY_MELDS] * 2, "bid 250, pass, pass, pass, trump S"),
    "double_deck": ([ONE_OF_EACH] * 4, "bid 50, pass, pass, pass, trump S"),
    "three_handed": ([f"{MANY_MELDS} AH AD AC", MANY_MELDS], "bid 250, pass, pass, trump S"),
    "two_handed": ([MANY_MELDS, "9H"], "play AS, play 9H"),
}


@cache
def rich_frames(game):
    """Seat 0's turns from the deal into the third trick, with as much meld as the game allows."""
    hands, opening = RICH[game]
    states = [dealt(game, *hands)]
    states.append(after(states[0], opening))
    while len(states[-1].table.tricks) < 3:
        states.append(states[-1].apply(states[-1].legal[0]))
    return [replace(frame_of(each), snap=True) for each in states if each.to_act == 0]


def rich_meld(game):
    return replace(next(each for each in rich_frames(game) if each.table.meld_shown), cue=Cue.MELD)


def with_table(frame, **changes):
    return replace(frame, view=changed(frame.view, table=changed(frame.table, **changes)))


@pytest.mark.parametrize("game", [*RICH][:3])
def test_every_meld_lies_whole_and_named_before_its_owner_and_clear_of_the_rest(game):
    rich = rich_meld(game)
    deals = (random_states(rich.rules, seed, hands=1) for seed in range(3))
    shown = (next((each for each in states if each.table.meld_shown), None) for states in deals)
    frames = [rich, *(replace(frame_of(each), cue=Cue.MELD) for each in shown if each)]
    assert len(frames) > 1
    for size, settings, frame in product(SIZES, LOOKS, frames):
        room, chairs = measure(*size, frame.rules, settings), Seating(frame.rules).chairs
        laid = laid_melds(frame, room)
        seats = [part for chair in chairs for part in (room.seats[chair].plate, room.seats[chair].fan)]
        for each, melds, chair in zip(laid, frame.table.melds, chairs, strict=True):
            cards = [card for group, _, _ in each.groups for card in group.cards]
            assert sorted(cards) == sorted(card for meld in melds for card in meld.cards)
            assert [spot.card for spot in each.spots] in (cards, [])
            parts = [each.total, *(rect for _, *rects in each.groups for rect in rects)]
            parts = [rect.adjusted(0.1, 0.1, -0.1, -0.1) for rect in parts]
            assert all(map(each.area.contains, parts))
            assert not any(one.intersects(other) for one, other in combinations(parts, 2))
            assert room.middle.adjusted(-1, -room.gap, 1, room.gap).contains(each.area), (size, settings)
            assert not any(map(each.area.intersects, seats))
            edge = {Chair.LEFT: QRectF.left, Chair.TOP: QRectF.top, Chair.RIGHT: QRectF.right}.get(
                chair, QRectF.bottom
            )
            assert abs(edge(each.area) - edge(room.middle)) < room.gap
        assert not any(one.area.intersects(other.area) for one, other in combinations(laid, 2)), size
        if size[0] >= 1366 and settings.text_size == "normal":
            assert all(picture.height() >= 40 for each in laid for _, picture, _ in each.groups)


def test_a_big_meld_names_every_group(window):
    window.table.show_frame(rich_meld("double_deck"))
    idle(1)
    own = window.table.displays.melds[0]
    assert [name.full_text for name in own.names] == [
        "Run: 15", "Aces around: 10", "Kings around: 8", "Queens around: 6", "3 marriages: 6",
        "Jacks around: 4", "Pinochle: 4",
    ]  # fmt: skip
    assert own.total.text() == "53"
    assert table_faults(window.table) == []


def test_my_cards_on_the_table_get_the_room_that_my_hand_gives_up():
    start, frames = rich_frames("two_handed")[0], []
    for count in range(1, 12):
        laid = tuple(Laid(card, frozenset({MeldKind.KINGS})) for card in start.view.cards)
        frame = with_table(start, spreads=(laid[:count], laid[count:]), sizes=(12 - count, count))
        frames.append(replace(frame, view=changed(frame.view, cards=start.view.cards[count:])))
    for size, settings, frame in product(SIZES, LOOKS, frames):
        room = measure(*size, frame.rules, settings)
        spots = Showing(frame, settings, None, room, None).spots(Marks())
        assert card_faults(spots, room.size, room.index, Seating(frame.rules).chairs) == []
        least = room.card_width * (0.85 if size[0] > size[1] else 0.6)
        assert all(spot.width >= least for spot in spots if spot.held), (size, settings.card_size)


@pytest.mark.parametrize(("size", "text"), [((1366, 738), "largest"), ((1920, 1050), "normal")])
def test_a_hint_covers_no_seat_and_no_shown_card(window, size, text):
    table = window.table
    window.resize(*size)
    window.change_settings(window.settings.changed(card_size="large", text_size=text))
    for game in RICH:
        for frame in {frame.table.phase: frame for frame in rich_frames(game)}.values():
            table.show_frame(frame)
            table.questions.show_aside(label("Go up with the ace. " * 6, wrap=True), label("Ace", wrap=True))
            idle(1)
            assert hint_faults(table) == [], (game, frame.table.phase)


def test_bare_places_are_the_largest_that_touch_nothing():
    places = bare_places(QRect(0, 0, 100, 100), [QRect(0, 0, 30, 30), QRect(60, 95, 40, 5)], least=10)
    assert sorted(place.getRect() for place in places) == [
        (0, 30, 60, 70), (0, 30, 100, 65), (30, 0, 30, 100), (30, 0, 70, 95),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("agreed", "plays", "notes"),
    [
        (True, "play AH, play QH, play JH", ["Led", "", "Signal"]),
        (False, "play AH, play QH, play JH", ["Led", "", ""]),
        (True, "play AH, play JH, play QH", ["Led", "", ""]),
        (True, "play AH, play QH, play JH, play JH", ["Led", "", "Signal", ""]),
    ],
)
def test_a_jack_is_labelled_only_where_it_is_the_agreed_signal(window, agreed, plays, notes):
    game = dealt("double_deck", "AS TS KS QS JS AH AD AC", "QH JH", "AH QH JH", "JH")
    game = after(game, f"bid 50, pass, pass, pass, trump S, play_on, {plays}")
    frame = replace(frame_of(game), cue=Cue.THINKING if game.table.trick else Cue.TRICK, snap=True)
    agreements = tuple(replace(each, jack_asks=agreed) for each in frame.table.agreements)
    window.table.show_frame(with_table(frame, agreements=agreements))
    assert [spot.note for spot in window.table.spots() if spot.zone is Zone.TRICK] == notes
    signalled = "Signal" in notes
    assert ("Signals an ace" in window.table.displays.plates[Chair.TOP].accessibleName()) == signalled
    heard = (each.accessibleName() for each in window.table.findChildren(QLabel))
    assert any(name.endswith("The jack from North signals an ace.") for name in heard) == signalled


def test_the_defenders_count_down_to_the_clubs_own_threshold():
    rules, said = make_rules("double_deck", {"twenty_to_save": True, "counter_threshold": 25}), set()
    for game in (each for seed in range(6) for each in random_states(rules, seed, hands=1)):
        table = game.table
        if table.tricks and not (table.result or table.trick):
            theirs, bidders = table.counters[1 - table.bidders], table.counters[table.bidders]
            wanted = (
                "have saved"
                if theirs >= 25
                else ": cannot save"
                if bidders > 25
                else f": {25 - theirs} to save"
            )
            assert contract(frame_of(game))[3][0].endswith(wanted)
            said.add(wanted)
    assert {"have saved", ": cannot save"} < said


def test_defenders_of_whom_the_rules_ask_nothing_are_told_nothing():
    assert contract(rich_frames("double_deck")[-1])[3] == ("",)


def test_the_stocks_count_goes_with_the_stock_when_a_game_ends_early(window, pilot):
    sitting = begun("two_handed")
    window.start(replace(sitting, game=sitting.game.end_by_agreement()))
    assert pilot.settle().cue is Cue.OVER and pilot.frame.table.stock
    assert [text for text in texts(window.table) if text.startswith("Stock")] == []
