"""Bidding, and naming trump."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label, row, tip
from pinochle_desktop.ui.panels.base import Context, Panel
from pinochle_desktop.ui.panels.keys import focus_on_no_button, with_keys
from pinochle_engine.ai import bid_meaning
from pinochle_engine.language import tr
from pinochle_engine.rules import Bid, NameTrump, Pass, PassWithHelp, Redeal, Suit, count_melds, meld_points
from pinochle_engine.rules.bidding import Call
from pinochle_engine.rules.melds import married_suits

_JUMPS = 5
_SUIT_ORDER = Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS


def _meld_with(context: Context, suit: Suit) -> tuple[str, str]:
    """The person's meld with this trump: its points, and what it is made of."""
    view, rules = context.frame.view, context.frame.rules
    melds = count_melds(view.cards, suit, rules)
    listed = ", ".join(f"{meld.name} {rules.show(meld.points)}" for meld in melds)
    return rules.show(meld_points(melds)), listed or tr("No meld")


def _meld_tile(context: Context, suit: Suit) -> QWidget:
    frame = context.frame
    points, listed = _meld_with(context, suit)
    barred = frame.rules.marriage_needed and suit not in married_suits(frame.view.cards)
    figure = label(points, "heading")
    pip = context.art.suit_label(suit, context.px(30))
    notes = [label(tr("no\nmarriage"), "small", "muted")] if barred else []
    line = row(None, pip, figure, *notes, None, spacing=context.px(5))
    line.setContentsMargins(context.px(5), 0, context.px(5), 0)
    tile = boxed(line, "card")
    tile.setMinimumHeight(context.px(42))
    why_not = tr("You cannot name {suit}: trump needs a marriage.", suit=suit.spoken) if barred else ""
    tile.setToolTip(tip(f"{listed}. {why_not}".strip()))
    tile.setAccessibleName(tr("Meld with {suit} as trump: {points}", suit=suit.spoken, points=points))
    tile.setAccessibleDescription(why_not)
    return tile


def _meaning(context: Context, amount: int) -> str:
    table, seat = context.frame.table, context.frame.view.seat
    supposed = replace(table, calls=(*table.calls, Call(seat, amount)), bidder=seat, bid=amount)
    return bid_meaning(supposed, len(table.calls)) or ""


class _BidDial:
    """A Bid button with a step down and a step up on either side."""

    def __init__(self, context: Context, amounts: list[int]) -> None:
        self._context, self._amounts, self._index = context, amounts, 0
        self.bid = with_keys(button("", self._call, primary=True, large=True, name="bid"), "B")
        self.lower = with_keys(button("−", partial(self._step, -1), name="lower"), "-")
        self.higher = with_keys(button("+", partial(self._step, 1), name="higher"), "+", "=")
        self.bid.setMinimumWidth(context.px(140))
        for step, name in ((self.lower, tr("Lower bid")), (self.higher, tr("Higher bid"))):
            step.setAccessibleName(name)
            step.setAutoRepeat(True)
            step.setMinimumWidth(context.px(46))
            step.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._step(0)

    def _step(self, by: int) -> None:
        self._index = min(max(self._index + by, 0), len(self._amounts) - 1)
        amount = self._amounts[self._index]
        self.bid.setText(tr("Bid {amount}", amount=self._context.frame.rules.show(amount)))
        self.bid.setToolTip(tip(_meaning(self._context, amount)))

    def _call(self) -> None:
        self._context.do.act(Bid(self._amounts[self._index]))


def _jumps(context: Context, amounts: list[int]) -> QLayout:
    buttons = []
    for amount in amounts:
        shown = context.frame.rules.show(amount)
        made = button(shown, partial(context.do.act, Bid(amount)), name=f"bid {amount}")
        made.setAccessibleName(tr("Bid {amount}", amount=shown))
        made.setToolTip(tip(_meaning(context, amount)))
        buttons.append(made)
    return row(label(tr("Or jump to"), "small", "muted"), *buttons, spacing=context.px(6))


