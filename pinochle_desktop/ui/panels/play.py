"""Playing a card, and a computer's claim to the rest."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton

from pinochle_desktop.ui.cards.spots import Spot
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_desktop.ui.kit.dialog import ask
from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label
from pinochle_desktop.ui.panels.base import Context, Panel, Region
from pinochle_desktop.ui.panels.narration import news
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Moon, Play
from pinochle_engine.rules.tricks import Duty
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.view.claim import winning_lead

_LAID_STEP = 0.5
"""How far apart the cards of a claim lie, in card widths."""
_ASKED = {
    Duty.LEAD: later("Your lead: play any card."),
    Duty.FOLLOW: later("Follow suit: {led} were led."),
    Duty.BEAT: later("Beat the trick: follow {led}, higher than the {rank}."),
    Duty.TRUMP: later("You have no {led}: you must trump."),
    Duty.OVERTRUMP: later("You have no {led}: overtrump the {card}."),
    Duty.ANYTHING: later("You can neither follow suit nor trump: play anything."),
}


def _what_is_asked(turn: Reading) -> str:
    duty = turn.view.duty
    assert duty is not None
    if duty is Duty.LEAD:
        if not set(turn.cards).issuperset(turn.own):
            return tr("Your lead: the first must be a trump.")
        if turn.stock_just_ended:
            return tr("The stock is gone, and play is now strict. Your lead.")
        return tr(_ASKED[duty])
    if turn.table.stock:
        return tr("Play anything: you need not follow suit while the stock lasts.")
    best = turn.best.card
    return tr(_ASKED[duty], led=turn.led.spoken, rank=best.rank.spoken, card=best.spoken)


def _moon_button(context: Context) -> QPushButton:
    def confirm() -> None:
        stake = context.frame.rules.show(context.frame.rules.target)
        text = tr(
            "If your side takes every trick it scores {stake}. If it loses one trick, it loses {stake}.",
            stake=stake,
        )
        window = made.window()
        context.do.mark(context.marks, rebuild=True)  # which gives the keyboard back to the cards
        ask(window, tr("Shoot the moon?"), text, tr("Shoot the moon"), partial(context.do.act, Moon()))

    made = button(tr("Shoot the moon…"), confirm, name="moon")
    return made


def play_panel(context: Context) -> Panel:
    view, table, marks = context.frame.view, context.frame.table, context.marks

    def play(spot: Spot) -> None:
        assert spot.held is not None
        context.do.act(Play(*spot.held), spot)

    def pick(spot: Spot) -> None:
        assert spot.held is not None
        assert spot.slot is not None
        if (
            context.settings.confirm_plays
            and spot.slot not in marks.selected
            and Play(*spot.held) in view.legal
        ):
            context.do.select(replace(marks, selected=frozenset({spot.slot})))
        else:
            play(spot)

    prompt, buttons = _what_is_asked(Reading(view)), []
    if marks.selected:
        chosen = context.own[min(marks.selected)]
        assert chosen.card is not None
        prompt = tr("Choose the {card} again to play it.", card=chosen.card.spoken)
        buttons.append(button(tr("Play it"), partial(play, chosen), primary=True, name="confirm"))
    elif Moon() in view.legal:
        buttons.append(_moon_button(context))
    elif context.settings.offer_finish and len(view.cards) > 1 and winning_lead(view):
        prompt = tr("The rest of the tricks are yours.")
        buttons.append(button(tr("Finish the hand"), context.do.finish_hand, primary=True, name="finish"))
    if table.out_of_reach and not marks.selected:
        if not (table.tricks and replace(table, tricks=table.tricks[:-1]).out_of_reach):  # it is news
            prompt = f"{tr('The moon is missed.') if table.moon else tr('The bid is out of reach.')} {prompt}"
        if context.frame.can_play_out and len(view.cards) > 1 and not buttons:
            buttons.append(button(tr("Play it out for me"), context.do.play_out, name="play out"))
    return Panel(prompt, buttons=buttons, picked=pick, thrown=play)


def claim_panel(context: Context) -> Panel:
    """The cards that a computer has laid down, in the order in which they win: trumps first."""
    frame, room, px = context.frame, context.geometry.centre, context.px
    assert frame.table.to_act is not None
    cards = sorted(frame.laid_down, key=lambda card: (card.suit != frame.table.trump, card))
    across = (room.width() - px(190)) / (1 + _LAID_STEP * (len(cards) - 1))  # clear of the piles of tricks
    width = min(context.geometry.card_width, (room.height() - px(100)) / ASPECT, across)
    title = label(tr("{name} has the rest", name=frame.names[frame.table.to_act]), "heading")
    shown = context.art.strip(cards, width, step=_LAID_STEP)
    whole = column(centred(title), centred(shown), spacing=px(4), margin=px(10))
    return Panel(news(frame), boxed(whole, "panel"), Region.BAR)
