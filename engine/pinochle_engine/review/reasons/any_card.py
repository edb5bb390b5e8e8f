"""Claims for any two cards, which stand where nothing more particular does."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import Who
from pinochle_engine.review.reasons.claims import LAST_RESORT, PLAIN, SIDE_EFFECT, Claim
from pinochle_engine.review.reasons.comparison import CardComparison

_THE_ENDING = 4  # tricks
_A_LIVE_CARD = 0.4  # its chance of a trick
_A_BETTER_CHANCE = 0.05  # of setting the bid


def claims(c: CardComparison) -> Iterator[Claim]:
    m = c.measures
    if not c.table.stock:
        text = later(
            "Play for the last trick and its bonus. Part with the {good} now, and what you keep is better "
            "placed to take it."
        )
        if c.good.suit == c.trump != c.bad.suit and not c.table.trick:
            text = later(
                "Play for the last trick and its bonus. Lead the {good} to knock out their trumps, and you "
                "are better placed at the end."
            )
        apt = (
            PLAIN
            if len(c.own) <= _THE_ENDING
            else SIDE_EFFECT
            if 2 * len(c.own) <= c.rules.hand_size
            else LAST_RESORT
        )
        yield c.claim(Idea.LAST_TRICK, text, m.last_trick(), apt)
    text = later("Part with the {good}, and keep the {bad}, which may yet take a trick.")
    if (
        not c.table.trick
        and not c.table.stock
        and c.is_top(c.bad)
        and c.after_better(m.wins_with(c.bad)) > 1 / 2
    ):
        text = later(
            "Do not cash the {bad} yet; lead the {good}. Your winner will usually still be good later, and "
            "can then get you back on lead."
        )
        if c.bad.suit == c.trump:
            text = later(
                "Keep the {bad} for now, and lead the {good}. Your top trump keeps control, and can capture "
                "counters later."
            )
    elif c.after_better(m.wins_with(c.bad)) < _A_LIVE_CARD:
        text = later(
            "Part with the {good}. The {bad} is no winner either, but it is a little the more useful card "
            "to keep."
        )
    yield c.claim(Idea.KEEP_WINNERS, text, m.kept_card_wins(c.good, c.bad), SIDE_EFFECT)
    if m.ally is not None and c.table.bidder is not None:
        text = later(
            "Play the {good}. It does more to keep counters from {bidder}, and setting the bid is worth "
            "more than any one trick."
        )
        if c.after_worse(m.they_make_it()) - c.after_better(m.they_make_it()) > _A_BETTER_CHANCE:
            yield c.claim(
                Idea.GIVE_NOTHING,
                text,
                m.counters_of(c.table.bidder),
                SIDE_EFFECT * 2,
                bidder=Who(c.table.bidder),
            )
    for card in sorted(set(c.own) - {c.good, c.bad}):
        text = later(
            "Play the {good} for the sake of your {card}, which is then likelier to take a trick later."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, m.wins_with(card), LAST_RESORT, card=card)
    if c.rules.value(c.good):
        text = later(
            "Play the {good} now. This is its best chance to count for you; kept, it is more often lost."
        )
        yield c.claim(Idea.BRING_IT_HOME, text, m.saved(c.good), SIDE_EFFECT * 2)
    if c.rules.value(c.bad) and not (c.one_suit and c.good.rank < c.bad.rank):
        text = later("Keep the {bad} for now. It has a better chance to count for you on a later trick.")
        yield c.claim(Idea.GIVE_NOTHING, text, m.saved(c.bad), SIDE_EFFECT * 2)
    text = later("Play the {good}: on average this trick then gives away fewer counters.")
    yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), SIDE_EFFECT)
