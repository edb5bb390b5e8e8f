"""What the review says beside the board."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.breakdown import meld_pictures
from pinochle_desktop.ui.kit.dialog import tell
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import paragraphs, scaled
from pinochle_desktop.ui.kit.widgets import Part, button, label, row
from pinochle_engine.ai import compiled
from pinochle_engine.language import isolated, tr
from pinochle_engine.review import commentary, wording
from pinochle_engine.review.hand_review import Review, Step
from pinochle_engine.review.verdict import Grade, Mark
from pinochle_engine.rules import Action, Bid, Phase, Play, Seat
from pinochle_engine.rules import events as ev
from pinochle_engine.view import Table
from pinochle_engine.words.events import describe
from pinochle_engine.words.names import Names, short_names
from pinochle_engine.words.results import headline

_BIDS_OFFERED = 4
_SHORT_NAME = 10  # letters: a heading cannot wrap within a name


def summary(table: Table, review: Review | None, names: Names) -> list[Part]:
    parts: list[Part] = [label(headline(table, short_names(names, _SHORT_NAME)), "heading", wrap=True)]
    if review:
        parts += paragraphs([commentary.skill(review)])
        if not compiled():
            text = tr(
                "The search is not compiled on this computer, so these grades are rough, and are not kept."
            )
            parts.append(label(text, "small", "muted", wrap=True))
    return parts


def retries(review: Review, steps: Sequence[int], retry: Callable[[int], object]) -> list[Part]:
    def offer(index: int) -> Part:
        grade = review.grades[index]
        cost = wording.round_points(grade.view.rules, grade.loss)
        text = tr("Retry {moment}: {cost}", moment=wording.moment_name(grade.view).lower(), cost=cost)
        made = button(text, lambda: retry(index), primary=index == steps[0], name=f"retry {index}")
        made.setStyleSheet("QPushButton { padding-left: 0; padding-right: 0; }")  # it fills the line anyway
        return made

    return list(map(offer, steps))


def luck(owner: QWidget, review: Review) -> list[Part]:
    """The grounds for the answer open over `owner`."""
    title, (answer, *grounds) = tr("Luck or skill?"), commentary.luck(review)
    heading: list[Part] = [label(title, "strong"), None]
    if grounds:
        heading.append(
            button(tr("More…"), lambda: tell(owner, title, "\n\n".join([answer, *grounds])), name="luck")
        )
    return [row(*heading), label(answer, wrap=True)]


def challenge(grade: Grade, tried: Grade | None) -> list[Part]:
    """The invitation to take a decision again."""
    title = tr("{moment}: can you do better?", moment=wording.moment_name(grade.view))
    played = tr(
        "You chose {choice}. Pick something else.",
        choice=wording.choice_name(grade.view, grade.action),
    )
    return [label(title, "heading", wrap=True), *(attempt(tried, grade) if tried else paragraphs([played]))]


def choices(grade: Grade, chosen: Callable[[Action], object]) -> list[Part]:
    """A button for each choice that is no card, with only the lowest few of the bids."""
    view = grade.view
    bids = [action for action in view.legal if isinstance(action, Bid)]
    left_out = set(bids[_BIDS_OFFERED:]) - {grade.action, grade.advised.action}
    offered = (action for action in view.legal if action not in left_out and not isinstance(action, Play))
    buttons = [
        button(wording.action_name(view, each), partial(chosen, each), name=str(each)) for each in offered
    ]
    where = [label(tr("Choose one of your cards."), wrap=True)] * (view.table.phase is Phase.PLAY)
    return [*where, Flow(buttons, scaled(6))]


def happened(step: Step, names: Names, seat: Seat | None) -> list[Part]:
    """The step as `seat` saw it, or with None as it really was."""
    events = (event if seat is None else event.seen_by(seat) for event in step.events)
    told = (describe(event, step.table, names) for event in events if not isinstance(event, ev.MeldShown))
    return [label(" ".join(filter(None, told)), wrap=True)]


def shows_meld(step: Step) -> bool:
    return any(isinstance(event, ev.MeldShown) and any(event.melds) for event in step.events)


def melds(step: Step, names: Names, art: CardArt) -> list[Part]:
    parts: list[Part] = []
    for event in step.events:
        if isinstance(event, ev.MeldShown):
            for name, own in zip(short_names(names), event.melds, strict=True):
                pictures = meld_pictures(own, step.table.rules, art, scaled(46), theme.chrome_scale())
                parts += [label(isolated(name), "strong"), pictures] if own else []
    return parts


def verdict(grade: Grade) -> list[Part]:
    if grade.mark is Mark.FORCED:
        return []
    parts: list[Part] = [
        label(commentary.verdict(grade), "heading", "bad" if grade.cost else "good", wrap=True)
    ]
    return parts + (paragraphs([commentary.better_choice(grade)]) if grade.cost else [])


def attempt(grade: Grade, first: Grade) -> list[Part]:
    """The outcome of trying again."""
    tried = wording.choice_name(grade.view, grade.action)
    if not grade.loss:
        return [label(tr("Well found: {choice}.", choice=tried), "strong", "good", wrap=True)]
    if grade.action == first.action:
        return [label(tr("That is what you chose in the game."), "strong", "bad", wrap=True)]
    text = tr(
        "Not {choice}: that costs {points}.",
        choice=tried,
        points=wording.round_points(grade.view.rules, grade.loss),
    )
    return [label(text, "strong", "bad", wrap=True)]
