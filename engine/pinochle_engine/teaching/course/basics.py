"""The first lessons of every game: the cards, and how a trick is played."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pinochle_engine.language import later, tr
from pinochle_engine.rules import VARIANTS, Cards, Play, Rank, Rules, Suit, parse_cards
from pinochle_engine.rules.cards import Held
from pinochle_engine.rules.events import CardPlayed
from pinochle_engine.rules.tricks import Played, Trick, winning
from pinochle_engine.teaching.exercise import Exercise, names_for, quiz
from pinochle_engine.teaching.handbook import counters_in_words
from pinochle_engine.teaching.positions import LEARNER, by_suit, on_show, to_play
from pinochle_engine.view import View


def pointing(
    view: View, teaching: str, question: str, right: str, reason: str, why_not: Callable[[Cards], str]
) -> Exercise:
    """The learner points out the `right` cards among those on show."""
    cards = tuple(sorted(parse_cards(right)))
    return Exercise(
        view=view,
        teaching=teaching,
        question=question,
        right=(cards,),
        reason=reason,
        why_not=why_not,
        picks=len(cards),
    )


def the_cards(rules: Rules) -> Iterator[Exercise]:
    ranks = ", ".join(rank.spoken for rank in rules.ranks)
    yield pointing(
        on_show(rules, by_suit(".TKQJ..")),
        tr(
            "{summary} There are {copies} of each card. From high to low they rank {ranks}.",
            summary=tr(VARIANTS[rules.game].summary),
            copies=rules.copies,
            ranks=ranks,
        ),
        tr("Pick the highest of these hearts."),
        "TH",
        tr("In Pinochle the ten ranks above the king. Only the ace is higher."),
        lambda picked: tr(
            "One of these beats the {rank}. Look at the order again: the ten does not rank where it does in "
            "other games.",
            rank=picked[0].rank.spoken,
        ),
    )
    yield pointing(
        on_show(rules, by_suit("...ATKQJ")),
        tr("Your hand is always sorted by suit, so that the cards of a suit lie together in their order."),
        tr("Pick the two clubs that beat the king."),
        "AC TC",
        tr("Ace, ten, king, queen, jack: say it a few times, and it will stay with you."),
        lambda picked: tr(
            "The {rank} is not one of them. Two ranks are above the king: the ace, and which other?",
            rank=max(picked).rank.spoken,
        ),
    )
    if not rules.card_values[Rank.QUEEN]:
        yield pointing(
            on_show(rules, by_suit("AQ.J.TJ.KQ")),
            tr(
                "Points come in two ways: from meld, the combinations in your hand, and from the cards that "
                "you take in tricks. Only aces, tens and kings score there, {value} apiece. They are called "
                "counters.",
                value=rules.show(rules.card_values[Rank.ACE]),
            ),
            tr("Pick the three counters."),
            "AS TD KC",
            tr(
                "The ace, the ten and the king count alike. The other cards can take tricks, but score "
                "nothing."
            ),
            lambda picked: tr(
                "The {card} scores nothing in a trick. Look for an ace, a ten and a king.",
                card=next(card for card in picked if not rules.value(card)).spoken,
            ),
        )
    yield _counting(rules)


def _counting(rules: Rules) -> Exercise:
    cards = by_suit("AT.KQ..")
    values = [rules.value(card) for card in cards]
    total, step = sum(values), rules.card_values[Rank.TEN]
    each = ", ".join(f"{card.rank.spoken} {rules.show(rules.value(card))}" for card in cards)
    answers = {
        rules.show(total - step): tr("Too few. Remember that the ten scores too."),
        rules.show(total): tr("That is {each}.", each=each),
        rules.show(total + step): tr("Too many. A queen is worth {value}.", value=rules.show(values[-1])),
    }
    question = tr("You have taken these four cards. What do they score?")
    return quiz(on_show(rules, cards), counters_in_words(rules), question, answers, rules.show(total))


def _taken(view: View, plays: tuple[Played, ...]) -> View:
    """The view with these cards as a finished trick."""
    assert view.table.trump is not None
    points = sum(view.rules.value(play.card) for play in plays)
    trick = Trick(plays, winning(plays, view.table.trump).seat, points)
    return replace(view, table=replace(view.table, trick=(), tricks=(trick,)))


def _who_takes(rules: Rules, trick: str, teaching: str, reason: str, why_not: str) -> Exercise:
    """`trick` is for four seats; a smaller table plays its first cards. Spades are trump."""
    plays = tuple(
        Played((1 + at) % rules.seats, card) for at, card in enumerate(parse_cards(trick)[: rules.seats])
    )
    view = on_show(rules, (), Suit.SPADES)
    view = replace(view, table=replace(view.table, trick=plays))
    names, best = names_for(view), winning(plays, Suit.SPADES)
    answers = {names[seat]: tr(why_not, card=card.spoken) for seat, card in plays} | {
        names[best.seat]: reason
    }
    question = tr("{name} led. Who takes this trick?", name=names[plays[0].seat])
    return replace(quiz(view, teaching, question, answers, names[best.seat]), sequel=(_taken(view, plays),))


def _duty(rules: Rules, hand: str, trick: str, teaching: str, reason: str) -> Exercise:
    """Only one card is legal, and the rules themselves say why the others are not."""
    view = to_play(rules, hand, Suit.SPADES, " ".join(trick.split()[: rules.seats - 1]))
    (play,) = view.legal
    assert isinstance(play, Play)
    played = view.after([CardPlayed(LEARNER, Held(play.card))])
    return Exercise(
        view=view,
        teaching=teaching,
        question=tr("Spades are trump. Play a card."),
        right=(play,),
        reason=reason,
        picks=1,
        sequel=(_taken(played, played.table.trick),),
    )


def tricks_and_trump(rules: Rules) -> Iterator[Exercise]:
    yield _who_takes(
        rules,
        "KH TH QH AC",
        tr(
            "In a trick each player plays one card, in turn to the left. The first card is the lead. The "
            "highest card of the suit led takes the trick, and its owner leads to the next."
        ),
        tr("The ten is the highest heart here."),
        later("Hearts were led, and the {card} is not the highest heart."),
    )
    yield _who_takes(
        rules,
        "AD AD JD KD",
        tr("The pack holds more than one of each card, so two that are just alike can meet in a trick."),
        tr(
            "Of two identical cards, the first one played wins. That is why an ace is safest when you lead "
            "it."
        ),
        later("The {card} does not beat the ace that was led. A card that only equals it is not enough."),
    )
    yield _who_takes(
        rules,
        "AH JS TH QH",
        tr(
            "In each hand one suit is trump; here it is spades. Any trump beats every card of the other "
            "suits."
        ),
        tr("Even a small trump beats the ace of another suit."),
        later("A spade was played, and any trump beats the {card}."),
    )
    follow = tr(
        "You may not play just any card. First, you must follow suit: play the suit led if you have it."
    )
    if rules.has_stock:
        follow = tr(
            "For the first twelve tricks, while there is a stock to draw from, you may play any card. For "
            "the last twelve the rules are strict. First, you must follow suit: play the suit led if you "
            "have it."
        )
    yield _duty(
        rules,
        "A.J.AK.T",
        "AH QH KH",
        follow,
        tr("You have a heart, so you must play it, although your trump would have won."),
    )
    yield _duty(
        rules,
        "Q.TJ.A.K",
        "KH QH JH",
        tr("Second, you must beat the best card in the trick if you can."),
        tr("The ten beats the king, so you may not keep it back and play the jack."),
    )
    yield _duty(
        rules,
        "J..AQ.TK",
        "AH QH KH",
        tr("Third, when you have none of the suit led, you must play a trump if you have one."),
        tr(
            "You are void in hearts, so you trump, and the ace is yours. With no trump either, you could "
            "play anything."
        ),
    )
    if rules.seats > 2:
        yield _duty(
            rules,
            "KJ..AQ.T",
            "AH QS JH",
            tr(
                "When somebody has trumped before you, the second rule still holds: win if you can. That is "
                "so whoever is winning, even a partner."
            ),
            tr(
                "The king overtrumps the queen. Had you held only the jack, you would still have had to play "
                "it."
            ),
        )
