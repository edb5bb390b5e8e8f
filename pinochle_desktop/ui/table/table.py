"""The table: shows each frame from the controller, and tells the controller when it is past."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from pinochle_desktop.controller import Controls, Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.canvas import CardCanvas
from pinochle_desktop.ui.cards.geometry import Geometry, measure, text_scale
from pinochle_desktop.ui.cards.layout import Middle, layout
from pinochle_desktop.ui.cards.scene import CardScene
from pinochle_desktop.ui.cards.spots import Marks, Spot, Zone
from pinochle_desktop.ui.cards.tricks import pile_place
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt, quick_art
from pinochle_desktop.ui.kit.dialog import tell
from pinochle_desktop.ui.panels import narration
from pinochle_desktop.ui.panels.base import Context, Panel, Region, Request
from pinochle_desktop.ui.panels.choose import waiting_panel
from pinochle_desktop.ui.panels.confirm import confirm_panel
from pinochle_desktop.ui.panels.look_back import LookBack, can_look_back, look_back_panel
from pinochle_desktop.ui.panels.occasions import occasion_of
from pinochle_desktop.ui.table.aside import Aside
from pinochle_desktop.ui.table.card_input import CardInput
from pinochle_desktop.ui.table.card_keys import CardKeys
from pinochle_desktop.ui.table.displays import Displays
from pinochle_desktop.ui.table.guard import ClickGuard
from pinochle_desktop.ui.table.inputs import FrameInputs
from pinochle_desktop.ui.table.pacing import motion_allowed, timing
from pinochle_desktop.ui.table.panel_host import PanelHost
from pinochle_desktop.ui.table.prompt import Mood
from pinochle_desktop.ui.table.style import table_sheet
from pinochle_engine.language import tr
from pinochle_engine.rules import Action, Held, Seat
from pinochle_engine.words.seating import Seating

if TYPE_CHECKING:
    from pinochle_desktop.ui.table.moments import Moment

Cover = Callable[[float, int], QWidget]
"""Makes a screen that takes the whole table, given the scale of text and the table's height."""

_MARK_MS = 90
"""How long a card takes to rise out of the hand."""
_HELD_UP_MS = 150
"""How often a game that a dialog holds up looks whether it may go on."""
_HURRY_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_MOVING_KEYS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_Tab


