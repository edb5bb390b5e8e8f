"""Decides when to speak, and through what."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import tell
from pinochle_desktop.ui.kit.mac import enter_key
from pinochle_desktop.ui.panels.narration import taken_back
from pinochle_desktop.ui.speech import Enquiry, script
from pinochle_desktop.ui.speech.speaker import ScreenReader, Speaker
from pinochle_desktop.ui.speech.voice import Voice
from pinochle_desktop.ui.table.pacing import timing
from pinochle_desktop.ui.table.table import GameTable
from pinochle_engine.language import later, tr
from pinochle_engine.words.aloud import sentences

_LEVELS = {
    "full": later(
        "Full speech. Y says your hand, T the trick, G the score, N what is needed, and A says it again."
    ),
    "brief": later("Brief speech."),
    "off": later("Speech is off."),
}
_SEEKING_KEYS = [Qt.Key[f"Key_{name}"] for name in ("Left", "Right", "Up", "Down", "Home", "End", *"SHCD")]
_HUSHING_KEYS = Qt.Key.Key_Control, Qt.Key.Key_Meta
"""On a Mac, Qt calls the Command key Control, and the Control key Meta."""
_CARD_KEYS = later(
    "Left and Right go through your cards, Up and Down through those that you may use, and {enter} takes one."
)
_OVERHEARD = later(
    "The others would hear your cards. If you use earphones, say so in Preferences, under Speech."
)


def _enter_takes(control: str) -> str:
    return tr("{enter}: {control}", enter=enter_key(), control=control)


def _control_aloud(widget: QWidget) -> str:
    """What to call a control, taken from what it tells a screen reader."""
    found = QAccessible.queryAccessibleInterface(widget)
    name, value = found.text(QAccessible.Text.Name), found.text(QAccessible.Text.Value)
    state = found.state()
    ticked = (tr("on") if state.checked else tr("off")) if state.checkable else ""
    parts = widget.accessibleName() or name, value, ticked, widget.accessibleDescription()
    return sentences(dict.fromkeys(parts))


class Announcer(QObject):
    """One input can change the frame, the hint line and the focus, so all is said once it has settled.

    What the game does by itself waits its turn. An answer to the person cuts in.

    `QAccessible.isActive()` says only that some program has looked at the window, as a touch keyboard does.
    So it turns on announcements, which nobody need hear, and decides nothing else.
    """

    def __init__(self, context: DialogContext, table: GameTable) -> None:
        super().__init__(table)
        self._context, self._table = context, table
        self.voice, self.reader = Voice(self, context.voice_engine), ScreenReader(table)
        self._frame: Frame | None = None
        self._was_listening = self._was_covered = False
        self._lines: list[str] = []
        self._since_move: list[str] = []
        """All that has been said of the game since the person's last move, for saying again."""
        self._remark = self._last_remark = ""
        """A regular's words, still to be said and latest said. They come after all that the person needs."""
        self._to_request = False
        """What the table waits for is still to be said."""
        self._cuts_in = False
        """The next lines interrupt whatever is being said."""
        self._key_used = self._key_pressed = self._focus_moved = False
        self._asked = False
        """A key has asked for the lines, so they must be heard even with speech off."""
        self._focus_said: tuple[QWidget | None, str] = None, ""
        self._dialog: QWidget | None = None
        self._keys_taught: set[str] = set()
        self._complaints: set[str] = set()
        self._settled = QTimer(self, singleShot=True, interval=0)
        self._settled.timeout.connect(self._speak)
        self.voice.failed.connect(self._complain)
        table.held_up = self._holds_up
        table.questions.told.connect(self._told)
        table.remarked.connect(self._remarked)
        table.input.ring_shown.connect(self._ring_shown)
        table.look_back_changed.connect(self._looked_back)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)
        self._follow_focus(None, app.focusWidget())

    @property
    def _on(self) -> bool:
        return self._context.settings.speech != "off"

    @property
    def _listening(self) -> bool:
        return self._on or QAccessible.isActive()

    @property
    def _full(self) -> bool:
        return self._context.settings.speech != "brief"

    @property
    def _speaker(self) -> Speaker:
        settings = self._context.settings
        by_reader = settings.speech_by_reader or not (self._on or self._asked)
        speaker = self.reader if by_reader else self.voice
        speaker.rate = settings.speech_rate
        return speaker

    @property
    def _overheard(self) -> bool:
        """One person's cards are on view, and the others, who look away, can still hear."""
        frame = self._table.frame
        on_view = frame is not None and len(frame.people) > 1 and not frame.hidden
        return on_view and not self._context.settings.speech_earphones

    def _audible(self, frame: Frame) -> Frame:
        return script.for_the_room(frame) if self._overheard else frame

    def _holds_up(self) -> bool:
        return self._on and (self._settled.isActive() or self._speaker.busy)

    def follow(self) -> None:
        """Take up a new frame, or new settings."""
        before, self._frame = self._frame, self._table.frame
        frame, listening = self._frame, self._listening and not self._table.covered
        switched, self._was_listening = listening != self._was_listening, listening
        moved_on = frame is not None and (before is None or frame.revision != before.revision)
        if frame is None or switched or (self._overheard and not moved_on):  # as on giving up the earphones
            self._forget()
        elif before and moved_on:
            self._leave(before, frame)
        if frame and listening and (moved_on or switched):
            self._tell_of(self._audible(frame), None if switched else before)
        elif self._table.covered and self._listening and not self._was_covered:
            self._to_request = True
            self._settled.start()
        self._was_covered = self._table.covered

    def close(self) -> None:
        self._forget()
        self._to_request = False
        self.voice.close()

    def _forget(self) -> None:
        self._lines.clear()
        self._since_move.clear()
        self.voice.hush()
        self.reader.hush()

    def _leave(self, before: Frame, frame: Frame) -> None:
        """Drop whatever has gone stale with the frame before."""
        settings = self._context.settings
        earphones_pass_on = settings.speech_earphones and frame.hidden and not before.hidden
        if frame.snap or timing(before, settings).pause is None or earphones_pass_on:
            self._forget()
        elif self._on and before.cue is not Cue.THINKING and self._speaker.busy:
            self._cuts_in = True  # the table waits for the voice, so it must have been hurried

    def _tell_of(self, frame: Frame, before: Frame | None) -> None:
        settings = self._context.settings
        if before and not frame.snap and frame.cue is not Cue.DEAL:
            said = script.news(frame, frame.view.events[len(before.view.events) :], full=self._full)
        elif self._overheard:
            said = ""
        else:
            said = sentences([taken_back(frame), script.opening(frame, settings.sort_order, full=self._full)])
        self._lines.append(said)
        self._since_move.append(said)
        self._to_request = timing(frame, settings).pause is None
        self._settled.start()

    def _request(self, *, full: bool) -> str:
        """What the table waits for, and which keys answer it."""
        frame, panel = self._table.frame, self._table.input.panel
        if self._table.covered:
            return tr("The home screen. Tab goes through its choices.")
        if frame is None or self._table.look_back or timing(frame, self._context.settings).pause is not None:
            return ""
        if self._overheard:
            return tr("Go ahead, {name}.", name=frame.names[frame.view.seat])
        if frame.cue is Cue.CURTAIN:
            return panel.keys
        among_cards = panel.picked and not panel.focus and self._full
        keys = panel.keys or (tr(_CARD_KEYS, enter=enter_key()) if among_cards else "")
        new_keys = "" if keys in self._keys_taught and frame.cue is Cue.DECIDE else keys
        self._keys_taught.add(keys)
        melds = panel.content.findChildren(QPushButton) if panel.content and frame.table.stock else []
        offered = (*melds, panel.apart, *panel.buttons) if frame.cue is Cue.DECIDE else ()
        others = [button.text() for button in offered if button and button is not panel.focus]
        by_tab = tr("Tab for: {buttons}", buttons=", ".join(others)) if others else ""
        return sentences([script.request(frame, panel.prompt, full=full), new_keys, by_tab])

    def _focus(self) -> tuple[QWidget | None, str]:
        """The control that has the keyboard, if it is one that may and should be named."""
        table = self._table
        widget: QWidget | None = self._context.window.focusWidget()
        if dialog := QApplication.activeModalWidget():
            widget = dialog.focusWidget()
        elif not isinstance(widget, QPushButton) or (
            table.keys.has_focus and (table.keys.focused is None or not table.input.keyboard)
        ):
            widget = None
        return (
            (widget, _control_aloud(widget))
            if widget and (table.covered or not self._overheard)
            else (None, "")
        )

    def _speak(self) -> None:
        if self._table.covered != self._was_covered:  # the move of the focus is the only sign of it
            self.follow()
        speaker, lines, self._lines = self._speaker, self._lines, []
        by_reader, dialog = speaker is self.reader, QApplication.activeModalWidget()
        focus = self._focus()
        if self._to_request:
            lines.append(request := self._request(full=self._full))
            self._since_move.append(request)
            lines.append(_enter_takes(focus[1]) if focus[1] and not dialog else "")
            if by_reader and self._focus_moved:
                unfinished = self.reader.take_unfinished()
                lines[:0] = (line for line in unfinished if line != self._last_remark)
                self._remark = self._remark or self._last_remark * (self._last_remark in unfinished)
        elif self._on and not by_reader:  # a reader names the focus itself
            opened = isinstance(dialog, QDialog) and dialog is not self._dialog and not self._overheard
            if dialog and opened:
                lines.append(_control_aloud(dialog))
            if focus[1] and (opened or (self._key_used and focus != self._focus_said)):
                lines.append(focus[1])
                self._cuts_in |= self._key_pressed
        if self._cuts_in:
            speaker.hush()
        self._focus_said, self._dialog = focus, dialog
        self._to_request = self._cuts_in = self._key_used = self._key_pressed = self._focus_moved = False
        self._asked = False
        speaker.say(sentences(lines))
        speaker.say(self._remark)
        self._remark = ""

    def _remarked(self, words: str) -> None:
        if self._listening:
            self._remark = self._last_remark = words
            self._settled.start()

    def _reply(self, text: str) -> None:
        self._lines.append(text)
        self._cuts_in = True
        self._settled.start()

    def _told(self, text: str) -> None:
        """A refusal or a hint may well give the person's cards away."""
        if self._listening and not self._overheard and text not in sentences(self._lines):
            self._reply(text)

    def _ring_shown(self) -> None:
        """To a reader nothing has changed, so it would leave the key unanswered."""
        if self._speaker is self.reader and (card := self._focus()[1]):
            self._reply(_enter_takes(card))

    def _looked_back(self) -> None:
        frame, subject = self._table.frame, self._table.look_back
        if self._listening and frame and subject:
            self._reply(script.look_back(self._audible(frame), subject))

    def answer(self, question: Enquiry) -> None:
        self._complaints.clear()  # a key that stays silent must say why
        self._asked = True
        if (shown := self._table.frame) is None:
            self._reply(tr("No game is on the table."))
            return
        frame = self._audible(shown)
        match question:
            case Enquiry.HAND if frame.hidden:
                self._reply(tr(_OVERHEARD) if self._overheard else tr("Nobody’s cards are on view."))
            case Enquiry.HAND:
                self._reply(script.hand(frame, self._context.settings.sort_order))
            case Enquiry.TRICK:
                self._reply(script.trick(frame))
            case Enquiry.SCORE:
                self._reply(script.score(frame))
            case Enquiry.NEEDED:
                self._reply(sentences([script.needed(frame), self._request(full=True)]))
            case Enquiry.AGAIN:
                self._reply(sentences(self._since_move) or script.needed(frame))

    def tell_level(self) -> None:
        self._complaints.clear()
        self._lines.insert(0, tr(_LEVELS[self._context.settings.speech]))
        self._cuts_in = self._asked = True
        self._settled.start()

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """Watching only the focused widget spares every other event a trip through Python."""
        if old:
            old.removeEventFilter(self)
        if new:
            new.installEventFilter(self)
            self._focus_moved = True
            self._settled.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is not QEvent.Type.ShortcutOverride:
            self._follow_key(event.key(), pressed=event.type() is QEvent.Type.KeyPress)
        return False

    def _follow_key(self, key: int, *, pressed: bool) -> None:
        if key in _HUSHING_KEYS and pressed:
            self.voice.hush()
            self.reader.hush()
        if key in _HUSHING_KEYS or not self._on:
            return
        if not pressed:
            self._table.input.use_keyboard(True)
        elif key in _SEEKING_KEYS:  # it is answered even if there is nowhere else to go
            self._focus_said = None, ""
        self._key_used = True
        self._key_pressed |= pressed
        self._settled.start()

    def _complain(self, reason: str) -> None:
        if reason not in self._complaints:
            self._complaints.add(reason)
            tell(self._context.window, tr("There is no speech"), reason)
