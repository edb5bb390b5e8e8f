"""The people who play on this computer. Games and results belong to a profile's id, whatever it is called.

No two profiles share a name, so the rest of the program asks for them by name. A player who has given none
has the empty name, which is shown as "You" in the language of the day.
"""

import sqlite3
from dataclasses import dataclass

from pinochle_engine.language import tr

PROFILE_NAMED = "(SELECT id FROM profiles WHERE name = ?)"
"""Part of a query. Its value is a `stored_name`."""
REAL_GAME = "kind IN ('regular', 'daily', 'club')"
"""Part of a query: the games of which `Sitting.counts` is true."""


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    games: int
    """Those that count in the statistics, finished or not."""
    daily_results: int


def stored_name(name: str) -> str:
    return "" if name in ("You", tr("You")) else name


def shown_name(name: str) -> str:
    return name or tr("You")


def find_profile(db: sqlite3.Connection, name: str) -> int | None:
    found: int | None = db.execute(f"SELECT {PROFILE_NAMED}", [stored_name(name)]).fetchone()[0]
    return found


def find_or_add_profile(db: sqlite3.Connection, name: str) -> int | None:
    if find_profile(db, name) is None:
        db.execute("INSERT INTO profiles (name) VALUES (?)", [stored_name(name)])
    return find_profile(db, name)


def all_profiles(db: sqlite3.Connection) -> list[Profile]:
    """The one who played last comes first."""
    query = f"""
        SELECT profiles.id, name, coalesce(games, 0), (SELECT count(*) FROM daily WHERE profile = profiles.id)
        FROM profiles LEFT JOIN (
            SELECT profile, count(DISTINCT key) AS games, max(turn) AS latest
            FROM games JOIN seats USING (key) WHERE {REAL_GAME} GROUP BY profile
        ) ON profile = profiles.id ORDER BY latest DESC, profiles.id
    """
    return [Profile(row[0], shown_name(row[1]), row[2], row[3]) for row in db.execute(query)]


def rename(db: sqlite3.Connection, old: str, new: str) -> None:
    """If `new` is another profile's name, that profile takes over all that the old one has."""
    source, target = find_profile(db, old), find_profile(db, new)
    db.execute("UPDATE pad_seats SET name = ? WHERE name = ?", [stored_name(new), stored_name(old)])
    if target in (None, source):
        db.execute("UPDATE profiles SET name = ? WHERE id = ?", [stored_name(new), source])
        return
    ids = {"source": source, "target": target}
    later_attempts = """
        DELETE FROM daily WHERE profile IN (:source, :target) AND id NOT IN (
            SELECT min(id) FROM daily WHERE profile IN (:source, :target) GROUP BY day, game)
    """
    db.execute(later_attempts, ids)  # of two results for the same deals, the first stands
    db.execute("UPDATE daily SET profile = :target WHERE profile = :source", ids)
    played_together = """
        UPDATE seats SET counted = 0
        WHERE profile = :source AND key IN (SELECT key FROM seats WHERE profile = :target AND counted)
    """
    db.execute(played_together, ids)  # the game counts once, as the target played it
    db.execute("UPDATE seats SET profile = :target WHERE profile = :source", ids)
    later_seasons = """
        UPDATE nights
        SET season = season + (SELECT coalesce(max(season), 0) FROM nights WHERE profile = :source)
        WHERE profile = :target
    """
    db.execute(later_seasons, ids)  # each season stays as it was played, and the target's goes on
    for progress in ("lessons", "puzzles", "nights"):  # where both have a result, the target's stands
        db.execute(f"UPDATE OR IGNORE {progress} SET profile = :target WHERE profile = :source", ids)
    db.execute("DELETE FROM sheets WHERE event IN (SELECT id FROM nights WHERE profile = :source)", ids)
    db.execute("DELETE FROM profiles WHERE id = :source", ids)


def remove(db: sqlite3.Connection, name: str) -> None:
    """Games that another profile played in stay, and still show the name."""
    values = {"profile": find_profile(db, name), "name": name}
    played_alone = """
        key IN (SELECT key FROM seats WHERE profile = :profile)
        AND key NOT IN (SELECT key FROM seats WHERE profile != :profile)
    """
    db.execute(f"DELETE FROM saves WHERE game_id IN (SELECT id FROM games WHERE {played_alone})", values)
    db.execute(f"DELETE FROM games WHERE {played_alone}", values)
    on_the_pad = "SELECT pad FROM pad_seats JOIN profiles USING (name) WHERE profiles.id"
    db.execute(
        f"DELETE FROM pads WHERE id IN ({on_the_pad} = :profile EXCEPT {on_the_pad} != :profile)", values
    )
    db.execute("UPDATE seats SET profile = NULL, name = :name WHERE profile = :profile", values)
    db.execute("DELETE FROM daily WHERE profile = :profile", values)
    db.execute("DELETE FROM sheets WHERE event IN (SELECT id FROM nights WHERE profile = :profile)", values)
    db.execute("DELETE FROM profiles WHERE id = :profile", values)
