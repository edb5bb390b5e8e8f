"""A finished hand: where each point came from."""

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.melds import captioned, seat_melds
from pinochle_desktop.ui.kit.widgets import ElidedLabel, Part, boxed, column, label, row, tip
from pinochle_engine.language import isolated, tr
from pinochle_engine.rules import Side
from pinochle_engine.rules.tricks import Trick
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, side_name
from pinochle_engine.words.results import arithmetic

_MELD_CARD, _TRICK_HEIGHT = 46, 38


def _trick(number: int, trick: Trick, table: Table, names: Names, art: CardArt, scale: float) -> QWidget:
    winner = [play.seat for play in trick.plays].index(trick.winner)
    picture = art.indices(tuple(play.card for play in trick.plays), _TRICK_HEIGHT * scale, winner)
    show = table.rules.show
    points = f"{show(trick.points)}+{show(trick.bonus)}" if trick.bonus else show(trick.points)
    made = captioned(picture, tr("Trick {number}: {points}", number=number, points=points))
    plays = ", ".join(f"{isolated(names[play.seat])}: {play.card.spoken}" for play in trick.plays)
    told = tr("{name} won trick {number}. {plays}.", number=number, name=names[trick.winner], plays=plays)
    made.setToolTip(tip(told))
    picture.setAccessibleName(told)
    return made


def _counters(table: Table, side: Side, names: Names, art: CardArt, scale: float) -> list[Part]:
    rules, show = table.rules, table.rules.show
    won = [
        (number, trick) for number, trick in enumerate(table.tricks, 1) if rules.side_of(trick.winner) == side
    ]
    buried = table.buried if side == table.bidders else ()
    if not won and not buried:
        return [label(tr("No tricks taken"), "small", "muted")] if table.tricks else []
    take, bonus = table.take(side), sum(trick.bonus for _, trick in won)
    terms = [tr("{points} in tricks", points=show(take.counters - bonus - take.buried))]
    pictures = [_trick(number, trick, table, names, art, scale) for number, trick in won]
    if bonus:
        terms.append(tr("{points} for the last trick", points=show(bonus)))
    if buried:
        terms.append(tr("{points} buried", points=show(take.buried)))
        picture = art.indices(buried, _TRICK_HEIGHT * scale)
        pictures.insert(0, captioned(picture, tr("Buried: {points}", points=show(take.buried))))
    total = f" = {show(take.counters)}" if len(terms) > 1 else ""
    heading = label(tr("Counters: {sum}", sum=" + ".join(terms) + total), "strong", wrap=True)
    return [heading, Flow(pictures, 14 * scale)]


def _side(table: Table, side: Side, names: Names, art: CardArt, scale: float) -> QWidget:
    assert table.result is not None
    rules, points = table.rules, table.result.points[side]
    title = side_name(rules, names, side)
    if side == table.bidders:
        title += " · " + (tr("bidders") if rules.has_partners else tr("bidder"))
    gain = label(
        "+" * (points > 0) + rules.show(points),
        "title",
        "bad" if points < 0 else "good" if points else "muted",
    )
    parts: list[Part] = [
        row(ElidedLabel(title, "heading"), gain),
        label(arithmetic(table, side), "strong", wrap=True),
    ]
    if table.result.melds is not None:
        for seat in rules.seats_of(side):
            melds = table.result.melds[seat]
            note = "" if melds else tr("No meld")
            parts.append(seat_melds(names[seat], melds, note, rules, art, round(_MELD_CARD * scale), scale))
    parts += _counters(table, side, names, art, scale)
    if side == table.bidders and table.widow:
        widow = art.indices(table.widow, _TRICK_HEIGHT * scale)
        parts.append(row(label(tr("The widow was"), "small", "muted"), widow, None))
    lines = column(*parts, None, spacing=5 * scale)
    lines.setContentsMargins(*(round(size * scale) for size in (12, 4, 12, 6)))
    return boxed(lines, "card")


def breakdown(table: Table, names: Names, art: CardArt, scale: float) -> QWidget:
    sides = row(spacing=10 * scale)
    for side in range(table.rules.sides):
        wider = side == table.bidders and not table.rules.has_partners  # a lone bidder has most to show
        sides.addWidget(_side(table, side, names, art, scale), 3 if wider else 2)
    return boxed(sides)
