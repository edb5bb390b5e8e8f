"""A guided first hand of each game: a fixed deal, and a note for each position.

A note gives the rules and the facts from the learner's view, and names every kind of move that is open. It
never says what to choose: that is left to the hint beside it, so the two cannot disagree.
"""

from dataclasses import dataclass

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Dix, Phase, Suit, count_melds, meld_points
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.rules.tricks import Duty
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.teaching.handbook import counters_in_words
from pinochle_engine.view import View
from pinochle_engine.words.events import melds_with_points
from pinochle_engine.words.names import Names
from pinochle_engine.words.results import arithmetic

SEEDS = {"partnership": 37039, "double_deck": 31195, "two_handed": 30151, "three_handed": 32509}
"""By game: a deal that no lesson has shown, and that seat 0 does not deal.

By the taught rules seat 0 wins the auction and makes the bid, but needs about half the counters, and is set
by leading losers first. In two-handed it holds two marriages and the dix, and must win tricks to lay them.
"""

_DUTIES = {
    Duty.FOLLOW: (
        later("Follow suit"),
        later(
            "The lead was in {led} and you have some, so you must play one. None of yours beats the {best}."
        ),
    ),
    Duty.BEAT: (
        later("Beat the trick"),
        later("The lead was in {led}. You must follow suit, and you must beat the {best}, because you can."),
    ),
    Duty.TRUMP: (
        later("You must trump"),
        later("You have no {led}, so you must play a trump. Any trump beats every card of the other suits."),
    ),
    Duty.OVERTRUMP: (
        later("Overtrump"),
        later("You have no {led}, so you must trump, and higher than the {best}, because you can."),
    ),
    Duty.ANYTHING: (
        later("Play anything"),
        later("You can neither follow suit nor trump. Any card will do, but none can take the trick."),
    ),
}


@dataclass(frozen=True)
class Note:
    title: str
    paragraphs: tuple[str, ...]


def note_for(view: View, names: Names, *, asked: bool = True) -> Note:
    """What to tell the learner now. `asked` is False while the table is still showing what has happened."""
    table = view.table
    if table.result:
        return _result(view)
    if table.to_act != view.seat or not asked:
        return _watching(view)
    if table.phase is Phase.BIDDING:
        return _bidding(view, names)
    if table.phase is Phase.TRUMP:
        return _naming(view)
    if table.phase is Phase.BURYING:
        return _burying(view)
    if table.phase is Phase.SURRENDER:
        rule = tr(
            "You may play on, or surrender. A surrender loses the bid, but the defenders take no counters."
        )
        return Note(tr("Play on or surrender"), (_goal(view), rule))
    if table.phase is Phase.MELD:
        return _laying(view)
    if table.stock:
        return _open_play(view)
    return _following(view, names) if table.trick else _leading(view)


def _watching(view: View) -> Note:
    table = view.table
    if table.meld_shown and not (table.tricks or table.trick):
        text = tr(
            "Everybody shows their meld, and picks it up again to play. Remember what you see: those cards "
            "are still out."
        )
        return Note(tr("The meld"), (text, _goal(view)))
    if table.trump is None:
        return Note(
            tr("The auction"), (tr("The bidding goes round to the left until only one bidder is still in."),)
        )
    text = tr("The highest trump takes the trick, or else the highest card of the suit led.")
    return Note(
        tr("Watch the table"),
        (text, _goal(view)) if table.meld_shown or view.rules.has_stock else (text,),
    )


def _best_meld(view: View) -> str:
    rules = view.rules
    suits = married_suits(view.cards) if rules.marriage_needed else tuple(Suit)
    suit = max(suits, key=lambda suit: meld_points(count_melds(view.cards, suit, rules)))
    melds = count_melds(view.cards, suit, rules)
    return tr(
        "With {suit} as trump you meld {points}: {melds}.",
        suit=suit.spoken,
        points=rules.show(meld_points(melds)),
        melds=melds_with_points(melds, view.rules),
    )


def _bidding(view: View, names: Names) -> Note:
    table, rules = view.table, view.rules
    estimate = tr("The tricks hold {total} more.", total=rules.show(rules.total_counters))
    if rules.has_partners:
        estimate += " " + tr("Partner’s meld adds too.")
        promise = later("A bid promises that you and {partner} will score that much together.")
    else:
        estimate += " " + tr("The widow may add meld too.")
        promise = later("A bid promises that you will score that much against the other two.")
    choice = tr("You may bid, or pass for good. A side that misses its bid loses that much.")
    if table.bidder is None or table.bid is None:
        opening = tr(
            "Points come from meld, the combinations in your hand, and from tricks. {promise} The highest "
            "bidder names trump.",
            promise=tr(promise, partner=names[rules.partner_of(view.seat)]),
        )
        return Note(tr("The auction"), (opening, choice, _best_meld(view), estimate))
    standing = tr("{name} bid {bid}.", name=names[table.bidder], bid=rules.show(table.bid))
    if table.bidders == view.side:
        standing += " " + tr("That is your partner.")
    return Note(tr("Bid again or pass"), (standing, choice, _best_meld(view), estimate))


