"""The end of a hand, and of the game."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.medal import medal
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import boxed, button, column, label, row, scrolled
from pinochle_desktop.ui.panels.base import Context, Panel, Region
from pinochle_desktop.ui.panels.inputs import Request
from pinochle_desktop.ui.panels.keys import focus_on_no_button, with_keys
from pinochle_desktop.ui.panels.occasions import Occasion, game_winner, occasion_of
from pinochle_engine.language import tr
from pinochle_engine.rules import Outcome
from pinochle_engine.words.aloud import sentences
from pinochle_engine.words.names import side_name
from pinochle_engine.words.results import (
    agreed_ending,
    game_score_arithmetic,
    headline,
    victory,
    why_play_goes_on,
)
from pinochle_engine.words.seating import Seating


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
    """What the hand means for the game. At its end the winners' faces are on it, and it is gold for a win."""
    frame, px = context.frame, context.px
    whole = row(spacing=px(10), margin=px(8))
    if frame.cue is Cue.OVER and (winner := game_winner(frame)) is not None:
        for seat in frame.rules.seats_of(winner):
            face = label("")
            face.setPixmap(
                portrait(context.art, context.settings.portraits[Seating(frame.rules).chair(seat)], px(60))
            )
            whole.addWidget(face)
    whole.addLayout(column(*(label(line, "strong", wrap=True) for line in lines), spacing=2), 1)
    return boxed(whole, "banner" if occasion_of(frame) is Occasion.WON else "note")


def _achievement(context: Context, sentence: str) -> QWidget:
    line = row(medal(context.art, context.px(36)), label(sentence, "strong", wrap=True), margin=context.px(6))
    line.setStretch(1, 1)
    return boxed(line, "card")


def _buttons(context: Context) -> list[QPushButton]:
    """The way on comes last."""
    frame, do = context.frame, context.do
    review = button(tr("Review"), partial(do.request, Request.REVIEW), name="review")
    review.setEnabled(frame.table.result is not None)  # a game may be ended by agreement in mid-hand
    sheet = button(tr("Score sheet"), partial(do.request, Request.SCORE_SHEET), name="score sheet")
    if frame.cue is not Cue.OVER:
        return [sheet, review, button(tr("Next hand"), do.proceed, primary=True, name="continue")]
    home = button(tr("Home"), partial(do.request, Request.HOME), name="home")
    return [
        sheet,
        review,
        home,
        button(tr("New game…"), partial(do.request, Request.NEW_GAME), primary=True, name="new game"),
    ]


def result_panel(context: Context) -> Panel:
    from pinochle_desktop.ui.kit.breakdown import breakdown  # not before the first frame

    frame, px = context.frame, context.px
    title, lines = _title_and_lines(frame)
    if frame.cue is not Cue.OVER and frame.table.result and frame.table.result.outcome is Outcome.REDEALT:
        go_on = button(tr("Next hand"), context.do.proceed, primary=True, name="continue")
        return Panel(title + ".", buttons=[go_on], focus=go_on)  # there is nothing to break down
    *_, go_on = buttons = _buttons(context)
    heading = FittedLabel("title", wrap=True)
    heading.setObjectName("headline")
    heading.set_text(title)
    earned = context.earned()
    told = [*([_banner(context, lines)] if lines else []), *(_achievement(context, each) for each in earned)]
    details = (
        breakdown(frame.table, frame.names, context.art, context.geometry.scale)
        if frame.table.result
        else None
    )
    parts = column(*told, details, spacing=px(8))
    parts.setStretch(len(told), 1)
    body = scrolled(boxed(parts))
    body.setAccessibleName(tr("The breakdown"))
    top = row(heading, *buttons, spacing=px(8))
    top.setStretch(0, 1)
    # Enter hurries the last trick, and one too many must not skip this. So no button has the focus.
    keys = tr("Press D for a new game.") if frame.cue is Cue.OVER else tr("Press D to deal the next hand.")
    with_keys(go_on, "D")
    reminder = label(keys, "strong")
    reminder.setAlignment(Qt.AlignmentFlag.AlignRight)
    whole = column(top, reminder, body, spacing=px(6), margin=px(10))
    whole.setStretch(2, 1)
    content = boxed(whole, "panel")
    reminder.hide()
    prompt = sentences([title, *lines, *earned])
    return Panel(
        prompt,
        content,
        Region.SHEET,
        focus=focus_on_no_button(content, title),
        keys=keys,
        on_keys=reminder.show,
    )
