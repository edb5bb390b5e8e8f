"""The computers' randomness, which follows from the seed and the view alone."""

import hashlib

from pinochle_engine.ai.kernel import core
from pinochle_engine.rules.cards import written
from pinochle_engine.rules.events import Dealt
from pinochle_engine.view import View


def seed_for(view: View, seed: int, lane: int = 0) -> int:
    """A seed for the kernel's dice that differs from one decision to the next."""
    table = view.table
    moment = len(table.calls), len(table.tricks), len(table.trick), table.phase.value
    return _hashed(f"{seed} {lane} {view.seat} {written(view.cards)} {moment}")


def seed_for_hand(view: View, seed: int) -> int:
    """One that stays the same for the seat all through a hand."""
    dealt = next(event.cards for event in view.events if isinstance(event, Dealt) and event.seat == view.seat)
    return _hashed(f"{seed} {view.seat} {written(dealt)}")


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big") >> (64 - core.SEED_BITS)
