"""The end of a hand, and of the game."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.kit.widgets import boxed, button, column, label, row, scrolled
from pinochle_desktop.ui.panels.base import Context, Panel, Region, Request
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Outcome, Rank, Suit
from pinochle_engine.words.names import side_name
from pinochle_engine.words.results import (
    agreed_ending,
    game_score_arithmetic,
    headline,
    victory,
    why_play_goes_on,
)


def _title_and_lines(frame: Frame) -> tuple[str, list[str]]:
    """The title, and the lines under it."""
    table, names = frame.table, frame.names
    if frame.ended_by_agreement:
        title, why = agreed_ending(table, names)
        return title, [why]
    assert table.result is not None
    if frame.cue is not Cue.OVER:
        return headline(table, names), list(filter(None, [why_play_goes_on(table, names)]))
    if table.result.winner is None:
        scores = tr(" to ").join(map(frame.rules.show, table.scores))
        return tr("That was the last hand: {scores}", scores=scores), [headline(table, names) + "."]
    title, why = victory(table, names)
    if not frame.rules.has_stock:
        return title, [tr("{why} In the last hand, {hand}.", why=why, hand=headline(table, names))]
    ranking = (
        tr(
            "Game score, {name}: {sum}",
            name=side_name(frame.rules, names, side),
            sum=game_score_arithmetic(table, side),
        )
        for side in range(frame.rules.sides)
    )
    return title, [why, *ranking]


def _banner(context: Context, lines: list[str]) -> QWidget:
    """What the hand means for the game, beside a run of cards when somebody has won."""
    told = column(*(label(line, "strong", wrap=True) for line in lines), spacing=2)
    whole = row(spacing=context.px(16), margin=context.px(10))
    trump = context.frame.table.trump or Suit.SPADES
    if context.frame.cue is Cue.OVER:
        run = tuple(Card(trump, rank) for rank in Rank if rank is not Rank.NINE)
        whole.addWidget(context.art.strip(run, context.px(50)))
    whole.addLayout(told, 1)
    return boxed(whole, "banner")


def result_panel(context: Context) -> Panel:
    from pinochle_desktop.ui.kit.breakdown import breakdown  # not before the first frame

    frame, do = context.frame, context.do
    title, lines = _title_and_lines(frame)
    if frame.cue is Cue.OVER:
        go_on = button(tr("New game…"), partial(do.request, Request.NEW_GAME), primary=True, name="new game")
    else:
        go_on = button(tr("Next hand"), do.proceed, primary=True, name="continue")
    if frame.cue is not Cue.OVER and frame.table.result and frame.table.result.outcome is Outcome.REDEALT:
        return Panel(title + ".", buttons=[go_on], focus=go_on)  # there is nothing to break down
    go_on.setMinimumWidth(context.px(170))
    review = button(tr("Review this hand"), partial(do.request, Request.REVIEW), name="review")
    sheet = button(tr("Score sheet"), partial(do.request, Request.SCORE_SHEET), name="score sheet")
    heading = label(title, "title", wrap=True)
    heading.setObjectName("headline")
    review.setEnabled(frame.table.result is not None)  # a game may be ended by agreement in mid-hand
    scale = context.geometry.scale
    details = breakdown(frame.table, frame.names, context.art, scale) if frame.table.result else None
    told = [_banner(context, lines)] if lines else []
    body = scrolled(boxed(column(*told, details, spacing=context.px(8))))
    top = row(heading, sheet, review, go_on, spacing=context.px(8))
    top.setStretch(0, 1)
    whole = column(top, body, spacing=context.px(8), margin=context.px(12))
    whole.setStretch(1, 1)
    return Panel(" ".join([title + ".", *lines]), boxed(whole, "panel"), Region.SHEET, focus=go_on)
