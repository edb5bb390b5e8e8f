"""The lesson on how a player's own rules differ from the course's. It is written from the rule set."""

from collections.abc import Iterator
from dataclasses import replace

from pinochle_engine.language import tr
from pinochle_engine.review.taught.calls import sum_holds
from pinochle_engine.rules import Rules, make_rules
from pinochle_engine.teaching.drills import meld_drill
from pinochle_engine.teaching.exercise import Exercise, quiz
from pinochle_engine.teaching.handbook import handbook, meld_table
from pinochle_engine.teaching.positions import on_show
from pinochle_engine.view.agreements import Agreements
from pinochle_engine.words.rule_summary import rule_changes


def what_is_different(rules: Rules, agreements: Agreements) -> Iterator[Exercise]:
    standard, nothing = replace(make_rules(rules.game), small_scores=rules.small_scores), on_show(rules, ())
    differences = [*_differences(rules, standard, agreements), *_meld_values(rules, standard)]
    if changes := rule_changes(rules):
        opening = tr(
            "The course has used the standard rules. Your own differ in this: {changes}.",
            changes=", ".join(changes),
        )
    else:
        opening = tr(
            "Your table plays by the standard rules, just as the course has taught them. Many tables have "
            "house rules. If you choose some in New Game, this lesson will show what they change."
        )
    if rules.has_auction and not sum_holds(rules):
        opening += " " + tr(
            "The course’s sum for bidding was not made for such rules. Ask for a hint in your first "
            "auctions: it counts the hand by your own."
        )
    yield Exercise(view=nothing, teaching=opening)
    yield from (Exercise(view=nothing, teaching=text) for text in differences)
    if rules.meld_values != standard.meld_values:
        yield replace(meld_drill(rules, 0)[0], teaching=tr("Count this hand by your table’s values."))
    yield _the_end_of_a_game(rules, standard)


def _differences(rules: Rules, standard: Rules, agreements: Agreements) -> Iterator[str]:
    """For each part of How to Play that reads differently: what holds now, and what no longer does."""
    ours = {section.title: section.paragraphs for section in handbook(rules, agreements)}
    taught = {section.title: section.paragraphs for section in handbook(standard)}
    for title in ours | taught:
        new = [each for each in ours.get(title, ()) if each not in taught.get(title, ())]
        old = [each for each in taught.get(title, ()) if each not in ours.get(title, ())]
        parts = [tr("At your table: {rules}", rules=" ".join(new))] if new else []
        parts += [tr("What no longer holds: {rules}", rules=" ".join(old))] if old else []
        if parts:
            yield "\n".join([title, *parts])


def _meld_values(rules: Rules, standard: Rules) -> Iterator[str]:
    lines = [
        tr(
            "{meld}: {ours}, in place of {taught}.",
            meld=ours.name,
            ours=" / ".join(map(rules.show, ours.values)),
            taught=" / ".join(map(rules.show, taught.values)),
        )
        for ours, taught in zip(meld_table(rules), meld_table(standard), strict=True)
        if ours != taught
    ]
    if lines:
        yield "\n".join([tr("What your melds are worth, for one and for more"), *lines])


def _the_end_of_a_game(rules: Rules, standard: Rules) -> Exercise:
    hands = tr("A fixed number of hands")
    targets = {rules.target, standard.target, standard.target * 2}
    choices = [*(tr("Reaching {target}", target=rules.show(each)) for each in sorted(targets)), hands]
    right = hands if rules.fixed_hands else tr("Reaching {target}", target=rules.show(rules.target))
    answers = dict.fromkeys(choices, tr("Not by your rules. Help has them all, under How to Play."))
    answers[right] = tr("Whenever you are unsure of a rule, How to Play in the Help menu has your own.")
    return quiz(on_show(rules, ()), "", tr("What ends a game at your table?"), answers, right)
