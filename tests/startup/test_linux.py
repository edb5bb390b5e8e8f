import io
import os
import shutil
import subprocess
import sys

import pytest

from pinochle_desktop.startup.linux import advice, packages, probing
from pinochle_desktop.startup.linux.packages import FAMILIES, debian_package, this_family

linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux alone")
MISSING = ["libxcb-icccm.so.4", "libEGL.so.1"]


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libGL.so.1", "libgl1"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_debian_package_names(library, package):
    assert debian_package(library) == package


@pytest.mark.parametrize(
    ("release", "command"),
    [
        (
            {"ID": "linuxmint", "ID_LIKE": "ubuntu"},
            "sudo apt-get update && sudo apt-get install libegl1 libxcb-icccm4",
        ),
        (
            {"ID": "rocky", "ID_LIKE": "rhel centos fedora"},
            "sudo dnf install 'libEGL.so.1()(64bit)' 'libxcb-icccm.so.4()(64bit)'",
        ),
        (
            {"ID": "opensuse-leap", "ID_LIKE": "suse opensuse"},
            "sudo zypper install 'libEGL.so.1()(64bit)' 'libxcb-icccm.so.4()(64bit)'",
        ),
        ({"ID": "manjaro", "ID_LIKE": "arch"}, "sudo pacman -S --needed libglvnd xcb-util-wm"),
        ({"ID": "nixos"}, None),
    ],
)
def test_the_command_suits_the_distribution(monkeypatch, release, command):
    monkeypatch.setattr(packages.platform, "freedesktop_os_release", lambda: release)
    family = this_family()
    assert (family and family.command(MISSING, root=False)) == command


@pytest.mark.parametrize(
    ("environment", "tried"),
    [
        ({}, []),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, ["wayland", "xcb"]),
        ({"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen:size=9x9;XCB"}, ["offscreen", "xcb"]),
    ],
)
def test_the_platforms_that_qt_will_try(monkeypatch, environment, tried):
    monkeypatch.setattr(os, "environ", environment)
    assert probing.platforms() == tried


@linux
@pytest.mark.skipif(not shutil.which("cc"), reason="builds a library whose own libraries are missing")
def test_every_missing_library_is_named_not_only_the_first(tmp_path):
    def build(name, *more):
        flags = "-shared", "-x", "c", os.devnull, "-x", "none", f"-Wl,-soname,{name},--no-as-needed"
        subprocess.run(["cc", *flags, "-o", tmp_path / name, *more], check=True)
        return tmp_path / name

    gone = [build("libgone-a.so.1"), build("libgone-b.so.2")]
    assert probing.lacking(build("libplugin.so", *gone)) == {"libgone-a.so.1", "libgone-b.so.2"}
    assert probing.lacking(build("libwhole.so")) == set()


def test_a_missing_library_is_named_in_the_packaged_program_too(tmp_path, monkeypatch):
    def as_pyinstaller_does(name):
        raise OSError("Failed to load dynlib/dll") from OSError("libEGL.so.1: cannot open shared object file")

    monkeypatch.setattr(probing.ctypes, "CDLL", as_pyinstaller_does)
    assert probing.lacking(tmp_path / "libplugin.so") == {"libEGL.so.1"}


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stream", "answer", "consent", "mends", "installs"),
    [
        (io.StringIO, "y\n", False, True, 0),
        (Terminal, "\n", False, True, 0),
        (Terminal, "y\n", False, True, 1),
        (io.StringIO, "", True, True, 1),
        (io.StringIO, "", True, False, 1),
    ],
)
def test_nothing_is_installed_without_consent(monkeypatch, stream, answer, consent, mends, installs):
    commands = []

    def install(command, shell):
        commands.append(command)
        return subprocess.CompletedProcess(command, 0)

    lack = advice.Lack(frozenset([*MISSING, packages.FONT]))
    monkeypatch.setattr(probing, "missing_for_sound", lambda: {"libva.so.2"})
    monkeypatch.setattr(advice, "find_lack", lambda: None if commands and mends else lack)
    monkeypatch.setattr(advice, "this_family", lambda: FAMILIES["debian"])
    monkeypatch.setattr(subprocess, "run", install)
    monkeypatch.setattr(sys, "stdin", stream(answer))
    monkeypatch.setattr(sys, "stderr", stream())
    assert advice.ready(consent=consent) == bool(installs and mends)
    assert len(commands) == installs
    for words in *MISSING, "a font", "fonts-dejavu-core libegl1 libva2 libxcb-icccm4":
        assert words in sys.stderr.getvalue()


@pytest.mark.parametrize("consent", [False, True])
def test_a_lack_of_sound_stops_nothing_and_is_mended_given_consent(monkeypatch, consent):
    offered = []
    monkeypatch.setattr(advice, "find_lack", lambda: None)
    monkeypatch.setattr(probing, "missing_for_sound", lambda: {"libva-drm.so.2"})
    monkeypatch.setattr(advice, "offer", lambda things, consent: offered.extend(things))
    assert advice.ready(consent=consent)
    assert offered == ["libva-drm.so.2"] * consent


@linux
@pytest.mark.parametrize(
    ("environment", "words"),
    [
        ({}, "no display"),
        ({"QT_QPA_PLATFORM": "cocoa"}, "no platform “cocoa”"),
        ({"QT_QPA_PLATFORM": "offscreen", "FONTCONFIG_FILE": "{folder}/fonts.conf"}, "a font"),
    ],
)
def test_the_app_explains_instead_of_aborting(tmp_path, environment, words):
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    kept = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "QT_QPA" not in key}
    done = subprocess.run(
        [sys.executable, "-m", "pinochle_desktop", "--data-dir", tmp_path],
        env=kept | {key: value.format(folder=tmp_path) for key, value in environment.items()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, words in done.stderr, "Traceback" in done.stderr) == (1, True, False)