class GameTable(QWidget):
    shown = Signal(Frame)
    refused = Signal()
    told = Signal(str)
    """An answer to what the person has just done, for the ear."""
    requested = Signal(Request)
    look_back_changed = Signal()

    def __init__(self, controls: Controls, settings: Settings) -> None:
        super().__init__()
        self._controls, self.settings = controls, settings
        self.art = quick_art(settings, self, self._first_deck_read)
        self.frame: Frame | None = None
        self.look_back: LookBack | None = None
        self.guard = ClickGuard(self)
        self.vet: Callable[[Frame, Action, Callable[[], None]], None] = lambda frame, action, go: go()
        """Sees each legal move first, and calls `go` now, later or never."""
        self.held_up: Callable[[], bool] = lambda: False
        """While it gives True, as while a voice is speaking, no pause ends."""
        self.earned: Callable[[Frame], Sequence[str]] = lambda frame: ()
        """Gives a sentence for each achievement that a frame's hand has earned."""
        self.moment: Moment | None = None
        self._cover: Cover | None = None
        self._marks = Marks()
        self.scene = CardScene(self, self.art)
        self.canvas = CardCanvas(self.scene, self)
        self.displays = Displays(self)
        self.prompt = self.displays.prompt
        self.keys = CardKeys(self)
        self.host = PanelHost(self)
        self.aside = Aside(self)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._pause_over)
        self.input = CardInput(self, self.canvas, self.keys)
        self.input.hurried.connect(self._hurry)
        self.input.ring_moved.connect(self._ring_moved)
        self.canvas.dropped.connect(self._lay_out)
        self.canvas.pointed.connect(self._pointed)
        self.displays.captions.buried.clicked.connect(lambda: self.toggle_look_back(LookBack.WIDOW))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Card table"))
        self.setMinimumSize(760, 520)
        self.canvas.set_colours(theme.felt_colours(settings))

    @property
    def geometry_now(self) -> Geometry:
        assert self.frame is not None
        return measure(self.width(), self.height(), self.frame.rules, self.settings)

    def spots(self) -> tuple[Spot, ...]:
        """What the scene is, or is on its way to being."""
        assert self.frame is not None
        if self._cover:
            return ()
        return layout(self.frame, self.geometry_now, self.settings, self._marks, self._middle)

    @property
    def _middle(self) -> Middle:
        return {None: Middle.PLAY, LookBack.MELD: Middle.MELD}.get(self.look_back, Middle.PANEL)

    def use(self, settings: Settings) -> None:
        if settings.sort_order != self.settings.sort_order:  # marks go by place in the hand
            self._marks = Marks()
        self.settings = settings
        if not self.art.matches(settings):
            self.art = self.scene.art = quick_art(settings, self, self._deck_read)
        self.canvas.set_colours(theme.felt_colours(settings))
        self._redraw()

    def add_tool(self, action: QAction) -> None:
        """Put a menu's action on the table too, as a button beside the hint line."""
        self.displays.add_tool(action)

    @property
    def covered(self) -> bool:
        return self._cover is not None

    def cover(self, make: Cover) -> None:
        """Clear the felt for another screen. A game waits under it until `uncover`, or until it changes."""
        self._cover = make
        self._pause.stop()
        self._clear_passing_things()
        self.scene.move_to(())
        self.displays.clear()
        self.keys.clear()
        self.canvas.set_ring(QRectF())
        self.input.serve(Panel(""))
        self._redraw()

    def uncover(self) -> None:
        self._cover = None
        self._redraw()

    def show_frame(self, frame: Frame) -> None:
        self._pause.stop()
        self._clear_passing_things()
        self.frame, self._marks = frame, Marks()
        if frame.snap or not self._cover:
            self._cover = None
            self._present(timing(frame, self.settings).motion, deal=frame.cue is Cue.DEAL)
            self._mark_occasion(frame)
        self.shown.emit(frame)
        if frame.taken_back:
            self.told.emit(narration.taken_back(frame))

    def _clear_passing_things(self) -> None:
        self.canvas.let_go()
        self.aside.put(None)
        self._set_look_back(None)
        if self.moment:
            self.moment.end()
            self.moment = None

    def _mark_occasion(self, frame: Frame) -> None:
        if motion_allowed(self.settings) and not frame.snap and (occasion := occasion_of(frame)):
            from pinochle_desktop.ui.table.moments import Moment  # not before the first frame

            self.moment = Moment(self, occasion, frame, self.geometry_now, self.art)

    def toggle_look_back(self, look_back: LookBack) -> None:
        if self._cover or not (self.frame and can_look_back(self.frame, look_back)):
            return
        self.scene.finish()
        self._set_look_back(None if self.look_back is look_back else look_back)
        self.aside.put(None)
        self._show_displays()
        self._lay_out()

    def mark(self, marks: Marks, *, rebuild: bool = False) -> None:
        self._marks = marks
        self._lay_out()
        if rebuild:
            self._show_panel()

    def suggest(self, cards: tuple[Held, ...], text: str) -> None:
        """Light some of the person's cards, give the first the keyboard, and put `text` in the hint line."""
        self.mark(replace(self._marks, lit=cards))
        slots = [slot for slot, spot in enumerate(self.keys.spots) if spot.held in cards]
        if slots and self.input.panel.picked and not self.input.panel.focus:
            self.keys.focus(slots[0])
        self._tell(text, "asking")

    def show_aside(self, content: QWidget | None) -> None:
        """Lay a note such as a hint beside the cards. It goes with the frame, or on Escape."""
        self.aside.put(content)
        self._place_aside()

    def _place_aside(self) -> None:
        if self.frame and self.aside.area:
            clear = [spot.rect for spot in self.spots() if spot.zone is Zone.TRICK]
            clear += [QRectF(self.host.area.geometry())] if self.host.area else []
            self.aside.place(self.geometry_now, clear, stock=bool(self.frame.table.stock))

    def refuse(self, reason: str) -> None:
        self._tell(reason, "alarm")
        self.refused.emit()

    def _tell(self, text: str, mood: Mood) -> None:
        self.prompt.say(text, mood)
        self.told.emit(text)

    def stop(self) -> None:
        self._pause.stop()
        self.frame = None
        self._clear_passing_things()
        self.scene.move_to(())

    def _deck_read(self, art: CardArt) -> None:
        if art.matches(self.settings):
            self.art = self.scene.art = art
            self._redraw(keep_line=True)

    def _first_deck_read(self, art: CardArt) -> None:
        """Preferences tells of faces that cannot be used as they are chosen; at a launch the table must."""
        self._deck_read(art)
        if art.trouble:
            tell(self.window(), tr("Your card faces"), art.trouble)

    def _set_look_back(self, look_back: LookBack | None) -> None:
        if look_back is not self.look_back:
            self.look_back = look_back
            self.look_back_changed.emit()

    def _redraw(self, *, keep_line: bool = False) -> None:
        if self._cover:
            scale = text_scale(self.width(), self.height(), self.settings)
            self.setStyleSheet(table_sheet(scale))
            self.host.fill(self._cover(scale, self.height()))
        elif self.frame:
            said = self.prompt.said
            self.canvas.let_go()
            self._present(0)
            if keep_line:
                self.prompt.say(*said)

    def _present(self, motion: int, *, deal: bool = False) -> None:
        frame, geometry = self.frame, self.geometry_now
        assert frame is not None
        if (sheet := table_sheet(geometry.scale)) != self.styleSheet():
            self.setStyleSheet(sheet)
        self.canvas.set_ring(QRectF() if frame.rules.has_stock else geometry.centre)
        marks, spots = self._marks, self.spots()
        self.keys.present(frame, spots)
        self._show_displays()
        if self._marks != marks:  # the panel has lit a card, or moved the ring
            spots = self.spots()
        source = self._seat_point(frame.table.dealer) if deal else None
        sink = None
        if frame.cue is Cue.COLLECT:
            sink = pile_place(frame, geometry, frame.rules.side_of(frame.table.tricks[-1].winner)).center()
        self.scene.move_to(spots, motion, self._arrived, source=source, sink=sink, home=self._home)

    def _show_displays(self) -> None:
        assert self.frame is not None
        self.displays.present(self.frame, self.geometry_now, self.art, self.settings, self._middle)
        self._show_panel()

    def _seat_point(self, seat: Seat) -> QPointF:
        assert self.frame is not None
        geometry, chair = self.geometry_now, Seating(self.frame.rules, self.frame.view.seat).chair(seat)
        return geometry.seats[chair].plate.center() if chair else geometry.hand.center()

    def _home(self, spot: Spot) -> QPointF:
        return self._seat_point(spot.seat or 0)

    def _lay_out(self) -> None:
        """Follow a change of marks, without disturbing any other motion."""
        if self.frame and not self._cover and (self.frame.cue is Cue.DECIDE or not self.scene.moving):
            spots = self.spots()
            self.keys.present(self.frame, spots)
            self.scene.move_to(spots, _MARK_MS if timing(self.frame, self.settings).motion else 0)

    def _move(self, frame: Frame, action: Action, spot: Spot | None) -> None:
        def go() -> None:
            self.scene.leaving = spot
            self._controls.act(action, frame.revision)

        self.vet(frame, action, go)

    def _confirm(self, action: Action, confirmed: Callable[[], None]) -> None:
        assert self.frame is not None
        question = confirm_panel(self.frame.view, action, confirmed, self._show_panel)
        self.prompt.offer(question.buttons, None)
        self._tell(question.prompt, "asking")
        self.input.serve(question)

    def _make_panel(self, frame: Frame, geometry: Geometry) -> tuple[Panel, bool]:
        """The panel, and whether it waits for the person."""
        inputs = FrameInputs(
            frame=frame,
            controls=self._controls,
            guard=self.guard,
            on_show=lambda: self.frame,
            careful=self.settings.confirm_plays,
            move=self._move,
            confirm=self._confirm,
            say=self.told.emit,
            say_refused=self.refuse,
            show_marks=lambda marks, rebuild: self.mark(marks, rebuild=rebuild),
            ask_window=self.requested.emit,
        )
        brief = narration.with_short_names(frame)
        context = Context(
            brief,
            self._marks,
            self.keys.spots,
            self.settings,
            self.art,
            geometry,
            inputs,
            lambda: self.earned(frame),
        )
        if subject := self.look_back:
            return look_back_panel(context, subject, lambda: self.toggle_look_back(subject)), True
        if timing(frame, self.settings).pause is None:
            return waiting_panel(context), True
        return Panel(narration.news(brief)), False

    def _show_panel(self) -> None:
        if self.frame is None or self._cover:
            return
        geometry, prompt = self.geometry_now, self.prompt
        panel, waiting = self._make_panel(self.frame, geometry)
        focus = self.window().focusWidget()
        if not self.keys.has_focus and (waiting or focus is None or self.isAncestorOf(focus)):
            self.setFocus()  # or hiding a focused button would send the focus wandering
        self.host.show(panel, geometry)
        above = QRectF(geometry.centre)
        if self.host.area and panel.region is not Region.HAND:
            above.setBottom(self.host.area.y() - geometry.gap / 2 if panel.region is Region.BAR else 0)
        self.displays.auction.present(narration.with_short_names(self.frame), above, geometry.scale)
        prompt.offer(panel.buttons, panel.apart)
        self.displays.place_line(geometry, wide=panel.wide, covered=panel.region is Region.SHEET)
        told = f"{narration.taken_back(self.frame)} {panel.prompt}".strip()
        prompt.say(told, "asking" if waiting and panel.region is not Region.HAND else "plain")
        if panel.lit:
            self._marks = replace(self._marks, lit=panel.lit)
        self.input.serve(panel)
        self._place_aside()

    def _arrived(self) -> None:
        if self.frame and (pause := timing(self.frame, self.settings).pause) is not None:
            self._pause.start(pause)

    def _pause_over(self) -> None:
        if self.look_back or self.held_up() or QApplication.activeModalWidget():
            self._pause.start(_HELD_UP_MS)
        elif self.frame:
            self._controls.proceed(self.frame.revision)

    def _hurry(self) -> None:
        """End the motion, or else the pause. This is never a move, and neither is a second click after it."""
        if self.look_back:
            self.guard.note()
            self.toggle_look_back(self.look_back)
        elif self.frame and self.frame.cue is not Cue.DECIDE and not self._cover and not self.guard.cooling:
            if self.scene.moving:
                self.guard.note()
                self.scene.finish()
            elif self._pause.isActive() or self.frame.cue is Cue.TRICK:
                self.guard.note()
                self._controls.proceed(self.frame.revision)

    def _ring_moved(self, slot: int | None) -> None:
        if slot != self._marks.focus:
            self.mark(replace(self._marks, focus=slot))
            self._pointed(None if slot is None else self.keys.spots[slot])

    def _pointed(self, spot: Spot | None) -> None:
        """Pointing at one of the person's melded cards tells what it has served in."""
        if self.frame and self.input.panel.thrown and self.frame.table.stock:
            text = self.input.panel.prompt
            if spot and spot.held and spot.held.place and spot in self.keys.spots:
                text = narration.card_name(self.frame, spot.held).capitalize()
            self.prompt.say(text, "asking")

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:  # the panels and boards hold pictures too
            self._redraw(keep_line=True)
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.window().windowHandle().installEventFilter(self.guard)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() is Qt.FocusReason.MouseFocusReason:  # a click must not leave the keys with nothing
            self.input.give_focus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.input.press()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.look_back:
            self.toggle_look_back(self.look_back)
        elif event.key() == Qt.Key.Key_Escape:
            self.aside.put(None)
        elif self.input.panel.keys and event.key() in _HURRY_KEYS:
            self._tell(self.input.panel.keys, "asking")
            if self.input.panel.on_keys:
                self.input.panel.on_keys()
        elif event.key() in _HURRY_KEYS and not event.isAutoRepeat():
            self._hurry()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _HURRY_KEYS + _MOVING_KEYS:
            self.input.use_keyboard(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.canvas.setGeometry(self.rect())
        self.scene.setSceneRect(self.rect())
        self._redraw(keep_line=True)
