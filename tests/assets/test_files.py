"""The installed files, and the functions that find them."""

import re
import struct
import subprocess
import sys
import wave
from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader

import pinochle_assets as assets
from artwork import __main__ as catalogue
from artwork import raster

ROOT = Path(assets.__file__).parent
NUMBER = re.compile(r"(?<![#\w])-?\d*\.?\d+|(?<=[A-Z])-?\d*\.?\d+")


def samples(wav):
    return struct.unpack(f"<{(len(wav) - 44) // 2}h", wav[44:])


def test_nothing_is_missing():
    assert assets.missing() == []


def test_every_absent_file_is_named_and_none_is_stray(monkeypatch):
    present = {path for path in ROOT.glob("*/**/*.*") if path.suffix != ".pyc"}
    monkeypatch.setattr(Path, "is_file", lambda path: False)
    assert set(assets.missing()) == present


@pytest.mark.parametrize("find", [assets.face, assets.back, assets.suit, assets.icon, assets.sound])
@pytest.mark.parametrize("name", ["", "8S", "SH", "../blue"])
def test_an_unknown_name_is_refused_with_the_choices(find, name):
    with pytest.raises(ValueError, match=f"{re.escape(repr(name))}: choose from"):
        find(name)


def test_finding_files_does_not_load_qt():
    check = "import sys, pinochle_assets; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT.parent, check=False).returncode == 0


def test_the_pictures_are_what_the_source_draws():
    # Sines differ in their last bit between systems, which can tip the rounding of a coordinate.
    for path, drawn in catalogue.pictures().items():
        stored = path.read_text(encoding="utf-8")
        if stored != drawn:
            same_shapes = NUMBER.sub("", stored) == NUMBER.sub("", drawn)
            assert same_shapes, f"{path} is stale"
            pairs = zip(NUMBER.findall(stored), NUMBER.findall(drawn), strict=True)
            assert max(abs(float(a) - float(b)) for a, b in pairs) < 0.21, f"{path} is stale"


def test_the_sounds_are_what_the_source_synthesises():
    for path, made in catalogue.recordings().items():
        stored = path.read_bytes()
        assert stored[:44] == made[:44], path
        assert max(abs(a - b) for a, b in zip(samples(stored), samples(made), strict=True)) <= 1, path


@pytest.mark.parametrize("name", assets.SOUNDS)
def test_a_sound_is_short_quiet_and_free_of_clicks(name):
    with wave.open(str(assets.sound(name))) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        assert 0.05 < file.getnframes() / file.getframerate() < 2
    levels = samples(assets.sound(name).read_bytes())
    assert 0.1 < max(map(abs, levels)) / 32768 <= 0.3
    assert levels[0] == levels[-1] == 0


@pytest.mark.parametrize("extension", ["png", "ico", "icns"])
def test_each_icon_file_holds_the_drawing(qapp, extension):
    reader = QImageReader(str(assets.icon(extension)))
    images = {}
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        image = reader.read()
        images[image.width()] = image
    drawn = raster.render(assets.icon().read_text(encoding="utf-8"), 256)
    grid = [(x, y) for x in range(20, 240, 4) for y in range(20, 240, 4)]
    errors = [abs(images[256].pixelColor(x, y).green() - drawn.pixelColor(x, y).green()) for x, y in grid]
    assert sum(errors) / len(errors) < 1
