"""What the computers learned by self-play. `python -m benchmarks.training` writes these modules."""

import base64
import zlib
from array import array
from functools import cache

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.learned import double_pack, maxims, open_hands, single_pack, with_stock
from pinochle_engine.rules import Rules


def unpacked(text: str) -> list[int]:
    """Signed bytes, deflated, in base 64."""
    return array("b", zlib.decompress(base64.b64decode(text))).tolist()


@cache
def _maxims(copies: int) -> core.Maxims:
    return core.Maxims(unpacked(maxims.RATINGS[copies]))


def quick_player(rules: Rules) -> core.Maxims:
    return _maxims(rules.copies)


@cache
def _net(packed: str) -> core.Net:
    """First come the output's weights, then each row's."""
    numbers = unpacked(packed)
    net = core.Net()
    net.output, net.weights = numbers[: core.WIDTH], numbers[core.WIDTH :]
    return net


def strict_net(rules: Rules) -> core.Net:
    """Card sense for strict play."""
    if rules.stock_size:
        return _net(open_hands.WEIGHTS)
    return _net((double_pack if rules.copies > 2 else single_pack).WEIGHTS)


def stock_net() -> core.Net:
    """Card sense while there is a stock."""
    return _net(with_stock.WEIGHTS)
