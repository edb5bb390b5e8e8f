"""Why one lead is better than another, when everybody must follow suit."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import Phrase, Who, phrase
from pinochle_engine.review.reasons.claims import PLAIN, SIDE_EFFECT, TO_THE_POINT, Claim
from pinochle_engine.review.reasons.comparison import MOSTLY, CardComparison
from pinochle_engine.rules import Card, Rank, Seat, Suit

_A_REAL_RISK = 0.25


def claims(c: CardComparison) -> Iterator[Claim]:
    for kind in (_cashing, _leading_trump, _saving_trump, _to_partner, _into_a_void, _low_leads, _by_suit):
        yield from kind(c)


def _lacks(c: CardComparison, seat: Seat, suit: Suit, share: float) -> Phrase:
    """What is known or likely of a seat that trumps a suit on that share of the deals."""
    if not c.could_hold(seat, suit):
        text = later("{name} is out of {suit}")
    else:
        text = (
            later("{name} is probably out of {suit}")
            if share >= MOSTLY
            else later("{name} may be out of {suit}")
        )
    return phrase(text, name=Who(seat), suit=suit)


def _cashing(c: CardComparison) -> Iterator[Claim]:
    good, m = c.good, c.measures
    if not c.is_top(good) or c.after_better(m.this_trick()) < MOSTLY:
        return
    if c.one_suit or not c.is_top(c.bad):
        text = later(
            "Lead your winner, the {good}, and keep the lead. The {bad} lets a higher card take the trick."
        )
        if not c.is_top(c.bad):
            yield c.claim(Idea.CASH_WINNERS, text, m.this_trick(), PLAIN if c.one_suit else SIDE_EFFECT)
    trumped, caught = (c.after_worse(m.fate_of(good, trumped=way)) for way in (True, False))
    if good.suit == c.trump and not caught:
        return
    if trumped > caught:
        risk = later("Held back, it may be trumped once {suit} run short.")
    elif good in c.out and caught and len(c.held(good.suit)) == 1:
        risk = later("It stands alone, so it falls if somebody else leads its twin.")
    elif good in c.out and caught:
        risk = later("Held back, it may fall under its twin, since the first one played wins.")
    else:
        risk = later("You may not get the lead again in time to make it.")
    first = c.is_top(c.bad) and not c.one_suit
    text = (
        later("Cash the {good} first. {risk}") if first else later("Cash the {good} while it is good. {risk}")
    )
    yield c.claim(Idea.CASH_WINNERS, text, m.wins_with(good), TO_THE_POINT, risk=c.say(risk))
    yield c.claim(Idea.CASH_WINNERS, text, m.won_with(good.suit), PLAIN / 2, risk=c.say(risk))


def _leading_trump(c: CardComparison) -> Iterator[Claim]:
    m, trump = c.measures, c.trump
    if c.good.suit != trump or c.one_suit or not any(c.could_hold(seat, trump) for seat in c.opponents):
        return
    if c.partner is not None and c.table.bidder == c.partner and c.could_hold(c.partner, trump):
        text = later(
            "Lead trump to your partner, who bid. {partner} should have the long {suit}, and can draw the "
            "others’ before they trump your side’s winners."
        )
        yield c.claim(Idea.TRUMP_TO_PARTNER, text, m.lost_to_trumps(), TO_THE_POINT)
        text = later(
            "Lead trump to your partner, who bid. Your side has the strength in {suit}, so pull theirs "
            "first; {partner} should win the trick, and can carry on."
        )
        if c.after_better(m.taken_by(c.partner)) > 1 - MOSTLY:
            yield c.claim(Idea.TRUMP_TO_PARTNER, text, m.taken_by(c.partner), TO_THE_POINT)
        return
    held, out = len(c.held(trump)), sum(card.suit == trump for card in c.out)
    if not c.view.buried:
        out -= c.table.buried_trumps or 0
    if (c.rules.sides > 2 and c.table.bidder != c.view.seat) or (
        2 * held < out and c.table.bidders != c.view.side
    ):
        text = later(
            "Get off lead with a trump. It leaves your side suits alone for now, and a trump that has to "
            "follow cannot be used on them later."
        )
        yield c.claim(Idea.LET_THEM_LEAD, text, m.lost_to_trumps(), PLAIN / 2)
    elif 2 * held >= out:
        text = later(
            "Draw trump. You hold {held}, with {out} still out: each round takes away trumps that could "
            "otherwise be used to capture side-suit winners."
        )
        yield c.claim(Idea.DRAW_TRUMP, text, m.lost_to_trumps(), TO_THE_POINT, held=held, out=out)
    else:
        text = later(
            "Lead trump to cut down their trumping. Every trump that has to follow now is one fewer to "
            "capture your side’s counters later."
        )
        yield c.claim(Idea.DRAW_TRUMP, text, m.lost_to_trumps())


def _saving_trump(c: CardComparison) -> Iterator[Claim]:
    if c.bad.suit != c.trump or c.one_suit:
        return
    m, bidder = c.measures, c.table.bidder
    if bidder is not None and c.table.bidders != c.view.side:
        text = later(
            "Do not lead trump for the bidder. {bidder} wants them drawn; yours are better kept to take "
            "tricks with later."
        )
    elif not any(card.suit == c.trump for card in c.out):
        text = later(
            "Keep your trumps: nobody else has any. Lead the {good}, and a trump will get you back in."
        )
    else:
        text = later(
            "Keep your trumps for now, and lead the {good}. They take more later, by trumping or at the end."
        )
    yield c.claim(Idea.SAVE_TRUMP, text, m.won_with(c.trump), PLAIN, bidder=Who(bidder or 0))
    text = later(
        "Keep your trumps for trumping. Led, the {bad} only meets other trumps; kept, it can take a side "
        "suit’s counters."
    )
    yield c.claim(Idea.SAVE_TRUMP, text, m.won_by_trumping())


def _to_partner(c: CardComparison) -> Iterator[Claim]:
    partner, m, suit = c.partner, c.measures, c.good.suit
    if partner is None or c.after_better(m.taken_by(partner)) < 1 - MOSTLY:
        return
    if c.after_worse(m.taken_by(c.view.seat)) >= MOSTLY:  # then it is no wonder that partner does not win
        return
    if c.one_suit:
        if c.rules.value(c.good) > c.rules.value(c.bad):
            text = later(
                "Lead the counter, the {good}. {partner} may well take this trick, and kept for later that "
                "counter would more often be lost."
            )
            yield c.claim(Idea.FEED_PARTNER, text, m.saved(c.good), TO_THE_POINT)
        return
    shown = [card for card in c.memory.shown[partner] if card.suit == suit and c.is_top(card)]
    if (share := c.after_better(m.trumped_by(partner))) > 1 - MOSTLY:
        text = later(
            "Lead {suit} for your partner to trump. {lack}, and can then take the trick and its counters."
        )
        lack = _lacks(c, partner, suit, share)
        yield c.claim(Idea.LEAD_TO_PARTNER, text, m.taken_by(partner), TO_THE_POINT, lack=lack)
    elif shown:
        text = later(
            "Lead {suit} to your partner. {partner} has shown the {card}, and can win with it and take over "
            "the lead."
        )
        yield c.claim(Idea.LEAD_TO_PARTNER, text, m.taken_by(partner), TO_THE_POINT, card=shown[0])
    else:
        text = later(
            "Neither lead is likely to win for you, so try to put your partner in. By the meld and the play "
            "so far, {partner} is likelier to win a trick in {suit} than in {bad_suit}."
        )
        yield c.claim(Idea.LEAD_TO_PARTNER, text, m.taken_by(partner))


def _into_a_void(c: CardComparison) -> Iterator[Claim]:
    m, value = c.measures, c.rules.value
    seat, share = c.likeliest_to_trump(0)
    if share >= MOSTLY and not c.one_suit:
        text = later(
            "Make {name} spend a trump. {lack}, and must trump the {good}, which leaves one trump fewer for "
            "the later tricks."
        )
        wins_anyway = (
            c.after_better(m.this_trick()) >= 1 - MOSTLY
        )  # partner overtrumps, which is then the point
        apt = TO_THE_POINT if value(c.good) <= value(c.bad) and not wins_anyway else PLAIN
        lack = _lacks(c, seat, c.good.suit, share)
        yield c.claim(Idea.FORCE_TRUMP, text, m.trumped_by(seat), apt, name=Who(seat), lack=lack)
    seat, share = c.likeliest_to_trump(1)
    if share < _A_REAL_RISK:
        return
    lack = _lacks(c, seat, c.bad.suit, share)
    if not c.one_suit:
        text = later(
            "Keep off {bad_suit}. {lack}, and would trump the {bad} and take the counters that fall on it."
        )
        yield c.claim(Idea.AVOID_THE_TRUMP, text, m.lost_to_a_trump_now(), TO_THE_POINT, lack=lack)
    elif value(c.bad) > value(c.good):
        text = later("{lack}, so lead the {good}: if the trick is trumped, it costs you less than the {bad}.")
        yield c.claim(Idea.AVOID_THE_TRUMP, text, m.given_now(), TO_THE_POINT, lack=lack)


def _low_leads(c: CardComparison) -> Iterator[Claim]:
    good, bad, m, value = c.good, c.bad, c.measures, c.rules.value
    if value(bad) > value(good) and not c.is_top(bad) and c.after_worse(m.this_trick()) < MOSTLY:
        text = later(
            "Do not lead the {bad} while the {higher} is out: it is likely to be captured. The {good} gives "
            "away less."
        )
        yield c.claim(Idea.GIVE_NOTHING, text, m.saved(bad), TO_THE_POINT, higher=c.above(bad)[0].rank.spoken)
    if not c.is_top(good):
        yield from _driving_out(c)
    if c.is_top(bad) and not c.is_top(good):
        text = later(
            "Keep the {bad} for later, and lead the {good}. There is no hurry to cash it, and it will take "
            "a richer trick."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, m.caught_with(bad))
    if c.one_suit and bad.rank < good.rank:
        text = later(
            "Lead the {good}, and keep the {bad}: the higher card is likelier to take a trick later."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, m.kept_card_wins(good, bad), PLAIN / 2)


def _driving_out(c: CardComparison) -> Iterator[Claim]:
    good, m = c.good, c.measures
    for card in sorted(
        {card for card in c.held(good.suit) if card.rank < good.rank and card.rank <= Rank.KING}
    ):
        rival = min((other for other in c.out if other.suit == card.suit), default=None)
        if rival is None or rival.rank > card.rank:
            continue
        just_below = Card(rival.suit, Rank(rival.rank + 1))
        if c.after_better(m.spent_above(just_below)) > _A_REAL_RISK:
            text = (
                later(
                    "Lead the {good} to drive out the other {higher}. Yours then has a better chance of a "
                    "trick."
                )
                if rival == card
                else later(
                    "Lead the {good} to drive out the {higher}. Your {rank} then has a better chance of a "
                    "trick."
                )
            )
            if len(c.above(card)) > 1:
                text = later(
                    "Lead the {good} to drive out one of the high {suit}. Your {rank} then has a better "
                    "chance of a trick."
                )
            words = {"higher": rival.rank.spoken, "rank": card.rank.spoken}
            yield c.claim(Idea.DRIVE_OUT, text, m.wins_with(card), TO_THE_POINT / 2, **words)
    if c.one_suit and good.rank < c.bad.rank:
        if c.after_better(m.this_trick()) < MOSTLY:
            text = later(
                "Lead the {good}, so that it takes {beaters} to beat you. The {bad} lets them win cheaply, "
                "and keep their high card."
            )
            yield c.claim(
                Idea.DRIVE_OUT, text, m.spent_above(good), TO_THE_POINT / 2, beaters=c.beaters(good)
            )
        text = later("Lead the {good}: being higher, it has a better chance of the trick than the {bad}.")
        yield c.claim(Idea.TAKE_THE_TRICK, text, m.this_trick())


def _by_suit(c: CardComparison) -> Iterator[Claim]:
    if c.one_suit:
        return
    m, suit, length = c.measures, c.good.suit, len(c.held(c.good.suit))
    if suit != c.trump and length > max(len(c.own) / len(Suit), len(c.held(c.bad.suit)), 2):
        text = later(
            "Work on your long suit. You hold {count} {suit}: once the higher ones are out of the way, the "
            "rest can take tricks."
        )
        yield c.claim(Idea.LONG_SUIT, text, m.won_with(suit), count=length)
    shortest = min(len(c.held(card.suit)) for card in c.own if card.suit != c.trump or card == c.good)
    if suit != c.trump and length <= min(shortest, 2) and c.held(c.trump):
        text = (
            later("Lead your last card in {suit}. After that you can trump them.")
            if length == 1
            else later("Lead from your two {suit}. Once they are gone you can trump the suit.")
        )
        yield c.claim(Idea.SHORTEN_A_SUIT, text, m.won_by_trumping(suit))
    exposed = (card for card in c.held(c.bad.suit) if c.rules.value(card) and not c.is_top(card))
    for card in sorted({card for card in exposed if card.rank < c.bad.rank}):
        text = later(
            "Leave {bad_suit} alone, and lead the {good}. Your {card} does better if somebody else has to "
            "lead that suit."
        )
        yield c.claim(Idea.LET_THEM_LEAD, text, m.wins_with(card), card=card)
    if not c.is_top(c.bad):
        text = later(
            "Get off lead with the {good}. Your {bad_suit} do better if somebody else has to lead them."
        )
        if c.after_better(m.this_trick()) < MOSTLY:
            yield c.claim(Idea.LET_THEM_LEAD, text, m.won_with(c.bad.suit), PLAIN / 2)
