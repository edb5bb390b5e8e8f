"""The raw sums of short searches of every kind, with the same settings whether compiled or not."""

import json
import random

from pinochle_engine.ai import Level, choose, compiled
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search import endings
from pinochle_engine.ai.search.contest import Entry, play_round
from pinochle_engine.ai.search.questions import question
from tests.engine.ai.positions import GAMES, house_rules, states, to_act


def sums(view, quick):
    if endings.is_open(view):
        return list(endings.points_by_card(view, None).values()) if len(view.cards) < 7 else []
    asked = question(view, 1)
    lane = asked.lanes[0]
    if isinstance(lane, core.Search):
        lane.quick, lane.exact_tricks, lane.warm_up, lane.sampler.judgements = quick, 3, 1, 1
    entries = [Entry(asked.code(action)) for action in view.legal[:2]]
    play_round([lane], entries, 2, None)
    return [[*entry.worth, *entry.margin, *entry.made, *entry.counters] for entry in entries]


def fingerprint():
    found = []
    for name in GAMES:
        for seed in range(4):
            rules = house_rules(name, random.Random(seed))
            games = list(states(rules, seed, 0.1, scores=[rules.target // 2 * (seed % 2), 0]))[:-1]
            for index, game in enumerate(games):
                if index % 9 == 0 or game.table.phase in ("trump", "passing", "surrender"):
                    view = to_act(game)
                    found.append([str(choose(view, Level.MEDIUM)), sums(view, index % 2)])
    return found


if __name__ == "__main__":
    print(json.dumps({"compiled": compiled(), "sums": fingerprint()}))
