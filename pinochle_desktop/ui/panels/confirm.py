"""The second step of a call, for a person who selects first and then confirms."""

from collections.abc import Callable

from pinochle_desktop.ui.kit.widgets import button
from pinochle_desktop.ui.panels.base import Panel
from pinochle_engine.language import tr
from pinochle_engine.rules import Action
from pinochle_engine.view import View


def confirm_panel(
    view: View, action: Action, confirmed: Callable[[], None], cancelled: Callable[[], None]
) -> Panel:
    """Only its words and buttons are used: the panel that the call came from stays as it is."""
    from pinochle_engine.review.wording import action_name  # not before the first frame

    yes = button(tr("Yes"), confirmed, primary=True, name="confirm")
    no = button(tr("No"), cancelled, name="take back")
    return Panel(tr("{action}?", action=action_name(view, action)), buttons=[no, yes], focus=yes)
