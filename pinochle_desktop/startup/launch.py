"""The `pinochle-desktop` command. Qt is imported only once it is known to load."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from pinochle_desktop.startup import linux, windows


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import, and rarely wanted

        print(parser.prog, version("pinochle-desktop"))
        parser.exit()


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (Path.expanduser raises on "~game.json")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pinochle-desktop", description="Play Pinochle.", allow_abbrev=False
    )
    parser.add_argument("file", metavar="FILE", nargs="?", type=_path, help="a game record to open")
    parser.add_argument("--data-dir", metavar="DIR", type=_path, help="keep all settings and games here")
    parser.add_argument(
        "--self-test", action="store_true", help="play a hand of each game in a scratch folder, and exit"
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in "stdout", "stderr":
        if getattr(sys, stream) is None:  # a Windows program without a console
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    arguments = _parser().parse_args(argv)

    if sys.platform == "linux":
        if arguments.self_test and not linux.platforms():
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        if not linux.ready():
            return 1

    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it searches every installed package for them
    gc.disable()  # a launch makes many objects and little garbage; `app.run` turns it on again
    # Before Qt, since PySide reads the source of every module that is imported after it.
    from pinochle_desktop.services import games, player_data  # noqa: F401

    if sys.platform == "win32" and not windows.ready():
        return 1

    if arguments.self_test:
        from pinochle_desktop.startup import self_test

        gc.enable()
        return self_test.run()

    from pinochle_desktop import app
    from pinochle_desktop.startup import crash_report
    from pinochle_desktop.storage import default_folder

    folder = arguments.data_dir or default_folder()
    try:
        return app.run(folder, arguments.file, crash_report.reported)
    except Exception as error:
        crash_report.report_fatal(folder, error)
        return 1
    finally:
        gc.enable()
