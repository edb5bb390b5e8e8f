"""run.py, with the programs that it calls stood in for. `.ci/run` runs it for real."""

import ast
import os
import sys
from pathlib import Path

import pytest

import run
from pinochle_desktop.startup.linux import advice, packages

CHECKS = "pinochle_desktop.startup.linux", "pinochle_engine.ai.kernel"


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """The modules that were run, with their arguments."""
    made = []

    def call(program, *arguments, quiet=False):
        if quiet:
            return int(not run.VENV.exists())
        made.append(list(map(str, arguments[1:])))
        run.VENV.mkdir(exist_ok=True)
        return int(arguments[1] == "pip" and (tmp_path / "offline").exists())

    (tmp_path / "pyproject.toml").write_text("first")
    venv = tmp_path / ".venv"
    for name, value in {"ROOT": tmp_path, "VENV": venv, "STAMP": venv / "stamp", "call": call}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(run, "find_spec", lambda name: name)
    monkeypatch.setattr(run, "PYTHON_HEADER", tmp_path / "Python.h")
    run.PYTHON_HEADER.touch()
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.chdir(tmp_path)
    return made


def modules(calls, *arguments):
    calls.clear()
    assert run.main(list(arguments)) == 0
    return [call[0] for call in calls if call[0] not in CHECKS]


def test_it_installs_once_and_again_after_a_change(calls):
    assert modules(calls) == ["venv", "pip", "pinochle_desktop"]
    assert modules(calls, "a game.json", "--data-dir", "x") == ["pinochle_desktop"]
    assert calls[-1][1:] == ["a game.json", "--data-dir", "x"]
    Path("pyproject.toml").write_text("second")
    assert modules(calls) == ["pip", "pinochle_desktop"]
    Path("engine/x/kernel").mkdir(parents=True)
    Path("engine/x/kernel/core.py").write_text("a stale compiled copy would hide this")
    assert modules(calls) == ["pip", "pinochle_desktop"]


def test_the_tests_get_their_extras_and_no_screen(calls):
    modules(calls)
    assert modules(calls, "--test", "--yes", "-k", "meld") == ["pip", "pytest"]
    assert calls[0][-1].endswith("[test]") and calls[-1] == ["pytest", "-k", "meld"]
    assert (["pinochle_desktop.startup.linux", "--yes"] in calls) == (sys.platform == "linux")
    assert os.environ["QT_QPA_PLATFORM"] == "offscreen"
    assert modules(calls) == ["pinochle_desktop"]


def test_a_failed_set_up_is_done_again(calls):
    Path("offline").touch()
    with pytest.raises(SystemExit, match="internet"):
        run.main([])
    Path("offline").unlink()
    assert modules(calls) == ["pip", "pinochle_desktop"]


@pytest.fixture
def debian(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr(advice, "this_family", lambda: packages.FAMILIES["debian"])


def test_a_missing_venv_module_is_named(calls, debian, monkeypatch, capsys):
    monkeypatch.setattr(run, "find_spec", lambda name: None)
    with pytest.raises(SystemExit):
        run.main([])
    assert f"sudo apt-get install python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


def test_missing_headers_are_named_and_the_kernel_is_compiled_once_they_come(calls, debian, capsys):
    run.PYTHON_HEADER.unlink()
    assert modules(calls) == ["venv", "pip", "pinochle_desktop"]
    assert f"install libpython3.{sys.version_info.minor}-dev" in capsys.readouterr().err
    assert ["pinochle_engine.ai.kernel"] in calls
    assert modules(calls) == ["pinochle_desktop"]
    run.PYTHON_HEADER.touch()
    assert modules(calls) == ["pip", "pinochle_desktop"]


def test_an_old_python_is_told_so(calls, monkeypatch):
    ast.parse(Path(run.__file__).read_text("utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, 10, 4))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        run.main([])
