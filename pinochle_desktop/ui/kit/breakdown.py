"""Where a hand's points came from: its melds and tricks as cards, each with its name and points."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from pinochle_desktop.ui.kit.art import TILE_ASPECT, CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.flow import Columns, Flow
from pinochle_desktop.ui.kit.widgets import Part, Stretched, boxed, centred, column, label, row, tip
from pinochle_engine.language import isolated, later, tr
from pinochle_engine.rules import Melds, Rules, Side, meld_points
from pinochle_engine.rules.tricks import Trick
from pinochle_engine.view import Table
from pinochle_engine.words.names import MAX_NAME, Names, initials, short_names, side_name
from pinochle_engine.words.results import arithmetic

_GAP = 14
_LONGEST_STRIP = 8
_MELD_CARD, _TRICK_HEIGHT = 44, 48
_NARROWEST_SIDE, _NARROWEST_MELD = 235, 170
_NAME_LENGTHS = MAX_NAME, 12, 8, 4


def points_chip(points: str) -> QLabel:
    """Points in a frame of their own, so that they never run into the words beside them."""
    chip = label(points, "small")
    chip.setProperty("points", True)
    return chip


def captioned_picture(picture: QWidget, caption: str, points: str) -> QWidget:
    words = row(label(caption, "small"), points_chip(points), None, spacing=5)
    box = column(picture, words, spacing=2)
    box.setAlignment(picture, Qt.AlignmentFlag.AlignLeft)
    return boxed(box)


def meld_pictures(melds: Melds, rules: Rules, art: CardArt, card: int, scale: float) -> Flow:
    """`card` is a card's width. A meld too long for that shows its cards' corners instead."""
    pictures = (
        art.strip(meld.cards, card)
        if len(meld.cards) <= _LONGEST_STRIP
        else art.indices(meld.cards, card * 0.9, in_row=_LONGEST_STRIP)
        for meld in melds
    )
    return Flow(
        (
            captioned_picture(picture, meld.name, rules.show(meld.points))
            for picture, meld in zip(pictures, melds, strict=True)
        ),
        _GAP * scale,
    )


def counters_sum(table: Table, side: Side) -> str:
    """Such as "Counters: 140 in tricks + 10 for the last trick = 150"."""
    take, show = table.take(side), table.rules.show
    bonus = sum(trick.bonus for trick in table.tricks if table.rules.side_of(trick.winner) == side)
    terms = [tr("{points} in tricks", points=show(take.counters - bonus - take.buried))]
    if bonus:
        terms.append(tr("{points} for the last trick", points=show(bonus)))
    if table.buried and side == table.bidders:
        terms.append(tr("{points} buried", points=show(take.buried)))
    return tr(
        "Counters: {sum}", sum=" + ".join(terms) + (f" = {show(take.counters)}" if len(terms) > 1 else "")
    )


def _trick(number: int, trick: Trick, table: Table, names: Names, art: CardArt, scale: float) -> QWidget:
    """The cards in the order played, each over its player's initial."""
    seats, show, height = [play.seat for play in trick.plays], table.rules.show, _TRICK_HEIGHT * scale
    picture = art.indices(tuple(play.card for play in trick.plays), height, seats.index(trick.winner))
    players = [
        centred(FittedLabel("small", *(isolated(initials(names)[seat][:letters]) for letters in (2, 1))))
        for seat in seats
    ]
    for player in players:
        player.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        player.setFixedWidth(int(height / TILE_ASPECT))
    points = f"{show(trick.points)}+{show(trick.bonus)}" if trick.bonus else show(trick.points)
    led = tr("{name} led", name=short_names(names, 7)[seats[0]])
    words = column(
        label(tr("Trick {number}", number=number), "small"),
        label(led, "small", "muted"),
        row(points_chip(points), None),
        None,
        spacing=0,
    )
    made = boxed(
        row(column(picture, row(*players, None, spacing=0), None, spacing=0), words, spacing=6 * scale)
    )
    made.setMinimumWidth(int(height / TILE_ASPECT) * len(seats) + round(82 * scale))
    plays = ", ".join(f"{isolated(names[play.seat])}: {play.card.spoken}" for play in trick.plays)
    told = tr("{name} won trick {number}. {plays}.", number=number, name=names[trick.winner], plays=plays)
    made.setToolTip(tip(told))
    picture.setAccessibleName(told)
    return made


