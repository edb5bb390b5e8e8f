"""Each sentence is true of its position and short, and advises the better choice and not the worse.

A claim's words carry the two choices as data. Here the English around each is read for which it must be.
A new wording that these patterns cannot read fails too, until it is added to them.
"""

import random
import re
from dataclasses import replace
from itertools import permutations
from statistics import median

import pytest

from pinochle_engine.ai import ContractChances, Level, choose
from pinochle_engine.ai.players.trials import trials
from pinochle_engine.game import Game
from pinochle_engine.review import level_choices
from pinochle_engine.review.counting import HandCount
from pinochle_engine.review.explanation import claims_for, comparison_of
from pinochle_engine.review.phrases import Choice, Phrase, separately
from pinochle_engine.review.reasons import leads, stock_keeping
from pinochle_engine.review.reasons.comparison import CardComparison
from pinochle_engine.rules import Phase, Suit, make_rules
from pinochle_engine.tactics.reading import Reading
from tests.engine.ai.positions import needs_compiled

pytestmark = needs_compiled

# In a sentence in small letters, @ stands for the choice that is being read.
ADVISED = (
    r"(?<!not )(?<!hurry to )\b(lead|cash|play|use|try|put|risk|throw|give up|rid of) (only |just )?the @",
    r"(?<!better )with the @|let the @ go|so give it the @|(you can|spare): the @|(counter|low trump), the @",
    r"(^|and )(bid|bid just|bid only|jump to|name|lay|meld|pass|bury) @|take it at @|first: @|copies for @",
    r"@ (is (high )?enough|cannot be beaten|is lost anyway|draws|drives out|forces out|are higher)",
    r"must then trump the @|nothing higher than the @|you hold \d+ @|^@ is a stretch",
)
WARNED_OF = (
    r"(keep|save) (the|this|the other) @|do not (lead|risk|spend) the @|no hurry to (cash|give it) the @",
    r"(?<!higher )than (the |in )?@|(before|beat|well as|job of) the @|(than|as) your @|better with the @",
    r"@ could be beaten",
    r"@ (would|lets|can (wait|go|as well|win as)|will (do too|win a)|may yet|then keeps|have their merits)",
    r"@ (is (worth more|the easier|likelier to|as high|trumped|a signal)|has (no such|about|the better))",
    r"against \d+ (with|in) @|to \d+ in @|@ (scores no more|after another|as well|only raises)",
    r"(short of|spare at|might make|can afford) @",
)


def with_marks(value, marks):
    """The words, with a mark in the place of each choice."""
    if isinstance(value, Choice):
        return marks[value.action]
    if isinstance(value, Phrase):
        used = {*re.findall(r"{(\w+)}", value.template), "count"} & value.values.keys()
        return Phrase(value.template, {key: with_marks(value.values[key], marks) for key in used})
    return value


def readings(words, turn):
    """For each mention of a choice: its sentence, and whether it names the better choice."""
    text = with_marks(words, {turn.better: "⊕", turn.worse: "⊖"}).text("ABCD").lower()
    for sentence in text.split(". "):
        for mark in re.finditer("[⊕⊖]", sentence):
            yield f"{sentence[: mark.start()]}@{sentence[mark.end() :]}", mark[0] == "⊕"


def all_that_could_be_said(turn):
    yield from (claim.advice for claim in claims_for(turn))
    if turn.table.phase is not Phase.PLAY:
        return
    if turn.table.stock:
        lesser = (*stock_keeping.for_meld(turn), *stock_keeping.for_tricks(turn), *stock_keeping.slight(turn))
        yield from (claim.advice for claim in lesser)
    elif not (turn.table.trick or turn.one_suit):
        yield from (claim.advice for claim in leads.lesser_drawbacks(turn))
    if isinstance(turn, CardComparison):
        yield from (words for _, words in level_choices.in_words(turn) if turn.allows(words))


def share_looked_at(view):
    """Most positions are discards, of which there is least to say."""
    if view.table.phase is not Phase.PLAY:
        return 0.5
    if view.table.stock:
        return 0.2
    return 0.3 if not view.table.trick else 1 if Reading(view).takers else 0.08


