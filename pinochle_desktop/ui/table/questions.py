"""What the table asks of the person: a frame's panel, its hint line, and any hint beside them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtWidgets import QWidget

from pinochle_desktop.controller import Controls, Frame
from pinochle_desktop.ui.cards.guard import ClickGuard
from pinochle_desktop.ui.cards.spots import Marks, Spot
from pinochle_desktop.ui.kit.widgets import button
from pinochle_desktop.ui.panels import narration
from pinochle_desktop.ui.panels.base import Context, Panel, Region
from pinochle_desktop.ui.panels.choose import passing_moment, waiting_panel
from pinochle_desktop.ui.panels.inputs import Inputs
from pinochle_desktop.ui.panels.look_back import look_back_panel
from pinochle_desktop.ui.table.displays import Displays
from pinochle_desktop.ui.table.pacing import timing
from pinochle_desktop.ui.table.panel_host import Aside, PanelHost
from pinochle_desktop.ui.table.prompt import Mood
from pinochle_desktop.ui.table.showing import Showing
from pinochle_desktop.ui.table.table_cards import CardInput, TableCards
from pinochle_engine.language import tr
from pinochle_engine.rules import Action, Held


class Questions(QObject):
    refused = Signal()
    told = Signal(str)
    """An answer to what the person has just done, for the ear."""
    requested = Signal(str)
    """A panel's button stands for the menus' item of this name."""
    laid_out = Signal()
    """A panel or a hint has taken its place."""
    looked_enough = Signal()
    """The person has closed the panel that looks back."""

    def __init__(
        self,
        table: QWidget,
        controls: Controls,
        cards: TableCards,
        displays: Displays,
        showing: Callable[[], Showing | None],
    ) -> None:
        super().__init__(table)
        self._table, self._controls, self._showing = table, controls, showing
        self._cards, self._displays, self._prompt = cards, displays, displays.prompt
        self.vet: Callable[[Frame, Action, Callable[[], None]], None] = lambda frame, action, go: go()
        """Sees each legal move first, and calls `go` now, later or never."""
        self.earned: Callable[[Frame], Sequence[str]] = lambda frame: ()
        """Gives a sentence for each achievement that a frame's hand has earned."""
        self.guard = ClickGuard(table)
        self.host = PanelHost(table)
        self.aside = Aside(table)
        self.input = CardInput(table, cards.canvas, cards.keys)
        self.input.ring_moved.connect(self._ring_moved)
        cards.canvas.pointed.connect(self._pointed)

    def ask(self) -> None:
        """Put up the panel of the frame on show."""
        if showing := self._showing():
            self._put_up(showing, *self._make_panel(showing))

    def _put_up_instead(self, showing: Showing, panel: Panel) -> None:
        self.guard.note()  # the second half of a double click must not press the new panel's buttons
        self._put_up(showing, panel, True)
        self.told.emit(panel.prompt)

    def _put_up(self, showing: Showing, panel: Panel, waiting: bool) -> None:
        frame, geometry = showing.frame, showing.geometry
        focus = self._table.window().focusWidget()
        if not self._cards.keys.has_focus and (waiting or focus is None or self._table.isAncestorOf(focus)):
            self._table.setFocus()  # or hiding a focused button would send the focus wandering
        self.host.show(panel, geometry)
        above = QRectF(geometry.centre)
        if self.host.area and panel.region is not Region.HAND:
            above.setBottom(self.host.area.y() - geometry.gap / 2 if panel.region is Region.BAR else 0)
        self._displays.auction.present(narration.with_short_names(frame), above, geometry.scale)
        self._prompt.offer(panel.buttons, panel.apart)
        self._displays.place_line(geometry, wide=panel.wide, covered=panel.region is Region.SHEET)
        told = f"{narration.taken_back(frame)} {panel.prompt}".strip()
        self._prompt.say(told, "asking" if waiting and panel.region is not Region.HAND else "plain")
        if panel.lit:
            self._cards.marks = replace(self._cards.marks, lit=panel.lit)
        self.input.serve(panel)
        self._place_aside()

    def follow_marks(self) -> None:
        if showing := self._showing():
            self._cards.follow_marks(showing)

    def mark(self, marks: Marks, rebuild: bool = False) -> None:
        self._cards.marks = marks
        self.follow_marks()
        if rebuild:
            self._ask_again()

    def _ask_again(self) -> None:
        """A panel may light other cards than are lit now."""
        marks = self._cards.marks
        self.ask()
        if self._cards.marks != marks:
            self.follow_marks()

    def suggest(self, cards: tuple[Held, ...], text: str) -> None:
        """Light some of the person's cards, give the first the keyboard, and put `text` in the hint line."""
        self.mark(replace(self._cards.marks, lit=cards))
        if self.input.panel.picked and not self.input.panel.focus:
            self._cards.keys.focus_first_of(cards)
        self.tell(text, "asking")

    def show_aside(self, *versions: QWidget) -> None:
        """Lay the fullest version that fits beside the cards. It goes with the frame, or on Escape."""
        self.aside.put(*versions)
        self._place_aside()

    def refuse(self, reason: str) -> None:
        self.tell(reason, "alarm")
        self.refused.emit()

    def tell(self, text: str, mood: Mood) -> None:
        self._prompt.say(text, mood)
        self.told.emit(text)

    def _place_aside(self) -> None:
        if self.aside.area and (showing := self._showing()):
            self.aside.place(showing)
        self.laid_out.emit()

    def _make_panel(self, showing: Showing) -> tuple[Panel, bool]:
        """The panel, and whether it waits for the person."""
        frame, settings = showing.frame, showing.settings
        inputs = Inputs(
            frame=frame,
            controls=self._controls,
            guard=self.guard,
            on_show=lambda: now.frame if (now := self._showing()) else None,
            careful=settings.confirm_plays,
            move=self._move,
            hurry=self._hurry,
            vet=lambda *move: self.vet(*move),
            say=lambda text: self._prompt.say(text, "asking"),
            confirm=lambda action, confirmed: self._confirm(frame, action, confirmed),
            tell=self.told.emit,
            refuse=self.refuse,
            show_marks=self.mark,
            ask_window=self.requested.emit,
        )
        brief = narration.with_short_names(frame)
        context = Context(
            brief,
            self._cards.marks,
            self._cards.keys.spots,
            settings,
            showing.art,
            showing.geometry,
            inputs,
            lambda: self.earned(frame),
            lambda panel: self._put_up_instead(showing, panel),
        )
        if showing.look_back:
            return look_back_panel(context, showing.look_back, self.looked_enough.emit), True
        if timing(frame, settings).pause is None:
            return waiting_panel(context), True
        return passing_moment(context), False

    def _hurry(self) -> bool:
        if moving := self._cards.scene.moving:
            self._cards.scene.finish()
        return moving

    def _move(self, frame: Frame, action: Action, spot: Spot | None) -> None:
        def go() -> None:
            self._cards.scene.leaving = spot
            self._controls.act(action, frame.revision)

        self.vet(frame, action, go)

    def _confirm(self, frame: Frame, action: Action, confirmed: Callable[[], None]) -> None:
        """Only the hint line changes: the panel that the call came from stays as it is."""
        from pinochle_engine.review.wording import action_name  # not before the first frame

        yes = button(tr("Yes"), confirmed, primary=True, name="confirm")
        no = button(tr("No"), self._ask_again, name="take back")
        question = Panel(
            tr("{action}?", action=action_name(frame.view, action)), buttons=[no, yes], focus=yes
        )
        self._prompt.offer(question.buttons, None)
        self.tell(question.prompt, "asking")
        self.input.serve(question)

    def _ring_moved(self, slot: int | None) -> None:
        if slot != self._cards.marks.focus:
            self.mark(replace(self._cards.marks, focus=slot))
            self._pointed(None if slot is None else self._cards.keys.spots[slot])

    def _pointed(self, spot: Spot | None) -> None:
        """Pointing at one of the person's melded cards tells what it has served in."""
        if self.input.panel.thrown and (showing := self._showing()) and showing.frame.table.stock:
            text = self.input.panel.prompt
            if spot and spot.held and spot.held.place and spot in self._cards.keys.spots:
                text = narration.card_name(showing.frame, spot.held).capitalize()
            self._prompt.say(text, "asking")
