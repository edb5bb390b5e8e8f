"""The decisions of a build. `.ci/run` makes a real one."""

import json

import pytest

from installers import VERSION, licences, linux, macos, trimming


def test_only_what_the_used_plugins_and_modules_need_is_kept():
    needs = {
        "PySide6/QtGui.abi3.so": {"libQt6Gui.so.6"},
        "PySide6/Qt/lib/libQt6Gui.so.6": {"libfontconfig.so.1"},
        "PySide6/Qt/plugins/platforms/libqxcb.so": {"libxcb-cursor.so.0"},
        "libxcb-cursor.so.0": set(),
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so": {"libspeechd.so.2"},
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_darwin.dylib": set(),
        "PySide6\\plugins\\texttospeech\\qtexttospeech_sapi.dll": set(),
        "PySide6\\plugins\\platforms\\qwindows.dll": {"QT6CORE.dll"},
        "PySide6\\Qt6Core.dll": set(),
        "libpython3.11.so.1.0": set(),
    }
    unused = {
        "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so": {"libavcodec.so.61", "QtQuick"},
        "PySide6/Qt/lib/libavcodec.so.61": set(),
        "PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick": set(),
        "libfontconfig.so.1": {"libexpat.so.1"},
        "libexpat.so.1": set(),
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_mock.so": set(),
        "libspeechd.so.2": set(),
    }
    binaries = [(name, name, "EXTENSION" if "abi3" in name else "BINARY") for name in needs | unused]
    datas = [
        ("libQt6Gui.so.6", "PySide6/Qt/lib/libQt6Gui.so.6", "SYMLINK"),
        ("pinochle_assets/faces/AS.svg", "", "DATA"),
        ("libavcodec.so.61", "PySide6/Qt/lib/libavcodec.so.61", "SYMLINK"),
        ("PySide6/Qt/lib/QtQuick.framework/Resources", "Versions/Current/Resources", "SYMLINK"),
        ("PySide6/Qt/translations/qtbase_de.qm", "", "DATA"),
    ]
    kept, kept_datas = trimming.trimmed(binaries, datas, (needs | unused).__getitem__)
    assert ({entry[0] for entry in kept}, kept_datas) == (set(needs), datas[:2])


def test_the_deb_depends_on_what_the_bundle_lacks():
    lacking = "libm.so.6", "libstdc++.so.6", "libgcc_s.so.1", "libEGL.so.1", "libspeechd.so.2"
    control = linux.control("amd64", lacking, 2048)
    fields = dict(line.split(": ", 1) for line in control.splitlines() if not line.startswith(" "))
    assert (fields["Version"], fields["Installed-Size"]) == (VERSION, "2")
    assert fields["Depends"].split(", ")[1:4] == ["libegl1", "libgcc-s1", "libstdc++6"]
    assert "speech-dispatcher" in fields["Recommends"]


def test_the_notice_holds_the_licence_of_each_part():
    titles = [part.strip().split()[0] for part in licences.notice([]).split("=" * 78 + "\n")[1::2]]
    assert {"Pinochle", "Qt", "Python", "pydantic", "platformdirs"} <= set(titles)
    assert "pytest" not in titles


@pytest.mark.parametrize("owner", ["Glenn Randers-Pehrson", "Behdad Esfahbod", "Philip Hazel", "ICU 1.8.1"])
def test_the_notices_of_what_qt_includes_are_shipped_in_full(owner):
    assert owner in licences.notice([])


def test_a_mac_library_that_needs_a_later_system_than_the_app_declares_stops_the_build(monkeypatch, tmp_path):
    built_for = {"QtCore.framework/Versions/A/QtCore": "14.4", "old.so": "11.0", "same.dylib": "12.0"}
    for name, version in built_for.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"cmd LC_BUILD_VERSION\n minos {version}\n sdk 15.0")
    monkeypatch.setattr(macos, "APP", tmp_path)
    monkeypatch.setattr(macos, "output", lambda *command: command[-1].read_text())
    with pytest.raises(SystemExit, match=f"after {macos.INFO['LSMinimumSystemVersion']}: QtCore. Use"):
        macos.check_bundle()


CREDENTIALS = "APPLE_SIGNING_IDENTITY", "APPLE_ID", "APPLE_TEAM_ID", "APPLE_APP_PASSWORD"


@pytest.mark.parametrize(
    ("given", "verdict", "steps"),
    [
        (0, "", []),
        (1, "", ["--sign"]),
        (2, "", "also needs APPLE_TEAM_ID, APPLE_APP_PASSWORD"),
        (4, "Accepted", ["--sign", "notarytool", "stapler"]),
        (4, "Invalid", "did not accept"),
    ],
)
def test_a_dmg_is_signed_and_notarised_as_far_as_the_credentials_go(monkeypatch, given, verdict, steps):
    ran = []

    def run(*command):
        ran.append(command[1])
        return json.dumps({"status": verdict})

    for number, variable in enumerate(CREDENTIALS):
        monkeypatch.setenv(variable, "given" * (number < given))
    for name, value in {"run": run, "output": run, "fresh": lambda folder: folder}.items():
        monkeypatch.setattr(macos, name, value)
    if isinstance(steps, str):
        with pytest.raises(SystemExit, match=steps):
            list(macos.package())
    else:
        assert [path.suffix for path in macos.package()] == [".dmg"]
        assert ran[ran.index("create") + 1 :] == steps
