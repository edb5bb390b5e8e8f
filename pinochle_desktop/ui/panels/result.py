"""The end of a hand, and of the game."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.portraits import medal, portrait
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, column, label, pictured, row, scrolled
from pinochle_desktop.ui.panels.base import Context, Panel, Region, focus_on_no_button, pause_panel, with_keys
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
        if frame.practice:
            return headline(table, names), []
        title = tr("That was the last hand: {scores}", scores=scores)
        if frame.round is not None:
            title = tr("Round {number} is over: {scores}", number=frame.round + 1, scores=scores)
        return title, [headline(table, names) + "."]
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
            face = context.settings.faces(frame.rules, frame.players)[seat]
            whole.addWidget(pictured(portrait(context.art, face, px(60))))
    whole.addLayout(column(*(label(line, "strong", wrap=True) for line in lines), spacing=2), 1)
    return boxed(whole, "banner" if occasion_of(frame) is Occasion.WON else "note")


def _achievement(context: Context, sentence: str) -> QWidget:
    words = Stretched(label(sentence, "strong", wrap=True))
    line = row(medal(context.art, context.px(36)), words, margin=context.px(6))
    return boxed(line, "card")


def _buttons(context: Context) -> list[QPushButton]:
    """The way on comes last."""
    frame, do = context.frame, context.do
    review = button(tr("Review"), partial(do.request, "review"), name="review")
    review.setEnabled(frame.table.result is not None)  # a game may be ended by agreement in mid-hand
    sheet = button(tr("Score sheet"), partial(do.request, "score sheet"), name="score sheet")
    if frame.cue is not Cue.OVER:
        return [sheet, review, button(tr("Next hand"), do.proceed, primary=True, name="continue")]
    if frame.round is not None:
        return [
            sheet,
            review,
            button(tr("Standings"), partial(do.request, "standings"), primary=True, name="standings"),
        ]
    home = button(tr("Home"), partial(do.request, "home"), name="home")
    again = tr("Another deal") if frame.practice else tr("Rematch")
    return [sheet, review, home, button(again, partial(do.request, "rematch"), primary=True, name="rematch")]


def _key_for_going_on(frame: Frame) -> str:
    if frame.cue is not Cue.OVER:
        return tr("Press D to deal the next hand.")
    if frame.round is not None:
        return tr("Press D for the standings.")
    return tr("Press D for another deal.") if frame.practice else tr("Press D for a rematch.")


def result_panel(context: Context) -> Panel:
    from pinochle_desktop.ui.kit.breakdown import breakdown  # not before the first frame

    frame, px = context.frame, context.px
    title, lines = _title_and_lines(frame)
    if frame.cue is not Cue.OVER and frame.table.result and frame.table.result.outcome is Outcome.REDEALT:
        return pause_panel(context, title + ".", tr("Next hand"))  # there is nothing to break down
    *_, go_on = buttons = _buttons(context)
    heading = FittedLabel("title", title, wrap=True)
    heading.setObjectName("headline")
    earned = context.earned()
    has_banner = lines and not (
        frame.comparison and frame.rules.has_auction
    )  # there, winning is not the point
    told = [
        *([_banner(context, lines)] if has_banner else []),
        *(_achievement(context, each) for each in earned),
    ]
    elsewhere: list[str] = []
    if frame.comparison:
        from pinochle_desktop.ui.panels.other_tables import heard, other_tables

        told.append(other_tables(context, frame.comparison))
        elsewhere = heard(frame.comparison)
    scale = context.geometry.scale
    details = (
        Stretched(breakdown(frame.table, frame.names, context.art, scale)) if frame.table.result else None
    )
    body = scrolled(boxed(column(*told, details, spacing=px(8))))
    body.setAccessibleName(tr("The breakdown"))
    top = row(Stretched(heading), *buttons, spacing=px(8))
    # Enter hurries the last trick, and one too many must not skip this. So no button has the focus.
    keys = _key_for_going_on(frame)
    with_keys(go_on, "D")
    reminder = label(keys, "strong")
    reminder.setAlignment(Qt.AlignmentFlag.AlignRight)
    content = boxed(column(top, reminder, Stretched(body), spacing=px(6), margin=px(10)), "panel")
    reminder.hide()
    prompt = sentences([title, *lines, *earned, *elsewhere])
    return Panel(
        prompt,
        content,
        Region.SHEET,
        focus=focus_on_no_button(content, title),
        keys=keys,
        on_keys=reminder.show,
    )
