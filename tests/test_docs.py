"""The manual says what the program does."""

import importlib
import re
import tomllib
from pathlib import Path

import pytest

from pinochle_desktop.ui.dialogs.manual import anchor, pages
from pinochle_engine.game import parse_record
from pinochle_engine.rules import VARIANTS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def example(name, language):
    return re.search(rf"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


@pytest.mark.parametrize("package", ["rules", "view", "game", "ai"])
def test_the_listed_public_names_are_the_exported_ones(package):
    listed = re.search(
        rf"^\| `pinochle_engine.{package}` \|(.*)$", page("dev/compatibility.md"), re.MULTILINE
    )[1]
    module = importlib.import_module(f"pinochle_engine.{package}")
    assert set(re.findall(r"`(\w+)`", listed)) == set(module.__all__)
    assert all(hasattr(module, name) for name in module.__all__)


def test_the_listed_members_exist():
    packages = [
        importlib.import_module(f"pinochle_engine.{name}") for name in ("rules", "view", "game", "ai")
    ]
    public = {name: getattr(package, name) for package in packages for name in package.__all__}
    rows = re.findall(r"^\| (`[A-Z].*?) \| (.*) \|$", page("dev/compatibility.md"), re.MULTILINE)
    assert len(rows) > 20
    for classes, members in rows:
        for name in re.findall(r"`(\w+)`", classes):
            found = {
                *dir(public[name]),
                *vars(public[name]),
                *getattr(public[name], "__dataclass_fields__", ()),
            }
            assert set(re.findall(r"`(\w+)`", members)) - found == set(), name


def test_the_python_example_plays_a_hand():
    names = {}
    exec(example("dev/compatibility.md", "python"), names)
    assert names["game"].table.result is not None
    assert parse_record(names["text"]).game == names["game"]


def test_the_example_record_opens():
    assert parse_record(example("dev/record.md", "json")).game.to_act == 1


def test_both_manuals_name_every_rule():
    options = [option for variant in VARIANTS.values() for option in variant.options]
    assert {option.key for option in options} - set(re.findall(r"`(\w+)`", page("dev/record.md"))) == set()
    explained = re.findall(r"^\*\*(.*?)\*\*", page("play/house-rules.md"), re.MULTILINE)
    assert {option.title for option in options} - set(explained) == set()


@pytest.mark.parametrize("source", PAGES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_links_lead_to_files_and_headings(source):
    for name, heading in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', source.read_text("utf-8")):
        target = source.parent / name if name else source
        assert target.exists(), name
        if heading:
            assert heading in map(anchor, re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE))


@pytest.mark.parametrize("name", pages())
def test_a_players_page_has_no_code_and_links_only_to_its_fellows(name):
    text = pages()[name]
    assert not re.search("`|<|python|json|standard error", text, re.IGNORECASE)
    assert set(re.findall(r"\]\(([^)#]+)", text)) <= set(pages())


@pytest.mark.parametrize("source", sorted(ROOT.glob("docs/dev/*.md")), ids=lambda path: path.name)
def test_the_files_and_commands_named_for_programmers_exist(source):
    text = source.read_text("utf-8")
    modules = re.findall(r"-m\s((?:benchmarks|tests)[\w.]+)", text)
    named = [*re.findall(r"`([\w/]+\.py)`", text), *(f"{each.replace('.', '/')}.py" for each in modules)]
    folders = "assets", "benchmarks", "engine", "packaging", "pinochle_desktop", "tests"
    files = [*ROOT.glob("*.py"), *(path for folder in folders for path in (ROOT / folder).rglob("*.py"))]
    assert [name for name in named if not any(path.as_posix().endswith(f"/{name}") for path in files)] == []


def test_the_changelog_begins_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.search("^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1] == version
