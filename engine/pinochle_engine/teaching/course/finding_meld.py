"""The lesson on meld: finding each kind in a hand, and adding it up."""

from collections.abc import Iterator

from pinochle_engine.language import tr
from pinochle_engine.rules import Cards, MeldKind, Rank, Rules, Suit, count_melds, meld_points
from pinochle_engine.teaching.course.basics import pointing
from pinochle_engine.teaching.exercise import Exercise, quiz
from pinochle_engine.teaching.positions import by_suit, on_show
from pinochle_engine.words.events import melds_with_points


def _worth(rules: Rules, kind: MeldKind, copies: int = 1) -> str:
    return rules.show(rules.meld_values[kind][copies - 1])


def _no_marriage(picked: Cards) -> str:
    if {card.rank for card in picked} == {Rank.KING, Rank.QUEEN}:
        return tr("A king and a queen marry only within one suit.")
    return tr("A marriage is a king and a queen, and no other pair.")


def _no_run(picked: Cards) -> str:
    if any(card.suit is not Suit.HEARTS for card in picked):
        return tr("A run counts only in trump, and hearts are trump.")
    return tr("A run needs one each of ace, ten, king, queen and jack.")


def finding_meld(rules: Rules) -> Iterator[Exercise]:
    yield pointing(
        on_show(rules, by_suit("KJ.AQ.TJ.KQ"), Suit.HEARTS),
        tr(
            "Meld is certain combinations of cards, which score just for being shown. The commonest is the "
            "marriage, a king and queen of one suit, for {plain}. In trump it is a royal marriage, for "
            "{royal}.",
            plain=_worth(rules, MeldKind.MARRIAGE),
            royal=_worth(rules, MeldKind.ROYAL_MARRIAGE),
        ),
        tr("Pick the two cards of the marriage."),
        "KC QC",
        tr("A marriage in clubs. Melded cards are not lost: you still play them to the tricks."),
        _no_marriage,
    )
    yield pointing(
        on_show(rules, by_suit("AQJ.QJ.QJ.T"), Suit.HEARTS),
        tr(
            "The game is named for one odd couple: the queen of spades with the jack of diamonds. That is a "
            "pinochle, for {one}. Two of them in one hand are worth {two}.",
            one=_worth(rules, MeldKind.PINOCHLE),
            two=_worth(rules, MeldKind.PINOCHLE, 2),
        ),
        tr("Pick the pinochle."),
        "QS JD",
        tr("It is always these two cards, whatever is trump."),
        lambda picked: tr("Only the queen of spades and the jack of diamonds make a pinochle."),
    )
    yield pointing(
        on_show(rules, by_suit("AK.AKJ.KQ.TK"), Suit.HEARTS),
        tr(
            "One card of a rank in every suit is an around. Aces around score {aces}, kings {kings}, queens "
            "{queens} and jacks {jacks}. Tens score nothing.",
            aces=_worth(rules, MeldKind.ACES),
            kings=_worth(rules, MeldKind.KINGS),
            queens=_worth(rules, MeldKind.QUEENS),
            jacks=_worth(rules, MeldKind.JACKS),
        ),
        tr("Pick the four cards of the around."),
        "KS KH KD KC",
        tr("Kings around. It takes all four suits: two kings of one suit do not make up for a missing one."),
        lambda picked: tr("An around is four cards of one rank. Which rank do you hold in all four suits?"),
    )
    run = tr(
        "The meld that players hope for is the run: ace, ten, king, queen and jack of trump, for {run}.",
        run=_worth(rules, MeldKind.RUN),
    )
    if Rank.NINE in rules.ranks:
        run += " " + tr(
            "The nine of trump, called the dix, scores {dix} by itself.", dix=_worth(rules, MeldKind.DIX)
        )
    yield pointing(
        on_show(rules, by_suit("A.ATKQJ..TKQJ"), Suit.HEARTS),
        run,
        tr("Hearts are trump. Pick the five cards of the run."),
        "AH TH KH QH JH",
        tr("The same five cards in another suit would be only a marriage."),
        _no_run,
    )
    yield _adding_up(rules)


def _adding_up(rules: Rules) -> Exercise:
    cards, show = by_suit("ATKQJ.A.TJ.KQ"), rules.show
    melds = count_melds(cards, Suit.SPADES, rules)
    total = meld_points(melds)
    first = {kind: values[0] for kind, values in rules.meld_values.items()}
    answers = {
        show(total - first[MeldKind.PINOCHLE]): tr(
            "There is more. The queen of the run can serve again, with a diamond."
        ),
        show(total - first[MeldKind.MARRIAGE]): tr("There is more. Look at the clubs."),
        show(total): tr(
            "That is {melds}. The queen of spades serves twice.",
            melds=melds_with_points(melds, rules, " + "),
        ),
        show(total + first[MeldKind.ROYAL_MARRIAGE]): tr(
            "Too many. The king and queen of a run are not also a marriage."
        ),
    }
    return quiz(
        on_show(rules, cards, Suit.SPADES),
        tr(
            "A card may serve once in each of three kinds of meld: in a run or marriage, in an around, and "
            "in a pinochle. So a queen can count three times, but never in both a run and a marriage."
        ),
        tr("Spades are trump. How much meld is here?"),
        answers,
        show(total),
    )
