"""What to call actions, marks, moments and figures."""

from pinochle_engine.language import later, plural, tr
from pinochle_engine.review.verdict import Mark
from pinochle_engine.rules import Action, Phase, Rules
from pinochle_engine.rules import actions as act
from pinochle_engine.view import View
from pinochle_engine.words.events import spoken

_MARKS = {
    Mark.FORCED: later("No choice"),
    Mark.BEST: later("Best"),
    Mark.GOOD: later("Good"),
    Mark.SLIP: later("Slip"),
    Mark.MISTAKE: later("Mistake"),
    Mark.BLUNDER: later("Blunder"),
}
_BARE: dict[Action, tuple[str, str]] = {
    act.Pass(): (later("Pass"), later("passing")),
    act.PassWithHelp(): (later("Pass with help"), later("passing with help")),
    act.Redeal(): (later("Ask for a new deal"), later("a new deal")),
    act.PlayOn(): (later("Play on"), later("playing on")),
    act.Surrender(): (later("Surrender"), later("surrendering")),
    act.Moon(): (later("Shoot the moon"), later("shooting the moon")),
    act.Dix(): (later("Declare the dix"), later("declaring the dix")),
    act.Draw(): (later("Draw"), later("drawing at once")),
}
_MOMENTS = {
    Phase.BIDDING: later("Auction"),
    Phase.TRUMP: later("Naming trump"),
    Phase.PASSING: later("The pass"),
    Phase.BURYING: later("Burying"),
    Phase.SURRENDER: later("After the meld"),
    Phase.PLAY: later("Trick {next}"),
    Phase.MELD: later("After trick {last}"),
}


def mark_name(mark: Mark) -> str:
    return tr(_MARKS[mark])


def moment_name(view: View) -> str:
    """When the seat's decision fell."""
    if view.table.phase is Phase.BIDDING and view.table.bid is not None:
        return tr("Auction at {bid}", bid=view.rules.show(view.table.bid))
    done = len(view.table.tricks)
    return tr(_MOMENTS[view.table.phase], next=done + 1, last=done)


def _names(view: View, action: Action) -> tuple[str, str]:
    values: dict[str, object] = {}
    match action:
        case act.Bid(amount):
            forms, values = (later("Bid {bid}"), later("a bid of {bid}")), {"bid": view.rules.show(amount)}
        case act.NameTrump(suit):
            forms, values = (later("Name {suit}"), later("{suit} as trump")), {"suit": suit.spoken}
        case act.Give(cards):
            forms, values = (
                (later("Pass the {cards}"), later("passing the {cards}")),
                {"cards": spoken(cards)},
            )
        case act.Bury(cards):
            forms, values = (
                (later("Bury the {cards}"), later("burying the {cards}")),
                {"cards": spoken(cards)},
            )
        case act.Play(card, 0):
            forms, values = (later("Play the {card}"), later("the {card}")), {"card": card.spoken}
        case act.Play(card):
            forms = later("Play the {card} from the table"), later("the {card} from the table")
            values = {"card": card.spoken}
        case act.LayMeld():
            meld = view.meld_offers[action]
            name = meld.name.lower()
            if len({card.suit for card in meld.cards}) == 1:
                name = tr("{meld} in {suit}", meld=name, suit=meld.cards[0].suit.spoken)
            forms = later("Meld the {meld}, {points}"), later("melding the {meld}")
            values = {"meld": name, "points": view.rules.show(meld.points)}
            if sum(other.cards == meld.cards for other in view.meld_offers.values()) > 1:
                laid = tuple(held.card for held in action.cards if held.place)
                way = later("melding the {meld} with the {cards} from the table")
                forms, values["cards"] = (
                    (forms[0], way if laid else later("melding the {meld} from the hand")),
                    spoken(laid),
                )
        case _:
            forms = _BARE[action]
    return tr(forms[0], **values), tr(forms[1], **values)


def action_name(view: View, action: Action) -> str:
    """A legal action, as one would advise it: “Bid 260”."""
    return _names(view, action)[0]


def choice_name(view: View, action: Action) -> str:
    """A legal action within a sentence: “a bid of 260”."""
    return _names(view, action)[1]


def figure(rules: Rules, points: float, *, signed: bool = False) -> str:
    """An average number of points, with a decimal only where it is small."""
    shown = points / 10 if rules.small_scores else points
    text = f"{shown:+.{1 if abs(shown) < 9.95 else 0}f}".removesuffix(".0")
    return "0" if float(text) == 0 else text.replace("-", "−").removeprefix("" if signed else "+")


def points_text(rules: Rules, points: float) -> str:
    text = figure(rules, points)
    count = int(text) if text.isdecimal() else 2  # a fraction or a loss reads like two
    return tr(plural("{figure} point", "{figure} points"), figure=text, count=count)


def round_points(rules: Rules, points: float) -> str:
    """A gain or a loss, without a decimal that the play-outs could not vouch for."""
    return points_text(rules, max(round(points), 1))


def percent(share: float) -> str:
    return tr("{percent}%", percent=round(100 * share))


def chance_text(chance: float) -> str:
    """A chance from sampled deals, which is never quite certain."""
    return (
        "<" + percent(0.01) if chance < 0.005 else ">" + percent(0.99) if chance >= 0.995 else percent(chance)
    )
