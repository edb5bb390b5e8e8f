"""Why one card or meld is better than another while a stock lasts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from pinochle_engine.language import later
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import Who, listed, meld_phrase, phrase
from pinochle_engine.review.reasons.claims import PLAIN, SIDE_EFFECT, TO_THE_POINT, Claim
from pinochle_engine.review.reasons.comparison import MOSTLY, CardComparison, Comparison
from pinochle_engine.rules import Dix, Draw, LayMeld, Meld, MeldKind, Play, Rank
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import possible_melds

_MELDS_LOOKED_AT = 4
_ALL_BUT_SURE = 0.95


def for_cards(c: CardComparison) -> Iterator[Claim]:
    """A claim about the card that is kept must still say so when the card that is played takes the trick."""
    takes = c.after_better(c.measures.this_trick()) >= _ALL_BUT_SURE
    opening = (
        later("The {good} takes the trick. {advice}")
        if c.table.trick
        else later("The {good} is all but sure to win. {advice}")
    )
    for claim in chain(
        _meld_cards(c), _the_trick(c), _for_the_ending(c), () if c.table.trick else _leading(c)
    ):
        silent = claim.idea in (Idea.KEEP_MELD_CARDS, Idea.GIVE_NOTHING, Idea.LONG_SUIT) or (
            claim.idea in (Idea.KEEP_WINNERS, Idea.SAVE_TRUMP) and not c.one_suit
        )
        yield replace(claim, advice=c.say(opening, advice=claim.advice)) if takes and silent else claim


def _melds_that_follow(c: Comparison) -> list[Meld]:
    """The seat's melds that the better choice brings more points in, those with the most first."""
    gains: Counter[Meld] = Counter()
    for trial in c.trials:
        for play_out, sign in zip(trial.play_outs, (1, -1), strict=True):
            for laid in play_out.melded:
                gains[laid.meld] += sign * laid.meld.points * (laid.seat == c.view.seat)
    return [meld for meld, gain in gains.most_common(_MELDS_LOOKED_AT) if gain > 0]


def _meld_cards(c: CardComparison) -> Iterator[Claim]:
    assert isinstance(c.better, Play)
    for meld in _melds_that_follow(c):
        if c.bad not in meld.cards or (c.good != c.bad and c.own.count(c.bad) > meld.copies):
            continue
        missing = without(meld.cards, c.own)
        if c.good == c.bad:
            text = later("Play the other {good}. This one can still serve in {meld}.")
        elif meld.kind is MeldKind.DIX:
            text = later("Keep the {bad}: it is the dix, and scores once you take a trick.")
        elif not missing:
            text = later(
                "Keep the {bad}: you hold {meld}, and it is part of that. The {good} is easier to spare."
            )
        elif len(missing) <= 2:
            text = later(
                "Keep the {bad}: draw {missing}, and it makes {meld}. The {good} is easier to spare."
            )
        else:
            text = later("Keep the {bad}: it may yet be part of {meld}. The {good} is easier to spare.")
        lacking = (
            listed(
                [
                    phrase(later("another {card}") if card in c.own else later("the {card}"), card=card)
                    for card in missing
                ]
            )
            if missing
            else ""
        )
        words = {"meld": meld_phrase(meld), "missing": lacking}
        yield c.claim(Idea.KEEP_MELD_CARDS, text, c.measures.lays(meld), TO_THE_POINT, **words)
    text = later("Part with the {good}, and keep the {bad}, which has more chances to meld.")
    if c.bad.rank is not Rank.NINE and (c.bad.rank is not Rank.TEN or c.bad.suit == c.trump):
        yield c.claim(Idea.KEEP_MELD_CARDS, text, c.measures.meld_to_come(c.view.seat), SIDE_EFFECT * 2)


def _the_trick(c: CardComparison) -> Iterator[Claim]:
    m, table, value, other = c.measures, c.table, c.rules.value, c.rules.left_of(c.view.seat)
    wins, would_win = c.after_better(m.this_trick()), c.after_worse(m.this_trick())
    if wins - would_win > 1 - MOSTLY:
        how = (
            later("Take the trick with the {good}")
            if table.trick
            else later("Lead the {good}, which should win")
        )
        if wins < MOSTLY:
            how = later("Lead the {good}, which has a fair chance to win")
        kept = without(c.view.cards, [] if isinstance(c.better, Play) and c.better.place else [c.good])
        ready = possible_melds(kept, table.spreads[c.view.seat], c.trump, c.rules).values()
        words = {"how": c.say(how), "name": Who(other)}
        if meld := max((each for each in ready if each.points), key=lambda each: each.points, default=None):
            text = later("{how}. You have {meld} to lay, and may meld only after winning a trick.")
            mine = m.meld_to_come(c.view.seat)
            yield c.claim(Idea.WIN_TO_MELD, text, mine, TO_THE_POINT, meld=meld_phrase(meld), **words)
        text = later("{how}. {name} can meld only after winning a trick, so keep the lead on your side.")
        late = 2 * table.stock < c.rules.stock_size  # before that, a meld is only put off
        yield c.claim(
            Idea.STOP_THEIR_MELD,
            text,
            m.meld_to_come(other),
            TO_THE_POINT / 2 if late else PLAIN / 2,
            **words,
        )
        if table.trick and value(table.trick[0].card):
            text = later("{how}. The {led} is worth capturing, and the {bad} would let it go.")
            yield c.claim(Idea.TAKE_THE_TRICK, text, m.given_now(), led=table.trick[0].card, **words)
    if table.trick and wins and value(c.good) > value(c.bad) and not c.is_top(c.good):
        text = later(
            "Win with the {good} while you can. It is safe now; later it may be caught by the {higher} or "
            "trumped."
        )
        yield c.claim(
            Idea.BRING_IT_HOME, text, m.saved(c.good), TO_THE_POINT, higher=c.above(c.good)[0].rank.spoken
        )
    if value(c.bad) > value(c.good) and would_win < MOSTLY:
        text = (
            later(
                "You are not taking this trick, so give it the {good}. The {bad} is a counter that you may "
                "still save."
            )
            if table.trick
            else later(
                "Lead the {good}, and do not risk the {bad}. {name} need not follow suit, and could capture "
                "it with a higher card or a trump."
            )
        )
        yield c.claim(Idea.GIVE_NOTHING, text, m.saved(c.bad), TO_THE_POINT, name=Who(other))
        yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), PLAIN / 2, name=Who(other))
    if not table.trick and not c.one_suit:
        text = later("Lead the {good}. {name} is less likely to win it with a counter than the {bad}.")
        yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), PLAIN / 2, name=Who(other))


