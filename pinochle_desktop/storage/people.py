"""Renaming, merging and removing profiles, in the database and the settings together."""

from pinochle_desktop.storage import profiles
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.preferences import SettingsFile
from pinochle_desktop.storage.profiles import PROFILE_NAMED, Profile, stored_name
from pinochle_desktop.storage.troubles import StorageError
from pinochle_engine.language import tr
from pinochle_engine.words.names import tidy_name


class People:
    """Each change raises `StorageError`, and changes nothing, if it cannot be made."""

    def __init__(self, database: Database, settings: SettingsFile) -> None:
        self._database, self._settings = database, settings

    def all(self) -> list[Profile]:
        """The one who played last comes first."""
        return self._database.read(profiles.all_profiles)

    def rename(self, old: str, new: str) -> None:
        if not (new := tidy_name(new)):
            raise StorageError(tr("A player needs a name."))
        if new != old and self._database.read(lambda db: profiles.find_profile(db, new)) is not None:
            raise StorageError(
                tr("There is already a player called {name}. If they are one person, use Merge.", name=new)
            )
        self._database.write(lambda db: profiles.rename(db, old, new))
        self._rename_in_settings(old, new)

    def merge(self, name: str, into: str) -> None:
        """Give all of one profile's games and results to another, after a backup."""
        if self._at_the_table(name) and self._at_the_table(into):
            raise StorageError(tr("Both are playing in the game on the table. Begin another game first."))
        self._database.write_after_backup("before-merging", lambda db: profiles.rename(db, name, into))
        self._rename_in_settings(name, into)

    def remove(self, name: str) -> None:
        """Remove a profile with its statistics, daily results and own games, after a backup."""
        if self._at_the_table(name):
            raise StorageError(
                tr("{name} is playing in the game on the table. Begin a game without them first.", name=name)
            )
        self._database.write_after_backup("before-removing", lambda db: profiles.remove(db, name))
        self._rename_in_settings(name, "")

    def _at_the_table(self, name: str) -> bool:
        query = f"SELECT 1 FROM resume JOIN seats USING (key) WHERE profile = {PROFILE_NAMED}"
        return self._database.row(query, stored_name(name)) is not None

    def _rename_in_settings(self, old: str, new: str) -> None:
        settings, new = self._settings.settings, stored_name(new)
        owner = new if settings.own_name == old else settings.names[0]
        people = [new if name == old else name for name in settings.people]
        # After a merge, the next new game must not seat one person twice.
        people = [
            "" if name == new and name in (owner, *people[:at]) else name for at, name in enumerate(people)
        ]
        self._settings.save(settings.changed(names=(owner, *settings.names[1:]), people=people))
