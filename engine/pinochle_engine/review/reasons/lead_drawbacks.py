"""What is wrong with a lead in another suit, when everybody must follow suit."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Who
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, OFTEN, SELDOM, CardComparison
from pinochle_engine.rules import Suit
from pinochle_engine.tactics.ideas import Idea

_RISK_TO_A_WINNER = 0.15  # of being trumped: more than this, and a player thinks twice


def glaring(c: CardComparison) -> Iterator[Claim]:
    """The worse card throws away the trick that it is led to."""
    m, bad, trick = c.measures, c.bad, c.with_bad
    others = [seat for seat in c.to_come if seat != c.partner]
    seat = max(others, key=trick.trumped_and_won_by)
    risk, risk_anyway = (sum(map(each.trumped_and_won_by, others)) for each in (trick, c.with_good))
    lack = c.lacks(seat, bad.suit, trick.trumped_by(seat))
    matters = _RISK_TO_A_WINNER if c.is_top(bad) else MOSTLY
    if risk >= matters and risk_anyway < OFTEN and risk - risk_anyway >= _RISK_TO_A_WINNER:
        if c.is_counter(bad):
            text = later("Do not lead the {bad}: {lack}, and would then trump it.")
        elif seat == c.friend:
            text = later(
                "Keep off {bad_suit}: {lack}, and would have to waste a trump that is needed against the "
                "bidder."
            )
        else:
            text = later("Keep off {bad_suit}: {lack}, and would then win the trick by trumping.")
        yield c.claim(
            Idea.AVOID_THE_TRUMP, text, m.lost_to_a_trump_now(), m.given_now(), m.saved(bad), lack=lack
        )
    elif risk >= matters and c.dearer < 0 and c.is_counter(bad):
        text = later("Do not spend the {bad} on a trick that may be trumped: a cheaper card does that job.")
        if risk_anyway < OFTEN:
            text = later("Do not risk the {bad}: {lack}, and would then trump it.")
        yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), m.saved(bad), lack=lack)
    elif risk >= matters and c.is_top(bad) and not c.is_top(c.good) and c.good.suit != c.trump:
        text = later("Do not risk the {bad} yet: {lack}, and would then trump your winner.")
        yield c.claim(Idea.AVOID_THE_TRUMP, text, m.saved(bad), m.wins_with(bad), lack=lack)
    elif c.is_counter(bad) and not c.is_top(bad) and trick.ours < OFTEN and c.dearer < 0:
        text = later("Do not lead the {bad}: it is a counter, and {beaters} would capture it.")
        yield c.claim(Idea.GIVE_NOTHING, text, m.saved(bad), m.given_now(), beaters=c.beaters(bad))


def lesser(c: CardComparison) -> Iterator[Claim]:
    """The worse card, or its suit, is of more use later."""
    m, bad, trick = c.measures, c.bad, c.with_bad
    if bad.suit == c.trump:
        yield c.claim(
            Idea.SAVE_TRUMP, _why_keep_trumps(c), m.won_with(c.trump), m.won_by_trumping(), m.last_trick()
        )
    elif c.partner is not None and (share := trick.trumped_by(c.partner)) >= MOSTLY:
        text = later("Keep off {bad_suit}: {lack}, and would have to use up a trump.")
        lack = c.lacks(c.partner, bad.suit, share)
        yield c.claim(Idea.SAVE_TRUMP, text, m.won_with(c.trump), m.lost_to_trumps(), lack=lack)
    elif c.is_top(bad) and trick.mine >= MOSTLY:
        yield from _winner_can_wait(c)
    elif c.is_top(bad) and c.is_top(c.good):
        yield c.claim(
            Idea.AVOID_THE_TRUMP, later("The {bad} is likelier to be trumped."), m.lost_to_a_trump_now()
        )
        text = later("If the {bad} is trumped, more counters are likely to fall with it.")
        yield c.claim(Idea.GIVE_NOTHING, text, m.given_now())
    else:
        if c.with_good.mine >= max(MOSTLY, trick.ours + AT_TIMES):
            text = (
                later("The {bad} would give up the lead.")
                if trick.ours < SELDOM
                else later("The {bad} is likelier to lose the lead.")
            )
            yield c.claim(Idea.TAKE_THE_TRICK, text, m.this_trick())
        for seat in c.opponents:
            shown = c.shown_winners(seat, bad.suit)
            if shown and trick.won_by(seat) >= MOSTLY:
                text = later("The {bad} would run into the {rank} that {name} has shown.")
                yield c.claim(
                    Idea.LET_THEM_LEAD,
                    text,
                    m.taken_by(seat, welcome=False),
                    name=Who(seat),
                    rank=shown[0].rank.spoken,
                )
        for card in sorted(
            {card for card in c.held(bad.suit) if c.is_counter(card) and card.rank < bad.rank}
        ):
            text = later(
                "Leave {bad_suit} to the others: your {rank} does better with the {bad} beside it, and with "
                "somebody else leading the suit."
            )
            if c.is_top(card):
                text = later(
                    "The {bad} would use up a round of the suit, and leave your {rank} likelier to be "
                    "trumped or caught."
                )
            yield c.claim(Idea.LET_THEM_LEAD, text, m.wins_with(card), rank=card.rank.spoken)
        if any(map(c.is_counter, c.held(bad.suit))):
            text = later("Your {bad_suit} do better if somebody else has to lead them.")
            yield c.claim(Idea.LET_THEM_LEAD, text, m.won_with(bad.suit))


def _why_keep_trumps(c: CardComparison) -> str:
    if not c.trumps_out:
        return later("Keep your trumps: nobody else has any, so each will get you back on lead.")
    if c.is_top(c.bad) and len(c.held(c.trump)) * min(c.rules.seats - 1, 2) <= c.trumps_out:
        return later(
            "Keep the {bad}: you have too few trumps to draw all of theirs, and it will capture more later "
            "than if you lead it."
        )
    if c.is_top(c.bad):
        return later(
            "Keep the {bad}: your top trump holds control, and will capture more later than if you lead it."
        )
    if c.defending and c.might_hold(c.table.bidder or 0, c.trump):
        return later("Leading trump would only do the work of {bidder}, who wants them drawn.")
    if any(not c.held(card.suit) for card in c.out if card.suit in set(Suit) - {c.trump}):
        return later("Keep your trumps for trumping: led, the {bad} would probably lose to a higher one.")
    return later("Keep your trumps to get the lead back: led, the {bad} would probably lose to a higher one.")


def _winner_can_wait(c: CardComparison) -> Iterator[Claim]:
    m, bad = c.measures, c.bad
    if c.kept_card_wins() < MOSTLY:
        return
    if c.good.suit == c.trump:
        text = later("The {bad} can wait until fewer trumps are out.")
    elif c.with_good.mine >= MOSTLY:
        text = later("The {bad} can wait: it should still be good afterwards.")
    else:
        text = later(
            "There is no hurry to cash the {bad}: it should still win later, and is your way back to the "
            "lead."
        )
    yield c.claim(Idea.KEEP_WINNERS, text, m.caught_with(bad), m.kept_card_wins(c.good, bad))
