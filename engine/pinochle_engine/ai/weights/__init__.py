"""What the computers learned by self-play, one file for each network or table. engine/training makes them.

A file is a line of JSON, with the hash of its layout and the recipe that made it, and then its numbers:
signed, 16 bits each, little-endian, deflated.
"""

import json
import struct
import zlib
from functools import cache
from pathlib import Path

from pinochle_engine.ai.kernel import core, inputs
from pinochle_engine.rules import Rules

FOLDER = Path(__file__).parent


class WeightsError(ValueError):
    """A file of weights is missing or damaged, or was made for another layout of inputs."""


def layout_of(name: str) -> inputs.InputLayout:
    layouts = {
        "network": inputs.STOCK_PLAY if name == "network_with_stock" else inputs.STRICT_PLAY,
        "strength": inputs.HAND_STRENGTH,
        "auction": inputs.AUCTION_HABITS,
        "kept": inputs.CARDS_KEPT,
    }
    return layouts[name.partition("_")[0]]


def read(name: str, folder: Path = FOLDER) -> list[int]:
    path, layout = folder / f"{name}.weights", layout_of(name)
    try:
        header, _, packed = path.read_bytes().partition(b"\n")
        if (made_for := json.loads(header)["layout"]) == layout.digest:
            return list(struct.unpack(f"<{layout.numbers}h", zlib.decompress(packed)))
    except (OSError, ValueError, LookupError, TypeError, zlib.error, struct.error) as error:
        raise WeightsError(f"{path} cannot be read: {error}") from error
    raise WeightsError(
        f"{path} was made for the input layout {made_for}, not {layout.digest}: train it again"
    )


def recipe_of(name: str, folder: Path = FOLDER) -> str:
    return str(json.loads((folder / f"{name}.weights").read_bytes().partition(b"\n")[0])["recipe"])


def write(name: str, numbers: list[int], recipe: str, folder: Path = FOLDER) -> None:
    layout = layout_of(name)
    header = json.dumps({"layout": layout.digest, "recipe": recipe}).encode()
    packed = zlib.compress(struct.pack(f"<{layout.numbers}h", *numbers), 9)
    (folder / f"{name}.weights").write_bytes(header + b"\n" + packed)


def network_name(rules: Rules) -> str:
    """Which network suits strict play under these rules."""
    if rules.has_stock:
        return "open_hands"
    if not rules.has_partners:
        return "three_handed"
    return "double_pack" if rules.copies > 2 else "single_pack"


def tables_name(rules: Rules) -> str:
    """Which tables of hand strength and of the auction suit these rules."""
    return network_name(rules) + ("_passing" if rules.passing else "_widow" if rules.widow else "")


@cache
def table(name: str) -> tuple[int, ...]:
    return tuple(read(name))


@cache
def network(name: str) -> core.Network:
    return core.Network(read(f"network_{name}"))
