"""At the end of a hand: how the same cards fared at the other tables."""

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, column, label, pictured, row
from pinochle_desktop.ui.panels.base import Context
from pinochle_engine.ai import Regular
from pinochle_engine.ai.regulars import REGULARS
from pinochle_engine.club import wording
from pinochle_engine.club.comparison import Comparison, Outing
from pinochle_engine.daily.deals import SEAT
from pinochle_engine.language import tr
from pinochle_engine.words.names import short_name

_MOST_SHOWN = 5
"""Of a larger field, only the best and the worst are shown here."""


def _shown(comparison: Comparison) -> list[Outing]:
    others = [each for each in comparison.best_first if each.key and each.result]
    return others if len(others) <= _MOST_SHOWN else [others[0], others[-1]]


def _lines(comparison: Comparison, outing: Outing) -> tuple[str, str]:
    rules, margin, name = comparison.rules, comparison.margin(outing), short_name(outing.names[SEAT])
    who = name if margin is None else tr("{name}: {margin}", name=name, margin=wording.signed(rules, margin))
    return who, wording.outing_words(rules, outing)


def heard(comparison: Comparison) -> list[str]:
    tables = (line for outing in _shown(comparison) for line in _lines(comparison, outing))
    return [wording.verdict(comparison), *tables]


def other_tables(context: Context, comparison: Comparison) -> QWidget:
    px, tables = context.px, []
    for outing in _shown(comparison):
        who, what = _lines(comparison, outing)
        holder, words = outing.players[SEAT], column(label(who, "strong"), label(what, "small"), spacing=0)
        face = (
            [pictured(portrait(context.art, REGULARS[holder].portrait, px(42)))]
            if isinstance(holder, Regular)
            else []
        )
        tables.append(boxed(row(*face, words, spacing=px(6))))
    said = [wording.verdict(comparison)]
    if (margin := comparison.margin(comparison.own)) is not None and comparison.gain(
        comparison.own
    ) is not None:
        said.insert(0, tr("Your margin: {margin}.", margin=wording.signed(comparison.rules, margin)))
    lines = column(label(" ".join(said), "strong", wrap=True), boxed(Flow(tables, px(22))), spacing=px(4))
    more = button(tr("Compare"), lambda: context.do.request("compare"), name="compare")
    return boxed(row(Stretched(lines), more, margin=px(8), spacing=px(8)), "card")
