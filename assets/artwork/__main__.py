"""Redraws every file of `pinochle_assets`."""

from itertools import product
from pathlib import Path

import pinochle_assets
from artwork import backs, cards, icon, jumbo, pips, sounds
from artwork.raster import icon_files


def pictures() -> dict[Path, str]:
    files = {pinochle_assets.icon(): icon.draw(), pinochle_assets.tick(): icon.TICK}
    files |= {pinochle_assets.back(name): backs.draw(name) for name in pinochle_assets.BACKS}
    files |= {pinochle_assets.suit(suit): pips.lone(suit) for suit in pips.OUTLINES}
    for suit, rank, big, four in product(pips.OUTLINES, "ATKQJ9", (False, True), (False, True)):
        path = pinochle_assets.face(rank + suit, big_index=big, four_colours=four)
        if path not in files:
            files[path] = cards.draw(rank, suit, big_index=big, four_colours=four)
    for suit, rank, four in product(pips.OUTLINES, "ATKQJ9", (False, True)):
        path = pinochle_assets.jumbo_face(rank + suit, four_colours=four)
        if path not in files:
            files[path] = jumbo.draw(rank, suit, four_colours=four)
    return files


def recordings() -> dict[Path, bytes]:
    return {pinochle_assets.sound(name): sounds.record(name) for name in pinochle_assets.SOUNDS}


def main() -> None:
    files = {path: svg.encode() for path, svg in pictures().items()} | recordings() | icon_files()
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) // 1024} KiB.")


if __name__ == "__main__":
    main()
