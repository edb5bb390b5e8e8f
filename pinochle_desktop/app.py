"""Wires everything together. Nothing else does."""

import ctypes
import gc
import linecache
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QLockFile, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

import pinochle_assets as assets
from pinochle_desktop.background import Job, stop_jobs
from pinochle_desktop.controller import Controls, Cue
from pinochle_desktop.controller.loop import Choose, Controller
from pinochle_desktop.services.games import Games, keep
from pinochle_desktop.services.player_data import PlayerData
from pinochle_desktop.services.sealing import sealed
from pinochle_desktop.startup import linux
from pinochle_desktop.storage import Store
from pinochle_desktop.ui.kit.dialog import Message, tell
from pinochle_desktop.ui.kit.jobs import Courier
from pinochle_desktop.ui.kit.picture_cache import keep_pictures_in
from pinochle_desktop.ui.system_events import Application, after_first_frame
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.ai import choose
from pinochle_engine.language import tr, use_translator

LOCK_NAME = "pinochle.lock"
_NOTICE_NAME = "notice.txt"
"""What the store had to say at a log-out waits in this file for the next launch."""


_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # as in malloc.h


def _hand_back_freed_memory() -> None:
    """Left to itself, glibc's allocator keeps the room of freed pictures, and a heap for each thread."""
    if sys.platform == "linux":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
        mallopt(_M_ARENA_MAX, 1)


def application() -> Application:
    _hand_back_freed_memory()
    linecache.clearcache()  # PySide has read the source of each module that was imported, megabytes in all
    existing = QApplication.instance()
    app = existing if isinstance(existing, Application) else Application(sys.argv[:1])
    app.setApplicationName("Pinochle")
    app.setDesktopFileName("pinochle-desktop")
    app.setWindowIcon(QIcon(str(assets.icon("png"))))
    use_translator(lambda text, count: app.translate("", text, None, -1 if count is None else count))
    return app


Guard = Callable[[MainWindow], AbstractContextManager[object]]
"""Takes charge of any fault that comes up as the first game is put on the table."""


