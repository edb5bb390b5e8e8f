"""Bidding, and naming trump."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QSpacerItem, QWidget

from pinochle_desktop.ui.cards.order import SUIT_ORDER
from pinochle_desktop.ui.kit.theme import TYPE_SCALE
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, centred, column, label, row, tip
from pinochle_desktop.ui.panels.amount import AmountPicker
from pinochle_desktop.ui.panels.auction_record import special
from pinochle_desktop.ui.panels.base import Context, Panel, Region, focus_on_no_button, with_keys
from pinochle_engine.ai.conventions.meanings import Meaning, meaning_if_made
from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import Bid, NameTrump, Pass, PassWithHelp, Redeal, Suit, count_melds, meld_points
from pinochle_engine.rules.melds import married_suits

_JUMPS, _JUMP_WIDTH = 4, 66
_CALLS_WIDTH, _HELP_WIDTH = 450, 150
"""What Pass and the bid's own buttons take, and Pass with help. Jumps get whatever room is left."""
_MOST_AGREED, _MOST_LIMITS = 5, 12


def _meaning(context: Context, amount: int) -> Meaning | None:
    """What this bid would tell partner, if anything special."""
    return special(meaning_if_made(context.frame.table, Bid(amount)))


def _told(context: Context, amount: int) -> str:
    meaning = _meaning(context, amount)
    return meaning.text if meaning else ""


def _width(context: Context, made: QPushButton) -> int:
    """What a button will take on the table, with the gap beside it."""
    font = made.font()
    font.setPixelSize(context.px(TYPE_SCALE["body"]))
    return QFontMetrics(font).horizontalAdvance(made.text()) + context.px(42)


def _bid_button(context: Context, amount: int) -> QPushButton:
    """It bids at once. An agreed call has its meaning on it."""
    shown, meaning = context.frame.rules.show(amount), _meaning(context, amount)
    text = f"{shown} ({meaning.brief})" if meaning else shown
    made = button(text, partial(context.do.act, Bid(amount)), name=f"bid {amount}")
    made.setAccessibleName(tr("Bid {amount}", amount=shown))
    made.setAccessibleDescription(meaning.text if meaning else "")
    made.setToolTip(tip(meaning.text if meaning else tr("Jump to {amount}", amount=shown)))
    return made


def _agreed_calls(context: Context, amounts: list[int]) -> tuple[list[int], list[int]]:
    """The lowest bid of each agreement; and the higher ones that say something else, such as more meld."""
    shut_out = [amount for amount in amounts[1:] if amount >= context.frame.rules.fives_from][:1]
    lowest: dict[str, int] = {}
    by_words: dict[str, int] = {}
    for amount in (*amounts[:_MOST_AGREED], *shut_out):
        if (meaning := _meaning(context, amount)) and meaning.convention:
            lowest.setdefault(meaning.convention.title, amount)
            by_words.setdefault(meaning.brief, amount)
    return list(lowest.values()), [amount for amount in by_words.values() if amount not in lowest.values()]


def _second_row(
    context: Context, amounts: list[int], in_line: list[QPushButton], picker: AmountPicker
) -> QLayout:
    """The agreed calls, and "Bid for me", which goes `in_line` with the hint if they need its room."""
    lowest, further = _agreed_calls(context, amounts)
    agreed = {amount: _bid_button(context, amount) for amount in lowest}
    spare = context.geometry.centre.width() - context.px(24)
    spare -= sum(_width(context, made) for made in agreed.values())
    beside = []
    if len(amounts) > 1 and not context.frame.rules.one_round:
        for_me = button(
            tr("Bid for me up to…"),
            lambda: context.put_up(_limit_panel(context, amounts, picker.amount)),
            name="for me",
        )
        if spare >= _width(context, with_keys(for_me, "F")):
            spare -= _width(context, for_me)
            beside.append(for_me)
        else:
            in_line.append(for_me)
    for amount in further:
        made = _bid_button(context, amount)
        if (spare := spare - _width(context, made)) >= 0:
            agreed[amount] = made
    return row(*(agreed[amount] for amount in sorted(agreed)), None, *beside, spacing=context.px(6))


