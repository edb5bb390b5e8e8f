"""Quick drills on fresh deals: counting meld, and remembering what is out."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from pinochle_engine.ai import Level, choose
from pinochle_engine.game import Game, shuffled_deal
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Card, MeldKind, Rank, Rules, Suit, count_melds, meld_points
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.tactics.knowledge import own_cards, remember, still_out
from pinochle_engine.teaching.exercise import Exercise, names_for, quiz
from pinochle_engine.teaching.positions import LEARNER, on_show
from pinochle_engine.view import View
from pinochle_engine.words.events import melds_with_points, not_laid, spoken

_HANDS_TO_COUNT = 10
_TRICKS_TO_WATCH = 5
_ANSWERS = 5
_SEEDS_APART = 1000  # leaves each drill the seeds after its own, for deals that turn out to have no play


def meld_drill(rules: Rules, seed: int) -> tuple[Exercise, ...]:
    """Each hand has at least two melds, with the longest suit that it could name as trump."""
    exercises: list[Exercise] = []
    for number in count():
        cards = shuffled_deal(rules, seed, number, LEARNER).cards[LEARNER]
        suits = married_suits(cards) if rules.marriage_needed else tuple(Suit)
        trump = max(suits, key=[card.suit for card in cards].count, default=None)
        if trump is not None and len(count_melds(cards, trump, rules)) > 1:
            exercises.append(_count_the_meld(on_show(rules, cards, trump), seed + number))
        if len(exercises) == _HANDS_TO_COUNT:
            break
    return tuple(exercises)


def _count_the_meld(view: View, turn: int) -> Exercise:
    """The wrong totals are those of a meld overlooked or imagined. `turn` moves the right one about."""
    rules, trump = view.rules, view.table.trump
    assert trump is not None
    melds = count_melds(view.cards, trump, rules)
    total, step = meld_points(melds), rules.meld_values[MeldKind.MARRIAGE][0] or 1
    too_few = (
        tr("There is more. Go through them in order: run, marriages, arounds, pinochle, and the dix.")
        if Rank.NINE in rules.ranks
        else tr("There is more. Go through them in order: run, marriages, arounds, pinochle.")
    )
    too_many = tr("That is too much. Check that each marriage is in one suit, and each around in all four.")
    why_less = not_laid(view.cards, trump, rules)
    lower = sorted({total - meld.points for meld in melds} - {total}, reverse=True)[: turn % _ANSWERS]
    higher = [total + step * more for more in range(1, _ANSWERS - len(lower))]
    answers = {rules.show(points): too_few for points in reversed(lower)}
    right = tr("That is {melds}.", melds=melds_with_points(melds, rules, " + "))
    answers[rules.show(total)] = f"{right} {why_less}".strip()
    answers |= {rules.show(points): why_less or too_many for points in higher}
    question = tr("With {trump} as trump, how much meld is here?", trump=trump.spoken)
    return quiz(view, "", question, answers, rules.show(total))


def _tricks_played(rules: Rules, seed: int) -> list[View]:
    """The learner's view after each of the first tricks; too few if the hand ends before them."""
    game, views = Game.from_seed(rules, seed), list[View]()
    while game.to_act is not None and len(views) < _TRICKS_TO_WATCH:
        game = game.apply(choose(game.view(game.to_act), Level.MEDIUM))
        if len(game.table.tricks) > len(views):
            views.append(game.view(LEARNER))
    return views


def memory_drill(rules: Rules, seed: int) -> tuple[Exercise, ...]:
    """Some tricks to watch, and then questions on what is out. The learner has buried nothing."""
    hands = (_tricks_played(rules, other) for other in count(seed * _SEEDS_APART))
    views = next(views for views in hands if len(views) == _TRICKS_TO_WATCH and not views[-1].buried)
    watching = (Exercise(view=view, teaching=_narration(view), shows_last_trick=True) for view in views)
    return tuple(replace(each, from_memory=True) for each in (*watching, *_questions(views[-1])))


def _narration(view: View) -> str:
    names, trick = names_for(view), view.table.tricks[-1]
    plays = "; ".join(f"{names[seat]}: {card.spoken}" for seat, card in trick.plays)
    return tr(
        "Trick {number} of {tricks}. {plays}. Keep count of the trumps and the aces.",
        number=len(view.table.tricks),
        tricks=_TRICKS_TO_WATCH,
        plays=plays,
    )


def _questions(view: View) -> Iterator[Exercise]:
    trump, pack, gone = view.table.trump, view.rules.pack, remember(view.table).gone
    yield _how_many(view, tr("trumps"), {card for card in pack if card.suit == trump})
    yield _how_many(view, tr("aces"), {Card(suit, Rank.ACE) for suit in Suit})
    busiest = max((suit for suit in Suit if suit != trump), key=[card.suit for card in gone].count)
    yield _how_many(view, busiest.spoken, {card for card in pack if card.suit == busiest})


def _how_many(view: View, called: str, kind: set[Card]) -> Exercise:
    gone = tuple(card for card in remember(view.table).gone if card in kind)
    in_pack, own, out = (
        sum(card in kind for card in cards) for cards in (view.rules.pack, own_cards(view), still_out(view))
    )
    more, fewer = (
        tr("More than that: fewer were played than you think."),
        tr("Fewer than that. Did you leave out your own?"),
    )
    answers = {str(guess): more if guess < out else fewer for guess in range(in_pack - own + 1)}
    reason = (
        later("{pack}, less {own} of yours and {gone} played: {cards}.")
        if gone
        else later("{pack}, less {own} of yours. None was played.")
    )
    answers[str(out)] = tr(reason, pack=in_pack, own=own, gone=len(gone), cards=spoken(gone))
    teaching = tr("A card is out if it is neither played nor yours.")
    question = tr("Of the pack’s {pack} {cards}, how many are still out?", pack=in_pack, cards=called)
    return quiz(view, teaching, question, answers, str(out))
