"""A damaged page costs at most the rows on it that no backup holds, and the player is told what those are."""

import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from pinochle_desktop.sitting import fresh_id
from pinochle_desktop.storage import DailyResult, Filter, Source, StorageError, Store
from pinochle_desktop.storage.learning import Fault
from tests.sittings import after, begun

DATABASE, PAGE, DAY = "games.sqlite3", 4096, date(2026, 12, 25)
SAMPLES = Path(__file__).parent.parent / "samples"
BOOKKEEPING = {"revision", "sqlite_sequence", "turn", "stamp"}
"""Tables and columns that hold nothing of the player's."""
FOLLOWERS = {"records": {"resume"}, "record_hands": {"resume"}, "graded": {"faults"}}
"""Rows that mean nothing without those of another table."""
DERIVED = {"games", "seats", "hands", "shares", "resume"}
"""Tables that follow from the records."""


def connect(path):
    return closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True))


def rows_of(path):
    """Every row, with its table's name in front."""
    found = set()
    with connect(path) as db:
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            columns = [
                row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] not in BOOKKEEPING
            ]
            if table not in BOOKKEEPING:
                found |= {(table, *row) for row in db.execute(f"SELECT {', '.join(columns)} FROM {table}")}
    return found


def pages_of(path):
    """By page number, in key order: its table or index, and its number of rows if it is a leaf."""
    content, pages = path.read_bytes(), {}

    def visit(number, name):
        page = content[(number - 1) * PAGE :][:PAGE]
        cells = int.from_bytes(page[3:5])
        is_leaf = page[0] in (10, 13)
        pages[number] = name, cells if is_leaf else None
        if not is_leaf:
            for at in *(int.from_bytes(page[12 + 2 * cell :][:2]) for cell in range(cells)), 8:
                visit(int.from_bytes(page[at : at + 4]), name)

    with connect(path) as db:
        for name, root in db.execute("SELECT name, rootpage FROM sqlite_master WHERE rootpage"):
            visit(root, name)
    return pages


def spoil(path, number, content=bytes(PAGE)):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(content)


def evening(store, name, games):
    for number in range(games):
        store.autosave(replace(after(begun("two_handed", number % 2, name, hand_limit=2)), id=fresh_id()))
    store.daily.add(DailyResult(DAY, "two_handed", Source.PROFILE, name, 10))
    store.learning.finish_lesson(name, "partnership", "cards")
    store.learning.note_puzzle(name, "partnership 1 6", DAY, solved=True)
    store.learning.keep_grades(store.learning.ungraded(Filter(name))[0], [Fault(1, None, 5.0, {}, DAY)], 9)


@pytest.fixture(scope="module")
def two_evenings(tmp_path_factory):
    """A data folder whose only backup is of the first evening, in the middle of a game that went on."""
    folder, sitting = tmp_path_factory.mktemp("evenings") / "data", after(begun(hand_limit=None), 70)
    with closing(Store(folder, pytest.fail)) as store:
        evening(store, "Ann", 12)
        store.autosave(sitting)
        for name in "Monday", "deleted":
            store.saves.add(name, sitting)
    (folder / "backups").rename(folder / "first")
    with closing(Store(folder, pytest.fail)) as store:
        store.saves.delete(store.saves.all()[0].id)
        evening(store, "Bo", 3)
        store.autosave(sitting := after(sitting, 200))
        store.saves.add("Tuesday", sitting)
    shutil.rmtree(folder / "backups")
    (folder / "first").rename(folder / "backups")
    return folder, sitting


def damaged_copy(source, folder, *pages, content=bytes(PAGE)):
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(source, folder)
    for page in pages:
        spoil(folder / DATABASE, page, content)


def test_any_one_page_costs_only_its_own_rows_that_no_backup_holds(two_evenings, folder):
    source, sitting = two_evenings
    chance, pages = random.Random(1), pages_of(source / DATABASE)
    before, (backup,) = rows_of(source / DATABASE), (source / "backups").glob(f"*.{DATABASE}")
    backed_up, losers = rows_of(backup), set()
    for page, (name, rows_on_it) in pages.items():
        damaged_copy(source, folder, page, content=chance.choice([bytes(PAGE), chance.randbytes(PAGE)]))
        notices = []
        with closing(Store(folder, notices.append)) as store:
            resumed = store.current()
            kept = rows_of(folder / DATABASE)
        lost, (notice,) = before - kept, notices
        assert not lost & backed_up, name
        assert {row[0] for row in lost} <= {name} | FOLLOWERS.get(name, set()), name
        assert rows_on_it is None or sum(row[0] == name for row in lost) <= rows_on_it, name
        assert {row for row in kept - before if row[0] != name} == set(), name
        if "Nothing is lost" in notice:
            assert (lost, resumed) == (set(), sitting), name
        if name in DERIVED | BOOKKEEPING or "_by_" in name or "autoindex" in name:
            assert "Nothing is lost" in notice, (name, notice)
        losers |= {row[0] for row in lost}
    assert {"saves", "record_hands", "daily"} <= losers
    assert sum(rows is None for _, rows in pages.values()) >= 3


