"""The players' terms, and where they stand in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pinochle_engine.language import later, tr

_TERMS = (
    (
        later("Around"),
        later("around, arounds"),
        later("A meld of one card of a rank in each of the four suits: aces, kings, queens or jacks."),
    ),
    (
        later("Auction"),
        later("auction"),
        later("The bidding before play. It goes round to the left until all but one player have passed."),
    ),
    (
        later("Bid"),
        later("a bid, the bid"),
        later("A promise to score at least that much in meld and tricks. The highest bid is the contract."),
    ),
    (
        later("Bidder"),
        later("bidder, bidders"),
        later(
            "The player who wins the auction, names trump and leads first. With a partner, the two are the "
            "bidders."
        ),
    ),
    (
        later("Bury"),
        later("bury, buried"),
        later(
            "To lay as many cards face down as you took from the widow. They cannot meld, but their counters "
            "are yours."
        ),
    ),
    (
        later("Cash"),
        later("cash, cashes, cashed"),
        later("To lead a card that is sure to win, and so take its trick while you can."),
    ),
    (
        later("Counter"),
        later("counter, counters"),
        later(
            "A card that scores when taken in a trick. In most games these are the aces, tens and kings; in "
            "two-handed, queens and jacks score too."
        ),
    ),
    (later("Defender"), later("defender, defenders"), later("Any player who is not on the bidder’s side.")),
    (later("Dix"), later("dix"), later("The nine of trump, a small meld by itself. Say “deece”.")),
    (
        later("Draw trump"),
        later("draw trump, drawing trump"),
        later("To lead trumps until the other side has none left."),
    ),
    (later("Follow suit"), later("follow suit"), later("To play a card of the suit that was led.")),
    (
        later("Last trick"),
        later("last trick"),
        later("The final trick of a hand, which scores a bonus besides its cards."),
    ),
    (
        later("Lead"),
        later("the lead, leads"),
        later("The first card of a trick, or the right to play it. Whoever takes a trick leads to the next."),
    ),
    (
        later("Marriage"),
        later("marriage, marriages"),
        later(
            "A meld of the king and queen of one suit. In trump it is a royal marriage, and scores double."
        ),
    ),
    (
        later("Meld"),
        later("meld, melds"),
        later("A combination of cards that scores for being shown, or the points that it brings."),
    ),
    (
        later("Meld bid"),
        later("meld bid"),
        later(
            "In double deck, a jump that tells your partner how much meld you hold, rather than asking for "
            "the contract."
        ),
    ),
    (
        later("Overtrump"),
        later("overtrump, overtrumps"),
        later("To play a higher trump on a trick that somebody has already trumped."),
    ),
    (
        later("Pass"),
        later("passes, pass"),
        later(
            "To drop out of the auction. Under a house rule, also to hand cards to your partner after trump "
            "is named, as in racehorse."
        ),
    ),
    (
        later("Pinochle"),
        later("a pinochle, the pinochle"),
        later("A meld of the queen of spades and the jack of diamonds."),
    ),
    (
        later("Racehorse"),
        later("racehorse"),
        later("Pinochle with passing: after trump is named, the bidder and partner exchange cards."),
    ),
    (
        later("Roundhouse"),
        later("roundhouse"),
        later(
            "A marriage in each suit, also called a round robin. It scores those four marriages, and kings "
            "and queens around."
        ),
    ),
    (
        later("Run"),
        later("a run, the run, your run, double run"),
        later("A meld of the ace, ten, king, queen and jack of trump."),
    ),
    (
        later("Set"),
        later("is set, are set, be set, to set"),
        later(
            "Short of the bid. Bidders who are set score nothing for the hand, and lose the amount that they "
            "bid, or under a house rule twice that."
        ),
    ),
    (
        later("Side suit"),
        later("side suit, side suits, side ace, side aces"),
        later("Any suit that is not trump, also called a plain suit. A side ace is an ace of such a suit."),
    ),
    (
        later("Stock"),
        later("stock"),
        later(
            "In two-handed, the cards that are not dealt. Both players draw from it after each of the first "
            "twelve tricks."
        ),
    ),
    (later("Stuck"), later("stuck"), later("Made to bid, as the dealer is when everybody else has passed.")),
    (
        later("Surrender"),
        later("surrender"),
        later("To give up the bid without playing. The bid is lost, but the defenders score no counters."),
    ),
    (
        later("Trick"),
        later("trick, tricks"),
        later(
            "One card from each player in turn. The highest trump takes it, or else the highest card of the "
            "suit led."
        ),
    ),
    (
        later("Trump"),
        later("trump, trumps"),
        later(
            "The suit that beats all the others in this hand. To trump is to play one when you have none of "
            "the suit led."
        ),
    ),
    (later("Void"), later("void"), later("Holding no card of a suit.")),
    (
        later("Widow"),
        later("widow"),
        later("Cards dealt face down, which the highest bidder takes. Also called the kitty."),
    ),
)
"""Each term's name, the forms in which it is found in a text, and its meaning."""


@dataclass(frozen=True)
class Term:
    name: str
    forms: tuple[str, ...]
    meaning: str


def glossary() -> tuple[Term, ...]:
    terms = (Term(tr(name), tuple(tr(forms).split(", ")), tr(meaning)) for name, forms, meaning in _TERMS)
    return tuple(sorted(terms, key=lambda term: term.name))


def with_terms(text: str) -> Iterator[tuple[str, Term | None]]:
    """The text in pieces. The first mention of each term is a piece of its own, and comes with that term."""
    by_form = {form.lower(): term for term in glossary() for form in term.forms}
    longest_first = sorted(by_form, key=len, reverse=True)
    mentioned = set()
    for piece in re.split(rf"(?i)\b({'|'.join(map(re.escape, longest_first))})\b", text):
        term = by_form.get(piece.lower())
        yield piece, None if term in mentioned else term
        mentioned.add(term)
