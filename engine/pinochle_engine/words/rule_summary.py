"""A rule set in a line, by how it differs from the standard game."""

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import VARIANTS, Rules
from pinochle_engine.rules.meld_kinds import meld_name
from pinochle_engine.rules.options import MeldTable, Option, Pick, Points
from pinochle_engine.rules.variants import changed_options

_TURNED_OFF = {"marriage_needed": later("any suit as trump")}
_LENGTH = "target", "fixed_hands"


def _phrases(option: Option, rules: Rules) -> list[str]:
    """An option that has no `brief` wording goes by its title."""
    title, value = tr(option.title).lower(), option.write(rules)
    if isinstance(option, MeldTable):
        standard = VARIANTS[rules.game].standard.meld_values
        rows = ((kind, row) for kind, row in rules.meld_values.items() if row != standard[kind])
        return [f"{meld_name(kind).lower()} {'/'.join(map(rules.show, row))}" for kind, row in rows]
    if not value:
        return [tr(_TURNED_OFF[option.key]) if option.key in _TURNED_OFF else tr("no {rule}", rule=title)]
    shown = rules.show(value) if isinstance(option, Points) else str(value)
    if option.brief:
        return [tr(option.brief, value=shown)]
    if isinstance(option, Pick):
        return [option.label(value).lower()]
    return [f"{title} {shown}" if isinstance(option, Points) else title]


def rule_changes(rules: Rules, leaving_out: tuple[str, ...] = ()) -> list[str]:
    """Each difference from the standard game, with its value: "minimum 200", "pass 4"."""
    options = (option for option in changed_options(rules) if option.key not in leaving_out)
    return [phrase for option in options for phrase in _phrases(option, rules)]


def rules_summary(rules: Rules) -> str:
    """How long the game is, and what else differs from the standard game."""
    if rules.round_of:
        length = tr(plural("A round of one deal", "A round of {count} deals"), count=rules.round_of)
    elif rules.fixed_hands:
        length = tr(plural("One hand", "{count} hands"), count=rules.fixed_hands)
    else:
        length = tr("Game to {target}", target=rules.show(rules.target))
    if changes := rule_changes(rules, leaving_out=_LENGTH):
        return tr("{length}; {rules}.", length=length, rules=", ".join(changes))
    return tr("{length}, by the standard rules.", length=length)
