"""The main window: the table, its menus and its side panels."""

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from pinochle_desktop.controller import Controller, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage import Store
from pinochle_desktop.ui.commands import Commands
from pinochle_desktop.ui.kit.dialog import ask
from pinochle_desktop.ui.kit.theme import apply_theme
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_desktop.ui.log import HandLog
from pinochle_desktop.ui.menus import Menus
from pinochle_desktop.ui.panels.base import Request
from pinochle_desktop.ui.sounds import Sounds, sound_for
from pinochle_desktop.ui.table.table import GameTable
from pinochle_engine.language import tr

SMALLEST = QSize(1024, 640)
_FIRST_SHARE = 0.86
_SMALL_SCREEN = 790
"""On a screen less high than this, the first launch fills it."""


class MainWindow(QMainWindow):
    settings_changed = Signal()
    review_requested = Signal(int)
    """The index of a finished hand of the game on the table."""

    def __init__(self, controller: Controller, store: Store) -> None:
        super().__init__()
        self.controller, self.store = controller, store
        self._quit_anyway = False
        apply_theme(self.settings)
        self.table = GameTable(controller, self.settings)
        self.log = HandLog(self)
        self.sounds = Sounds(self)
        self.commands = Commands(self)
        self.menus = Menus(self)
        self.setCentralWidget(self.table)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.log)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setWindowTitle(tr("Pinochle"))
        controller.show = self.table.show_frame
        self.table.shown.connect(self._follow)
        self.table.refused.connect(lambda: self.sounds.play("refuse"))
        self.table.requested.connect(self._serve)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._use_settings)
        self._use_settings()
        self._take_place()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def sitting(self) -> Sitting | None:
        return self.controller.sitting

    def start(self, sitting: Sitting) -> None:
        self.controller.start(sitting)

    def change_settings(self, settings: Settings) -> None:
        self.store.save_settings(settings)
        self._use_settings()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _use_settings(self) -> None:
        apply_theme(self.settings)
        self.controller.play_forced = self.settings.play_forced
        self.sounds.set_volume(self.settings.volume)
        self.table.use(self.settings)
        self.settings_changed.emit()

    def _take_place(self) -> None:
        screen = self.screen().availableSize()
        self.setMinimumSize(SMALLEST.boundedTo(screen * 0.96).expandedTo(self.table.minimumSize()))
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.window.encode(errors="ignore"))):
            self.resize(QSize(16, 10).scaled(screen * _FIRST_SHARE, Qt.AspectRatioMode.KeepAspectRatio))
            self.move(self.screen().availableGeometry().center() - self.rect().center())
            if screen.height() < _SMALL_SCREEN:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _follow(self, frame: Frame) -> None:
        self.setWindowTitle(tr("Pinochle: {game}", game=game_title(frame.rules.game)))
        self.menus.follow(frame)
        self.log.follow(frame)
        self.sounds.play(sound_for(frame))

    def _serve(self, request: Request) -> None:
        if request is Request.NEW_GAME:
            self.commands.new_game()
        elif request is Request.SCORE_SHEET:
            self.commands.score_sheet()
        elif frame := self.table.frame:
            self.review_requested.emit(frame.number - 1)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._quit_anyway or self.store.flush()):
            event.ignore()
            text = tr(
                "Your latest moves could not be saved. "
                "Game › Export the Record can write them to another place."
            )
            ask(self, tr("Quit without saving?"), text, tr("Quit anyway"), self._force_quit)
            return
        self.store.save_settings(
            self.settings.changed(window=bytes(self.saveGeometry().toBase64().data()).decode())
        )
        self.table.stop()
        self.controller.close()
        event.accept()

    def _force_quit(self) -> None:
        self._quit_anyway = True
        self.close()