def _bidding_prompt(context: Context) -> str:
    frame, table, show = context.frame, context.frame.table, context.frame.rules.show
    if table.dealer_stuck:
        return tr("Everybody passed and you dealt, so you are stuck: you must bid at least {least}.").format(
            least=show(table.open_bids[0])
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
    table, rules = context.frame.table, context.frame.rules
    legal, gap = context.frame.view.legal, context.px(10)
    amounts = [action.amount for action in legal if isinstance(action, Bid)]
    tiles = row(*(_meld_tile(context, suit) for suit in _SUIT_ORDER), spacing=context.px(6))
    passing = with_keys(button(tr("Pass"), partial(context.do.act, Pass()), large=True, name="pass"), "P")
    passing.setMinimumWidth(context.px(120))
    passing.setEnabled(Pass() in legal)
    calls = row(passing, None, spacing=context.px(6))
    calls.insertSpacing(1, context.px(36))
    meld_title = (
        tr("Your meld without the widow, if trump is") if rules.widow else tr("Your meld, if trump is")
    )
    whole = column(label(meld_title, "small", "muted"), tiles, calls, spacing=gap, margin=1.4 * gap)
    if amounts:
        dial = _BidDial(context, amounts)
        for part in (dial.lower, dial.bid, dial.higher):
            calls.addWidget(part)
    below = row()
    if PassWithHelp() in legal:
        helping = button(tr("Pass with help"), partial(context.do.act, PassWithHelp()), name="pass_help")
        helping.setToolTip(tip(tr("A pass that tells the table of help for your partner.")))
        below.addWidget(with_keys(helping, "H"))
    last_word = table.dealer_stuck or (rules.one_round and table.to_act == table.dealer)
    if len(amounts) > 1 and not last_word:  # or nobody is left to jump over
        below.addLayout(_jumps(context, amounts[1 : 1 + _JUMPS - 2 * (PassWithHelp() in legal)]))
    if below.count():
        below.insertStretch(PassWithHelp() in legal, 1)
        whole.addLayout(below)
    redeal = (
        [button(tr("Five nines: deal again"), partial(context.do.act, Redeal()), name="redeal")]
        if Redeal() in legal
        else []
    )
    content = boxed(whole, "panel")
    content.setMinimumWidth(context.px(560))
    keys = tr("Press B to bid, or P to pass.") if Pass() in legal else tr("You are stuck: press B to bid.")
    if PassWithHelp() in legal:
        keys = tr("Press B to bid, P to pass, or H to pass with help.")
    return Panel(
        _bidding_prompt(context), content, buttons=redeal, focus=focus_on_no_button(content), keys=keys
    )


def trump_panel(context: Context) -> Panel:
    frame, gap = context.frame, context.px(10)
    choices = []
    for suit in _SUIT_ORDER:
        action, (points, listed) = NameTrump(suit), _meld_with(context, suit)
        made = button(" " + suit.spoken.capitalize(), partial(context.do.act, action), name=str(action))
        made.setIcon(context.art.suit_icon(suit, context.px(36)))
        made.setIconSize(QSize(context.px(36), context.px(36)))
        made.setProperty("role", "strong")
        made.setToolTip(tip(frame.view.refusal(action) or listed))
        made.setEnabled(action in frame.view.legal)
        count = sum(card.suit == suit for card in frame.view.cards)
        facts = (
            tr("{count} held · meld {points}", count=count, points=points)
            if made.isEnabled()
            else tr("no marriage")
        )
        made.setAccessibleDescription(facts)
        choices.append(
            column(with_keys(made, suit.letter), centred(label(facts, "small", "muted")), spacing=3)
        )
    title = label(tr("Name trump"), "heading")
    title.setAlignment(Qt.AlignmentFlag.AlignCenter)
    grid = row(*choices[:2], spacing=gap), row(*choices[2:], spacing=gap)
    content = boxed(column(title, *grid, spacing=0.8 * gap, margin=1.4 * gap), "panel")
    content.setMinimumWidth(context.px(400))
    prompt = tr("The bid is yours at {bid}. Name trump.", bid=frame.rules.show(frame.table.bid or 0))
    if frame.rules.widow:
        prompt += " " + tr("Then you bury {count} cards.", count=frame.rules.widow)
    return Panel(
        prompt, content, focus=focus_on_no_button(content), keys=tr("Press S, H, C or D to name trump.")
    )
