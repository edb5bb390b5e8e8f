import pytest

from pinochle_engine.ai import bid_meaning
from pinochle_engine.review.taught import advice_for
from pinochle_engine.review.taught.calls import sum_for
from pinochle_engine.rules import (
    VARIANTS,
    Action,
    Bid,
    Play,
    Suit,
    count_melds,
    make_rules,
    meld_points,
    parse_action,
)
from pinochle_engine.rules.actions import cards_in
from pinochle_engine.rules.presets import presets_of
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching.course import GUIDED_HAND, Lesson, course_for, lesson_on
from pinochle_engine.teaching.glossary import glossary, with_terms
from tests.engine.ai.positions import needs_compiled

LESSONS = [lesson for game in VARIANTS for lesson in course_for(game)]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"{lesson.game} {lesson.key}")
def test_every_try_that_a_lesson_allows_is_answered_and_its_hint_is_right(lesson):
    exercises = lesson.exercises()
    assert 2 <= len(exercises) <= 9 and exercises[-1].question
    for exercise in exercises:
        assert "{" not in exercise.teaching + exercise.question
        if exercise.played_on_from or not exercise.question:  # test_close_hands.py plays the free hands out
            continue
        replies = {answer: exercise.reply_to(answer) for answer in exercise.tries()}
        assert {answer for answer, reply in replies.items() if reply.right} == set(exercise.right)
        assert len(replies) > len(exercise.right), "nothing can be got wrong"
        for answer, reply in replies.items():
            assert reply.text.endswith((".", "?")) and "{" not in reply.text, (exercise.question, answer)
            assert reply.right or reply.text != exercise.reason
            assert reply.refused == (isinstance(answer, Action) and answer not in exercise.view.legal)
        hinted = cards_in(exercise.right[0])
        if exercise.picks:
            assert exercise.reply_to(exercise.answer_with(hinted)).right
            assert all(held.card.spoken in exercise.hint for held in hinted)
        assert "{" not in exercise.hint
        if isinstance(exercise.right[0], Action) and (taught := advice_for(exercise.view)):
            assert taught.actions[0] in exercise.right and taught.rule.name in exercise.reason


@needs_compiled
def test_a_move_that_the_verdict_accepts_is_not_refused():
    exercise, step, jump = Lesson("partnership", "counting").exercises()[3], Bid(260), Bid(600)
    assert exercise.must_weigh(step) and not exercise.reply_to(step).right
    weighed = exercise.weigh(step, None).weigh(jump, None)
    assert not weighed.must_weigh(step) and not weighed.reply_to(jump).right
    assert weighed.reply_to(step).right and "We go on with" in weighed.reply_to(step).text


def test_the_keys_that_were_stored_by_the_first_release_are_all_still_lessons():
    shared, auction = "cards tricks meld counting defending endings", "bidding contract making"
    stored = {
        "partnership": f"{shared} {auction} passing defending_leads",
        "double_deck": f"{shared} {auction} passing defending_leads",
        "three_handed": f"{shared} {auction} burying",
        "two_handed": f"{shared} stock keeping going_out racing",
    }
    for game, keys in stored.items():
        course = [lesson.key for lesson in course_for(game)]
        assert set(keys.split()) < set(course) and course[0] == "overview" and GUIDED_HAND not in course


def test_the_last_lesson_tells_what_differs_at_the_players_own_table():
    lesson = Lesson("partnership", "your_table")
    rules = make_rules("partnership", {"passing": 3, "target": 1000, "meld_values": {"run": [250, 1500]}})
    *steps, last = lesson.exercises(rules)
    told = " ".join(each.teaching for each in steps)
    assert "passes 3 cards" in told and "250 / 1500, in place of 150 / 1500" in told and "sum" in told
    assert "Bids start" not in told and last.right == ("Reaching 1000",)
    assert "standard rules, just as" in lesson.exercises()[0].teaching


