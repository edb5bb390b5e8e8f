"""Where the project is, for tests that read its files or start it in a process of its own."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
