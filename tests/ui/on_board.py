"""What must hold of any layout of cards."""

from itertools import permutations

from PySide6.QtCore import QRectF, QSizeF

from pinochle_desktop.ui.cards.spots import Zone
from pinochle_engine.words.seating import Chair

TOWARD = {Chair.BOTTOM: (0, 1), Chair.LEFT: (-1, 0), Chair.TOP: (0, -1), Chair.RIGHT: (1, 0)}


def card_faults(spots, area, index_at, chairs):
    """Every face lies in the area, with its index clear, off the others' cards and before its player."""
    faces = [(spot, spot.rect.adjusted(1.5, 1.5, -1.5, -1.5)) for spot in spots if spot.card]
    faults = [f"{spot.card} is cut off" for spot, rect in faces if not area.contains(rect)]
    for (one, here), (other, there) in permutations(faces, 2):
        if one.zone is other.zone is Zone.TRICK:
            across, down = TOWARD[chairs[one.seat]]
            if (one.x - other.x) * across + (one.y - other.y) * down < one.width * 0.7:
                faults.append(f"{one.card} is not clearly nearer than {other.card} to its player")
        if one.z <= other.z and here.intersects(there):
            index = index_at(one.width)
            corner = QRectF(one.rect.topLeft(), QSizeF(index.wide, index.deep) * one.width)
            together = one.seat == other.seat and Zone.TRICK not in (one.zone, other.zone)
            if not together or corner.intersects(there):
                faults.append(f"{other.card} covers {one.card}")
    return faults


def board_faults(board):
    spots = [sprite.spot for sprite in board.scene.sprites]
    captions = [QRectF(each.geometry()) for each in board.captions.values() if not each.isHidden()]
    covered = (
        spot for spot in spots if any(spot.rect.adjusted(2, 2, -2, -2).intersects(each) for each in captions)
    )
    return [
        *card_faults(spots, QRectF(board.rect()), board.scene.art.index, board.position.chairs),
        *(f"a caption covers {spot.card}" for spot in covered if not spot.angle),
    ]
