"""A night's result as a code: its number, and every move at one table. See docs/dev/result-codes.md."""

from dataclasses import dataclass
from io import BytesIO

from pinochle_engine.club.night import Night
from pinochle_engine.club.numbers import number_of, read_number
from pinochle_engine.club.tables import Sheet
from pinochle_engine.daily.envelope import PREFIX, CodeError, Format, as_bytes, broken_code, codes_in, spelt
from pinochle_engine.language import tr
from pinochle_engine.words.names import tidy_name


@dataclass(frozen=True)
class NightResult:
    night: Night
    name: str
    moves: tuple[tuple[int, ...], ...]
    """By round, and then by deal."""

    @property
    def code(self) -> str:
        data = _sized(as_bytes(int(number_of(self.night)))) + _sized(tidy_name(self.name).encode())
        for deals in self.moves:
            data += bytes([len(deals)]) + b"".join(_sized(as_bytes(deal)) for deal in deals)
        return spelt(Format.NIGHT, data)

    def sheets(self) -> tuple[Sheet, ...]:
        """Each round played again by the rules. Raises `CodeError` unless the moves make a whole night."""
        false = CodeError(tr("Played again, the moves in this code do not make a whole night."))
        tables = [self.night.tables(number)[0] for number in range(self.night.rounds)]
        try:
            games = [table.replayed(deals) for table, deals in zip(tables, self.moves, strict=True)]
        except ValueError:
            raise false from None
        if not all(game.over for game in games):
            raise false
        return tuple(table.written(Sheet(), game) for table, game in zip(tables, games, strict=True))


def _sized(data: bytes) -> bytes:
    return bytes([len(data)]) + data


def _read(data: bytes) -> NightResult:
    stream = BytesIO(data)

    def part() -> bytes:
        return stream.read(stream.read(1)[0])

    night, name = read_number(str(int.from_bytes(part()))), tidy_name(part().decode())
    moves = tuple(
        tuple(int.from_bytes(part()) for _ in range(stream.read(1)[0])) for _ in range(night.rounds)
    )
    if stream.read():
        raise broken_code()
    return NightResult(night, name, moves)


def read_results(text: str) -> list[NightResult]:
    """The nights' results in a pasted message. Raises `CodeError`."""
    return codes_in(text, {Format.NIGHT: _read})


def night_named_in(text: str) -> Night:
    """By its number, or by a result that was sent from it. Raises `CodeError`."""
    return read_results(text)[0].night if PREFIX in text.upper() else read_number(text)
