"""The amount of a bid, which is stepped or typed before it is called."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from string import digits

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy

from pinochle_desktop.ui.kit.widgets import button, tip
from pinochle_desktop.ui.panels.base import Context, with_keys
from pinochle_engine.language import tr
from pinochle_engine.rules import Bid


class AmountPicker:
    """A button that names an amount, with a step down and a step up on either side. Digits set it too."""

    def __init__(
        self,
        context: Context,
        amounts: Sequence[int],
        wording: str,
        call: Callable[[int], None],
        prompt: str,
        meaning: Callable[[int], str] = lambda amount: "",
    ) -> None:
        """`wording` has the {amount} in it. `prompt` is the hint line while an amount has no `meaning`."""
        self._context, self._amounts, self._wording = context, amounts, wording
        self._prompt, self._meaning = prompt, meaning
        self.amount, self._typed = amounts[0], ""
        self._call = with_keys(
            button("", lambda: call(self.amount), primary=True, large=True, name="bid"), "B"
        )
        self._call.setMinimumWidth(context.px(140))
        self._call.setToolTip(tip(tr("You can type the amount.")))
        lower = with_keys(button("−", partial(self._step, up=False), name="lower"), "-")
        higher = with_keys(button("+", partial(self._step, up=True), name="higher"), "+", "=")
        self.buttons = lower, self._call, higher
        for step, name in ((lower, tr("Lower bid")), (higher, tr("Higher bid"))):
            step.setAccessibleName(name)
            step.setAutoRepeat(True)
            step.setMinimumWidth(context.px(44))
            step.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        for digit in digits:
            QShortcut(QKeySequence(digit), self._call, partial(self._type, digit), autoRepeat=False)
        QShortcut(QKeySequence("Backspace"), self._call, lambda: self._read(self._typed[:-1]))
        self.show(self.amount)

    def show(self, amount: int) -> None:
        self.amount = amount
        self._call.setText(tr(self._wording, amount=self._typed or self._context.frame.rules.show(amount)))
        self._call.setAccessibleDescription(self._meaning(amount) if amount in self._amounts else "")

    def _change_to(self, amount: int) -> None:
        self.show(amount)
        meaning, do = self._call.accessibleDescription(), self._context.do
        do.say(meaning or self._prompt)
        do.tell(f"{self._call.text()}. {meaning}".strip())

    def _step(self, *, up: bool) -> None:
        """From a typed amount that cannot be bid, this goes to the nearest that can."""
        amounts, self._typed = self._amounts, ""
        index = bisect_right(amounts, self.amount) if up else bisect_left(amounts, self.amount) - 1
        self._change_to(amounts[min(max(index, 0), len(amounts) - 1)])

    def _leads_to_a_bid(self, typed: str) -> bool:
        return any(self._context.frame.rules.show(amount).startswith(typed) for amount in self._amounts)

    def _type(self, digit: str) -> None:
        """One digit more than the highest bid has begins a new amount."""
        full = len(self._typed) >= len(self._context.frame.rules.show(self._amounts[-1]))
        self._read(digit if full else self._typed + digit)

    def _read(self, typed: str) -> None:
        from pinochle_engine.words.typed_hand import read_bid  # not before the first frame

        frame, self._typed = self._context.frame, typed.lstrip("0")
        self._change_to(read_bid(self._typed, frame.rules) if self._typed else self._amounts[0])
        self._call.setFocus()
        least = frame.rules.show(self._amounts[0])
        settled = len(self._typed) >= len(least) and not self._leads_to_a_bid(self._typed)
        if settled and (reason := frame.view.refusal(Bid(self.amount))):
            self._context.do.refuse(reason)
