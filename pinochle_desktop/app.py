"""Wires everything together. Nothing else does."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale, QLockFile, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

import pinochle_assets as assets
from pinochle_desktop.controller import Controller
from pinochle_desktop.controller.thinker import Thinker
from pinochle_desktop.startup.crash_report import reported
from pinochle_desktop.storage import Store
from pinochle_desktop.ui.dialogs.setting_pages import faces_trouble
from pinochle_desktop.ui.install import install
from pinochle_desktop.ui.kit.dialog import tell
from pinochle_desktop.ui.kit.jobs import Courier, stop_jobs
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.language import tr, use_translator

LOCK_NAME = "pinochle.lock"


def application() -> QApplication:
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(sys.argv[:1])
    app.setApplicationName("Pinochle")
    app.setDesktopFileName("pinochle-desktop")
    app.setWindowIcon(QIcon(str(assets.icon("png"))))
    use_translator(partial(QCoreApplication.translate, ""))
    return app


@contextmanager
def session(
    folder: Path,
    file: Path | None = None,
    guard: Callable[[MainWindow], AbstractContextManager[object]] = nullcontext,
) -> Iterator[MainWindow]:
    """The window on a data folder, showing `file`, or the last game, or the choice of a new one."""
    courier = Courier.shared()
    windows: list[MainWindow] = []

    def notify(text: str) -> None:
        courier.post(lambda: tell(windows[0], tr("Your saved data"), text) if windows else None)

    store = Store(folder, notify)
    controller = Controller(Thinker(courier.post), store.autosave)
    try:
        window = MainWindow(controller, store)
        install(window)
        windows.append(window)
        window.show()
        with guard(window):  # a game that trips a fault must not end every launch
            _open_table(window, file)
        yield window
    finally:
        windows.clear()
        controller.close()
        stop_jobs()
        store.close()


def _open_table(window: MainWindow, file: Path | None) -> None:
    if not (file and window.commands.open_file(file)):
        if sitting := window.store.current():
            window.start(sitting)
        else:
            window.table.invite()
            if not file:
                window.commands.new_game()
    if trouble := faces_trouble(window.table.art):
        tell(window, tr("Your card faces"), trouble)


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


def run(data_dir: Path, file: Path | None) -> int:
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
        with session(data_dir, file, reported):
            gc.freeze()  # what is there now stays, and later collections need not go through it
            gc.enable()
            return app.exec()
    finally:
        lock.unlock()
