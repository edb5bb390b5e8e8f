"""Bidding, and naming trump."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QSizePolicy, QSpacerItem, QWidget

from pinochle_desktop.ui.cards.order import SUIT_ORDER
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, centred, column, label, row, tip
from pinochle_desktop.ui.panels.base import Context, Panel, Pointing, Region, focus_on_no_button, with_keys
from pinochle_engine.ai.conventions.meanings import meaning_if_made
from pinochle_engine.language import plural, tr
from pinochle_engine.rules import Bid, NameTrump, Pass, PassWithHelp, Redeal, Suit, count_melds, meld_points
from pinochle_engine.rules.melds import married_suits

_JUMPS, _JUMP_WIDTH = 4, 66
_CALLS_WIDTH, _HELP_WIDTH = 450, 150
"""What Pass and the bid's own buttons take, and Pass with help. Jumps get whatever room is left."""


def _meaning(context: Context, amount: int | None) -> str:
    """What this call would tell partner, if anything."""
    meaning = meaning_if_made(context.frame.table, Pass() if amount is None else Bid(amount))
    return meaning.text if meaning else ""


class _BidStepper:
    """A Bid button with a step down and a step up on either side, and a line for what the call would mean."""

    def __init__(self, context: Context, amounts: list[int]) -> None:
        self._context, self._amounts, self._index = context, amounts, 0
        self.bid = with_keys(button("", self._call, primary=True, large=True, name="bid"), "B")
        self.lower = with_keys(button("−", partial(self._step, -1), name="lower"), "-")
        self.higher = with_keys(button("+", partial(self._step, 1), name="higher"), "+", "=")
        self.meaning = FittedLabel("small", wrap=True)
        centred(self.meaning).setFixedHeight(context.px(36))
        self.bid.setMinimumWidth(context.px(140))
        for step, name in ((self.lower, tr("Lower bid")), (self.higher, tr("Higher bid"))):
            step.setAccessibleName(name)
            step.setAutoRepeat(True)
            step.setMinimumWidth(context.px(44))
            step.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        Pointing(self.bid, partial(self._step, 0))
        self._step(0)

    def explain(self, amount: int | None) -> None:
        call = tr("Pass") if amount is None else self._context.frame.rules.show(amount)
        meaning = _meaning(self._context, amount) or tr("It tells partner nothing special.")
        self.meaning.set_text(f"{call}: {meaning}")

    def _step(self, by: int) -> None:
        self._index = min(max(self._index + by, 0), len(self._amounts) - 1)
        amount = self._amounts[self._index]
        self.bid.setText(tr("Bid {amount}", amount=self._context.frame.rules.show(amount)))
        self.bid.setAccessibleDescription(_meaning(self._context, amount))
        self.explain(amount)
        if by:
            self._context.do.tell(f"{self.bid.text()}. {_meaning(self._context, amount)}".strip())

    def _call(self) -> None:
        self._context.do.act(Bid(self._amounts[self._index]))

    def jump(self, amount: int) -> QPushButton:
        shown = self._context.frame.rules.show(amount)
        made = button(shown, partial(self._context.do.act, Bid(amount)), name=f"bid {amount}")
        made.setAccessibleName(tr("Bid {amount}", amount=shown))
        made.setAccessibleDescription(_meaning(self._context, amount))
        made.setToolTip(tip(tr("Jump to {amount}", amount=shown)))
        Pointing(made, partial(self.explain, amount))
        return made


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
    in_line = []
    if PassWithHelp() in legal:
        helping = with_keys(button(tr("Pass with help"), partial(act, PassWithHelp()), name="pass_help"), "H")
        helping.setToolTip(tip(tr("A pass that tells the table of help for your partner.")))
        keys = tr("Press B to bid, P to pass, or H to pass with help.")
        if spare >= px(_HELP_WIDTH):
            calls.addWidget(helping)
            spare -= px(_HELP_WIDTH)
        else:
            in_line.append(helping)
    whole = column(calls, spacing=px(4), margin=px(10))
    if amounts:
        stepper = _BidStepper(context, amounts)
        last_word = table.dealer_stuck or (table.rules.one_round and table.to_act == table.dealer)
        jumps = [] if last_word else amounts[1 : 1 + min(_JUMPS, max(int(spare // px(_JUMP_WIDTH)), 0))]
        # The gap between Pass and the bids gives way where the buttons are wider than was reckoned.
        calls.addSpacerItem(QSpacerItem(px(54), 0, QSizePolicy.Policy.Expanding))
        for part in (stepper.lower, stepper.bid, stepper.higher, *map(stepper.jump, jumps)):
            calls.addWidget(part)
        Pointing(passing, partial(stepper.explain, None))
        if any(_meaning(context, amount) for amount in (None, *amounts[: 1 + _JUMPS])):
            whole.addWidget(stepper.meaning)
    if Redeal() in legal:
        again = tr("No aces: deal again") if table.rules.no_aces else tr("Five nines: deal again")
        in_line.append(button(again, partial(act, Redeal()), name="redeal"))
    content = boxed(whole, "panel")
    return Panel(
        _bidding_prompt(context),
        content,
        Region.BAR,
        in_line,
        focus_on_no_button(content, tr("Bidding")),
        keys=keys,
        width=560,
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
