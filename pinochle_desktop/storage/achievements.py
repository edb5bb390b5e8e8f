"""A few real feats, as queries over the stored results. A game with a hint or an undo earns none."""

from dataclasses import dataclass

from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.profiles import PROFILE_NAMED, REAL_GAME, stored_name
from pinochle_engine.language import later
from pinochle_engine.rules import VARIANTS

_OWN = f"profile = {PROFILE_NAMED} AND {REAL_GAME} AND NOT assisted"
_WHOLE_GAME = "finished AND NOT by_agreement AND kind != 'club'"
_WON = f"{_OWN} AND {_WHOLE_GAME} AND winner IS side AND opponents IS NOT NULL"
_WINS = f"SELECT id, hands - 1 FROM games JOIN seats USING (key) WHERE {_WON}"
_HANDS = "SELECT id, number FROM games JOIN seats USING (key) JOIN shares USING (key, seat)"


def _by_deck(single: int, double: int) -> str:
    return f"CASE game WHEN 'double_deck' THEN {double} ELSE {single} END"


def _first_hand(test: str, also: str = "") -> str:
    return f"{_HANDS} {also} WHERE {_OWN} AND {test} ORDER BY key, number LIMIT 1"


@dataclass(frozen=True)
class Achievement:
    title: str
    how: str
    query: str
    """Gives the game's id and the hand's index where it was first earned."""


_USUAL_MELDS = "rules NOT LIKE '%meld_values%'"
ACHIEVEMENTS = (
    Achievement(
        later("First win"), later("Win a game against the computers."), f"{_WINS} ORDER BY key LIMIT 1"
    ),
    Achievement(
        later("Beat Hard"),
        later("Win a game against Hard."),
        f"{_WINS} AND opponents = 'hard' ORDER BY key LIMIT 1",
    ),
    Achievement(
        later("All four games"),
        later("Win each of the four games against the computers."),
        f"""SELECT id, hands - 1, min(key) AS first FROM games JOIN seats USING (key) WHERE {_WON}
            GROUP BY game ORDER BY first LIMIT 1 OFFSET {len(VARIANTS) - 1}""",
    ),
    Achievement(
        later("Bold bid"),
        later("Make your own bid of 400 or more, or 80 in double deck."),
        _first_hand(f"outcome = 'made' AND bid >= {_by_deck(400, 80)} AND {_USUAL_MELDS}"),
    ),
    Achievement(
        later("Grand meld"),
        later("Meld 500 in one hand, or 100 in double deck."),
        _first_hand(f"meld >= {_by_deck(500, 100)} AND {_USUAL_MELDS}"),
    ),
    Achievement(
        later("Clean sweep"),
        later("Take every counter in a hand, and the last trick."),
        _first_hand(f"counters = {_by_deck(250, 50)}"),
    ),
    Achievement(
        later("Faultless"),
        later("Play a hand of ten or more decisions in which the review finds no fault."),
        _first_hand("loss = 0 AND decisions >= 10", "JOIN reviews USING (key, seat, number)"),
    ),
)


class Achievements:
    def __init__(self, database: Database) -> None:
        self._database = database

    def earned(self, profile: str) -> dict[Achievement, tuple[str, int]]:
        """Each with the game's id and the hand's index where it was first earned."""
        found = {each: self._database.row(each.query, stored_name(profile)) for each in ACHIEVEMENTS}
        return {each: (row[0], row[1]) for each, row in found.items() if row}
