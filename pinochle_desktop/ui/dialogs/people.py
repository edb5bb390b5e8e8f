"""The people who play on this computer: renaming, merging and removing them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog, NamePrompt, ask, telling_failure
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.parts import Picker, captioned
from pinochle_desktop.ui.kit.widgets import boxed, button, column, label, small_print
from pinochle_engine.language import tr
from pinochle_engine.words.names import MAX_NAME


class _MergeDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, others: list[str], merge: Callable[[str], None]) -> None:
        super().__init__(parent, tr("Merge two players"))
        self.into = Picker(tr("The name to keep"), ((other, other) for other in others), lambda: None)
        text = tr(
            "All the games, statistics and daily results of “{name}” go to the player that you choose here. "
            "A game in which both played counts once, as the chosen player played it. Where both played the "
            "same daily deals, the first result stands. A backup is made first.",
            name=name,
        )
        heading = label(tr("Who else is “{name}”?", name=name), "heading", wrap=True)
        confirm = button(tr("Merge"), self.accept, primary=True, name="yes")
        body = column(heading, label(text, wrap=True), captioned(self.into), None)
        self.fill(body, None, self.cancel_button(), confirm)
        self.into.setFocus()
        self.accepted.connect(lambda: merge(self.into.value))


class PeopleDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("People"))
        self._context, self._people = context, context.data.people
        self._names: list[str] = []
        self.listing = Listing(tr("People"), [tr("Name"), tr("Games"), tr("Daily results")])
        self._rename = button(tr("Rename…"), self._ask_name, name="rename")
        self._merge = button(tr("Merge…"), self._ask_whom, name="merge")
        self._remove = button(tr("Remove…"), self._ask_to_remove, name="remove")
        about = tr(
            "Each person has their own statistics and daily results. To add somebody, type their name in New "
            "Game. If one person is here under two names, merge them."
        )
        self._refresh()
        body = boxed(column(self.listing, small_print(about)))
        self.fill(
            body, self._rename, self._merge, self._remove, None, self.close_button(), width=680, height=420
        )
        self.listing.setFocus()

    @property
    def _chosen(self) -> str:
        return self._names[self.listing.currentRow()]

    def _refresh(self) -> None:
        everybody = self._people.all()
        self._names = [person.name for person in everybody]
        rows = [[person.name, str(person.games), str(person.daily_results)] for person in everybody]
        self.listing.fill(rows, max(0, min(self.listing.currentRow(), len(rows) - 1)))
        self._rename.setEnabled(bool(rows))
        self._remove.setEnabled(bool(rows))
        self._merge.setEnabled(len(rows) > 1)

    def _change(self, change: Callable[..., None], *names: str) -> None:
        with telling_failure(self, tr("Nothing was changed")):
            change(*names)
            self._refresh()
            self._context.games.follow_people()
            self._context.change_settings(self._context.settings)  # the names in them have changed too

    def _ask_name(self) -> None:
        rename = partial(self._change, self._people.rename, self._chosen)
        prompt = NamePrompt(self, tr("Rename this player"), self._chosen, rename)
        prompt.field.setMaxLength(MAX_NAME)
        prompt.open()

    def _ask_whom(self) -> None:
        name = self._chosen
        others = [other for other in self._names if other != name]
        _MergeDialog(self, name, others, partial(self._change, self._people.merge, name)).open()

    def _ask_to_remove(self) -> None:
        name = self._chosen
        text = tr(
            "The statistics, daily results, games and saves of “{name}” will be removed. Games played with "
            "another person stay in the history. A backup is made first.",
            name=name,
        )
        remove = partial(self._change, self._people.remove, name)
        ask(self, tr("Remove this player?"), text, tr("Remove"), remove)
