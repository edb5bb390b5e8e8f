"""While a stock lasts: why one card is worth keeping, and why another can be spared."""

from collections import Counter
from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, listed, meld_phrase, phrase, several
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, OFTEN, SELDOM, CardComparison
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.rules import Meld, MeldKind, Rank
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import Laid, places
from pinochle_engine.rules.melds import patterns
from pinochle_engine.tactics.ideas import Idea

_MELDS_LOOKED_AT = 3
_LONG = 4  # cards of a suit


def spare_card(turn: CardComparison) -> Phrase:
    """The better card, with why it can go: “the nine of clubs, which makes no meld”."""
    uses = [cards for _, cards in patterns(turn.trump) if turn.good in cards]
    if turn.table.trick and turn.good.rank <= Rank.TEN and not turn.takes(turn.good):
        text = later("the {good}, which you would hardly save anyway")
    elif turn.better.place:
        text = later("the {good} from the table, which has already melded")
    elif turn.table.stock == turn.rules.seats:
        text = later("the {good}, which you will least need in the ending")
    elif not uses:
        text = later("the {good}, which makes no meld")
    elif all(without(cards, (*turn.own, *turn.out)) for cards in uses):
        text = later("the {good}, which can no longer make a meld")
    elif turn.own.count(turn.good) > 1:
        text = later("the {good}, of which you have two")
    elif turn.good.suit == turn.trump and turn.good.rank < Rank.NINE:
        text = later("the {good}")  # a card of the run is never a spare one
    else:
        text = later("the {good}, which you can best spare")
    return turn.say(text)


def _melds_that_follow(turn: CardComparison) -> list[Meld]:
    """The melds that gain from keeping the worse card, those that gain most first."""
    gains: Counter[Meld] = Counter()
    for trial in turn.trials:
        for play_out, sign in zip(trial.play_outs, (1, -1), strict=True):
            for laid in play_out.melded:
                if laid.seat == turn.seat and turn.bad in laid.meld.cards:
                    gains[laid.meld] += sign * laid.meld.points
    return [meld for meld, gain in gains.most_common(_MELDS_LOOKED_AT) if gain > 0]


def _can_serve(laid: Laid, meld: Meld) -> bool:
    """A royal marriage may grow into the run, and a pinochle into the double one."""
    grows = meld.copies > 1 or (meld.kind is MeldKind.RUN and MeldKind.RUN not in laid.served)
    return grows or laid.is_free_for(meld.kind)


