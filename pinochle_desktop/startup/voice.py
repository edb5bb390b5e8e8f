"""The start of the voice's process. As in the game's own, Qt is imported only once it is able to load."""

import sys

from pinochle_desktop.startup import windows


def main(engine: str, locale: str) -> int:
    if sys.platform == "win32":
        windows.crash_quietly()  # the game says that the voice has failed
        windows.use_the_systems_icu()
    from pinochle_desktop.ui.speech import engine as program

    return program.main(engine, locale)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
