"""The main window: the table, its menus and its side panels."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow

from pinochle_desktop.controller import Controls, Frame
from pinochle_desktop.services.games import Games
from pinochle_desktop.services.player_data import PlayerData
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Kind
from pinochle_desktop.ui.commands import Commands
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.idle_grading import IdleGrading
from pinochle_desktop.ui.kit import system_look
from pinochle_desktop.ui.kit.dialog import ask
from pinochle_desktop.ui.kit.theme import apply_theme
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_desktop.ui.log import HandLog
from pinochle_desktop.ui.menus import Menus
from pinochle_desktop.ui.sounds import Sounds, sound_for
from pinochle_desktop.ui.speech import SYSTEM_ENGINE
from pinochle_desktop.ui.speech.switch import Speech
from pinochle_desktop.ui.table.table import GameTable
from pinochle_desktop.ui.table.talk import talk
from pinochle_engine.language import tr

if TYPE_CHECKING:
    from pinochle_desktop.ui.coach.dock import Coach

SMALLEST = QSize(1024, 640)
_LARGEST_MINIMUM = 0.96
"""On a screen that is smaller still, the window's least size is this share of it."""
_FIRST_SHARE = 0.86
"""The share of the screen that the window takes at the first launch."""
_SMALL_SCREEN = 790
"""On a screen less high than this, the first launch fills it."""


class MainWindow(QMainWindow):
    """It learns of the cards only from the frames that `table.show_frame` is given."""

    settings_changed = Signal()
    closed = Signal()
    voice_engine = SYSTEM_ENGINE

    def __init__(self, controls: Controls, games: Games, data: PlayerData) -> None:
        super().__init__()
        self._controls, self._data = controls, data
        self._coach: Coach | None = None
        self._quit_anyway = False
        apply_theme(self.settings)
        self.table = GameTable(controls, self.settings)
        self.log = HandLog(self)
        self.sounds = Sounds(self)
        self.context = DialogContext(
            self, data, games, lambda: self.table.art, self.change_settings, self.voice_engine
        )
        self.commands = Commands(self.context, self.table)
        self.speech = Speech(self.context, self.table)
        self.menus = Menus(
            self.context,
            self.commands,
            controls,
            self.table,
            self.speech,
            show_log=self.log.toggleViewAction(),
            hint=lambda: self._need_coach().hint(),
        )
        self.setCentralWidget(self.table)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.log)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.table.questions.earned = self._earned
        self.table.shown.connect(self._follow)
        self.grading = IdleGrading(self.context)
        self.table.shown.connect(self.grading.follow)
        self.closed.connect(self.grading.stop)
        self.table.questions.refused.connect(lambda: self.sounds.play("refuse"))
        self.table.questions.requested.connect(self.menus.choose)
        system_look.on_change(self._use_settings)
        self._use_settings()
        self._take_place()

    @property
    def settings(self) -> Settings:
        return self._data.settings

    def change_settings(self, settings: Settings) -> None:
        self._data.save_settings(settings)
        self._use_settings()

    def _use_settings(self) -> None:
        apply_theme(self.settings)
        self.sounds.set_volume(self.settings.volume)
        self.table.use(self.settings)
        self.speech.follow()
        self.menus.follow(self.table.frame)
        if self.table.frame:
            self._tell_coach(self.table.frame)
        else:  # as at a first launch, or after restoring a backup that has no game in progress
            self.setWindowTitle(tr("Pinochle"))
            self.log.clear()
            if self._coach:
                self._coach.hide()
        self.settings_changed.emit()

    def _need_coach(self) -> "Coach":
        """The coach brings in the review and the computers, so it is made only when first wanted."""
        if self._coach is None:
            from pinochle_desktop.ui.coach.dock import Coach

            self._coach = Coach(
                self.context, self.table, self._controls, self.commands.go_back, self.commands.daily_deals
            )
        return self._coach

    def _tell_coach(self, frame: Frame) -> None:
        settings = self.settings
        if (
            self._coach
            or settings.memory_aid
            or settings.warn_costly
            or frame.kind not in (Kind.REGULAR, Kind.CLUB)
        ):
            self._need_coach().follow(frame)

    def _take_place(self) -> None:
        screen = self.screen().availableSize()
        self.setMinimumSize(
            SMALLEST.boundedTo(screen * _LARGEST_MINIMUM).expandedTo(self.table.minimumSize())
        )
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.window.encode(errors="ignore"))):
            self.resize(QSize(16, 10).scaled(screen * _FIRST_SHARE, Qt.AspectRatioMode.KeepAspectRatio))
            self.move(self.screen().availableGeometry().center() - self.rect().center())
            if screen.height() < _SMALL_SCREEN:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _follow(self, frame: Frame) -> None:
        self.setWindowTitle(tr("Pinochle: {game}", game=game_title(frame.rules.game)))
        self.menus.follow(frame)
        self.context.games.follow_table()
        self.log.follow(frame)
        self.sounds.play(sound_for(frame))
        talk(self.context, self.table, frame)
        self._tell_coach(frame)

    def _earned(self, frame: Frame) -> list[str]:
        on_table = self.context.games.on_table
        people = dict.fromkeys(frame.names[seat] for seat in frame.people)
        return [
            tr("{name} earned “{title}”. {how}", name=name, title=tr(each.title), how=tr(each.how))
            for name in people
            for each, where in self._data.achievements.earned(name).items()
            if on_table and where == (on_table.id, frame.number - 1)
        ]

    def explain_silence(self, remedy: str) -> None:
        """Turning the sound off also ends this message, which otherwise comes at each launch."""

        def turn_off() -> None:
            self.change_settings(self.settings.changed(volume=0))

        text = f"{tr('The library that plays the sounds cannot be loaded.')} {remedy}"
        ask(self, tr("There is no sound"), text, tr("Turn sound off"), turn_off, no=tr("Close"))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._quit_anyway or self._data.flush()):
            event.ignore()
            text = tr(
                "Your latest moves could not be saved. "
                "Game › Export the Record can write them to another place."
            )
            ask(self, tr("Quit without saving?"), text, tr("Quit anyway"), self.close_without_asking)
            return
        self._data.save_settings(
            self.settings.changed(window=bytes(self.saveGeometry().toBase64().data()).decode())
        )
        self.table.stop()
        self.speech.close()
        self.closed.emit()
        event.accept()

    def close_without_asking(self) -> None:
        self._quit_anyway = True
        self.close()