def for_meld(turn: CardComparison) -> Iterator[Claim]:
    on_table = places(turn.table.spreads[turn.seat])
    for meld in _melds_that_follow(turn):
        spent = [held for held, laid in on_table.items() if not _can_serve(laid, meld)]
        if (turn.bad, turn.worse.place) in spent:
            continue
        usable = without(turn.own, [held.card for held in spent])
        missing = without(meld.cards, usable)
        if turn.good == turn.bad:
            text = later("Keep the other {bad}, which can still serve in {meld}.")
        elif meld.kind is MeldKind.DIX:
            text = later("Keep the {bad}: it is the dix, and scores once you take a trick.")
        elif usable.count(turn.bad) > meld.copies:
            if meld.kind not in (MeldKind.MARRIAGE, MeldKind.ROYAL_MARRIAGE):
                continue
            text = later("Keep this {bad}: it can still make {meld}.")
        elif not missing:
            text = later("Keep the {bad}: you need it for {meld}.")
        elif len(missing) <= min(2, turn.table.stock // turn.rules.seats):
            text = later("Keep the {bad}: draw {missing}, and it makes {meld}.")
        else:
            text = later("Keep the {bad}: it may yet be part of {meld}.")
        cards = [
            phrase(later("another {card}") if card in turn.own else later("the {card}"), card=card)
            for card in missing
        ]
        lacking = listed(cards) if cards else ""
        if len(missing) == 2 and missing[0] == missing[1]:
            lacking = phrase(later("both {cards}"), cards=several(missing[0]))
        yield turn.claim(
            Idea.KEEP_MELD_CARDS, text, turn.measure.lays(meld), meld=meld_phrase(meld), missing=lacking
        ).promising(turn.measure.lays(meld))


def for_tricks(turn: CardComparison) -> Iterator[Claim]:
    measure, good, bad = turn.measure, turn.good, turn.bad
    if bad.suit == turn.trump and (not turn.one_suit or bad.rank < good.rank):
        text = (
            later("Keep the {bad}, the higher trump, for when the stock is gone.")
            if turn.one_suit
            else later("Save the {bad}: trumps are worth most once the stock is gone.")
        )
        if bad.rank is Rank.NINE and not turn.worse.place:
            text = later(
                "Save the {bad}: it is the dix, which scores after you win a trick, and a trump besides."
            )
        yield turn.claim(Idea.SAVE_TRUMP, text, measure.after_the_stock(), measure.taken_with(turn.trump))
    elif bad.rank <= Rank.TEN and turn.with_bad.mine < MOSTLY and turn.bad_counts_more:
        if turn.table.trick:
            text = later("The {bad} would hand {name} {points} points.")
        elif turn.is_top(bad):
            text = later("Do not lead the {bad}: {name} need not follow suit, and would gladly trump it.")
        else:
            text = given(
                later("Do not lead the {bad}: {name} could capture it with the ace or a trump."),
                If.BAD_CAN_BE_BEATEN,
            )
        measures = measure.brought_home(bad), measure.given_now()
        yield turn.claim(Idea.GIVE_NOTHING, text, *measures, points=turn.rules.value(bad))
    elif (
        bad.rank <= Rank.TEN
        and (not turn.one_suit or bad.rank < good.rank)
        and turn.bad_wins_later() >= OFTEN
    ):
        text = later("Keep the {bad}, which can take a better trick later.")
        if turn.one_suit or not turn.bad_counts_more:
            text = later("The {bad} would do no more here, and can still take a trick later.")
        keeping = measure.captured_with(bad), measure.after_the_stock(), measure.kept_card_wins(good, bad)
        yield turn.claim(Idea.KEEP_WINNERS, text, *keeping)


def slight(turn: CardComparison) -> Iterator[Claim]:
    """Reasons that are worth giving only to a player who did part with the card."""
    measure, bad, held = turn.measure, turn.bad, turn.held(turn.bad.suit)
    if (
        not turn.table.trick
        and bad.rank > Rank.TEN
        and turn.with_bad.mine < min(OFTEN, turn.with_good.mine - SELDOM)
    ):
        text = later("The {bad} would let {name} win cheaply, and then meld.")
        if bad.suit != turn.trump and any(card.rank is Rank.TEN for card in turn.above(bad)):
            text = later(
                "The {bad} would give {name} an easy trick, perhaps with the ten, and the chance to meld."
            )
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.given_now(), measure.this_trick())
    elif turn.bad_counts_more and turn.with_bad.mine < OFTEN and bad.rank > Rank.TEN:
        yield turn.claim(Idea.GIVE_NOTHING, later("The {bad} would give away more."), measure.given_now())
    if turn.one_suit or bad.suit == turn.trump:
        return
    measures = measure.taken_with(bad.suit), measure.after_the_stock()
    if len(held) >= _LONG and len(held) > len(turn.held(turn.good.suit)):
        text = later(
            "Keep your length in {bad_suit}: once the stock is gone, a long suit takes tricks or forces out "
            "trumps."
        )
        yield turn.claim(Idea.LONG_SUIT, text, *measures)
    elif held[0].rank <= Rank.TEN < bad.rank:
        text = later("Keep the {bad}: once suit must be followed, it guards your {rank}.")
        yield turn.claim(Idea.KEEP_WINNERS, text, *measures, rank=held[0].rank)
    elif turn.bad_wins_later() >= AT_TIMES:
        text = later("Keep the {bad}, which has a fair chance of a trick later.")
        yield turn.claim(Idea.KEEP_WINNERS, text, *measures)
