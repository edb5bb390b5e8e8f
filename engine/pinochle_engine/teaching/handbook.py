"""The rules in force, in words, written from the rule set so that help and play cannot disagree."""

from collections.abc import Iterator
from dataclasses import dataclass

from pinochle_engine.ai.conventions.bids import conventions_in_force
from pinochle_engine.language import later, tr
from pinochle_engine.rules import VARIANTS, Cards, MeldKind, Rank, Rules, Suit, count_melds, meld_points
from pinochle_engine.rules.bidding import one_under_minimum
from pinochle_engine.rules.meld_kinds import meld_name
from pinochle_engine.rules.melds import ROUNDHOUSE, RUN_EXTRA, patterns
from pinochle_engine.rules.scoring import WIN_BONUS
from pinochle_engine.view.agreements import STANDARD_AGREEMENTS, Agreements

_MADE_OF = {
    MeldKind.RUN: later("Ace, ten, king, queen and jack of trump"),
    MeldKind.ROYAL_MARRIAGE: later("King and queen of trump"),
    MeldKind.MARRIAGE: later("King and queen of another suit"),
    MeldKind.DIX: later("Nine of trump; say “deece”"),
    MeldKind.ACES: later("An ace in every suit"),
    MeldKind.KINGS: later("A king in every suit"),
    MeldKind.QUEENS: later("A queen in every suit"),
    MeldKind.JACKS: later("A jack in every suit"),
    MeldKind.PINOCHLE: later("Queen of spades and jack of diamonds"),
}


class _Basic(str):
    """A paragraph that anybody who has played this game knows, whatever their house rules."""


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: tuple[str, ...]


@dataclass(frozen=True)
class MeldRow:
    name: str
    made_of: str
    cards: Cards
    """An example, with hearts as trump."""
    values: tuple[int, ...]
    """For one copy, two copies, and so on."""


def meld_table(rules: Rules) -> tuple[MeldRow, ...]:
    examples = dict(patterns(Suit.HEARTS))
    return tuple(
        MeldRow(meld_name(kind), tr(_MADE_OF[kind]), examples[kind], values)
        for kind, values in rules.meld_values.items()
    )


def roundhouse_in_words(rules: Rules) -> str:
    return tr(
        "A marriage in each suit is called a roundhouse. With its kings and queens around, it comes to "
        "{points}.",
        points=rules.show(meld_points(count_melds(ROUNDHOUSE, Suit.HEARTS, rules))),
    )


def _rule_sections(rules: Rules) -> list[Section]:
    parts = [(tr("The cards"), _cards)]
    if rules.has_stock:
        parts += [(tr("While the stock lasts"), _stock), (tr("Melding"), _laying)]
        parts += [(tr("When the stock is gone"), _tricks), (tr("Scoring"), _running_score)]
    else:
        parts += [(tr("Bidding"), _auction), *[(tr("The widow"), _widow)] * bool(rules.widow)]
        parts += [(tr("Trump and meld"), _meld), (tr("Tricks"), _tricks)]
        parts += [(tr("Scoring"), _contract_score), (tr("Winning the game"), _winning)]
    return [Section(title, tuple(write(rules))) for title, write in parts]


def handbook(rules: Rules, agreements: Agreements = STANDARD_AGREEMENTS) -> tuple[Section, ...]:
    sections = _rule_sections(rules)
    if agreed := conventions_in_force(rules, agreements):
        lines = (f"{each.titled(rules)}. {each.explained(rules)}" for each in agreed)
        sections.append(Section(tr("What partners agree on"), tuple(lines)))
    return tuple(sections)


def for_a_guest(rules: Rules) -> tuple[Section, ...]:
    """The handbook without the basics and the partners' agreements."""
    kept = (
        Section(section.title, tuple(each for each in section.paragraphs if not isinstance(each, _Basic)))
        for section in _rule_sections(rules)
    )
    return tuple(section for section in kept if section.paragraphs)


def counters_in_words(rules: Rules) -> str:
    counting = (rank for rank in rules.ranks if rules.card_values[rank])
    return tr(
        "Cards taken in tricks count: {values}. The last trick adds {last}, which makes {total} in all.",
        values=", ".join(f"{rank.spoken} {rules.show(rules.card_values[rank])}" for rank in counting),
        last=rules.show(rules.last_trick),
        total=rules.show(rules.total_counters),
    )


def _cards(rules: Rules) -> Iterator[str]:
    yield _Basic(tr(VARIANTS[rules.game].summary))
    yield tr(
        "The pack has {pack} cards, {copies} of each, and every player is dealt {size}. From high to low "
        "they rank {ranks}: the ten beats the king.",
        pack=len(rules.pack),
        copies=rules.copies,
        size=rules.hand_size,
        ranks=", ".join(rank.spoken for rank in rules.ranks),
    )
    yield _Basic(
        tr(
            "The highest trump takes a trick, or if there is none, the highest card of the suit led. Of two "
            "identical cards the first played is the higher. Whoever takes a trick leads to the next."
        )
    )


