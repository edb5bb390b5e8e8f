from pinochle_engine.rules import VARIANTS, Suit, count_melds, make_rules
from pinochle_engine.rules.options import MeldTable, Pick, Points, Switch
from pinochle_engine.teaching.handbook import handbook, meld_table


def text_of(rules):
    return " ".join(paragraph for section in handbook(rules) for paragraph in section.paragraphs)


def test_every_house_rule_changes_the_help():
    for game, variant in VARIANTS.items():
        for option in variant.options:
            now = option.write(variant.standard)
            if isinstance(option, MeldTable):
                changed = make_rules(game, {option.key: {"jacks": [7] * len(now["jacks"])}})
                assert meld_table(changed) != meld_table(variant.standard)
                continue
            choices = {
                Switch: lambda o: [True, False],
                Points: lambda o: o.allowed,
            }.get(type(option), lambda o: [value for value, _ in o.choices])(option)
            assert isinstance(option, Switch | Points | Pick)
            other = next(value for value in reversed(choices) if value != now)
            assert text_of(make_rules(game, {option.key: other})) != text_of(variant.standard), option.key


def test_the_help_gives_the_figures_of_the_game():
    text = text_of(make_rules("double_deck"))
    assert "Bids start at 50 and rise by 1 up to 60, then by 5 up to 500." in text
    assert "ace 1, ten 1, king 1. The last trick adds 2, which makes 50 in all." in text
    assert "for 110 more" in text_of(make_rules("two_handed"))


def test_each_picture_in_the_meld_table_scores_what_the_table_says(rule_sets):
    for rules in rule_sets:
        for row in meld_table(rules):
            melds = count_melds(row.cards, Suit.HEARTS, rules)
            assert [(meld.name, meld.points) for meld in melds] == [(row.name, row.values[0])]