def test_several_bad_pages_in_a_table_spare_the_rows_between_them(two_evenings, launch, folder):
    source, _ = two_evenings
    pages = pages_of(source / DATABASE)
    leaves = [page for page, (name, rows) in pages.items() if name == "record_hands" and rows]
    damaged_copy(source, folder, *leaves[::2])
    shutil.rmtree(folder / "backups")
    launch().close()
    lost = {row for row in rows_of(source / DATABASE) - rows_of(folder / DATABASE) if row[0] != "resume"}
    assert len(leaves) > 4 and len(lost) == sum(pages[page][1] for page in leaves[::2])


@pytest.mark.parametrize("table", ["shares", "seats", "hands", "records", "record_hands"])
def test_old_rows_in_a_wiped_part_of_a_page_come_back(two_evenings, launch, folder, notices, table):
    source, _ = two_evenings
    damaged_copy(source, folder)
    page = next(page for page, (name, rows) in pages_of(source / DATABASE).items() if name == table and rows)
    with (folder / DATABASE).open("r+b") as file:
        file.seek(page * PAGE - 100)
        file.write(bytes(100))
    launch().close()
    assert rows_of(folder / DATABASE) == rows_of(source / DATABASE)
    assert "Nothing is lost" in notices[0]


def test_the_notice_names_a_lost_save_and_a_game_that_lost_moves(two_evenings, launch, folder, notices):
    source, _ = two_evenings
    pages = pages_of(source / DATABASE)
    damaged_copy(
        source, folder, *(page for page, (name, _) in pages.items() if name in ("saves", "record_hands"))
    )
    store = launch()
    (notice,) = notices
    assert "Lost from your saved games: “Tuesday”." in notice.replace("\u2068", "").replace("\u2069", "")
    assert "is kept as far as hand 2" in notice and "can no longer be opened" in notice
    assert sum(row.games for row in store.statistics.wins(Filter())) == 15
    with pytest.raises(StorageError, match="cannot be read"):
        store.history.load(store.history.page()[1].id)


def test_past_what_sqlite_can_reach_the_backup_is_used_and_the_loss_told(
    two_evenings, launch, folder, notices
):
    damaged_copy(two_evenings[0], folder, 1)
    assert launch().profiles() == ["Ann"]
    (notice,) = notices
    assert "Anything played or saved after that backup is lost" in notice


def test_a_file_that_is_cut_short_never_claims_to_have_lost_nothing(two_evenings, folder):
    source, _ = two_evenings
    content, before = (source / DATABASE).read_bytes(), rows_of(source / DATABASE)
    for size in range(len(content) - 3000, 0, -5 * PAGE):
        damaged_copy(source, folder)
        (folder / DATABASE).write_bytes(content[:size])
        notices = []
        with closing(Store(folder, notices.append)) as store:
            assert store.history.count() >= 13
        assert "Nothing is lost" not in notices[0] or before <= rows_of(folder / DATABASE)


def test_damage_in_an_old_game_of_a_large_file_costs_no_later_evening(
    two_evenings, launch, folder, notices, enlarge
):
    source, sitting = two_evenings
    leaves = [
        page for page, (name, rows) in pages_of(source / DATABASE).items() if name == "record_hands" and rows
    ]
    damaged_copy(source, folder, leaves[1])
    enlarge()
    for name in "Wednesday", "Thursday":
        store = launch()
        store.autosave(sitting := after(sitting, 60))
        store.saves.add(name, sitting)
        store.close()
        (notice,) = notices
        assert "Nothing is lost" in notice
    (folder / DATABASE).unlink()
    store = launch()
    assert store.current() == sitting
    assert [save.name for save in store.saves.all()] == ["Thursday", "Wednesday", "Tuesday", "Monday"]
    assert len([store.history.load(info.id) for info in store.history.page()]) == 16


@pytest.mark.parametrize("table", ["games", "records", "record_hands", "seats", None])
def test_the_game_on_the_table_is_saved_again(launch, folder, notices, table):
    store, sitting = launch(), after(begun(), 130)
    store.autosave(sitting)
    store._database.wait()
    for page, (name, _) in pages_of(folder / DATABASE).items():
        if table in (name, None):
            spoil(folder / DATABASE, page)
    store.back_up()
    (notice,) = notices
    assert "Nothing is lost" in notice or "The game on the table is safe" in notice
    store = launch()
    assert (store.current(), store.statistics.dealt(Filter("Ann"))[0].hands) == (sitting, 2)


@pytest.mark.parametrize("sample", ["games-1.sqlite3", "games-2.sqlite3"])
def test_a_released_format_with_a_bad_index_opens_whole(launch, folder, tmp_path, notices, sample):
    for place in folder, tmp_path / "sound":
        place.mkdir()
        shutil.copyfile(SAMPLES / sample, place / DATABASE)
    (page,) = (page for page, (name, _) in pages_of(folder / DATABASE).items() if name == "games_by_turn")
    spoil(folder / DATABASE, page)
    seen = []
    for store in map(launch, (folder, tmp_path / "sound")):
        figures = store.statistics.averages(Filter()), store.daily.results(DAY, "two_handed")
        seen.append((store.current(), store.history.page(), store.saves.all(), figures))
    assert seen[0] == seen[1] and "Nothing is lost" in notices[0]
