"""The game for the ear: through this computer's voice, or through a screen reader."""

CHILD_FLAG = "--speak-for-the-game"
"""A bundle has no Python with which to run the module `startup.voice`, so it runs itself with this."""