class Program:
    """The parts of the running program. The window gets only sealed services, which give no hidden card."""

    def __init__(
        self, folder: Path, window_class: type[MainWindow] = MainWindow, elsewhere: Choose = choose
    ) -> None:
        app = QApplication.instance()
        assert isinstance(app, Application)
        self._app, self._courier = app, Courier.shared()
        self._closed = False
        self._is_dismissed = False
        """The system is ending the program, so nobody is there to read a message."""
        self._notice_file = folder / _NOTICE_NAME
        self.untold: list[str] = []
        """The store's notices that the player has yet to see."""
        keep_pictures_in(folder / "cache")
        self.store = Store(folder, self._notify)
        self.controller = Controller(partial(Job, self._courier.post), partial(keep, self.store))
        self.games = Games(self.controller, self.store, elsewhere)
        self.controller.compare = self.games.last_comparison
        self.window = window = window_class(
            sealed(self.controller, Controls), sealed(self.games), sealed(PlayerData(self.store))
        )
        self.controller.show = window.table.show_frame
        window.settings_changed.connect(self._use_settings)
        window.sounds.unavailable.connect(self._explain_silence)
        window.closed.connect(self.controller.close)
        window.closed.connect(self.games.close)
        self._use_settings()

    def _use_settings(self) -> None:
        self.controller.play_forced = self.store.settings.play_forced
        self.controller.lay_down = self.store.settings.lay_down

    def _explain_silence(self) -> None:
        self.window.explain_silence(linux.sound_remedy() if sys.platform == "linux" else "")

    def _notify(self, text: str) -> None:
        """The store may call this from any thread, and before there is a window."""
        self.untold.append(text)
        self._courier.post(self._tell)

    def _tell(self) -> None:
        while self.untold and self.window.isVisible() and not self._closed:
            tell(self.window, tr("Your saved data"), self.untold.pop(0))

    def _prepare_for_log_out(self) -> None:
        """Another program may yet call the log-out off, so the game stays open."""
        self._is_dismissed = True
        self.store.back_up()

    def _close(self) -> None:
        """At a log-out Windows ends the process as soon as `aboutToQuit` returns, so all is done by then."""
        if self._closed:
            return
        self._closed = True
        if self.window.isVisible():  # not closed by the player, but by the system
            self._is_dismissed = True
            self.window.close_without_asking()
        self.controller.close()
        stop_jobs()
        keep_pictures_in(None)
        self.store.close()
        if self._is_dismissed and self.untold:
            with suppress(OSError):
                self._notice_file.write_text("\n\n".join(self.untold), encoding="utf-8", errors="replace")
            self.untold.clear()

    @contextmanager
    def running(self, file: Path | None = None, guard: Guard = nullcontext) -> Iterator[None]:
        """Shows `file`, or the last game, or the home screen; and at the end closes the store."""
        app = self._app
        app.file_opened.connect(self._open_file)
        app.commitDataRequest.connect(self._prepare_for_log_out)
        app.aboutToQuit.connect(self._close)
        try:
            self.window.show()
            after_first_frame(self.window, sealed(self.controller).wake)
            after_first_frame(self.window, sealed(self.games).wake)
            after_first_frame(self.window, self.window.sounds.wake)
            with guard(self.window):  # a game that trips a fault must not end every launch
                self._set_table(file)
            with suppress(OSError):
                self._notify(self._notice_file.read_text(encoding="utf-8", errors="replace"))
                self._notice_file.unlink()
            yield
        finally:
            app.file_opened.disconnect(self._open_file)
            app.commitDataRequest.disconnect(self._prepare_for_log_out)
            app.aboutToQuit.disconnect(self._close)
            self._close()

    def _open_file(self, file: Path) -> None:
        """A first launch has a question open by the time that the file comes."""
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        self.window.commands.open_file(file)

    def _set_table(self, file: Path | None) -> None:
        window = self.window
        if file and window.commands.open_file(file):
            return
        resumed = self.games.resume_latest()
        if not resumed or (window.table.frame and window.table.frame.cue is Cue.OVER):
            window.commands.home()
        if not (resumed or file):
            window.commands.offer_size()


def _translate(app: QApplication, folder: Path) -> None:
    """A file such as pinochle_de.qm in the data folder translates the program for that locale."""
    translator = QTranslator(app)
    if translator.load(QLocale.system(), "pinochle", "_", str(folder)):
        app.installTranslator(translator)


def _in_use(lock: QLockFile) -> bool:
    """Only a living copy keeps the player out: not a lock left by a crash, nor one that cannot be written."""
    lock.setStaleLockTime(0)
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return False
    # Qt trusts a lock that is empty, or names another computer or a process number that is in use again.
    # The system knows better: it refuses the removal for as long as the owner lives.
    if lock.removeStaleLockFile():
        return not lock.tryLock(0)
    return os.access(Path(lock.fileName()).parent, os.W_OK)


def run(data_dir: Path, file: Path | None, guard: Guard = nullcontext) -> int:
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    with suppress(OSError):  # the store reports it
        data_dir.mkdir(parents=True, exist_ok=True)
    _translate(app, data_dir)
    lock = QLockFile(str(data_dir / LOCK_NAME))
    if _in_use(lock):
        text = tr(
            "Pinochle is already open. Two copies would write over each other’s games, so this one stops."
        )
        print(text, file=sys.stderr, flush=True)
        QMessageBox.information(None, tr("Pinochle"), text)
        return 1
    try:
        app.exit_on_signals()
        program = Program(data_dir)
        with program.running(file, guard):
            gc.freeze()  # what is there now stays, and later collections need not go through it
            gc.enable()
            status = app.exec()
        if program.untold:  # the last backup is made after the window has closed
            Message(program.window, tr("Your saved data"), "\n\n".join(program.untold)).exec()
        return status
    finally:
        lock.unlock()
