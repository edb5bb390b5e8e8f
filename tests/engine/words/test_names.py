import pytest

from pinochle_engine.words.names import short_names

GRANDMAS = ["Grandma Jo", "Grandma Josephine", "Grandma Margaret"]


@pytest.mark.parametrize(
    ("names", "most", "expected"),
    [
        (GRANDMAS, 12, ["Grandma Jo", "Josephine", "Margaret"]),
        (GRANDMAS, 6, ["Jo", "Josep…", "Marga…"]),
        (["Mary Elizabeth Smith", "Mary Elizabeth Jones", "Mary"], 12, ["Smith", "Jones", "Mary"]),
        (["Wolfgang Walz", "Bartholomew", "Bo"], 8, ["Wolfgang", "Barthol…", "Bo"]),
    ],
)
def test_people_who_share_a_first_word_are_told_apart(names, most, expected):
    assert short_names(names, most) == expected
