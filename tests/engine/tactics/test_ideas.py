from pinochle_engine.rules import make_rules
from pinochle_engine.tactics.ideas import Idea, Topic


def test_every_idea_has_a_name_of_its_own_and_a_short_page():
    assert len({idea.heading for idea in Idea}) == len(Idea)
    assert all(20 <= len(" ".join(idea.page).split()) <= 90 for idea in Idea)


def test_a_game_has_only_the_ideas_that_its_rules_call_for():
    def ideas(game, **rules):
        return {idea for idea in Idea if idea.arises_in(make_rules(game, rules))}

    assert {idea.topic for idea in ideas("two_handed")} == set(Topic) - {Topic.BIDDING, Topic.BEFORE_PLAY}
    assert ideas("partnership", passing=3) - ideas("partnership") == {
        Idea.PASS_STRENGTH,
        Idea.KEEP_STRENGTH,
        Idea.MIND_THE_MELD,
    }
    assert Idea.BURY_COUNTERS in ideas("three_handed")
    assert Idea.TELL_PARTNER not in ideas("three_handed")


def test_an_idea_is_stored_under_its_name_in_small_letters():
    assert all(Idea(idea.name.lower()) is idea and str(idea) == idea.name.lower() for idea in Idea)
    assert (Idea("feed_partner").topic, Idea("shorten_a_suit").topic) == (Topic.FOLLOWING, Topic.LEADING)
