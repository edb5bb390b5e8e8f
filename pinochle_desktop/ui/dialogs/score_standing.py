"""The top of the score pad, to be read across a table: whose deal it is, the totals, and what is needed."""

from contextlib import suppress

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pinochle_desktop.ui.dialogs.score_rows import told_apart
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import Role, Stretched, boxed, centred, column, restyle, row
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules, Side
from pinochle_engine.view.pad import Pad
from pinochle_engine.words.names import Names, side_name
from pinochle_engine.words.typed_score import Typed, Unfinished, needed_in_hand, read_contract

_TYPE = {"deal": 0.12, "side": 0.105, "total": 0.36, "need": 0.105}
"""The largest type of each kind of line, as a share of the whole height."""
_TOTAL_WIDTH = 3.3
"""The room for a total, in sizes of its type: enough for four figures, so that all totals are as large."""


def _line(kind: str, role: Role, *, wrap: bool = False) -> FittedLabel:
    made = FittedLabel(role, wrap=wrap)
    made.setObjectName(kind)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    centred(made)
    return made


class Standing(QWidget):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        sides = range(rules.sides)
        self.deal = _line("deal", "heading")
        self.titles = [_line("side", "heading", wrap=True) for _ in sides]
        self.totals = [_line("total", "title") for _ in sides]
        self.needs = [_line("need", "body") for _ in sides]
        self._cards = [
            boxed(
                column(Stretched(title, 4), Stretched(total, 9), Stretched(need, 3), spacing=0, margin=8),
                "card",
            )
            for title, total, need in zip(self.titles, self.totals, self.needs, strict=True)
        ]
        self.setLayout(
            column(Stretched(self.deal, 1), Stretched(row(*map(Stretched, self._cards)), 5), spacing=4)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        sizes = {kind: self.height() * share for kind, share in _TYPE.items()}
        sizes["total"] = min(sizes["total"], self.width() / len(self.totals) / _TOTAL_WIDTH)
        self.setStyleSheet(
            " ".join(f"#{kind} {{ font-size: {size:.0f}px; }}" for kind, size in sizes.items())
        )

    def show_pad(self, pad: Pad, names: Names, draft: Typed) -> None:
        rules, short = pad.rules, told_apart(names)
        self.deal.set_text(_headline(pad, names, draft), _headline(pad, short, draft))
        for side, score in enumerate(pad.scores):
            self.titles[side].set_text(side_name(rules, names, side), side_name(rules, short, side))
            self.totals[side].set_text(rules.show(score))
            self.needs[side].set_text(_need(pad, draft, side))
            restyle(self._cards[side], "chosen", side == pad.winner)

    @property
    def in_words(self) -> str:
        sides = zip(self.titles, self.totals, strict=True)
        totals = (tr("{side}: {total}.", side=side.full_text, total=total.full_text) for side, total in sides)
        return " ".join([*totals, self.deal.full_text])


def _headline(pad: Pad, names: Names, draft: Typed) -> str:
    rules = pad.rules
    if pad.winner is not None:
        return tr("{side} won the game", side=side_name(rules, names, pad.winner))
    trump = [] if draft.trump is None else [tr("{suit} are trump", suit=draft.trump.spoken)]
    if draft.bidder is not None and draft.bid.strip().isdecimal() and draft.course.has_contract:
        return " · ".join([tr("{name} bid {bid}", name=names[draft.bidder], bid=draft.bid.strip()), *trump])
    return " · ".join([tr("{name} to deal", name=names[draft.dealer]), *trump])


def _need(pad: Pad, draft: Typed, side: Side) -> str:
    """In this hand, once the meld is written; until then, in the game."""
    rules, scores = pad.rules, pad.scores
    if pad.winner is not None:
        return tr("Won") if side == pad.winner else ""
    short = rules.target - scores[side]
    with suppress(Unfinished):
        line = read_contract(rules, draft)
        if needed := needed_in_hand(rules, line, side):
            return needed
        short -= line.melds[side] * rules.has_stock
    if not rules.plays_to_target:
        behind = max(scores) - scores[side]
        return tr("{points} behind", points=rules.show(behind)) if behind else ""
    if short > 0:
        return tr("{points} to go", points=rules.show(short))
    return tr("Must make a bid") if rules.bid_to_win else ""
