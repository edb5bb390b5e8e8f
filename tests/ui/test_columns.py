"""The breakdown's columns give their width to the side that has most to show."""

import pytest
from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.flow import Columns, Flow
from pinochle_desktop.ui.kit.widgets import boxed


def tiles(count):
    made = [QWidget() for _ in range(count)]
    for each in made:
        each.setFixedSize(100, 50)
    return boxed(Flow(made, 0))


@pytest.mark.parametrize(("height", "widths"), [(400, [300, 300, 300]), (150, [500, 200, 200])])
def test_a_column_is_widened_only_as_far_as_the_height_demands(qtbot, height, widths):
    columns = [tiles(15), tiles(1), tiles(1)]
    whole = boxed(Columns(columns, narrowest=100, gap=0))
    qtbot.addWidget(whole)
    whole.setFixedSize(900, height)
    whole.show()
    assert [each.width() for each in columns] == pytest.approx(widths, abs=15)
