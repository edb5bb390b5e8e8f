"""Everything that a player can set. Each field has a default, and stands or falls alone."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, ValidationInfo, field_validator

from pinochle_desktop.sitting import Player
from pinochle_engine.ai import Level, Regular
from pinochle_engine.ai.regulars import REGULARS
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules, Seat, make_rules
from pinochle_engine.rules.variants import DEFAULT_GAME
from pinochle_engine.view import Agreements
from pinochle_engine.words.names import tidy_name
from pinochle_engine.words.seating import Seating

Size = Literal["small", "normal", "large", "largest"]
Portrait = Literal["KS", "QS", "JS", "KH", "QH", "JH", "KD", "QD", "JD", "KC", "QC", "JC"]
"""The court card whose head it is."""
Name = Annotated[str, AfterValidator(tidy_name)]
RegularOrNone = Regular | Literal[""]
COURT_NAMES = {
    "KS": "David", "QS": "Pallas", "JS": "Ogier", "KH": "Charles", "QH": "Judith", "JH": "La Hire",
    "KD": "Caesar", "QD": "Rachel", "JD": "Hector", "KC": "Alexander", "QC": "Argine", "JC": "Lancelot",
}  # fmt: skip
"""The names that the court cards have in the old French pack."""


def regular_player(regular: Regular, other_names: Collection[str] = ()) -> Player:
    """A regular under their own name, unless somebody else at the table has it too."""
    name = REGULARS[regular].name
    shared = name.casefold() in map(str.casefold, other_names)
    return Player(tr("Other {name}", name=name) if shared else name, regular)


def _known_game(game: str) -> str:
    return make_rules(game).game


Game = Annotated[str, AfterValidator(_known_game)]


class RuleSet(BaseModel, frozen=True, extra="forbid"):
    """A player's own rules for one game, as a record spells them."""

    game: Game
    rules: dict[str, Any] = {}

    @field_validator("rules")
    @classmethod
    def _playable(cls, rules: dict[str, Any], sound: ValidationInfo) -> dict[str, Any]:
        if "game" in sound.data:
            make_rules(sound.data["game"], rules)
        return rules


class Settings(BaseModel, frozen=True):
    """Keys that name no setting are ignored."""

    game: Game = DEFAULT_GAME
    rules: dict[str, dict[str, Any]] = {}
    """By game: the rules with which the next game begins."""
    rule_sets: dict[str, RuleSet] = {}

    names: tuple[Name, Name, Name, Name] = ("", "", "", "")
    """By `Chair`: the owner's name, then the computers'. An empty one stands for the usual name."""
    people: tuple[Name, Name, Name, Name] = ("", "", "", "")
    """By chair: the person who sat there in the last new game, if any."""
    portraits: tuple[Portrait, Portrait, Portrait, Portrait] = ("JH", "KS", "QH", "JC")
    """By chair."""
    regulars: tuple[RegularOrNone, RegularOrNone, RegularOrNone, RegularOrNone] = ("", "", "", "")
    """By chair: the regular who sat there in the last new game, if any."""
    remarks: bool = True
    """The regulars say a few words now and then."""
    partner_level: Level = Level.HARD
    opponent_level: Level = Level.MEDIUM
    agreements: Agreements = Agreements()
    """Those of the owner's side, from the next game on."""

    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    trick_pause: Literal["none", "short", "normal", "long", "wait"] = "normal"
    reduced_motion: bool = False
    confirm_plays: bool = False
    play_forced: bool = False
    offer_finish: bool = True
    lay_down: bool = True
    """A computer that has the rest of the tricks shows its cards, and the hand ends there."""
    meld_waits: bool = True
    keep_meld_on_view: bool = True
    """The cards that a seat has shown stay before it until they are played."""
    sort_order: Literal["descending", "ascending", "trump_first"] = "descending"
    volume: Annotated[int, Field(ge=0, le=100)] = 50
    speech: Literal["off", "brief", "full"] = "off"
    speech_rate: Annotated[int, Field(ge=-10, le=10)] = 0
    speech_by_reader: bool = False
    speech_earphones: bool = False

    card_size: Size = "normal"
    text_size: Size = "normal"
    big_index: bool = False
    four_colours: bool = False
    card_back: Literal["blue", "red", "green"] = "blue"
    face_folder: str = ""
    felt: Literal["green", "blue", "burgundy", "slate"] = "green"
    theme: Literal["system", "light", "dark", "contrast"] = "system"

    warn_costly: bool = False
    memory_aid: bool = False
    window: str = ""
    """The window's place, as Qt saves it, in base 64."""

    @field_validator("rules")
    @classmethod
    def _playable(cls, by_game: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
        for game, rules in by_game.items():
            make_rules(game, rules)
        return by_game

    @field_validator("regulars")
    @classmethod
    def _in_one_chair_each(cls, regulars: tuple[RegularOrNone, ...]) -> tuple[RegularOrNone, ...]:
        return tuple("" if each in regulars[:chair] else each for chair, each in enumerate(regulars))

    def changed(self, **changes: object) -> "Settings":
        """A checked copy. Raises `ValueError`: the screens offer only values that pass."""
        return Settings.model_validate(dict(self) | changes)

    def written(self) -> dict[str, Any]:
        """As the settings file spells them."""
        return self.model_dump(mode="json")

    def rules_for(self, game: str) -> Rules:
        return make_rules(game, self.rules.get(game))

    @property
    def own_name(self) -> str:
        return self.names[0] or tr("You")

    def computer(self, seat: Seat, rules: Rules, *, among_people: bool = False) -> Player:
        """Among several people the table turns to each in turn, so a compass point would soon be wrong."""
        level = self.partner_level if rules.side_of(seat) == rules.side_of(0) else self.opponent_level
        chair = Seating(rules).chair(seat)
        usual = COURT_NAMES[self.portraits[chair]] if among_people else chair.compass_name
        return Player(self.names[chair] or usual, level)

    def against_computers(self, rules: Rules) -> tuple[Player, ...]:
        """The owner in the bottom seat, and computers of the chosen levels in the others: no regulars."""
        return Player(self.own_name), *(self.computer(seat, rules) for seat in range(1, rules.seats))

    def seated(self, rules: Rules) -> tuple[Player, ...]:
        """The players as they sat in the last new game."""
        chairs = Seating(rules).chairs
        among_people = any(self.people[chair] for chair in chairs[1:])
        players: list[Player | Regular] = [Player(self.own_name)]
        for seat, chair in enumerate(chairs[1:], 1):
            if person := self.people[chair]:
                players.append(Player(person))
            else:
                players.append(self.regulars[chair] or self.computer(seat, rules, among_people=among_people))
        names = [each.name for each in players if isinstance(each, Player)]
        return tuple(each if isinstance(each, Player) else regular_player(each, names) for each in players)

    def faces(self, rules: Rules, players: Sequence[Player]) -> list[str]:
        """By seat, no two alike. A regular's face is their own; whoever else had it gets one of its rank."""
        wanted = [self.portraits[chair] for chair in Seating(rules).chairs]
        faces = [REGULARS[each.level].portrait if isinstance(each.level, Regular) else "" for each in players]
        for seat, face in enumerate(wanted):
            if not faces[seat] and face not in faces:
                faces[seat] = face
        for seat, face in enumerate(wanted):
            spare = (other for other in COURT_NAMES if other[0] == face[0] and other not in faces)
            faces[seat] = faces[seat] or next(spare)
        return faces
