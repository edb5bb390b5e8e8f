"""The first lesson of every game: one hand from the deal to the score, and how hands make a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.rules import Phase
from pinochle_engine.teaching.exercise import Exercise, names_for, quiz
from pinochle_engine.teaching.positions import LEARNER
from pinochle_engine.view import Table, View


def _first(played: Game, when: Callable[[Table], object]) -> View:
    views = (state.view(LEARNER) for state in played.states(0))
    return next(view for view in views if when(view.table))


def with_an_auction(played: Game) -> Iterator[Exercise]:
    """`played` is a finished hand, in which the learner made a bid."""
    rules, end = played.rules, played.view(LEARNER)
    show, table, take = rules.show, end.table, end.table.take(end.side)
    assert table.bid is not None and table.trump is not None and table.result is not None
    company = (
        tr("North, across the table, is your partner, and you score together against West and East.")
        if rules.has_partners
        else tr("West and East each play for themselves, as you do.")
    )
    yield Exercise(
        view=_first(played, lambda table: table.phase is Phase.BIDDING),
        teaching=tr(
            "First watch one hand go by; the details can wait. These are your {size} cards. {company} Every "
            "hand has four parts: the auction, the meld, the tricks and the score.",
            size=rules.hand_size,
            company=company,
        ),
    )
    points = tr("To score that many points")
    yield quiz(
        _first(played, lambda table: table.phase is Phase.TRUMP),
        tr(
            "One, the auction. In turn the players bid, or pass. A bid is a promise of points in this hand, "
            "and the highest bidder names the trump suit, which beats the other three. You won at {bid}.",
            bid=show(table.bid),
        ),
        tr("What have you promised?"),
        {
            tr("To take that many tricks"): tr("There are only {size} tricks.", size=rules.hand_size),
            points: tr("Points come in two ways, and the next two parts show them."),
            tr("To win the game"): tr("A bid is about this one hand. A game has many."),
        },
        points,
    )
    short = table.bid - take.meld
    yield quiz(
        _first(played, lambda table: table.meld_shown),
        tr(
            "Two, the meld. You named {trump}. Certain sets of cards, such as a king and queen of one suit, "
            "score just for being shown. Then they go back into the hand. Toward the bid of {bid}, {who} "
            "can count {meld} in meld.",
            who=tr("you and North together") if rules.has_partners else tr("you"),
            trump=table.trump.spoken,
            bid=show(table.bid),
            meld=show(take.meld),
        ),
        tr("How much is still missing?"),
        {
            show(0): tr("The meld is less than the bid. Take the one from the other."),
            show(short): tr("That much must come from the tricks."),
            show(table.bid): tr("Meld counts toward the bid. Take it away."),
        },
        show(short),
    )
    yield _a_trick(
        played,
        tr(
            "Three, the tricks. Each player in turn plays a card, and the best card takes them all. Aces, "
            "tens and kings in them score, and the {size} tricks hold {total} in all. Whoever takes a trick "
            "plays first to the next.",
            size=rules.hand_size,
            total=show(rules.total_counters),
        ),
    )
    score = table.result.points[end.side]
    yield quiz(
        end,
        tr(
            "Four, the score. The cards brought you {counters}, to go with {meld} in meld. Reach the bid, "
            "and you score both. Fall short, and you are set: you score neither, and lose the amount of the "
            "bid.",
            counters=show(take.counters),
            meld=show(take.meld),
        ),
        tr("The bid was {bid}. What do you score?", bid=show(table.bid)),
        {
            show(-table.bid): tr("Add the two figures: they reach the bid."),
            show(take.meld): tr("The cards that you took count as well."),
            show(score): tr("The bid is made. The others score their own meld and tricks too."),
        },
        show(score),
    )
    yield _the_game(end)


def with_a_stock(played: Game) -> Iterator[Exercise]:
    """`played` is a finished hand, in which the learner laid a meld."""
    rules, end = played.rules, played.view(LEARNER)
    yield Exercise(
        view=_first(played, lambda table: table.phase is Phase.PLAY),
        teaching=tr(
            "First watch one hand go by; the details can wait. You and North each have {size} cards. The "
            "rest are the stock, and the card turned up beside it shows the trump suit, which beats the "
            "other three. Points come in two ways: from tricks, and from meld.",
            size=rules.hand_size,
        ),
    )
    yield _a_trick(
        played,
        tr(
            "In a trick each of you plays a card, and the better card takes both. Most cards score for "
            "whoever takes them, aces and tens above all. Then you each draw from the stock, and the winner "
            "plays first to the next trick."
        ),
    )
    winner = tr("Whoever took the trick")
    yield quiz(
        _first(played, lambda table: table.spreads[LEARNER]),
        tr(
            "Certain sets of cards, such as a king and queen of one suit, are called meld, and score for "
            "being laid on the table. You may lay one just after taking a trick, as you have done here."
        ),
        tr("Who may meld after a trick?"),
        {
            tr("Both players"): tr("Only one of them may. That is what makes a trick worth having."),
            winner: tr("So a small trick can be worth a great deal."),
            tr("The dealer"): tr("It does not matter who dealt."),
        },
        winner,
    )
    yield Exercise(
        view=_first(played, lambda table: table.tricks and not table.stock),
        teaching=tr(
            "After {size} tricks the stock is gone. You pick up your melds, and play out the last {size} "
            "tricks, with no more melding.",
            size=rules.hand_size,
        ),
    )
    yield _the_game(end)


def _a_trick(played: Game, teaching: str) -> Exercise:
    view = _first(played, lambda table: table.tricks)
    names, trick = names_for(view), view.table.tricks[0]
    told = tr(
        "{name} took the first, with the {card}.", name=names[trick.winner], card=trick.winning_card.spoken
    )
    answers = dict.fromkeys(names, tr("It is whoever took this trick."))
    answers[names[trick.winner]] = tr("Playing first is called leading.")
    asked = quiz(view, f"{teaching} {told}", tr("Who plays first now?"), answers, names[trick.winner])
    return replace(asked, shows_last_trick=True)


def _the_game(end: View) -> Exercise:
    rules, again = end.rules, tr("Another hand is dealt")
    answers = {
        tr("The higher score wins"): tr("Nobody has reached {target} yet.", target=rules.show(rules.target)),
        again: tr("That is all of Pinochle. The next lessons take it one part at a time."),
        tr("The scores start again"): tr("They are added up, hand after hand."),
    }
    teaching = tr(
        "That was one hand, and you scored {score}. In a game the players deal in turn and the scores add "
        "up, until somebody reaches {target}.",
        score=rules.show(end.table.scores[end.side]),
        target=rules.show(rules.target),
    )
    return quiz(end, teaching, tr("What happens now?"), answers, again)