def any_count(rng):
    worth, limit = (rng.randrange(20, 45) for _ in range(2))
    return HandCount(Suit.SPADES, 0, 0, 0, 10 * worth, ContractChances(10, (1.0,) * limit), (), 0)


def comparisons(rules, seed, rng):
    """Pairs of choices, both ways round. Each gets only a few deals, so that rare wordings come up too."""
    game = Game.from_seed(rules, seed)
    while game.to_act is not None:
        view = game.view(game.to_act)
        if len(view.legal) > 1 and rng.random() < share_looked_at(view):
            choices = view.legal[:4] if view.table.phase is Phase.BIDDING else view.legal
            actions = rng.sample(choices, min(len(choices), 3))
            tried = trials(view, actions, 1, seed)
            for one, other in [*permutations(range(len(actions)), 2)] * 2:
                few = rng.choices(tried, k=rng.randint(1, 4))
                few = [replace(each, play_outs=(each.play_outs[one], each.play_outs[other])) for each in few]
                yield comparison_of(view, actions[one], actions[other], few, any_count(rng), chosen=True)
        game = game.apply(choose(view, Level.EASY))


@pytest.fixture(
    scope="module",
    params=[
        ("partnership", {"never_beat": True}),
        ("partnership", {"passing": 3}),
        ("three_handed", {}),
        ("two_handed", {}),
    ],
    ids=str,
)
def sentences(request):
    """All that could be said over some random hands, each with its comparison."""
    rng, rules = random.Random(1), make_rules(*request.param)
    turns = (turn for seed in range(6) for turn in comparisons(rules, seed, rng))
    return [(words, turn) for turn in turns for words in all_that_could_be_said(turn)]


def partner_has_passed(turn):
    return turn.rules.partner_of(turn.seat) in turn.table.passed


FALSE_IF = {
    r"partner|your side\b(?! card)": lambda turn: not turn.rules.has_partners,
    r"the others|\b(they|theirs?)\b|somebody else|defending|bidder": lambda turn: turn.rules.seats == 2,
    r"can then (judge|count on)|leave the auction": partner_has_passed,
    r"to save your partner": lambda turn: turn.table.dealer != turn.partner or turn.table.bid,
    r"has the bid|over your partner|partner, who bid": lambda turn: turn.table.bidder != turn.partner,
    r"short of": lambda turn: turn.count.chances.chance(turn.bid) >= 0.5,
    r"can afford|bid \d+\. with": lambda turn: turn.count.chances.chance(turn.bid) < 0.5,
    r"cannot be beaten|nothing higher": lambda turn: any(
        card.suit == turn.good.suit and card.rank < turn.good.rank for card in turn.out
    ),
    r"its twin": lambda turn: turn.good not in turn.out,
    r"no counter: play": lambda turn: turn.rules.value(turn.good),
    r"plays after you": lambda turn: len(turn.table.trick) == turn.rules.seats - 1,
    r"you play last": lambda turn: len(turn.table.trick) != turn.rules.seats - 1,
}
"""A second reading of the sentences' conditions, from their English."""


def test_every_sentence_is_true_of_its_position(sentences):
    said = [(words.text("ABCD").lower(), turn) for words, turn in sentences]
    assert {
        text
        for text, turn in said
        for words, is_false in FALSE_IF.items()
        if re.search(words, text) and is_false(turn)
    } == set()


def test_what_is_said_first_is_short(sentences):
    lengths = [
        len(separately(words)[0].text("ABCD").split())
        for words, turn in sentences
        if turn.table.phase not in (Phase.PASSING, Phase.BURYING)
    ]
    assert median(lengths) <= 20 and max(lengths) <= 32


def test_every_sentence_names_the_right_choice(sentences):
    said = {each for words, turn in sentences for each in readings(words, turn)}
    assert len(said) > 100
    misread = [
        (sentence, is_better)
        for sentence, is_better in sorted(said)
        if [bool(re.search("|".join(patterns), sentence)) for patterns in (ADVISED, WARNED_OF)]
        != [is_better, not is_better]
    ]
    assert misread == []
