"""The game for the ear: through this computer's voice, or through a screen reader."""
