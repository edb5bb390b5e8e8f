import subprocess
from pathlib import Path

import PySide6
from PySide6.QtCore import QTranslator

from pinochle_desktop.app import application
from pinochle_engine.language import plural, tr

POLISH = r"""
msgid ""
msgstr ""
"X-Language: pl\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Pass"
msgstr "Pas"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"
"""


def counted(one, many, *counts):
    return [tr(plural(one, many), count=count) for count in counts]


def test_english_has_two_forms():
    assert counted("one card", "{count} cards", 0, 1, 2, 21) == ["0 cards", "one card", "2 cards", "21 cards"]


def test_a_translation_brings_its_own_plural_forms(qapp, tmp_path):
    (tmp_path / "pinochle_pl.po").write_text(POLISH, encoding="utf-8")
    lrelease = Path(PySide6.__file__).parent / "lrelease"
    subprocess.run([lrelease, "pinochle_pl.po"], cwd=tmp_path, check=True, capture_output=True)
    translator = QTranslator()
    assert translator.load(str(tmp_path / "pinochle_pl.qm"))
    application().installTranslator(translator)
    try:
        assert tr("Pass") == "Pas"
        assert counted("{count} card", "{count} cards", 1, 3, 5, 22) == [
            "1 karta",
            "3 karty",
            "5 kart",
            "22 karty",
        ]
        assert counted("{count} hand", "{count} hands", 1, 3) == ["1 hand", "3 hands"]
    finally:
        qapp.removeTranslator(translator)
