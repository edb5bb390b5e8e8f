"""The table: shows each frame from the controller, and tells the controller when it is past."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from pinochle_desktop.controller import Controls, Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.canvas import CardCanvas
from pinochle_desktop.ui.cards.geometry import Geometry, measure, text_scale
from pinochle_desktop.ui.cards.keys import CardKeys
from pinochle_desktop.ui.cards.scene import CardScene
from pinochle_desktop.ui.cards.spots import Marks, Spot
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt, quick_art
from pinochle_desktop.ui.kit.dialog import tell
from pinochle_desktop.ui.panels import narration
from pinochle_desktop.ui.panels.base import Panel, Region
from pinochle_desktop.ui.panels.look_back import LookBack, can_look_back
from pinochle_desktop.ui.panels.occasions import occasion_of
from pinochle_desktop.ui.table.displays import Displays
from pinochle_desktop.ui.table.pacing import motion_allowed, timing
from pinochle_desktop.ui.table.questions import Questions
from pinochle_desktop.ui.table.showing import Showing
from pinochle_desktop.ui.table.style import table_sheet
from pinochle_desktop.ui.table.table_cards import TableCards
from pinochle_engine.language import tr
from pinochle_engine.rules import Seat

if TYPE_CHECKING:
    from pinochle_desktop.ui.table.moments import Moment
    from pinochle_desktop.ui.table.remark import RemarkBubble

Cover = Callable[[float, int], QWidget]
"""Makes a screen that takes the whole table, given the scale of text and the table's height."""

_HELD_UP_MS = 150
"""How often a game that a dialog holds up looks whether it may go on."""
_HURRY_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_MOVING_KEYS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_Tab


