"""What stands around the cards: the boards, the name plates, the hint line and the tools."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.widgets import row
from pinochle_desktop.ui.table.boards import ContractBoard, ScoreBoard
from pinochle_desktop.ui.table.captions import Captions
from pinochle_desktop.ui.table.plates import Plate
from pinochle_desktop.ui.table.prompt import Prompt
from pinochle_desktop.ui.table.tool import Tool
from pinochle_engine.words.seating import Chair, Seating


class Displays:
    def __init__(self, table: QWidget) -> None:
        self.captions = Captions(table)
        self.plates = [Plate(table, chair) for chair in Chair]
        self.score, self.contract = ScoreBoard(table), ContractBoard(table)
        self.prompt = Prompt(table)
        self.tools = QFrame(table)
        self._tool_row = row(spacing=5)
        self.tools.setLayout(self._tool_row)
        self.clear()

    def clear(self) -> None:
        self.captions.clear()
        for widget in (self.score, self.contract, self.prompt, self.tools):
            widget.hide()
        for plate in self.plates:
            plate.clear()

    def add_tool(self, action: QAction) -> None:
        tool = Tool()
        tool.setDefaultAction(action)
        tool.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        tool.setObjectName(action.objectName())
        self._tool_row.addWidget(tool, len(action.iconText()) + 4)
        action.visibleChanged.connect(lambda: tool.setVisible(action.isVisible()))

    def present(self, frame: Frame, geometry: Geometry, art: CardArt) -> None:
        seating = Seating(frame.rules, frame.view.seat)
        for chair, plate in zip(Chair, self.plates, strict=True):
            if (seat := seating.seat_in(chair)) is None:
                plate.clear()
            else:
                plate.present(frame, seat, geometry)
        self.captions.present(frame, geometry)
        self.score.place(geometry.score, geometry.scale)
        self.score.present(frame)
        self.contract.place(geometry.contract, geometry.scale)
        self.contract.present(frame, art, geometry.scale)

    def place_line(self, geometry: Geometry, *, wide: bool, covered: bool) -> None:
        """A `wide` hint line takes the tools' room as well; under a sheet both go."""
        line: QRectF = geometry.prompt.united(geometry.tools) if wide else geometry.prompt
        self.prompt.set_scale(geometry.scale)
        self.prompt.setGeometry(line.toRect())
        self.prompt.setVisible(not covered)
        self.tools.setGeometry(geometry.tools.toRect())
        self.tools.setVisible(not wide and not covered)