def _limit_panel(context: Context, amounts: list[int], chosen: int) -> Panel:
    """How far the table may bid for the person. `chosen` is the amount that the Bid button had."""
    px, do, show = context.px, context.do, context.frame.rules.show
    prompt = tr("Choose your limit. Above it, you pass.")
    picker = AmountPicker(context, amounts, later("Up to {amount}"), do.bid_up_to, prompt)
    picker.show(chosen if chosen in amounts[1:] else amounts[1])
    back = button(tr("Back"), lambda: do.mark(context.marks, rebuild=True), large=True, name="take back")
    count = min(int((context.geometry.centre.width() - px(24)) // px(_JUMP_WIDTH + 4)), _MOST_LIMITS)
    limits = row(spacing=px(6))
    for amount in amounts[1 : 1 + count]:
        made = button(show(amount), partial(do.bid_up_to, amount), name=f"up to {amount}")
        made.setAccessibleName(tr("Up to {amount}", amount=show(amount)))
        limits.addWidget(made)
    first = row(with_keys(back, "Escape"), None, *picker.buttons, None, spacing=px(6))
    content = boxed(column(first, limits, spacing=px(6), margin=px(10)), "panel")
    keys = tr("Type your limit and press B, or Escape to go back.")
    return Panel(prompt, content, Region.BAR, focus=focus_on_no_button(content, prompt), keys=keys, width=560)


def _bidding_prompt(context: Context) -> str:
    frame, table, show = context.frame, context.frame.table, context.frame.rules.show
    if table.dealer_stuck:
        return tr(
            "Everybody passed and you dealt, so you are stuck: you must bid at least {least}.",
            least=show(table.open_bids[0]),
        )
    if frame.rules.marriage_needed and not married_suits(frame.view.cards):
        if frame.rules.widow:
            return tr(
                "You have no marriage for trump: win the bid, and you lose it unless the widow brings one."
            )
        return tr("You have no marriage to name as trump: if you win the bid, you lose it at once.")
    if table.bid is None and frame.view.seat == table.dealer:
        return tr("Everybody else passed. Bid, or pass too and the next dealer deals again.")
    turn = tr("Your only call") if frame.rules.one_round else tr("Your turn")
    if table.bidder is None or table.bid is None:
        return tr("{turn}: open the bidding, or pass.", turn=turn)
    return tr(
        "{name} bid {bid}. {turn}: bid higher, or pass.",
        turn=turn,
        name=frame.names[table.bidder],
        bid=show(table.bid),
    )


def bidding_panel(context: Context) -> Panel:
    table, legal, px, act = context.frame.table, context.frame.view.legal, context.px, context.do.act
    amounts, room = [action.amount for action in legal if isinstance(action, Bid)], context.geometry.centre
    passing = with_keys(button(tr("Pass"), partial(act, Pass()), large=True, name="pass"), "P")
    passing.setMinimumWidth(px(110))
    passing.setEnabled(Pass() in legal)
    calls, spare = row(passing, spacing=px(6)), room.width() - px(_CALLS_WIDTH)
    keys = tr("Press B to bid, or P to pass.") if Pass() in legal else tr("You are stuck: press B to bid.")
    in_line: list[QPushButton] = []
    if PassWithHelp() in legal:
        helping = with_keys(button(tr("Pass with help"), partial(act, PassWithHelp()), name="pass_help"), "H")
        helping.setToolTip(tip(tr("A pass that tells the table of help for your partner.")))
        keys = tr("Press B to bid, P to pass, or H to pass with help.")
        if spare >= px(_HELP_WIDTH):
            calls.addWidget(helping)
            spare -= px(_HELP_WIDTH)
        else:
            in_line.append(helping)
    whole, prompt = column(calls, spacing=px(6), margin=px(10)), _bidding_prompt(context)
    if amounts:
        picker = AmountPicker(
            context,
            amounts,
            later("Bid {amount}"),
            lambda bid: act(Bid(bid)),
            prompt,
            partial(_told, context),
        )
        last_word = table.dealer_stuck or (table.rules.one_round and table.to_act == table.dealer)
        near = [] if last_word else amounts[1 : 1 + min(_JUMPS, max(int(spare // px(_JUMP_WIDTH)), 0))]
        jumps = [_bid_button(context, amount) for amount in near if not _meaning(context, amount)]
        # The gap between Pass and the bids gives way where the buttons are wider than was reckoned.
        calls.addSpacerItem(QSpacerItem(px(54), 0, QSizePolicy.Policy.Maximum))
        for part in (*picker.buttons, *jumps):
            calls.addWidget(part)
        calls.addStretch()
        if not last_word:
            whole.addLayout(_second_row(context, amounts, in_line, picker))
    if Redeal() in legal:
        again = tr("No aces: deal again") if table.rules.no_aces else tr("Five nines: deal again")
        in_line.append(button(again, partial(act, Redeal()), name="redeal"))
    content = boxed(whole, "panel")
    return Panel(
        prompt,
        content,
        Region.BAR,
        in_line,
        focus_on_no_button(content, tr("Bidding")),
        keys=keys,
        width=560 if table.dealer_stuck else 660,
    )


def _trump_choice(context: Context, suit: Suit, *, with_name: bool) -> QWidget:
    view, rules, action = context.frame.view, context.frame.rules, NameTrump(suit)
    melds = count_melds(view.cards, suit, rules)
    listed = ", ".join(f"{meld.name} ({rules.show(meld.points)})" for meld in melds) or tr("No meld")
    name = suit.spoken.capitalize()
    made = button(f" {name}" if with_name else "", partial(context.do.act, action), name=str(action))
    made.setAccessibleName(name)
    made.setIcon(context.art.suit(suit, context.px(36)))
    made.setIconSize(QSize(context.px(36), context.px(36)))
    made.setProperty("role", "strong")
    made.setToolTip(tip(view.refusal(action) or f"{name}: {listed}"))
    made.setEnabled(action in view.legal)
    count = sum(card.suit == suit for card in view.cards)
    facts = [tr("{count} held", count=count), tr("meld {points}", points=rules.show(meld_points(melds)))]
    facts = facts if made.isEnabled() else [tr("no marriage"), ""]
    made.setAccessibleDescription(", ".join(filter(None, facts)))
    under = centred(label("\n".join(facts), "small", "muted"))
    return boxed(column(with_keys(made, suit.letter), under, spacing=2))


def trump_panel(context: Context) -> Panel:
    frame, px = context.frame, context.px
    roomy = context.geometry.centre.width() >= px(700)
    choices = (Stretched(_trump_choice(context, suit, with_name=roomy)) for suit in SUIT_ORDER)
    content = boxed(row(*choices, spacing=px(8), margin=px(10)), "panel")
    prompt = tr("The bid is yours at {bid}. Name trump.", bid=frame.rules.show(frame.table.bid or 0))
    if frame.rules.widow:
        prompt += " " + tr(
            plural("Then you bury {count} card.", "Then you bury {count} cards."), count=frame.rules.widow
        )
    keys = tr("Press S, H, C or D to name trump.")
    return Panel(
        prompt,
        content,
        Region.BAR,
        focus=focus_on_no_button(content, tr("Naming trump")),
        keys=keys,
        width=560,
    )
