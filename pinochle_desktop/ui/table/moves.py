"""Carries a panel's requests to the controller, stamped with the frame that the panel was made for."""

from typing import TYPE_CHECKING

from pinochle_desktop.controller import Controller, Frame
from pinochle_desktop.ui.panels.base import Request
from pinochle_desktop.ui.table.spots import Marks, Spot
from pinochle_engine.rules import Action

if TYPE_CHECKING:
    from pinochle_desktop.ui.table.table import GameTable


class Moves:
    def __init__(self, table: "GameTable", controller: Controller, frame: Frame) -> None:
        self._table, self._controller, self._frame = table, controller, frame

    @property
    def _current(self) -> bool:
        return self._table.frame is not None and self._table.frame.revision == self._frame.revision

    def act(self, action: Action, spot: Spot | None = None) -> None:
        if not self._current:
            return
        if reason := self._frame.view.refusal(action):
            self._table.refuse(reason)
        elif self._table.guard.admit():

            def go() -> None:
                self._table.scene.leaving = spot
                self._controller.act(action, self._frame.revision)

            self._table.vet(self._frame, action, go)

    def refuse(self, reason: str) -> None:
        self._table.refuse(reason)

    def proceed(self) -> None:
        if self._table.guard.admit():
            self._controller.proceed(self._frame.revision)

    def finish_hand(self) -> None:
        if self._table.guard.admit():
            self._controller.finish_hand(self._frame.revision)

    def mark(self, marks: Marks, *, rebuild: bool = False) -> None:
        if self._current:
            self._table.mark(marks, rebuild=rebuild)

    def request(self, request: Request) -> None:
        if not self._table.guard.cooling:
            self._table.requested.emit(request)
