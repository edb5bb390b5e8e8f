"""The scene as a pure function, at every size."""

from functools import partial
from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPalette

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Kind
from pinochle_desktop.ui.cards.board import around_the_table
from pinochle_desktop.ui.cards.geometry import measure
from pinochle_desktop.ui.cards.layout import Position, lay_out, lying_aside
from pinochle_desktop.ui.cards.order import arranged
from pinochle_desktop.ui.cards.spots import Marks, Zone
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import index_style
from pinochle_desktop.ui.table.showing import Showing
from pinochle_engine.review.hand_review import steps_of
from pinochle_engine.rules import Suit, make_rules, parse_cards
from pinochle_engine.rules.cards import written
from pinochle_engine.words.seating import Chair, Seating
from tests.positions import random_states
from tests.ui.on_board import card_faults

SIZES = [
    (760, 520),
    (1024, 545),
    (1024, 610),
    (1280, 696),
    (1366, 700),
    (1920, 1056),
    (3840, 2130),
    (1100, 1400),
]
RULES = [
    make_rules("partnership"),
    make_rules("double_deck", {"passing": 4}),
    make_rules("two_handed"),
    make_rules("three_handed"),
    make_rules("partnership", {"widow": 4}),
]


def frame_of(game):
    view = game.view(0)
    fixed = {
        "revision": 1,
        "event": None,
        "hidden": False,
        "players": Settings().against_computers(game.rules),
        "kind": Kind.REGULAR,
        "earlier": (),
    }
    flags = dict.fromkeys(("snap", "rushing", "can_undo", "can_redo"), False)
    return Frame(cue=Cue.DECIDE if view.legal else Cue.THINKING, view=view, hand_limit=None, **fixed, **flags)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
def test_every_card_is_in_view_with_its_index_clear_and_no_panel_covers_the_hand(rules):
    frames = [frame_of(game) for game in random_states(rules, 3, hands=1)][::7]
    looks = ("small", "normal"), ("large", "largest"), ("largest", "normal"), ("largest", "largest")
    for size, (cards, text) in product(SIZES, looks):
        settings = Settings(card_size=cards, text_size=text)
        room = measure(*size, rules, settings)
        fixed = [
            room.score,
            room.contract,
            room.seats[Chair.BOTTOM].plate,
            room.seats[Chair.TOP].plate,
            room.prompt,
            room.tools,
            room.middle,
            *([room.widow] if rules.widow and rules.seats == 4 else []),
            room.hand,
        ]
        assert not any(a.intersects(b) for a, b in combinations(fixed, 2))
        assert room.middle.height() > 150
        for frame in frames:
            spots = Showing(frame, settings, None, room, None).spots(Marks())
            assert card_faults(spots, room.size, room.index, Seating(rules).chairs) == []
            trick = [spot for spot in spots if spot.zone is Zone.TRICK]
            assert all(room.middle.adjusted(0, -1, 0, 1).contains(spot.rect) for spot in trick)
            assert [spot.seat for spot in trick if spot.note == "Led"] == [
                p.seat for p in frame.table.trick[:1]
            ]
            least = min(room.card_width, room.middle.height() / 2.9, room.trick.width() / 3.4)
            assert all(spot.width >= least for spot in trick)
            hand = [spot for spot in spots if spot.card and spot.zone is Zone.HAND]
            assert sorted(spot.card for spot in hand) == list(frame.view.cards)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
def test_a_board_is_filled_by_cards_that_can_all_be_read(rules):
    *_, game = random_states(rules, 3, hands=1)
    steps = steps_of(game, 0)[::11]
    for size, cards, step in product([(400, 230), (600, 600), (1200, 700)], ("normal", "largest"), steps):
        area, index = QRectF(0, 0, *size), partial(index_style, Settings(card_size=cards))
        position = Position(step.table, 1, step.held, lying_aside(step.table), finished=True)
        spots = lay_out(position, around_the_table(position, area, 20, index, rules.hand_size), "descending")
        spots = [spot.settled() for spot in spots]
        assert card_faults(spots, area, index, position.chairs) == [], (size, cards)
        assert sorted(spot.card for spot in spots if spot.held and not spot.held.place) == sorted(
            step.held[1]
        )
        assert all(spot.width > min(size) / 9 for spot in spots if spot.held)


def test_twenty_cards_take_two_rows_only_where_one_would_cramp_them():
    frame = frame_of(next(iter(random_states(make_rules("double_deck"), 3, hands=1))))

    def rows(size, settings):
        spots = Showing(frame, settings, None, measure(*size, frame.rules, settings), None).spots(Marks())
        return len({spot.y for spot in spots if spot.held})

    assert (rows((1280, 696), Settings()), rows((1024, 768), Settings(card_size="largest"))) == (1, 2)


@pytest.mark.parametrize(
    ("order", "cards", "expected"),
    [
        ("descending", "9S AS AH AD AC", "AS 9S AH AC AD"),
        ("ascending", "9S AS AH", "9S AS AH"),
        ("descending", "AS AH AD", "AH AS AD"),
        ("trump_first", "AS AH AD AC", "AD AS AH AC"),
    ],
)
def test_suit_colours_alternate(order, cards, expected):
    assert written(arranged(parse_cards(cards), order, Suit.DIAMONDS)) == expected


def test_no_suit_jumps_when_another_runs_out():
    assert written(arranged(parse_cards("AS AH AD"), "descending", None, parse_cards("AC"))) == "AS AH AD"


def contrast(first, second):
    def light(name):
        parts = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()[:3]
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))


DARK_ON_LIGHT = theme.contrast_theme(QPalette(QColor("#fffaef")))


@pytest.mark.parametrize(
    "t", [theme.LIGHT, theme.DARK, theme.CONTRAST, DARK_ON_LIGHT], ids=["light", "dark", "contrast", "system"]
)
def test_all_text_has_a_contrast_of_4_5(t):
    pairs = [
        *product((t.text, t.muted, t.good, t.bad, t.focus), (t.window, t.base)),
        *product((t.text,), (t.button, t.hover)),
        (t.on_accent, t.accent),
        (t.muted_on_plate, t.plate),
        *product((t.on_plate,), (t.plate, t.alarm, *(felt[0] for felt in theme.FELTS.values()))),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
