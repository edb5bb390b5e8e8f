"""Backing up everything to one file, restoring it, and showing the data folder."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from pinochle_desktop.storage.archive import Contents
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import ask, tell, telling_failure
from pinochle_desktop.ui.kit.files import choose_destination, choose_file
from pinochle_engine.language import isolated, plural, tr


def _described(contents: Contents) -> str:
    if not contents.games:
        return tr("no games")
    games = tr(plural("{count:,} game", "{count:,} games"), count=contents.games)
    names = ", ".join(map(isolated, contents.people))
    return tr("{games} ({names})", games=games, names=names) if names else games


def back_up_everything(context: DialogContext) -> None:
    backups, window = context.data.backups, context.window

    def write(path: Path) -> None:
        backups.write(path)
        held = backups.present_contents()
        text = tr(
            "“{name}” holds {contents}, with your statistics, saves, daily results, rules and "
            "preferences.{faces}\n\nKeep it on a memory stick or another disk. On a new computer, choose "
            "Game › Restore from a Backup.",
            name=path.name,
            contents=_described(held),
            faces=f" {tr('Your own card faces are in it too.')}" if held.faces else "",
        )
        tell(window, tr("Everything is backed up"), text)

    suggestion = f"pinochle-backup-{context.today()}.zip"
    title, kinds = tr("Back up everything"), tr("Pinochle backups (*.zip)")
    choose_destination(window, title, kinds, suggestion, write, tr("No backup was made"))


def _before_restoring(held: Contents, present: Contents) -> Iterator[str]:
    yield tr(
        "The backup holds {held}.\nThis computer has {present}.",
        held=_described(held),
        present=_described(present),
    )
    if held.damage:
        yield f"{tr('The file with the games is damaged.')} {held.damage}"
    if held.faces:
        yield tr("Your own card faces come back with it.")
    if held.has_settings:
        what = tr("The backup takes the place of everything here.")
    else:
        what = tr(
            "It has no preferences that can be read, so your preferences and rule sets stay as they are. Its "
            "games take the place of those here."
        )
    yield f"{what} {tr('What is here now is backed up first, so you can change your mind.')}"


def restore(context: DialogContext, restored: Callable[[], object]) -> None:
    """`restored` is called at once after the change, and must set the table afresh from the store."""
    backups, window = context.data.backups, context.window

    def confirm(path: Path) -> None:
        text = "\n\n".join(_before_restoring(backups.contents(path), backups.present_contents()))
        ask(window, tr("Restore this backup?"), text, tr("Restore"), lambda: replace_all(path))

    def replace_all(path: Path) -> None:
        with telling_failure(window, tr("Nothing was restored")):
            before = backups.restore(path)
            restored()
            text = tr("To get back what was here before, restore this file:\n{path}", path=str(before))
            tell(window, tr("The backup is restored"), text)

    kinds = tr("Pinochle backups (*.zip *.sqlite3);;All files (*)")
    choose_file(window, tr("Restore from a backup"), kinds, confirm, tr("Nothing was restored"))


def open_data_folder(context: DialogContext) -> None:
    folder = str(context.data.folder)
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        text = tr("No program offered to show it. Your data is in this folder:\n{path}", path=folder)
        tell(context.window, tr("The data folder"), text)
