"""Reads the calls and the tricks of a remembered hand as people type them."""

import re
from collections.abc import Iterator

from pinochle_engine.language import plural, tr
from pinochle_engine.rules import (
    Action,
    Bid,
    Cards,
    Dix,
    Draw,
    Held,
    LayMeld,
    Moon,
    NotationError,
    Pass,
    PassWithHelp,
    Play,
    Rules,
    Seat,
    Surrender,
    parse_cards,
)
from pinochle_engine.rules.checks import quoted
from pinochle_engine.rules.melds import check_in_pack
from pinochle_engine.view.recollection import Move
from pinochle_engine.words.names import Names, compass_names

MOST_LETTERS = 4000
FORGOTTEN = "?"

_CALL = r"(?P<help>pass(?:e[sd])?[ _,]*(?:with )?help)|(?P<pass>pass(?:e[sd])?|p\b)|(?P<bid>[0-9]+)"
_CALL_FILLER = r"(?:bids?|open(?:s|ed)?|said|says|went|goes|to|at|with|and|then|the)\b"
_PLAY = (
    r"(?P<meld>meld(?:s|ed)?)|(?P<dix>dix|deece)|(?P<drew>drew|draws?)|(?P<moon>(?:shot the )?moon)"
    r"|(?P<surrender>surrender(?:s|ed)?|threw (?:it )?in)|(?P<filler>led|leads?|plays?|played|then|with)"
)
_SAID: dict[str, Action] = {"dix": Dix(), "moon": Moon(), "surrender": Surrender()}
_NUMBERED = re.compile(r"\s*(?:trick\s*[0-9]+[.:)]?|[0-9]+[.:)](?!\s*[♠♥♦♣]))", re.IGNORECASE)


def _seats_by_word(rules: Rules, names: Names) -> dict[str, Seat]:
    words = {"i": 0, "me": 0, "you": 0, "left": 1, "right": rules.seats - 1}
    words |= {"partner": rules.partner_of(0)} if rules.has_partners else {}
    for called in compass_names(rules), names:
        words |= {name.lower(): seat for seat, name in enumerate(called) if not _is_cards(name)}
    return words


def _is_cards(text: str) -> bool:
    """A name such as “Ted” is no card, but initials such as “JD” must stay one."""
    try:
        parse_cards(text)
    except NotationError:
        return False
    return True


def _name_pattern(seats: dict[str, Seat]) -> str:
    return rf"(?<!\w)(?P<name>{'|'.join(map(re.escape, sorted(seats, key=len, reverse=True)))})(?!\w)"


def _lowered(text: str) -> str:
    if len(text) > MOST_LETTERS:
        raise NotationError(tr("that is over {most} letters, more than any hand needs", most=MOST_LETTERS))
    return text.lower()


def read_bid(text: str, rules: Rules) -> int:
    """Under small scores, either as the table says it or in full."""
    if not re.fullmatch("[0-9]{1,6}", text := text.strip()):
        raise NotationError(tr("{word} is not a bid: write a whole number", word=quoted(text)))
    is_small = rules.small_scores and int(text) < rules.min_bid - rules.bid_step
    return int(text) * (10 if is_small else 1)


def read_calls(text: str, rules: Rules, names: Names) -> tuple[Move, ...]:
    """Such as "250, pass, 260" or "West bid 250, I passed". Raises `NotationError`."""
    seats, calls = _seats_by_word(rules, names), []
    seat: Seat | None = None
    for found in re.finditer(
        rf"{_name_pattern(seats)}|{_CALL}|{_CALL_FILLER}|(?P<other>\w+|\?)", _lowered(text)
    ):
        if found["other"] or (found["name"] and seat is not None):
            raise NotationError(tr("{word} is not a call: write a number, or pass", word=quoted(found[0])))
        if found["name"]:
            seat = seats[found["name"]]
        elif found["bid"]:
            calls.append(Move(Bid(read_bid(found["bid"], rules)), seat))
        elif found.lastgroup:
            calls.append(Move(PassWithHelp() if found["help"] else Pass(), seat))
        seat = None if found.lastgroup in ("bid", "pass", "help") else seat
    if seat is not None:
        raise NotationError(tr("the call of {name} is missing at the end", name=names[seat]))
    return tuple(calls)


def read_cards(text: str, rules: Rules) -> Cards:
    """Raises `NotationError` for any that are not in the game's pack, too."""
    cards = parse_cards(text)
    check_in_pack(cards, rules, NotationError)
    return cards


def _moves_in(line: str, rules: Rules, seats: dict[str, Seat]) -> Iterator[Move]:
    """Each word that is not a card says what the cards after it are, as far as the next such word."""
    words = list(re.finditer(rf"^|{_name_pattern(seats)}|\b(?:{_PLAY})\b|\?", line))
    seat: Seat | None = None
    for word, end in zip(words, [*(word.start() for word in words[1:]), len(line)], strict=True):
        cards = read_cards(line[word.end() : end].upper(), rules)
        seat = seats[word["name"]] if word["name"] else seat
        if word["meld"] and cards:
            yield Move(LayMeld(tuple(map(Held, cards))))
            seat = None
        elif word["drew"] and len(cards) == 1:
            if seat:
                raise NotationError(tr("enter only the cards that you drew yourself"))
            yield Move(Draw(), drawn=cards[0])
            seat = None
        elif word["meld"] or word["drew"]:
            raise NotationError(tr("after {word}, write its cards", word=quoted(word[0])))
        else:
            said = _SAID.get(word.lastgroup or "")
            for action in (*([said] if said or word[0] == FORGOTTEN else []), *map(Play, cards)):
                yield Move(action, seat if isinstance(action, Play | None) else None)
                seat = None


def read_tricks(text: str, rules: Rules, names: Names) -> tuple[Moon | Surrender | None, tuple[Move, ...]]:
    """What the bidder declared, and the plays: a trick or several to a line. Raises `NotationError`."""
    seats, moves = _seats_by_word(rules, names), list[Move]()
    for line in filter(str.strip, _lowered(text).splitlines()):
        tricks, begun = divmod(sum(move.is_a_card for move in moves), rules.seats)
        where = tr("Trick {number}", number=tricks + 1)
        if begun:
            short = plural(
                "{where} has only {count} card: write ? for each that you forget",
                "{where} has only {count} cards: write ? for each that you forget",
            )
            raise NotationError(tr(short, where=where, count=begun))
        try:
            number = _NUMBERED.match(line)
            moves += _moves_in(line[number.end() if number else 0 :], rules, seats)
        except NotationError as why:
            raise NotationError(f"{where}: {why}") from None
    first = moves[0].action if moves else None
    declared = first if isinstance(first, Moon | Surrender) else None
    if any(isinstance(move.action, Moon | Surrender) for move in moves[1:]):
        raise NotationError(tr("the moon, or a surrender, comes before the first card"))
    if declared and rules.has_stock:
        raise NotationError(tr("this game has no bidder, to shoot the moon or surrender"))
    return declared, tuple(moves[bool(declared) :])
