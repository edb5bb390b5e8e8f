"""Compiles the kernel together with the trainer's own modules, and converts between nets and their files."""

import base64
import importlib
import subprocess
import sys
import zlib
from array import array
from functools import cache
from pathlib import Path
from typing import Any

from pinochle_engine.ai import learned
from pinochle_engine.ai.kernel import join
from pinochle_engine.ai.terms import stock_melds, terms_of
from pinochle_engine.rules import Rules

FOLDER = Path(__file__).parents[2] / "build" / "training"
LEARNED = Path(learned.__file__).parent

_SETUP = """
from Cython.Build import cythonize
from setuptools import Extension, setup
flags = ["-O3", "-g0", "-march=native", "-ffast-math"]
trainer = Extension("trainer", ["trainer.py"], extra_compile_args=flags)
setup(ext_modules=cythonize([trainer], compiler_directives={directives}, quiet=True), py_modules=[])
"""


@cache
def trainer() -> Any:
    """Needs Cython, setuptools and GCC or clang."""
    source = FOLDER / "trainer.py"
    text = join.joined(Path(__file__).with_name(name) for name in ("learner.py", "dealer.py"))
    FOLDER.mkdir(parents=True, exist_ok=True)
    if not source.exists() or source.read_text(encoding="utf-8") != text:
        source.write_text(text, encoding="utf-8")
    command = [
        sys.executable,
        "-c",
        _SETUP.format(directives=join.DIRECTIVES),
        "-q",
        "build_ext",
        "--inplace",
    ]
    subprocess.run(command, cwd=FOLDER, check=True)
    sys.path.insert(0, str(FOLDER))
    return importlib.import_module("trainer")


def load_net(name: str) -> Any:
    numbers = learned.unpacked(importlib.import_module(f"{learned.__name__}.{name}").WEIGHTS)
    net = trainer().Net()
    net.output, net.weights = numbers[: trainer().WIDTH], numbers[trainer().WIDTH :]
    return net


def packed(numbers: list[int]) -> str:
    return base64.b64encode(zlib.compress(array("b", numbers).tobytes(), 9)).decode()


def save_net(name: str, net: Any) -> None:
    origin = f'"""Written by `python -m benchmarks.training net {name}`."""'
    text = f'{origin}\n\nWEIGHTS = "{packed(net.output + net.weights)}"  # noqa: E501\n'
    (LEARNED / f"{name}.py").write_text(text, encoding="utf-8")


def new_terms(rules: Rules) -> Any:
    """The kernel's terms, as an object of the trainer's build."""
    terms, model = trainer().Terms(), terms_of(rules)
    for name in dir(model):
        if not name.startswith("_"):
            setattr(terms, name, getattr(model, name))
    return terms


def new_table(rules: Rules) -> Any:
    return trainer().Table(rules.seats, list(rules.card_values), rules.last_trick, rules.beat_only_in_trump)


def new_stock(rules: Rules) -> Any:
    return trainer().Stock(list(rules.card_values), stock_melds(rules))


def new_search(rules: Rules, net: Any, seed: int) -> Any:
    """A search that knows no card, so that its sampler deals whole packs."""
    facts, spare = trainer().Knowledge(), [0] * (80 - len(rules.pack))
    facts.loose = [card.code for card in rules.pack] + spare
    facts.owners = [index % rules.seats for index in range(80)]
    facts.loose_count = len(rules.pack)
    sampler = trainer().Sampler(
        new_terms(rules), facts, net, new_table(rules), seed * 2**58 // 1000003 % 2**59
    )
    sampler.cards = facts.loose
    return trainer().Search(sampler, new_table(rules), 0, 0)
