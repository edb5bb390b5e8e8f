"""What a lead is for, when everybody must follow suit. The most evident purpose comes first."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, Who
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import ALWAYS, AT_TIMES, MOSTLY, OFTEN, SELDOM, CardComparison
from pinochle_engine.rules import Suit
from pinochle_engine.tactics.ideas import Idea

_EVEN = 0.5
_A_SLIGHT_RISK = 0.03
_LONG = 4  # cards of a suit


def purposes(c: CardComparison) -> Iterator[Claim]:
    """There is always at least one."""
    return _of_a_trump(c) if c.good.suit == c.trump else _of_a_side_card(c)


def _of_a_trump(c: CardComparison) -> Iterator[Claim]:
    m, good, out = c.measures, c.good, c.trumps_out
    drawing = m.lost_to_trumps(), m.won_with(c.trump), m.last_trick()
    if not any(c.might_hold(seat, c.trump) for seat in c.opponents) or not out:
        text = later(
            "Lead the {good}. No opponent has a trump left, so the trick is safe, and they must throw cards "
            "that they would rather keep."
        )
        if c.partner is not None and not c.might_hold(c.partner, c.trump):
            text = later(
                "Lead the {good}. Nobody else has a trump left, so the trick is safe, and your partner can "
                "throw a counter on it."
            )
        yield c.claim(Idea.CASH_WINNERS, text, m.this_trick(), m.taken_now())
    elif c.partner is not None and c.table.bidder == c.partner and c.might_hold(c.partner, c.trump):
        text = later(
            "Lead trump to your partner, who bid. {partner} should have the long {suit}, and can draw the "
            "others’ before they trump your side’s winners."
        )
        if c.is_top(good):
            text = later(
                "Lead trump for your partner, who bid. The {good} cannot be beaten, and draws trumps that "
                "could take your side’s winners."
            )
        yield c.claim(Idea.TRUMP_TO_PARTNER, text, *drawing, m.taken_by(c.partner))
    elif _strong_in_trump(c):
        yield Claim(Idea.DRAW_TRUMP, _drawing_trump(c), drawing)
    elif c.is_top(good):
        text = later(
            "Cash the {good}. It cannot be beaten, so you keep the lead, and it draws a round of {their} "
            "trumps."
        )
        yield c.claim(Idea.CASH_WINNERS, text, m.wins_with(good), m.this_trick(), *drawing)
    elif c.with_good.won_by(c.friend) >= _EVEN:
        text = later(
            "Lead the {good}, a trump. {friend} has a good chance to win it, and it draws a round of "
            "{their} trumps."
        )
        idea = Idea.DRAW_TRUMP if c.partner is None else Idea.LEAD_TO_PARTNER
        yield c.claim(idea, text, m.this_trick(), *drawing)
    else:
        text = later(
            "Get off lead with the {good}. It counts {nothing}, and takes a round of {their} trumps with it."
        )
        if c.is_counter(good):
            text = later(
                "Get off lead with the {good}. You would hardly win a trick with it anyway, and it takes a "
                "round of {their} trumps with it."
            )
        yield c.claim(Idea.LET_THEM_LEAD, text, *drawing, m.given_now())


def _strong_in_trump(c: CardComparison) -> bool:
    """Whether the seat can hope to outlast each of the others."""
    held, out = len(c.held(c.trump)), c.trumps_out
    if c.table.bidder == c.view.seat and held >= _LONG:
        return True
    return held > 1 and held * min(c.rules.seats - 1, 2) >= out


def _drawing_trump(c: CardComparison) -> Phrase:
    if c.is_top(c.good):
        text = later(
            "Draw trump with the {good}, which cannot be beaten. You hold {held} with {out} still out, and "
            "{gain}."
        )
    elif c.is_counter(c.good):
        text = later(
            "Draw trump: you hold {held}, with {out} still out. The {good} forces out a higher one, and "
            "{gain}."
        )
    else:
        text = later(
            "Draw trump: you hold {held}, with {out} still out. The {good} forces out a higher one cheaply, "
            "and {gain}."
        )
    to_protect = any(
        card.suit != c.trump and c.is_counter(card) and len(c.above(card)) <= 1 for card in c.own
    )
    gain = (
        later("every round leaves them fewer with which to trump your side cards")
        if to_protect
        else later("once theirs are gone the rest of yours are winners")
    )
    return c.say(text, held=len(c.held(c.trump)), out=c.trumps_out, gain=c.say(gain))


def _of_a_side_card(c: CardComparison) -> Iterator[Claim]:
    m, good, trick, suit = c.measures, c.good, c.with_good, c.good.suit
    if trick.mine >= _EVEN:
        yield _cashing(c)
        return
    if c.friend is not None and (share := trick.trumped_and_won_by(c.friend)) >= OFTEN:
        text = later(
            "Lead the {good} for {friend} to trump. {lack}, and can then take the trick and its counters."
        )
        if any(
            trick.trumped_by(seat) >= _EVEN
            for seat in c.opponents
            if c.to_come.index(seat) < c.to_come.index(c.friend)
        ):
            text = later(
                "Lead the {good} for {friend} to overtrump. {lack} and plays after an opponent who is "
                "likely to have to trump too."
            )
        idea, lack = (
            Idea.FORCE_TRUMP if c.partner is None else Idea.LEAD_TO_PARTNER,
            c.lacks(c.friend, suit, share),
        )
        yield c.claim(idea, text, m.this_trick(), m.taken_by(c.friend), m.saved(good), lack=lack)
    seat = max(c.opponents, key=trick.trumped_by)
    if (share := trick.trumped_by(seat)) >= OFTEN:
        text = later(
            "Make {name} spend a trump. {lack}, and must then trump the {good}, which leaves one trump "
            "fewer for the later tricks."
        )
        if len(c.held(c.trump)) > 1:
            text = later(
                "Make {name} spend a trump. {lack}, and must then trump the {good}; with theirs worn down, "
                "your own trumps take more."
            )
        if not c.is_counter(good):
            text = later(
                "Make {name} spend a trump on a card that counts {nothing}. {lack}, and must then trump the "
                "{good}."
            )
        elif c.is_top(good) and trick.mine >= SELDOM:
            text = later(
                "Lead the {good}: either it wins, or it costs {name} a trump. {lack}, and each trump forced "
                "out is one fewer for the later tricks."
            )
        if share < MOSTLY and not c.might_hold(seat, suit):
            text = later(
                "Lead the {good}. {lack}, and must spend a trump on it; with no trump left, {name} cannot "
                "win it at all."
            )
        words = {"name": Who(seat), "lack": c.lacks(seat, suit, share)}
        yield c.claim(Idea.FORCE_TRUMP, text, m.trumped_by(seat), m.given_now(), **words)
        return
    if c.partner is not None and trick.won_by(c.partner) - trick.trumped_and_won_by(c.partner) >= OFTEN:
        shown = c.shown_winners(c.partner, suit)
        if shown:
            text = later(
                "Lead the {good} to your partner. {partner} has shown the {card}, and can win with it and "
                "take over the lead."
            )
            yield c.claim(Idea.LEAD_TO_PARTNER, text, m.this_trick(), m.taken_by(c.partner), card=shown[0])
        elif c.with_bad.mine < _EVEN and trick.ours > c.with_bad.ours:
            text = later(
                "Lead the {good}, and try to put your partner in. {partner} has a better chance to win a "
                "trick in {suit} than in {bad_suit}."
            )
            if trick.won_by(c.partner) >= MOSTLY:
                text = later(
                    "Lead the {good} to put your partner in. By the meld and the play so far, {partner} is "
                    "likely to win a trick in {suit}."
                )
            yield c.claim(Idea.LEAD_TO_PARTNER, text, m.this_trick())
    if c.partner is None and trick.won_by(c.friend) - c.with_bad.won_by(c.friend) >= AT_TIMES:
        text = later(
            "Play to set {bidder}, and lead the {good}. {friend} has a fair chance to win it, which keeps "
            "the trick from the bidder."
        )
        idea = Idea.FEED_PARTNER if c.is_counter(good) else Idea.LET_THEM_LEAD
        yield c.claim(idea, text, m.counters_of(c.table.bidder or 0), m.taken_by(c.friend or 0))
    if c.is_top(good):
        text = later(
            "Try the {good} now. It may be trumped, but its chances only get worse as {suit} run short."
        )
        yield c.claim(Idea.CASH_WINNERS, text, m.wins_with(good), m.saved(good))
    else:
        yield from _giving_up_the_lead(c)


def _cashing(c: CardComparison) -> Claim:
    m, good = c.measures, c.good
    measures = m.wins_with(good), m.won_with(good.suit), m.this_trick()
    if not c.is_top(good):
        text = later(
            "Lead the {good} now. It is not the highest card left, but it has a good chance to win this "
            "trick."
        )
        return c.claim(Idea.BRING_IT_HOME, text, *measures)
    trumped, caught = (c.after_worse(m.fate_of(good, trumped=way)) for way in (True, False))
    two_winners = c.is_top(c.bad) and c.bad.suit not in (c.trump, good.suit) and c.with_bad.mine >= _EVEN
    if two_winners:
        text = _why_first(c, trumped)
    elif trumped > max(caught, _A_SLIGHT_RISK):
        text = later("Cash the {good} while they can still follow suit. Held back, it may be trumped.")
    elif good in c.out and caught and len(c.held(good.suit)) == 1:
        text = later("Cash the {good} now. It stands alone, so it falls if somebody else leads its twin.")
    elif good in c.out and caught > _A_SLIGHT_RISK:
        text = later("Cash the {good} now. Its twin is still out, and the first one played wins.")
    elif c.with_good.mine >= ALWAYS:
        text = later("Cash the {good}. It wins the trick, and you keep the lead.")
    else:
        text = later("Cash the {good}. Nothing higher is out, so it should win and keep you on lead.")
    return c.claim(Idea.CASH_WINNERS, text, *measures)


def _why_first(c: CardComparison, trumped_later: float) -> str:
    """What tells two side winners apart."""
    if c.with_good.mine - c.with_bad.mine > _A_SLIGHT_RISK:
        return later(
            "Cash the {good} first: it is the safer of the two, as the others are likelier to have {suit} "
            "left than {bad_suit}."
        )
    if trumped_later and c.left_in(c.good.suit) < c.left_in(c.bad.suit):
        return later(
            "Cash the {good} first. Fewer {suit} are out than {bad_suit}, so it is the likelier to be "
            "trumped if you wait."
        )
    if c.good in c.out and c.bad not in c.out:
        return later(
            "Cash the {good} first. Its twin is still out, and the first one played wins; the {bad} has no "
            "such rival."
        )
    if len(c.held(c.good.suit)) < len(c.held(c.bad.suit)):
        return later(
            "Cash the {good} first, since it has fewer cards beside it to guard it than the {bad} has."
        )
    return later("Both should win, and only the order matters: cash the {good} before the {bad}.")


def _giving_up_the_lead(c: CardComparison) -> Iterator[Claim]:
    m, good, suit, held = c.measures, c.good, c.good.suit, c.held(c.good.suit)
    trumps, words = c.held(c.trump), {"beaters": c.beaters(good), "count": len(held)}
    others = [card for card in held if card != good or held.count(good) > 1]
    promoted = [
        card
        for card in others
        if c.is_counter(card) and 0 < len(c.above(card)) <= len(others) and card.rank <= good.rank
    ]
    longest = len(held) >= max(_LONG, *(len(c.held(other)) for other in Suit if other != c.trump))
    if longest and c.left_in(suit) < 2 * len(held) and c.after_better(m.tricks_in(suit)) >= _EVEN:
        text = later(
            "Work on your {count} {suit}, starting with the {good}. Each round drives out a high card or a "
            "trump, until the rest are winners."
        )
        if len({card.rank for card in c.above(good)}) <= 2:
            text = later(
                "Work on your {count} {suit}. The {good} drives out {beaters}, and brings the rest of the "
                "suit nearer to being winners."
            )
        yield c.claim(Idea.LONG_SUIT, text, m.won_with(suit), **words)
    if promoted and c.after_better(m.spent_above(promoted[0])) >= OFTEN:
        text = later(
            "Lead the {good} to drive out a high card. Your {rank} then has a better chance of a trick."
        )
        if promoted[0] == good:
            text = later(
                "Lead the {good} to drive out a high card. Your other {rank} then has a better chance of a "
                "trick."
            )
        yield c.claim(
            Idea.DRIVE_OUT, text, m.wins_with(promoted[0]), m.won_with(suit), rank=promoted[0].rank.spoken
        )
    if len(held) == 1 and trumps and any(card.suit == suit for card in c.out):
        text = later(
            "Lead the {good}, your last card in the suit. It is a loser anyway, and after it you can trump "
            "{suit}."
        )
        yield c.claim(Idea.SHORTEN_A_SUIT, text, m.won_by_trumping(suit))
    if not c.defending and len(trumps) >= _LONG - 1:
        text = later(
            "Give up a trick in {suit} now, with the {good}. You must lose it anyway, and your trumps will "
            "get you back in."
        )
        if c.is_counter(good) and any(card.rank > good.rank for card in held):
            text = later(
                "Give up a trick in {suit} now, while your trumps can get you back in. The {good} is lost "
                "anyway, and makes them spend {beaters}."
            )
    elif not c.is_counter(good):
        text = later("Get off lead with the {good}, a loser that counts {nothing}.")
        if longest:
            text = later(
                "Get off lead with the {good}: it counts {nothing}, and with {count} {suit} you can spare "
                "one."
            )
    elif c.after_better(m.spent_above(good)) >= MOSTLY and len({card.rank for card in c.above(good)}) <= 2:
        text = later(
            "Get off lead with the {good}. You would hardly win a trick with it anyway, and it makes them "
            "spend {beaters}."
        )
    else:
        text = later("Get off lead with the {good}, which you would hardly win a trick with anyway.")
    yield c.claim(Idea.LET_THEM_LEAD, text, m.given_now(), **words)
