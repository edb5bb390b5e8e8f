"""Which of the regulars' lines were said in each game. An undo leaves them said."""

from pinochle_desktop.storage.database import Database

_LATELY = 300
"""So many of the latest remarks are still fresh in the player's ear: those of some thirty games."""


class Remarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def heard(self, game_id: str) -> tuple[set[int], set[int]]:
        """The lines of this game, and those of the latest games."""
        of_game = "SELECT line FROM remarks JOIN games USING (key) WHERE id = ?"
        latest = "SELECT line FROM remarks ORDER BY key DESC LIMIT ?"
        return self._lines(of_game, game_id), self._lines(latest, _LATELY)

    def note(self, game_id: str, line: int) -> None:
        statement = "INSERT OR IGNORE INTO remarks SELECT key, ? FROM games WHERE id = ?"
        self._database.write(lambda db: db.execute(statement, [line, game_id]), settle=False)

    def _lines(self, query: str, value: object) -> set[int]:
        return set(self._database.listed(query, [value], lambda row: row[0]))