@pytest.mark.parametrize("preset", [each for game in VARIANTS for each in presets_of(game)])
def test_each_ready_made_rule_set_has_its_lesson(preset):
    steps = Lesson(preset.rules.game, "your_table").exercises(preset.rules)
    assert (len(steps) > 2) == (preset.rules != make_rules(preset.rules.game))
    assert steps[-1].reply_to(steps[-1].right[0]).right


def test_a_wrong_try_is_told_what_is_wrong_with_that_try():
    lead = Lesson("partnership", "contract").exercises()[1]
    assert "Make it safe first" in lead.reply_to(parse_action("play AC")).text
    assert "Another ten of hearts is still out" in lead.reply_to(parse_action("play KH")).text
    assert "We go on with the ten of hearts" in lead.reply_to(parse_action("play AH")).text
    burial = Lesson("three_handed", "burying").exercises()[1]
    assert "cost you 20" in burial.reply_to(parse_action("bury KS TD TD")).text
    assert "Keep every trump" in burial.reply_to(parse_action("bury JH TD TD")).text


@pytest.mark.parametrize("game", ["partnership", "double_deck", "three_handed"])
def test_the_figures_that_a_lesson_asks_for_are_the_engines(game):
    counting, contract = (Lesson(game, key).exercises() for key in ("counting", "contract"))
    start, end = contract[0].view, contract[-1].view.table
    hand, trump = counting[0].view, Suit.HEARTS if game == "three_handed" else Suit.SPADES
    assert counting[0].right == (str(meld_points(count_melds(hand.cards, trump, start.rules))),)
    limit = max(bid for bid in hand.table.open_bids if bid <= sum_for(hand.rules).of(hand, trump))
    assert (str(limit),) in [each.right for each in counting]
    assert contract[0].right == (str(start.table.needed - sum(map(start.rules.value, start.buried))),)
    assert contract[-1].right == (str(end.result.points[0]),)


def test_the_two_handed_game_is_won_by_just_the_melds_that_the_lesson_accepts():
    danger, *_, last = Lesson("two_handed", "going_out").exercises()
    assert danger.view.table.scores == (930, 992)
    short = 1000 - last.view.table.scores[0]
    assert str(short) in last.teaching
    assert set(last.right) == {
        action for action, meld in last.view.meld_offers.items() if meld.points >= short
    }


def test_the_meld_bid_means_at_the_table_what_the_lesson_says():
    exercise = Lesson("double_deck", "bidding").exercises()[0]
    assert exercise.right == (Bid(52),)
    assert 20 <= meld_points(count_melds(exercise.view.cards, None, exercise.view.rules)) < 30
    assert "20" in bid_meaning(exercise.sequel[0].table, -1)


@pytest.mark.parametrize("game", VARIANTS)
def test_no_lesson_lets_the_learner_break_a_rule_of_play(game):
    for exercise in Lesson(game, "tricks").exercises()[3:]:
        assert all(exercise.reply_to(play).refused for play in exercise.tries() if play not in exercise.right)
        assert isinstance(exercise.right[0], Play)


@pytest.mark.parametrize("game", VARIANTS)
def test_every_idea_has_a_lesson(game):
    assert {lesson_on(idea, game) for idea in Idea if idea.arises_in(make_rules(game))} < set(
        course_for(game)
    )
    assert lesson_on(Idea.GIVE_NOTHING, game).key == "defending"


def test_a_term_is_marked_where_it_is_first_mentioned():
    text = "Trumps take the last trick, and a trump is no meld bid. They run out."
    pieces = list(with_terms(text))
    assert "".join(piece for piece, _ in pieces) == text
    assert [(piece, term.name) for piece, term in pieces if term] == [
        ("Trumps", "Trump"), ("last trick", "Last trick"), ("meld bid", "Meld bid"),
    ]  # fmt: skip
    forms = [form for term in glossary() for form in term.forms]
    assert len(forms) == len(set(forms))
