"""What stands around the cards: the boards, the seats, the hint line and the tools."""

from itertools import product

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from pinochle_desktop.controller import Cue
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.laid_meld import laid_melds
from pinochle_desktop.ui.kit.widgets import row
from pinochle_desktop.ui.panels.narration import with_short_names
from pinochle_desktop.ui.table.boards import AuctionBoard, ContractBoard, ScoreBoard
from pinochle_desktop.ui.table.captions import Captions, ShownCards
from pinochle_desktop.ui.table.meld_groups import MeldGroups
from pinochle_desktop.ui.table.plates import Bubble, Plate
from pinochle_desktop.ui.table.prompt import Prompt, Tool
from pinochle_desktop.ui.table.showing import Middle, Showing
from pinochle_engine.words.seating import Chair, Seating


class Displays:
    """The lists are by chair."""

    def __init__(self, table: QWidget) -> None:
        self.captions = Captions(table)
        self.plates = [Plate(table) for _ in Chair]
        self.bubbles = [Bubble(table, chair) for chair in Chair]
        self.melds = [MeldGroups(table) for _ in Chair]
        self.shown = [ShownCards(table, chair) for chair in Chair]
        self.score, self.contract = ScoreBoard(table), ContractBoard(table)
        self.auction = AuctionBoard(table)
        self.prompt = Prompt(table)
        self.tools = QFrame(table)
        self._tool_row = row(spacing=5)
        self.tools.setLayout(self._tool_row)
        self.clear()

    def clear(self) -> None:
        self.captions.clear()
        for widget in (self.score, self.contract, self.auction, self.prompt, self.tools):
            widget.hide()
        for chair in Chair:
            self._clear_chair(chair)

    def _clear_chair(self, chair: Chair) -> None:
        for part in (self.plates[chair], self.bubbles[chair], self.melds[chair], self.shown[chair]):
            part.hide()

    def add_tool(self, action: QAction) -> None:
        """Put a menu's action on the table too, as a button beside the hint line."""
        tool = Tool()
        tool.setDefaultAction(action)
        tool.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        tool.setObjectName(action.objectName())
        self._tool_row.addWidget(tool, len(action.iconText()) + 4)
        action.visibleChanged.connect(lambda: tool.setVisible(action.isVisible()))

    def present(self, showing: Showing) -> None:
        frame, geometry = showing.frame, showing.geometry
        self._present_seats(showing)
        self.score.place(geometry.score, geometry.scale)
        self.score.present(frame)
        brief = with_short_names(frame)
        self.captions.present(brief, geometry)
        self.contract.place(geometry.contract, geometry.scale)
        self.contract.present(brief, showing.art, geometry.scale)

    def _present_seats(self, showing: Showing) -> None:
        frame, settings, art, geometry, _ = showing
        middle = showing.middle
        seating, faces = Seating(frame.rules, frame.view.seat), settings.faces(frame.rules, frame.players)
        under_sheet = frame.cue in (Cue.BREAKDOWN, Cue.OVER)
        melds = laid_melds(frame, geometry) if middle is Middle.MELD else []
        keeping = settings.keep_meld_on_view and frame.table.meld_shown and not (melds or under_sheet)
        for chair, places in geometry.seats.items():
            seat = seating.seat_in(chair)
            if seat is None or (under_sheet and chair is not Chair.TOP):
                self._clear_chair(chair)
                continue
            self.plates[chair].present(
                frame, seat, places.plate, art, faces[seat], signals=showing.signals(seat)
            )
            self.bubbles[chair].present(frame, seat, places.speech, geometry.scale)
            if melds:
                self.melds[chair].present(frame, melds[seat], art, geometry.scale)
            else:
                self.melds[chair].hide()
            if keeping:
                self.shown[chair].present(frame, seat, geometry, art)
            else:
                self.shown[chair].hide()
        for bubble, shown in product(self.bubbles, self.shown):  # they share their room
            if not bubble.isHidden() and bubble.geometry().intersects(shown.geometry()):
                shown.hide()

    def place_line(self, geometry: Geometry, *, wide: bool, covered: bool) -> None:
        """A `wide` hint line takes the tools' room as well; under a sheet both go."""
        line: QRectF = geometry.prompt.united(geometry.tools) if wide else geometry.prompt
        self.prompt.set_scale(geometry.scale)
        self.prompt.setGeometry(line.toRect())
        self.prompt.setVisible(not covered)
        self.tools.setGeometry(geometry.tools.toRect())
        self.tools.setVisible(not wide and not covered)
