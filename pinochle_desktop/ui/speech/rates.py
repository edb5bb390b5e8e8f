"""Qt's rate runs from -1 to 1, and each engine makes another speed of it."""

_SPEEDS = {
    "winrt": (0.5, 6.0),
    "darwin": (0.5, 4.0),  # Apple documents none: these are as other programs measured them
    "speechd": (80 / 170, 449 / 170),  # eSpeak's words a minute
}
"""Times the usual speed, at rates of -1 and 1. From each it goes in a straight line to the usual, at 0."""


def qt_rate(engine: str, doublings: float) -> float:
    """The rate at which the engine speaks 2 ** `doublings` times as fast as usual.

    Windows' older engine, "sapi", has only 21 speeds. They are evenly spaced already, and are left so.
    """
    if engine not in _SPEEDS:
        return doublings
    slowest, fastest = _SPEEDS[engine]
    return float(2**doublings - 1) / (fastest - 1 if doublings > 0 else 1 - slowest)
