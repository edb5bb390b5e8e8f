"""The score sheet's columns and rows, for the screen and for paper alike."""

from collections.abc import Sequence

from pinochle_engine.language import isolated, later, tr
from pinochle_engine.rules import Outcome, Rules
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, short_name, side_name

_OUTCOMES = {
    Outcome.MADE: later("Made"),
    Outcome.SET: later("Set"),
    Outcome.SURRENDERED: later("Thrown in"),
    Outcome.REDEALT: later("New deal"),
}

Cell = list[str]
"""One line, or a line for each side."""


def side_names(rules: Rules, names: Names) -> list[str]:
    return [side_name(rules, [short_name(name, 10) for name in names], side) for side in range(rules.sides)]


def headings(rules: Rules) -> list[str]:
    contract = [tr("Bidder"), tr("Bid"), tr("Trump"), tr("Result")] if rules.has_auction else [tr("Trump")]
    who = tr("Side") if rules.has_partners else tr("Player")
    return [tr("Hand"), *contract, who, tr("Meld"), tr("Counters"), tr("Score"), tr("Total")]


def _cells(number: int, table: Table, names: Names) -> list[Cell]:
    assert table.result is not None
    rules, show, result = table.rules, table.rules.show, table.result
    if not rules.plays_to_target:  # only the hands that count toward the fixed number have one
        number = table.hands_played if result.outcome is not Outcome.REDEALT else 0
    contract = ["" if table.trump is None else table.trump.spoken.capitalize()]
    if rules.has_auction:
        bidder = "" if table.bidder is None else isolated(short_name(names[table.bidder], 10))
        contract = [bidder, show(table.bid) if table.bid else "", *contract, tr(_OUTCOMES[result.outcome])]
    return [
        *([text] for text in (str(number or ""), *contract)),
        side_names(rules, names),
        [show(side.take.meld) if result.melds else "–" for side in result.sides],
        [show(side.take.counters) if table.tricks else "–" for side in result.sides],
        ["+" * (points > 0) + show(points) for points in result.points],
        [show(total) for total in table.scores],
    ]


def rows(hands: Sequence[Table], names: Names) -> list[list[Cell]]:
    return [_cells(number, table, names) for number, table in enumerate(hands, 1)]


FIGURES = 4
"""The last columns, which hold numbers and so are set to the right."""


def contract_line(table: Table, names: Names) -> str:
    parts = [tr("{name} dealt", name=names[table.dealer])]
    if table.bidder is not None and table.bid is not None:
        parts.append(tr("{name} bid {bid}", name=names[table.bidder], bid=table.rules.show(table.bid)))
    if table.trump is not None:
        parts.append(tr("{suit} were trump", suit=table.trump.spoken))
    return " · ".join(parts)
