"""The named saves: list, load and delete."""

from pinochle_desktop.storage import SaveInfo
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog, Message, ask, telling_failure
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.widgets import boxed, button, column, small_print
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr


def _row(save: SaveInfo) -> list[str]:
    scores = " : ".join(map(save.rules.show, save.scores))
    return [
        save.name,
        game_title(save.rules.game),
        str(save.hand),
        scores,
        f"{save.saved.astimezone():%Y-%m-%d %H:%M}",
    ]


class SavesDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Saved games"))
        self._context = context
        self._saves: list[SaveInfo] = []
        self.listing = Listing(
            tr("Saved games"), [tr("Name"), tr("Game"), tr("Hand"), tr("Score"), tr("Saved")]
        )
        self.listing.cellDoubleClicked.connect(self._load)
        self._note = small_print("")
        self._buttons = (
            button(tr("Delete…"), self._delete, name="delete"),
            button(tr("Load"), self._load, primary=True, name="load"),
        )
        self._refresh()
        body = boxed(column(self.listing, self._note))
        self.fill(body, self._buttons[0], None, self.close_button(), self._buttons[1], width=860, height=480)
        self.listing.setFocus()

    def _refresh(self) -> None:
        self._saves = self._context.data.saves.all()
        self.listing.fill([_row(save) for save in self._saves])
        for made in self._buttons:
            made.setEnabled(bool(self._saves))
        always = tr("The game in progress is always saved by itself, and goes on at the next launch.")
        self._note.setText(
            always if self._saves else tr("Nothing here yet: use Game › Save As.") + " " + always
        )

    def _load(self) -> None:
        save = self._saves[self.listing.currentRow()]
        text = tr(
            "You have played on since “{name}” was saved, and all of that play is kept. The save opens as a "
            "practice copy, which does not count in your statistics.",
            name=save.name,
        )

        def begin() -> None:
            with telling_failure(self, tr("The game cannot be loaded")):
                self._context.games.load_save(save.id)
                self.accept()

        with telling_failure(self, tr("The game cannot be loaded")):
            if self._context.data.saves.opens_as_practice(save.id):
                Message(self, tr("This game has gone on"), text, tr("Open the save"), begin).open()
            else:
                begin()

    def _delete(self) -> None:
        save = self._saves[self.listing.currentRow()]

        def delete() -> None:
            self._context.data.saves.delete(save.id)
            self._refresh()

        text = tr("“{name}” will be gone for good.", name=save.name)
        ask(self, tr("Delete this save?"), text, tr("Delete"), delete)
