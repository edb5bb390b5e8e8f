"""Why one card is better than another on a trick that has been led to, when everybody must follow suit."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import Who
from pinochle_engine.review.reasons.claims import PLAIN, SIDE_EFFECT, TO_THE_POINT, Claim
from pinochle_engine.review.reasons.comparison import MOSTLY, CardComparison
from pinochle_engine.rules import Card, Rank
from pinochle_engine.rules.tricks import beats, winning

_CERTAIN = 0.995
_MUCH_THE_SAME = 0.1
_A_FAIR_CHANCE = 0.25


def claims(c: CardComparison) -> Iterator[Claim]:
    best = winning(c.table.trick, c.trump).card
    good_beats, bad_beats = (beats(card, best, c.trump) for card in (c.good, c.bad))
    if good_beats:
        yield from _going_over(c, bad_beats=bad_beats)
    yield from _feeding(c)
    yield from _giving_nothing(c)
    yield from _keeping(c, good_beats=good_beats, bad_beats=bad_beats)
    if not c.one_suit:
        yield from _discarding(c)


def _going_over(c: CardComparison, *, bad_beats: bool) -> Iterator[Claim]:
    good, bad, m = c.good, c.bad, c.measures
    holds = c.after_better(m.taken_by(c.view.seat))
    if not bad_beats:
        yield c.claim(
            Idea.TAKE_THE_TRICK,
            later("Take the trick with the {good}. The {bad} lets it go, and the lead with it."),
            m.this_trick(),
        )
    elif good.rank < bad.rank and c.opponents:
        name, led = Who(c.opponents[0]), c.table.trick[0].card.suit
        text = (
            later("Go up with the {good}. {name} has still to play, and could beat the {bad}.")
            if good.suit == led
            else later(
                "Trump high, with the {good}. {name} has still to play, and could overtrump the {bad}."
            )
        )
        yield c.claim(
            Idea.TAKE_THE_TRICK, text, m.this_trick(), TO_THE_POINT if holds >= MOSTLY else PLAIN, name=name
        )
        yield c.claim(Idea.TAKE_THE_TRICK, text, m.counters(), SIDE_EFFECT, name=name)
        if not c.is_top(good):
            text = later(
                "Go up with the {good}. {name} must then spend {beaters} to beat you, where the {bad} would "
                "let the trick go cheaply."
            )
            yield c.claim(
                Idea.DRIVE_OUT,
                text,
                m.spent_above(good),
                TO_THE_POINT / 2,
                name=name,
                beaters=c.beaters(good),
            )
    elif (
        c.one_suit
        and bad.rank < good.rank
        and c.opponents
        and not c.is_top(good)
        and c.after_better(m.spent_above(Card(bad.suit, Rank(bad.rank + 1)))) >= MOSTLY
    ):
        text = later(
            "The {good} is high enough. It takes {beaters} to beat it, and once that is gone your {bad} has "
            "a better chance."
        )
        yield c.claim(Idea.DRIVE_OUT, text, m.wins_with(bad), TO_THE_POINT, beaters=c.beaters(good))
        yield c.claim(Idea.DRIVE_OUT, text, m.caught_with(bad), TO_THE_POINT, beaters=c.beaters(good))
    friend = c.partner if c.partner is not None else m.ally
    if bad_beats and friend is not None and friend in c.to_come and (holds >= MOSTLY or friend == m.ally):
        text = later(
            "Play high, with the {good}, to spare {name}, who must beat the {bad} if able, and would waste "
            "a winner on a trick that is yours."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, m.overtaken_by(friend), name=Who(friend))
    if holds < MOSTLY or not c.rules.value(good):
        return
    if c.is_top(good) and good.suit != c.trump:
        text = later(
            "Win with the {good} while it is good. Held back, it may be trumped or never get its turn."
        )
        yield c.claim(Idea.CASH_WINNERS, text, m.wins_with(good), TO_THE_POINT / 2)
    elif not c.is_top(good):
        text = later("Use the {good} now, while it can win. Kept, it may be caught by the {higher}.")
        yield c.claim(
            Idea.BRING_IT_HOME, text, m.saved(good), TO_THE_POINT, higher=c.above(good)[0].rank.spoken
        )
    if c.rules.value(good) > c.rules.value(bad) and c.is_top(good) and good.suit == c.trump:
        text = later("Use the {good} now, while it is sure to count. Kept, it may fall under its twin.")
        if good in c.out:
            yield c.claim(Idea.BRING_IT_HOME, text, m.saved(good), TO_THE_POINT / 2)


def _feeding(c: CardComparison) -> Iterator[Claim]:
    m, partner = c.measures, c.partner
    if c.rules.value(c.good) <= c.rules.value(c.bad):
        return
    leader = winning(c.table.trick, c.trump).seat
    if partner is not None and (share := c.after_better(m.taken_by(partner))) >= _A_FAIR_CHANCE:
        if share >= _CERTAIN and leader == partner:
            text = later(
                "The trick is your partner’s, so put the {good} on it. Kept, that counter may go to the "
                "other side."
            )
        elif share >= _CERTAIN:
            text = later(
                "{partner} has still to play, and is sure to take this trick, so put the {good} on it. "
                "Kept, that counter may go to the other side."
            )
        elif leader == partner:
            text = later(
                "Put the {good} on your partner’s trick. {partner} may well win it, and kept for later that "
                "counter would more often be lost."
            )
        elif c.after_better(m.trumped_by(partner)) > share / 2:
            text = later(
                "Play the {good} for your partner. {partner} may well trump this trick, and kept for later "
                "that counter would more often be lost."
            )
        else:
            text = later(
                "Play the {good} for your partner. {partner} has still to play and may well take the trick; "
                "kept for later, that counter would more often be lost."
            )
        yield c.claim(Idea.FEED_PARTNER, text, m.saved(c.good), TO_THE_POINT * 2)
        yield c.claim(Idea.FEED_PARTNER, text, m.counters(), SIDE_EFFECT)
    if (
        m.ally is not None
        and c.table.bidder is not None
        and (share := c.after_better(m.taken_by(m.ally))) >= _A_FAIR_CHANCE
    ):
        text = (
            later(
                "{name} has this trick, and is defending with you. Put the {good} on it, out of the "
                "bidder’s reach."
            )
            if share >= _CERTAIN
            else later(
                "{name} may well take this trick, and is defending with you. Put the {good} on it, out of "
                "the bidder’s reach."
            )
        )
        yield c.claim(
            Idea.FEED_PARTNER, text, m.counters_of(c.table.bidder), TO_THE_POINT * 2, name=Who(m.ally)
        )


def _giving_nothing(c: CardComparison) -> Iterator[Claim]:
    m, ours = c.measures, c.after_worse(c.measures.this_trick())
    if c.rules.value(c.bad) <= c.rules.value(c.good) or ours >= MOSTLY + _MUCH_THE_SAME:
        return
    leader = winning(c.table.trick, c.trump)
    trumper, share = c.likeliest_to_trump(1)
    if leader.seat != c.partner and not beats(c.bad, leader.card, c.trump):
        name = leader.seat
        text = later(
            "{name} is taking this trick, so give it the {good}. The {bad} is a counter that you may still "
            "save."
        )
        if ours > _MUCH_THE_SAME:
            text = later(
                "{name} is likely to take this trick, so give it the {good}. The {bad} is a counter that "
                "you may still save."
            )
    elif not c.opponents:
        return
    elif c.bad.suit == c.trump != c.table.trick[0].card.suit:
        name, text = (
            trumper,
            later(
                "Trump with the {good}, and keep the {bad} out of danger. {name} has still to play, and may "
                "overtrump."
            ),
        )
    elif share > (1 - ours) / 2:
        name, text = (
            trumper,
            later(
                "Play the {good}, and keep the {bad} out of danger. {name} has still to play, and may trump "
                "the trick."
            ),
        )
    else:
        name = max(c.opponents, key=lambda seat: c.after_worse(m.taken_by(seat)))
        text = later(
            "Play the {good}, and keep the {bad} out of danger. {name} has still to play, and may take the "
            "trick with a higher card."
        )
    if c.is_top(c.bad) and name == leader.seat:
        text = later(
            "You cannot take this trick from {name}, so give it the {good}. The {bad} can win a trick of "
            "its own."
        )
    yield c.claim(Idea.GIVE_NOTHING, text, m.saved(c.bad), TO_THE_POINT * 2, name=Who(name))
    yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), PLAIN / 2, name=Who(name))


def _keeping(c: CardComparison, *, good_beats: bool, bad_beats: bool) -> Iterator[Claim]:
    m = c.measures
    if c.one_suit and c.bad.rank > c.good.rank:
        return
    mine = m.taken_by(c.view.seat)
    wins, would_win = c.after_better(mine), c.after_worse(mine)
    if good_beats and wins >= MOSTLY and would_win - wins < _MUCH_THE_SAME:
        text = later(
            "Win as cheaply as you can. The {good} does the job, and the {bad} can take another trick."
        )
    elif good_beats and bad_beats and would_win - wins >= _MUCH_THE_SAME:
        text = later(
            "Play the {good}, and save the {bad}. It is worth more on a later trick than as insurance for "
            "this one."
        )
    elif c.opponents and (risk := c.likeliest_to_trump(1))[1] >= 1 - MOSTLY:
        text = later(
            "Keep the {bad}, and play the {good}. {name} may well trump this trick, and the higher card "
            "would be wasted on it."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, m.kept_card_wins(c.good, c.bad), PLAIN * 2, name=Who(risk[0]))
        return
    elif c.partner is not None and c.after_better(m.taken_by(c.partner)) >= MOSTLY:
        text = later(
            "The {good} is enough for your partner’s trick. Keep the {bad}, which can take one of its own."
        )
    elif bad_beats and not good_beats:
        text = later("Let this trick go. The {bad} is worth more on a later one.")
    else:
        text = later(
            "Part with the {good}, and keep the {bad}: it is the likelier of the two to take a trick later."
        )
    yield c.claim(
        Idea.KEEP_WINNERS, text, m.kept_card_wins(c.good, c.bad), PLAIN * (2 if wins >= MOSTLY else 1)
    )
    if c.one_suit and wins >= MOSTLY and would_win - wins < _MUCH_THE_SAME:
        cheaply = later(
            "Win as cheaply as you can. The {good} does the job, and leaves you the stronger hand."
        )
        yield c.claim(Idea.KEEP_WINNERS, cheaply, m.counters(), SIDE_EFFECT)
    if c.one_suit:
        yield c.claim(Idea.KEEP_WINNERS, text, m.tricks_in(c.good.suit), PLAIN / 2)
        yield c.claim(Idea.KEEP_WINNERS, text, m.won_with(c.good.suit), PLAIN / 2)


def _discarding(c: CardComparison) -> Iterator[Claim]:
    m = c.measures
    held = c.held(c.bad.suit)
    for place, card in enumerate(held):
        guards = len(held) - place - 1
        if card.rank >= c.bad.rank or not c.rules.value(card) or len(c.above(card)) > guards + 1:
            continue
        text = later(
            "Throw the {good}, and keep the {bad} as a guard. Without it, your {card} is more easily caught."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, m.saved(card), TO_THE_POINT / 2, card=card)
    text = later("Throw the {good}, and keep your {bad_suit}, which may still take tricks.")
    yield c.claim(Idea.KEEP_WINNERS, text, m.won_with(c.bad.suit), PLAIN / 2)