class GameTable(QWidget):
    shown = Signal(Frame)
    look_back_changed = Signal()
    remarked = Signal(str)
    """A regular's name and words, for the ear."""

    def __init__(self, controls: Controls, settings: Settings) -> None:
        super().__init__()
        self._controls, self.settings = controls, settings
        self.art = quick_art(settings, self, self._first_deck_read)
        self.frame: Frame | None = None
        self.look_back: LookBack | None = None
        self.held_up: Callable[[], bool] = lambda: False
        """While it gives True, as while a voice is speaking, no pause ends."""
        self.moment: Moment | None = None
        self.remark: RemarkBubble | None = None
        self._cover: Cover | None = None
        self.scene = CardScene(self, self.art)
        self.canvas = CardCanvas(self.scene, self)
        self.displays = Displays(self)
        self.keys = CardKeys(self)
        self._cards = TableCards(self.canvas, self.keys)
        self.questions = Questions(self, controls, self._cards, self.displays, self._showing)
        self.prompt, self.host = self.displays.prompt, self.questions.host
        self.guard, self.input = self.questions.guard, self.questions.input
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._pause_over)
        self.input.hurried.connect(self._hurry)
        self.questions.looked_enough.connect(self._stop_looking_back)
        self.questions.laid_out.connect(self._place_remark)
        self.canvas.dropped.connect(self.questions.follow_marks)
        self.displays.captions.buried.clicked.connect(lambda: self.toggle_look_back(LookBack.WIDOW))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Card table"))
        self.setMinimumSize(760, 520)
        self.canvas.set_colours(theme.felt_colours(settings))

    @property
    def geometry_now(self) -> Geometry:
        assert self.frame is not None
        return measure(self.width(), self.height(), self.frame.rules, self.settings)

    def _showing(self) -> Showing | None:
        if self.frame is None or self._cover:
            return None
        return Showing(self.frame, self.settings, self.art, self.geometry_now, self.look_back)

    def spots(self) -> tuple[Spot, ...]:
        """What the scene is, or is on its way to being."""
        return showing.spots(self._cards.marks) if (showing := self._showing()) else ()

    def use(self, settings: Settings) -> None:
        if settings.sort_order != self.settings.sort_order:  # marks go by place in the hand
            self._cards.marks = Marks()
        self.settings = settings
        if not self.art.matches(settings):
            self.art = self.scene.art = quick_art(settings, self, self._deck_read)
        self.canvas.set_colours(theme.felt_colours(settings))
        self._redraw()

    @property
    def covered(self) -> bool:
        return self._cover is not None

    def cover(self, make: Cover) -> None:
        """Clear the felt for another screen. A game waits under it until `uncover`, or until it changes."""
        self._cover = make
        self._pause.stop()
        self._clear_passing_things()
        self._cards.clear()
        self.displays.clear()
        self.input.serve(Panel(""))
        self._redraw()

    def uncover(self) -> None:
        self._cover = None
        self._redraw()

    def show_frame(self, frame: Frame) -> None:
        self._pause.stop()
        self._clear_passing_things()
        if frame.snap or frame.cue in (Cue.DEAL, Cue.BREAKDOWN, Cue.OVER):
            self._end_remark()
        self.frame, self._cards.marks = frame, Marks()
        if frame.snap or not self._cover:
            self._cover = None
            self._present(timing(frame, self.settings).motion)
            self._mark_occasion(frame)
        self.shown.emit(frame)
        if frame.taken_back:
            self.questions.told.emit(narration.taken_back(frame))

    def _clear_passing_things(self) -> None:
        self.canvas.let_go()
        self.questions.show_aside()
        self._set_look_back(None)
        if self.moment:
            self.moment.end()
            self.moment = None

    def _mark_occasion(self, frame: Frame) -> None:
        if motion_allowed(self.settings) and not frame.snap and (occasion := occasion_of(frame)):
            from pinochle_desktop.ui.table.moments import Moment  # not before the first frame

            self.moment = Moment(self, occasion, frame, self.geometry_now, self.art)

    def show_remark(self, seat: Seat, words: str) -> None:
        from pinochle_desktop.ui.table import remark  # most tables have no regular

        if (showing := self._showing()) is None:
            return
        said = tr("{name}: “{words}”", name=showing.frame.names[seat], words=words)
        if self.input.panel.region is Region.SHEET:
            self.host.add_to_sheet(remark.remark_line(showing, seat, said))
        else:
            self.remark = self.remark or remark.RemarkBubble(self)
            self.remark.begin(seat, said, len(showing.frame.table.tricks))
            self._place_remark()
        self.remarked.emit(said)

    def _place_remark(self) -> None:
        if self.remark and self.remark.lasts and (showing := self._showing()):
            self.remark.keep_clear(showing)

    def _end_remark(self) -> None:
        if self.remark:
            self.remark.end()

    def toggle_look_back(self, look_back: LookBack) -> None:
        if self._cover or not (self.frame and can_look_back(self.frame, look_back)):
            return
        self.scene.finish()
        self._set_look_back(None if self.look_back is look_back else look_back)
        self.questions.show_aside()
        self._show_displays()
        self.questions.follow_marks()

    def _stop_looking_back(self) -> None:
        if self.look_back:
            self.toggle_look_back(self.look_back)

    def stop(self) -> None:
        self._pause.stop()
        self.frame = None
        self._end_remark()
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
        self._end_remark()
        if self._cover:
            scale = text_scale(self.width(), self.height(), self.settings)
            self._use_scale(scale)
            self.host.fill(self._cover(scale, self.height()))
        elif self.frame:
            said = self.prompt.said
            self.canvas.let_go()
            self._present(0)
            if keep_line:
                self.prompt.say(*said)

    def _use_scale(self, scale: float) -> None:
        """Qt styles every widget on the table anew, even for the sheet that it has already."""
        if (sheet := table_sheet(scale)) != self.styleSheet():
            self.setStyleSheet(sheet)

    def _present(self, motion: int) -> None:
        showing = self._showing()
        assert showing is not None
        self._use_scale(showing.geometry.scale)
        self._cards.present(showing, motion, ask=self._show_displays, arrived=self._arrived)

    def _show_displays(self) -> None:
        if showing := self._showing():
            self.displays.present(showing)
            self.questions.ask()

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
            self._stop_looking_back()
        elif self.frame and self.frame.cue is not Cue.DECIDE and not self._cover and not self.guard.cooling:
            if self.scene.moving:
                self.guard.note()
                self.scene.finish()
            elif self._pause.isActive() or self.frame.cue is Cue.TRICK:
                self.guard.note()
                self._controls.proceed(self.frame.revision)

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
            self._stop_looking_back()
        elif event.key() == Qt.Key.Key_Escape:
            self.questions.show_aside()
        elif self.input.panel.keys and event.key() in _HURRY_KEYS:
            self.questions.tell(self.input.panel.keys, "asking")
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
        self.canvas.fill(self.rect())
        self._redraw(keep_line=True)