def _counters(table: Table, side: Side, names: Names, art: CardArt, scale: float) -> list[Part]:
    pictures = [
        _trick(number, trick, table, names, art, scale)
        for number, trick in enumerate(table.tricks, 1)
        if table.rules.side_of(trick.winner) == side
    ]
    if table.buried and side == table.bidders:
        picture = art.indices(table.buried, _TRICK_HEIGHT * scale)
        pictures.append(captioned_picture(picture, tr("Buried"), table.rules.show(table.take(side).buried)))
    if not pictures:
        return [label(tr("No tricks taken"), "small", "muted")] if table.tricks else []
    return [label(counters_sum(table, side), "strong", wrap=True), Flow(pictures, 12 * scale)]


def _melds(table: Table, side: Side, names: Names, art: CardArt, scale: float) -> list[Part]:
    """Partners' melds stand side by side, each as wide as its share of the pictures."""
    assert table.result is not None
    rules, seats = table.rules, row(spacing=8 * scale)
    for seat in rules.seats_of(side) if table.result.melds else ():
        melds = table.result.melds[seat] if table.result.melds else ()
        text = later("{name} had {points} meld") if melds else later("{name} had no meld")
        points = rules.show(meld_points(melds))
        wordings = (tr(text, name=short_names(names, most)[seat], points=points) for most in _NAME_LENGTHS)
        heading = FittedLabel("strong" if melds else "body", *wordings)
        heading.setMinimumWidth(round(_NARROWEST_MELD * scale))
        pictures = meld_pictures(melds, rules, art, round(_MELD_CARD * scale), scale)
        if seats.count():
            divider = QFrame()
            divider.setProperty("divider", True)
            divider.setFixedWidth(1)
            seats.addWidget(divider)
        seats.addLayout(column(heading, pictures, None, spacing=6 * scale), max(len(melds), 1))
    return [seats]


def _side(table: Table, side: Side, names: Names, art: CardArt, scale: float) -> QWidget:
    assert table.result is not None
    rules, points = table.rules, table.result.points[side]
    role = " · " + (tr("bidders") if rules.has_partners else tr("bidder")) if side == table.bidders else ""
    titles = (side_name(rules, short_names(names, most), side) + role for most in _NAME_LENGTHS)
    gain = label(
        "+" * (points > 0) + rules.show(points),
        "title",
        "bad" if points < 0 else "good" if points else "muted",
    )
    parts: list[Part] = [
        row(Stretched(FittedLabel("heading", *titles)), gain),
        boxed(column(label(arithmetic(table, side), "strong", wrap=True), margin=6 * scale), "note"),
    ]
    parts += [*_melds(table, side, names, art, scale), *_counters(table, side, names, art, scale)]
    if side == table.bidders and table.widow:
        widow = art.indices(table.widow, _TRICK_HEIGHT * scale * 0.8)
        parts.append(row(label(tr("The widow was"), "small", "muted"), widow, None))
    lines = column(*parts, None, spacing=6 * scale)
    lines.setContentsMargins(*(round(size * scale) for size in (12, 4, 12, 6)))
    return boxed(lines, "card")


def breakdown(table: Table, names: Names, art: CardArt, scale: float) -> QWidget:
    sides = (_side(table, side, names, art, scale) for side in range(table.rules.sides))
    return boxed(Columns(sides, narrowest=_NARROWEST_SIDE * scale, gap=10 * scale))
