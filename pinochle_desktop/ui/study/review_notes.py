"""What the review says beside the board."""

from collections.abc import Callable, Collection

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.melds import captioned
from pinochle_desktop.ui.kit.widgets import Part, Tone, button, label
from pinochle_desktop.ui.kit.wording import level_name
from pinochle_desktop.ui.study.parts import paragraphs, scaled
from pinochle_engine.ai import Level, bid_meaning
from pinochle_engine.analysis import commentary
from pinochle_engine.analysis.grading import Grade, Mark
from pinochle_engine.analysis.review import Review, Step
from pinochle_engine.language import tr
from pinochle_engine.rules import Bid, Seat
from pinochle_engine.rules import events as ev
from pinochle_engine.view import Table
from pinochle_engine.words.events import describe
from pinochle_engine.words.names import Names
from pinochle_engine.words.results import headline


def summary(table: Table, review: Review | None, names: Names) -> list[Part]:
    parts: list[Part] = [label(headline(table, names), "heading", wrap=True)]
    if review:
        parts += paragraphs([commentary.skill(review)])
    return parts


def retries(review: Review, unanswered: Collection[int], retry: Callable[[int], object]) -> list[Part]:
    def offer(index: int) -> Part:
        grade = review.grades[index]
        text = tr("{moment}: try again", moment=commentary.moment_name(grade.view))
        return button(
            text, lambda: retry(index), primary=index == next(iter(unanswered), None), name=f"retry {index}"
        )

    return list(map(offer, review.costliest))


def luck(review: Review, names: Names) -> list[Part]:
    return [label(tr("Luck"), "strong"), *paragraphs(commentary.luck(review, names))]


def happened(step: Step, names: Names, seat: Seat | None) -> list[Part]:
    """The step as `seat` saw it, or with None as it really was."""
    events = (event if seat is None else event.seen_by(seat) for event in step.events)
    told = (describe(event, step.table, names) for event in events if not isinstance(event, ev.MeldShown))
    meaning = bid_meaning(step.table, -1) if isinstance(step.action, Bid) else None
    return [label(" ".join(filter(None, [*told, meaning])), wrap=True)]


def melds(step: Step, names: Names, art: CardArt) -> list[Part]:
    parts: list[Part] = []
    for event in step.events:
        if isinstance(event, ev.MeldShown):
            for name, own in zip(names, event.melds, strict=True):
                show = step.table.rules.show
                pictures = (
                    captioned(art.strip(meld.cards, scaled(34)), f"{meld.name} {show(meld.points)}")
                    for meld in own
                )
                parts += [label(name, "strong"), Flow(pictures, scaled(10))] if own else []
    return parts


def graded(grade: Grade, names: Names, level: Level | None = None) -> list[Part]:
    """`level` is that of the computer whose choice it was."""
    tone: Tone = "bad" if grade.loss else "muted" if grade.mark is Mark.FORCED else "good"
    parts: list[Part] = [label(commentary.verdict(grade), "heading", tone, wrap=True)]
    if not grade.loss:
        return parts + paragraphs(commentary.why_chosen(grade, names))
    parts += paragraphs(commentary.why_not(grade, names))
    parts += [
        label(commentary.better_choice(grade), "strong", wrap=True),
        *paragraphs(commentary.why_better(grade, names)),
    ]
    if level in (Level.EASY, Level.MEDIUM):
        text = tr("{level} chooses by rules of thumb, without this search.", level=level_name(level))
        parts.append(label(text, "small", "muted", wrap=True))
    return parts


def attempt(grade: Grade, first: Grade) -> list[Part]:
    """The outcome of trying again."""
    tried = commentary.action_name(grade.view, grade.played.action)
    if not grade.loss:
        return [label(tr("Well found: {action}.", action=tried), "strong", "good", wrap=True)]
    if grade.played.action == first.played.action:
        return [label(tr("That is what was done in the game."), "strong", "bad", wrap=True)]
    text = tr(
        "“{action}” costs {points}.", action=tried, points=commentary.figure(grade.view.rules, grade.loss)
    )
    return [label(text, "strong", "bad", wrap=True)]
