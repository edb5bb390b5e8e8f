"""A player in any style: Medium with its boldness, leanings, misjudgments and memory, or its search."""

import threading

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import easy, hard, medium
from pinochle_engine.ai.search.seeds import seed_for_hand
from pinochle_engine.ai.search.terms import kernel_styles
from pinochle_engine.ai.styles import Style
from pinochle_engine.rules import Action, Phase
from pinochle_engine.view import View


def choose(view: View, style: Style, seed: int, cancel: threading.Event | None = None) -> Action:
    phase = view.table.phase
    if style.effort and phase is not Phase.BIDDING:
        return hard.choose(view, seed, cancel, style.effort)
    if phase not in (Phase.BIDDING, Phase.PLAY):
        return medium.choose(view)
    drawn, sense = kernel_styles([style], view.rules, seed_for_hand(view, seed)), medium.card_sense(view)
    drawn.draw_for(view.seat, sense)
    if phase is Phase.BIDDING:
        return medium.call(view, drawn.past_limit[view.seat])
    rated = medium.ratings(view, sense, style.memory)
    if style.by_rote:
        rated[easy.card_by_rote(view)] += round(style.by_rote * core.RATING_SCALE)
    return medium.play(view, rated)
