"""The menus, their shortcuts, and the tools on the table."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.dialogs.facts import About, KeysPage
from pinochle_desktop.ui.table.table import Peek
from pinochle_engine.language import tr
from pinochle_engine.rules import Phase

if TYPE_CHECKING:
    from pinochle_desktop.ui.window import MainWindow

_Key = QKeySequence.StandardKey


def add_action(menu: QMenu, name: str, text: str, run: Callable[[], object], *keys: str | _Key) -> QAction:
    """`name` is how tests find it. The first of `keys` that this system has is shown in the menu."""
    action = menu.addAction(text)
    action.setObjectName(name)
    action.setMenuRole(QAction.MenuRole.NoRole)
    sequences = [
        s
        for key in keys
        for s in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    ]
    action.setShortcuts([s for index, s in enumerate(sequences) if s not in sequences[:index]])
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: run())
    return action


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        bar = window.menuBar()
        self.game, self.table = bar.addMenu(tr("&Game")), bar.addMenu(tr("&Table"))
        self.study, self.help = bar.addMenu(tr("&Improve")), bar.addMenu(tr("&Help"))
        self._fill_game()
        self._fill_table()
        add_action(self.help, "keys", tr("&Keys"), lambda: KeysPage(window, self.actions()).open(), "Ctrl+K")
        about = add_action(
            self.help, "about", tr("&About Pinochle"), lambda: About(window, window.store.folder).open()
        )
        about.setMenuRole(QAction.MenuRole.AboutRole)
        self.follow(None)

    def actions(self) -> list[QAction]:
        return [
            action for menu in (self.game, self.table, self.study, self.help) for action in menu.actions()
        ]

    def _fill_game(self) -> None:
        menu, commands = self.game, self._window.commands
        add_action(menu, "new", tr("&New Game…"), commands.new_game, _Key.New)
        add_action(menu, "saves", tr("Saved &Games…"), commands.saved_games, _Key.Open)
        save = add_action(menu, "save", tr("&Save As…"), commands.save_as, _Key.Save)
        menu.addSeparator()
        add_action(menu, "open", tr("&Open a Record…"), commands.open_record)
        export = add_action(menu, "export", tr("&Export the Record…"), commands.export_record)
        menu.addSeparator()
        preferences = add_action(menu, "preferences", tr("&Preferences…"), commands.preferences, "Ctrl+,")
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        add_action(menu, "quit", tr("&Quit"), self._window.close, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )
        self._need_a_game = [save, export]

    def _fill_table(self) -> None:
        window, menu = self._window, self.table
        table = window.table
        self.undo = add_action(menu, "undo", tr("&Undo"), window.controller.undo, _Key.Undo)
        self.redo = add_action(menu, "redo", tr("&Redo"), window.controller.redo, _Key.Redo, "Ctrl+Y")
        menu.addSeparator()
        self._peeks = {
            Peek.LAST_TRICK: add_action(
                menu, "last trick", tr("&Last Trick"), lambda: table.toggle_peek(Peek.LAST_TRICK), "L"
            ),
            Peek.MELD: add_action(menu, "meld", tr("&Meld"), lambda: table.toggle_peek(Peek.MELD), "M"),
        }
        self._peeks[Peek.LAST_TRICK].setIconText(tr("Last trick"))
        self._need_a_game += [
            add_action(menu, "score sheet", tr("&Score Sheet"), window.commands.score_sheet, "Ctrl+T"),
            add_action(menu, "rules", tr("Rules in &Force"), window.commands.rules_in_force, "Ctrl+R"),
        ]
        log = window.log.toggleViewAction()
        log.setText(tr("Lo&g of the Hand"))
        log.setShortcut(QKeySequence("Ctrl+L"))
        menu.addAction(log)
        menu.addSeparator()
        add_action(menu, "full screen", tr("Full S&creen"), window.toggle_full_screen, _Key.FullScreen, "F11")
        for action in (self.undo, *self._peeks.values()):
            table.surround.add_tool(action)
        for action in self._peeks.values():
            action.setCheckable(True)
        table.peeked.connect(self._show_peek)

    def _show_peek(self) -> None:
        for peek, action in self._peeks.items():
            action.setChecked(self._window.table.peek is peek)

    def follow(self, frame: Frame | None) -> None:
        for action in self._need_a_game:
            action.setEnabled(frame is not None)
        self.undo.setEnabled(bool(frame and frame.can_undo))
        self.redo.setEnabled(bool(frame and frame.can_redo))
        in_play = (
            frame is not None and frame.table.phase in (Phase.PLAY, Phase.MELD) and frame.cue is not Cue.MELD
        )
        self._peeks[Peek.LAST_TRICK].setEnabled(bool(in_play and frame and frame.table.tricks))
        self._peeks[Peek.MELD].setEnabled(bool(in_play and frame and frame.table.meld_shown))
        self._peeks[Peek.MELD].setVisible(frame is None or frame.rules.has_auction)
