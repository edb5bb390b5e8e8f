"""The raw sums of short searches of every kind, with the same settings whether compiled or not."""

import json
import random

from pinochle_engine.ai import Level, choose, compiled
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import endings
from pinochle_engine.ai.players.questions import question
from pinochle_engine.ai.search.contest import Contender, play_round
from tests.engine.ai.positions import GAMES, house_rules, states, to_act


def sums(view):
    if endings.is_open(view):
        return list(endings.points_by_card(view, None).values()) if len(view.cards) < 7 else []
    asked = question(view, 1)
    lanes = asked.lanes[:2]  # two, since they must not share what they change
    for lane in lanes:
        if isinstance(lane, core.Simulation):
            lane.warm_up = lane.sampler.judgements = 1
    contenders = [Contender(asked.codes(action)[0]) for action in view.legal[:2]]
    play_round(lanes, contenders, 1, None)
    return [[*each.worth, *each.margin, *each.made, *each.counters] for each in contenders]


def fingerprint():
    found = []
    for name in GAMES:
        for seed in range(3):
            rules = house_rules(name, random.Random(seed))
            scores = [rules.target // 2 * (seed % 2)] + [0] * (rules.sides - 1)
            games = list(states(rules, seed, 0.1, scores=scores))[:-1]
            for index, game in enumerate(games):
                if index % 9 == 0 or game.table.phase in ("trump", "passing", "burying", "surrender"):
                    view = to_act(game)
                    found.append([str(choose(view, Level.MEDIUM)), sums(view)])
    return found


if __name__ == "__main__":
    print(json.dumps({"compiled": compiled(), "sums": fingerprint()}))
