"""The rules of thumb that say what not to play. Each gives the cards that would make a good player wince."""

from pinochle_engine.rules import Card, Cards, Rank
from pinochle_engine.rules.cards import without
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.knowledge import of_suit
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.tactics.rules_of_thumb import of_rank, rule


def _counters(turn: Reading) -> Cards:
    return tuple(filter(turn.is_counter, turn.cards))


def _spare_counters(turn: Reading) -> Cards:
    """Those that would hardly take a trick of their own."""
    return without(_counters(turn), [*of_rank(turn.cards, Rank.ACE), Card(turn.trump, Rank.TEN)])


@rule(Idea.GIVE_NOTHING)
def leading_a_ten_to_the_ace(turn: Reading) -> list[Card]:
    tens = of_rank(turn.side_cards, Rank.TEN)
    return [ten for ten in tens if turn.opponent_may_play(Card(ten.suit, Rank.ACE))]


@rule(Idea.CASH_WINNERS)
def risking_a_counter_that_is_needed(turn: Reading) -> list[Card]:
    """For bidders who need every counter: to lead one that can be beaten, while holding a sure winner."""
    table = turn.table
    if turn.defending or table.needed is None or not any(map(turn.is_sure, turn.cards)):
        return []
    lost = sum(table.counters) - table.counters[turn.view.side]
    to_spare = turn.rules.total_counters - lost - table.needed
    return [card for card in turn.cards if 0 <= to_spare < turn.rules.value(card) and not turn.is_sure(card)]


@rule(Idea.SAVE_TRUMP)
def drawing_trump_for_the_bidder(turn: Reading) -> Cards:
    """A defender's ace of trump wins later, and leading it does the bidder's work."""
    return of_rank(turn.held(turn.trump), Rank.ACE) if turn.defending else ()


@rule(Idea.SAVE_TRUMP)
def opening_trump_in_a_double_deck(turn: Reading) -> Cards:
    """Twenty trumps cannot be drawn."""
    return () if turn.defending or turn.rules.copies <= 2 or turn.table.tricks else turn.held(turn.trump)


@rule(Idea.TAKE_THE_TRICK)
def finessing(turn: Reading) -> Cards:
    """Holding the ace, to win with a lesser counter while an opponent to come may hold the other ace."""
    ace = Card(turn.led, Rank.ACE)
    if turn.takers != turn.cards or ace not in turn.side_cards:
        return ()
    if not turn.opponent_may_play(ace) or turn.next_seat_may_be_void:
        return ()
    return (
        of_rank(turn.cards, Rank.TEN) if len(turn.to_come) > 1 else of_rank(turn.cards, Rank.TEN, Rank.KING)
    )


@rule(Idea.KEEP_WINNERS)
def throwing_an_ace(turn: Reading) -> Cards:
    """On a trick that it cannot take. It may be right only as the one counter for partner's sure trick."""
    aces = of_rank(turn.cards, Rank.ACE)
    is_gift = turn.is_partners_trick and turn.is_decided and not _spare_counters(turn)
    return () if turn.takers or aces == turn.cards or is_gift else aces


@rule(Idea.GIVE_NOTHING)
def feeding_the_opponents(turn: Reading) -> Cards:
    if turn.takers or turn.is_partners_trick or _counters(turn) == turn.cards:
        return ()
    return _counters(turn) if turn.partner not in turn.to_come or turn.is_decided else ()


@rule(Idea.FEED_PARTNER)
def starving_partner(turn: Reading) -> Cards:
    """To put no counter on partner's sure trick, with one to spare."""
    owed = not turn.takers and turn.is_partners_trick and turn.is_decided and _spare_counters(turn)
    return without(turn.cards, _counters(turn)) if owed else ()


@rule(Idea.FEED_PARTNER)
def starving_the_other_defender(turn: Reading) -> Cards:
    """Three-handed: the same, while the bidder needs over half of what is left and may yet get it."""
    table = turn.table
    if not turn.defending or turn.takers or turn.best.seat == table.bidder or table.out_of_reach:
        return ()
    assert table.bidders is not None and table.needed is not None
    short, left = (
        table.needed - table.counters[table.bidders],
        turn.rules.total_counters - sum(table.counters),
    )
    gifts = without(_spare_counters(turn), of_suit(turn.trump, turn.cards))
    return without(turn.cards, gifts) if gifts and 2 * short > left and turn.is_decided else ()
