"""The boards on the felt: the score and the contract, which are always in sight, and the auction."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.order import SUIT_ORDER
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import Slot, Stretched, boxed, column, label, row, scrolled, tip
from pinochle_desktop.ui.kit.wording import KINDS
from pinochle_desktop.ui.panels.auction_record import write_auction
from pinochle_desktop.ui.table import contract_lines
from pinochle_engine.language import tr
from pinochle_engine.rules import Phase, Suit, count_melds, meld_points
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.words.names import initials, short_names, side_name

_ROOMY_LINES = 2
"""With more sides than this, the scores take a smaller type."""


class AuctionBoard(QFrame):
    """It grows down from the top of its room. Once that is full the meanings get brief, then it scrolls."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", "plain")
        self.record = label("", "small")
        self._scroll = scrolled(self.record)
        self._scroll.setWidgetResizable(False)
        self._scroll.setAccessibleName(tr("The auction"))
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = self._scroll.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, last: bar.setValue(last))
        self._box = column(self._scroll)
        self.setLayout(self._box)
        self.hide()

    def present(self, frame: Frame, room: QRectF, scale: float) -> None:
        table = frame.table
        over = table.trump is not None or table.result or frame.cue in (Cue.WIDOW, Cue.OVER)
        if over or not table.calls or room.height() < 30 * scale:
            self.hide()
            return
        across, down = round(12 * scale), round(4 * scale)
        self._box.setContentsMargins(across, down, across, down)
        self.record.ensurePolished()
        for brief in (False, True):
            write_auction(self.record, frame, brief=brief)
            self.record.setWordWrap(False)
            width = min(self.record.sizeHint().width() + 2 * across + 6, int(room.width()))
            self.record.setWordWrap(True)
            height = self.record.heightForWidth(int(width) - 2 * across - 2) + 2 * down + 2
            if height <= room.height():
                break
        scrolls, policy = height > room.height(), Qt.ScrollBarPolicy
        self._scroll.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        inner = int(width) - 2 * across - 2 - self._scroll.verticalScrollBar().sizeHint().width() * scrolls
        self.record.resize(inner, self.record.heightForWidth(inner))
        self.setGeometry(
            QRectF(room.center().x() - width / 2, room.top(), width, min(height, room.height())).toRect()
        )
        self.show()


def _which_hand(frame: Frame) -> str:
    rules = frame.rules
    if rules.round_of:
        return tr("Deal {number} of {limit}", number=frame.table.hands_before + 1, limit=rules.round_of)
    if frame.hand_limit:
        return tr("Hand {number} of {limit}", number=frame.number, limit=frame.hand_limit)
    if not rules.fixed_hands:
        return tr("Hand {number} · game to {target}", number=frame.number, target=rules.show(rules.target))
    number = frame.table.hands_before + 1  # a hand that was dealt again does not count
    if number > rules.fixed_hands:
        return tr("Extra hand, to break the tie")
    return tr("Hand {number} of {limit}", number=number, limit=rules.fixed_hands)


class _Board(QFrame):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setProperty("plate", "plain")
        self.setAccessibleName(name)

    def place(self, rect: QRectF, scale: float) -> None:
        self.setContentsMargins(round(12 * scale), 0, round(12 * scale), 0)
        self.setGeometry(rect.toRect())
        self.show()