def _auction(rules: Rules) -> Iterator[str]:
    show = rules.show
    if rules.has_partners:
        yield _Basic(tr("A bid promises that you and your partner will score that much in meld and tricks."))
    else:
        yield _Basic(tr("A bid promises that you alone will score that much in meld and tricks."))
    if rules.one_round:
        yield tr(
            "The player on the dealer’s left speaks first. Each player bids or passes just once, the dealer "
            "last, and the highest bid takes it."
        )
    else:
        yield _Basic(
            tr(
                "The player on the dealer’s left speaks first. Bid higher than the last bid, or pass; once "
                "you pass, you are out of the auction."
            )
        )
    steps = (
        tr("by {step} up to {high}", step=show(step), high=show(high))
        for high, step in rules.bid_steps
        if high > rules.min_bid
    )
    yield tr(
        "Bids start at {least} and rise {steps}.", least=show(rules.min_bid), steps=tr(", then ").join(steps)
    )
    if rules.all_pass:
        yield tr("If everybody passes, the next dealer deals again.")
    else:
        yield tr("If all the others pass first, the dealer is stuck and must bid.")
    if rules.stuck_under:
        yield tr("A stuck dealer may bid as little as {bid}.", bid=show(one_under_minimum(rules)))
    if rules.pass_with_help:
        yield tr(
            "You may pass “with help”. It is a pass, but tells the table that you can help your partner."
        )
    if rules.five_nines:
        yield tr(
            "With five or more nines and no ace you may, at your first turn, have the cards dealt again."
        )
    if rules.no_aces:
        yield tr("With no ace you may, at your first turn, have the cards dealt again.")


def _widow(rules: Rules) -> Iterator[str]:
    yield tr(
        "{count} cards are dealt face down as the widow, or kitty. After the auction they are turned up for "
        "all to see, and the bidder takes them.",
        count=rules.widow,
    )
    yield tr(
        "The bidder names trump, and then buries any {count} cards face down. The others are told only how "
        "many of them are trumps. Buried cards do not meld, but after the last trick their counters are the "
        "bidder’s.",
        count=rules.widow,
    )


def _meld(rules: Rules) -> Iterator[str]:
    show = rules.show
    if rules.marriage_needed:
        yield tr(
            "The highest bidder names trump, which must be a suit in which they hold king and queen. A "
            "bidder with no marriage loses the bid at once, and the defenders score nothing."
        )
    else:
        yield tr("The highest bidder names any suit as trump.")
    if rules.passing:
        yield tr(
            "The bidder’s partner then passes {count} cards to the bidder, who looks and passes {count} "
            "back. This is often called racehorse.",
            count=rules.passing,
        )
    elif rules.has_partners and not rules.widow:
        yield tr("No cards are passed.")
    if rules.marriage_needed and (rules.passing or rules.widow):
        yield tr("The bidder must keep a marriage in trump.")
    yield _Basic(tr("Everybody’s meld is counted for them."))
    yield tr(
        "A card may serve once in each kind of meld: in a run or marriage, in an around, and in a pinochle. "
        "So the king and queen of a run are not also a marriage."
    )
    if rules.run_extras:
        yield tr("A spare trump king or queen beside a run adds {points} each.", points=show(RUN_EXTRA))
    if rules.min_meld:
        yield tr(
            "A side needs {least} in meld. Bidders with less must surrender. Defenders with less score no "
            "meld and show none, except aces around.",
            least=show(rules.min_meld),
        )
    if rules.throw_in:
        yield tr(
            "Having seen the meld, the bidder may surrender. That costs the bid, and the defenders score "
            "their meld but no counters."
        )


def _tricks(rules: Rules) -> Iterator[str]:
    if rules.has_stock:
        yield tr("After the last draw both players pick up their melds, and play becomes strict.")
    elif rules.lead_trump:
        yield tr("The bidder leads to the first trick, and must lead a trump if they hold one.")
    else:
        yield _Basic(tr("The bidder leads to the first trick."))
    yield tr("Follow suit. With none of the suit led, you must trump. With no trump either, play anything.")
    if rules.never_beat:
        yield tr("You never have to beat the best card in the trick.")
    elif rules.beat_only_in_trump:
        yield tr(
            "You must beat the best card in the trick, if you can, only when trump is led or you are "
            "trumping."
        )
    else:
        yield tr(
            "Among the cards that this leaves you, you must play one that takes over the trick if you can."
        )
    if rules.has_partners and not rules.never_beat:
        yield tr("That holds even against your partner. A player who cannot overtrump must still trump.")
    if rules.shoot_the_moon:
        yield tr(
            "Before leading, the bidder may shoot the moon. Taking every trick then scores {target} in "
            "place of meld and counters; losing a trick costs {target}.",
            target=rules.show(rules.target),
        )


