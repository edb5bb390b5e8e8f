"""How long QtSvg takes to parse and draw each kind of card: `python -m artwork.timing`."""

import time
import timeit
from functools import partial
from pathlib import Path
from statistics import median

import pinochle_assets
from artwork.raster import render


def _milliseconds(file: Path) -> float:
    draw = partial(render, file.read_text(encoding="utf-8"), 150)
    return 100 * median(timeit.repeat(draw, timer=time.process_time, repeat=5, number=10))


def main() -> None:
    kinds = {
        kind: [pinochle_assets.face(rank + suit) for rank in ranks for suit in "SHDC"]
        for kind, ranks in (("nines and tens", "9T"), ("aces", "A"), ("courts", "KQJ"))
    } | {"backs": [pinochle_assets.back(name) for name in pinochle_assets.BACKS]}
    for kind, files in kinds.items():
        times = [_milliseconds(file) for file in files]
        print(f"{kind:15} median {median(times):.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
