from pinochle_desktop.app import application
from tests.ui import monkey


def test_a_monkey_breaks_nothing(qtbot, tmp_path):
    application()
    assert monkey.run(tmp_path, events=600, seed=1)["decide"] > 0