def _leading(c: CardComparison) -> Iterator[Claim]:
    m, good, other = c.measures, c.good, c.rules.left_of(c.view.seat)
    if good.suit != c.trump and c.is_top(good) and c.rules.value(good) > c.rules.value(c.bad):
        text = later(
            "Cash the {good} now. Nothing higher is out in {suit}, and later in the hand it would more "
            "often be trumped."
        )
        yield c.claim(Idea.CASH_WINNERS, text, m.saved(good), TO_THE_POINT / 2)
    if good.suit != c.trump and good.rank <= Rank.TEN and c.after_better(m.trumped_by(other)) > 1 - MOSTLY:
        text = later(
            "Lead the {good}. {name} must either let it win or spend a trump on it, and will miss that "
            "trump when the stock is gone."
        )
        if not c.is_top(good):
            text = later(
                "Lead the {good}. Unless holding the ace, {name} must let it win or spend a trump on it, "
                "and will miss that trump when the stock is gone."
            )
        yield c.claim(Idea.FORCE_TRUMP, text, m.trumped_by(other), PLAIN, name=Who(other))
    if c.after_better(m.this_trick()) >= MOSTLY:
        text = (
            later(
                "Lead the {good}, which should win. The winner of this trick has the last meld, and leads "
                "first when suit must be followed."
            )
            if c.table.stock == c.rules.seats
            else later(
                "Lead the {good}, which should win. That keeps the lead, and the right to meld, with you."
            )
        )
        yield c.claim(Idea.TAKE_THE_TRICK, text, m.this_trick(), PLAIN / 2)


def _for_the_ending(c: CardComparison) -> Iterator[Claim]:
    m, bad = c.measures, c.bad
    if c.one_suit and bad.rank < c.good.rank and c.table.trick and c.after_better(m.this_trick()):
        text = later(
            "Win as cheaply as you can. The {good} does the job, and the {bad} can take another trick."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, m.kept_card_wins(c.good, bad), TO_THE_POINT)
    if bad.suit == c.trump and not c.one_suit:
        text = later(
            "Save the {bad}, a trump, and play the {good}. Trumps are worth most when the stock is gone and "
            "suit must be followed."
        )

        yield c.claim(Idea.SAVE_TRUMP, text, m.after_the_stock(), TO_THE_POINT / 2)
    elif bad.rank < c.good.rank and (bad.rank <= Rank.TEN or bad.suit == c.trump):
        text = later(
            "Save the {bad}, and play the {good}. A high card wins more when the stock is gone and suit "
            "must be followed."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, m.after_the_stock())
    elif not c.one_suit:
        text = later(
            "Play the {good}, and keep your {bad_suit} for the ending. They can take tricks once suit must "
            "be followed."
        )
        longer = len(c.held(bad.suit)) > len(c.held(c.good.suit))
        yield c.claim(Idea.LONG_SUIT if longer else Idea.KEEP_WINNERS, text, m.won_with(bad.suit), PLAIN / 2)


def for_melds(c: Comparison) -> Iterator[Claim]:
    m, offers, turned = c.measures, c.view.meld_offers, c.table.turned
    good, bad = (offers[action] if isinstance(action, LayMeld) else None for action in (c.better, c.worse))
    words = {key: meld_phrase(meld) for key, meld in (("good", good), ("bad", bad)) if meld}
    if isinstance(c.better, Dix):
        text = later("Declare the dix now: it scores, and does not use up your meld for this trick.")
        if turned and turned.rank is not Rank.NINE:
            text = later("Declare the dix now: it scores, and brings you the {turned} in exchange.")
    elif isinstance(c.better, Draw):
        text = later("Wait. Laid now, these cards could not serve in a better meld that may come.")
    elif good is None or bad is None:
        text = later(
            "Meld {good} now. You may lay only one meld for each trick, and may not win another in time."
        )
    elif good.cards == bad.cards:
        text = later("Use these copies for {good}: that leaves the others free for a later meld.")
    elif good.kind is MeldKind.ROYAL_MARRIAGE and bad.kind is MeldKind.RUN:
        text = later("Lay the royal marriage first, and add the rest of the run after another trick.")
    elif good.points > bad.points:
        text = later("Lay the bigger meld first: {good}. You may not win enough tricks to lay {bad} as well.")
    else:
        text = later(
            "Lay {good} first, and {bad} after another trick. In that order more of your meld gets laid."
        )
    yield c.claim(Idea.MELD_IN_ORDER, text, m.meld_to_come(c.view.seat), TO_THE_POINT, turned=turned, **words)
    if good and bad:
        text = later(
            "Lay {good} first. Its cards are then free to play to tricks, and you can keep better ones."
        )
        yield c.claim(Idea.MELD_IN_ORDER, text, m.counters(), **words)