class ScoreBoard(_Board):
    """A line for each side."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Score"))
        self.heading = FittedLabel("small", tone="gold")
        self.names: list[FittedLabel] = []
        self.taken: list[FittedLabel] = []
        self.scores: list[QLabel] = []
        self._lines = Slot()
        self.setLayout(column(None, self.heading, self._lines, None, spacing=0))

    def _make_lines(self, sides: int) -> None:
        self.names = [FittedLabel() for _ in range(sides)]
        self.taken = [FittedLabel("small", tone="muted") for _ in range(sides)]
        self.scores = [label("", "heading" if sides <= _ROOMY_LINES else "strong") for _ in range(sides)]
        lines = []
        for name, taken, score in zip(self.names, self.taken, self.scores, strict=True):
            for figure in (taken, score):
                figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            lines.append(row(Stretched(name), Stretched(taken), score, spacing=4))
        self._lines.put(column(*lines, spacing=0))

    def present(self, frame: Frame) -> None:
        rules, heading = frame.rules, _which_hand(frame)
        if len(self.names) != rules.sides:
            self._make_lines(rules.sides)
        kind = tr(KINDS[frame.kind]) if frame.kind in KINDS else ""
        note = kind if frame.round is None else tr("round {number}", number=frame.round + 1)
        self.heading.set_text(*[f"{heading} · {note}"] if note else [], heading)
        scores = [rules.show(score) for score in frame.table.scores]
        for side, score in enumerate(self.scores):
            score.setText(scores[side])
            widths = (score.fontMetrics().horizontalAdvance(f"  {each}") for each in ("00", *scores))
            score.setMinimumWidth(max(widths))  # clear of the counters beside it
            shorter = *(short_names(frame.names, most) for most in (8, 5, 3)), initials(frame.names)
            self.names[side].set_text(*(side_name(rules, names, side) for names in (frame.names, *shorter)))
            taken = contract_lines.taken(frame.table, side)
            self.taken[side].set_text(*taken)
            self.taken[side].setVisible(any(taken))


class ContractBoard(_Board):
    """During the auction, when there is no contract yet, it has the person's meld under each trump."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Trump and contract"))
        self.pip = QLabel()
        self.lines = FittedLabel("strong"), FittedLabel(), FittedLabel(), FittedLabel("small", tone="gold")
        self._pips = [QLabel() for _ in SUIT_ORDER]
        self.melds = [FittedLabel("heading") for _ in SUIT_ORDER]
        by_trump = row(spacing=4)
        for pip, meld in zip(self._pips, self.melds, strict=True):
            by_trump.addWidget(pip)
            by_trump.addWidget(meld, 1)
        self._by_trump = boxed(by_trump)
        lines = column(None, *self.lines, self._by_trump, None, spacing=0)
        self.setLayout(row(self.pip, Stretched(lines), spacing=10))

    def present(self, frame: Frame, art: CardArt, scale: float) -> None:
        table = frame.table
        self.pip.setVisible(table.trump is not None)
        if table.trump is not None:
            self.pip.setPixmap(art.suit(table.trump, round(46 * scale)))
            self.pip.setAccessibleName(table.trump.spoken)
        lines = list(contract_lines.contract(frame))
        weighing = table.phase is Phase.BIDDING and not (table.widow or frame.hidden)
        if weighing:
            lines[1:] = [self._show_melds(frame, art, scale)]
        lines += [("",)] * (len(self.lines) - len(lines))
        for line, wordings in zip(self.lines, lines, strict=True):
            line.set_text(*wordings)
            line.setVisible(any(wordings))
        self._by_trump.setVisible(weighing)

    def _show_melds(self, frame: Frame, art: CardArt, scale: float) -> tuple[str, ...]:
        """Gives the wordings of the line above them."""
        cards, rules = frame.view.cards, frame.rules
        barred = set(Suit) - set(married_suits(cards)) if rules.marriage_needed else set()
        for suit, pip, figure in zip(SUIT_ORDER, self._pips, self.melds, strict=True):
            melds = count_melds(cards, suit, rules)
            points = rules.show(meld_points(melds))
            listed = ", ".join(f"{meld.name} ({rules.show(meld.points)})" for meld in melds) or tr("No meld")
            why_not = (
                tr("You cannot name {suit}: trump needs a marriage.", suit=suit.spoken)
                if suit in barred
                else ""
            )
            pip.setPixmap(art.suit(suit, round(26 * scale)))
            figure.set_text(f"({points})" if why_not else points)
            figure.setAccessibleName(
                tr("Meld with {suit} as trump: {points}", suit=suit.spoken, points=points)
            )
            figure.setAccessibleDescription(why_not)
            for part in (pip, figure):
                part.setToolTip(tip(f"{listed}. {why_not}".strip()))
        if barred:
            return tr("Your meld. In brackets: no marriage"), tr("In brackets: no marriage")
        return tr("Your meld, if trump is"), tr("Your meld")
