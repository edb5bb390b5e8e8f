"""Times backing up, restoring and mending a database of 5 MB and one of 50 MB.

python -m benchmarks.rescues
"""

import tempfile
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks.many_games import fill, milliseconds
from pinochle_desktop.storage import Store
from pinochle_desktop.storage.dbfile import NAME
from tests.sittings import onward

PAGE = 4096


def measure(folder: Path) -> dict[str, float]:
    everything, once = folder / "all.zip", partial(milliseconds, times=1)
    with closing(Store(folder, print)) as store:
        sitting = store.current()
        assert sitting
        moves = [once(partial(store.autosave, state)) for state in islice(onward(sitting), 300)]
        times = {
            "slowest of 300 moves": max(moves),
            "backup": once(store.back_up),
            "Back Up Everything": once(partial(store.backups.write, everything)),
            "Restore: reading the file": once(partial(store.backups.contents, everything)),
            "Restore": once(partial(store.backups.restore, everything)),
        }
    with (folder / NAME).open("r+b") as file:
        file.seek((folder / NAME).stat().st_size // PAGE // 2 * PAGE)
        file.write(bytes(PAGE))
    with closing(Store(folder, print)) as store:
        store.autosave(sitting)
        return times | {"backup that mends a bad page": once(store.back_up)}


def main() -> None:
    for games in 500, 5000:
        with tempfile.TemporaryDirectory() as scratch:
            fill(folder := Path(scratch), games)
            print(f"{games} games, {(folder / NAME).stat().st_size / 1e6:.0f} MB")
            for name, time in measure(folder).items():
                print(f"{name:32}{time:8.0f} ms")


if __name__ == "__main__":
    main()