def _naming(view: View) -> Note:
    rule = tr(
        "The bid is yours, so you name trump. Trumps beat all other cards, and a run counts only in trump."
    )
    if view.rules.marriage_needed:
        rule += " " + tr("In this game you must hold its king and queen.")
    return Note(tr("Name trump"), (rule, _best_meld(view)))


def _burying(view: View) -> Note:
    rule = tr(
        "You took the widow, so {count} cards must go face down. They cannot meld, but their counters are "
        "yours after the last trick.",
        count=view.rules.widow,
    )
    return Note(tr("Bury"), (rule, tr("You may bury any cards. The others learn only how many are trumps.")))


def _goal(view: View) -> str:
    table, show = view.table, view.rules.show
    if table.bidders is None or table.needed is None:
        return tr(
            "Every card that you take counts at once, and the last trick adds {last}.",
            last=show(view.rules.last_trick),
        )
    take, ours = table.take(table.bidders), table.bidders == view.side
    if take.counters >= table.needed:
        if ours:
            return tr("Your bid is safe. Every further counter adds to your score.")
        return tr("The bidders have enough, but the counters that you take are still worth having.")
    if ours:
        text = later("Your side bid {bid} and melded {meld}. You need {more} more in counters.")
    else:
        text = later("The bidders bid {bid} and melded {meld}. They need {more} more in counters.")
    return tr(text, bid=show(table.bid or 0), meld=show(take.meld), more=show(table.needed - take.counters))


def _leading(view: View) -> Note:
    table, rules = view.table, view.rules
    if Reading(view).stock_just_ended:
        return Note(tr("The stock is gone"), (_strict(), _goal(view)))
    if not table.tricks:
        fact = tr(
            "You may lead any card. The ten ranks just under the ace, and of two identical cards the first "
            "wins."
        )
        return Note(tr("The first lead"), (counters_in_words(rules), fact, _goal(view)))
    fact = tr("You took the trick, so you lead, and may lead any card.")
    return Note(tr("Your lead"), (fact, _goal(view)))


def _strict() -> str:
    return tr(
        "There is no more melding. From now on you must follow suit, or else trump, and win if you can."
    )


def _following(view: View, names: Names) -> Note:
    table, rules, turn = view.table, view.rules, Reading(view)
    assert view.duty is not None
    title, rule = _DUTIES[view.duty]
    lines = [tr(rule, led=turn.led.spoken, best=turn.best.card.spoken)]
    if not table.tricks:
        lines.append(counters_in_words(rules))
    elif turn.stock_just_ended:
        lines.insert(0, _strict())
    if view.duty in (Duty.FOLLOW, Duty.ANYTHING) and len(view.legal) > 1:
        if turn.is_partners_trick:
            fact = later("So far the trick is your partner {name}’s.")
        else:
            fact = later("So far the trick is {name}’s.")
        lines.append(tr(fact, name=names[turn.best.seat]))
    return Note(tr(title), (*lines, _goal(view)))


def _open_play(view: View) -> Note:
    table = view.table
    assert table.trump is not None
    lines = []
    if not table.tricks:
        lines.append(
            tr(
                "There is no bidding: the turned card makes {trump} trump. Whoever takes a trick may lay "
                "one meld, and then both players draw.",
                trump=table.trump.spoken,
            )
        )
    if table.trick:
        lines.append(
            tr(
                "You may play any card: there is no need to follow suit while the stock lasts. A higher card "
                "of its suit takes the {card}, and a trump takes any plain card. Only the winner may meld.",
                card=table.trick[0].card.spoken,
            )
        )
    else:
        lines.append(tr("You may lead any card. Only the winner of the trick may meld."))
    if table.spreads[view.seat]:
        lines.append(
            tr("Your melded cards are still yours to play, and may serve in a meld of another kind.")
        )
    if table.stock == view.rules.seats:
        lines.append(tr("This is the last trick after which anybody can meld."))
    if not table.tricks:
        lines.append(counters_in_words(view.rules))
    return Note(tr("Take it or let it go") if table.trick else tr("Your lead"), tuple(lines))


def _laying(view: View) -> Note:
    melds, lines = tuple(dict.fromkeys(view.meld_offers.values())), []
    if melds:
        lines.append(
            tr(
                "You took the trick, so you may lay one meld: {melds}.",
                melds=melds_with_points(melds, view.rules),
            )
        )
        if view.table.stock > view.rules.seats:
            lines.append(tr("A meld that is not laid now can be laid after a later trick."))
    if Dix() in view.legal:
        lines.append(
            tr("You may declare the dix, the nine of trump. It scores, and does not use up your meld.")
        )
    if not lines:
        return Note(
            tr("Draw"), (tr("There is nothing more to declare, so you may only draw. Then you lead."),)
        )
    return Note(tr("Declare or draw"), (*lines, tr("Or you may draw at once, which ends your turn.")))


def _result(view: View) -> Note:
    rules = view.rules
    return Note(
        tr("The hand is over"),
        (
            tr("Your score: {arithmetic}.", arithmetic=arithmetic(view.table, view.side)),
            tr(
                "A real game goes on, hand after hand, to {target}. You can ask for a hint at any turn, and "
                "review any hand when it is over.",
                target=rules.show(rules.target),
            ),
        ),
    )