def _contract_score(rules: Rules) -> Iterator[str]:
    show = rules.show
    yield counters_in_words(rules)
    if rules.set_to_opponents:
        yield tr(
            "Bidders whose meld and counters reach the bid score both. Bidders who are set or surrender "
            "score nothing and lose nothing; their bid is added to the other side’s score instead."
        )
    else:
        yield tr(
            "Bidders whose meld and counters reach the bid score both. Otherwise they are set: they score "
            "nothing, and the bid is taken off their score."
        )
    if rules.double_set:
        yield tr("In a hand that is played out, a set counts the bid twice; a surrender counts it once.")
    if rules.min_counters:
        yield tr(
            "Whatever their meld, the bidders must take {least} in counters.", least=show(rules.min_counters)
        )
    needed = tr("some points in tricks") if rules.counter_to_save else tr("a trick")
    if rules.bidders_need_trick:
        yield tr("Whatever their meld, bidders are set unless they take {needed}.", needed=needed)
    if rules.defenders_need_trick and rules.has_partners:
        text = later(
            "The defenders score their meld and counters if they take {needed}, and otherwise nothing."
        )
        yield tr(text, needed=needed)
    elif rules.defenders_need_trick:
        text = later(
            "Each defender who takes {needed} scores their own meld and counters; otherwise nothing."
        )
        yield tr(text, needed=needed)
    elif rules.twenty_to_save:
        yield tr(
            "Defenders with under {least} in counters score nothing.", least=show(rules.counters_to_save)
        )
    else:
        yield tr("The defenders keep their counters, and any meld that counts, even without a trick.")
    if rules.all_tricks_bonus:
        yield tr(
            "A side that takes every trick scores {bonus} more, unless it bid and is set. That does not "
            "count towards the bid.",
            bonus=show(rules.all_tricks_bonus),
        )


def _winning(rules: Rules) -> Iterator[str]:
    if rules.round_of:
        ending = later("The round is over after deal {hands}; a hand that is dealt again is not counted.")
    elif rules.fixed_hands:
        ending = later(
            "The highest score after hand {hands} wins; a hand that is dealt again is not counted. While the "
            "top score is shared, another hand is played."
        )
    elif rules.bid_to_win:
        ending = later("A side wins by making its bid in a hand that leaves it with {target} or more.")
    elif rules.higher_wins:
        ending = later(
            "Once somebody has {target} or more after a hand, the highest score wins, bidder or not. While "
            "that score is shared, play goes on."
        )
    elif rules.has_partners:
        ending = later("A side with {target} or more after a hand wins. If both sides have, the bidders win.")
    else:
        ending = later(
            "A bidder who makes the bid and has {target} or more wins. Otherwise the highest score of "
            "{target} or more wins; while that score is shared, play goes on."
        )
    target = rules.show(rules.target)
    yield tr(ending, target=target, hands=rules.round_of or rules.fixed_hands)
    if rules.mercy:
        yield tr(
            "If a score sinks to −{target} before then, the game ends and the highest score wins.",
            target=target,
        )


def _stock(rules: Rules) -> Iterator[str]:
    yield tr(
        "One card is turned up and sets trump; the other {count} are the stock. The dealer’s opponent leads.",
        count=rules.stock_size - 1,
    )
    yield tr(
        "For the first {tricks} tricks play any card, from your hand or from your melds on the table: there "
        "is no need to follow suit. The winner of a trick may lay one meld and declare one dix, and draws "
        "first.",
        tricks=rules.stock_size // rules.seats,
    )


def _laying(rules: Rules) -> Iterator[str]:
    values, show = rules.meld_values, rules.show
    yield tr(
        "A meld needs at least one card from your hand. A card may serve once in each kind of meld: in a "
        "run or marriage, in an around, and in a pinochle."
    )
    yield tr(
        "Two melds can grow on the table: a royal marriage into the run, for {run} more, and a pinochle into "
        "the double pinochle, for {double} more.",
        run=show(max(0, values[MeldKind.RUN][0] - values[MeldKind.ROYAL_MARRIAGE][0])),
        double=show(values[MeldKind.PINOCHLE][1] - values[MeldKind.PINOCHLE][0]),
    )
    yield tr(
        "The dix, the {nine} of trump, scores {points}. The first one is exchanged for the turned card. A "
        "dealer who turns up a nine scores the dix at once.",
        nine=Rank.NINE.spoken,
        points=show(values[MeldKind.DIX][0]),
    )


def _running_score(rules: Rules) -> Iterator[str]:
    yield counters_in_words(rules)
    yield tr(
        "Melds and cards count the moment they are won. The first player to {target} wins, even in the "
        "middle of a hand.",
        target=rules.show(rules.target),
    )
    yield _Basic(
        tr(
            "The game score, which ranks daily games, is a tenth of your points, plus a tenth of what your "
            "opponent is short of {target}, plus {bonus} for winning.",
            target=rules.show(rules.target),
            bonus=WIN_BONUS,
        )
    )
